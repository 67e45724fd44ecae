"""What the western keeps, and its terms."""

from dataclasses import replace
from typing import Any

from pifia.bot._context import Context
from pifia.bot._table.kinds import Character, Kind
from pifia.bot._table.pools import Pool
from pifia.bot._vocabulary import Vocabulary
from pifia.rules.swade._figure import Condition, Figure
from pifia.rules.swade._sheet import ATTRIBUTES, DERIVED, EDGES, HINDRANCES, SKILLS, Sheet
from pifia.rules.swade._weapons import PRESETS, Weapon

KEY = "swade"

SHEETS: Kind[Sheet] = Kind(
    "swade.sheet", Sheet, public=lambda sheet: Sheet(npc=True, wild_card=sheet.wild_card)
)
CONDITIONS: Kind[Condition] = Kind("swade.condition", Condition, public=Condition.in_plain_sight)
WEAPONS: Kind[dict[str, Weapon]] = Kind("swade.weapons", dict[str, Weapon])

BENNIES = Pool("bennies", "swade-bennies", "benny, bennies, bennys, beni, benis", shared=True)

TRAIT_WORDS = Vocabulary("swade-trait", (*ATTRIBUTES, *SKILLS))
DERIVED_WORDS = Vocabulary("swade-derived", (*DERIVED, "armour"))
FEATURE_WORDS = Vocabulary("swade-feature", EDGES + HINDRANCES)
WEAPON_WORDS = Vocabulary("swade-weapon", PRESETS)


def figure_of(context: Context, character: Character) -> Figure:
    sheet = context.state.get(SHEETS, character.id)
    assert sheet is not None
    return Figure(sheet, context.state.get(CONDITIONS, character.id) or Condition())


def change(context: Context, character: Character, **changes: Any) -> None:
    condition = replace(figure_of(context, character).condition, **changes)
    context.state.put(CONDITIONS, character.id, condition)
