"""Reading each of the stat blocks that were pasted together."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from pifia.bot.commands.arguments.sheets import read_sheet, require_one_sheet
from pifia.bot.commands.command import command_in
from pifia.bot.commands.context import Context
from pifia.bot.commands.sheet_reader import MOST_PROBLEMS, ImpossibleValuesError, SheetReader
from pifia.bot.commands.sheet_work import SheetWork
from pifia.bot.table.roster import LONGEST_NAME
from pifia.bot.text.offers import Offer
from pifia.bot.text.refusal import RefusedError
from pifia.bot.text.words import say
from pifia.grammar.names import key_of
from pifia.grammar.sheet_blocks import Block
from pifia.grammar.sheet_parts import Part, parts_of, source_of, text_of

MOST_BLOCKS = 100
# A longer sheet is better mended than stored again in a button.
_LONGEST_OFFERED = 8_000


class Described(NamedTuple):
    """`line` is where it starts."""

    name: str | None
    reader: SheetReader[Any]
    line: int


def blocks_in(work: SheetWork) -> list[Block]:
    blocks = work.blocks()
    if len(blocks) > MOST_BLOCKS:
        raise RefusedError("sheet-too-many-blocks", limit=MOST_BLOCKS)
    if len(blocks) == 1:
        require_one_sheet(work.pasted.body)
    return blocks


def read_blocks(
    context: Context, command: str, work: SheetWork, blocks: Sequence[Block], name: str = ""
) -> list[Described]:
    """The first is called `name`, if there is one. A refusal offers the `command` again."""
    described: list[Described] = []
    errors: list[ImpossibleValuesError] = []
    titles = [text_of(block.name) for block in blocks]
    names = [("" if at else name) or _shortened(title) for at, title in enumerate(titles)]
    texts = [
        block.without_name if key_of(called) == key_of(title) else block.parts
        for block, title, called in zip(blocks, titles, names, strict=True)
    ]
    for block, title, called, reader in zip(blocks, titles, names, work.read(texts), strict=True):
        if isinstance(reader, ImpossibleValuesError):
            errors.append(reader)
            continue
        reader.has_emblem = block.has_emblem
        line = block.parts[0].line if block.parts else 1
        own = reader.name and _shortened(reader.name)
        stated = own if called == _shortened(title) != name else None
        described.append(Described(stated or called or own, reader, line))
    if errors:
        raise _refusal(context, command, work.pasted.head, blocks, errors)
    return described


def _shortened(title: str) -> str:
    """One too long for a name loses what follows its first comma, dash or bracket."""
    if len(title) <= LONGEST_NAME:
        return title
    parts = parts_of(title)
    marks = (i for i, each in enumerate(parts) if i and each.kind in ("COMMA", "DASH", "ASIDE"))
    return text_of(parts[: next(marks, len(parts))])


def _refusal(
    context: Context,
    command: str,
    head: str,
    blocks: Sequence[Block],
    errors: Sequence[ImpossibleValuesError],
) -> RefusedError:
    problems = [problem for error in errors for problem in error.problems]
    refusal = ImpossibleValuesError(problems[:MOST_PROBLEMS], ())
    faulty = {part.place for error in errors for part in error.faulty}
    rest: list[Part] = []
    gap = None
    for part in (part for block in blocks for part in block.parts):
        if faulty.isdisjoint(each.place for each in (part, *part.inside)):
            rest.append(part if gap is None else part._replace(gap=max(gap, part.gap)))
            gap = None
        elif gap is None:
            gap = part.gap
    text = source_of(rest)
    if len(problems) >= MOST_PROBLEMS or len(text) > _LONGEST_OFFERED:
        return refusal
    try:
        if not (blocks[1:] or read_sheet(context.game, context.scene, rest).understood):
            return refusal
    except ImpossibleValuesError:
        return refusal
    again = command_in(context.locale, f"{command} {{}}", f"{head}\n{text}")
    return refusal.offering([Offer(say("sheet-offer-the-rest"), again, personal=True)])
