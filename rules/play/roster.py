"""Making, renaming, handing over and removing characters."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from pifia.grammar.names import key_of
from pifia.rules.play.attacks import LAST_ATTACK
from pifia.rules.play.character import CHARACTER, Character
from pifia.rules.play.characters import everyone
from pifia.rules.play.counters import COUNTERS
from pifia.rules.play.effects import EFFECTS
from pifia.rules.play.errors import RuleError
from pifia.rules.play.events import CharacterEvent, Event, Events
from pifia.rules.play.game_dice import GameDice
from pifia.rules.play.kind import Kind
from pifia.rules.play.plans import PLANS
from pifia.rules.play.players import set_stand_in
from pifia.rules.play.pools import add_amount
from pifia.rules.play.reminders import REMINDED
from pifia.rules.play.scene import Scene
from pifia.rules.play.sheet import BaseSheet
from pifia.rules.play.turns import take_out_of_order

MOST_CHARACTERS = 500


@dataclass(frozen=True)
class PartyRenamed(Event):
    old: str
    new: str


@dataclass(frozen=True)
class PartyRemoved(Event):
    party: tuple[Character, ...]


@dataclass(frozen=True)
class SecrecySet(Event):
    party: tuple[Character, ...]
    secret: bool


@dataclass(frozen=True)
class HandedOver(CharacterEvent):
    owner: str


def add_characters(
    scene: Scene,
    names: Sequence[str],
    sheet: BaseSheet,
    *,
    owner: str | None = None,
    secret: bool = False,
    group: str | None = None,
    plural: str | None = None,
) -> list[Character]:
    """Each starts with `sheet`, and a hero with their share of the first pool."""
    rules = scene.rules
    # No two commands have one number, so no id is used twice, and they sort by age.
    prefix = f"{scene.number:07}."
    made = sum(key.startswith(prefix) for key in scene.every(CHARACTER))
    party = [
        Character(f"{prefix}{index:03}", rules.key, name, owner, secret, group, plural)
        for index, name in enumerate(names, start=made + 1)
    ]
    for character in party:
        scene.put(CHARACTER, character.id, character)
        scene.put(rules.sheets, character.id, sheet)
        if rules.is_a_hero(scene, character):
            add_amount(scene, character, rules.pools[0], rules.starts_with(scene, sheet))
    check_names(scene.every(CHARACTER).values())
    return party


def add_group(
    scene: Scene,
    name: str,
    count: int,
    sheet: BaseSheet,
    *,
    secret: bool,
    plural: str | None = None,
) -> list[Character]:
    """NPCs numbered on from any that there are of that name."""
    if count > MOST_CHARACTERS:
        raise RuleError("sheet-too-many", limit=MOST_CHARACTERS)
    fellows = [each for each in everyone(scene) if key_of(each.group or "") == key_of(name)]
    numbers = (key_of(each.name).split()[-1] for each in fellows)
    last = max((int(each) for each in numbers if each.isdigit()), default=0)
    name = (fellows[0].group if fellows else None) or name
    plural = (fellows[0].plural if fellows else None) or plural
    names = [f"{name} {last + n}" for n in range(1, count + 1)]
    return add_characters(scene, names, sheet, secret=secret, group=name, plural=plural)


def check_names(characters: Collection[Character]) -> None:
    """Refuse too many characters, or two of one name in a game."""
    if len(characters) > MOST_CHARACTERS:
        raise RuleError("sheet-too-many", limit=MOST_CHARACTERS)
    seen = set()
    for character in characters:
        if (key := (character.game, key_of(character.name).replace(" ", ""))) in seen:
            raise RuleError("sheet-name-taken", character)
        seen.add(key)


def rename_party(
    scene: Scene, party: Sequence[Character], name: str, plural: str | None = None
) -> Events:
    """Those of a group keep their numbers."""
    for character in party:
        numbered = f"{name} {key_of(character.name).split()[-1]}"
        renamed = replace(character, name=numbered, group=name, plural=plural)
        scene.put(
            CHARACTER,
            character.id,
            renamed if party[1:] else replace(character, name=name, group=None, plural=plural),
        )
    check_names(scene.every(CHARACTER).values())
    yield PartyRenamed((party[0].group if party[1:] else None) or party[0].name, name)


def hand_over(scene: Scene, party: Iterable[Character], owner: str) -> Events:
    for character in party:
        scene.put(CHARACTER, character.id, replace(character, owner=owner, secret=False))
        set_stand_in(scene, character, None)
        yield HandedOver(character, owner)


def set_secrecy(scene: Scene, party: Sequence[Character], *, secret: bool) -> Events:
    if not all(each.npc for each in party):
        raise RuleError("sheet-not-npc")
    for character in party:
        scene.put(CHARACTER, character.id, replace(character, secret=secret))
    yield SecrecySet(tuple(party), secret)


def withdraw(scene: Scene, dice: GameDice, character: Character) -> Events:
    """From the order and any set piece. The fight is still to be settled afterwards."""
    yield from scene.rules.release(scene, dice, character)
    take_out_of_order(scene, character)


def remove_party(scene: Scene, party: Sequence[Character]) -> Events:
    """Once each has been withdrawn."""
    rules = scene.rules
    kinds: tuple[Kind[Any], ...] = (CHARACTER, LAST_ATTACK, EFFECTS, COUNTERS, REMINDED, PLANS)
    for character in party:
        for pool in rules.pools:
            scene.add(character.id, pool.name, -scene.amount(character.id, pool.name))
        set_stand_in(scene, character, None)
        for kind in (*kinds, rules.sheets, rules.conditions, *rules.character_kinds):
            scene.put(kind, character.id, None)
    yield PartyRemoved(tuple(party))
