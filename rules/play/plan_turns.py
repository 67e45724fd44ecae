"""The turns that plans take, and when they must wait."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from pifia.rules.play.character import Character
from pifia.rules.play.decision import Decision
from pifia.rules.play.decisions import pending_decisions
from pifia.rules.play.errors import RuleError
from pifia.rules.play.events import Events
from pifia.rules.play.game_dice import GameDice
from pifia.rules.play.order import Acted, Order, Place, Turn
from pifia.rules.play.plans import PLANS
from pifia.rules.play.scene import Scene
from pifia.rules.play.turn_flow import pass_turn
from pifia.rules.play.turns import (
    able_to_act,
    acted_by,
    characters_up,
    current_order,
    put_order,
    require_order,
)

_TRIED, _AFTER = "tried", "after the trial"


def due_to_act(scene: Scene) -> list[Character]:
    """Those who are up with a plan, and have not begun their turn."""
    return [
        each
        for each in characters_up(scene)
        if scene.peek(PLANS, each.id)
        and not acted_by(scene, each).used
        and not scene.rules.is_out(scene, each)
    ]


def decision_before_plans(scene: Scene) -> Decision | None:
    """One that waits for someone in the fight."""
    order = require_order(scene)
    pausing = (each for each in pending_decisions(scene) if each.pauses_plans)
    return next((each for each in pausing if order.place_of(each.who.id)), None)


def standstill(scene: Scene) -> object:
    """It changes with whatever a plan could be waiting for."""
    if not (scene.every(PLANS) and (order := current_order(scene))):
        return None
    asked = [(each.who.id, each.sort, each.asked) for each in pending_decisions(scene)]
    return order.began, order.round, order.queue, order.acted, asked


def is_a_round_on(start: Order, now: Order) -> bool:
    """Whether the fight has come to the same point of the next round, or gone past it."""
    return (now.round - 1, -len(now.queue)) >= (start.round, -len(start.queue))


def why_unable(scene: Scene, who: Character) -> RuleError | None:
    try:
        list(scene.rules.require_able(scene, who, by_gm=False))
    except RuleError as error:
        return error
    return None


def has_its_turn(scene: Scene, who: Character) -> Callable[[], bool]:
    """Gives a test of whether their present turn is still going on."""

    def turn() -> tuple[int, Sequence[Turn]]:
        return (order := require_order(scene)).round, order.queue

    first = turn()
    return lambda: turn() == first and not acted_by(scene, who).done


def end_planned_turn(scene: Scene, dice: GameDice, party: Sequence[Character]) -> Events:
    """Nobody is there to end it. The rest of a group keep theirs."""
    order = require_order(scene)
    done = {each.id: _finished(acted_by(scene, each)) for each in party}
    put_order(scene, replace(order, acted=order.acted | done))
    if not able_to_act(scene, characters_up(scene)):
        yield from pass_turn(scene, dice)


@contextmanager
def trial_turn(scene: Scene, who: Character) -> Iterator[None]:
    """Their turn, with them able to take it. Nobody else is hurt by it afterwards."""
    rules, order = scene.rules, current_order(scene) or Order(scene.number, round=1)
    own = replace(order.place_of(who.id) or Place(_TRIED, who.name), members=(who.id,))
    others = (each for each in order.places if each.key not in (own.key, _AFTER))
    places, queue = (own, *others, Place(_AFTER, "")), (Turn(1, own.key), Turn(1, _AFTER))
    put_order(scene, Order(order.began, order.round + 1, places, queue, steps=order.steps))
    if why_unable(scene, who):
        scene.put(rules.conditions, who.id, None)
    before = scene.every(rules.conditions)
    yield
    for key in {*before, *scene.every(rules.conditions)} - {who.id}:
        scene.put(rules.conditions, key, before.get(key))


def _finished(acted: Acted) -> Acted:
    unused = ("plan",) * (acted.declared - len(acted.used))
    return replace(acted, used=(*acted.used, *unused))
