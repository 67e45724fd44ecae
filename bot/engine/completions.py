"""What could come next in a command that is being typed. It changes nothing."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime

from pifia.bot.commands.command import Command
from pifia.bot.commands.context import Context
from pifia.bot.commands.menus.moves import Draft
from pifia.bot.commands.narration.refusals import rule_errors_as_refusals
from pifia.bot.engine.command_list import COMMANDS
from pifia.bot.engine.fair_use import FairUse
from pifia.bot.engine.handling import Handling
from pifia.bot.messages import Incoming
from pifia.bot.text.refusal import RefusedError
from pifia.bot.text.spans import plain
from pifia.grammar.chat import read_invocation
from pifia.grammar.names import key_of
from pifia.storage import Database

_LONGEST = 100
# Of a name that has been begun.
_MOST_WORDS = 3


class _LookedError(Exception):
    """It rolls back the table and the seat that looking may have made."""


def completions(
    database: Database, fair_use: FairUse, message: Incoming, now: datetime
) -> list[str]:
    invocation = read_invocation(message.text[: 2 * _LONGEST])
    name = invocation and COMMANDS.find(invocation.name)
    found: list[str] = []
    if not (invocation and name) or len(invocation.arguments) > _LONGEST:
        return found
    with suppress(_LookedError, RefusedError), database.transaction() as transaction:
        if fair_use.admits(transaction, message):
            context = Handling(message, None, None, now).enter(transaction, message, None, None)
            command = name.of_game(context.game.key)
            if command.game in (None, context.game.key) and not context.undecided:
                with rule_errors_as_refusals():
                    found = _further(context, command, invocation.arguments.split())
        raise _LookedError
    return found


def _further(context: Context, command: Command, words: list[str]) -> list[str]:
    """The last words may be the start of a choice, or whole with one to follow."""
    found: dict[str, None] = {}
    for whole in range(max(len(words) - _MOST_WORDS, 0), len(words) + 1):
        before, begun = " ".join(words[:whole]), key_of(" ".join(words[whole:]))
        choices = _choices(context, command, before) if begun or not words[whole:] else ()
        found |= {f"{before} {e}".strip(): None for e in choices if key_of(e).startswith(begun)}
    return list(found)


def _choices(context: Context, command: Command, typed: str) -> Iterable[str]:
    if not command.takes_dice:
        return Draft(context, command, typed).choices()
    who = None if typed else context.roster.current()
    rollables = context.game.rollables(context.scene, who) if who else ()
    return (plain(context.locale.render(each.name)) for group in rollables for each in group)
