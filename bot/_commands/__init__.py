"""The command table. Dispatch, `/help` and the platforms' menus all come from it."""

from pifia.bot._commands import dice, guide, language
from pifia.bot._commands.command import Command, Commands
from pifia.bot._context import Context
from pifia.grammar._arguments import optional_word


def _help(context: Context, topic: str | None) -> None:
    guide.show_help(context, COMMANDS, topic)


ROLL = Command(("roll", "r"), ("tirar", "t"), dice.read_roll, dice.roll_dice, takes_dice=True)

COMMANDS: Commands = Commands(
    ROLL,
    Command(("thugs",), ("matones",), dice.read_thugs, dice.roll_dice, takes_dice=True),
    Command(("help",), ("ayuda",), optional_word, _help),
    Command(("lang",), ("idioma",), optional_word, language.choose),
    Command(("start",), ("start",), str, guide.welcome),
)
