"""A second look at the table within one message: for a plan's turn, or to try a command."""

from dataclasses import replace
from itertools import cycle

from pifia.bot.commands.context import Context
from pifia.bot.commands.reply_builder import ReplyBuilder
from pifia.bot.messages import Incoming
from pifia.rules import DiceSource
from pifia.rules.play.game_dice import GameDice
from pifia.storage import Member


class _LowDice:
    """They neither explode nor fumble, so that a trial comes out the same each time."""

    def throw(self, sides: int) -> int:
        return 2 if sides > 2 else 1


class _HighDice:
    """Each explodes three times."""

    def __init__(self) -> None:
        self._short_by = cycle((0, 0, 0, 1))

    def throw(self, sides: int) -> int:
        return max(sides - next(self._short_by), 1)


def on_behalf_of(context: Context, member: Member, dice: DiceSource) -> Context:
    """The table as it was last saved, with `member` speaking in its own chat."""
    table = context.table
    message = Incoming(
        **table.address._asdict(), id="", sender=context.message.sender, private=table.private
    )
    return replace(
        context,
        message=message,
        member=member,
        dice=GameDice(dice),
        reply=ReplyBuilder(),
        set_off_by=context.member.id,
    )


def trial_of(context: Context, *, lucky: bool = False) -> Context:
    """It throws none of the table's dice, and must not be saved."""
    return on_behalf_of(context, context.member, _HighDice() if lucky else _LowDice())
