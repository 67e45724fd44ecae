"""The surgeon's roll."""

from dataclasses import dataclass, replace

from pifia.grammar import PoolRoll
from pifia.rules.play.actions import Action, perform, throw
from pifia.rules.play.character import Character
from pifia.rules.play.check import Check, Thrown
from pifia.rules.play.clock import minute_now
from pifia.rules.play.errors import RuleError
from pifia.rules.play.events import CharacterEvent, Events
from pifia.rules.play.game_dice import GameDice
from pifia.rules.play.kind import Kind
from pifia.rules.play.scene import Scene
from pifia.rules.play.turn_flow import finish_actions, take_action
from pifia.rules.play.units import DAY, HOUR
from pifia.rules.seventh_sea.drama import pay_for
from pifia.rules.seventh_sea.fights import healed
from pifia.rules.seventh_sea.records import figure_of, put_condition, touch
from pifia.rules.seventh_sea.wounds import Healed

USUAL_TARGET = 15

# The minute of the game clock at which each patient was last treated.
TREATED: Kind[int] = Kind("sea.treated", int)


@dataclass(frozen=True)
class SurgeryRolled(CharacterEvent):
    """`who` is the patient, who loses `count` Dramatic Wounds."""

    thrown: Thrown
    count: int


@dataclass(frozen=True)
class Surgery(Action):
    name = "sea.surgery"

    patient: Character
    check: Check

    def resolve(self, scene: Scene, dice: GameDice) -> Events:
        patient = self.patient
        touch(scene, patient)
        figure, thrown = figure_of(scene, patient), throw(scene, dice, self.check, "surgery")
        roll, before = thrown.result.roll, figure.condition
        assert isinstance(roll, PoolRoll)
        count = min(1 + roll.raises, before.dramatic) if thrown.result.success else 0
        yield SurgeryRolled(patient, thrown, count)
        if count:
            put_condition(scene, patient, replace(healed(figure, count), taken=before.taken))
            yield Healed(patient, figure_of(scene, patient))


def operate(
    scene: Scene,
    dice: GameDice,
    surgeon: Character,
    patient: Character,
    check: Check,
    *,
    by_gm: bool,
) -> Events:
    """A failure also uses up the patient's day. In a fight it takes an action."""
    _require_treatable(scene, patient)
    acted = yield from take_action(scene, dice, surgeon, "heal", by_gm=by_gm)
    yield from pay_for(scene, surgeon, check)
    scene.put(TREATED, patient.id, minute_now(scene))
    check = check.but(target=check.roll.target or USUAL_TARGET)
    yield from perform(scene, dice, Surgery(patient, check))
    yield from finish_actions(scene, dice, {surgeon: acted})


def is_treatable(scene: Scene, patient: Character) -> bool:
    try:
        _require_treatable(scene, patient)
    except RuleError:
        return False
    return True


def _require_treatable(scene: Scene, patient: Character) -> None:
    figure = figure_of(scene, patient)
    if figure.condition.dead:
        raise RuleError("sea-is-dead", patient)
    if figure.sheet.thugs:
        raise RuleError("sea-squad-surgery", patient)
    if figure.condition.doom:
        raise RuleError("sea-confirm-death", patient)
    if not figure.condition.dramatic:
        raise RuleError("sea-nothing-to-treat", patient)
    last = scene.get(TREATED, patient.id)
    if last is not None and (wait := last + DAY - minute_now(scene)) > 0:
        raise RuleError("sea-treated-today", patient, hours=-(-wait // HOUR))
