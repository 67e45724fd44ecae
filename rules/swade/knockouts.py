"""What a blow can do besides wounding: knock its victim out, or the weapon from their hand."""

from dataclasses import dataclass

from pifia.rules.play.actions import throw
from pifia.rules.play.character import Character
from pifia.rules.play.check import Thrown
from pifia.rules.play.clock import minute_now
from pifia.rules.play.events import CharacterEvent, Events
from pifia.rules.play.game_dice import GameDice
from pifia.rules.play.modifiers import Modifier
from pifia.rules.play.plans import stop_plan
from pifia.rules.play.scene import Scene
from pifia.rules.play.units import HOUR
from pifia.rules.swade.condition import Blow
from pifia.rules.swade.records import change, figure_of
from pifia.rules.swade.situation import AGAINST_KNOCKOUT
from pifia.rules.swade.trait_checks import trait_check

KNOCKOUT_MINUTES = 30


@dataclass(frozen=True)
class KnockoutResisted(CharacterEvent):
    """If they failed, KnockedOut follows."""

    vigor: Thrown


@dataclass(frozen=True)
class KnockedOut(CharacterEvent):
    minutes: int


@dataclass(frozen=True)
class GripTested(CharacterEvent):
    """They drop their weapon if they failed."""

    strength: Thrown


def beat_senseless(scene: Scene, dice: GameDice, victim: Character) -> Events:
    """In place of being incapacitated, so they keep only the wounds that they can bear."""
    hours = dice.cup(f"unconscious/{victim.id}").die(6).value
    change(scene, victim, wounds=figure_of(scene, victim).wounds_borne)
    yield from _knock_out(scene, victim, hours * HOUR)


def after_a_telling_blow(scene: Scene, dice: GameDice, victim: Character, blow: Blow) -> Events:
    """One that left them Shaken or wounded, and still in action."""
    if blow.knockout is not None:
        vigor = trait_check(scene, victim, "vigor", AGAINST_KNOCKOUT)
        vigor = vigor.but(Modifier("head", blow.knockout)) if blow.knockout else vigor
        thrown = throw(scene, dice, vigor, _purpose(dice, "knockout", victim), enough=1)
        yield KnockoutResisted(victim, thrown)
        if not thrown.result.success:
            yield from _knock_out(scene, victim, KNOCKOUT_MINUTES)
            return
    if blow.disarm is not None:
        strength = trait_check(scene, victim, "strength").but(Modifier("disarm", blow.disarm))
        grip = throw(scene, dice, strength, _purpose(dice, "grip", victim), enough=1)
        yield GripTested(victim, grip)
        if not grip.result.success:
            yield from stop_plan(scene, victim, "disarmed")


def _knock_out(scene: Scene, victim: Character, minutes: int) -> Events:
    change(scene, victim, shaken=False, waiting=(), unconscious_until=minute_now(scene) + minutes)
    yield KnockedOut(victim, minutes)


def _purpose(dice: GameDice, what: str, victim: Character) -> str:
    """Each of several blows calls for a roll of its own."""
    start = f"{what}/{victim.id}/"
    return f"{start}{sum(each.purpose.startswith(start) for each in dice.chances)}"
