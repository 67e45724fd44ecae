"""The level that each character stands on, and the way from it to another."""

from dataclasses import dataclass
from typing import NamedTuple

from pifia.rules.play.character import Character
from pifia.rules.play.errors import RuleError
from pifia.rules.play.kind import Kind
from pifia.rules.play.scene import Scene
from pifia.rules.play.validation import require
from pifia.rules.seventh_sea.fights import MOST_LEVELS

FLOOR = 1
HIGHEST = 999


@dataclass(frozen=True)
class Standing:
    level: int = FLOOR

    def __post_init__(self) -> None:
        require(0 <= self.level <= HIGHEST)


# Apart from the condition, so that being attacked does not bar a drama die on a climb.
STANDING: Kind[Standing] = Kind("sea.standing", Standing)


class Route(NamedTuple):
    """As it was said: so many `levels`, or to the level `end`, perhaps from the level `start`."""

    levels: int | None = None
    start: int | None = None
    end: int | None = None


@dataclass(frozen=True)
class Move:
    who: Character
    start: int
    end: int

    @property
    def levels(self) -> int:
        return abs(self.end - self.start)


def level_of(scene: Scene, who: Character) -> int:
    """It only peeks."""
    return (scene.peek(STANDING, who.id) or Standing()).level


def set_level(scene: Scene, who: Character, level: int) -> None:
    scene.put(STANDING, who.id, Standing(level))


def move_along(scene: Scene, who: Character, route: Route, *, upwards: bool) -> Move:
    """A number of levels down stops at the floor."""
    recorded = (scene.get(STANDING, who.id) or Standing()).level
    start = recorded if route.start is None else route.start
    if route.end is not None:
        end = route.end
    elif upwards:
        end = start + (route.levels or 1)
    else:
        end = max(start - (route.levels or 1), min(start, FLOOR))
    if max(start, end) > HIGHEST or abs(end - start) > MOST_LEVELS:
        raise RuleError("sea-too-far", limit=MOST_LEVELS, highest=HIGHEST)
    return Move(who, start, end)
