"""Reading the options of an attack."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from pifia.bot.commands.arguments.argument import (
    Argument,
    Given,
    Listed,
    Match,
    Surroundings,
    Values,
    clearer,
)
from pifia.bot.commands.arguments.numbers import take_count, take_number
from pifia.bot.commands.arguments.texts import skip_filler
from pifia.bot.text.locale import Locale
from pifia.bot.text.typed_words import section, usual_word, word, word_table
from pifia.bot.text.words import Words
from pifia.grammar.arguments import Tokens
from pifia.grammar.names import matches
from pifia.rules.swade.attack_options import FAN, OPTION_BY_KEY

OPTION_WORDS = "swade-attack-options"
_MOST_LOOKED_BACK = 3
_LONG_ENOUGH = 8
_TOO_SHORT = 3
_USUAL = ("wild", "allies", FAN, "both-barrels", "head", "drop", "dim", "dark")
_COUNTING_HEADS = ("allies", "defenders")


class Named(NamedTuple):
    key: str
    number: int | None = None


@dataclass(frozen=True)
class Options(Argument):
    """`head`, `2 allies` or `fan 4`."""

    repeats: bool = field(default=True, kw_only=True)
    adds_up = True

    def read(self, tokens: Tokens, table: Surroundings, given: Given) -> Match | None:
        if restated := _after_its_own_number(tokens):
            return Match(restated)
        start = tokens.position
        count = take_count(tokens)
        if (key := tokens.keyword(word_table(OPTION_WORDS))) and OPTION_BY_KEY[key].counted:
            after = _count_after(tokens) if count is None else None
            return Match(Named(key, after if count is None else count))
        tokens.position = start
        key = tokens.keyword(word_table(OPTION_WORDS))
        if key is None or _is_meant_otherwise(tokens, start, table, given):
            return None
        return Match(Named(key))

    def settle(self, values: Sequence[Named], table: Surroundings) -> dict[str, int | None]:
        return dict(values)

    def spellings(self, table: Surroundings) -> Iterable[str]:
        """Narration is full of near misses of the short ones, as `falls` is of `allies`."""
        return (each for each, _ in word_table(OPTION_WORDS).named if len(each) >= _LONG_ENOUGH)

    def short_spellings(self) -> Iterable[str]:
        words = (one for each, _ in word_table(OPTION_WORDS).named for one in each.split())
        return (each for each in words if len(each) > _TOO_SHORT)

    def choices(self, table: Surroundings) -> Iterable[str]:
        """Each by a spelling that is nobody's name, as `wild` is Wild Bill's."""
        names, spellings = table.view.roster.named(), section(table.locale.language, OPTION_WORDS)
        for key in dict.fromkeys((*_USUAL, *OPTION_BY_KEY)):
            free = (each for each in spellings[key] if not matches(each, names))
            name = next(free, spellings[key][0])
            yield from (f"{name} {n}" for n in (1, 2)) if key in _COUNTING_HEADS else [name]

    def label(self, choice: str, table: Surroundings) -> str:
        key, number = _chosen(choice)
        name = usual_word(table.locale.language, key, OPTION_WORDS)
        return clearer(f"{name} {number}".strip(), f"swade-{key}{number}", table)

    def listed(self, choice: str, table: Surroundings) -> Listed:
        return Listed.FIRST if _chosen(choice)[0] in _USUAL else Listed.RARE

    def shown(self, locale: Locale) -> Words:
        return (
            "|".join(usual_word(locale.language, e, OPTION_WORDS) for e in ("head", "wild")) + "…"
        )


def _chosen(choice: str) -> tuple[str, str]:
    """The option's key, and any number after it."""
    tokens = Tokens(choice)
    return tokens.keyword(word_table(OPTION_WORDS)) or "", tokens.rest()


def as_fields(named: dict[str, int | None]) -> Values:
    """Those of an AttackAction. `ally` with no number is one."""
    counts = {key: 1 if number is None else number for key, number in named.items()}
    return {
        "circumstances": tuple(named),
        "allies": counts.get("allies", 0),
        "defenders": counts.get("defenders", 0),
        "fanned": named.get(FAN),
    }


def starts_with_an_option(typed: str) -> bool:
    tokens = Tokens(typed)
    skip_filler(past := tokens.ahead())
    return any(each.keyword(word_table(OPTION_WORDS)) for each in (tokens, past))


def _after_its_own_number(tokens: Tokens) -> Named | None:
    """In `-4 to the head` and `+2 allies`, the number is the option's, and counts once."""
    ahead = tokens.ahead()
    if not (number := ahead.modifier()):
        return None
    skip_filler(past := ahead.ahead())
    ahead = ahead if ahead.ahead().keyword(word_table(OPTION_WORDS)) else past
    if (key := ahead.keyword(word_table(OPTION_WORDS))) is None:
        return None
    counts = key == "allies" and number > 0 and _count_after(ahead.ahead()) is None
    if not counts and (OPTION_BY_KEY[key].counted or number != OPTION_BY_KEY[key].to_hit):
        return None
    tokens.position = ahead.position
    return Named(key, number if counts else None)


def _count_after(tokens: Tokens) -> int | None:
    """Not the number of something else, as in `fan 20 yards`."""
    ahead = tokens.ahead()
    ahead.separator(":=")
    if ahead.ahead().keyword(word_table(OPTION_WORDS)):
        return None
    count = ahead.times() or take_number(ahead)
    other = ahead.ahead().keyword(word_table(OPTION_WORDS)) in ("allies", "defenders")
    if count is None or other or ahead.ahead().keyword(word("metres", "squares", "actions-after")):
        return None
    ahead.keyword(word("shots"))
    tokens.position = ahead.position
    return count


def _is_meant_otherwise(tokens: Tokens, start: int, table: Surroundings, given: Given) -> bool:
    """In `/attack Wild` it is short for Wild Bill, and `with a steady hand` is narration."""
    typed = tokens.between(start, tokens.position)
    if (
        "targets" not in given
        and tokens.at(start).name(table.view.roster.named())
        and " " not in typed
    ):
        return not (start and tokens.at(start - 1).keyword(word("article")))
    if not word("everyday").get(typed):
        return False
    for place in range(start - 1, max(start - _MOST_LOOKED_BACK, 0) - 1, -1):
        before = tokens.at(place)
        if before.ahead().keyword(word("with", "mine")):
            return True
        if not before.keyword(word("article", "own")):
            break
    return False
