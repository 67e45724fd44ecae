"""The GM's own modifiers, in any game."""

from collections.abc import Iterable
from dataclasses import dataclass

from pifia.rules._sheet import Modifier

MOST_EFFECTS = 10


@dataclass(frozen=True)
class Effect:
    """It lasts for `rounds`, or `until` a minute of the game clock, or until it is lifted."""

    name: str
    value: int
    rounds: int | None = None
    until: int | None = None


def as_modifiers(effects: Iterable[Effect]) -> tuple[Modifier, ...]:
    return tuple(Modifier("effect", effect.value, effect.name) for effect in effects)
