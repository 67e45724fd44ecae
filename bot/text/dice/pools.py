"""Roll & Keep pools and thugs in words."""

from collections.abc import Sequence

from pifia.bot.text.dice.notation import pool_dice
from pifia.bot.text.dice.parts import (
    Detail,
    Shown,
    against,
    kept_and_dropped,
    number,
    signed,
    success_or_failure,
)
from pifia.bot.text.words import Words, dotted, join, say, text
from pifia.rules import PoolResult, ThugsResult
from pifia.rules.dice.pools import RAISE, UNSKILLED
from pifia.rules.play.pool_bonus import PoolBonus


def show_bonus(value: int, pool: PoolBonus | None) -> Words:
    if not pool:
        return signed(value)
    dice = (
        say(
            "roll-pool-change",
            sign="−" if min(e.rolled, e.kept) < 0 else "+",
            rolled=abs(e.rolled),
            kept=abs(e.kept),
        )
        for e in pool.changes
    )
    sign = "−" if pool.raises < 0 else "+"
    raises = text(sign, say("roll-raises", count=abs(pool.raises))) if pool.raises else None
    return join(" ", (*dice, signed(value) if value else None, raises))


def show_pool(result: PoolResult, detail: Detail, named: Sequence[Words] = ()) -> Shown:
    roll = result.roll
    as_written = (result.rolled, result.kept) == (roll.rolled, roll.kept)
    parts = [*_thrown(result, detail, name_pool=not as_written)]
    if result.drama_dice:
        parts.append(say("roll-drama", dice=kept_and_dropped(result.drama_dice, detail)))
    parts += [*map(signed, roll.modifiers[: len(roll.modifiers) - len(named)]), *named]
    if free := roll.free_raises:
        parts.append(say("roll-free-raises", bonus=RAISE * free, count=free))
    if result.difficulty is None:
        return Shown(
            dotted(*parts), say("roll-open", total=number(result.total), raises=roll.raises)
        )
    felled = None if result.felled is None else say("roll-felled", count=result.felled)
    outcome = join(", ", (success_or_failure(result.success), felled))
    return Shown(dotted(*parts), against(result.total, _target(result, detail), outcome), outcome)


def show_thugs(result: ThugsResult, detail: Detail) -> Shown:
    working = dotted(*_thrown(result, detail, name_pool=True))
    if result.target is None:
        return Shown(working, say("roll-open", total=number(result.total), raises=0))
    outcome = join(
        ", ",
        (
            success_or_failure(result.success),
            say("roll-hits", count=result.hits) if result.hits else None,
            say("roll-wounds", count=result.wounds) if result.wounds else None,
        ),
    )
    return Shown(working, against(result.total, str(result.target), outcome), outcome)


def _target(result: PoolResult, detail: Detail) -> Words:
    harder = [
        say("roll-raises", count=result.raises) if result.raises else None,
        say("roll-unskilled", penalty=UNSKILLED) if result.roll.unskilled else None,
    ]
    if not any(harder) or detail.dice == 0:
        return str(result.target)
    return text(f"{result.target} (", join(" + ", (str(result.difficulty), *harder)), ")")


def _thrown(
    result: PoolResult | ThugsResult, detail: Detail, *, name_pool: bool
) -> tuple[Words, Words]:
    pool = text(pool_dice(result.rolled, result.kept), " ") if name_pool else None
    overflow = say("roll-overflow", bonus=result.overflow) if result.overflow else None
    return text(pool, kept_and_dropped(result.pool_dice, detail)), overflow
