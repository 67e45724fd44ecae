"""The GM's own modifiers in any game, and their wearing off."""

from collections.abc import Callable, Container, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from pifia.grammar.names import key_of
from pifia.rules.play.character import Character
from pifia.rules.play.characters import with_ids
from pifia.rules.play.clock import minute_now
from pifia.rules.play.errors import RuleError
from pifia.rules.play.events import CharacterEvent, Event, Events
from pifia.rules.play.kind import Kind
from pifia.rules.play.modifiers import Bonus, Row
from pifia.rules.play.pool_bonus import PoolBonus
from pifia.rules.play.scene import Scene

MOST_EFFECTS = 10


@dataclass(frozen=True)
class Effect:
    """It lasts for `rounds`, or `until` a minute of the game clock, or until it is lifted.

    It is `on` those selectors, or with none, on every roll of a trait.
    """

    name: str
    value: int
    rounds: int | None = None
    until: int | None = None
    on: tuple[str, ...] = ()
    pool: PoolBonus | None = None

    def as_row(self, selector: str) -> Row[Any]:
        return _row(self.name, self.on or selector, self.value, self.pool)


@lru_cache(maxsize=512)
def _row(name: str, on: str | tuple[str, ...], value: int, pool: PoolBonus) -> Row[Any]:
    """A whole crowd may have the same effects."""
    return Row("effect", Bonus(on, value, pool=lambda _: pool), name=name)


def after_a_round(effects: Iterable[Effect]) -> tuple[Effect, ...]:
    """Those that are left. The round in which one is cast counts as its first."""
    return tuple(
        each if each.rounds is None else replace(each, rounds=each.rounds - 1)
        for each in effects
        if each.rounds is None or each.rounds > 1
    )


def left_at(minute: int, effects: Iterable[Effect]) -> tuple[Effect, ...]:
    """Any passing of time outlasts rounds."""
    return tuple(
        each
        for each in effects
        if each.rounds is None and (each.until is None or each.until > minute)
    )


EFFECTS: Kind[tuple[Effect, ...]] = Kind("effects", tuple[Effect, ...])


@dataclass(frozen=True)
class EffectCast(Event):
    party: tuple[Character, ...]
    effect: Effect
    minute: int


@dataclass(frozen=True)
class EffectEnded(CharacterEvent):
    """It ran out, unless the GM `lifted` it."""

    name: str
    lifted: bool = False


def effect_rows(scene: Scene, character: Character, selector: str) -> list[Row[Any]]:
    """Their effects as rows, for what `selector` selects unless they say otherwise."""
    effects = scene.peek(EFFECTS, character.id) or ()
    return [each.as_row(selector) for each in effects]


def cast_effect(scene: Scene, party: Sequence[Character], effect: Effect) -> Events:
    """It replaces one of the same name."""
    for character in party:
        effects = scene.get(EFFECTS, character.id) or ()
        effects = (*(each for each in effects if key_of(each.name) != key_of(effect.name)), effect)
        if len(effects) > MOST_EFFECTS:
            raise RuleError("fight-too-many-effects", limit=MOST_EFFECTS)
        scene.put(EFFECTS, character.id, effects)
    yield EffectCast(tuple(party), effect, minute_now(scene))


def lift_effects(scene: Scene, party: Iterable[Character], names: Container[str]) -> Events:
    for character in party:
        effects = scene.get(EFFECTS, character.id) or ()
        scene.put(EFFECTS, character.id, tuple(e for e in effects if e.name not in names) or None)
        yield from (EffectEnded(character, e.name, lifted=True) for e in effects if e.name in names)


def wear_off(scene: Scene, left: Callable[[tuple[Effect, ...]], tuple[Effect, ...]]) -> Events:
    everyones = scene.every(EFFECTS)
    for character in with_ids(scene, everyones):
        before = everyones[character.id]
        if character.game == scene.rules.key and (after := left(before)) != before:
            scene.put(EFFECTS, character.id, after or None)
            staying = {each.name for each in after}
            yield from (EffectEnded(character, e.name) for e in before if e.name not in staying)


def after_the_scene(effects: Iterable[Effect]) -> tuple[Effect, ...]:
    return tuple(each for each in effects if each.rounds is None)
