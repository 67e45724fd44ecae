"""Rolling plain notation."""

from functools import partial

from pifia.bot._context import Context
from pifia.bot._refusal import RefusedError
from pifia.bot._rendering.errors import explain
from pifia.bot._rendering.rolls import render_rolls
from pifia.grammar import Expression, NotationError, parse
from pifia.grammar._arguments import UsageError
from pifia.grammar._chat import as_thugs
from pifia.grammar._errors import Code
from pifia.grammar._limits import MAX_LENGTH
from pifia.grammar._reader import check_size
from pifia.rules import roll


def read_roll(arguments: str) -> Expression:
    if not arguments:
        raise UsageError
    try:
        return parse(arguments)
    except NotationError as error:
        raise _refusal(error, arguments) from None


def read_thugs(arguments: str) -> Expression:
    if not arguments:
        raise UsageError
    return read_roll(as_thugs(arguments))


def roll_dice(context: Context, expression: Expression) -> None:
    results = roll(expression, context.dice)
    context.record(str(expression), [result.as_dict() for result in results])
    context.reply(render_rolls(context.locale, context.message.sender.name, results))


def roll_together(context: Context, texts: list[str]) -> None:
    """The rolls of one message's `[[ ]]`, which share its limits."""
    if sum(map(len, texts)) > MAX_LENGTH:
        raise _refusal(NotationError(Code.TOO_LONG, 0, MAX_LENGTH), "")
    lines = tuple(line for text in texts for line in read_roll(text).lines)
    try:
        check_size(lines, [0] * len(lines))
    except NotationError as error:
        raise _refusal(error, "") from None
    roll_dice(context, Expression(lines))


def _refusal(error: NotationError, typed: str) -> RefusedError:
    return RefusedError(partial(explain, error=error, typed=typed, in_chat=True))
