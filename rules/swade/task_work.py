"""Working at a dramatic task, and setting dynamite."""

from dataclasses import dataclass, replace

from pifia.rules.play.actions import Action, perform, throw
from pifia.rules.play.character import Character
from pifia.rules.play.check import Check, Thrown
from pifia.rules.play.errors import RuleError
from pifia.rules.play.events import CharacterEvent, Event, Events
from pifia.rules.play.game_dice import GameDice
from pifia.rules.play.kind import Kind
from pifia.rules.play.scene import Scene
from pifia.rules.swade.damage import DamageOrder, deal_damage
from pifia.rules.swade.shaken import require_able
from pifia.rules.swade.tasks import Task
from pifia.rules.swade.trait_checks import trait_result

TASK: Kind[Task] = Kind("swade.task", Task)
DYNAMITE_SKILL = "repair"
HURRIED_DYNAMITE = Task(skill=DYNAMITE_SKILL, dynamite=True)
BLAST_DICE = "2d6"


@dataclass(frozen=True)
class TaskBegan(Event):
    task: Task


@dataclass(frozen=True)
class TaskAdvanced(Event):
    """It is over if it is won or lost."""

    task: Task


@dataclass(frozen=True)
class WorkRolled(CharacterEvent):
    thrown: Thrown


@dataclass(frozen=True)
class ChargeLaid(Event):
    success: bool


@dataclass(frozen=True)
class DynamiteFumbled(CharacterEvent):
    """In a hurry it may go off, as the GM says. Otherwise it does.

    `number` is that of the command.
    """

    hurried: bool
    number: int


class TaskCalledOff(Event):
    """Neither won nor lost."""


class Blasted(Event):
    """Its damage follows."""


@dataclass(frozen=True)
class WorkAtTask(Action):
    name = "swade.task"

    worker: Character
    check: Check

    def resolve(self, scene: Scene, dice: GameDice) -> Events:
        task = scene.get(TASK)
        assert task is not None
        thrown = throw(scene, dice, self.check, "task")
        yield WorkRolled(self.worker, thrown)
        yield from advance_task(scene, task.after(self.worker.id, trait_result(thrown)))
        if task.dynamite and trait_result(thrown).fumble:
            yield DynamiteFumbled(self.worker, hurried=True, number=scene.number)


@dataclass(frozen=True)
class SetDynamite(Action):
    name = "swade.dynamite"

    worker: Character
    check: Check

    def resolve(self, scene: Scene, dice: GameDice) -> Events:
        thrown = throw(scene, dice, self.check, "task")
        yield WorkRolled(self.worker, thrown)
        if (result := trait_result(thrown)).fumble:
            yield DynamiteFumbled(self.worker, hurried=False, number=scene.number)
        else:
            yield ChargeLaid(result.success)


def begin_task(scene: Scene, task: Task) -> Events:
    scene.put(TASK, "", task)
    yield TaskBegan(task)


def advance_task(scene: Scene, task: Task) -> Events:
    scene.put(TASK, "", None if task.won or task.lost else task)
    yield TaskAdvanced(task)


def call_off_task(scene: Scene) -> Events:
    scene.put(TASK, "", None)
    yield TaskCalledOff()


def work_at_task(
    scene: Scene, dice: GameDice, worker: Character, check: Check, *, by_gm: bool
) -> Events:
    """At the one under way."""
    yield from require_able(scene, worker, by_gm=by_gm)
    task = scene.peek(TASK)
    assert task is not None
    if (task := task.turn_of(worker.id)).lost:
        raise RuleError("swade-task-rolled", worker)
    scene.put(TASK, "", task)
    yield from perform(scene, dice, WorkAtTask(worker, check))


def set_dynamite(
    scene: Scene, dice: GameDice, worker: Character, check: Check, *, by_gm: bool
) -> Events:
    """With time to spare, it is one roll."""
    yield from require_able(scene, worker, by_gm=by_gm)
    yield from perform(scene, dice, SetDynamite(worker, check))


def blast(scene: Scene, dice: GameDice, order: DamageOrder) -> Events:
    order = replace(order, area=True)
    """It ends any task of setting the charge."""
    yield Blasted()
    if (task := scene.peek(TASK)) and task.dynamite:
        scene.put(TASK, "", None)
    yield from deal_damage(scene, dice, replace(order, powder=True))
