"""`/status`: how things stand."""

from pifia.bot._commands.setup import about_the_table
from pifia.bot._context import Context
from pifia.bot._rendering.sheets import roll_call
from pifia.bot._words import lines
from pifia.grammar._arguments import Arguments


def status(context: Context, arguments: Arguments) -> None:
    if arguments:
        party = context.roster.some(arguments)
        arguments.end()
        words = roll_call(context, party)
    else:
        heroes_first = sorted(context.roster.all(), key=lambda each: each.npc)
        purse = context.pools.holding(None, context.game.pools[0])
        words = lines(about_the_table(context), roll_call(context, heroes_first), purse)
    context.voice.answer_here(words, context.reader)
