"""Whom an attack is at and with what, in any game. What is not said is as it was last time."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pifia.rules.play.arms import BARE_HANDS, Arm, arm_by_id, known_arm
from pifia.rules.play.character import Character
from pifia.rules.play.characters import everyone, with_ids
from pifia.rules.play.check import Check
from pifia.rules.play.errors import RuleError
from pifia.rules.play.events import CharacterEvent, Events
from pifia.rules.play.kind import Kind
from pifia.rules.play.scene import Scene
from pifia.rules.play.turns import current_order
from pifia.rules.probability.harm import Harm

MOST_ATTACKERS = 20


@dataclass(frozen=True, kw_only=True)
class Aimed:
    """What was said of one attack. `shots` has the number asked for at each target, if any.

    `reach` is a distance, or the game's word for a range.
    """

    targets: tuple[Character, ...] = ()
    shots: tuple[int | None, ...] = ()
    arm: Arm | None = None
    with_a_gun: bool = False
    reach: int | str | None = None
    bonus: int = 0
    target_number: int | None = None
    label: str | None = None


@dataclass(frozen=True)
class LastAttack:
    """What an attack leaves for the next."""

    target: str | None = None
    weapon: str | None = None
    reach: int | str | None = None


LAST_ATTACK: Kind[LastAttack] = Kind("last-attack", LastAttack)


class Foreseen(NamedTuple):
    """An attack as it would be rolled. `typed_target` says that its number was given."""

    check: Check
    targets: Sequence[Character]
    harm: Harm | None
    typed_target: bool


class ToHit(NamedTuple):
    """An attack's first roll. `needs` names an action that must come first, such as reloading.

    One that is `refused` cannot be made as ordered on this target, though it can on another.
    """

    check: Check
    needs: str | None = None
    refused: bool = False


@dataclass(frozen=True)
class NotCarried(CharacterEvent):
    """They attack with it all the same."""

    arm: Arm


class TargetError(RuleError):
    """`attacker` has no target, or `who` is out. They could attack any of `foes`."""

    def __init__(
        self, code: str, who: Character | None, attacker: Character, foes: Sequence[Character]
    ) -> None:
        super().__init__(code, who)
        self.attacker, self.foes = attacker, foes


class WhichWeaponError(RuleError):
    def __init__(self, attacker: Character, arms: Sequence[Arm]) -> None:
        super().__init__("fight-which-weapon")
        self.attacker, self.arms = attacker, arms


def last_attack(scene: Scene, attacker: Character) -> LastAttack:
    return scene.peek(LAST_ATTACK, attacker.id) or LastAttack()


def foes_of(scene: Scene, attacker: Character) -> list[Character]:
    """Those of the other side who stand, and are in the fight if there is one."""
    order = current_order(scene)
    present = [each for each in everyone(scene) if order is None or order.place_of(each.id)]
    rules, side = scene.rules, scene.rules.is_with_heroes(scene, attacker)
    others = (each for each in present if rules.is_with_heroes(scene, each) != side)
    return [each for each in others if not rules.is_out(scene, each)]


def targets_of(
    scene: Scene, attacker: Character, aimed: Aimed, last: LastAttack
) -> Sequence[Character]:
    targets = aimed.targets or with_ids(scene, filter(None, [last.target]))
    if not targets:
        raise TargetError("fight-whom", None, attacker, foes_of(scene, attacker))
    for target in targets:
        if target == attacker:
            raise RuleError("fight-not-yourself")
        if scene.rules.is_out(scene, target):
            code = f"{scene.rules.key}-target-out"
            raise TargetError(code, target, attacker, foes_of(scene, attacker))
    return targets


def weapon_of(
    scene: Scene, attacker: Character, named: Arm | None, last: LastAttack, carried: Sequence[Arm]
) -> Arm:
    """The one named or last used, else the only one, else bare hands."""
    arm = named or arm_by_id(scene, last.weapon)
    if arm is None and carried[1:]:
        raise WhichWeaponError(attacker, carried)
    return arm or next(iter(carried), None) or known_arm(scene, BARE_HANDS)


def gun_of(scene: Scene, attacker: Character, last: LastAttack, guns: Sequence[Arm]) -> Arm:
    """For someone who shoots and names no weapon: the last if it is one, else the only one."""
    if not guns:
        raise RuleError("fight-no-gun", attacker)
    used = next((each for each in guns if each.id == last.weapon), None)
    return weapon_of(scene, attacker, used, LastAttack(), guns)


def weapon_to_remember(arm: Arm, named: Arm | None, last: LastAttack) -> str | None:
    """Not the fists of someone who only had nothing else, and may yet be handed a weapon."""
    return last.weapon if arm.id == BARE_HANDS and named is None else arm.id


def note_if_not_carried(attacker: Character, arm: Arm | None, carried: Sequence[Arm]) -> Events:
    if arm and arm not in carried and arm.id != BARE_HANDS and not attacker.secret:
        yield NotCarried(attacker, arm)
