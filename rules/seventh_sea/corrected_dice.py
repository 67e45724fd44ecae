"""Keeping each die's place when a correction changes the size of a pool."""

from pifia.grammar import Reroll
from pifia.rules.dice.die import Cup, Die
from pifia.rules.play.game_dice import GameDice


class CorrectedCup(Cup):
    """For a pool that `was` of so many dice and is `now` of another number.

    Its drama dice were thrown after the old pool, so new dice have a purpose of their own, and
    those taken away are passed over.
    """

    def __init__(self, dice: GameDice, purpose: str, was: int, now: int) -> None:
        self._old, self._new = dice.cup(purpose), dice.cup(f"{purpose}/added")
        self._was, self._now, self._thrown = was, now, 0
        self._pool_explodes = True

    def die(self, sides: int, *, explode: bool = False, reroll: Reroll | None = None) -> Die:
        index, self._thrown = self._thrown, self._thrown + 1
        if index == 0:
            self._pool_explodes = explode
        for _place in range(self._was - self._now if index == self._now else 0):
            _ = self._old.die(sides, explode=self._pool_explodes)
        cup = self._new if self._was <= index < self._now else self._old
        return cup.die(sides, explode=explode, reroll=reroll)
