"""`/advance`: a character's, as the table's game has it, or the clock's."""

from typing import Any

from pifia.bot.commands.arguments.argument import Form
from pifia.bot.commands.arguments.prose import Manner
from pifia.bot.commands.clock import PASSING_TIME
from pifia.bot.commands.command import Command
from pifia.bot.commands.game import Game


def _forms(game: Game[Any]) -> list[Form]:
    return [*game.forms["advance"], PASSING_TIME]


ADVANCE = Command("advance", _forms, Manner.ACTION)
