"""The slash commands: each takes its arguments as one text, so that it reads as elsewhere."""

from typing import Any

from discord import AppCommandOptionType as Kind

from pifia.bot.commands.arguments.prose import Manner
from pifia.bot.commands.command import Command
from pifia.bot.engine.command_list import COMMANDS
from pifia.bot.text.locale import Locale
from pifia.bot.text.spans import shorten

_SPANISH = ("es-ES", "es-419")
_LONGEST_DESCRIPTION = 100
# Servers, and direct messages with the bot.
_CONTEXTS = (0, 1)


def slash_commands() -> list[dict[str, Any]]:
    """A command that both games have is listed once, and one with a short name twice."""
    found: dict[str, dict[str, Any]] = {}
    for command in COMMANDS:
        for english, spanish in zip(command.names("en"), command.names("es"), strict=False):
            described = _described(english, spanish, command.text)
            found.setdefault(
                english, described | {"options": _options(command), "contexts": _CONTEXTS}
            )
    return list(found.values())


def _options(command: Command) -> list[dict[str, Any]]:
    takes_nothing = not callable(command.forms) and not any(e.arguments for e in command.forms)
    options = [] if takes_nothing else [_option("text", Kind.string) | {"autocomplete": True}]
    if command.needs.file_bytes:
        options.append(_option("file", Kind.attachment))
    if command.manner is Manner.LINES and command.needs.file_bytes and command.key != "import":
        options.append(_option("form", Kind.boolean))
    return options


def _option(name: str, kind: Kind) -> dict[str, Any]:
    key = f"chat-option-{name}"
    return _described(name, Locale("es").plain(f"{key}.name"), key) | {"type": kind.value}


def _described(english: str, spanish: str, key: str) -> dict[str, Any]:
    ours, theirs = (shorten(Locale(e).plain(key), _LONGEST_DESCRIPTION) for e in ("en", "es"))
    return {
        "name": english,
        "name_localizations": dict.fromkeys(_SPANISH, spanish),
        "description": ours,
        "description_localizations": dict.fromkeys(_SPANISH, theirs),
    }
