"""`/menu`: a character as buttons, or what a GM does."""

import re
from functools import partial

from pifia.bot.commands.arguments.argument import Fit, Form, WholeText
from pifia.bot.commands.arguments.parties import take_party
from pifia.bot.commands.command import Command
from pifia.bot.commands.command_names import Commands, folded
from pifia.bot.commands.context import Context
from pifia.bot.commands.menus import sections
from pifia.bot.commands.menus.drafts import show_draft
from pifia.bot.commands.menus.moves import Draft
from pifia.bot.commands.menus.screen import SECTIONS, Screen
from pifia.bot.text.refusal import RefusedError
from pifia.bot.text.spans import one_line
from pifia.bot.text.typed_words import word_table
from pifia.grammar.arguments import Tokens, UsageError
from pifia.rules.play.character import Character

_LONGEST = 300
_PAGE = re.compile(r"(?P<at>.*?)\s*(?:#(?P<page>[1-9]\d{0,2}))?")


def menu_command(commands: Commands) -> Command:
    return Command("menu", [Form(partial(_menu, commands), WholeText("typed"))])


def _menu(commands: Commands, context: Context, typed: str) -> None:
    if len(typed) > _LONGEST or not (asked := _PAGE.fullmatch(one_line(typed))):
        raise UsageError
    at, sender = asked["at"], context.sender
    section = word_table(SECTIONS).get(at)
    first, _, rest = at.partition(" ")
    name = commands.find(folded(first))
    # A button for a character has `/as`, so one for the order is not for someone called Order.
    may_be_a_name = at and not sender.acting and not (asked["page"] and (section or name))
    if may_be_a_name and (party := _named(context, at, whole=bool(section or name))):
        context.roster.require_control(*party)
        sender.acting, sender.acting_as = party, at
        at, section, name = "", None, None
    personal = section in (None, *sections.OF_A_CHARACTER)
    if personal and not (sender.acting or (sender.is_gm and section in (None, *sections.OF_A_GM))):
        _act_as_their_own(context, if_any=bool(name and not section))
    screen = Screen(context, commands, at, int(asked["page"] or 1))
    if section:
        _show_section(screen, section)
    elif name:
        command = name.of_game(context.game.key)
        if command.game not in (None, context.game.key):
            raise UsageError
        show_draft(screen, Draft(context, command, name.with_implied(context.setup.language, rest)))
    elif at:
        raise RefusedError("menu-unknown", typed=one_line(at, 40))
    else:
        (sections.show_character if sender.acting else sections.show_gm)(screen)
    context.reply.replacing = asked["page"] is not None and not context.reply.discreet


def _show_section(screen: Screen, section: str) -> None:
    if screen.party and section in sections.OF_A_CHARACTER:
        sections.OF_A_CHARACTER[section](screen)
        return
    sender = screen.context.sender
    sender.require_gm()
    sender.acting, sender.acting_as = (), ""
    sections.OF_A_GM[section](screen)


def _act_as_their_own(context: Context, *, if_any: bool) -> None:
    if who := context.roster.current() if if_any else context.roster.actor():
        context.sender.acting, context.sender.acting_as = (who,), who.typed


def _named(context: Context, typed: str, *, whole: bool) -> tuple[Character, ...]:
    """If all the words are a name."""
    tokens = Tokens(typed)
    try:
        match = take_party(tokens, context.view)
    except RefusedError:
        if whole:
            return ()
        raise
    fits = match and not tokens and (match.fit is Fit.EXACT or not whole)
    return tuple(match.value.characters) if match and fits else ()
