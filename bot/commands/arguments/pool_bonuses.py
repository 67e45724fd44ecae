"""`+1k1` and raises, as `/attack`, `/effect` and `/fix` take them."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from pifia.bot.commands.arguments.argument import Argument, Given, Match, Surroundings
from pifia.bot.commands.arguments.numbers import take_count, take_modifier, take_option
from pifia.bot.text.refusal import RefusedError
from pifia.bot.text.typed_words import word, word_table
from pifia.grammar.arguments import Tokens
from pifia.rules.play.pool_bonus import MOST_POOL_BONUS, PoolBonus, PoolFix, Recount


def _within_the_limit(*counts: int) -> None:
    if max(map(abs, counts)) > MOST_POOL_BONUS:
        raise RefusedError("roll-pool-bonus-limit", limit=MOST_POOL_BONUS)


def added_up(bonuses: Sequence[PoolBonus]) -> PoolBonus:
    sums = [sum(getattr(each, name) for each in bonuses) for name in ("rolled", "kept", "raises")]
    _within_the_limit(*sums)
    return PoolBonus(*sums)


def fixed_further(fix: PoolFix, later: Sequence[PoolFix]) -> PoolFix:
    for each in later:
        dice, damage = added_up([fix.dice, each.dice]), added_up([fix.damage, each.damage])
        fix = PoolFix(dice, fix.raises.then(each.raises), fix.free.then(each.free), damage)
    return fix


def _take_dice(tokens: Tokens) -> PoolBonus | None:
    if (change := tokens.pool_change()) is None:
        return None
    _within_the_limit(*change)
    return PoolBonus(*change)


def _take_damage_dice(tokens: Tokens) -> PoolBonus | None:
    """`damage+1k0` or `+1k0 to damage`. In `+1k1 damage+2`, the dice are the roll's."""
    if tokens.keyword(word("damage")):
        tokens.separator(":=")
        return _take_dice(tokens)
    dice, joined = _take_dice(tokens), tokens.keyword(word("to", "at", "of"))
    if not tokens.keyword(word("damage")):
        return None
    return (
        None if tokens.comes("SIGNED", "POOL_CHANGE") and (tokens.touching or not joined) else dice
    )


def take_raises(tokens: Tokens) -> tuple[Recount, bool] | None:
    """How many, and whether they are free. `r2` is two, and `+1 raise` or `another raise` adds."""
    for free, before in ((True, "free-raises"), (False, "raises")):
        if (count := take_option(tokens, word(before))) is not None:
            _within_the_limit(count)
            signed = tokens.at(tokens.position - 1).comes("SIGNED")
            return Recount(more=count) if signed else Recount(count), free
    for take in (take_modifier, _take_another, take_count, _take_none):
        ahead = tokens.ahead()
        if (count := take(ahead)) is None:
            continue
        sign = ahead.keyword(word_table("more-or-fewer"))
        free = bool(ahead.keyword(word("free-raises-after")))
        if not (free or ahead.keyword(word("raises-after"))):
            continue
        _within_the_limit(count)
        # In `un aumento más 2`, the number has the sign.
        if take_modifier(ahead.ahead()) is None:
            sign = sign or ahead.keyword(word_table("more-or-fewer"))
        tokens.position = ahead.position
        if sign or take in (take_modifier, _take_another):
            return Recount(more=-abs(count) if sign == "fewer" else count), free
        return Recount(count), free
    return None


def _take_another(tokens: Tokens) -> int | None:
    return 1 if tokens.keyword(word("one-more")) else None


def _take_none(tokens: Tokens) -> int | None:
    return 0 if tokens.keyword(word("denial")) else None


@dataclass(frozen=True)
class PoolDice(Argument):
    """`+1k1` or `-1k0`, which add up. With `of_damage`, only those that are said to be for it."""

    of_damage: bool = False
    repeats: bool = field(default=True, kw_only=True)

    def read(self, tokens: Tokens, table: Surroundings, given: Given) -> Match | None:
        dice = _take_damage_dice(tokens) if self.of_damage else _take_dice(tokens)
        return None if dice is None else Match(dice)

    def settle(self, values: Sequence[PoolBonus], table: Surroundings) -> PoolBonus:
        return added_up(values)


@dataclass(frozen=True)
class PoolCorrection(Argument):
    repeats: bool = field(default=True, kw_only=True)

    def read(self, tokens: Tokens, table: Surroundings, given: Given) -> Match | None:
        start = tokens.position
        if (damage := _take_damage_dice(tokens)) is not None:
            return Match(PoolFix(damage=damage))
        tokens.position = start
        if (dice := _take_dice(tokens)) is not None:
            return Match(PoolFix(dice))
        if (found := take_raises(tokens)) is None:
            return None
        count, free = found
        return Match(PoolFix(free=count) if free else PoolFix(raises=count))
