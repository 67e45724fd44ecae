"""The Defense in force, for attacks, their odds and the sheet alike."""

from typing import NamedTuple

from pifia.rules.play.character import Character
from pifia.rules.play.modifiers import Modifier, total
from pifia.rules.play.scene import Scene
from pifia.rules.seventh_sea.guards import Guarded, guarded_by
from pifia.rules.seventh_sea.modifiers import DEFENSE, Situation, modifiers_for
from pifia.rules.seventh_sea.records import figure_of


class Defense(NamedTuple):
    """`which` says where it comes from, and `number` includes what it is `raised_by`."""

    which: str
    number: int
    raised_by: tuple[Modifier, ...]
    secret: bool


def defense_of(scene: Scene, who: Character, *, firearm: bool = False) -> Defense:
    figure = figure_of(scene, who)
    which, number = figure.defense(firearm=firearm)
    guarded = Guarded(0, secret=False) if figure.out else guarded_by(scene, who)
    raised_by = modifiers_for(scene, who, Situation(guards=guarded.bonus), DEFENSE)
    number = max(number + total(raised_by), 0)
    return Defense(which, number, raised_by, who.secret or guarded.secret)
