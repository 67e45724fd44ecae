"""Being incapacitated, injured, and bleeding out."""

from dataclasses import dataclass, replace

from pifia.rules.play.actions import Action, perform, throw
from pifia.rules.play.character import Character
from pifia.rules.play.check import Check, Thrown
from pifia.rules.play.clock import minute_now
from pifia.rules.play.decision import Decision
from pifia.rules.play.decisions import put_decision
from pifia.rules.play.errors import RuleError
from pifia.rules.play.events import CharacterEvent, Events
from pifia.rules.play.game_dice import GameDice
from pifia.rules.play.scene import Scene
from pifia.rules.play.units import DAY, HOUR
from pifia.rules.swade.harm import Bleeding, bleeding_after, injury_lasts
from pifia.rules.swade.injuries import Injury, Lasts, roll_injury
from pifia.rules.swade.records import change, figure_of, peek_figure, put_condition
from pifia.rules.swade.sheet import ATTRIBUTES
from pifia.rules.swade.situation import BLEEDING_OUT
from pifia.rules.swade.spending import has_a_benny, spend_benny
from pifia.rules.swade.trait_checks import trait_check, trait_result

DEATH = "death"
FEVER_ROLLS_EVERY = 12 * HOUR


@dataclass(frozen=True)
class DeathDecision(Decision):
    """Whether to spend a benny on the roll that would kill them."""

    sort = DEATH
    may_reroll: bool


class DyingError(RuleError):
    def __init__(self, decision: DeathDecision) -> None:
        super().__init__("swade-death-first", decision.who)
        self.decision = decision


@dataclass(frozen=True)
class Incapacitated(CharacterEvent):
    vigor: Thrown


@dataclass(frozen=True)
class Injured(CharacterEvent):
    """`dice` is an attribute's die before and after, if that is what was hurt."""

    injury: Injury
    faces: tuple[int, ...]
    lameness: int
    dice: tuple[int, int] | None
    modifiers: tuple[int, int] = (0, 0)


@dataclass(frozen=True)
class Bled(CharacterEvent):
    vigor: Thrown
    outcome: Bleeding


@dataclass(frozen=True)
class FeverRolled(CharacterEvent):
    """They hold on, or else they wake."""

    vigor: Thrown
    woke: bool


class Died(CharacterEvent):
    """By a fumble, or by accepting it."""


@dataclass(frozen=True)
class DeathWaits(CharacterEvent):
    vigor: Thrown


class BeganToBleed(CharacterEvent):
    """They roll Vigor on each of their turns from now on."""


@dataclass(frozen=True)
class ClingToLife(Action):
    """A roll of its own and no replay, so that nothing done since can stand in its way."""

    name = "swade.cling-to-life"
    victim: Character
    vigor: Check

    def resolve(self, scene: Scene, dice: GameDice) -> Events:
        return roll_for_life(scene, dice, self.victim, self.vigor, f"life/{self.victim.id}")


def roll_for_life(
    scene: Scene, dice: GameDice, victim: Character, vigor: Check, purpose: str
) -> Events:
    """Failure kills, but waits for a Wild Card with a benny unless it is a fumble."""
    thrown = throw(scene, dice, vigor, purpose, enough=2)
    result, figure = trait_result(thrown), figure_of(scene, victim)
    outcome = bleeding_after(result)
    dies = outcome is Bleeding.DIES
    if dies and not result.fumble and figure.sheet.wild_card and has_a_benny(scene, victim):
        # The decision has its own button.
        dice.chances[-1] = replace(dice.chances[-1], barred="pool-not-that-roll")
        change(scene, victim, dying=True, asked=scene.number)
        yield DeathWaits(victim, thrown)
        yield from put_decision(scene, death_decision(scene, victim))
        return
    condition = replace(figure.condition, dying=False)
    if condition.fever is None or condition.bleeding or dies:
        bleeding = outcome is Bleeding.HOLDS_ON
        put_condition(scene, victim, replace(condition, dead=dies, bleeding=bleeding))
        yield Bled(victim, thrown, outcome)
        return
    woke, borne = outcome is Bleeding.STABILISES, figure.wounds_borne
    later = replace(condition, fever=condition.fever + FEVER_ROLLS_EVERY)
    put_condition(scene, victim, condition.with_wounds(borne, borne) if woke else later)
    yield FeverRolled(victim, thrown, woke)


def death_decision(scene: Scene, who: Character) -> DeathDecision | None:
    condition = peek_figure(scene, who).condition
    return DeathDecision(who, condition.asked, has_a_benny(scene, who)) if condition.dying else None


def cling_to_life(scene: Scene, dice: GameDice, who: Character) -> Events:
    """Spend a benny on the roll that would kill them."""
    yield from spend_benny(scene, who)
    bleeding = figure_of(scene, who).condition.bleeding
    vigor = bleeding_check(scene, who) if bleeding else trait_check(scene, who, "vigor")
    yield from perform(scene, dice, ClingToLife(who, vigor.but(*vigor.on_reroll)))


def die(scene: Scene, who: Character) -> Events:
    change(scene, who, dead=True, dying=False, bleeding=False, heart_attack=0)
    yield Died(who)


def bleeding_check(scene: Scene, who: Character) -> Check:
    return trait_check(scene, who, "vigor", BLEEDING_OUT)


def incapacitate(scene: Scene, dice: GameDice, victim: Character) -> Events:
    thrown = throw(
        scene, dice, bleeding_check(scene, victim), f"incapacitated/{victim.id}", enough=2
    )
    yield Incapacitated(victim, thrown)
    lasts = injury_lasts(trait_result(thrown))
    bleeding = lasts is Lasts.FOREVER
    change(scene, victim, shaken=False, waiting=(), dead=lasts is None, bleeding=bleeding)
    if lasts is None:
        yield Died(victim)
        return
    yield from injure(scene, dice, victim, lasts, 1, "incapacitated")
    if bleeding:
        yield BeganToBleed(victim)


def injure(
    scene: Scene, dice: GameDice, victim: Character, lasts: Lasts, wound: int, occasion: str
) -> Events:
    until = minute_now(scene) + DAY if lasts is Lasts.DAY else None
    injury, faces = roll_injury(dice.cup(f"injury/{victim.id}/{occasion}"), lasts, wound, until)
    before = figure_of(scene, victim)
    change(scene, victim, injuries=(*before.condition.injuries, injury))
    after, hurt = figure_of(scene, victim), injury.hurt
    if hurt not in ATTRIBUTES:
        yield Injured(victim, injury, faces, after.lameness, None)
        return
    was, now = before.trait(hurt), after.trait(hurt)
    modifiers = was.modifier, now.modifier
    yield Injured(victim, injury, faces, after.lameness, (was.die, now.die), modifiers)
