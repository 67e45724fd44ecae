"""Raises declared in a roll's reason, as the rules ask: `to the rigging, with two raises`."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from pifia.bot.commands.arguments.roll_text import labelled
from pifia.bot.commands.questions import TwoWaysError
from pifia.bot.text.spans import LONGEST_ECHO, shorten
from pifia.bot.text.typed_words import pattern_of, word, word_table
from pifia.bot.text.words import Words, dotted, say
from pifia.grammar import PoolRoll
from pifia.grammar.arguments import UsageError
from pifia.grammar.folding import fold
from pifia.grammar.sentences import split_at_mark
from pifia.rules.seventh_sea.sheet import MOST_THUGS


class Raises(NamedTuple):
    called: int = 0
    free: int = 0

    def __str__(self) -> str:
        return " ".join(
            f"{letter}{count}" for letter, count in zip("rf", self, strict=True) if count
        )


def with_those_declared(
    noted: Raises, reason: str | None, again: Callable[[Raises], str]
) -> Raises:
    """If the two disagree, it asks. `again` gives the arguments for either answer."""
    found = list(_phrases(reason or ""))
    called = sum(count for _, count, free in found if not free)
    free = sum(count for _, count, free in found if free)
    if max(called, free) > MOST_THUGS:
        raise UsageError
    declared = Raises(called or noted.called, free or noted.free)
    as_noted = Raises(noted.called or called, noted.free or free)
    if declared != as_noted:
        raise TwoWaysError(
            say("sea-raises-disagree"),
            [(_in_words(each), again(each)) for each in (as_noted, declared)],
        )
    return declared


def _in_words(raises: Raises) -> Words:
    free = say("sea-free-raises", count=raises.free) if raises.free else None
    return dotted(say("roll-raises", count=raises.called), free)


def pool_with_reason(roll: PoolRoll, label: str | None, head: str | None = None) -> PoolRoll:
    """`head` stands for its dice, if they came from a sheet."""

    def changed(raises: Raises) -> PoolRoll:
        return replace(roll, raises=raises.called, free_raises=raises.free)

    def again(raises: Raises) -> str:
        dice, whole = f"{roll.rolled}k{roll.kept}", str(changed(raises))
        return (head or dice) + whole.removeprefix(dice)

    return changed(with_those_declared(Raises(roll.raises, roll.free_raises), label, again))


def taken_out(typed: str) -> tuple[str, str]:
    """It without the words that declare raises, and those words."""
    spans = [span for span, _, _ in _phrases(typed)]
    said = ", ".join(typed[start:end] for start, end in spans)
    for start, end in reversed(spans):
        typed = f"{typed[:start].rstrip(' ,')} {typed[end:].lstrip()}".strip()
    return typed, said


def set_apart(typed: str) -> str:
    """With those words after `#`, where the notation does not mind them."""
    roll, label = split_at_mark(typed)
    roll, said = taken_out(roll)
    return labelled(roll.strip(" ,"), ", ".join(filter(None, (said, label))))


def reason(narration: str) -> str:
    """Cut short, but never of its raises."""
    if len(narration) <= LONGEST_ECHO:
        return narration
    rest, said = taken_out(narration)
    return ": ".join(filter(None, (said, shorten(rest, LONGEST_ECHO))))


def _phrases(typed: str) -> Iterator[tuple[tuple[int, int], int, bool]]:
    """Where each is, how many it declares, and whether they are free."""
    source, begun = fold(typed), False
    for found in _pattern().finditer(source.text):
        said, noun = found["count"] or found["after"], found["noun"]
        # `and another` and `one free` go on from raises that were named.
        short = begun and (found["another"] or (found["only_free"] and said))
        singular = noun and not noun.endswith("s") and (found["lead"] or found["free"])
        if not found["denied"] and (short or singular or (noun and said)):
            count, begun = (
                1
                if not said or word("one").get(said)
                else int(word_table("numbers").get(said) or said),
                True,
            )
            span = source.position(found.start()), source.position(found.end())
            yield span, count, bool(found["free"] or found["only_free"])


@cache
def _pattern() -> re.Pattern[str]:
    def any_of(*keys: str) -> str:
        return pattern_of(word(*keys))

    number = rf"\d{{1,4}}|{pattern_of(word_table('numbers'))}"
    return re.compile(
        rf"(?<![\w+@])(?P<denied>{any_of('denial')} )?"
        rf"(?P<lead>(?:{any_of('with', 'calling')} ){{0,2}})"
        rf"(?:\+?(?P<count>{number}|{any_of('one')}) ?)?"
        rf"(?:(?P<noun>(?P<free>{any_of('free-raises-after')})|{any_of('raises-after')})"
        rf"|(?P<only_free>{any_of('free')})|(?P<another>{any_of('another-raise')}))\b"
        r"(?(count)|(?:[ :=x]{1,3}(?P<after>\d{1,2})\b)?)"
    )
