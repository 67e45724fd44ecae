"""Writing on a character's sheet, and handing over gear."""

from collections.abc import Sequence
from dataclasses import dataclass

from pifia.grammar.names import matches
from pifia.rules.play.character import Character
from pifia.rules.play.characters import sheet_of
from pifia.rules.play.errors import RuleError
from pifia.rules.play.events import Event, Events
from pifia.rules.play.pool import MONEY
from pifia.rules.play.pools import add_amount, amount_of
from pifia.rules.play.scene import Scene
from pifia.rules.play.sheet import BaseSheet

MOST_SHEET_BYTES = 64 * 1024
MOST_IN_A_LIST = 200


@dataclass(frozen=True)
class ItemGiven(Event):
    """With no `giver`, nobody lost it."""

    giver: Character | None
    takers: tuple[Character, ...]
    item: str


def put_sheet(scene: Scene, character: Character, sheet: BaseSheet) -> None:
    if text_bytes(sheet) > MOST_SHEET_BYTES:
        raise sheet_too_large()
    previous = sheet_of(scene, character)
    for name, listed in vars(sheet).items():
        # A longer list, stored before there was a limit, may stay as long as it is.
        limited = isinstance(listed, tuple) and name != "notes"
        if limited and len(listed) > max(MOST_IN_A_LIST, len(getattr(previous, name))):
            raise list_too_long()
    rules = scene.rules
    was_a_hero = rules.is_a_hero(scene, character)
    scene.put(rules.sheets, character.id, sheet)
    if rules.is_a_hero(scene, character) != was_a_hero:
        # Their own share of the first pool comes and goes with being one.
        pool, share = rules.pools[0].name, 0 if was_a_hero else rules.starts_with(scene, sheet)
        scene.add(character.id, pool, share - scene.amount(character.id, pool))


def sheet_too_large() -> RuleError:
    return RuleError("sheet-too-large", limit=MOST_SHEET_BYTES // 1024)


def list_too_long() -> RuleError:
    return RuleError("sheet-list-too-long", limit=MOST_IN_A_LIST)


def update_sheet(
    scene: Scene, character: Character, sheet: BaseSheet, money: int | None, *, was_complete: bool
) -> None:
    """Money is taken only once. A hero's first pool follows their sheet until it is complete."""
    rules, previous = scene.rules, sheet_of(scene, character)
    was_a_hero = rules.is_a_hero(scene, character)
    put_sheet(scene, character, sheet)
    if money and not previous.money_given:
        add_amount(scene, character, MONEY, money)
    if was_a_hero and rules.is_a_hero(scene, character) and not was_complete:
        more = rules.starts_with(scene, sheet) - rules.starts_with(scene, previous)
        held = amount_of(scene, character, rules.pools[0])
        add_amount(scene, character, rules.pools[0], max(more, -held))


def give_item(
    scene: Scene,
    giver: Character | None,
    party: Sequence[Character],
    item: str,
    written: tuple[str, BaseSheet] | None = None,
) -> Events:
    """One character gives another only what they carry, but may add anything to their own gear.

    A new item that is `written` with numbers comes by its name from a sheet that has it.
    """
    giver = None if list(party) == [giver] else giver
    name, source = written or (item, None)
    if giver:
        source = sheet_of(scene, giver)
        owned = matches(item, [(each, each) for each in source.belongings])
        if len(owned) != 1 or party[1:]:
            raise RuleError("sheet-has-no", name=giver.name, typed=item)
        name = item = owned[0]
        put_sheet(scene, giver, source.without_item(item))
    for taker in party:
        put_sheet(scene, taker, sheet_of(scene, taker).with_item(name, source))
    yield ItemGiven(giver, tuple(party), item)


def text_bytes(value: object) -> int:
    """Of a sheet, or of a list or an entry in it."""
    total = 0
    for part in value if isinstance(value, tuple) else vars(value).values():
        if isinstance(part, str):
            total += len(part.encode())
        elif isinstance(part, tuple) or hasattr(part, "__dataclass_fields__"):
            total += text_bytes(part)
    return total
