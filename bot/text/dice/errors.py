"""Why notation was refused, where, and what to type instead."""

import re

from pifia.bot.text.dice.notation import hint_in_words
from pifia.bot.text.spans import one_line
from pifia.bot.text.words import Words, lines, say
from pifia.grammar import NotationError
from pifia.grammar.errors import Code

_AROUND = 24
_LONGEST_HINT = 200
# The whole text is at fault, so there is nowhere to point.
_NO_PLACE = (
    Code.EMPTY,
    Code.TOO_LONG,
    Code.TOO_MANY_DICE,
    Code.TOO_MANY_ROLLS,
    Code.TOO_DEEP,
    Code.ODDS_TOO_SLOW,
    Code.ODDS_TOO_LARGE,
)
_WITH_EXAMPLE = (
    *(Code.EMPTY, Code.NO_DICE, Code.UNEXPECTED, Code.NOTATION_IN_LABEL),
    *(Code.TERM_AFTER_TARGET, Code.MISPLACED_WILD_DIE, Code.SQUAD_EXPECTED),
    *(Code.AMBIGUOUS_X, Code.UNKNOWN_OPTION, Code.GROUP_NOT_A_TRAIT, Code.MISPLACED_RATE_OF_FIRE),
)


def explain(error: NotationError, typed: str, *, command: Words = None) -> Words:
    """In a chat, `command` goes before each hint, so that it can be sent as it is."""
    if error.code == Code.NO_DICE and not error.hints and is_half_a_pool(typed):
        return say("notation-half-a-pool")
    key = f"notation-{error.code.replace('_', '-')}"
    hints: list[Words] = [
        say("notation-as-command", command=command, roll=hint_in_words(hint))
        if command
        else say("roll-notation", notation=hint_in_words(hint))
        for hint in map(one_line, error.hints)
        if len(hint) <= _LONGEST_HINT
    ]
    pointless = error.code in _NO_PLACE or (error.code == Code.NO_DICE and ";" not in typed)
    example = say(f"{key}.example") if error.code in _WITH_EXAMPLE else None
    return lines(
        say(key, limit=error.limit or 0),
        None if pointless else _pointer(typed, error.position),
        _suggestion(hints) if hints else example,
    )


def is_half_a_pool(typed: str) -> bool:
    """`7k` or `k3`."""
    return re.match(r"\s*(\d+ ?[kg](?![^\W\d]|\s*\d)|[kg]\d+\b)", typed, re.IGNORECASE) is not None


def _pointer(typed: str, position: int) -> Words:
    before, after = typed[:position], typed[position:]
    if len(before) > _AROUND:
        before = "…" + before[-_AROUND:]
    shown = one_line(f"{before}👉{after}", len(before) + _AROUND)
    return say("roll-notation", notation=hint_in_words(shown))


def _suggestion(hints: list[Words]) -> Words:
    if len(hints) == 1:
        return say("notation-meant", hint=hints[0])
    return lines(say("notation-meant-one-of"), *hints)
