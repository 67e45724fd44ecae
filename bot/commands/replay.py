"""Playing an earlier action again, for a benny, a drama die or the GM's correction."""

from collections.abc import Sequence

from pifia.bot.commands.context import Context
from pifia.bot.table.journal import Replay
from pifia.bot.table.rerolls import OpenRoll
from pifia.bot.text.refusal import RefusedError
from pifia.rules.play.actions import perform
from pifia.rules.play.game_dice import Amendments
from pifia.rules.play.holding import regain_holds
from pifia.rules.play.turn_flow import settle
from pifia.storage import LogEntry


def play_again(
    context: Context,
    entry: LogEntry,
    replay: Replay,
    amendments: Amendments,
    entered: Sequence[int] = (),
) -> None:
    """With its old dice, but for any real ones that were `entered` in place of the first."""
    if context.dice.thrown:
        raise RefusedError("chat-spend-apart")
    action, followed = context.journal.take_back(entry, replay)
    context.dice.part = replay.part
    context.dice.reuse(entry.dice, entered)
    context.play(perform, action, amendments)
    if left := context.dice.unused_entered:
        raise RefusedError("log-dice-left", count=left)
    context.tell(regain_holds(context.scene, entry.number))
    for later, part in followed:
        context.dice.part = part
        context.play(later.follow_again)
    context.play(settle)


def spend_on(context: Context, roll: OpenRoll) -> None:
    """What is spent has been taken already."""
    play_again(context, roll.entry, roll.replay, roll.with_one_more)
