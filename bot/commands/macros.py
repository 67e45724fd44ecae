"""`/macro`: each player's own names for rolls."""

import re

from pifia.bot.commands.arguments.argument import Form
from pifia.bot.commands.arguments.notation import expanded
from pifia.bot.commands.arguments.prose import Manner
from pifia.bot.commands.arguments.settings import Macro, MacroText, MacroToRemove
from pifia.bot.commands.command import Command
from pifia.bot.commands.context import Context
from pifia.bot.commands.roll import understood
from pifia.bot.table.macros import macros_as_spelled, put_macros
from pifia.bot.table.records import MOST_MACROS
from pifia.bot.text import lookup
from pifia.bot.text.refusal import RefusedError
from pifia.bot.text.spans import one_line
from pifia.bot.text.words import Secret, Words, code, lines, say
from pifia.grammar.folding import fold
from pifia.grammar.macros import MAX_NAME, macro_name


def list_macros(context: Context) -> None:
    macros = macros_as_spelled(context.state, context.sender.id)
    listed = [_shown(each, macros[each], 60) for each in sorted(macros)]
    context.reply.answer(lines(*listed) if listed else say("macro-none"))


def show_or_define(context: Context, macro: Macro) -> None:
    macros = macros_as_spelled(context.state, context.sender.id)
    if not macro.name:
        list_macros(context)
    elif macro.body:
        _define(context, macros, *macro)
    else:
        found = _existing(macros, macro.name)
        context.reply.answer(_shown(found, macros[found]))


def _define(context: Context, macros: dict[str, str], typed: str, body: str) -> None:
    if (folded := macro_name(typed)) is None:
        raise RefusedError("macro-bad-name", limit=MAX_NAME)
    spelled = typed.lower()
    name = spelled if re.fullmatch(r"\w+", spelled) and macro_name(spelled) == folded else folded
    macros = {each: old for each, old in macros.items() if fold(each).text != folded} | {name: body}
    if len(macros) > MOST_MACROS:
        raise RefusedError("macro-too-many", limit=MOST_MACROS)
    whole = expanded(folded, {fold(each).text: text for each, text in macros.items()})
    # A number alone is no roll, but it makes a fine bonus.
    if not re.fullmatch(r"[-+]?\d{1,6}", whole):
        understood(context, whole)
    put_macros(context.state, context.sender.id, macros)
    saved = say("macro-saved", macro=_shown(name, body), name=name)
    context.reply.answer(saved, gist=_gist(context, say("macro-logged", name=name)))


def remove(context: Context, typed: str) -> None:
    macros = macros_as_spelled(context.state, context.sender.id)
    name = _existing(macros, typed)
    left = {each: body for each, body in macros.items() if each != name}
    put_macros(context.state, context.sender.id, left)
    removed = say("macro-removed", name=name)
    context.reply.answer(removed, gist=_gist(context, removed))


def _existing(macros: dict[str, str], typed: str) -> str:
    return lookup.one(typed, [(name, name) for name in macros], code, "macro-unknown")


def _gist(context: Context, words: Words) -> Words:
    return Secret(words, owner=context.sender.id) if context.away else words


def _shown(name: str, body: str, most: int | None = None) -> Words:
    return code(f"{name} = {one_line(body, most)}")


MACRO = Command(
    "macro",
    [Form(remove, MacroToRemove("typed")), Form(show_or_define, MacroText("macro"))],
    Manner.LINES,
)
