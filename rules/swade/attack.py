"""From what a player orders to the strikes of their turn."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from pifia.rules.play.actions import perform
from pifia.rules.play.attacks import (
    LAST_ATTACK,
    Foreseen,
    LastAttack,
    ToHit,
    last_attack,
    note_if_not_carried,
)
from pifia.rules.play.character import Character
from pifia.rules.play.events import CharacterEvent, Event, Events
from pifia.rules.play.game_dice import GameDice
from pifia.rules.play.order import Acted
from pifia.rules.play.scene import Scene
from pifia.rules.play.turn_flow import begin_action, finish_actions, plan_actions, settle
from pifia.rules.play.turns import acted_by
from pifia.rules.swade import armament
from pifia.rules.swade.ammunition import gun_of, left_in, require_loaded
from pifia.rules.swade.attack_options import FAN, FREE_ATTACKS
from pifia.rules.swade.attack_plans import AttackAction, Plan, plans_of
from pifia.rules.swade.attack_words import (
    OptionError,
    bullets_used,
    options_among,
    require_uses_left,
)
from pifia.rules.swade.feature_keys import grade
from pifia.rules.swade.records import figure_of
from pifia.rules.swade.round_uses import this_round, use, uses_in
from pifia.rules.swade.sheet import Sheet
from pifia.rules.swade.situation import ALWAYS_WILD
from pifia.rules.swade.state_changes import give_state, lift_state
from pifia.rules.swade.state_limits import require_free
from pifia.rules.swade.strike_numbers import checks_to_hit, strike_of
from pifia.rules.swade.strikes import Attack, Strike
from pifia.rules.swade.weapon_use import MELEE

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


class SameActionTwice(CharacterEvent):
    """It is for the GM to allow."""


class FannedUnskilled(CharacterEvent):
    """They lack the edge, so it is for the GM to allow."""


@dataclass(frozen=True)
class OptionsIdle(Event):
    """They were named, and do not count in this attack."""

    keys: tuple[str, ...]


class _Actions(NamedTuple):
    """Their turn as it was `before` them, and as they leave it."""

    plans: list[Plan]
    before: Acted
    acted: Acted
    last: LastAttack
    notes: list[Event]

    @property
    def first(self) -> bool:
        return _ATTACKED not in self.before.marks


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
    free = _is_free(order)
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


def foresee_hits(scene: Scene, order: AttackOrder, targets: Sequence[Character]) -> list[ToHit]:
    """The first roll of `foresee` were the order aimed at each of `targets` alone."""
    attacker = order.attackers[0]
    last = last_attack(scene, attacker)
    # A gun stays in melee only with the same foe. For all others the plan is one.
    engaged = [each for each in targets if (each.id, MELEE) == (last.target, last.reach)]
    found: dict[Character, ToHit] = {}
    for alike in filter(None, (engaged, [each for each in targets if each not in engaged])):
        aimed = (replace(each, targets=(alike[0],), shots=(None,)) for each in order.actions)
        turn = _plan_actions(scene, attacker, replace(order, actions=tuple(aimed)))
        facts = _facts(lead := turn.plans[0], turn.acted)
        facts.update(first=turn.first, aimed_at=_aimed_at(scene, attacker, turn, alike))
        arm, shots = lead.arm, len(lead.targets)
        checks = checks_to_hit(scene, attacker, arm, alike, lead.reach, shots, **facts)
        needs = _needs_first(scene, attacker, lead)
        found |= {who: ToHit(check, needs) for who, check in zip(alike, checks, strict=True)}
    return [found[each] for each in targets]


def _needs_first(scene: Scene, attacker: Character, plan: Plan) -> str | None:
    if figure_of(scene, attacker).condition.has("bound"):
        return "escape"
    gun = gun_of(scene, attacker, plan.arm)
    short = gun and left_in(scene, attacker, gun) < bullets_used(gun, plan.said, len(plan.targets))
    return "reload" if short else None


def _is_free(order: AttackOrder) -> bool:
    free = [key for each in order.actions for key in each.circumstances if key in FREE_ATTACKS]
    if free and order.actions[1:]:
        raise OptionError("swade-free-attack-alone", free[0])
    return bool(free)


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
    turn = _plan_actions(scene, attacker, order)
    (lead, *rest), acted = turn.plans, turn.acted
    aimed_at = _aimed_at(scene, attacker, turn, lead.targets)
    later = {"first": False, "first_action": False}
    strikes = [_strike(scene, attacker, lead, acted, aimed_at=aimed_at, first=turn.first)]
    strikes += [_strike(scene, attacker, each, acted, **later) for each in rest]
    warnings = _warnings(attacker, figure_of(scene, attacker).sheet, turn.plans, strikes, acted)
    return _Turn(turn.plans, strikes, acted, turn.last, [*turn.notes, *warnings], bool(aimed_at))


def _aimed_at(
    scene: Scene, attacker: Character, turn: _Actions, targets: Sequence[Character]
) -> list[Character]:
    aim = figure_of(scene, attacker).condition.state("aiming")
    counts = turn.plans[0].reach and not (turn.before.used or turn.acted.running)
    return [each for each in targets if aim and counts and aim.other in (None, each.id)]


def _plan_actions(scene: Scene, attacker: Character, order: AttackOrder) -> _Actions:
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
    before = Acted() if (free := _is_free(order)) else acted_by(scene, attacker)
    acted = before if free else _with_actions(scene, attacker, order, plans)
    if figure.has_perk(ALWAYS_WILD):
        plans = [each if each.reach else each.saying("wild") for each in plans]
    plans, acted = _over_the_turn(sheet, plans, before, acted)
    return _Actions(plans, before, acted, last, notes)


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


def _strike(
    scene: Scene,
    attacker: Character,
    plan: Plan,
    acted: Acted,
    **facts: Any,
) -> Strike:
    action = plan.action
    facts |= _facts(plan, acted)
    strike = strike_of(scene, attacker, plan.arm, plan.targets, plan.reach, **facts)
    marks = (each.key for each in options_among(plan.said) if each.titled)
    subject = replace(strike.attack.subject, marks=(*marks, *[MELEE] * (MELEE in plan.said)))
    return replace(strike, attack=replace(strike.attack, label=action.label, subject=subject))


def _facts(plan: Plan, acted: Acted) -> dict[str, Any]:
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
