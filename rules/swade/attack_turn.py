"""An attack order as the actions of a turn, before any of their numbers is settled."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from pifia.rules.play.attacks import (
    LastAttack,
    last_attack,
    note_if_not_carried,
)
from pifia.rules.play.character import Character
from pifia.rules.play.events import Event
from pifia.rules.play.order import Acted
from pifia.rules.play.scene import Scene
from pifia.rules.play.turn_flow import plan_actions
from pifia.rules.play.turns import acted_by
from pifia.rules.swade import armament
from pifia.rules.swade.attack_options import FREE_ATTACKS
from pifia.rules.swade.attack_plans import AttackAction, Plan, plans_of
from pifia.rules.swade.attack_words import (
    OptionError,
    options_among,
)
from pifia.rules.swade.feature_keys import grade
from pifia.rules.swade.records import figure_of
from pifia.rules.swade.sheet import Sheet
from pifia.rules.swade.situation import ALWAYS_WILD

# The mark of a turn that has had an attack.
_ATTACKED = "attacked"
# The edge that spares the other hand's attack its penalty, by whether that is a ranged one.
_OTHER_HAND = {True: "two-gun-kid", False: "two-fisted"}


@dataclass(frozen=True)
class AttackOrder:
    """Each of `attackers` takes all of `actions`."""

    attackers: tuple[Character, ...]
    actions: tuple[AttackAction, ...]
    by_gm: bool = False


class Actions(NamedTuple):
    """Their turn as it was `before` them, and as they leave it."""

    plans: list[Plan]
    before: Acted
    acted: Acted
    last: LastAttack
    notes: list[Event]

    @property
    def first(self) -> bool:
        return _ATTACKED not in self.before.marks


def is_free(order: AttackOrder) -> bool:
    free = [key for each in order.actions for key in each.circumstances if key in FREE_ATTACKS]
    if free and order.actions[1:]:
        raise OptionError("swade-free-attack-alone", free[0])
    return bool(free)


def aimed_among(
    scene: Scene, attacker: Character, turn: Actions, targets: Sequence[Character]
) -> list[Character]:
    aim = figure_of(scene, attacker).condition.state("aiming")
    counts = turn.plans[0].reach and not (turn.before.used or turn.acted.running)
    return [each for each in targets if aim and counts and aim.other in (None, each.id)]


def actions_of(scene: Scene, attacker: Character, order: AttackOrder) -> Actions:
    last, figure = last_attack(scene, attacker), figure_of(scene, attacker)
    sheet, carried = figure.sheet, armament.carried(scene, figure.sheet)
    plans: list[Plan] = []
    notes: list[Event] = []
    for said in order.actions:
        named = said.arm and armament.named_by(scene, attacker, sheet, said.arm)
        action = replace(said, arm=named)
        more, last = plans_of(scene, attacker, action, last, carried)
        plans += more
        notes += note_if_not_carried(attacker, action.arm, carried)
    before = Acted() if (free := is_free(order)) else acted_by(scene, attacker)
    acted = before if free else _with_actions(scene, attacker, order, plans)
    if figure.has_perk(ALWAYS_WILD):
        plans = [each if each.reach else each.saying("wild") for each in plans]
    plans, acted = _over_the_turn(sheet, plans, before, acted)
    return Actions(plans, before, acted, last, notes)


def _with_actions(
    scene: Scene, attacker: Character, order: AttackOrder, plans: Sequence[Plan]
) -> Acted:
    declared = next((each.declared for each in order.actions if each.declared is not None), None)
    weapons = [plan.arm.id for plan in plans]
    acted = plan_actions(scene, attacker, declared, weapons, by_gm=order.by_gm)
    return replace(acted, running=acted.running or any(each.running for each in order.actions))


def _over_the_turn(
    sheet: Sheet, plans: Sequence[Plan], before: Acted, acted: Acted
) -> tuple[list[Plan], Acted]:
    """A Wild Attack makes all the turn's melee wild, and two weapons lighten all its actions."""
    marks = [*before.marks]
    named = {*marks, *(key for plan in plans for key in plan.said)}
    offhand = "offhand" in named
    whole: list[Plan] = []
    for plan in plans:
        edge, more = _OTHER_HAND[plan.reach is not None], []
        if "wild" in named and plan.reach is None:
            more.append("wild")
        if edge in named and _ATTACKED in marks and not offhand:
            more.append("offhand")
            offhand = True
        if grade(sheet, edge) and (edge in named or "offhand" in plan.said):
            more.append(edge)
        whole.append(plan := plan.saying(*more))
        lasting = (each.key for each in options_among(plan.said) if each.lasts and not plan.free)
        marks += (_ATTACKED, *lasting)
    # With both edges it is still one other hand.
    if all(each in marks for each in _OTHER_HAND.values()):
        marks = [each for each in marks if each != _OTHER_HAND[False]]
    return whole, replace(acted, marks=tuple(marks))


def facts_of(plan: Plan, acted: Acted) -> dict[str, Any]:
    action = plan.action
    return {
        "needed": action.target_number,
        "acted": acted,
        "typed": action.bonus,
        "typed_damage": action.damage,
        "cover": action.cover,
        "circumstances": plan.said,
        "allies": action.allies - action.defenders,
        "close": plan.close,
    }
