"""`/roll`, `/thugs` and `/secret`: notation, macros, and rolls from the sheet."""

from dataclasses import replace
from functools import partial

from pifia.bot.commands.answers import as_an_answer
from pifia.bot.commands.arguments.actors import actors
from pifia.bot.commands.arguments.argument import Form
from pifia.bot.commands.arguments.loose_rolls import LooseRolls, Rolls
from pifia.bot.commands.arguments.notation import (
    expanded,
    parsed,
    refuse_notation,
    require_within_limits,
)
from pifia.bot.commands.arguments.prose import Manner
from pifia.bot.commands.arguments.roll_text import RollText
from pifia.bot.commands.arguments.rolls import RollReader
from pifia.bot.commands.command import Command
from pifia.bot.commands.context import Context
from pifia.bot.commands.narration.audience import RollAudience
from pifia.bot.commands.repeating import kept_to_repeat
from pifia.bot.table.macros import macros_of
from pifia.bot.text.dice.notation import notation_in_words
from pifia.bot.text.dice.rolls import render_rolls, summarise_rolls
from pifia.bot.text.typed_words import pattern_of, word
from pifia.bot.text.words import Words, dotted, join, text
from pifia.grammar import Expression, NotationError, ThugsRoll, parse
from pifia.grammar.chat import as_thugs, declared_actions
from pifia.grammar.errors import Code
from pifia.grammar.limits import MAX_LENGTH
from pifia.rules import roll as roll_expression
from pifia.rules.play.actions import perform
from pifia.rules.play.character import Character
from pifia.rules.play.check import Check
from pifia.rules.play.order import Acted
from pifia.rules.play.rolls import Audience, Checks, pay_for_checks, roll_as_an_action
from pifia.rules.play.turn_flow import begin_action, plan_actions

_MOST_RECENT = 5
_LONGEST_RECENT = 200


def roll_aloud(context: Context, typed: str) -> None:
    """As `/roll` does, but for keeping it among the sender's recent ones."""
    replace(ROLL, forms=[Form(partial(_roll, audience=_usual_audience(context)), _TYPED)]).run(
        context, typed
    )


def roll(context: Context, typed: str) -> None:
    _roll(context, typed, _usual_audience(context))
    member = context.member
    if len(typed) <= _LONGEST_RECENT and typed not in member.recent:
        context.transaction.members.change(member, recent=[typed, *member.recent][:_MOST_RECENT])


def secret(context: Context, typed: str) -> None:
    _roll(context, typed, "gms")


def thugs(context: Context, typed: str) -> None:
    expression = LooseRolls(parsed).read(as_thugs(typed))
    assert isinstance(expression, Expression)
    _roll_plain(context, expression, _usual_audience(context), typed)


def roll_together(context: Context, texts: list[str]) -> None:
    """The plain rolls of one message's `[[ ]]`, which share its limits."""
    if sum(map(len, texts)) > MAX_LENGTH:
        raise refuse_notation(NotationError(Code.TOO_LONG, 0, MAX_LENGTH), "")
    rolls = tuple(line for each in texts for line in parsed(each).lines)
    require_within_limits(rolls)
    with kept_to_repeat(context, "roll", texts[-1]):
        _roll_plain(context, Expression(rolls), _usual_audience(context), texts[0])


def preview(context: Context, typed: str) -> Words:
    """How a roll would be read, with nothing thrown."""
    rolls = read_rolls(context, typed)
    if isinstance(rolls, Expression):
        shown = (dotted(notation_in_words(line.notation), line.label) for line in rolls.lines)
    else:
        shown = (dotted(each.name, context.game.rolls.title(each), each.label) for each in rolls)
    return join("; ", shown)


def read_rolls(context: Context, typed: str) -> Rolls:
    """With the sender's macros."""

    def strictly(text: str) -> Rolls:
        try:
            return parse(text)
        except NotationError:
            context.require_table()
            macros = macros_of(context.state, context.sender.id)
            return understood(context, expanded(text, macros) if macros else text)

    return LooseRolls(strictly, context.games.get(context.setup.game or "")).read(typed)


def opens_with_a_macro(context: Context, typed: str) -> bool:
    macros = macros_of(context.state, context.sender.id)
    first = typed[:MAX_LENGTH].partition("\n")[0]
    return bool(macros) and expanded(first, macros) != first


def as_rolled(context: Context, expression: Expression) -> Expression:
    """Plain notation as the roll of the sender's character."""
    if not context.setup.game:
        return expression
    who = RollReader(context.game, context.view).character()
    return Expression(
        tuple(context.game.as_rolled(context.scene, who, line) for line in expression.lines)
    )


def understood(context: Context, typed: str) -> Expression | list[Check]:
    return (
        RollReader(context.game, context.view).read(typed) if context.setup.game else parsed(typed)
    )


def _usual_audience(context: Context) -> Audience:
    return "self" if context.away else "table"


def _roll(context: Context, typed: str, audience: Audience) -> None:
    at_a_game = audience == "table" and context.setup.game and not context.undecided
    if at_a_game and (meant := context.game.command_meant(context.view, typed)):
        command, arguments = meant
        command.run(context, arguments)
        return
    typed, declared = (
        declared_actions(typed, pattern_of(word("actions")))
        if context.setup.game
        else (typed, None)
    )
    turn = None if declared is None else _begin_action(context, declared)
    rolls = read_rolls(context, typed)
    if isinstance(rolls, Expression) and not turn:
        _roll_plain(context, rolls, audience, typed)
        return
    reader = RollReader(context.game, context.view)
    checks = reader.checks(str(rolls)) if isinstance(rolls, Expression) else rolls
    free = checks is not rolls
    if not (checks[1:] or audience == "self"):
        checks = as_an_answer(reader, checks[0], typed)
    context.tell(pay_for_checks(context.scene, checks, free=free))
    action = Checks(tuple(checks), audience, context.sender.id)
    if turn:
        context.play(roll_as_an_action, *turn, action)
    else:
        context.play(perform, action)


def _begin_action(context: Context, declared: int) -> tuple[Character, Acted]:
    who, by_gm = actors(context.view)[0], context.sender.is_gm
    context.sender.acting = (who,)
    context.play(begin_action, who, by_gm=by_gm)
    return who, plan_actions(context.scene, who, declared, ["roll"], by_gm=by_gm)


def _roll_plain(context: Context, expression: Expression, audience: Audience, typed: str) -> None:
    reader = RollReader(context.game, context.view) if context.setup.game else None
    line, *others = expression.lines
    if reader and not others and line.times == 1 and not isinstance(line.roll, ThugsRoll):
        check = reader.plain_check(line)
        checks = [check] if audience == "self" else as_an_answer(reader, check, typed)
        context.play(perform, Checks(tuple(checks), audience, context.sender.id))
        return
    holder = reader.holder() if reader else None
    with context.dice.rolling_for(holder):
        results = roll_expression(as_rolled(context, expression), context.dice.source("roll"))
    words = render_rolls(context.locale, reader.name() if reader else context.sender.name, results)
    told = RollAudience(audience, context.sender.id, context.setup.gms).address(
        context.reply, context.people, words, text("🎲 ", summarise_rolls(results))
    )
    context.reply.announce(told.words, gist=told.gist)
    if holder:
        context.journal.rollers.add(holder)


_TYPED = RollText("typed")

SECRET = Command("secret", [Form(secret, _TYPED)], Manner.ACTION, takes_dice=True)
THUGS = Command(
    "thugs",
    [Form(thugs, _TYPED)],
    Manner.ACTION,
    listed_in="sea",
    anywhere=True,
    takes_dice=True,
    or_else=("npc squad {}",),
)


ROLL = Command(
    "roll",
    [Form(roll, _TYPED)],
    Manner.ACTION,
    anywhere=True,
    takes_dice=True,
    or_else=("{}", "ask {}"),
)
