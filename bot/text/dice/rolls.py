"""The reply to a roll, made to fit one message."""

import textwrap
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby

from pifia.bot.text.dice.notation import notation_in_words
from pifia.bot.text.dice.parts import (
    Detail,
    Shown,
    against,
    arithmetic,
    number,
    success_or_failure,
)
from pifia.bot.text.dice.pools import show_pool, show_thugs
from pifia.bot.text.dice.traits import show_trait
from pifia.bot.text.locale import Locale
from pifia.bot.text.spans import Span, fits, one_line
from pifia.bot.text.words import (
    SEES_ALL,
    Words,
    bold,
    code,
    dotted,
    foldable,
    join,
    lines,
    say,
    text,
)
from pifia.grammar import Sum
from pifia.grammar.arithmetic import symbols
from pifia.grammar.limits import MAX_EXTRA_THROWS, MAX_THROWS
from pifia.rules import PoolResult, Result, SumResult, ThugsResult, TraitResult

# Labels and dice give way first. Only a trait roll's lesser results can be too many to list.
_DETAILS = (
    Detail(),
    *(Detail(dice, label=120) for dice in (300, 100, 30)),
    *(Detail(dice, label=40) for dice in (10, 3, 0)),
    *(Detail(0, label=16, totals=totals) for totals in (200, 50, 10, 3, 0)),
)
# Left for a line of the command's own, such as who spent what.
_HEADROOM = Span(" " * 200)


def fitted(locale: Locale, worded: Callable[[Detail], Words]) -> Words:
    """The most detailed wording that fits one message."""
    for detail in _DETAILS:
        words = worded(detail)
        if fits((*locale.render(words, SEES_ALL), _HEADROOM)):
            break
    return words


def render_rolls(locale: Locale, who: str | None, results: Sequence[Result]) -> Words:
    return fitted(locale, lambda detail: lines(*_lines(who, results, detail)))


def summarise_rolls(results: Sequence[Result]) -> Words:
    """One line, for the history."""
    return join(
        "; ",
        (
            text(
                dotted(one_line(label or "", 40), notation_in_words(_start_of(notation))),
                " → ",
                ", ".join(number(result.total) for result in run),
            )
            for (notation, label), run in groupby(results, lambda each: (each.notation, each.label))
        ),
    )


def show_label(label: str | None, detail: Detail) -> Words:
    """In quotes, so that it cannot pass for a line of the bot's own."""
    shown = one_line(label or "", detail.label)
    return say("chat-quoted", text=shown) if shown else None


def stopped_note(results: Sequence[Result]) -> Words:
    stopped = any(result.stopped for result in results)
    return say("roll-stopped", die=MAX_EXTRA_THROWS, message=MAX_THROWS) if stopped else None


def show(result: Result, detail: Detail, named: Sequence[Words] = ()) -> Shown:
    """`named` words the roll's last modifiers, each with its reason."""
    match result:
        case SumResult():
            shown = _show_sum(result, detail, named)
        case TraitResult():
            shown = show_trait(result, detail, named)
        case PoolResult():
            shown = show_pool(result, detail, named)
        case ThugsResult():
            shown = show_thugs(result, detail)
    return shown._replace(working=None if detail.dice == 0 else foldable(shown.working))


def together(result: Result, shown: Shown, separator: str = "\n") -> Words:
    """The working and the verdict. A sum with no target reads as one equation."""
    equation = isinstance(result, SumResult) and result.target is None
    return join(" " if equation else separator, (shown.working, shown.verdict))


def _start_of(notation: str) -> str:
    """Cut between words, where it has several."""
    words = textwrap.shorten(notation, 40, placeholder=" …")
    return one_line(notation, 40) if words == "…" else words


def _lines(who: str | None, results: Sequence[Result], detail: Detail) -> Iterator[Words]:
    labelled = None
    for (roll, label), run in groupby(results, lambda result: (result.roll, result.label)):
        repeats = list(run)
        times = f"{len(repeats)}x" if repeats[1:] else ""
        yield text("🎲 ", dotted(who, text(code(times), notation_in_words(str(roll)))))
        yield show_label(label, detail) if label != labelled else None
        who, labelled = None, label
        for index, result in enumerate(repeats, start=1):
            line = together(result, show(result, detail), " → " if times else "\n")
            yield text(f"{index}) " if times else "", line)
    yield stopped_note(results)


def _show_sum(result: SumResult, detail: Detail, named: Sequence[Words]) -> Shown:
    value = result.roll.value
    own = value.first if named and isinstance(value, Sum) else value
    working = dotted(arithmetic(symbols(own), iter(result.groups), detail), *named)
    if result.target is None:
        return Shown(working, text("= ", bold(number(result.total))))
    outcome = success_or_failure(result.success, result.raises)
    return Shown(working, against(result.total, str(result.target), outcome), outcome)
