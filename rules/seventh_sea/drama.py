"""Spending drama dice: on a roll, to wake, or to act at another moment."""

from dataclasses import dataclass

from pifia.grammar import PoolRoll
from pifia.rules.play.character import Character
from pifia.rules.play.check import Check
from pifia.rules.play.errors import RuleError
from pifia.rules.play.events import CharacterEvent, Event, Events
from pifia.rules.play.game_dice import GameDice
from pifia.rules.play.order import Place
from pifia.rules.play.pools import add_amount, amount_of
from pifia.rules.play.scene import Scene
from pifia.rules.play.turn_flow import settle
from pifia.rules.play.turns import put_order, require_order
from pifia.rules.seventh_sea.records import DRAMA, change, figure_of


@dataclass(frozen=True)
class DramaSpent(Event):
    """With no `who`, by the GM. How many are `left` to a secret ally is `secret`."""

    who: Character | None
    count: int
    left: int
    secret: bool = False


@dataclass(frozen=True)
class ActionMoved(CharacterEvent):
    earlier: bool


class Woke(CharacterEvent):
    """Dazed for the round, and any hit may kill them."""


def spend_drama(scene: Scene, who: Character | None, count: int = 1) -> Events:
    """A hero's goes to the GM's pool. One from that pool is gone."""
    add_amount(scene, who, DRAMA, -count)
    own = who is not None and scene.rules.is_a_hero(scene, who)
    if own:
        add_amount(scene, None, DRAMA, count)
    yield DramaSpent(who, count, amount_of(scene, who, DRAMA), bool(who and own and who.secret))


def cost_of(check: Check) -> int:
    return roll.drama_dice if isinstance(roll := check.roll, PoolRoll) else 0


def pay_for(scene: Scene, who: Character, check: Check) -> Events:
    if count := cost_of(check):
        yield from spend_drama(scene, who, count)


def wake(scene: Scene, dice: GameDice, sleeper: Character) -> Events:
    figure = figure_of(scene, sleeper)
    if not figure.unconscious or figure.condition.dead:
        raise RuleError("sea-cannot-wake", sleeper)
    yield from spend_drama(scene, sleeper)
    change(scene, sleeper, woken=True, dazed=True, doom=None)
    yield Woke(sleeper)
    yield from settle(scene, dice)


def move_action(
    scene: Scene, dice: GameDice, who: Character, *, earlier: bool, after: Place | None = None
) -> Events:
    """One action moves, and none is added. A later one goes `after` someone's, or to the end."""
    order = require_order(scene)
    yield from scene.rules.require_able(scene, who, by_gm=False)
    place = order.place_of(who.id)
    if place is None or not order.has_turn_left(place.key):
        raise RuleError("sea-no-action-left", who)
    behind = after.key if after else None
    moved = order.acting_now(place.key) if earlier else order.acting_later(place.key, behind)
    if [turn.key for turn in moved.queue] == [turn.key for turn in order.queue]:
        raise RuleError("sea-no-change", who)
    yield from spend_drama(scene, who)
    put_order(scene, moved)
    yield ActionMoved(who, earlier)
    yield from settle(scene, dice, changed=moved.current != order.current)
