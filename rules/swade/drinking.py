"""Drinking and taking a dose, and what the game clock then brings."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal

from pifia.rules.play.actions import Action, throw
from pifia.rules.play.character import Character
from pifia.rules.play.characters import everyone
from pifia.rules.play.check import Thrown
from pifia.rules.play.clock import minute_now
from pifia.rules.play.errors import RuleError
from pifia.rules.play.events import CharacterEvent, Events
from pifia.rules.play.game_dice import GameDice
from pifia.rules.play.scene import Scene
from pifia.rules.play.turns import current_order
from pifia.rules.play.units import DAY
from pifia.rules.swade.clock import Due, come_to_pass, courage_arrived, dosed, drunk, next_due
from pifia.rules.swade.condition import Habit
from pifia.rules.swade.injuries import Injury
from pifia.rules.swade.records import figure_of, peek_figure, put_condition
from pifia.rules.swade.situation import AGAINST_FATIGUE, CRAVING
from pifia.rules.swade.trait_checks import trait_check

OF_A_CRAVING = "craving"
# More than a table has characters, so that a day can always pass.
MOST_CRAVINGS = 600


@dataclass(frozen=True)
class Drank(CharacterEvent):
    """`courage` is set if this drink brings it. It `relieved` them of a habit's Fatigue."""

    only_a_dose: bool
    courage: Literal["coming", "on"] | None
    relieved: bool


@dataclass(frozen=True)
class CravingRolled(CharacterEvent):
    vigor: Thrown


@dataclass(frozen=True)
class CameDue(CharacterEvent):
    """`fatigue` is what they have now, and `ended` the injuries that went."""

    what: Due
    hungover: bool
    fatigue: int
    ended: tuple[Injury, ...]


class CourageCame(CharacterEvent):
    """A round after the drink."""


class WornOut(CharacterEvent):
    """Incapacitated by Fatigue."""


@dataclass(frozen=True)
class TimePasses(Action):
    name = "swade.time"

    start: int
    end: int

    def resolve(self, scene: Scene, dice: GameDice) -> Events:
        for who in everyone(scene):
            figure = peek_figure(scene, who)
            condition = courage_arrived(figure.condition)
            if figure.has_perk(CRAVING) and condition.habit is None:
                condition = replace(condition, habit=Habit(self.start))
            if condition != figure.condition:
                put_condition(scene, who, condition)
            while (due := next_due(peek_figure(scene, who))) and due[0] <= self.end:
                yield from _come_due(scene, dice, who, *due)
            if peek_figure(scene, who).out and not figure.out:
                yield WornOut(who)


def require_few_cravings(scene: Scene, minutes: int) -> None:
    figures = (peek_figure(scene, who) for who in everyone(scene))
    craving = sum(each.has_perk(CRAVING) and not each.condition.dead for each in figures)
    if craving * minutes > MOST_CRAVINGS * DAY:
        raise RuleError("swade-too-many-cravings", days=MOST_CRAVINGS // craving)


def drink(scene: Scene, drinkers: Iterable[Character], *, only_a_dose: bool = False) -> Events:
    """A dose is for a habit that is not drink."""
    now, order = minute_now(scene), current_order(scene)
    for who in drinkers:
        figure = figure_of(scene, who)
        before = figure.condition
        if before.dead:
            raise RuleError("swade-is-dead", who)
        in_a_fight = bool(order and order.place_of(who.id))
        after = dosed(figure, now) if only_a_dose else drunk(figure, now, in_a_fight=in_a_fight)
        put_condition(scene, who, after)
        courage = after.drink.courage if after.drink and after.drink != before.drink else None
        yield Drank(who, only_a_dose, courage, bool(before.habit and before.habit.fatigue))


def bring_courage(scene: Scene) -> Events:
    """To those who drank in the round before."""
    for who in everyone(scene):
        condition = peek_figure(scene, who).condition
        if (emboldened := courage_arrived(condition)) != condition:
            put_condition(scene, who, emboldened)
            yield CourageCame(who)


def _come_due(scene: Scene, dice: GameDice, who: Character, minute: int, what: Due) -> Events:
    before, resisted = figure_of(scene, who).condition, False
    if what is Due.CRAVING:
        vigor = trait_check(scene, who, "vigor", AGAINST_FATIGUE, sort=OF_A_CRAVING)
        thrown = throw(scene, dice, vigor, f"craving/{who.id}/{minute}", enough=1)
        yield CravingRolled(who, thrown)
        resisted = bool(thrown.result.success)
    put_condition(scene, who, after := come_to_pass(before, minute, what, resisted=resisted))
    if not resisted:
        ended = tuple(each for each in before.injuries if each not in after.injuries)
        yield CameDue(who, what, what is Due.SOBER and before.courageous, after.all_fatigue, ended)
