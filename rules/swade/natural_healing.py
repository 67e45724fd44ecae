"""What rest mends as time passes, at a table whose options ask for it."""

from dataclasses import dataclass, replace

from pifia.rules.play.actions import Action, perform, throw
from pifia.rules.play.character import Character
from pifia.rules.play.characters import everyone
from pifia.rules.play.check import Thrown
from pifia.rules.play.events import CharacterEvent, Events
from pifia.rules.play.game_dice import GameDice
from pifia.rules.play.scene import Scene
from pifia.rules.play.units import DAY, HOUR
from pifia.rules.swade.blows import Wounded
from pifia.rules.swade.harm import wounds_healed
from pifia.rules.swade.healing import mend
from pifia.rules.swade.incapacitation import FEVER_ROLLS_EVERY, roll_for_life
from pifia.rules.swade.records import change, figure_of, peek_figure
from pifia.rules.swade.situation import HEALING_DAYS, NATURAL_HEALING
from pifia.rules.swade.trait_checks import trait_check, trait_result

OF_NATURAL_HEALING = "natural-healing"
_USUAL_DAYS = 5


@dataclass(frozen=True)
class NaturalHealingRolled(CharacterEvent):
    vigor: Thrown


@dataclass(frozen=True)
class Rested(CharacterEvent):
    """`fatigue` is what they have left."""

    fatigue: int


class FeverBegan(CharacterEvent):
    """A wound that grew worse has incapacitated them."""


@dataclass(frozen=True)
class Rest(Action):
    name = "swade.rest"
    start: int
    end: int

    def resolve(self, scene: Scene, dice: GameDice) -> Events:
        for who in everyone(scene):
            figure = peek_figure(scene, who)
            condition = figure.condition
            if condition.dead:
                continue
            if scene.option("rest") == "on" and condition.fatigue:
                yield from _rest(scene, who, self.end - self.start)
            if scene.option("healing") == "on" and condition.wounds:
                change(scene, who, dated_wounds=condition.wounds_at(self.start))
                if figure.sheet.wild_card or not figure.out:
                    yield from _heal_until(scene, dice, who, self.end)

    def follow_again(self, scene: Scene, dice: GameDice) -> Events:
        return perform(scene, dice, self)


def let_them_rest(scene: Scene, dice: GameDice, start: int, end: int) -> Events:
    if "on" in (scene.option("rest"), scene.option("healing")):
        yield from perform(scene, dice, Rest(start, end))


def _rest(scene: Scene, who: Character, minutes: int) -> Events:
    """A habit's Fatigue and a hangover go in their own ways."""
    condition = figure_of(scene, who).condition
    hours, spare = divmod(condition.rested + minutes, HOUR)
    left = max(condition.fatigue - hours, 0)
    change(scene, who, fatigue=left, rested=spare if left else 0)
    if hours:
        yield Rested(who, figure_of(scene, who).condition.all_fatigue)


def _heal_until(scene: Scene, dice: GameDice, who: Character, end: int) -> Events:
    while (figure := figure_of(scene, who)).condition.wounds:
        condition = figure.condition
        if condition.dead or condition.dying or condition.bleeding:
            return
        days = _USUAL_DAYS + figure.bonus(HEALING_DAYS)
        minute = condition.fever or condition.dated_wounds[0].rested + days * DAY
        if minute > end:
            return
        purpose = f"rest/{who.id}/{minute}"
        if condition.fever:
            yield from roll_for_life(scene, dice, who, trait_check(scene, who, "vigor"), purpose)
        else:
            yield from _roll_to_heal(scene, dice, who, purpose, minute)
        wounds = figure_of(scene, who).condition.wounds_at(minute)
        change(scene, who, dated_wounds=tuple(replace(each, rested=minute) for each in wounds))


def _roll_to_heal(
    scene: Scene, dice: GameDice, who: Character, purpose: str, minute: int
) -> Events:
    vigor = trait_check(scene, who, "vigor", NATURAL_HEALING, sort=OF_NATURAL_HEALING)
    thrown = throw(scene, dice, vigor, purpose, enough=2)
    yield NaturalHealingRolled(who, thrown)
    healed, figure = wounds_healed(trait_result(thrown)), figure_of(scene, who)
    if healed > 0:
        yield mend(scene, who, healed)
    elif healed < 0:
        before, borne = figure.condition.wounds, figure.wounds_borne
        wounds = max(min(before + 1, borne + 1), before)
        feverish = wounds > borne and figure.sheet.wild_card
        change(scene, who, wounds=wounds, fever=minute + FEVER_ROLLS_EVERY if feverish else None)
        yield Wounded(who, 1, wounds)
        if feverish:
            yield FeverBegan(who)
