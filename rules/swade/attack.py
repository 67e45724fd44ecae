"""From what a player orders to the strikes of their turn."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from pifia.rules.play.actions import perform
from pifia.rules.play.attacks import (
    LAST_ATTACK,
    Foreseen,
    LastAttack,
)
from pifia.rules.play.character import Character
from pifia.rules.play.events import CharacterEvent, Event, Events
from pifia.rules.play.game_dice import GameDice
from pifia.rules.play.order import Acted
from pifia.rules.play.scene import Scene
from pifia.rules.play.turn_flow import begin_action, finish_actions, settle
from pifia.rules.swade.ammunition import require_loaded
from pifia.rules.swade.attack_options import FAN, FREE_ATTACKS
from pifia.rules.swade.attack_plans import Plan
from pifia.rules.swade.attack_turn import (
    AttackOrder,
    actions_of,
    aimed_among,
    facts_of,
    is_free,
)
from pifia.rules.swade.attack_words import (
    options_among,
    require_uses_left,
)
from pifia.rules.swade.feature_keys import grade
from pifia.rules.swade.records import figure_of
from pifia.rules.swade.round_uses import this_round, use, uses_in
from pifia.rules.swade.sheet import Sheet
from pifia.rules.swade.state_changes import give_state, lift_state
from pifia.rules.swade.state_limits import require_free
from pifia.rules.swade.strike_numbers import strike_of
from pifia.rules.swade.strikes import Attack, Strike
from pifia.rules.swade.weapon_use import MELEE


class SameActionTwice(CharacterEvent):
    """It is for the GM to allow."""


class FannedUnskilled(CharacterEvent):
    """They lack the edge, so it is for the GM to allow."""


@dataclass(frozen=True)
class OptionsIdle(Event):
    """They were named, and do not count in this attack."""

    keys: tuple[str, ...]


class _Turn(NamedTuple):
    """There is a strike for each plan. One is `aimed` if it uses up Aim."""

    plans: list[Plan]
    strikes: list[Strike]
    acted: Acted
    last: LastAttack
    notes: list[Event]
    aimed: bool


def attack(scene: Scene, dice: GameDice, order: AttackOrder) -> Events:
    strikes: list[Strike] = []
    turns: dict[Character, Acted] = {}
    exposed: list[Event] = []
    free = is_free(order)
    for attacker in order.attackers:
        if free:
            yield from scene.rules.require_able(scene, attacker, by_gm=order.by_gm)
        else:
            yield from begin_action(scene, dice, attacker, by_gm=order.by_gm)
        yield from require_free(scene, attacker, by_gm=order.by_gm)
        turn = _plan_turn(scene, attacker, order)
        exposed += _pay_for(scene, attacker, turn, by_gm=order.by_gm)
        turns[attacker] = turn.acted
        yield from turn.notes
        strikes += turn.strikes
    yield from exposed
    yield from perform(scene, dice, Attack(tuple(strikes)))
    yield from settle(scene, dice) if free else finish_actions(scene, dice, turns)


def foresee(scene: Scene, order: AttackOrder) -> list[Foreseen]:
    """What the first attacker would roll, whoever's turn it is. It changes nothing."""
    turn = _plan_turn(scene, order.attackers[0], order)
    return [
        Foreseen(check, [target], harm, plan.action.target_number is not None)
        for plan, strike in zip(turn.plans, turn.strikes, strict=True)
        for check, target, harm in strike.foreseen(scene, first=strike is turn.strikes[0])
    ]


def _pay_for(scene: Scene, attacker: Character, turn: _Turn, *, by_gm: bool) -> Events:
    """Before the action, so that a reroll neither takes it back nor pays again."""
    said = [key for plan in turn.plans for key in plan.said]
    used = ((plan.arm, each.rounds) for plan, each in zip(turn.plans, turn.strikes, strict=True))
    require_loaded(scene, attacker, used)
    scene.put(LAST_ATTACK, attacker.id, turn.last)
    for key in (each for each in said if each in FREE_ATTACKS):
        use(scene, attacker.id, this_round(scene), key)
    if not by_gm:
        so_far = (*turn.acted.marks, *uses_in(scene, attacker.id, this_round(scene)))
        require_uses_left(figure_of(scene, attacker).sheet, so_far)
    if turn.aimed:
        list(lift_state(scene, attacker, "aiming"))
    if "wild" in said or "engaged" in said:
        yield from give_state(scene, attacker, "vulnerable")


def _plan_turn(scene: Scene, attacker: Character, order: AttackOrder) -> _Turn:
    turn = actions_of(scene, attacker, order)
    (lead, *rest), acted = turn.plans, turn.acted
    aimed_at = aimed_among(scene, attacker, turn, lead.targets)
    later = {"first": False, "first_action": False}
    strikes = [_strike(scene, attacker, lead, acted, aimed_at=aimed_at, first=turn.first)]
    strikes += [_strike(scene, attacker, each, acted, **later) for each in rest]
    warnings = _warnings(attacker, figure_of(scene, attacker).sheet, turn.plans, strikes, acted)
    return _Turn(turn.plans, strikes, acted, turn.last, [*turn.notes, *warnings], bool(aimed_at))


def _strike(
    scene: Scene,
    attacker: Character,
    plan: Plan,
    acted: Acted,
    **facts: Any,
) -> Strike:
    action = plan.action
    facts |= facts_of(plan, acted)
    strike = strike_of(scene, attacker, plan.arm, plan.targets, plan.reach, **facts)
    marks = (each.key for each in options_among(plan.said) if each.titled)
    subject = replace(strike.attack.subject, marks=(*marks, *[MELEE] * (MELEE in plan.said)))
    return replace(strike, attack=replace(strike.attack, label=action.label, subject=subject))


def _warnings(
    attacker: Character,
    sheet: Sheet,
    plans: Sequence[Plan],
    strikes: Sequence[Strike],
    acted: Acted,
) -> Iterator[Event]:
    two_weapons = "offhand" in acted.marks
    if any(acted.used.count(plan.arm.id) > 1 + two_weapons for plan in plans):
        yield SameActionTwice(attacker)
    if any(FAN in plan.said for plan in plans) and not grade(sheet, FAN):
        yield FannedUnskilled(attacker)
    idle = [key for plan, each in zip(plans, strikes, strict=True) for key in _idle(plan, each)]
    if idle and not attacker.secret:
        yield OptionsIdle(tuple(dict.fromkeys(idle)))


def _idle(plan: Plan, strike: Strike) -> list[str]:
    modifiers = (*strike.attack.modifiers, *(m for each in strike.apart for m in each.modifiers))
    counted = {each.reason for each in modifiers}
    named = options_among([each for each in plan.action.circumstances if each in plan.said])
    idle = [e.key for e in named if e.to_hit and not e.titled and e.key not in counted]
    return idle + ["allies"] * bool(plan.action.allies and plan.reach)
