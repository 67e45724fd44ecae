"""Taking damage, and healing."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from pifia.grammar import PoolRoll
from pifia.rules.play.actions import Action, perform, throw
from pifia.rules.play.character import GM, Character
from pifia.rules.play.check import Check, Thrown
from pifia.rules.play.errors import RuleError
from pifia.rules.play.events import CharacterEvent, Event, Events, EventsAnd
from pifia.rules.play.game_dice import GameDice
from pifia.rules.play.pool_bonus import PoolBonus
from pifia.rules.play.pools import amount_of
from pifia.rules.play.scene import Scene
from pifia.rules.play.turn_flow import settle
from pifia.rules.seventh_sea.death import doom
from pifia.rules.seventh_sea.fights import felled, healed, wounded
from pifia.rules.seventh_sea.figure import Figure
from pifia.rules.seventh_sea.pool_checks import damage_check
from pifia.rules.seventh_sea.records import DRAMA, figure_of, put_condition


@dataclass(frozen=True)
class DamageRolled(Event):
    thrown: Thrown
    amount: int


@dataclass(frozen=True)
class Wounded(CharacterEvent):
    """`dramatic` is how many Dramatic Wounds it made, and `crippled` that they are so only now."""

    damage: int
    dramatic: int
    crippled: bool
    after: Figure


@dataclass(frozen=True)
class FellUnconscious(CharacterEvent):
    may_wake: bool


@dataclass(frozen=True)
class ThugsFelled(CharacterEvent):
    count: int
    left: int


@dataclass(frozen=True)
class Healed(CharacterEvent):
    after: Figure


@dataclass(frozen=True)
class DealDamage(Action):
    name = "sea.damage"

    victims: tuple[Character, ...]
    check: Check

    def resolve(self, scene: Scene, dice: GameDice) -> Events:
        for victim in self.victims:
            damage = yield from roll_damage(scene, dice, self.check, f"damage/{victim.id}")
            yield from suffer(scene, victim, damage)


def roll_damage(
    scene: Scene, dice: GameDice, check: Check, purpose: str, more: PoolBonus | None = None
) -> EventsAnd[int]:
    thrown = throw(scene, dice, check, purpose, "damage", more=more)
    amount = max(thrown.result.total, 0)
    yield DamageRolled(thrown, amount)
    return amount


def suffer(scene: Scene, victim: Character, damage: int, by: Character | None = None) -> Events:
    """Wounds never kill, though a hit on someone who was woken may, if the GM confirms."""
    before = figure_of(scene, victim)
    if before.condition.woken:
        yield from doom(scene, victim, by, landed=True)
        return
    put_condition(scene, victim, wounded(before, damage, carry=scene.option("excess") == "carry"))
    after = figure_of(scene, victim)
    dramatic = after.condition.dramatic - before.condition.dramatic
    crippled = after.crippled and not (before.crippled or after.out)
    yield Wounded(victim, damage, dramatic, crippled, after)
    if after.unconscious and not before.unconscious:
        hero = scene.rules.is_a_hero(scene, victim)
        yield FellUnconscious(victim, hero and amount_of(scene, victim, DRAMA) > 0)


def fell(scene: Scene, squad: Character, count: int) -> Events:
    before = figure_of(scene, squad)
    put_condition(scene, squad, felled(before, count))
    left = figure_of(scene, squad).standing
    yield ThugsFelled(squad, before.standing - left, left)


def deal_damage(
    scene: Scene,
    dice: GameDice,
    victims: Sequence[Character],
    amount: int | PoolRoll,
    *,
    by_gm: bool,
) -> Events:
    """A pool is rolled apart for each victim. For a squad, a number is how many fall."""
    for victim in victims:
        figure = figure_of(scene, victim)
        if figure.out:
            raise RuleError("fight-is-out", victim)
        if isinstance(amount, int):
            yield from (fell if figure.sheet.thugs else suffer)(scene, victim, amount)
        elif figure.sheet.thugs:
            raise RuleError("sea-squad-damage", victim)
    if isinstance(amount, PoolRoll):
        check = damage_check(GM if by_gm else None, amount)
        yield from perform(scene, dice, DealDamage(tuple(victims), check))
    yield from settle(scene, dice)


def heal_party(scene: Scene, party: Sequence[Character], count: int) -> Events:
    """Those with nothing to heal are passed over, unless all are."""
    hurt = [each for each in party if _can_be_healed(figure_of(scene, each))]
    for patient in hurt or party[:1]:
        yield from heal(scene, patient, count)


def _can_be_healed(figure: Figure) -> bool:
    condition = figure.condition
    return not condition.dead and bool(condition.felled or healed(figure, 1) != condition)


def heal(scene: Scene, patient: Character, count: int) -> Events:
    """So many Dramatic Wounds, or so many thugs back on their feet."""
    figure = figure_of(scene, patient)
    condition = figure.condition
    if condition.dead:
        raise RuleError("sea-is-dead", patient)
    after = replace(healed(figure, count), felled=max(condition.felled - count, 0))
    if after == condition:
        raise RuleError("fight-unhurt", patient)
    put_condition(scene, patient, after)
    yield Healed(patient, figure_of(scene, patient))
