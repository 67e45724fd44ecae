"""The arguments of `/effect` that games build on."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from pifia.bot.commands.arguments.argument import Argument, Given, Match, Surroundings
from pifia.bot.commands.arguments.characters import Who
from pifia.bot.commands.arguments.numbers import take_modifier, usual_modifiers
from pifia.bot.commands.arguments.pool_bonuses import added_up
from pifia.grammar.arguments import Tokens
from pifia.rules.play.pool_bonus import PoolBonus

AFFECTED = Who("party", among_words=True, together=True, repeats=True, required=True)


class Changed(NamedTuple):
    """What an effect is narrowed to, and its name in the table's language."""

    selector: str
    name: str


@dataclass(frozen=True)
class EffectBonus(Argument):
    """Signed numbers added up, and apart, what a game's arguments of the same name add to pools."""

    repeats: bool = field(default=True, kw_only=True)
    about: str = field(default="modifier", kw_only=True)

    def read(self, tokens: Tokens, table: Surroundings, given: Given) -> Match | None:
        return None if (value := take_modifier(tokens)) is None else Match(value)

    def choices(self, table: Surroundings) -> Sequence[str]:
        return usual_modifiers(table)

    def settle(
        self, values: Sequence[int | PoolBonus], table: Surroundings
    ) -> tuple[int, PoolBonus]:
        pools = [each for each in values if isinstance(each, PoolBonus)]
        return sum(each for each in values if isinstance(each, int)), added_up(pools)


def ends_a_name(tokens: Tokens, given: Given) -> bool:
    """Whether what comes next follows a word of the effect's name directly."""
    before = tokens.at(max(tokens.position - 1, 0))
    name: str = given.get("name", [""])[-1]
    return before.next.text.isalpha() and name.casefold().endswith(before.word().casefold())
