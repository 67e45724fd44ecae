"""Settling the roll and the damage of an attack, from everything that bears on them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from typing import Any, NamedTuple

from pifia.grammar import Dice
from pifia.rules.play.arms import BARE_HANDS, Arm
from pifia.rules.play.character import Character
from pifia.rules.play.check import Check
from pifia.rules.play.modifiers import Modifier, gather, total
from pifia.rules.play.scene import Scene
from pifia.rules.swade.ammunition import Rounds, gun_of
from pifia.rules.swade.attack_options import FAN, OPTION_BY_KEY
from pifia.rules.swade.attack_words import bullets_used, is_natural, options_among
from pifia.rules.swade.blows import is_gritty
from pifia.rules.swade.damage import OF_DAMAGE, PAST_ARMOUR, Damage
from pifia.rules.swade.figure import Figure
from pifia.rules.swade.records import figure_of
from pifia.rules.swade.round_uses import this_round
from pifia.rules.swade.shifts import shifts
from pifia.rules.swade.situation import (
    ACTION,
    ATTACK,
    ATTACKED,
    DAMAGE,
    DAMAGE_AGAIN,
    DAMAGE_DICE,
    DAMAGE_REROLL,
    DAMAGED,
    FISTS,
    NEVER_UNARMED,
    TYPED,
    Foe,
    Situation,
)
from pifia.rules.swade.strikes import OF_AN_ATTACK, AtTarget, Strike
from pifia.rules.swade.trait_checks import modifiers_for, trait_check
from pifia.rules.swade.traits import DICE, Trait
from pifia.rules.swade.weapon_use import MELEE, Range, damage_of, skill_for
from pifia.rules.swade.weapons import Weapon, damage_sum

_USUAL_TARGET = 4


class _ToBeat(NamedTuple):
    defences: tuple[Modifier, ...]
    needed: int
    secret: bool


def strike_of(
    scene: Scene,
    attacker: Character,
    arm: Arm,
    targets: Sequence[Character],
    reach: Range | None,
    *,
    needed: int | None = None,
    aimed_at: Sequence[Character] = (),
    **facts: Any,
) -> Strike:
    """With no `reach` it is melee, against Parry, unless a number is given as `needed`.

    `facts` are further fields of its Situation.
    """
    facts = _with_the_attacker(figure_of(scene, attacker), arm, len(targets), reach, facts)
    said, shots = facts.get("circumstances", ()), facts["shots"]
    checks, at = {}, {}
    for target in dict.fromkeys(targets):
        theirs = facts | {"foe": figure_of(scene, target).as_a_foe, "aiming": target in aimed_at}
        checks[target] = _check(scene, attacker, arm, theirs)
        at[target] = _at_target(scene, attacker, arm, target, checks[target], needed, theirs)
    first, *others = at.values()
    shared = first.modifiers
    for other in others:
        shared = _without(shared, _without(shared, other.modifiers))
    check = checks[targets[0]]
    subject = replace(check.subject, targets=tuple(each.name for each in at))
    check = replace(check, subject=subject, modifiers=shared, secret_target=first.secret)
    check = check.but(count=shots) if shots > 1 else check
    check = check.but(target=first.needed) if first.needed != _USUAL_TARGET else check
    apart = tuple(replace(at[e], modifiers=_without(at[e].modifiers, shared)) for e in targets)
    gun = gun_of(scene, attacker, arm)
    parried = at if needed is None and (reach is None or MELEE in said) else ()
    parries = (each for who in parried for each in shifts(who, figure_of(scene, who), "parry"))
    return Strike(
        check,
        tuple(targets),
        first.damage,
        apart if any(each != first for each in others) else (),
        rounds=Rounds(gun, bullets_used(gun, said, shots)) if gun else None,
        round=this_round(scene),
        strays=FAN in said,
        parries=tuple(parries),
    )


def checks_to_hit(
    scene: Scene,
    attacker: Character,
    arm: Arm,
    candidates: Sequence[Character],
    reach: Range | None,
    shots: int,
    *,
    needed: int | None = None,
    aimed_at: Sequence[Character] = (),
    **facts: Any,
) -> Iterator[Check]:
    """The roll of `strike_of` against each in turn, with no damage. Those alike share the work."""
    figure = figure_of(scene, attacker)
    facts = _with_the_attacker(figure, arm, shots, reach, facts)

    @cache
    def own(foe: Foe, aiming: bool) -> Check:
        check = _check(scene, attacker, arm, facts | {"foe": foe, "aiming": aiming})
        return check.but(count=facts["shots"]) if facts["shots"] > 1 else check

    @cache
    def whole(foe: Foe, aiming: bool, against: _ToBeat) -> Check:
        check = own(foe, aiming).but(*against.defences, target=against.needed)
        return replace(check, secret_target=True) if against.secret else check

    for target in candidates:
        victim, aiming = figure_of(scene, target), target in aimed_at
        foe = victim.as_a_foe
        situation = Situation(figure.sheet, figure.condition, foe=foe, aiming=aiming, **facts)
        yield whole(foe, aiming, _to_beat(target, victim, situation, needed))


def _with_the_attacker(
    figure: Figure, arm: Arm, targets: int, reach: Range | None, facts: dict[str, Any]
) -> dict[str, Any]:
    shots, bare = 1 if "sweep" in facts.get("circumstances", ()) else targets, arm.id == BARE_HANDS
    own = {"reach": reach, "shots": shots, "to_hit": arm.weapon.to_hit, "size": figure.size}
    return facts | own | {"bare": bare, "armed": not bare or figure.has_perk(NEVER_UNARMED)}


def _without(modifiers: Sequence[Modifier], taken: Sequence[Modifier]) -> tuple[Modifier, ...]:
    """One for one, since Aim may be named twice with the same number."""
    left = list(modifiers)
    for each in taken:
        if each in left:
            left.remove(each)
    return tuple(left)


def _check(scene: Scene, attacker: Character, arm: Arm, facts: dict[str, Any]) -> Check:
    """Aim and Marksman give a bonus or cancel penalties, whichever comes to more."""
    skill = skill_for(arm.weapon, facts["reach"])
    has_a_choice = facts["aiming"] or "marksman" in facts.get("circumstances", ())
    checks = (
        trait_check(
            scene, attacker, skill, ATTACK, ACTION, TYPED, sort=OF_AN_ATTACK, arm=arm, **choice
        )
        for choice in (facts, facts | {"cancelling": True})[: 1 + has_a_choice]
    )
    return max(checks, key=lambda each: total(each.modifiers))


def _at_target(
    scene: Scene,
    attacker: Character,
    arm: Arm,
    target: Character,
    check: Check,
    given: int | None,
    facts: dict[str, Any],
) -> AtTarget:
    figure, victim = figure_of(scene, attacker), figure_of(scene, target)
    situation = Situation(figure.sheet, figure.condition, **facts)
    defences, needed, secret = _to_beat(target, victim, situation, given)
    shrugged = gather(victim.features, situation, DAMAGED)
    damage = _damage(scene, attacker, arm, () if target.secret else shrugged, facts)
    if target.secret:
        damage = replace(damage, unfelt=-total(shrugged))
    return AtTarget(check.modifiers + defences, needed, secret, damage)


def _to_beat(target: Character, victim: Figure, situation: Situation, given: int | None) -> _ToBeat:
    """A secret target's edges go into the number, where they are not named."""
    defences = gather(victim.features, situation, ATTACKED)
    parried = situation.reach is None or MELEE in situation.circumstances
    needed, secret = victim.parry if parried else _USUAL_TARGET, target.secret and parried
    if target.secret:
        needed, secret, defences = needed - total(defences), secret or bool(defences), ()
    return _ToBeat(defences, needed, secret) if given is None else _ToBeat(defences, given, False)


def _damage(
    scene: Scene, attacker: Character, arm: Arm, more: tuple[Modifier, ...], facts: dict[str, Any]
) -> Damage:
    figure, said = figure_of(scene, attacker), facts.get("circumstances", ())
    weapon, options = _wielded(scene, figure, arm), options_among(said)
    modifiers, dice, again = (
        modifiers_for(scene, attacker, each, **facts)
        for each in (DAMAGE, DAMAGE_DICE, DAMAGE_AGAIN)
    )
    check = Check(
        holder=attacker.id,
        name=attacker.name,
        subject=OF_DAMAGE,
        notation=str(damage_of(weapon, facts["reach"], figure.trait(weapon.attribute))),
        modifiers=modifiers + more,
        on_reroll=modifiers_for(scene, attacker, DAMAGE_REROLL),
        secret=attacker.secret,
    )
    part = next((each for each in ("hand", "arm") if each in said), None)
    return Damage(
        check,
        piercing=PAST_ARMOUR if any(each.past_armour for each in options) else weapon.piercing,
        gritty=is_gritty(scene, powder=weapon.powder),
        dice_for=tuple(each.reason for each in dice),
        doubled_by=again[0].reason if again else "",
        nonlethal="nonlethal" in said,
        knockout=(-2 if "head" in said or "face" in said else 0) if "drop" in said else None,
        disarm=OPTION_BY_KEY[part].to_hit if part and "disarm" in said else None,
    )


def _wielded(scene: Scene, figure: Figure, arm: Arm) -> Weapon:
    """With the die that it has in their hands. Fists that a sheet gives one hold their edges."""
    weapon: Weapon = arm.weapon
    if arm.id == BARE_HANDS:
        steps = 0 if weapon.damage else figure.bonus(FISTS)
        return (
            replace(weapon, damage=(str(Trait(DICE[0]).stepped(steps - 1)),)) if steps else weapon
        )
    capped = scene.option("weapon_cap") == "on" and not is_natural(figure.sheet, arm)
    if not (capped and weapon.melee and weapon.strength and weapon.damage):
        return weapon
    if weapon.flat_bonus is not None:
        return weapon
    own, most = damage_sum(weapon.damage[0]), figure.carrying_strength
    die = getattr(own, "first", own)
    if not isinstance(die, Dice) or die.sides <= most:
        return weapon
    lesser = replace(die, sides=most)
    return replace(weapon, damage=(str(own).replace(str(die), str(lesser), 1),))
