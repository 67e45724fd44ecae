"""An amount of one of the game's pools."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from pifia.bot.commands.arguments.argument import Argument, Given, Match, Surroundings
from pifia.bot.commands.arguments.numbers import take_count, take_number
from pifia.bot.commands.narration.pools import pool_key
from pifia.bot.text.typed_words import word, word_table
from pifia.grammar.arguments import Tokens, UsageError
from pifia.rules.play.pool import MONEY, Pool


class Amount(NamedTuple):
    """Money is in cents. One that is `signed` was typed with its sign."""

    pool: Pool
    number: int
    signed: bool = False


@dataclass(frozen=True)
class AmountOf(Argument):
    """`50$`, `two xp` or `drama 2`. `usual` is for a pool that is named with no number."""

    usual: int | None = None
    about: str = field(default="amount", kw_only=True)

    def read(self, tokens: Tokens, table: Surroundings, given: Given) -> Match | None:
        amount = take_amount(tokens, table.view.scene.rules.pools, self.usual)
        return Match(amount) if amount else None

    def choices(self, table: Surroundings) -> Iterable[str]:
        """A character hands over less money than a GM awards."""
        pools, sender = table.view.scene.rules.pools, table.sender
        usual = [table.locale.plain(f"{pool_key(each)}.example") for each in pools]
        if MONEY not in pools or (sender.is_gm and not sender.acting):
            return usual
        money = usual[pools.index(MONEY)]
        return [*(re.sub(r"\d+", each, money) for each in ("1", "5", "10")), *usual]


def take_amount(tokens: Tokens, pools: Sequence[Pool], usual: int | None) -> Amount | None:
    signed = tokens.next.text[:1] in ("+", "-")
    if (cents := tokens.money()) is not None:
        return Amount(MONEY, cents, signed)
    count = tokens.modifier() if signed else take_count(tokens)
    tokens.keyword(word("points-of"))
    name = tokens.keyword(word_table("pools"))
    if (pool := next((each for each in pools if each.name == name), None)) is None:
        return None
    if count is None:
        tokens.separator(":=")
        signed = tokens.next.text[:1] in ("+", "-")
        if pool is MONEY and (cents := tokens.money()) is not None:
            return Amount(MONEY, cents, signed)
        count = take_number(tokens, signed=True)
    count = usual if count is None and pool is not MONEY else count
    if count is None:
        raise UsageError
    return Amount(pool, count * 100 if pool is MONEY else count, signed)
