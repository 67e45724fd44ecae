"""`/again`: the sender's last roll or attack, once more."""

from functools import partial

from pifia.bot.commands.arguments.argument import Form
from pifia.bot.commands.arguments.prose import Manner
from pifia.bot.commands.command import Command
from pifia.bot.commands.command_names import Commands
from pifia.bot.commands.context import Context
from pifia.bot.commands.narration.refusals import rule_errors_as_refusals
from pifia.bot.table.repeats import Repeat
from pifia.bot.text.refusal import RefusedError
from pifia.rules.play.characters import with_ids


def again_command(commands: Commands) -> Command:
    form = Form(partial(_again, commands), filler=("again-filler",))
    return Command("again", [form], Manner.ACTION, anywhere=True)


def _again(commands: Commands, context: Context) -> None:
    last = context.journal.repeat or _last_stored(context)
    overheard = last.in_private and not context.message.private
    if overheard and last.unseen:
        raise RefusedError("again-in-private")
    try:
        with rule_errors_as_refusals():
            _repeat(commands, context, last)
    except RefusedError:
        # A refusal may quote what was typed.
        if overheard:
            raise RefusedError("again-refused-in-private") from None
        raise
    if overheard and (repeated := context.journal.repeat):
        context.journal.repeat = repeated._replace(in_private=True)


def _last_stored(context: Context) -> Repeat:
    """Asks which table is meant, unless it was a plain roll that needed none."""
    log, tables = context.transaction.log, (context.table, *context.undecided)
    found = [(row, each) for each in tables if (row := log.last_repeat(each.id, context.sender.id))]
    if not found:
        raise RefusedError("again-nothing")
    row, table = max(found, key=lambda each: each[0].at)
    if table.id != context.table.id:
        context.require_table()
    return Repeat(*row.repeat)


def _repeat(commands: Commands, context: Context, last: Repeat) -> None:
    """With `/as`, for whoever is named now."""
    sender = context.sender
    if last.acting and not sender.acting:
        game = context.game.key
        party = [each for each in with_ids(context.scene, last.acting) if each.game == game]
        if not party:
            raise RefusedError("again-gone")
        context.roster.require_control(*party)
        sender.acting, sender.acting_as = tuple(context.roster.use(party)), last.acting_as
    named = [each for each in commands if each.key == last.command]
    command = next((each for each in named if each.game == context.setup.game), named[0])
    command.run(context, last.typed)
