"""`/luck`: each player's open dice, beside what fair ones give."""

from pifia.bot.commands.arguments.argument import Form
from pifia.bot.commands.command import Command
from pifia.bot.commands.context import Context
from pifia.bot.table.tallies import totals
from pifia.bot.text.dice.odds import decimal
from pifia.bot.text.refusal import RefusedError
from pifia.bot.text.words import Words, lines, say
from pifia.rules.play.character import GM
from pifia.rules.probability.luck import ONE_IN, Luck, Tally, judge

_MOST_PLAYERS = 20


def luck(context: Context) -> None:
    tallies = totals(context.transaction.log.tallies(context.table.id))
    if not tallies:
        raise RefusedError("luck-none")
    players = sorted(tallies, key=lambda each: (-tallies[each].dice, each))
    verdicts = judge({each: tallies[each] for each in players[:_MOST_PLAYERS]})
    left_out = len(players) - len(verdicts)
    shown = (
        _line(say("table-gm") if each == GM else context.people.name(each), tallies[each], verdict)
        for each, verdict in verdicts.items()
    )
    context.reply.answer(
        lines(
            say("luck-heading"),
            *shown,
            say("chat-more", count=left_out) if left_out else None,
            say("luck-rate", times=ONE_IN) if set(verdicts.values()) - {Luck.TOO_FEW} else None,
        )
    )


def _line(name: Words, tally: Tally, verdict: Luck) -> Words:
    return say(
        "luck-line",
        name=name,
        mean=decimal(tally.mean),
        fair=decimal(tally.fair_mean),
        count=tally.dice,
        verdict=say(f"luck-{verdict.replace('_', '-')}"),
    )


LUCK = Command("luck", [Form(luck)])
