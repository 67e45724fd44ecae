"""Playing an earlier action again, for a benny, a drama die or the GM's correction."""

from collections.abc import Sequence
from datetime import timedelta

from pifia.bot.commands.command import typed_for
from pifia.bot.commands.context import Context
from pifia.bot.table.journal import Replay, describe_entry
from pifia.bot.table.rerolls import OpenRoll, open_roll
from pifia.bot.text.offers import Offer
from pifia.bot.text.refusal import RefusedError
from pifia.bot.text.typed_words import usual_word
from pifia.bot.text.words import say
from pifia.rules.play.actions import perform
from pifia.rules.play.game_dice import Amendments
from pifia.rules.play.holding import regain_holds
from pifia.rules.play.rolls import Checks
from pifia.rules.play.turn_flow import settle
from pifia.rules.play.turns import current_order
from pifia.storage import LogEntry

_OLD_AFTER, _OLD_AFTER_ENTRIES = timedelta(hours=1), 12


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


def roll_to_spend_on(
    context: Context, command: str, number: int | None, sort: str | None, nth: int | None
) -> OpenRoll:
    """Asks first about an old plain roll that was not named, as something else may be meant."""
    roll = open_roll(context.journal, context.roster, number, sort, nth)
    if number is None and roll.replay.name == Checks.name and _is_old(context, roll.entry):
        locale, acting = context.locale, context.sender.acting_as
        use = usual_word(locale.language, sort, f"{context.game.key}-uses") if sort else ""
        spend = typed_for(locale, acting, command, str(nth or ""), f"#{roll.entry.number}", use)
        question = say("lapsed-ask-first", entry=describe_entry(roll.entry, locale, context.reader))
        raise RefusedError(question).asking(
            [Offer(say("lapsed-offer-anyway"), spend, personal=True)]
        )
    return roll


def _is_old(context: Context, entry: LogEntry) -> bool:
    order = current_order(context.scene)
    return (
        context.now - entry.at > _OLD_AFTER
        or context.journal.number - entry.number > _OLD_AFTER_ENTRIES
        or bool(order and order.began > entry.number)
    )


def spend_on(context: Context, roll: OpenRoll) -> None:
    """What is spent has been taken already."""
    play_again(context, roll.entry, roll.replay, roll.with_one_more)
