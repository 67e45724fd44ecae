"""Beginning a fight, joining and leaving it, waiting for a later moment, and ending the scene."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from pifia.grammar.names import key_of
from pifia.rules.play.attacks import LAST_ATTACK
from pifia.rules.play.character import Character
from pifia.rules.play.characters import with_ids
from pifia.rules.play.effects import after_the_scene, wear_off
from pifia.rules.play.errors import RuleError
from pifia.rules.play.events import Event, Events, EventsAnd
from pifia.rules.play.game_dice import GameDice
from pifia.rules.play.holding import TurnHeld, can_hold
from pifia.rules.play.order import MOST_PLACES, Entrant, Order, Place
from pifia.rules.play.plans import drop_plans
from pifia.rules.play.scene import Scene
from pifia.rules.play.turn_flow import SteppedIn, settle
from pifia.rules.play.turns import (
    acted_by,
    characters_up,
    in_play,
    may_interrupt,
    place_name,
    put_order,
    require_order,
    take_out_of_order,
)


@dataclass(frozen=True)
class FightBegan(Event):
    names: tuple[str, ...]


@dataclass(frozen=True)
class RoundBegan(Event):
    number: int


@dataclass(frozen=True)
class JoinedFight(Event):
    names: tuple[str, ...]


@dataclass(frozen=True)
class LeftFight(Event):
    name: str


@dataclass(frozen=True)
class SceneEnded(Event):
    adventure: bool


@dataclass(frozen=True)
class SessionEnded(Event):
    in_a_fight: bool


def begin_fight(scene: Scene, dice: GameDice, entrants: Sequence[Entrant]) -> Events:
    order = Order(scene.number)
    places = yield from _places(scene, dice, order, entrants)
    yield FightBegan(tuple(place.name for place in places))
    put_order(scene, replace(order, places=tuple(places)))
    yield from settle(scene, dice, changed=True)


def join_fight(scene: Scene, dice: GameDice, entrants: Sequence[Entrant]) -> Events:
    order = before = require_order(scene)
    newcomers = []
    for entrant in entrants:
        character = entrant.character
        same = next((p for p in order.places if key_of(p.name) == key_of(entrant.name)), None)
        if character and same and not same.members:
            # A bare name has been given a sheet since.
            order = order.with_place(replace(same, members=(character.id,)))
        elif not (order.place_of(character.id) if character else same):
            newcomers.append(entrant)
    if not newcomers and order == before:
        raise RuleError("fight-already-in")
    for place in (yield from _places(scene, dice, order, newcomers)):
        known = any(each.key == place.key for each in order.places)
        order = order.with_place(place) if known else order.joined_by(place)
    put_order(scene, order)
    yield JoinedFight(tuple(each.name for each in newcomers or entrants))


def leave_fight(scene: Scene, dice: GameDice, place: Place, only: Character | None) -> Events:
    """When `only` one of a group leaves, the others keep their place."""
    order = require_order(scene)
    if only:
        take_out_of_order(scene, only)
    else:
        put_order(scene, order.without(place.key))
    yield LeftFight(only.name if only else place_name(scene, place))
    yield from settle(scene, dice, changed=place == order.current and not only)


def hold_turn(scene: Scene, dice: GameDice, *, by_gm: bool) -> Events:
    order = require_order(scene)
    if order.current is None:
        raise RuleError("fight-nobody-left")
    if not (scene.rules.may_hold or by_gm):
        raise RuleError(f"{scene.rules.key}-instead-hold")
    if any(acted_by(scene, each).used for each in characters_up(scene)) and not by_gm:
        raise RuleError("fight-already-acted")
    if not can_hold(scene, order.current):
        raise RuleError(f"{scene.rules.key}-cannot-hold", name=place_name(scene, order.current))
    put_order(scene, order.holding())
    yield TurnHeld(place_name(scene, order.current))
    yield from settle(scene, dice, changed=True)


def step_in(scene: Scene, dice: GameDice, place: Place | None, *, by_gm: bool) -> Events:
    """Take a turn before the present one. The GM may give anyone that."""
    order = require_order(scene)
    if place is None or not (may_interrupt(scene, place) or by_gm):
        raise RuleError(f"{scene.rules.key}-not-holding")
    name = place_name(scene, place)
    if place == order.current and place.key not in order.held:
        raise RuleError("fight-already-up", name=name)
    if not in_play(scene, place):
        raise RuleError("fight-is-out", name=name)
    put_order(scene, order.acting_now(place.key))
    yield SteppedIn(name, implied=False)
    yield from settle(scene, dice, changed=True)


def end_scene(scene: Scene, dice: GameDice, *, adventure: bool) -> Events:
    yield SceneEnded(adventure)
    put_order(scene, None)
    drop_plans(scene)
    for character in with_ids(scene, scene.every(LAST_ATTACK)):
        if character.game == scene.rules.key:
            scene.put(LAST_ATTACK, character.id, None)
    yield from wear_off(scene, after_the_scene)
    yield from scene.rules.end_scene(scene, dice, adventure=adventure)


def end_session(scene: Scene, dice: GameDice) -> Events:
    """It ends the scene too, but for a fight, which a table may take up again next time."""
    in_a_fight = scene.peek(scene.rules.orders) is not None
    if not in_a_fight:
        yield from end_scene(scene, dice, adventure=False)
    yield SessionEnded(in_a_fight)
    yield from scene.rules.end_session(scene)


def _places(
    scene: Scene, dice: GameDice, order: Order, entrants: Sequence[Entrant]
) -> EventsAnd[list[Place]]:
    places = yield from scene.rules.enter(scene, dice, order, entrants)
    if len({each.key for each in (*order.places, *places)}) > MOST_PLACES:
        raise RuleError("fight-too-many", limit=MOST_PLACES)
    return places
