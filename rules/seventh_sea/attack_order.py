"""What a player can say of an attack, and the weapon, range and knack that it comes to."""

from dataclasses import dataclass
from typing import NamedTuple

from pifia.grammar import WeaponSize
from pifia.rules.play.arms import BARE_HANDS, Arm, arm_by_id, arms_among
from pifia.rules.play.attacks import (
    Aimed,
    LastAttack,
    gun_of,
    note_if_not_carried,
    weapon_of,
    weapon_to_remember,
)
from pifia.rules.play.character import Character
from pifia.rules.play.errors import RuleError
from pifia.rules.play.events import CharacterEvent, Event
from pifia.rules.play.pool_bonus import PoolBonus
from pifia.rules.play.scene import Scene
from pifia.rules.seventh_sea.fights import Reach, attack_knack, reach_at
from pifia.rules.seventh_sea.records import KEY, figure_of
from pifia.rules.seventh_sea.sheet import Knack, Lacking, Sheet


@dataclass(frozen=True, kw_only=True)
class AttackOrder(Aimed):
    """`raises` are called for damage, or against a squad, to fell more. `size` is for a squad."""

    attacker: Character
    raises: int = 0
    manoeuvre: str | None = None
    manoeuvre_raises: int = 0
    free: int = 0
    drama: int = 0
    dice: PoolBonus | None = None
    damage_dice: PoolBonus | None = None
    off_hand: bool = False
    two_pistols: bool = False
    knack: Knack | Lacking | None = None
    size: WeaponSize | None = None


class WasDisarmed(CharacterEvent):
    """And yet attacks with a weapon, which is for the GM to allow."""


class Armed(NamedTuple):
    """`remembered` is for their next attack, and `notes` are what the table should know."""

    arm: Arm
    remembered: str | None
    notes: list[Event]


def weapon_for(scene: Scene, order: AttackOrder, last: LastAttack) -> Armed:
    """Of several, the only one that they have the knack for. The disarmed have their fists."""
    attacker, named = order.attacker, order.arm
    figure = figure_of(scene, attacker)
    carried, disarmed = arms_among(scene, figure.sheet.gear), figure.condition.disarmed
    if order.two_pistols:
        named = named or arm_by_id(scene, "pistol")
    elif order.with_a_gun and named is None:
        named = gun_of(scene, attacker, last, [each for each in carried if each.weapon.reach])
    elif isinstance(order.knack, Knack) and named is None:
        named = next((each for each in carried if each.weapon.skill == order.knack.skill), None)
    notes: list[Event] = [WasDisarmed(attacker)] if disarmed and named else []
    if disarmed:
        named = named or arm_by_id(scene, BARE_HANDS)
    trained = [each for each in carried if attack_knack(figure.sheet, each.weapon.skill)]
    arm = weapon_of(scene, attacker, named, last, trained if len(trained) == 1 else carried)
    if order.two_pistols and not arm.weapon.firearm:
        raise RuleError("fight-two-weapons")
    notes += note_if_not_carried(attacker, named, carried)
    return Armed(arm, last.weapon if disarmed else weapon_to_remember(arm, named, last), notes)


def reach_for(arm: Arm, said: int | str | None, remembered: int | str | None) -> Reach | None:
    if arm.weapon.reach is None:
        if said not in (None, "short", 0, 1, 2):
            raise RuleError("fight-melee-only", weapon=arm)
        return None
    given = remembered if said is None else said
    if not isinstance(given, int):
        return "long" if given == "long" else "short"
    if (reach := reach_at(arm.weapon, given)) is None:
        raise RuleError("fight-too-far", weapon=arm, most=arm.weapon.reach)
    return reach


def knack_for(scene: Scene, sheet: Sheet, skill: str) -> Knack | None:
    """On some sheets `Fencing 4` is the attack knack itself."""
    if not any(knack.name == "attack" and knack.skill == skill for knack in sheet.knacks):
        for knack in sheet.knacks:
            if knack.name == skill or scene.is_name_of(f"{KEY}-skill-{skill}", knack.name):
                return knack
    return attack_knack(sheet, skill)
