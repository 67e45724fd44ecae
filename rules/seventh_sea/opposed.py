"""Opposed rolls and surprise: both roll against one difficulty, until only one passes."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from pifia.rules.play.actions import Action, perform, throw
from pifia.rules.play.character import Character
from pifia.rules.play.check import Check, Thrown
from pifia.rules.play.events import Event, Events
from pifia.rules.play.game_dice import GameDice
from pifia.rules.play.kind import Kind
from pifia.rules.play.scene import Scene
from pifia.rules.seventh_sea.defense import defense_of
from pifia.rules.seventh_sea.drama import pay_for
from pifia.rules.seventh_sea.fights import OPPOSED, Contest, after_a_tie, opposed_target
from pifia.rules.seventh_sea.pool_checks import pool_of_check, unnamed
from pifia.rules.seventh_sea.records import change

# By the two rivals' ids.
CONTESTS: Kind[Contest] = Kind("sea.contest", Contest, free_text=True)


@dataclass(frozen=True)
class ContestRolled(Event):
    sides: tuple[Thrown, ...]


@dataclass(frozen=True)
class ContestWon(Event):
    winner: str
    loser: str


@dataclass(frozen=True)
class ContestTied(Event):
    """`contest` is what is to be rolled next. With `by_trait`, its difficulty plays no part."""

    contest: Contest
    by_trait: bool


@dataclass(frozen=True)
class AmbushSettled(Event):
    """Nobody is `surprised` if the lookout won. The Defense of the `aided` has modifiers."""

    ambusher: str
    lookout: str
    surprised: tuple[Character, ...]
    aided: tuple[Character, ...] = ()


@dataclass(frozen=True)
class Opposed(Action):
    """`unwary` are those who are surprised if the first side wins."""

    name = "sea.opposed"

    checks: tuple[Check, Check]
    contest: Contest
    rule: str
    unwary: tuple[Character, ...] = ()

    def resolve(self, scene: Scene, dice: GameDice) -> Events:
        sides = tuple(throw(scene, dice, c, f"side{n}") for n, c in enumerate(self.checks, 1))
        yield ContestRolled(sides)
        first_passed, second_passed = (bool(each.result.success) for each in sides)
        for who in self.unwary:
            change(
                scene, who, **({"surprised": True} if first_passed and not second_passed else {})
            )
        if first_passed == second_passed:
            difficulty = after_a_tie(self.rule, self.contest.difficulty, both_passed=first_passed)
            again = replace(self.contest, difficulty=difficulty)
            scene.put(CONTESTS, _key(again.rivals), again)
            yield ContestTied(again, by_trait=self.rule == "trait")
            return
        scene.put(CONTESTS, _key(self.contest.rivals), None)
        first, second = (check.name for check in self.checks)
        if self.unwary:
            surprised = self.unwary if first_passed else ()
            aided = tuple(who for who in surprised if defense_of(scene, who).raised_by)
            yield AmbushSettled(first, second, surprised, aided)
        else:
            yield ContestWon(first, second) if first_passed else ContestWon(second, first)


def oppose(
    scene: Scene,
    dice: GameDice,
    sides: Sequence[tuple[Character, Check]],
    command: str,
    unwary: tuple[Character, ...] = (),
) -> Events:
    """Two `sides`, whose contest goes on from any tie. `command` is kept to roll it again."""
    (first, one), (second, other) = sides
    rivals, rule = (first.id, second.id), str(scene.option("opposed"))
    before = scene.get(CONTESTS, _key(rivals))
    difficulty = before.difficulty if before and before.surprise == bool(unwary) else OPPOSED
    for who, check in sides:
        yield from pay_for(scene, who, check)
    checks = _aimed(one, other, rule, difficulty), _aimed(other, one, rule, difficulty)
    contest = Contest(difficulty, rivals, command, bool(unwary))
    yield from perform(scene, dice, Opposed(checks, contest, rule, unwary))


def _aimed(own: Check, theirs: Check, rule: str, difficulty: int) -> Check:
    target = own.roll.target or opposed_target(rule, difficulty, pool_of_check(theirs).kept)
    return replace(unnamed(own.but(target=target)), secret_target=theirs.secret and rule == "trait")


def _key(rivals: tuple[str, str]) -> str:
    return "+".join(sorted(rivals))
