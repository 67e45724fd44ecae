"""The worst result of the Fear table."""

from dataclasses import dataclass

from pifia.rules.play.actions import throw
from pifia.rules.play.character import Character
from pifia.rules.play.check import Thrown
from pifia.rules.play.events import CharacterEvent, Events
from pifia.rules.play.game_dice import GameDice
from pifia.rules.play.modifiers import Modifier
from pifia.rules.play.scene import Scene
from pifia.rules.swade.incapacitation import die
from pifia.rules.swade.records import change, figure_of
from pifia.rules.swade.state_changes import give_state
from pifia.rules.swade.states import Clock
from pifia.rules.swade.trait_checks import trait_check

TO_SURVIVE = Modifier("heart-attack", -2)
TO_TREAT = Modifier("heart-attack", -4)


@dataclass(frozen=True)
class HeartRolled(CharacterEvent):
    vigor: Thrown


@dataclass(frozen=True)
class HeartFailing(CharacterEvent):
    """They are incapacitated, and die in so many `rounds`."""

    rounds: int


class Revived(CharacterEvent):
    """Their heart goes on."""


def suffer_heart_attack(scene: Scene, dice: GameDice, who: Character, ends: Clock) -> Events:
    vigor = trait_check(scene, who, "vigor").but(TO_SURVIVE)
    yield HeartRolled(who, thrown := throw(scene, dice, vigor, f"heart/{who.id}", enough=1))
    if thrown.result.success:
        yield from give_state(scene, who, "stunned", ends)
        return
    cup = dice.cup(f"heart/{who.id}/rounds")
    change(scene, who, heart_attack=(rounds := cup.die(6).value + cup.die(6).value))
    yield HeartFailing(who, rounds)


def weaken(scene: Scene, who: Character) -> Events:
    """As each of their turns comes."""
    left = figure_of(scene, who).condition.heart_attack - 1
    change(scene, who, heart_attack=left)
    yield from [HeartFailing(who, left)] if left else die(scene, who)


def revive(scene: Scene, who: Character) -> Revived:
    change(scene, who, heart_attack=0)
    return Revived(who)
