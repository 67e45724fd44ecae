"""A berserker's fury: starting it, the Fatigue that it brings, and calming down."""

from dataclasses import dataclass

from pifia.rules.play.actions import Action, perform, throw
from pifia.rules.play.character import Character
from pifia.rules.play.check import Check, Thrown
from pifia.rules.play.errors import RuleError
from pifia.rules.play.events import CharacterEvent, Events
from pifia.rules.play.game_dice import GameDice
from pifia.rules.play.order import Order
from pifia.rules.play.scene import Scene
from pifia.rules.play.turns import characters_at, current_order
from pifia.rules.swade.drinking import WornOut
from pifia.rules.swade.records import change, figure_of, peek_figure, touch
from pifia.rules.swade.situation import CALMING, FURY
from pifia.rules.swade.trait_checks import trait_check

TIRING_ROUNDS = (5, 10)


class WentBerserk(CharacterEvent):
    """Until they calm down or the scene ends."""


class CalmedDown(CharacterEvent):
    """They are no longer berserk."""


@dataclass(frozen=True)
class CalmingRolled(CharacterEvent):
    smarts: Thrown


@dataclass(frozen=True)
class FuryTired(CharacterEvent):
    """`fatigue` is what they have now."""

    fatigue: int


@dataclass(frozen=True)
class CalmDown(Action):
    name = "swade.calm-down"

    character: Character
    smarts: Check

    def resolve(self, scene: Scene, dice: GameDice) -> Events:
        who = self.character
        thrown = throw(scene, dice, self.smarts, f"calm/{who.id}", enough=1)
        yield CalmingRolled(who, thrown)
        touch(scene, who)
        if thrown.result.success:
            set_berserk(scene, who, berserk=False)
            yield CalmedDown(who)


def set_berserk(scene: Scene, who: Character, *, berserk: bool) -> None:
    figure, order = figure_of(scene, who), current_order(scene)
    if berserk and not figure.has_perk(FURY):
        raise RuleError("swade-no-berserker", who)
    since = figure.condition.berserk or (order.round if order else 1)
    change(scene, who, berserk=since if berserk else None)


def go_berserk(scene: Scene, who: Character) -> Events:
    figure = figure_of(scene, who)
    if figure.out:
        raise RuleError("swade-cannot-act", who)
    if figure.condition.berserk:
        raise RuleError("swade-already-berserk", who)
    set_berserk(scene, who, berserk=True)
    yield WentBerserk(who)


def calm_down(scene: Scene, dice: GameDice, who: Character) -> Events:
    if not figure_of(scene, who).condition.berserk:
        raise RuleError("swade-not-berserk", who)
    yield from perform(scene, dice, CalmDown(who, trait_check(scene, who, "smarts", CALMING)))


def tire_the_berserk(scene: Scene, order: Order) -> Events:
    """As a round begins. That in which the fury began was its first."""
    for who in (each for place in order.places for each in characters_at(scene, place)):
        figure = peek_figure(scene, who)
        since = figure.condition.berserk
        if since and order.round - since + 1 in TIRING_ROUNDS and not figure.out:
            change(scene, who, fatigue=figure.condition.fatigue + 1)
            figure = peek_figure(scene, who)
            yield FuryTired(who, figure.condition.all_fatigue)
            if figure.out:
                yield WornOut(who)
