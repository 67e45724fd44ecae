"""The states that a character can be in, and the clocks that end them."""

from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias, get_args

from pifia.rules.play.order import Order

StateName: TypeAlias = Literal[
    "distracted", "vulnerable", "stunned", "entangled", "bound", "prone", "aiming", "defending"
]
STATE_NAMES: tuple[StateName, ...] = get_args(StateName)

# These end with their bearer's next turn.
TIMED: tuple[StateName, ...] = ("distracted", "vulnerable")
# What a state brings with it for as long as it lasts.
IMPLIED: dict[StateName, tuple[StateName, ...]] = {
    "stunned": ("vulnerable",),
    "entangled": ("vulnerable",),
    "bound": ("distracted", "vulnerable"),
}


class Clock(NamedTuple):
    """A step of a character's turns, as `Order.step_of` counts them, in the fight that `began`.

    One set outside a fight has no `began`, and runs in the next.
    """

    began: int | None
    step: int

    def later(self, *, turns: int) -> "Clock":
        return self._replace(step=self.step + 2 * turns)

    def has_struck(self, order: Order | None, who: str) -> bool:
        if order is None or self.began not in (None, order.began):
            return self.began is not None
        return order.step_of(who) >= self.step

    def has_struck_by(self, now: "Clock") -> bool:
        return self.began not in (None, now.began) or now.step >= self.step


@dataclass(frozen=True)
class State:
    """With no `clock` it lasts until it is lifted. The Stunned's only brings their next roll.

    `other` is the character aimed at, or the other one in a grapple.
    """

    name: StateName
    clock: Clock | None = None
    other: str | None = None

    def has_lapsed(self, order: Order | None, who: str) -> bool:
        timed = self.name != "stunned"
        return timed and self.clock is not None and self.clock.has_struck(order, who)
