"""Bennies, drama dice, money and experience changing hands. A character of None is the GM."""

from collections.abc import Sequence
from dataclasses import dataclass

from pifia.rules.play.character import GM, Character
from pifia.rules.play.errors import RuleError
from pifia.rules.play.events import Event, Events
from pifia.rules.play.pool import MONEY, Pool
from pifia.rules.play.scene import Scene


@dataclass(frozen=True)
class Holding:
    """With no `who`, it is the GM's."""

    who: Character | None
    pool: Pool
    amount: int


class ShortError(RuleError):
    def __init__(self, holding: Holding) -> None:
        super().__init__("pool-short")
        self.holding = holding


@dataclass(frozen=True)
class AmountGiven(Event):
    """With no `takers`, it went to the GM. A negative `amount` was taken from them."""

    giver: Character | None
    takers: tuple[Character, ...]
    pool: Pool
    amount: int
    holdings: tuple[Holding, ...]


def holder_of(scene: Scene, character: Character | None, pool: Pool) -> str:
    if character is None or (pool.shared and not scene.rules.is_a_hero(scene, character)):
        return GM
    return character.id


def amount_of(scene: Scene, character: Character | None, pool: Pool) -> int:
    return scene.amount(holder_of(scene, character, pool), pool.name)


def holding_of(scene: Scene, character: Character | None, pool: Pool) -> Holding:
    own = holder_of(scene, character, pool) != GM
    return Holding(character if own else None, pool, amount_of(scene, character, pool))


def add_amount(scene: Scene, character: Character | None, pool: Pool, amount: int) -> None:
    """Refuses to go below zero."""
    if amount_of(scene, character, pool) + amount < 0:
        raise ShortError(holding_of(scene, character, pool))
    scene.add(holder_of(scene, character, pool), pool.name, amount)


def set_amount(scene: Scene, character: Character | None, pool: Pool, amount: int) -> None:
    add_amount(scene, character, pool, amount - amount_of(scene, character, pool))


def give_amount(
    scene: Scene, giver: Character | None, party: Sequence[Character], pool: Pool, amount: int
) -> Events:
    """The GM awards anything. A character can only pay money, or give up what is their own."""
    payer = None if list(party) == [giver] and amount < 0 else giver
    if payer:
        if pool is not MONEY or amount < 0 or payer in party:
            raise RuleError("pool-gm-awards")
        add_amount(scene, payer, pool, -amount * len(party))
    # NPCs share the GM's pool, which a gift to several of them fills once.
    own = [each for each in party if holder_of(scene, each, pool) != GM]
    takers: list[Character | None] = [*own] if own and len(own) == len(party) else [*own, None]
    for taker in takers:
        add_amount(scene, taker, pool, amount)
    changed = [*takers, payer] if payer else takers
    holdings = tuple(holding_of(scene, each, pool) for each in changed)
    yield AmountGiven(giver, tuple(party), pool, amount, holdings)
