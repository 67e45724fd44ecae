"""Roll & Keep pools and thugs in words."""

from pifia.bot._locale import Locale
from pifia.bot._rendering.dice import (
    Detail,
    Shown,
    against,
    kept_and_dropped,
    number,
    signed,
    success_or_failure,
)
from pifia.bot._text import Text, join, text
from pifia.rules import PoolResult, ThugsResult
from pifia.rules.seventh_sea._pools import RAISE, UNSKILLED


def show_pool(result: PoolResult, locale: Locale, detail: Detail) -> Shown:
    roll = result.roll
    as_written = (result.rolled, result.kept) == (roll.rolled, roll.kept)
    parts: list[Text | str | None] = [*_thrown(result, locale, detail, name_pool=not as_written)]
    if result.drama_dice:
        parts.append(locale.say("roll-drama", dice=kept_and_dropped(result.drama_dice, detail)))
    parts += map(signed, roll.modifiers)
    if free := roll.free_raises:
        parts.append(locale.say("roll-free-raises", bonus=RAISE * free, count=free))
    return Shown(join(" · ", parts), pool_verdict(result, locale, detail))


def pool_verdict(result: PoolResult, locale: Locale, detail: Detail) -> Text:
    if result.difficulty is None:
        return locale.say("roll-open", total=number(result.total), raises=result.raises)
    harder = [
        locale.say("roll-raises", count=result.raises) if result.raises else None,
        locale.say("roll-unskilled", penalty=UNSKILLED) if result.roll.unskilled else None,
    ]
    target = text(str(result.target))
    if any(harder) and detail.dice != 0:
        target = text(target, " (", join(" + ", (str(result.difficulty), *harder)), ")")
    felled = None if result.felled is None else locale.say("roll-felled", count=result.felled)
    outcome = join(", ", (success_or_failure(locale, result.success), felled))
    return against(locale, result.total, target, outcome)


def show_thugs(result: ThugsResult, locale: Locale, detail: Detail) -> Shown:
    working = join(" · ", _thrown(result, locale, detail, name_pool=True))
    if result.target is None:
        return Shown(working, locale.say("roll-open", total=number(result.total), raises=0))
    outcome = (
        success_or_failure(locale, result.success),
        locale.say("roll-hits", count=result.hits) if result.hits else None,
        locale.say("roll-wounds", count=result.wounds) if result.wounds else None,
    )
    return Shown(working, against(locale, result.total, str(result.target), join(", ", outcome)))


def _thrown(
    result: PoolResult | ThugsResult, locale: Locale, detail: Detail, *, name_pool: bool
) -> tuple[Text, Text | None]:
    pool = f"{result.rolled}k{result.kept} " if name_pool else ""
    overflow = locale.say("roll-overflow", bonus=result.overflow) if result.overflow else None
    return text(pool, kept_and_dropped(result.pool_dice, detail)), overflow
