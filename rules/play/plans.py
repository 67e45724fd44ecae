"""Plans: what each character is to do in their coming turns."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from pifia.rules.play.character import CHARACTER, Character
from pifia.rules.play.events import CharacterEvent, Events
from pifia.rules.play.kind import Kind
from pifia.rules.play.order import Order, Place
from pifia.rules.play.players import SKIPPED, player_of
from pifia.rules.play.scene import Scene
from pifia.rules.play.turns import characters_at
from pifia.rules.play.validation import require

MOST_STEPS = 10
MOST_WAYS = 4
MOST_IN_A_TURN = 5
MOST_SPENT = 5
LONGEST_PLAN = 4_000


class Planned(NamedTuple):
    """A command's key, and its arguments as typed."""

    command: str
    typed: str


@dataclass(frozen=True)
class Way:
    """One way to spend a turn. `named` are those whom each name in it meant when it was typed."""

    shown: str
    actions: tuple[Planned, ...]
    named: tuple[tuple[str, ...], ...] = ()

    def __post_init__(self) -> None:
        require(0 < len(self.actions) <= MOST_IN_A_TURN)
        texts = (self.shown, *(text for action in self.actions for text in action))
        require(all(len(each) <= 2 * LONGEST_PLAN for each in texts))


@dataclass(frozen=True)
class Step:
    """A turn: the first of `ways` that can be done. It `spends` up to so many if a roll fails."""

    ways: tuple[Way, ...]
    spends: int = 0
    repeats: bool = False

    def __post_init__(self) -> None:
        require(0 < len(self.ways) <= MOST_WAYS and 0 <= self.spends <= MOST_SPENT)


@dataclass(frozen=True)
class Plan:
    """One that is `secret` is for the member `author` and the GMs.

    It has no steps if it came from the group's copy of an export. `disarmed` is how its character
    was when it was made.
    """

    steps: tuple[Step, ...]
    author: str
    secret: bool = False
    disarmed: bool = False

    def __post_init__(self) -> None:
        require(len(self.steps) <= MOST_STEPS)

    @property
    def is_standing(self) -> bool:
        return bool(self.steps) and self.steps[0].repeats

    def after_a_turn(self) -> "Plan | None":
        steps = (*self.steps[1:], *self.steps[: self.is_standing])
        return replace(self, steps=steps) if steps else None

    def in_plain_sight(self) -> "Plan":
        return replace(self, steps=()) if self.secret else self


# By character.
PLANS: Kind[Plan] = Kind("plan", Plan, public=Plan.in_plain_sight, free_text=True, anyones=True)


@dataclass(frozen=True)
class PlanStopped(CharacterEvent):
    """`why` is `out` or `disarmed`."""

    why: str


class Readiness(NamedTuple):
    """Of the places that have a turn still to come in this round."""

    planned: list[Place]
    awaited: list[Place]


def set_plan(scene: Scene, party: Sequence[Character], plan: Plan | None) -> None:
    for who in party:
        own = plan and replace(plan, disarmed=scene.rules.is_disarmed(scene, who))
        scene.put(PLANS, who.id, own)


def use_step(scene: Scene, who: Character) -> None:
    """Whatever they do in a turn takes the place of what was planned for it."""
    if plan := scene.peek(PLANS, who.id):
        scene.put(PLANS, who.id, plan.after_a_turn())


def stop_plan(scene: Scene, who: Character, why: str) -> Events:
    if scene.peek(PLANS, who.id):
        scene.put(PLANS, who.id, None)
        yield PlanStopped(who, why)


def stop_plans_of_the_fallen(scene: Scene) -> Events:
    """Their turn would never come to say so."""
    for who in planners(scene):
        if scene.rules.is_out(scene, who):
            yield from stop_plan(scene, who, "out")


def drop_plans(scene: Scene) -> None:
    for who in planners(scene):
        scene.put(PLANS, who.id, None)


def planners(scene: Scene) -> list[Character]:
    found = (scene.peek(CHARACTER, key) for key in scene.every(PLANS))
    return [each for each in found if each and each.game == scene.rules.key]


def readiness(scene: Scene, order: Order) -> Readiness:
    """It does not count a plan's steps, which would tell of secret plans and secret sheets."""
    ready = Readiness([], [])
    for place in (each for each in order.places if order.has_turn_left(each.key)):
        playing = [
            who
            for who in characters_at(scene, place)
            if not scene.rules.is_out(scene, who) and player_of(scene, who) != SKIPPED
        ]
        if playing:
            planned = all(scene.peek(PLANS, who.id) for who in playing)
            (ready.planned if planned else ready.awaited).append(place)
    return ready
