"""The end of a duel: who fires when, and whose wounds count first."""

from dataclasses import dataclass, replace
from itertools import permutations

from pifia.rules.play.actions import Action, perform, throw
from pifia.rules.play.arms import known_arm
from pifia.rules.play.character import Character
from pifia.rules.play.characters import with_ids
from pifia.rules.play.check import Thrown
from pifia.rules.play.decisions import put_decision
from pifia.rules.play.events import CharacterEvent, Event, Events, EventsAnd
from pifia.rules.play.game_dice import GameDice
from pifia.rules.play.order import Acted
from pifia.rules.play.scene import Scene
from pifia.rules.swade.armament import recalled
from pifia.rules.swade.blows import suffer
from pifia.rules.swade.condition import Blow
from pifia.rules.swade.duels import DUEL, Duel
from pifia.rules.swade.records import change, figure_of, peek_figure
from pifia.rules.swade.shaken import shaken_decision, unshake_if_ordered
from pifia.rules.swade.strike_numbers import strike_of
from pifia.rules.swade.strikes import split_fire
from pifia.rules.swade.trait_checks import trait_check
from pifia.rules.swade.weapon_use import Range

OF_THE_DRAW = "draw"
USUAL_GUN = "colt"


@dataclass(frozen=True)
class Drew(CharacterEvent):
    """`bonuses` has what the stare won them against each rival."""

    agility: Thrown
    bonuses: tuple[tuple[Character, int], ...]


@dataclass(frozen=True)
class DrawSettled(Event):
    """The first of each pair in `leads` fires before the second. The others fire at once."""

    leads: tuple[tuple[Character, Character], ...]


@dataclass(frozen=True)
class DuelOver(Event):
    """With more than one `standing`."""

    standing: tuple[Character, ...]


class LostShot(CharacterEvent):
    """They were Shaken, or out, when it came."""


@dataclass(frozen=True)
class ShootOn(Action):
    name = "swade.shoot-on"

    def resolve(self, scene: Scene, dice: GameDice) -> Events:
        return _shoot(scene, dice)

    def follow_again(self, scene: Scene, dice: GameDice) -> Events:
        return resume_duel(scene, dice)


def duel_under_way(scene: Scene) -> Duel:
    duel = scene.get(DUEL)
    assert duel is not None
    return duel


def draw_and_shoot(scene: Scene, dice: GameDice, duel: Duel) -> Events:
    duellists, draws = with_ids(scene, duel.aims), {}
    for who in duellists:
        agility = trait_check(scene, who, "agility", sort=OF_THE_DRAW)
        thrown = throw(scene, dice, agility, f"draw/{who.id}", compared=True)
        draws[who.id] = thrown.result.total
        bonuses = ((rival, duel.bonus(who.id, rival.id)) for rival in duellists)
        yield Drew(who, thrown, tuple(each for each in bonuses if each[1]))
    duel = replace(duel, draws=draws)
    scene.put(DUEL, "", duel)
    pairs = permutations(duellists, 2)
    yield DrawSettled(
        tuple((one, other) for one, other in pairs if duel.is_before(one.id, other.id))
    )
    yield from _shoot(scene, dice)


def resume_duel(scene: Scene, dice: GameDice) -> Events:
    """Once whoever it was waiting for has decided."""
    duel = scene.peek(DUEL)
    if duel is None or not duel.draws:
        return
    if _next_shooter(scene, duel) or not duel.ready() or _newly_waiting(scene, duel):
        yield from perform(scene, dice, ShootOn())


def lose_the_shot(scene: Scene, who: Character) -> Events:
    _mark_done(scene, who)
    yield LostShot(who)


def _mark_done(scene: Scene, who: Character) -> None:
    duel = duel_under_way(scene)
    scene.put(DUEL, "", replace(duel, done=(*duel.done, who.id)))


def _next_shooter(scene: Scene, duel: Duel) -> Character | None:
    for who in with_ids(scene, duel.ready()):
        if not (peek_figure(scene, who).condition.waiting or shaken_decision(scene, who)):
            return who
    return None


def _newly_waiting(scene: Scene, duel: Duel) -> list[Character]:
    """Those who could pay to keep their shot, and have not been asked."""
    return [
        each
        for each in with_ids(scene, duel.ready())
        if not (condition := peek_figure(scene, each).condition).waiting
        and condition.started != f"duel {duel.asked}"
        and shaken_decision(scene, each)
    ]


def _shoot(scene: Scene, dice: GameDice) -> Events:
    while shooter := _next_shooter(scene, duel_under_way(scene)):
        yield from unshake_if_ordered(scene, shooter)
        figure = figure_of(scene, shooter)
        if not scene.rules.can_act(scene, shooter) or figure.condition.has("bound"):
            yield from lose_the_shot(scene, shooter)
        else:
            yield from _fire(scene, dice, shooter)
    duel = yield from _land_held_blows(scene, dice)
    for who in _newly_waiting(scene, duel):
        change(scene, who, asked=scene.number, started=f"duel {duel.asked}")
        yield from put_decision(scene, shaken_decision(scene, who))
    standing = tuple(
        each for each in with_ids(scene, duel.aims) if not peek_figure(scene, each).out
    )
    if not duel.ready() and standing[1:]:
        yield DuelOver(standing)


def _land_held_blows(scene: Scene, dice: GameDice) -> EventsAnd[Duel]:
    """On those who have had their own shot. The duel ends when nobody has one left."""
    duel = duel_under_way(scene)
    landing = [(victim, blow) for victim, blow in duel.held if victim in duel.done]
    duel = replace(duel, held=tuple(each for each in duel.held if each[0] not in duel.done))
    scene.put(DUEL, "", duel if duel.ready() else None)
    for victim_id, blow in landing:
        for victim in with_ids(scene, [victim_id]):
            if not figure_of(scene, victim).out:
                yield from suffer(scene, dice, victim, blow)
    return duel


def _fire(scene: Scene, dice: GameDice, shooter: Character) -> Events:
    def hit(scene: Scene, dice: GameDice, victim: Character, blow: Blow) -> Events:
        duel = duel_under_way(scene)
        if duel.is_before(shooter.id, victim.id):
            yield from suffer(scene, dice, victim, blow)
        else:
            scene.put(DUEL, "", replace(duel, held=(*duel.held, (victim.id, blow))))

    aim = duel_under_way(scene).aims[shooter.id]
    # The GM may have removed or changed the weapon since it was aimed.
    aimed = recalled(scene, figure_of(scene, shooter).sheet, aim.weapon)
    arm = aimed or known_arm(scene, USUAL_GUN)
    enough = sum(filter(None, aim.shots)) <= arm.weapon.rate_of_fire
    asked = aim.shots if enough else [None] * len(aim.shots)
    volleys = split_fire(arm, with_ids(scene, aim.targets), asked)
    for index, targets in enumerate(volleys, start=1):
        strike = strike_of(scene, shooter, arm, targets, Range.SHORT, acted=Acted(len(volleys)))
        yield from strike.resolve(scene, dice, f"shot/{shooter.id}/{index}", hit)
    _mark_done(scene, shooter)
