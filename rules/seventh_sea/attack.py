"""From what a player orders to a strike."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from pifia.grammar import PoolRoll, Squad, WeaponSize
from pifia.rules.dice.thugs import WOUNDS_A_HIT
from pifia.rules.play.actions import perform
from pifia.rules.play.arms import Arm, arm_by_id
from pifia.rules.play.attacks import (
    LAST_ATTACK,
    Foreseen,
    LastAttack,
    ToHit,
    last_attack,
    targets_of,
)
from pifia.rules.play.character import Character
from pifia.rules.play.check import Check, Subject
from pifia.rules.play.errors import RuleError
from pifia.rules.play.events import Event, Events
from pifia.rules.play.game_dice import GameDice
from pifia.rules.play.scene import Scene
from pifia.rules.play.turn_flow import finish_actions, take_action
from pifia.rules.probability.harm import Harm
from pifia.rules.seventh_sea.attack_order import AttackOrder, knack_for, reach_for, weapon_for
from pifia.rules.seventh_sea.defense import defense_of
from pifia.rules.seventh_sea.drama import pay_for
from pifia.rules.seventh_sea.fights import OFF_HAND, Reach, damage_pool, squad_attack
from pifia.rules.seventh_sea.figure import DEFENSE_A_THUG_LEVEL
from pifia.rules.seventh_sea.guards import guarded_by
from pifia.rules.seventh_sea.modifiers import (
    ATTACK,
    DAMAGE,
    POOL,
    Situation,
    modifiers_for,
)
from pifia.rules.seventh_sea.pool_checks import check_of, damage_check, unnamed
from pifia.rules.seventh_sea.records import figure_of, peek_figure
from pifia.rules.seventh_sea.sheet import Knack
from pifia.rules.seventh_sea.strikes import OTHER_MANOEUVRE, Attack, Strike

OF_AN_ATTACK = "attack"
WITH_THE_OFF_HAND = "off-hand"


class _Planned(NamedTuple):
    strike: Strike
    last: LastAttack
    notes: Sequence[Event] = ()


def attack(scene: Scene, dice: GameDice, orders: Sequence[AttackOrder], *, by_gm: bool) -> Events:
    """One order for each attacker, with one target at most."""
    strikes, turns = [], {}
    for order in orders:
        attacker = order.attacker
        turns[attacker] = yield from take_action(scene, dice, attacker, "attack", by_gm=by_gm)
        strike, last, notes = _plan(scene, order)
        scene.put(LAST_ATTACK, attacker.id, last)
        strikes.append(strike)
        yield from notes
        yield from pay_for(scene, attacker, strike.attack)
    yield from perform(scene, dice, Attack(tuple(strikes)))
    yield from finish_actions(scene, dice, turns)


def foresee(scene: Scene, order: AttackOrder) -> Foreseen:
    """What would be rolled, whoever's turn it is. It changes nothing."""
    strike, typed_target = _plan(scene, order).strike, order.target_number is not None
    victim, check = figure_of(scene, strike.target), strike.attack
    if victim.sheet.thugs:
        # The notation knows a squad by its level, so it is given the one that has this Defense.
        level, rest = divmod(defense_of(scene, strike.target).number, DEFENSE_A_THUG_LEVEL)
        if not (typed_target or rest) and 0 < level <= victim.sheet.thugs.level:
            check = check.but(target=Squad(victim.standing + order.manoeuvre_raises, level))
        return Foreseen(check, [strike.target], None, typed_target)
    damage = strike.usual_damage()
    harm = Harm((("sea-odds-dramatic", victim.wounds_left),), damage, a_hit=strike.a_hit)
    return Foreseen(check, [strike.target], harm, typed_target)


def foresee_hits(scene: Scene, order: AttackOrder, targets: Sequence[Character]) -> list[ToHit]:
    """The roll against each of `targets` in turn. Only the Defense differs."""
    refused = [_has_too_many_raises(scene, order, each) for each in targets]
    first = targets[0 if all(refused) else refused.index(False)]
    strike = _plan(scene, replace(order, targets=(first,))).strike
    check, firearm = strike.attack, _is_with_a_firearm(scene, strike.attack)

    @cache
    def against(number: int, secret: bool) -> ToHit:
        return ToHit(replace(check.but(target=number), secret_target=secret))

    def on(target: Character) -> ToHit:
        if order.target_number is not None:
            return ToHit(check)
        defense = defense_of(scene, target, firearm=firearm)
        return against(defense.number, defense.secret)

    return [on(each)._replace(refused=no) for each, no in zip(targets, refused, strict=True)]


def _has_too_many_raises(scene: Scene, order: AttackOrder, target: Character) -> bool:
    """Each fells one more thug, unless it is thugs who attack."""
    victim = peek_figure(scene, target)
    too_many = bool(victim.sheet.thugs) and order.raises >= victim.standing
    return too_many and not peek_figure(scene, order.attacker).sheet.thugs


def _is_with_a_firearm(scene: Scene, check: Check) -> bool:
    if arm := arm_by_id(scene, check.subject.weapon):
        return bool(arm.weapon.firearm)
    return check.subject.text == WeaponSize.FIREARM.value


def _plan(scene: Scene, order: AttackOrder) -> _Planned:
    last = last_attack(scene, order.attacker)
    (target,) = targets_of(scene, order.attacker, order, last)
    if figure_of(scene, order.attacker).sheet.thugs:
        return _Planned(_by_thugs(scene, order, target), LastAttack(target.id))
    armed = weapon_for(scene, order, last)
    if _has_too_many_raises(scene, order, target):
        raise RuleError("sea-too-many-raises", limit=figure_of(scene, target).standing - 1)
    strike = _by_one(scene, order, target, armed.arm, reach_for(armed.arm, order.reach, last.reach))
    reach = last.reach if order.reach is None else order.reach
    return _Planned(strike, LastAttack(target.id, armed.remembered, reach), armed.notes)


def _by_thugs(scene: Scene, order: AttackOrder, target: Character) -> Strike:
    figure = figure_of(scene, order.attacker)
    assert figure.sheet.thugs is not None
    size = order.size or figure.sheet.thugs.weapon
    subject = Subject(OF_AN_ATTACK, text=size.value)
    check = _against(
        scene, order, target, subject, squad_attack(figure), size is WeaponSize.FIREARM
    )
    if order.damage_dice:
        raise RuleError("sea-squad-rolls-no-damage")
    situation = Situation(order.bonus, dice=order.dice)
    modifiers = modifiers_for(scene, order.attacker, situation, POOL, ATTACK, "finesse")
    attack = check.but(*modifiers)
    return Strike(
        order.attacker, target, attack, a_hit=WOUNDS_A_HIT[size], manoeuvre=_manoeuvre(order)
    )


def _by_one(
    scene: Scene, order: AttackOrder, target: Character, arm: Arm, reach: Reach | None
) -> Strike:
    attacker, weapon = order.attacker, arm.weapon
    figure, guarded = figure_of(scene, attacker), guarded_by(scene, attacker)
    knack = order.knack or knack_for(scene, figure.sheet, weapon.skill)
    known = knack if isinstance(knack, Knack) else None
    off_hand = order.off_hand or figure.condition.off_hand
    roll = figure.pool("finesse", known, lacking=known is None)
    roll = replace(roll, changes=(OFF_HAND,) * off_hand)
    subject = Subject(OF_AN_ATTACK, weapon=arm.id, marks=(WITH_THE_OFF_HAND,) * off_hand)
    situation = Situation(
        order.bonus,
        reach,
        weapon.short,
        weapon.long,
        order.two_pistols,
        guarded.bonus,
        order.dice,
        order.damage_dice,
    )
    secret = attacker.secret or guarded.secret
    check = replace(_against(scene, order, target, subject, roll, weapon.firearm), secret=secret)
    pool = damage_pool(figure, weapon, order.raises, two_pistols=order.two_pistols)
    damage = damage_check(attacker.id, pool, secret=secret)
    return Strike(
        attacker,
        target,
        check.but(*modifiers_for(scene, attacker, situation, POOL, ATTACK, "finesse")),
        damage.but(*modifiers_for(scene, attacker, situation, DAMAGE)),
        1 + order.raises,
        manoeuvre=_manoeuvre(order),
    )


def _against(
    scene: Scene,
    order: AttackOrder,
    target: Character,
    subject: Subject,
    roll: PoolRoll,
    firearm: bool,
) -> Check:
    """With the Defense that it must meet, unless a number was given."""
    defense, needed = defense_of(scene, target, firearm=firearm), order.target_number
    subject = replace(subject, targets=(target.name,))
    hidden = needed is None and defense.secret
    if needed is None:
        needed = defense.number
        subject = replace(subject, against=defense.which, raised_by=defense.raised_by)
    raises = order.raises + order.manoeuvre_raises
    roll = replace(
        roll, target=needed, raises=raises, free_raises=order.free, drama_dice=order.drama
    )
    check = unnamed(check_of(order.attacker, subject, roll))
    return replace(check, label=order.label, secret_target=hidden)


def _manoeuvre(order: AttackOrder) -> str | None:
    return order.manoeuvre or (OTHER_MANOEUVRE if order.manoeuvre_raises else None)
