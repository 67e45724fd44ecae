"""What the western keeps of each character, and reading and changing it."""

from dataclasses import replace
from functools import lru_cache
from typing import Any, Generic, TypeVar

from pifia.rules.play.arms import arms_among, defined_weapons
from pifia.rules.play.character import Character
from pifia.rules.play.effects import effect_rows
from pifia.rules.play.kind import Kind
from pifia.rules.play.pool import Pool
from pifia.rules.play.scene import Scene
from pifia.rules.play.turns import current_order
from pifia.rules.swade.armament import trademark_of
from pifia.rules.swade.condition import Condition
from pifia.rules.swade.figure import Figure
from pifia.rules.swade.own_edges import own_edges_on
from pifia.rules.swade.sheet import Sheet
from pifia.rules.swade.situation import TRAIT

KEY = "swade"

SHEETS: Kind[Sheet] = Kind("swade.sheet", Sheet, public=Sheet.in_plain_sight, free_text=True)
CONDITIONS: Kind[Condition] = Kind("swade.condition", Condition, public=Condition.in_plain_sight)

BENNIES = Pool("bennies", KEY, shared=True)
ADVANCES = Pool("advances", KEY)

_UNHARMED = Condition()
_SHORT_SHEET = 50

T = TypeVar("T")


def figure_of(scene: Scene, character: Character) -> Figure:
    scene.get(SHEETS, character.id)
    scene.get(CONDITIONS, character.id)
    return peek_figure(scene, character)


def peek_figure(scene: Scene, character: Character) -> Figure:
    """Without building on what is seen."""
    sheet = scene.peek(SHEETS, character.id)
    assert sheet is not None
    matters = any(each.parry for each in defined_weapons(scene).values())
    issued = tuple(each.weapon for each in arms_among(scene, sheet.gear)) if matters else ()
    own_blade = bool((own := trademark_of(scene, sheet)) and own.weapon.melee)
    effects = tuple(effect_rows(scene, character, TRAIT))
    condition, own_edges = _condition_now(scene, character), own_edges_on(scene, sheet)
    entries = sheet.edges, sheet.hindrances, sheet.abilities, sheet.gear, sheet.notes
    if issued or own_edges or effects or own_blade or sum(map(len, entries)) > _SHORT_SHEET:
        return Figure(sheet, condition, issued, own_edges, effects, own_blade)
    return _plain_figure(_Same(sheet), _Same(condition))


class _Same(Generic[T]):
    """Equal only for the very same record, which is quick to tell."""

    def __init__(self, record: T) -> None:
        self.record = record

    def __hash__(self) -> int:
        return id(self.record)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Same) and other.record is self.record


@lru_cache(maxsize=256)
def _plain_figure(sheet: _Same[Sheet], condition: _Same[Condition]) -> Figure:
    """A record that has not changed is read as the same object, so its numbers can be kept."""
    return Figure(sheet.record, condition.record)


def put_condition(scene: Scene, character: Character, condition: Condition) -> None:
    was_out = _is_out(scene, character.id)
    scene.put(CONDITIONS, character.id, condition)
    if was_out and not _is_out(scene, character.id):
        _cut_ties(scene, character.id)


def change(scene: Scene, character: Character, **changes: Any) -> None:
    put_condition(scene, character, replace(figure_of(scene, character).condition, **changes))


def touch(scene: Scene, character: Character) -> None:
    """Count their condition as changed, since playing the action again might change it."""
    put_condition(scene, character, figure_of(scene, character).condition)


def _condition_now(scene: Scene, character: Character) -> Condition:
    """Without the states whose time is up, or that are about someone who is out."""
    condition = scene.peek(CONDITIONS, character.id) or _UNHARMED
    if not condition.states:
        return condition
    order = current_order(scene)
    left = (each for each in condition.states if not each.has_lapsed(order, character.id))
    left = (each for each in left if not (each.other and _is_out(scene, each.other)))
    return replace(condition, states=tuple(left))


def _is_out(scene: Scene, key: str) -> bool:
    """Or has been removed."""
    sheet, condition = scene.peek(SHEETS, key), scene.peek(CONDITIONS, key)
    return sheet is None or (condition is not None and Figure(sheet, condition).out)


def _cut_ties(scene: Scene, revived: str) -> None:
    """A grapple that ended as they fell does not begin again."""
    for key, condition in scene.every(CONDITIONS).items():
        ties = [e for e in condition.states if e.other and revived in (key, e.other)]
        if ties:
            left = tuple(each for each in condition.states if each not in ties)
            scene.put(CONDITIONS, key, replace(condition, states=left))
