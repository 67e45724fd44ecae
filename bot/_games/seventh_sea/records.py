"""What 7th Sea keeps, and its terms."""

from dataclasses import replace
from typing import Any

from pifia.bot._context import Context
from pifia.bot._table.kinds import Character, Kind
from pifia.bot._table.pools import Pool
from pifia.bot._vocabulary import Vocabulary
from pifia.rules.seventh_sea._figure import Condition, Figure
from pifia.rules.seventh_sea._sheet import DIFFICULTIES, KNACKS, TRAITS, Sheet
from pifia.rules.seventh_sea._weapons import PRESETS, Weapon

KEY = "sea"

SHEETS: Kind[Sheet] = Kind("sea.sheet", Sheet, public=Sheet.in_plain_sight)
CONDITIONS: Kind[Condition] = Kind("sea.condition", Condition, public=Condition.in_plain_sight)
WEAPONS: Kind[dict[str, Weapon]] = Kind("sea.weapons", dict[str, Weapon])

DRAMA = Pool(
    "drama",
    "sea-drama",
    "drama, drama die, drama dice, dd, dramático, dramáticos, dado dramático, dados dramáticos",
    shared=True,
)

TRAIT_WORDS = Vocabulary("sea-trait", TRAITS)
KNACK_WORDS = Vocabulary("sea-knack", KNACKS)
SKILL_WORDS = Vocabulary("sea-skill", dict.fromkeys(each.skill for each in PRESETS.values()))
WEAPON_WORDS = Vocabulary("sea-weapon", PRESETS)
DIFFICULTY_WORDS = Vocabulary("sea-difficulty", map(str, DIFFICULTIES))


def figure_of(context: Context, character: Character) -> Figure:
    sheet = context.state.get(SHEETS, character.id)
    assert sheet is not None
    return Figure(sheet, context.state.get(CONDITIONS, character.id) or Condition())


def change(context: Context, character: Character, **changes: Any) -> None:
    condition = replace(figure_of(context, character).condition, **changes)
    context.state.put(CONDITIONS, character.id, condition)
