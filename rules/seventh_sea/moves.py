"""Climbing, going down, falling and standing up."""

from dataclasses import dataclass

from pifia.rules.play.actions import Action, perform, throw
from pifia.rules.play.character import Character
from pifia.rules.play.check import Check, Thrown
from pifia.rules.play.errors import RuleError
from pifia.rules.play.events import CharacterEvent, Event, Events
from pifia.rules.play.game_dice import GameDice
from pifia.rules.play.order import Order
from pifia.rules.play.scene import Scene
from pifia.rules.play.turn_flow import finish_actions, settle, take_action
from pifia.rules.play.turns import characters_up, current_order
from pifia.rules.seventh_sea.drama import pay_for
from pifia.rules.seventh_sea.fights import A_LEVEL, fall_damage
from pifia.rules.seventh_sea.levels import FLOOR, Move, Route, move_along, set_level
from pifia.rules.seventh_sea.pool_checks import damage_check, unnamed
from pifia.rules.seventh_sea.records import change, figure_of, peek_figure, touch
from pifia.rules.seventh_sea.wounds import fell, roll_damage, suffer


@dataclass(frozen=True)
class ClimbRolled(Event):
    thrown: Thrown
    levels: int
    move: Move | None


@dataclass(frozen=True)
class SteppedDown(Event):
    move: Move


@dataclass(frozen=True)
class Dropped(Event):
    move: Move


@dataclass(frozen=True)
class FallRolled(CharacterEvent):
    """On a failure, damage follows."""

    thrown: Thrown


@dataclass(frozen=True)
class StoodUp(CharacterEvent):
    """One who does so `in_turn` is open to attack until their next."""

    in_turn: bool


@dataclass(frozen=True)
class Climb(Action):
    """One that an earlier release stored has no `move`."""

    name = "sea.climb"

    check: Check
    levels: int
    move: Move | None = None

    def resolve(self, scene: Scene, dice: GameDice) -> Events:
        thrown = throw(scene, dice, self.check, "climb")
        if move := self.move:
            set_level(scene, move.who, move.end if thrown.result.success else move.start)
        yield ClimbRolled(thrown, self.levels, move)


@dataclass(frozen=True)
class Fall(Action):
    name = "sea.fall"

    faller: Character
    check: Check
    levels: int

    def resolve(self, scene: Scene, dice: GameDice) -> Events:
        faller = self.faller
        touch(scene, faller)
        thrown = throw(scene, dice, self.check, "fall")
        yield FallRolled(faller, thrown)
        if thrown.result.success:
            return
        if figure_of(scene, faller).sheet.thugs:
            yield from fell(scene, faller, 1)
        else:
            check = damage_check(None, fall_damage(self.levels))
            damage = yield from roll_damage(scene, dice, check, "fall/damage")
            yield from suffer(scene, faller, damage)


def climb(
    scene: Scene,
    dice: GameDice,
    who: Character,
    route: Route,
    check: Check,
    *,
    by_gm: bool,
    upwards: bool = True,
) -> Events:
    """One level down is free. Climbing down more is as hard as climbing up."""
    move = move_along(scene, who, route, upwards=upwards)
    if not upwards and (move.end > move.start or move.levels < (route.levels or 0)):
        raise RuleError("sea-not-so-high", who, level=move.start)
    if not move.levels:
        raise RuleError("sea-on-that-level", who, level=move.start)
    if move.end == move.start - 1:
        yield from scene.rules.require_able(scene, who, by_gm=by_gm)
        set_level(scene, who, move.end)
        yield SteppedDown(move)
        return
    acted = yield from take_action(scene, dice, who, "climb", by_gm=by_gm)
    yield from pay_for(scene, who, check)
    yield from perform(scene, dice, Climb(_by_levels(check, move.levels), move.levels, move))
    yield from finish_actions(scene, dice, {who: acted})


def fall(scene: Scene, dice: GameDice, who: Character, route: Route, check: Check) -> Events:
    """With nothing said, to the floor. A number of levels counts in full, wherever they stood."""
    if figure_of(scene, who).out:
        raise RuleError("fight-is-out", who)
    move = move_along(scene, who, Route(end=FLOOR) if route == Route() else route, upwards=False)
    levels = route.levels or move.start - move.end
    if levels <= 0:
        raise RuleError("sea-fall-how-far", who, level=move.start)
    yield from pay_for(scene, who, check)
    # They land there whatever is rolled, so it is no part of the action.
    set_level(scene, who, move.end)
    if move.levels:
        yield Dropped(move)
    yield from perform(scene, dice, Fall(who, _by_levels(check, levels), levels))
    yield from settle(scene, dice)


def stand(scene: Scene, dice: GameDice, who: Character, *, by_gm: bool) -> Events:
    """In a fight it takes an action."""
    if not figure_of(scene, who).condition.prone:
        raise RuleError("sea-not-prone", who)
    acted = yield from take_action(scene, dice, who, "stand", by_gm=by_gm)
    order = current_order(scene) if who in characters_up(scene) else None
    change(scene, who, prone=False, rising=_turn_name(order) if order else "")
    yield StoodUp(who, in_turn=order is not None)
    yield from finish_actions(scene, dice, {who: acted})


def finish_rising(scene: Scene, order: Order, who: Character) -> None:
    """As a turn of theirs starts, unless it is the one in which they stood up."""
    if peek_figure(scene, who).condition.rising not in ("", _turn_name(order)):
        change(scene, who, rising="")


def _turn_name(order: Order) -> str:
    """Tells apart the turns of whoever is up, by how many they have left this round."""
    left = sum(turn.key == order.queue[0].key for turn in order.queue)
    return f"{order.round}.{left}"


def _by_levels(check: Check, levels: int) -> Check:
    """Unless it has a target of its own."""
    return unnamed(check.but(target=check.roll.target or A_LEVEL * levels))
