"""`/start`, `/help`, and the answer to a command that does not exist."""

from typing import Any, NoReturn

from pifia.bot._commands.command import Command, folded
from pifia.bot._context import Context
from pifia.bot._refusal import RefusedError
from pifia.bot._text import one_line
from pifia.bot._words import Words, code, join, lines, say, text
from pifia.grammar._arguments import Arguments

_WITHOUT_A_GAME = (
    "roll",
    "thugs",
    "secret",
    "odds",
    "macro",
    "game",
    "ini",
    "history",
    "import",
    "help",
    "lang",
)


def welcome(context: Context, _payload: str) -> None:
    context.voice.answer(lines(say("help-welcome"), _privacy_note(context)))


def show_help(context: Context, arguments: Arguments) -> None:
    if not arguments:
        listing = lines(*(_entry(context, command) for command in _on_offer(context)))
        context.voice.answer(join("\n\n", (listing, say("help-footer"), _privacy_note(context))))
    elif arguments.flag("dice, dados, notation, notación"):
        context.voice.answer(say("help-topic-dice"))
    elif command := context.commands.find(name := folded(arguments.word()).lstrip("/!")):
        examples = command.examples(context.locale, context.setup.game)
        details = say(f"{command.text}.details")
        context.voice.answer(lines(_entry(context, command), details, *map(code, examples)))
    else:
        refuse_unknown(context, name)


def refuse_unknown(context: Context, name: str) -> NoReturn:
    nearest = context.commands.nearest(name)
    if nearest is None:
        raise RefusedError("chat-unknown")
    meant = nearest.names(context.setup.language)[0]
    raise RefusedError("chat-unknown-near", name=one_line(name, 32), meant=meant)


def _on_offer(context: Context) -> list[Command[Any]]:
    game = context.setup.game
    if game is None:
        return [each for each in context.commands if each.key in _WITHOUT_A_GAME]
    return [each for each in context.commands if each.game in (None, game) and each.key != "start"]


def _entry(context: Context, command: Command[Any]) -> Words:
    names = " ".join(f"/{name}" for name in command.names(context.setup.language))
    return text(code(names), " — ", say(command.text))


def _privacy_note(context: Context) -> Words:
    return say("help-commands-only") if context.message.commands_only else None
