"""The reply to a roll, made to fit one message."""

from collections.abc import Iterator, Sequence
from functools import singledispatch
from itertools import groupby

from pifia.bot._locale import Locale
from pifia.bot._rendering.dice import (
    Detail,
    Shown,
    against,
    arithmetic,
    number,
    success_or_failure,
)
from pifia.bot._rendering.pools import show_pool, show_thugs
from pifia.bot._rendering.traits import show_trait
from pifia.bot._text import (
    Span,
    Style,
    Text,
    code,
    fits,
    join,
    lines,
    one_line,
    text,
    within_styles,
)
from pifia.grammar._arithmetic import symbols
from pifia.grammar._limits import MAX_EXTRA_THROWS, MAX_THROWS
from pifia.rules import Result, SumResult

# Labels and dice give way first. Only a trait roll's lesser results can be too many to list.
_DETAILS = (
    Detail(),
    *(Detail(dice, label=120) for dice in (300, 100, 30)),
    *(Detail(dice, label=40) for dice in (10, 3, 0)),
    *(Detail(0, label=16, totals=totals) for totals in (200, 50, 10, 3, 0)),
)


def render_rolls(locale: Locale, who: str | None, results: Sequence[Result]) -> Text:
    replies = (lines(*_lines(locale, who, results, detail)) for detail in _DETAILS)
    return within_styles(next(filter(fits, replies)))


def notation_in(locale: Locale, notation: str) -> str:
    """Canonical notation with its few whole words translated. It still parses."""
    return " ".join(
        locale.plain(f"roll-word-{word}") if word.isalpha() and len(word) > 3 else word
        for word in notation.split()
    )


def _lines(
    locale: Locale, who: str | None, results: Sequence[Result], detail: Detail
) -> Iterator[Text]:
    labelled = None
    for (roll, label), run in groupby(results, lambda result: (result.roll, result.label)):
        repeats = [_show(result, locale, detail) for result in run]
        times = f"{len(repeats)}x" if len(repeats) > 1 else ""
        notation = notation_in(locale, str(roll))
        shown_label = one_line(label, detail.label) if label and label != labelled else None
        yield text("🎲 ", join(" · ", (who, code(times + notation), shown_label)))
        who, labelled = None, label
        for index, (working, verdict) in enumerate(repeats, start=1):
            shown = _together(working if detail.dice != 0 else (), verdict, one_of_many=bool(times))
            yield text(f"{index}) " if times else "", shown)
    if any(result.stopped for result in results):
        yield locale.say("roll-stopped", die=MAX_EXTRA_THROWS, message=MAX_THROWS)


def _together(working: Text, verdict: Text, *, one_of_many: bool) -> Text:
    if verdict[0].text.startswith("="):
        return join(" ", (working, verdict))
    return join(" → " if one_of_many else "\n", (working, verdict))


@singledispatch
def _show(result: Result, locale: Locale, detail: Detail) -> Shown:
    raise NotImplementedError(result.kind)


@_show.register
def _show_sum(result: SumResult, locale: Locale, detail: Detail) -> Shown:
    working = arithmetic(symbols(result.roll.value), iter(result.groups), detail)
    if result.target is None:
        return Shown(working, text("= ", Span(number(result.total), Style.BOLD)))
    outcome = success_or_failure(locale, result.success, result.raises)
    return Shown(working, against(locale, result.total, str(result.target), outcome))


_show.register(show_trait)
_show.register(show_pool)
_show.register(show_thugs)
