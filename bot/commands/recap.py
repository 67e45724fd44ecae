"""`/recap`: what has happened since the sender last spoke, and what waits for them."""

from itertools import islice, takewhile

from pifia.bot.commands.arguments.argument import Form
from pifia.bot.commands.command import Command
from pifia.bot.commands.context import Context
from pifia.bot.commands.narration.players import back_offer
from pifia.bot.commands.pending import Wait, waits
from pifia.bot.table.journal import gist_of
from pifia.bot.table.sender import BY_PLAN, Sender
from pifia.bot.text.words import join, lines, say
from pifia.rules.play.character import GM
from pifia.rules.play.characters import heroes
from pifia.rules.play.players import TURN, player_of
from pifia.storage import LogEntry, Standing

_RECAP_LINES = 6
_PLANNED_LINES = 20
_RECAP_REACH = 200


def recap(context: Context) -> None:
    """As the table saw it, even for a GM in private."""
    log = islice(context.journal.newest_first(), _RECAP_REACH)
    since = takewhile(lambda entry: entry.actor != context.sender.id or _is_joining(entry), log)
    told = [
        (each, gist) for each in since if _is_news(each) and (gist := gist_of(each, context.locale))
    ]
    own = BY_PLAN + context.sender.id
    planned = [gist for each, gist in told if each.actor == own][:_PLANNED_LINES]
    gists = [gist for each, gist in told if each.actor != own]
    earlier = say("slow-earlier", count=len(gists) - _RECAP_LINES, all=min(len(gists), 100))
    news = lines(
        say("slow-recap") if gists else None if planned else say("slow-no-news"),
        earlier if gists[_RECAP_LINES:] else None,
        *reversed(gists[:_RECAP_LINES]),
        lines(say("plan-recap"), *reversed(planned)) if planned else None,
    )
    everything = waits(context.view) if context.setup.game else []
    mine = [each for each in everything if _is_for(context.sender, each)]
    heading = say("slow-waits-for-you" if mine else "slow-nothing-waits")
    shown = mine or [each for each in everything if each.key.startswith(TURN)]
    context.reply.answer_here(join("\n\n", (news, lines(heading, *(w.words for w in shown)))), None)
    context.reply.offer(*(each for wait in mine for each in wait.offers))
    context.reply.prompts_the_turn = any(each.key.startswith(TURN) for each in mine)
    for hero in heroes(context.scene) if context.setup.game else ():
        if hero.owner == context.sender.id != player_of(context.scene, hero):
            context.reply.offer(back_offer(hero))


def _is_joining(entry: LogEntry) -> bool:
    """A latecomer who has only made a character has still to hear what went before."""
    match entry.summary:
        case {"parts": [{"say": "sheet-made"}]}:
            return not entry.by_gm
    return False


def _is_news(entry: LogEntry) -> bool:
    match entry.summary:
        case {"parts": [{"say": "fight-turn"}]}:
            return False
    return entry.standing == Standing.IN_FORCE


def _is_for(sender: Sender, wait: Wait) -> bool:
    return wait.player == sender.id or (wait.player == GM and sender.is_gm)


RECAP = Command("recap", [Form(recap)])
