"""A counter's name with a number, and telling it from gear, a sheet's number or a slip."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from pifia.bot.commands.arguments.amounts import take_amount
from pifia.bot.commands.arguments.argument import Argument, Given, Match, Surroundings
from pifia.bot.commands.arguments.numbers import take_number
from pifia.bot.commands.arguments.parties import names_next, take_party
from pifia.bot.commands.arguments.sheets import read_sheet
from pifia.bot.commands.game import Game
from pifia.bot.commands.narration.counters import COUNTER_WORDS
from pifia.bot.commands.questions import TwoWaysError
from pifia.bot.table.view import TableView
from pifia.bot.text.refusal import RefusedError
from pifia.bot.text.spans import one_line
from pifia.bot.text.typed_words import word, word_table
from pifia.bot.text.words import Words, say
from pifia.grammar.arguments import Tokens, UsageError
from pifia.grammar.names import Named, exactly, mentioned, nearest
from pifia.rules.play.character import Character
from pifia.rules.play.characters import everyone, sheet_of
from pifia.rules.play.counters import (
    KNOWN_COUNTERS,
    LONGEST_COUNTER_NAME,
    THINGS,
    Holder,
    can_hold,
    counters_of,
    is_same_name,
)
from pifia.rules.play.pool import MONEY
from pifia.rules.play.scene import Scene

_MOST_WORDS = 4
_ALIKE = 0.8
# A shorter word is like too many others.
_SHORTEST_SLIP = 5


class Tally(NamedTuple):
    """One that is `signed` changes the counter by its number. A `quoted` name is no slip."""

    typed_name: str
    number: int
    signed: bool = False
    quoted: bool = False
    typed: str = ""
    out_of: int | None = None

    @property
    def name(self) -> str:
        return counter_name(self.typed_name)


def counter_name(typed: str) -> str:
    return COUNTER_WORDS.key(typed) or one_line(typed)


@dataclass(frozen=True)
class TallyOf(Argument):
    """`cartridges 9`, `150 coins` or `hull -3`, whatever the name."""

    repeats: bool = field(default=True, kw_only=True)
    about: str = field(default="amount", kw_only=True)

    def read(self, tokens: Tokens, table: Surroundings, given: Given) -> Match | None:
        tally = take_tally(tokens, table.view)
        return Match(tally) if tally and self.accepts(tally, table.view, given) else None

    def accepts(self, tally: Tally, view: TableView, given: Given) -> bool:
        return True


@dataclass(frozen=True)
class GivenTally(TallyOf):
    """Not a weapon, nor an item whose name ends in a number, such as `room 12`."""

    def read(self, tokens: Tokens, table: Surroundings, given: Given) -> Match | None:
        start, view = tokens.position, table.view
        if match := super().read(tokens, table, given):
            return match if _ends_a_gift(tokens, view) else None
        # `an apple` is one of the apples, where they are counted.
        tokens.position = start
        name = _take_name(tokens, view) if tokens.keyword(word("one")) else ""
        counted = name and _ends_a_gift(tokens, view) and is_counted(name, view, _party(given))
        return Match(Tally(name, 1, typed=tokens.since(start))) if counted else None

    def accepts(self, tally: Tally, view: TableView, given: Given) -> bool:
        name = tally.typed_name
        if tally.quoted or is_counted(name, view, _party(given)):
            return True
        in_order = tally.signed or (tally.number > 0 and not tally.typed.startswith(name))
        return in_order and not (
            _starts_with_a_known_word(name, view) or _is_a_weapon(name, view.scene)
        )


@dataclass(frozen=True)
class HeldTally(TallyOf):
    """Of a counter that someone has, by its name or the start of it: `20 coins`."""

    def read(self, tokens: Tokens, table: Surroundings, given: Given) -> Match | None:
        start = tokens.position
        if (tally := take_tally(tokens, table.view)) is None or _money_follows(tokens):
            return None
        names = _counted_names(table.view, _party(given))
        found = [each for each in names if is_same_name(tally.name, each)][:1]
        first, *more = tally.name.split()
        # In `20 coins at the inn`, the name is one word.
        if not found and (not more or tokens.between(start + 1, start + 2) == first):
            found = [each for each in names if is_same_name(first, each.split()[0])]
            after = tokens.at(start + 2)
            if more and (after.ahead().keyword(word("of")) or not after.keyword(word("filler"))):
                return None
            tokens.position = start + 2 if more else tokens.position
        return Match(tally._replace(typed_name=found[0])) if len(found) == 1 else None


def _money_follows(tokens: Tokens) -> bool:
    """In `2 whiskies $5`, the first is what is bought."""
    with suppress(UsageError):
        return take_amount(tokens.ahead(), [MONEY], None) is not None
    return False


@dataclass(frozen=True)
class SetTally(TallyOf):
    """Not what a sheet takes for one of its own numbers."""

    game: Game[Any]

    def accepts(self, tally: Tally, view: TableView, given: Given) -> bool:
        name, party = tally.typed_name, _party(given) or [*filter(None, [view.roster.current()])]
        if tally.quoted:
            return True
        on_sheets = _sheet_words(self.game, view.scene, party)
        if exactly(name, on_sheets) is None and is_counted(name, view, party):
            return True
        # With nobody named, the first of several words may be a name that nobody has.
        if (" " in name and not given) or _starts_with_a_known_word(name, view):
            return False
        mistyped = nearest(name, view.roster.named(), _ALIKE)
        if mistyped and not given:
            return False
        if mentioned(name, on_sheets) is not None:
            return False
        a_slip = _meant_by(name, _state_words(view.scene))
        return bool(a_slip) or not _changes_a_sheet(self.game, view.scene, tally.typed)


@dataclass(frozen=True)
class Thing(Argument):
    """One that has counters already."""

    about: str = field(default="thing", kw_only=True)

    def read(self, tokens: Tokens, table: Surroundings, given: Given) -> Match | None:
        start, named = tokens.position, named_things(table.view.scene)
        if not tokens.name(named) or names_next(tokens.at(start), table.view):
            return None
        return Match(thing) if (thing := exactly(tokens.since(start), named)) else None


def named_things(scene: Scene) -> Named[str]:
    """With or without an article."""
    names = [name for name in scene.peek(THINGS) or () if name]
    parted = ((name, *name.partition(" ")) for name in names)
    short = [(rest, name) for name, first, _, rest in parted if rest and word("article").get(first)]
    return [*((name, name) for name in names), *short]


def take_tally(tokens: Tokens, view: TableView) -> Tally | None:
    start, signed = tokens.position, tokens.comes("SIGNED")
    number = take_number(tokens, signed=True)
    if tokens.touching and number is not None:
        return None
    quoted = tokens.comes("QUOTED")
    name = one_line(tokens.words()) if quoted else _take_name(tokens, view)
    if number is None and (tokens.separator(":=") or not tokens.touching or tokens.comes("SIGNED")):
        signed, number = tokens.comes("SIGNED"), take_number(tokens, signed=True)
    if number is None or not any(map(str.isalpha, name)) or len(name) > LONGEST_COUNTER_NAME:
        return None
    cut_short = tokens.touching and not (tokens.comes("SEPARATOR") or tokens.next.text == ".")
    return None if cut_short else Tally(name, number, signed, quoted, tokens.since(start))


def take_tally_out_of(tokens: Tokens, view: TableView) -> Tally | None:
    """`hull 15/20`."""
    start, quoted = tokens.position, tokens.comes("QUOTED")
    name = one_line(tokens.words()) if quoted else _take_name(tokens, view)
    tokens.separator(":=")
    match tokens.numbers("RANGES"):
        case (number, out_of) if number <= out_of and can_hold(name, number):
            return Tally(name, number, quoted=quoted, typed=tokens.since(start), out_of=out_of)
    return None


def _take_name(tokens: Tokens, view: TableView) -> str:
    """A few words, of which only those in the middle may be filler."""
    start = end = tokens.position
    if tokens.keyword(word("numbered-coins")):
        return tokens.since(start)
    if tokens.keyword(COUNTER_WORDS.keywords) and not tokens.comes("WORD"):
        return tokens.since(start)
    tokens.position = start
    for _ in range(_MOST_WORDS):
        ahead = tokens.ahead()
        if not tokens.comes("WORD") or ahead.keyword(word("and", "for", "to", "remove")):
            break
        filler = word("filler").get(tokens.next.text)
        if (filler and end == start) or (not filler and names_next(tokens, view)):
            break
        if take_number(ahead) is not None:
            break
        tokens.position += 1
        end = end if filler else tokens.position
    tokens.position = end
    return one_line(tokens.since(start))


def _ends_a_gift(tokens: Tokens, view: TableView) -> bool:
    """Anything else that follows is more of an item's name."""
    ahead = tokens.ahead()
    if ahead.keyword(word("and")):
        return bool(ahead)
    if not ahead or ahead.comes("SEPARATOR", "LABEL") or ahead.keyword(word("for")):
        return True
    if ahead.next.text == ".":
        return len(ahead) == ahead.position + 1
    if ahead.keyword(word("of")):
        return False
    if ahead.keyword(word("to")) and take_party(ahead.ahead(), view):
        return True
    return names_next(ahead, view) or bool(ahead.name(named_things(view.scene)))


def _is_a_weapon(name: str, scene: Scene) -> bool:
    return bool(scene.weapon_in(name) or mentioned(name, word("dynamite", among="commands").named))


def _party(given: Given) -> list[Character]:
    return [each for party in given.get("party", ()) for each in party.characters]


def _counted_names(view: TableView, holders: Iterable[Holder]) -> list[str]:
    """Theirs, and those that the whole table can see."""
    scene = view.scene
    seen = [each for each in everyone(scene) if not each.secret]
    everybody: list[Holder] = [*holders, *seen, *(scene.peek(THINGS) or ())]
    return list({c.name: None for each in everybody for c in counters_of(scene, each).held})


def is_counted(typed: str, view: TableView, holders: Iterable[Holder]) -> bool:
    name = counter_name(typed)
    names = _counted_names(view, holders)
    return name in KNOWN_COUNTERS or any(is_same_name(name, each) for each in names)


def _state_words(scene: Scene) -> Named[str]:
    sections = ("pools", f"{scene.rules.key}-counts", f"{scene.rules.key}-switches")
    return [(name, name) for each in sections for name, _ in word_table(each).named]


def _starts_with_a_known_word(name: str, view: TableView) -> bool:
    words, known = name.split(), _state_words(view.scene)
    starts = (" ".join(words[start:end]) for start in (0, 1) for end in range(1, len(words) + 1))
    # In `silver dollars` or `no wounds` it comes second.
    return any(exactly(each, known) for each in starts) or bool(word("points-of").get(name))


def _sheet_words(game: Game[Any], scene: Scene, party: Sequence[Character]) -> Named[str]:
    sheets = [sheet_of(scene, each) for each in party[:1]] or [scene.rules.blank(npc=False)]
    named = (*game.rollable(sheets[0]), *word("sheet-values").named)
    return [(name, name) for name, _ in named]


def _changes_a_sheet(game: Game[Any], scene: Scene, typed: str) -> bool:
    blank = scene.rules.blank(npc=True)
    try:
        sheet = read_sheet(game, scene, typed).onto(blank).sheet
    except RefusedError:
        return False
    return bool(replace(sheet, notes=()) != blank)


def _meant_by(typed: str, known: Named[str]) -> str | None:
    return nearest(typed, known, _ALIKE) if len(typed) >= _SHORTEST_SLIP else None


def refuse_a_slip(
    tally: Tally, game: Game[Any], view: TableView, holders: Sequence[Holder], typed: str
) -> None:
    """Ask before making a counter whose name is nearly a known one. `typed` has the tally in it."""
    if tally.quoted or is_counted(tally.typed_name, view, holders):
        return
    counted = [(name, name) for name in _counted_names(view, ()) if name not in KNOWN_COUNTERS]
    known = [(name, name) for name, _ in COUNTER_WORDS.keywords.named]
    words = [*_state_words(view.scene), *_sheet_words(game, view.scene, ()), *known, *counted]
    ask_about(tally.typed_name, words, typed)


def ask_about(name: str, known: Named[str], typed: str) -> None:
    """If `name` is nearly one of those known, offer `typed` with that one, or with it quoted."""
    if (meant := _meant_by(name, known)) is None:
        return
    pattern = re.compile(rf"(?<!\w){re.escape(name)}(?!\w)")
    ways: list[tuple[Words, str]] = [
        (meant, meant),
        (say("counter-offer-new", name=name), f'"{name}"'),
    ]
    raise TwoWaysError(
        say("chat-mistyped", typed=name, meant=meant),
        [(label, way.join(pattern.split(typed, maxsplit=1))) for label, way in ways],
    )
