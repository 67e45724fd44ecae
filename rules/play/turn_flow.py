"""Taking a turn and passing it on.

The order is changed outside any action, so that a reroll does not pass the turn again.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from pifia.rules.play.character import Character
from pifia.rules.play.characters import with_ids
from pifia.rules.play.effects import after_a_round, wear_off
from pifia.rules.play.errors import RuleError
from pifia.rules.play.events import CharacterEvent, Event, Events, EventsAnd
from pifia.rules.play.game_dice import GameDice
from pifia.rules.play.holding import lose_holds
from pifia.rules.play.order import Acted, Order, Place
from pifia.rules.play.plans import use_step
from pifia.rules.play.players import SKIPPED, TURN, standing_order
from pifia.rules.play.scene import Scene
from pifia.rules.play.turns import (
    able_to_act,
    acted_by,
    characters_at,
    characters_up,
    current_order,
    in_play,
    may_interrupt,
    not_your_turn,
    place_name,
    player_at,
    put_order,
    require_order,
)


@dataclass(frozen=True)
class TurnBegan(Event):
    """`player` is None for a bare name."""

    name: str
    player: str | None


@dataclass(frozen=True)
class TurnSkipped(Event):
    name: str


@dataclass(frozen=True)
class TurnLeftOpen(Event):
    """Its actions are taken. `ask` says that its player wants to be asked about ending it."""

    turn_number: int
    ask: bool


@dataclass(frozen=True)
class SteppedIn(Event):
    """Before their time. It is `implied` if they simply acted."""

    name: str
    implied: bool


@dataclass(frozen=True)
class OneSideDown(Event):
    fight: int


class NobodyLeft(Event):
    """A whole round had nobody to take a turn."""


class ActedOutOfTurn(CharacterEvent):
    """The GM may have anyone do so."""


class StillToAct(CharacterEvent):
    """The turn goes on with them."""


def take_turn(scene: Scene, dice: GameDice, who: Character, *, by_gm: bool) -> Events:
    """Take a held turn, or refuse a player who is out of turn."""
    order = current_order(scene)
    if order is None or order.current is None or who.id in order.current.members:
        return
    place = order.place_of(who.id)
    if place and may_interrupt(scene, place):
        put_order(scene, order.acting_now(place.key))
        yield SteppedIn(place_name(scene, place), implied=True)
        yield from _start(scene, dice, place)
    elif by_gm:
        yield ActedOutOfTurn(who)
    elif place:
        raise not_your_turn(scene, order.current)
    else:
        raise RuleError("fight-not-in-it", name=who.typed)


def begin_action(scene: Scene, dice: GameDice, who: Character, *, by_gm: bool) -> Events:
    yield from take_turn(scene, dice, who, by_gm=by_gm)
    yield from scene.rules.require_able(scene, who, by_gm=by_gm)


def plan_actions(
    scene: Scene, who: Character, declared: int | None, actions: Sequence[str], *, by_gm: bool
) -> Acted:
    """Their turn once `actions` are taken. A turn's actions are declared before the first."""
    acted = acted_by(scene, who)
    if acted.done and not by_gm:
        raise RuleError("slow-turn-open")
    wanted = max(declared or 1, len(acted.used) + len(actions), acted.declared)
    if declared == 0 or wanted > scene.rules.most_actions:
        raise RuleError(f"{scene.rules.key}-too-many-actions")
    if acted.used and wanted > acted.declared and not by_gm:
        raise RuleError("fight-declared", count=acted.declared)
    return replace(acted, declared=wanted, used=(*acted.used, *actions))


def take_action(
    scene: Scene,
    dice: GameDice,
    who: Character,
    action: str,
    declared: int | None = None,
    *,
    by_gm: bool,
) -> EventsAnd[Acted]:
    """Begin and plan a single one. `finish_actions` follows it."""
    yield from begin_action(scene, dice, who, by_gm=by_gm)
    return plan_actions(scene, who, declared, [action], by_gm=by_gm)


def record_actions(scene: Scene, turns: Mapping[Character, Acted]) -> bool:
    """False if none of them was in turn."""
    order, up = current_order(scene), characters_up(scene)
    counted = {character.id: acted for character, acted in turns.items() if character in up}
    for character in turns:
        if character in up and not acted_by(scene, character).used:
            use_step(scene, character)
    if order and counted:
        put_order(scene, replace(order, acted=order.acted | counted))
    return bool(counted)


def finish_actions(scene: Scene, dice: GameDice, turns: Mapping[Character, Acted]) -> Events:
    """The turn ends by itself when nobody has any left to take."""
    yield from lose_holds(scene)
    if not record_actions(scene, turns):
        yield from settle(scene, dice)
    elif left := able_to_act(scene, characters_up(scene)):
        yield StillToAct(left[0])
    elif (ending := standing_order(scene, next(iter(turns)), TURN)) == "always":
        yield from pass_turn(scene, dice)
    else:
        yield TurnLeftOpen(require_order(scene).turn_number, ask=ending == "ask")


def pass_turn(scene: Scene, dice: GameDice) -> Events:
    yield from _end_turn(scene)
    yield from settle(scene, dice, changed=True)


def settle(scene: Scene, dice: GameDice, *, changed: bool = False) -> Events:
    """Go on to the first turn that someone can take, dealing one new round at most."""
    dealt = False
    yield from scene.rules.resume(scene, dice)
    yield from lose_holds(scene)
    while order := current_order(scene):
        place = order.current
        if place and in_play(scene, place):
            if (player := player_at(scene, place)) != SKIPPED:
                if changed:
                    yield TurnBegan(place_name(scene, place), player)
                yield from _start(scene, dice, place)
                break
            yield TurnSkipped(place_name(scene, place))
        if place:
            yield from _start(scene, dice, place)
            yield from _end_turn(scene)
        elif dealt:
            yield NobodyLeft()
            break
        else:
            yield from _new_round(scene, dice, order)
            dealt = True
        changed = True
    if changed and (order := current_order(scene)) and _one_side_is_down(scene, order):
        yield OneSideDown(order.began)


def _new_round(scene: Scene, dice: GameDice, order: Order) -> Events:
    """If everyone who is left is holding, nobody is."""
    free = any(each.key not in order.held and in_play(scene, each) for each in order.places)
    before = order if free else replace(order, held=())
    put_order(scene, (yield from scene.rules.new_round(scene, dice, before)))
    if order.round:
        yield from wear_off(scene, after_a_round)


def _start(scene: Scene, dice: GameDice, place: Place) -> Events:
    for character in characters_at(scene, place):
        yield from scene.rules.start_turn(scene, dice, require_order(scene), character)


def _end_turn(scene: Scene) -> Events:
    for character in characters_up(scene):
        yield from scene.rules.end_turn(scene, character)
    put_order(scene, require_order(scene).advanced())


def _one_side_is_down(scene: Scene, order: Order) -> bool:
    if not all(place.members for place in order.places):
        return False
    # One who stands settles it for a side, and those who are up have been read already.
    present = with_ids(scene, (key for place in order.places for key in place.members))
    present = [*characters_up(scene), *present]
    side_of = scene.rules.is_with_heroes
    sides = ([each for each in present if side_of(scene, each) is side] for side in (True, False))
    return any(side and all(scene.rules.is_out(scene, each) for each in side) for side in sides)
