"""A reminder after one period of waiting, and the default after a second."""

from datetime import datetime, timedelta
from itertools import islice

from pifia.bot.commands.context import Context
from pifia.bot.commands.narration.time import span_of
from pifia.bot.commands.pending import Wait, waits
from pifia.bot.engine.clock_context import THE_CLOCK
from pifia.bot.engine.outbox import post
from pifia.bot.engine.plan_runner import how_plans_stand, save_and_run_plans
from pifia.bot.engine.turn_prompt import prompt_the_turn
from pifia.bot.table.pace import Pace
from pifia.bot.table.sender import BY_PLAN
from pifia.bot.text.words import say
from pifia.rules import DiceSource
from pifia.rules.play.character import GM
from pifia.rules.play.players import TURN
from pifia.storage import Timer

# After this many defaults with not a word from anyone, the table is left in peace.
_MOST_IN_A_ROW = 20


def set_timers(context: Context) -> None:
    """Start one for each new wait, and stop those of the waits that are over."""
    timers, table_id = context.transaction.timers, context.table.id
    running, wanted = timers.at(table_id), {wait.key for wait in _timed(context)}
    for key in running.keys() - wanted:
        timers.put(table_id, key, None)
    for key in wanted - running.keys():
        timers.put(table_id, key, _a_period_on(context.setup.pace, context.now, reminded=False))


def ring(context: Context, dice: DiceSource) -> None:
    """Under the table's lock, so that of several workers only the first finds anything due."""
    timers, table_id, now = context.transaction.timers, context.table.id, context.now
    running, plans = timers.at(table_id), how_plans_stand(context)
    due = [
        (wait, timer)
        for wait in _timed(context)
        if (timer := running.get(wait.key)) and timer.due and timer.due <= now
    ]
    if (morning := context.setup.pace.after_quiet(now)) > now:
        for wait, timer in due:
            timers.put(table_id, wait.key, timer._replace(due=morning))
    elif lapsed := [wait for wait, timer in due if timer.reminded]:
        # One at a time, since it may settle the others.
        timers.put(table_id, lapsed[0].key, None)
        _take_the_default(context, lapsed[0])
    else:
        _remind(context, [wait for wait, _ in due])
    last = save_and_run_plans(context, plans, dice)
    prompt_the_turn(context, last)
    post(context, last)
    set_timers(last)


def _timed(context: Context) -> list[Wait]:
    latest = islice(context.journal.newest_first(), _MOST_IN_A_ROW)
    timed = context.setup.game and context.setup.pace.minutes
    deserted = all(
        entry.actor == THE_CLOCK.id or entry.actor.startswith(BY_PLAN) for entry in latest
    )
    return waits(context.view) if timed and not deserted else []


def _a_period_on(pace: Pace, now: datetime, *, reminded: bool) -> Timer:
    return Timer(pace.after_quiet(now + timedelta(minutes=pace.minutes)), reminded)


def _remind(context: Context, due: list[Wait]) -> None:
    reply = context.reply
    for player in dict.fromkeys(wait.player for wait in due):
        member = context.people.seated(
            context.setup.gms[0] if player == GM and context.setup.gms else player
        )
        name = context.people.mention(player, member.name) if member else say("table-absent")
        reply.announce(say("slow-reminder", name=name), gist=False)
        for wait in (each for each in due if each.player == player):
            reply.announce(wait.words, gist=False)
            reply.offer(*wait.offers)
            reply.prompts_the_turn |= wait.key.startswith(TURN)
            timer = (
                _a_period_on(context.setup.pace, context.now, reminded=True)
                if wait.default
                else Timer(None, True)
            )
            context.transaction.timers.put(context.table.id, wait.key, timer)
    if any(wait.default for wait in due):
        reply.announce(say("slow-or-else", span=span_of(context.setup.pace.minutes)), gist=False)


def _take_the_default(context: Context, wait: Wait) -> None:
    if wait.default:
        context.reply.announce(say("slow-time-is-up", name=wait.name))
        wait.default(context)
