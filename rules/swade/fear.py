"""Fear rolls, and what comes of failing one."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from pifia.rules.play.actions import Action, perform, throw
from pifia.rules.play.character import Character
from pifia.rules.play.check import Check, Thrown
from pifia.rules.play.decision import Decision
from pifia.rules.play.decisions import put_decision
from pifia.rules.play.errors import RuleError
from pifia.rules.play.events import CharacterEvent, Events
from pifia.rules.play.game_dice import GameDice
from pifia.rules.play.modifiers import Modifier
from pifia.rules.play.scene import Scene
from pifia.rules.play.sheet_changes import put_sheet
from pifia.rules.play.turn_flow import settle
from pifia.rules.swade.condition_parts import MOST_FEAR, Fright
from pifia.rules.swade.drinking import WornOut
from pifia.rules.swade.fear_table import FEAR, Terror, terror_at
from pifia.rules.swade.feature_keys import features_of, grade
from pifia.rules.swade.features import rows_of
from pifia.rules.swade.heart_attack import suffer_heart_attack
from pifia.rules.swade.records import change, figure_of, peek_figure
from pifia.rules.swade.sheet import Feature, Sheet
from pifia.rules.swade.situation import (
    AGAINST_FEAR,
    CAUSES_FEAR,
    FEAR_PENALTY,
    FEAR_TABLE,
    IMMUNE,
    TYPED,
)
from pifia.rules.swade.skill_tests import Unmoved
from pifia.rules.swade.state_changes import end_of_next_turn, give_state
from pifia.rules.swade.states import Clock
from pifia.rules.swade.trait_checks import trait_check, trait_result

_ON_A_FUMBLE = 2


@dataclass(frozen=True)
class FearDecision(Decision):
    """The roll is theirs to make."""

    sort = FEAR
    fright: Fright


@dataclass(frozen=True)
class FearRolled(CharacterEvent):
    spirit: Thrown


@dataclass(frozen=True)
class Sickened(CharacterEvent):
    """`fatigue` is what they have now."""

    fatigue: int


@dataclass(frozen=True)
class Terrified(CharacterEvent):
    """By a d20's `face`, and what was `added` to it."""

    face: int
    added: int
    terror: Terror


@dataclass(frozen=True)
class Panicked(CharacterEvent):
    """They are Shaken, and flee."""

    distance: int


@dataclass(frozen=True)
class FaceFear(Action):
    """The penalty of its `fright` is what their edges have left of it."""

    name = "swade.fear"
    who: Character
    spirit: Check
    fright: Fright
    ends: Clock

    def resolve(self, scene: Scene, dice: GameDice) -> Events:
        who = self.who
        thrown = throw(scene, dice, self.spirit, f"fear/{who.id}", enough=1)
        change(scene, who, fright=None)
        yield FearRolled(who, thrown)
        result, figure = trait_result(thrown), figure_of(scene, who)
        if result.success:
            return
        if self.fright.nausea:
            change(scene, who, shaken=True, fatigue=figure.condition.fatigue + 1)
            after = figure_of(scene, who)
            yield Sickened(who, after.condition.all_fatigue)
            if after.out:
                yield WornOut(who)
            if after.out or not result.fumble:
                return
        if not figure.sheet.wild_card:
            yield _panic(scene, dice, who)
            return
        face = dice.cup(f"terror/{who.id}").die(20).value
        added = (
            max(self.fright.penalty, 0) + _ON_A_FUMBLE * result.fumble + figure.bonus(FEAR_TABLE)
        )
        yield Terrified(who, face, added, terror := terror_at(face + added))
        yield from self._suffer(scene, dice, terror)

    def _suffer(self, scene: Scene, dice: GameDice, terror: Terror) -> Events:
        who, figure = self.who, figure_of(scene, self.who)
        hesitant = figure.condition.hesitant or grade(figure.sheet, "hesitant")
        match terror:
            case Terror.DISTRACTED:
                yield from give_state(scene, who, "distracted", self.ends)
            case Terror.VULNERABLE:
                yield from give_state(scene, who, "vulnerable", self.ends)
            case Terror.SHAKEN:
                change(scene, who, shaken=True)
            case Terror.MARKED:
                yield from give_state(scene, who, "stunned", self.ends)
            case Terror.HESITANT if not hesitant:
                change(scene, who, hesitant=True)
            case Terror.HESITANT | Terror.PANIC:
                yield _panic(scene, dice, who)
            case Terror.MINOR_PHOBIA | Terror.MAJOR_PHOBIA:
                phobia = Feature("phobia", "minor" if terror is Terror.MINOR_PHOBIA else "major")
                hindrances = (*figure.sheet.hindrances, phobia)
                put_sheet(scene, who, replace(figure.sheet, hindrances=hindrances))
            case Terror.HEART_ATTACK:
                yield from suffer_heart_attack(scene, dice, who, self.ends)


def call_for_fear(
    scene: Scene, dice: GameDice, party: Sequence[Character], fright: Fright
) -> Events:
    """NPCs roll at once, and heroes when their players say so."""
    standing = [each for each in party if not peek_figure(scene, each).out]
    if not standing:
        raise RuleError("fight-is-out", party[0])
    for who in sorted(standing, key=lambda each: not each.npc):
        if IMMUNE in trait_check(scene, who, "spirit", AGAINST_FEAR).perks:
            yield Unmoved(who)
        elif who.npc:
            yield from _roll_spirit(scene, dice, who, fright, 0)
        else:
            change(scene, who, fright=fright, asked=scene.number)
            yield from put_decision(scene, fear_decision(scene, who))
    yield from settle(scene, dice)


def face_fear(
    scene: Scene, dice: GameDice, decision: FearDecision, bonus: int = 0, said: tuple[str, ...] = ()
) -> Events:
    """A `bonus` that only repeats the GM's penalty is not counted again."""
    fright = decision.fright
    yield from _roll_spirit(
        scene, dice, decision.who, fright, 0 if bonus == -fright.penalty else bonus, said
    )
    yield from settle(scene, dice)


def fear_decision(scene: Scene, who: Character) -> FearDecision | None:
    figure = peek_figure(scene, who)
    fright = None if figure.out else figure.condition.fright
    return FearDecision(who, figure.condition.asked, fright) if fright else None


def fear_caused_by(sheet: Sheet) -> int | None:
    """The size of its penalty, if it causes Fear at all."""
    ability = next((each for each in features_of(sheet) if _causes_fear(each)), None)
    if ability is None:
        return None
    number = re.match(r"\W*(\d{1,2})\b", ability.text)
    return min(int(number[1]), MOST_FEAR) if number else 0


def _roll_spirit(
    scene: Scene,
    dice: GameDice,
    who: Character,
    fright: Fright,
    bonus: int,
    said: tuple[str, ...] = (),
) -> Events:
    ignored = min(figure_of(scene, who).bonus(FEAR_PENALTY), max(fright.penalty, 0))
    own = (Modifier(FEAR, -fright.penalty), Modifier("grit", ignored))
    spirit = trait_check(
        scene, who, "spirit", AGAINST_FEAR, TYPED, sort=FEAR, typed=bonus, circumstances=said
    )
    spirit = spirit.but(*(each for each in own if each.value))
    left = replace(fright, penalty=fright.penalty - ignored)
    return perform(scene, dice, FaceFear(who, spirit, left, end_of_next_turn(scene, who)))


def _panic(scene: Scene, dice: GameDice, who: Character) -> Panicked:
    change(scene, who, shaken=True)
    figure = figure_of(scene, who)
    face = dice.cup(f"panic/{who.id}").die(figure.running.die).value
    return Panicked(who, figure.pace and figure.pace + max(face + figure.running.modifier, 0))


def _causes_fear(feature: Feature) -> bool:
    return any(row.grants(CAUSES_FEAR) for row in rows_of(feature))
