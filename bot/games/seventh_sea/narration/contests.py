"""Opposed rolls and surprise."""

from pifia.bot.commands.narration.events import Line, Told, aside, narrate
from pifia.bot.games.seventh_sea.rolls import ROLLS
from pifia.bot.text.lookup import name_list
from pifia.bot.text.offers import Offer
from pifia.bot.text.words import say, text
from pifia.rules.seventh_sea.opposed import AmbushSettled, ContestRolled, ContestTied, ContestWon


@narrate.register
def _rolled(event: ContestRolled) -> Told:
    yield from (aside(ROLLS.show(side).brief()) for side in event.sides)


@narrate.register
def _won(event: ContestWon) -> Told:
    yield Line(say("sea-wins", name=event.winner, rival=event.loser))


@narrate.register
def _tied(event: ContestTied) -> Told:
    contest = event.contest
    yield Line(say("sea-tie-again" if event.by_trait else "sea-tie", difficulty=contest.difficulty))
    command = say("sea-command-surprise" if contest.surprise else "sea-command-vs")
    yield Offer(say("sea-offer-again"), text(command, " ", contest.command))


@narrate.register
def _ambush_settled(event: AmbushSettled) -> Told:
    if event.surprised:
        yield Line(say("sea-surprises", name=event.ambusher, rivals=name_list(event.surprised)))
        if event.aided:
            yield aside(say("sea-defense-aided", names=name_list(event.aided)))
    else:
        yield Line(say("sea-no-surprise", name=event.ambusher, rival=event.lookout))
