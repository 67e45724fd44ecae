"""One attack roll and its damage, with everything about them settled."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import TypeAlias

from pifia.rules.dice.sums import raises
from pifia.rules.dice.traits import TraitResult
from pifia.rules.play.actions import Action, throw
from pifia.rules.play.arms import Arm
from pifia.rules.play.character import CHARACTER, Character
from pifia.rules.play.check import Check, Thrown
from pifia.rules.play.errors import RuleError
from pifia.rules.play.events import CharacterEvent, Event, Events
from pifia.rules.play.game_dice import GameDice
from pifia.rules.play.modifiers import Modifier, total
from pifia.rules.play.scene import Scene
from pifia.rules.probability.harm import Harm
from pifia.rules.swade.ammunition import Fired, Rounds, fire
from pifia.rules.swade.blows import suffer
from pifia.rules.swade.condition import Blow
from pifia.rules.swade.damage import Damage
from pifia.rules.swade.records import figure_of, touch
from pifia.rules.swade.round_uses import use, uses_in
from pifia.rules.swade.shifts import Shifted
from pifia.rules.swade.trait_checks import trait_result
from pifia.rules.swade.weapon_use import (
    shared_out,
    totals_in_order,
)

OF_AN_ATTACK = "attack"
_STRAYS_ON = 2

# What becomes of a blow that has been rolled.
Hit: TypeAlias = Callable[[Scene, GameDice, Character, Blow], Events]


@dataclass(frozen=True)
class AttackRolled(Event):
    """With several `shots` and no fumble, a ShotCompared follows for each."""

    thrown: Thrown
    shots: int


@dataclass(frozen=True)
class ShotCompared(CharacterEvent):
    """One of several, at `who`. A `secret` attacker's total is not for the table.

    `modifiers` are those of this target alone, and are in the `total`.
    """

    total: int
    needed: int
    secret: bool
    modifiers: tuple[Modifier, ...] = ()
    secret_target: bool = False


@dataclass(frozen=True)
class AttackNotNeeded(CharacterEvent):
    """`who` had fallen before `attacker` came to it."""

    attacker: str


@dataclass(frozen=True)
class Strayed(Event):
    """So many shots went wild, and may hit bystanders."""

    count: int


@dataclass(frozen=True)
class AtTarget:
    """What one target adds to a shot, and the number that it must meet, which may be `secret`."""

    modifiers: tuple[Modifier, ...]
    needed: int
    secret: bool
    damage: Damage


@dataclass(frozen=True)
class Strike:
    """`targets` has one for each trait die, or all who are compared with its only one.

    Where they differ, `apart` has an entry for each, and `attack` only what they have in common.
    It takes `rounds` from a gun, in that `round` of a fight. One that `strays` risks bystanders.
    """

    attack: Check
    targets: tuple[Character, ...]
    damage: Damage
    apart: tuple[AtTarget, ...] = ()
    rounds: Rounds | None = None
    round: str = ""
    strays: bool = False
    parries: tuple[Shifted, ...] = ()

    def resolve(self, scene: Scene, dice: GameDice, purpose: str, hit: Hit = suffer) -> Events:
        for target in self.targets:
            touch(scene, target)
        attacker, left = scene.peek(CHARACTER, self.attack.holder or ""), None
        if (
            attacker
            and self.rounds
            and (left := (yield from fire(scene, attacker, self.rounds))) is None
        ):
            return
        thrown = throw(scene, dice, self.attack, purpose)
        yield AttackRolled(thrown, len(self.targets))
        yield from self.parries
        result = trait_result(thrown)
        if not result.fumble:
            yield from self._compare(scene, dice, purpose, hit, result)
        wild = sum(die.faces[0] <= _STRAYS_ON for die in result.trait_dice)
        if self.strays and wild:
            yield Strayed(wild)
        if attacker and self.rounds and left is not None:
            yield Fired(attacker, self.rounds.gun, left)

    def foreseen(self, scene: Scene, *, first: bool) -> list[tuple[Check, Character, Harm | None]]:
        """The best shot against each target that differs. Only a turn's `first` is doubled."""
        found = []
        for target, at in dict(zip(self.targets, self.apart, strict=False)).items():
            subject = replace(self.attack.subject, targets=(target.name,))
            check = self.attack.but(*at.modifiers, target=at.needed)
            found.append(
                (replace(check, subject=subject, secret_target=at.secret), target, at.damage)
            )
        return [
            (check, target, self._as_it_stands(scene, damage, may_double=first).harm(scene, target))
            for check, target, damage in found or [(self.attack, self.targets[0], self.damage)]
        ]

    def _compare(
        self, scene: Scene, dice: GameDice, purpose: str, hit: Hit, result: TraitResult
    ) -> Events:
        totals = totals_in_order(result)
        totals *= len(self.targets) // len(totals)
        usual = AtTarget((), result.target, self.attack.secret_target, self.damage)
        corrected = dice.correction(purpose).target is not None
        short_of_a_raise = []
        for index, target in enumerate(self.targets):
            at = self.apart[index] if self.apart else usual
            reached = totals[index] + total(at.modifiers)
            needed = result.target if corrected else at.needed
            if reached < needed or not raises(reached, needed):
                short_of_a_raise.append(target)
            if self.targets[1:]:
                yield ShotCompared(
                    target, reached, needed, self.attack.secret, at.modifiers, at.secret
                )
            if reached >= needed and not figure_of(scene, target).out:
                damage = self._as_it_stands(scene, at.damage)
                if damage.doubled_by:
                    use(scene, self.attack.holder or "", self.round, damage.doubled_by)
                raised, rolled = raises(reached, needed) > 0, f"{purpose}/damage{index + 1}"
                blow = yield from damage.roll(scene, dice, target, rolled, raised=raised)
                yield from hit(scene, dice, target, blow)
        out = [each for each in self.targets if figure_of(scene, each).out]
        dice.nothing_to_gain(
            *(f"{purpose}/damage{n}" for n, each in enumerate(self.targets, 1) if each in out)
        )
        if all(each in out for each in short_of_a_raise):
            dice.nothing_to_gain(purpose)

    def _as_it_stands(self, scene: Scene, damage: Damage, *, may_double: bool = True) -> Damage:
        """Only the round's first hit is doubled."""
        if not damage.doubled_by:
            return damage
        used = damage.doubled_by in uses_in(scene, self.attack.holder or "", self.round)
        return damage if may_double and not used else replace(damage, doubled_by="")


@dataclass(frozen=True)
class Attack(Action):
    name = "swade.attack"

    strikes: tuple[Strike, ...]

    def resolve(self, scene: Scene, dice: GameDice) -> Events:
        for index, strike in enumerate(self.strikes, start=1):
            if all(figure_of(scene, target).out for target in strike.targets):
                yield AttackNotNeeded(strike.targets[0], strike.attack.name)
            else:
                yield from strike.resolve(scene, dice, f"attack{index}")


def split_fire(
    arm: Arm, targets: Sequence[Character], asked: Sequence[int | None]
) -> list[list[Character]]:
    """A target for each shot of each action. With too few shots, each target is an action."""
    asked = [count or 1 for count in asked] if arm.weapon.singly else asked
    shots = shared_out(asked, arm.weapon.rate_of_fire)
    if shots:
        return [[each for each, count in zip(targets, shots, strict=True) for _ in range(count)]]
    if any(count and count > 1 for count in asked):
        raise RuleError("swade-too-many-shots", weapon=arm, count=arm.weapon.rate_of_fire)
    return [[each] for each in targets]
