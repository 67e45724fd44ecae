"""Savage Worlds trait rolls in words."""

from collections import Counter

from pifia.bot._locale import Locale
from pifia.bot._rendering.dice import (
    Detail,
    Shown,
    against,
    arithmetic,
    faces,
    kept_and_dropped,
    number,
    some,
    success_or_failure,
)
from pifia.bot._text import Piece, Text, join, lines, struck, text
from pifia.grammar._arithmetic import step_symbols
from pifia.grammar._rolls import WILD_SIDES
from pifia.rules import Die, TraitResult
from pifia.rules._sums import raises

# Up to this many results get a verdict each, which covers any weapon's rate of fire.
_LINE_EACH = 6


def show_trait(result: TraitResult, locale: Locale, detail: Detail) -> Shown:
    modifiers = arithmetic(step_symbols(result.roll.modifiers), iter(result.bonus), detail)
    parts = (*trait_dice(result, locale, detail), modifiers, confirmation(result, locale))
    return Shown(join(" · ", parts), trait_verdict(result, locale, detail))


def trait_dice(result: TraitResult, locale: Locale, detail: Detail) -> list[Text]:
    dice = result.trait_dice
    shown = _die(dice[0], detail) if len(dice) == 1 else kept_and_dropped(dice, detail)
    parts = [text(f"d{result.roll.sides} ", shown)]
    if wild := result.wild_die:
        size = "" if wild.sides == WILD_SIDES else f"d{wild.sides} "
        parts.append(locale.say("roll-wild", die=text(size, _die(wild, detail))))
    return parts


def confirmation(result: TraitResult, locale: Locale) -> Text | None:
    die = result.confirming_die
    return locale.say("roll-confirming", die=f"[{die.value}]") if die else None


def trait_verdict(result: TraitResult, locale: Locale, detail: Detail) -> Text:
    target = str(result.target)

    def verdict(total: int) -> Text:
        outcome = success_or_failure(locale, total >= result.target, raises(total, result.target))
        return against(locale, total, target, outcome)

    if result.fumble:
        best = against(locale, result.total, target, locale.say("roll-fumble"))
    elif len(result.totals) <= _LINE_EACH and detail.dice is None:
        return lines(*map(verdict, result.totals))
    else:
        best = verdict(result.total)
    return best if len(result.totals) == 1 else lines(best, _all_results(result, locale, detail))


def _all_results(result: TraitResult, locale: Locale, detail: Detail) -> Text:
    counted = [
        number(total) + (f" (×{times})" if times > 1 else "")
        for total, times in Counter(result.totals).items()
    ]
    successes = 0 if result.fumble else sum(total >= result.target for total in result.totals)
    return locale.say("roll-results", successes=successes, all=some(counted, detail.totals, ", "))


def _die(die: Die, detail: Detail) -> Piece:
    shown = f"[{faces(die, detail)}]"
    return shown if die.kept else struck(shown)
