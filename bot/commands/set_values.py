"""`/set`: putting any number or condition right."""

import re
from collections.abc import Callable, Sequence
from functools import cache, partial
from itertools import product
from typing import Any, TypeAlias

from pifia.bot.commands.arguments.amounts import Amount, AmountOf
from pifia.bot.commands.arguments.argument import Form, verb
from pifia.bot.commands.arguments.changes import require_few_changes
from pifia.bot.commands.arguments.characters import Who
from pifia.bot.commands.arguments.counters import SetTally, Tally, counter_name, refuse_a_slip
from pifia.bot.commands.arguments.parties import without_names
from pifia.bot.commands.arguments.prose import Manner
from pifia.bot.commands.arguments.sheets import read_sheet, write_sheet
from pifia.bot.commands.arguments.states import (
    Adjustment,
    Rank,
    Removal,
    Removed,
    SheetLines,
    StateChange,
)
from pifia.bot.commands.command import Command
from pifia.bot.commands.context import Context
from pifia.bot.commands.count import ON_A_THING
from pifia.bot.commands.game import Game
from pifia.bot.commands.manage_characters import is_preparation
from pifia.bot.commands.narration.changes import Changes
from pifia.bot.commands.narration.pools import show_gm_pool
from pifia.bot.commands.sheet_reader import SheetReader
from pifia.bot.table.view import TableView
from pifia.bot.text.lookup import name_list
from pifia.bot.text.refusal import RefusedError
from pifia.bot.text.spans import one_line
from pifia.bot.text.words import Secret, Words, hidden_if, lines, say, text
from pifia.grammar.arguments import UsageError
from pifia.grammar.names import key_of, matches
from pifia.rules.play.character import Character
from pifia.rules.play.characters import sheet_of
from pifia.rules.play.counters import change_counter, counters_of, remove_counter
from pifia.rules.play.holding import lose_holds
from pifia.rules.play.pools import add_amount, set_amount
from pifia.rules.play.scene import Scene
from pifia.rules.play.sheet import BaseSheet
from pifia.rules.play.sheet_changes import put_sheet
from pifia.rules.play.turn_flow import settle
from pifia.rules.play.turns import characters_up

# A sheet would take it for a plain number.
_A_CHANGE = re.compile(r"[^:]*[^\W\d]{3}\s*[-+−]\d+")


Change: TypeAlias = StateChange | Rank | Amount | Adjustment | Removal | Tally | str


def set_values(context: Context, party: list[Character], changes: list[Change]) -> None:
    """With no name, a player's own character."""
    game, view, scene = context.game, context.view, context.scene
    named, party = bool(party), party or [view.roster.actor()]
    view.roster.require_control(*party)
    require_few_changes(party, len(changes))
    before, read = (
        [sheet_of(scene, each) for each in party],
        cache(partial(read_sheet, game, scene)),
    )
    tallies = [each for each in changes if isinstance(each, Tally)]
    for tally in tallies:
        refuse_a_slip(tally, game, view, party, context.typed)
    outcome = Changes(game, scene, party)
    for character, change in product(party, changes):
        _set_one(game, view, character, change, read)
    typed = without_names(context.typed, view, 1) if named else context.typed
    if before != [sheet_of(scene, each) for each in party]:
        view.roster.require_ownership(*party)
    echo = _echo(party, typed)
    if is_preparation(context, party):
        context.reply.answer(outcome.show() or echo, gist=Secret(echo))
    else:
        context.reply.announce(outcome.show() or echo, gist=echo)
    context.tell(lose_holds(scene))
    if any(scene.rules.is_out(scene, each) for each in set(party) & set(characters_up(scene))):
        context.play(settle)


def set_gm_pool(context: Context, amount: Amount) -> None:
    if not amount.pool.shared:
        raise UsageError
    _set_amount(context.view, None, amount)
    context.reply.announce(text("✏️ ", show_gm_pool(context.scene)))


def _set_amount(view: TableView, who: Character | None, amount: Amount) -> None:
    view.sender.require_gm()
    (add_amount if amount.signed else set_amount)(view.scene, who, amount.pool, amount.number)


def _set_one(
    game: Game[Any],
    view: TableView,
    who: Character,
    change: Change,
    read: Callable[[str], SheetReader[Any]],
) -> None:
    scene, sheet = view.scene, sheet_of(view.scene, who)
    match change:
        case StateChange():
            for name, value in game.states_after(scene, who, change).items():
                scene.rules.set_state(scene, who, name, value)
        case Rank():
            view.sender.require_gm()
            put_sheet(scene, who, change.apply(sheet))
            scene.rules.renew(scene, who)
        case Amount():
            _set_amount(view, who, change)
        case Tally():
            list(change_counter(scene, who, change.name, change.number, relative=change.signed))
        case Removal() if counter := _counter_to_remove(game, view, who, change.name):
            list(remove_counter(scene, who, counter))
        case Removal():
            put_sheet(scene, who, _without(game, who, sheet, change.name))
        case Adjustment():
            write_sheet(scene, who, read(game.adjusted(sheet, change)))
        case _ if _A_CHANGE.fullmatch(change) or not _is_written(scene, who, read(change)):
            raise _cannot_set(game, change)


def _is_written(scene: Scene, who: Character, reader: SheetReader[Any]) -> bool:
    """All of it, but for a remark beside a rating, as in `Climbing 3 (ropes)`."""
    reading = write_sheet(scene, who, reader)
    remarks = all(each.rstrip(":").endswith(")") for each in reading.kept)
    return not reading.kept or (remarks and reader.understood and not reading.unused)


def _counter_to_remove(game: Game[Any], view: TableView, who: Character, typed: str) -> str | None:
    """By its whole name, or else by one that fits nothing on the sheet."""
    counters, sheet = counters_of(view.scene, who), sheet_of(view.scene, who)
    if found := counters.named(counter_name(typed)):
        return found.name
    if game.without(sheet, typed) != sheet or matches(typed, [(e, e) for e in sheet.gear]):
        return None
    named = [(name, c.name) for c in counters.held for name in (c.name, f"{c.value} {c.name}")]
    names = matches(typed, named)
    return names[0] if len(names) == 1 else None


def _without(game: Game[BaseSheet], who: Character, sheet: BaseSheet, name: str) -> BaseSheet:
    if not key_of(name):
        raise UsageError
    smaller = game.without(sheet, name)
    if smaller != sheet:
        return smaller
    items = matches(name, [(item, item) for item in sheet.belongings])
    if len(items) != 1:
        raise RefusedError("sheet-has-no", name=who.name, typed=one_line(name, 40))
    return game.with_gear_changed(sheet, sheet.without_item(items[0]))


def _echo(party: Sequence[Character], typed: str) -> Words:
    shown = hidden_if(any(each.secret for each in party), one_line(typed, 100), "…")
    return text("✏️ ", name_list(party), ": ", shown)


def _cannot_set(game: Game[Any], typed: str) -> RefusedError:
    why = say("sheet-cannot-set", typed=one_line(typed, 60))
    return RefusedError(lines(why, say(f"{game.key}-settable")))


@cache
def _forms(game: Game[Any]) -> list[Form]:
    changes = (
        AmountOf("changes", repeats=True, required=True, about="change"),
        *game.state_arguments,
        *game.rank_arguments,
        Removed("changes"),
        SetTally("changes", game, about=""),
        SheetLines("changes", game.reader.traits),
    )
    own, named = (
        Who("party", among_words=True, together=True, repeats=True, required=each)
        for each in (False, True)
    )
    return [
        Form(set_gm_pool, verb("the-gm", first=True), AmountOf("amount", required=True)),
        ON_A_THING,
        Form(set_values, own, *changes, when=lambda table: not table.sender.is_gm),
        Form(set_values, named, *changes, when=lambda table: table.sender.is_gm),
    ]


SET = Command("set", _forms, Manner.LINES)
