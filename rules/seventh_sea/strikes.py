"""An attack roll and what follows, with everything about them settled."""

from dataclasses import dataclass

from pifia.grammar import PoolRoll
from pifia.rules import PoolResult
from pifia.rules.dice.thugs import hits_from
from pifia.rules.play.actions import Action, throw
from pifia.rules.play.character import Character
from pifia.rules.play.check import Check, Thrown
from pifia.rules.play.errors import RuleError
from pifia.rules.play.events import CharacterEvent, Event, Events
from pifia.rules.play.game_dice import GameDice
from pifia.rules.play.pool_bonus import MOST_POOL_BONUS, PoolBonus
from pifia.rules.play.scene import Scene
from pifia.rules.seventh_sea.pool_checks import pool_of_check
from pifia.rules.seventh_sea.records import change, figure_of, peek_figure, touch
from pifia.rules.seventh_sea.sheet import Rank
from pifia.rules.seventh_sea.wounds import fell, roll_damage, suffer

# A manoeuvre that puts its target in no state that the rules know.
OTHER_MANOEUVRE = "other"


@dataclass(frozen=True)
class AttackRolled(Event):
    """A lesser NPC is a squad or a henchman."""

    thrown: Thrown
    by_a_lesser_npc: bool = False


@dataclass(frozen=True)
class Outmanoeuvred(CharacterEvent):
    manoeuvre: str


@dataclass(frozen=True)
class SquadHit(Event):
    hits: int
    wounds_each: int


@dataclass(frozen=True)
class Strike:
    """A hit rolls `damage`; or fells `fells` thugs; or, by thugs, deals `a_hit` for each hit.

    `manoeuvre` is a state that it puts its target in, or OTHER_MANOEUVRE.
    """

    attacker: Character
    target: Character
    attack: Check
    damage: Check | None = None
    fells: int = 0
    a_hit: int = 0
    manoeuvre: str | None = None

    def resolve(self, scene: Scene, dice: GameDice, purpose: str) -> Events:
        target = self.target
        touch(scene, target)
        thrown = throw(
            scene,
            dice,
            self.attack,
            purpose,
            other_raises=self._for_the_manoeuvre,
            margin_counts=self.damage is None,
        )
        assert isinstance(thrown.result, PoolResult)
        more, figure = self._raises_added(thrown.result.roll), figure_of(scene, target)
        recounted = dice.amendments.pool.raises and more > 0
        if recounted and figure.sheet.thugs and self.fells + more > figure.standing:
            raise RuleError("sea-too-many-raises", limit=figure.standing - 1)
        rank = peek_figure(scene, self.attacker).sheet.rank
        yield AttackRolled(thrown, self.attacker.npc and rank in (Rank.THUGS, Rank.HENCHMAN))
        result = thrown.result
        if not result.success or result.target is None:
            return
        if self.manoeuvre:
            if self.manoeuvre != OTHER_MANOEUVRE:
                change(scene, target, **{self.manoeuvre: True})
            yield Outmanoeuvred(target, self.manoeuvre)
        hits = hits_from(result.total, result.target)
        if figure.sheet.thugs:
            yield from fell(scene, target, self.fells + more if self.fells else hits)
        elif self.damage:
            damage = yield from roll_damage(
                scene, dice, self.damage, f"{purpose}/damage", _dice_for(more)
            )
            yield from suffer(scene, target, damage, self.attacker)
            if figure_of(scene, target).out:
                dice.nothing_to_gain(f"{purpose}/damage")
        else:
            yield SquadHit(hits, self.a_hit)
            yield from suffer(scene, target, hits * self.a_hit, self.attacker)
        if figure_of(scene, target).out:
            dice.nothing_to_gain(purpose)

    def usual_damage(self) -> str | None:
        """Its notation, if the GM corrects nothing."""
        if self.damage is None:
            return None
        attack, damage = self.attack.modified, self.damage.modified
        assert isinstance(attack, PoolRoll)
        assert isinstance(damage, PoolRoll)
        return str(_dice_for(self._raises_added(attack)).added_to(damage))

    @property
    def _for_the_manoeuvre(self) -> int:
        called = pool_of_check(self.attack).raises
        return called - max(self.fells - 1, 0) if self.manoeuvre else 0

    def _raises_added(self, roll: PoolRoll) -> int:
        """By an effect or a correction. They count as if they had been called for damage."""
        return max(roll.raises - pool_of_check(self.attack).raises, min(1 - self.fells, 0))


def _dice_for(raises: int) -> PoolBonus:
    return PoolBonus(max(min(raises, MOST_POOL_BONUS), -MOST_POOL_BONUS))


@dataclass(frozen=True)
class Attack(Action):
    name = "sea.attack"

    strikes: tuple[Strike, ...]

    def resolve(self, scene: Scene, dice: GameDice) -> Events:
        for index, strike in enumerate(self.strikes, start=1):
            if not figure_of(scene, strike.target).out:
                yield from strike.resolve(scene, dice, f"attack{index}")
