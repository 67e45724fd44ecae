"""`/sheet` and `/npc`: making characters from pasted text."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from pifia.bot.commands.arguments.argument import Form
from pifia.bot.commands.arguments.changes import require_few_changes
from pifia.bot.commands.arguments.characters import WholeParty
from pifia.bot.commands.arguments.exported_sheets import MOST_EXPORT_BYTES
from pifia.bot.commands.arguments.names import valid_name
from pifia.bot.commands.arguments.npc_head import (
    NpcHead,
    holds_another_group,
    is_an_order,
    read_npc_head,
    unknown_weapon,
)
from pifia.bot.commands.arguments.prose import Manner
from pifia.bot.commands.arguments.sheets import (
    Pasted,
    SheetText,
    write_sheet,
)
from pifia.bot.commands.command import Command, Group, command_in
from pifia.bot.commands.context import Context
from pifia.bot.commands.game import Game
from pifia.bot.commands.group_names import plural_name
from pifia.bot.commands.manage_characters import MANAGING
from pifia.bot.commands.narration.sheets import roll_call, show_sheet
from pifia.bot.commands.questions import TwoWaysError, guess
from pifia.bot.commands.sheet_blocks import Described, blocks_in, read_blocks
from pifia.bot.commands.sheet_reader import Reading, SheetReader
from pifia.bot.commands.sheet_report import Written, report
from pifia.bot.commands.sheet_work import SheetWork
from pifia.bot.messages import Needs
from pifia.bot.table.view import TableView
from pifia.bot.text.offers import Offer, offer
from pifia.bot.text.refusal import RefusedError
from pifia.bot.text.spans import one_line
from pifia.bot.text.typed_words import word
from pifia.bot.text.words import example, lines, say
from pifia.grammar.names import key_of, matches
from pifia.grammar.sheet_blocks import Block
from pifia.grammar.sheet_parts import parts_of, without_emblem
from pifia.rules.play.character import Character
from pifia.rules.play.characters import everyone, sheet_of
from pifia.rules.play.roster import add_characters, add_group
from pifia.rules.play.scene import Scene
from pifia.rules.play.sheet import BaseSheet
from pifia.rules.play.sheet_changes import put_sheet
from pifia.rules.play.turns import current_order


def paste_sheet(context: Context, pasted: SheetText) -> None:
    view, scene = context.view, context.scene
    work = SheetWork.of(context, pasted)
    blocks = blocks_in(work)
    if blocks[1:]:
        if not view.sender.is_gm:
            raise RefusedError("sheet-several", count=len(blocks))
        _describe_all(context, work)
        return
    ((given, reader, _),) = read_blocks(context, "sheet", work, blocks, pasted.head)
    titled = not (pasted.head or reader.name)
    if (
        titled
        and given
        and not (reader.whole or view.roster.called(given))
        and view.roster.current()
    ):
        # A few words over a change to one's own sheet name nobody.
        ((given, reader, _),) = read_blocks(context, "sheet", work, [Block(blocks[0].parts)])
    if party := _existing(view, given, whole=reader.whole):
        view.roster.require_ownership(*party)
        report(context, [Written(party, _write_all(scene, party, reader), is_new=False)])
        return
    _require_a_sheet(context, reader)
    name, owner = valid_name(given or view.sender.name), view.sender.id
    party = add_characters(scene, [name], scene.rules.blank(npc=False), owner=owner)
    view.roster.play_as(owner, party[0])
    report(context, [Written(party, _write_all(scene, party, reader), is_new=True)])
    context.reply.offer(*_join_offers(scene, party[0]))


def _require_a_sheet(context: Context, reader: SheetReader[Any]) -> None:
    if context.message.file and not reader.understood:
        raise RefusedError("sheet-not-a-sheet")


def list_npcs(context: Context) -> None:
    npcs = [each for each in everyone(context.scene) if each.npc]
    context.reply.answer_here(roll_call(context.game, context.view, npcs), context.reader)


def describe_npcs(context: Context, pasted: SheetText) -> None:
    context.require_gm()
    _describe_all(context, SheetWork.of(context, pasted))


def _describe_all(context: Context, work: SheetWork) -> None:
    """What the head says is for the first block if it names it, and otherwise for them all."""
    game, pasted = context.game, work.pasted
    typed, has_emblem = without_emblem(pasted.head)
    head = read_npc_head(game.reworded_head(typed), game.rank_arguments, context)
    blocks = blocks_in(work)
    gear = parts_of(f"gear: {head.gear}") if head.gear else []
    armed = 1 if head.name else len(blocks)
    blocks[:armed] = [each._replace(parts=[*each.parts, *gear]) for each in blocks[:armed]]
    described = read_blocks(context, "npc", work, blocks, head.name)
    written: list[Written] = []
    for place, (name, (_, reader, _)) in enumerate(
        zip(_names(head, described), described, strict=True)
    ):
        own = head if place < armed else NpcHead(name, None, [], "", name)
        reader.has_emblem |= has_emblem and place < armed
        written += _describe(context, name, own, reader, pasted)
    if written:
        report(context, written)
    if any(each.is_new for each in written):
        blank = context.scene.rules.blank(npc=True)
        plain = head.count if head.ranked(blank) == blank and not written[1:] else None
        _hint(context, _names(head, described)[0], plain)


def _names(head: NpcHead, described: Sequence[Described]) -> list[str]:
    names: dict[str, str] = {}
    for each in described:
        if not each.name and (described[1:] or (each.reader.whole and not head.first_word)):
            raise RefusedError("sheet-block-unnamed", line=each.line)
        name = valid_name(each.name or head.first_word.capitalize())
        if key_of(name) in names:
            raise RefusedError("sheet-block-twice", name=name)
        names[key_of(name)] = name
    return list(names.values())


def _describe(
    context: Context, name: str, head: NpcHead, reader: SheetReader[Any], pasted: SheetText
) -> list[Written]:
    """Nothing is written if the head only names those who exist."""
    scene, roster = context.scene, context.roster
    existing = roster.called(name)
    party = [] if head.count else [existing] if existing else roster.group(name)
    if not all(each.npc for each in party):
        raise RefusedError("sheet-name-taken", name=party[0].name)
    if party[1:] and _made_a_squad(context.game, head, sheet_of(scene, party[0])):
        raise RefusedError("sheet-group-not-a-squad", name=party[0].group_name)
    reader.ranked &= not head.ranks
    reader.has_emblem &= not head.ranks
    if party and (pasted.body or head.gear or head.ranks):
        require_few_changes(party, len(head.ranks))
        for character in party if head.ranks else ():
            put_sheet(scene, character, head.ranked(sheet_of(scene, character)))
            scene.rules.renew(scene, character)
        return [Written(party, _write_all(scene, party, reader), is_new=False)]
    if party:
        context.reply.answer(show_sheet(context.game, context.view, party))
        return []
    _refuse_secret(name)
    if not pasted.body:
        _refuse_name(context, head)
    _require_a_sheet(context, reader)
    start = head.ranked(scene.rules.blank(npc=True))
    party = _add_npcs(context, name, head.count, start)
    return [Written(party, _write_all(scene, party, reader), is_new=True)]


def _refuse_secret(name: str) -> None:
    """The word hides nothing. With a capital, as in Secret Agent, it is part of the name."""
    first, *rest = name.split()
    for each in (first, *rest[-1:]) if rest else ():
        if each.islower() and word("kept-secret").get(each):
            raise RefusedError("sheet-secret-is-in-private", typed=each)


def _made_a_squad(game: Game[Any], head: NpcHead, sheet: BaseSheet) -> bool:
    return game.is_a_squad(head.ranked(sheet)) and not game.is_a_squad(sheet)


def _refuse_name(context: Context, head: NpcHead) -> None:
    """One that holds an order to those who exist, or a group's weapon that nobody knows."""
    if is_an_order(head.typed, context.view):
        refusal = RefusedError("sheet-npc-order")
        raise refusal.offering(guess(command_in(context.locale, "as {}", head.typed)))
    if head.count and holds_another_group(head.name):
        raise RefusedError("sheet-one-group")
    context.game.refuse_name(head)
    if head.count and (found := unknown_weapon(head.name)):
        as_gear = f"{found[0]} x{head.count}: {found[1]}"
        ways = [] if head.ranks else [(say("sheet-offer-as-gear"), as_gear)]
        raise TwoWaysError(say("weapon-unknown", typed=one_line(found[1], 40)), ways)


def _existing(view: TableView, given: str | None, *, whole: bool) -> list[Character]:
    """Those that a pasted sheet is for, if they are not new."""
    roster = view.roster
    character = roster.called(given) if given else roster.current()
    if given and not (character or whole):
        # A few lines under the start of one's own character's name are for that character.
        mine = [each for each in everyone(view.scene) if each.owner == view.sender.id]
        own = matches(given, [(each.name, each) for each in mine])
        character = roster.get(own[0].id) if len(own) == 1 else None
    return [character] if character else roster.group(given or "")


def _add_npcs(context: Context, name: str, count: int | None, start: BaseSheet) -> list[Character]:
    scene, secret = context.scene, context.away
    name = name.capitalize() if count and name.islower() else name
    plural = plural_name(context, name, start, of_a_group=count is not None)
    if count is None:
        return add_characters(scene, [name], start, secret=secret, plural=plural)
    return add_group(scene, name, count, start, secret=secret, plural=plural)


def _write_all(scene: Scene, party: Sequence[Character], reader: SheetReader[Any]) -> Reading[Any]:
    return [write_sheet(scene, each, reader) for each in party][-1]


def look(context: Context, party: Sequence[Character]) -> None:
    game, view = context.game, context.view
    if party := party or [*filter(None, [view.roster.current()])]:
        context.reply.answer(show_sheet(game, view, party))
    elif view.sender.is_gm and (characters := everyone(view.scene)):
        context.reply.answer_here(roll_call(game, view, characters), context.reader)
    else:
        template = example(SHEET.examples(context.locale, game.key)[0])
        refusal = RefusedError(lines(say("sheet-copy-this"), template))
        raise refusal.offering([offer("table-offer-heroes")])


def _join_offers(scene: Scene, hero: Character) -> list[Offer]:
    return [offer("table-offer-join", name=hero.typed)] if current_order(scene) else []


def _hint(context: Context, name: str, plain_count: int | None) -> None:
    """`plain_count` is that of a group for which nothing else was said."""
    context.reply.answer(say("sheet-name-shows") if context.away else None)
    hint = f"{context.game.key}-group-hint"
    if plain_count and context.locale.has(hint):
        context.reply.answer(say(hint, count=plain_count, name=name))


@cache
def _sheet_forms(game: Game[Any]) -> list[Form]:
    pasted = Form(paste_sheet, Pasted("pasted", game, required=True))
    return [pasted, *MANAGING, Form(look, WholeParty("party"), filler=("sheet-filler",))]


@cache
def _npc_forms(game: Game[Any]) -> list[Form]:
    pasted, named = (Form(describe_npcs, Pasted("pasted", game, required=r)) for r in (True, False))
    return [pasted, Form(list_npcs, filler=None), *MANAGING, named]


_FILE = Needs(file_bytes=MOST_EXPORT_BYTES)

SHEET = Command("sheet", _sheet_forms, Manner.LINES, needs=_FILE)
NPC = Command("npc", _npc_forms, Manner.LINES, needs=_FILE, group=Group.GM)
