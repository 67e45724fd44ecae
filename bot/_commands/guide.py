"""`/start`, `/help`, and the answer to a command that does not exist."""

from typing import Any, NoReturn

from pifia.bot._commands.command import Command, Commands
from pifia.bot._context import Context
from pifia.bot._locale import Locale
from pifia.bot._refusal import RefusedError
from pifia.bot._text import Text, code, join, lines, one_line, text

_TOPICS = {"dice": "dice", "dados": "dice", "notation": "dice", "notacion": "dice"}


def welcome(context: Context, _payload: str) -> None:
    context.reply(lines(context.locale.say("help-welcome"), _privacy_note(context)))


def show_help(context: Context, commands: Commands, topic: str | None) -> None:
    locale = context.locale
    if topic is None:
        listing = lines(*(_entry(locale, command) for command in commands))
        context.reply(join("\n\n", (listing, locale.say("help-footer"), _privacy_note(context))))
    elif topic in _TOPICS:
        context.reply(locale.say(f"help-topic-{_TOPICS[topic]}"))
    elif command := commands.find(topic.lstrip("/!")):
        details = locale.say(f"help-{command.key}.details")
        context.reply(lines(_entry(locale, command), details, *map(code, command.examples(locale))))
    else:
        refuse_unknown(context, commands, topic.lstrip("/!"))


def refuse_unknown(context: Context, commands: Commands, name: str) -> NoReturn:
    nearest = commands.nearest(name)
    if nearest is None:
        raise RefusedError("chat-unknown")
    meant = nearest.names(context.table.language)[0]
    raise RefusedError("chat-unknown-near", name=one_line(name, 32), meant=meant)


def _entry(locale: Locale, command: Command[Any]) -> Text:
    names = join(" ", (code(f"/{name}") for name in command.names(locale.language)))
    return text(names, " — ", command.summary(locale))


def _privacy_note(context: Context) -> Text | None:
    return context.locale.say("help-commands-only") if context.message.commands_only else None
