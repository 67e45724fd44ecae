"""Healing, by a roll or by the GM's word."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from pifia.rules.play.actions import Action, perform, throw
from pifia.rules.play.character import Character
from pifia.rules.play.check import Check, Thrown
from pifia.rules.play.clock import minute_now
from pifia.rules.play.errors import RuleError
from pifia.rules.play.events import CharacterEvent, Event, Events
from pifia.rules.play.game_dice import GameDice
from pifia.rules.play.modifiers import Modifier
from pifia.rules.play.scene import Scene
from pifia.rules.play.turn_flow import finish_actions, take_action
from pifia.rules.play.units import HOUR
from pifia.rules.swade.blows import Wounded
from pifia.rules.swade.clock import may_be_treated, treated
from pifia.rules.swade.condition import MOST_WOUNDS, Condition
from pifia.rules.swade.feature_keys import grade
from pifia.rules.swade.harm import wounds_healed
from pifia.rules.swade.heart_attack import TO_TREAT, revive
from pifia.rules.swade.incapacitation import DyingError, death_decision, incapacitate
from pifia.rules.swade.injuries import Injury
from pifia.rules.swade.records import change, figure_of, peek_figure, put_condition, touch
from pifia.rules.swade.situation import TYPED
from pifia.rules.swade.state_limits import require_free
from pifia.rules.swade.trait_checks import as_an_action, modifiers_for, trait_check, trait_result

_NO_KIT = Modifier("no-kit", -1)


@dataclass(frozen=True)
class HealOrder:
    """With `medicine`, it is for a habit's Fatigue and not for wounds."""

    healer: Character
    patient: Character
    bonus: int = 0
    medicine: bool = False
    declared: int | None = None
    by_gm: bool = False
    no_kit: bool = False


@dataclass(frozen=True)
class HealingRolled(Event):
    thrown: Thrown


@dataclass(frozen=True)
class Healed(CharacterEvent):
    """`ended` are the injuries that went with the wounds."""

    wounds: int
    left: int
    stabilised: bool
    ended: tuple[Injury, ...]


class Relieved(CharacterEvent):
    """Of a level of their habit's Fatigue, for a while."""


@dataclass(frozen=True)
class Heal(Action):
    name = "swade.heal"

    patient: Character
    check: Check
    medicine: bool
    # With the `healing` option, who has their try.
    healer: Character | None = None

    def resolve(self, scene: Scene, dice: GameDice) -> Events:
        patient = self.patient
        thrown = throw(scene, dice, self.check, "heal", enough=2)
        yield HealingRolled(thrown)
        result, figure = trait_result(thrown), figure_of(scene, patient)
        if figure.condition.heart_attack:
            touch(scene, patient)
            yield from [revive(scene, patient)] if result.success else ()
        elif self.medicine and (habit := figure.condition.habit):
            change(scene, patient, habit=treated(habit, minute_now(scene), success=result.success))
            if result.success:
                yield Relieved(patient)
        elif (healed := wounds_healed(result)) > 0:
            most = _treatable(scene, self.healer, patient) if self.healer else healed
            yield mend(scene, patient, min(healed, most))
        elif healed < 0:
            yield from _worsen(scene, dice, patient)
        else:
            touch(scene, patient)
        if self.healer:
            _note_the_try(scene, self.healer, patient)


def heal(scene: Scene, dice: GameDice, order: HealOrder) -> Events:
    """Someone with no wounds and a craving is given medicine."""
    healer, patient = order.healer, order.patient
    condition = _of_the_living(scene, patient)
    if decision := death_decision(scene, patient):
        raise DyingError(decision)
    habit = condition.habit if condition.habit and condition.habit.fatigue else None
    heart = bool(condition.heart_attack)
    medicine = not heart and (order.medicine or bool(habit and not condition.wounds))
    if not (heart or (habit if medicine else condition.wounds)):
        raise RuleError("fight-unhurt", patient)
    if medicine and habit and not may_be_treated(habit, minute_now(scene)):
        raise RuleError("swade-treated-today", patient)
    limited = scene.option("healing") == "on" and not (medicine or heart)
    if limited:
        _require_treatable(scene, healer, patient)
    acted = yield from take_action(scene, dice, healer, "heal", order.declared, by_gm=order.by_gm)
    yield from require_free(scene, healer, by_gm=order.by_gm)
    # A Construct is mended, and needs no doctor.
    skill = "repair" if grade(figure_of(scene, patient).sheet, "construct") else "healing"
    check = trait_check(scene, healer, skill).but(
        *[_NO_KIT] * order.no_kit,
        *[TO_TREAT] * heart,
        *modifiers_for(scene, healer, TYPED, typed=order.bonus),
    )
    check = as_an_action(scene, healer, check, acted)
    check = replace(check, subject=replace(check.subject, targets=(patient.name,)))
    yield from perform(scene, dice, Heal(patient, check, medicine, healer if limited else None))
    yield from finish_actions(scene, dice, {healer: acted})


def is_ailing(scene: Scene, who: Character) -> bool:
    condition = peek_figure(scene, who).condition
    craving = condition.habit and condition.habit.fatigue
    return bool(condition.wounds or condition.heart_attack or craving)


def heal_outright(scene: Scene, patient: Character, wounds: int) -> Events:
    condition = _of_the_living(scene, patient)
    if condition.heart_attack:
        yield revive(scene, patient)
        return
    if not condition.wounds:
        raise RuleError("fight-unhurt", patient)
    yield mend(scene, patient, wounds)


def heal_all_outright(scene: Scene, patients: Sequence[Character], wounds: int) -> Events:
    """Of several, it passes over the unhurt and the dead."""
    conditions = ((each, figure_of(scene, each).condition) for each in patients)
    hurt = [each for each, c in conditions if (c.wounds or c.heart_attack) and not c.dead]
    for patient in hurt or patients[:1]:
        yield from heal_outright(scene, patient, wounds)


def _treatable(scene: Scene, healer: Character, patient: Character) -> int:
    """How many wounds are within their golden hour, and new to this healer."""
    now, figure = minute_now(scene), figure_of(scene, patient)
    if grade(figure.sheet, "construct"):
        return figure.condition.wounds
    wounds = figure.condition.wounds_at(now)
    return sum(now - each.taken <= HOUR and healer.id not in each.tried for each in wounds)


def _require_treatable(scene: Scene, healer: Character, patient: Character) -> None:
    """Bleeding can always be stopped."""
    now, condition = minute_now(scene), figure_of(scene, patient).condition
    if condition.bleeding or _treatable(scene, healer, patient):
        return
    if now - condition.wounds_at(now)[-1].taken > HOUR:
        raise RuleError("swade-golden-hour", patient)
    raise RuleError("swade-one-try", patient, healer=healer.name)


def _note_the_try(scene: Scene, healer: Character, patient: Character) -> None:
    wounds = figure_of(scene, patient).condition.wounds_at(minute_now(scene))
    tried = (replace(each, tried=tuple(sorted({*each.tried, healer.id}))) for each in wounds)
    change(scene, patient, dated_wounds=tuple(tried))


def _of_the_living(scene: Scene, patient: Character) -> Condition:
    condition = figure_of(scene, patient).condition
    if condition.dead:
        raise RuleError("swade-is-dead", patient)
    return condition


def mend(scene: Scene, patient: Character, wounds: int) -> Healed:
    figure = figure_of(scene, patient)
    before = figure.condition
    left = before.with_wounds(max(before.wounds - wounds, 0), figure.wounds_borne)
    after = replace(left, bleeding=False, dying=False)
    put_condition(scene, patient, after)
    ended = tuple(each for each in before.injuries if each not in after.injuries)
    return Healed(patient, before.wounds - after.wounds, after.wounds, before.bleeding, ended)


def _worsen(scene: Scene, dice: GameDice, patient: Character) -> Events:
    figure = figure_of(scene, patient)
    wounds = max(
        min(figure.condition.wounds + 1, max(figure.wounds_borne, MOST_WOUNDS) + 1),
        figure.condition.wounds,
    )
    change(scene, patient, wounds=wounds)
    yield Wounded(patient, 1, wounds)
    if figure.sheet.wild_card and wounds > figure.wounds_borne:
        yield from incapacitate(scene, dice, patient)
