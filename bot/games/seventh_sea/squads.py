"""Reading a squad: its number, its level and its weapons."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, cast

from pifia.bot.commands.arguments.argument import Argument, Given, Match, Surroundings
from pifia.bot.commands.arguments.notation import refuse_notation
from pifia.bot.commands.arguments.npc_head import NpcHead, unknown_weapon
from pifia.bot.commands.arguments.numbers import take_number, take_option
from pifia.bot.commands.arguments.states import Rank
from pifia.bot.commands.questions import TwoWaysError
from pifia.bot.text.refusal import RefusedError
from pifia.bot.text.spans import one_line
from pifia.bot.text.typed_words import word
from pifia.bot.text.words import say
from pifia.grammar import ThugsRoll, WeaponSize, parse
from pifia.grammar.arguments import Tokens, UsageError
from pifia.grammar.errors import NotationError
from pifia.rules.play.characters import sheet_of
from pifia.rules.seventh_sea.sheet import MOST_THUGS, Sheet, Thugs
from pifia.rules.seventh_sea.sheet import Rank as SheetRank

_LONGEST_WEAPON = 5


@dataclass(frozen=True)
class SquadOf(Argument):
    """`thugs 6@2`."""

    repeats: bool = field(default=True, kw_only=True)

    def read(self, tokens: Tokens, table: Surroundings, given: Given) -> Match | None:
        tokens.keyword(word("thugs", "squad"))
        squad = tokens.numbers("SQUAD")
        return Match(Rank(partial(_as_a_squad, squad[0], squad[1]))) if squad else None


@dataclass(frozen=True)
class ArmedAs(Argument):
    """The size of the weapons of those who are a squad, or are being made one."""

    repeats: bool = field(default=True, kw_only=True)

    def read(self, tokens: Tokens, table: Surroundings, given: Given) -> Match | None:
        named = (each for party in given.get("party", ()) for each in party.characters)
        squad = "@" in tokens.typed[: tokens.next.start] or any(
            sheet_of(table.view.scene, each).thugs for each in named
        )
        size = take_weapon_size(tokens) if squad else None
        return Match(Rank(partial(_armed, size))) if size else None


def is_a_squad(sheet: Sheet) -> bool:
    return sheet.thugs is not None


def reworded_head(head: str) -> str:
    """`thugs 6@2 sailors with knives`, for `a squad of six sailors of level 2 with knives`."""
    tokens = Tokens(head)
    level = _find(tokens, lambda at: take_option(at, word("level")))
    count = _find(tokens, lambda at: at.times() or take_number(at), but=level)
    kind = _find(tokens, _take_kind)
    if "@" in head or not (level or kind):
        return head
    if not (level and count):
        if kind and (count or level or word("squad").get(tokens.between(*kind[:2]))):
            raise RefusedError("sea-squad-how")
        return head
    taken = {at for each in (level, count, kind) if each for at in range(*each[:2])}
    kept = (tokens.at(at) for at in range(len(tokens)) if at not in taken)
    words = "".join(
        " " * (not each.touching) + each.between(each.position, each.position + 1) for each in kept
    )
    rest = Tokens(words)
    while rest.separator() or (
        rest.next.text == rest.between(rest.position, rest.position + 1)
        and rest.keyword(word("one", "of"))
    ):
        pass
    name = rest.rest()
    return f"{tokens.between(*kind[:2]) if kind else ''} {count[2]}@{level[2]} {name}".strip()


def refuse_name(head: NpcHead) -> None:
    """A squad's weapon that is of no known size is asked about."""
    if "@" not in head.typed:
        return
    first, _, rest = head.name.partition(" ")
    stray = first.islower() and rest[:1].isupper() and not word("filler").get(first)
    if found := unknown_weapon(head.name) or (stray and len(head.ranks) == 1 and (rest, first)):
        squad = re.search(r"\d+\s*@\s*\d+", head.typed)
        ways = [
            (say(f"sea-size-{size}"), f"{squad and squad[0]} {size} {found[0]}")
            for size in WeaponSize
        ]
        raise TwoWaysError(say("sea-which-size", typed=one_line(found[1], 40)), ways)


def take_weapon_size(tokens: Tokens) -> WeaponSize | None:
    """The notation knows the thugs' weapons; the longest run of words that it takes is one."""
    start = end = tokens.position
    found = None
    while tokens.comes("WORD", "NUMBER") and tokens.position < start + _LONGEST_WEAPON:
        tokens.position += 1
        if size := _size_of(tokens.since(start)):
            found, end = size, tokens.position
    tokens.position = end
    return found


def _take_kind(tokens: Tokens) -> bool | None:
    """With a capital, `Gang` is a name."""
    capital = tokens.typed[tokens.next.start].isupper()
    return tokens.keyword(word("thugs") if capital else word("squad", "thugs"))


def _size_of(typed: str) -> WeaponSize | None:
    try:
        (line,) = parse(f"thugs 1@1 {typed}").lines
    except (NotationError, ValueError):
        return None
    whole = isinstance(line.roll, ThugsRoll) and line.label is None and line.roll.target is None
    return cast("ThugsRoll", line.roll).weapon if whole else None


def _find(
    tokens: Tokens, take: Callable[[Tokens], Any], but: tuple[int, int, Any] | None = None
) -> tuple[int, int, Any] | None:
    """Where the first thing that `take` takes starts and ends, and its value."""
    for start in range(len(tokens)):
        if not (but and start in range(*but[:2])) and (value := take(at := tokens.at(start))):
            return start, at.position, value
    return None


def _as_a_squad(count: int, level: int, sheet: Sheet) -> Sheet:
    try:
        parse(typed := f"thugs {min(count, MOST_THUGS)}@{level}")
    except NotationError as error:
        raise refuse_notation(
            NotationError(error.code, error.position, error.limit), typed
        ) from None
    if count > MOST_THUGS:
        raise refuse_notation(NotationError("number_too_large", 0, MOST_THUGS), str(count))
    thugs = replace(sheet.thugs, count=count, level=level) if sheet.thugs else Thugs(count, level)
    return replace(sheet, rank=SheetRank.THUGS, thugs=thugs)


def _armed(size: WeaponSize, sheet: Sheet) -> Sheet:
    if sheet.thugs is None:
        raise UsageError
    return replace(sheet, thugs=replace(sheet.thugs, weapon=size))
