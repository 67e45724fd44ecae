"""Finding the decisions that wait, and putting one to its player."""

from collections.abc import Collection
from dataclasses import dataclass

from pifia.rules.play.character import GM, Character
from pifia.rules.play.characters import everyone
from pifia.rules.play.decision import Decision
from pifia.rules.play.events import Event, Events
from pifia.rules.play.players import player_of
from pifia.rules.play.scene import Scene


@dataclass(frozen=True)
class DecisionPut(Event):
    decision: Decision
    player: str


def pending_decisions(scene: Scene, among: Collection[Character] = ()) -> list[Decision]:
    """Oldest first. Everyone's, unless they are to be found `among` a few."""
    rules = scene.rules
    # All at once, to spare a query for each character.
    scene.every(rules.conditions)
    asked = (each for each in everyone(scene) if not among or each in among)
    found = (rules.decision(scene, character) for character in asked)
    return sorted(filter(None, found), key=lambda decision: decision.asked)


def decider_of(scene: Scene, decision: Decision) -> str:
    return GM if decision.for_gm else player_of(scene, decision.who)


def put_decision(scene: Scene, decision: Decision | None) -> Events:
    if decision:
        yield DecisionPut(decision, decider_of(scene, decision))
