"""A sheet that was typed or attached, and the head of `/npc`."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from pifia.bot.commands.arguments.argument import Surroundings, WholeText
from pifia.bot.commands.arguments.exported_sheets import text_of_export
from pifia.bot.commands.game import Game
from pifia.bot.commands.sheet_reader import Reading, SheetReader
from pifia.bot.messages import File
from pifia.bot.table.weapon_names import weapon_finder
from pifia.bot.text.decoding import NotTextError, decode
from pifia.bot.text.refusal import RefusedError
from pifia.grammar.sheet_parts import Parts
from pifia.grammar.sheet_text import count_lines, count_pieces, split_head
from pifia.rules.play.character import Character
from pifia.rules.play.characters import sheet_of
from pifia.rules.play.counters import set_counter
from pifia.rules.play.scene import Scene
from pifia.rules.play.sheet_changes import MOST_SHEET_BYTES, update_sheet

# A file of several blocks may be as long as so many of the longest sheets.
_SHEETS_IN_A_FILE = 3
# The same text takes twice the room as UTF-16.
MOST_FILE_BYTES = 2 * _SHEETS_IN_A_FILE * MOST_SHEET_BYTES + 2
MOST_LINES = 1_200
MOST_PIECES = 2_500
_LONGEST_ITEM = 300


class SheetText(NamedTuple):
    """The `head` names it."""

    head: str
    body: str


@dataclass(frozen=True)
class Pasted(WholeText):
    """One that is `required` has a body."""

    game: Game[Any]

    def read_text(self, typed: str, table: Surroundings) -> SheetText | None:
        head, body = split_head(typed, self.game.reader.opening_words())
        if file := table.message.file:
            attached = text_of_export(self.game, file.content or b"") or _text_of(file)
            body = f"{body}\n{attached}" if body.strip() else attached
        _require_within(body, _SHEETS_IN_A_FILE if file else 1)
        return (
            SheetText(head, body)
            if body.strip()
            else None
            if self.required
            else SheetText(head, "")
        )


def _text_of(file: File) -> str:
    if file.content is None or len(file.content) > MOST_FILE_BYTES:
        raise RefusedError("sheet-no-file", limit=MOST_SHEET_BYTES // 1024)
    try:
        attached = decode(file.content)
    except NotTextError:
        raise RefusedError("sheet-not-text") from None
    if not attached.strip() or "\0" in attached or attached.startswith(("%PDF", "{\\rtf")):
        raise RefusedError("sheet-not-text")
    return attached


def require_one_sheet(body: str) -> None:
    _require_within(body, 1)


def _require_within(body: str, sheets: int) -> None:
    if len(body.encode(errors="replace")) > sheets * MOST_SHEET_BYTES:
        raise RefusedError("sheet-too-large", limit=sheets * MOST_SHEET_BYTES // 1024)
    lines, pieces = sheets * MOST_LINES, sheets * MOST_PIECES
    if count_lines(body) > lines or count_pieces(body) > pieces:
        raise RefusedError("sheet-too-many-pieces", lines=lines, pieces=pieces)


def read_sheet(game: Game[Any], scene: Scene, body: str | Parts) -> SheetReader[Any]:
    return game.reader(body, weapon_test(scene))


def weapon_test(scene: Scene) -> Callable[[str], bool]:
    find = weapon_finder(scene)
    return lambda item: find(item[:_LONGEST_ITEM]) is not None


def write_sheet(scene: Scene, character: Character, reader: SheetReader[Any]) -> Reading[Any]:
    """Add what was read to a character's sheet."""
    previous = sheet_of(scene, character)
    reading, was_complete = reader.onto(previous), reader.has_traits(previous)
    update_sheet(scene, character, reading.sheet, reading.money, was_complete=was_complete)
    for counter in reading.counters:
        set_counter(scene, character, counter.name, counter.value)
    return reading
