"""`/run` and `/drink`."""

from dataclasses import dataclass

from pifia.bot.commands.arguments.actors import actors
from pifia.bot.commands.arguments.argument import Flag, Form, Given, Match, Surroundings
from pifia.bot.commands.arguments.characters import Who
from pifia.bot.commands.arguments.prose import Manner
from pifia.bot.commands.arguments.texts import Flavour
from pifia.bot.commands.command import Command
from pifia.bot.commands.context import Context
from pifia.bot.text.typed_words import word
from pifia.grammar.arguments import Tokens
from pifia.rules.play.attacks import MOST_ATTACKERS
from pifia.rules.play.character import Character
from pifia.rules.swade.drinking import drink
from pifia.rules.swade.records import KEY
from pifia.rules.swade.running import run


def start_running(context: Context) -> None:
    runners = context.sender.acting[:MOST_ATTACKERS] or actors(context.view)
    context.play(run, runners, by_gm=context.sender.is_gm)


def have_a_drink(context: Context, party: list[Character], dose: bool, what: str) -> None:
    drinkers = party or context.sender.acting or [context.roster.actor()]
    context.roster.require_control(*drinkers)
    context.tell(drink(context.scene, drinkers, only_a_dose=dose))


@dataclass(frozen=True)
class Drinkers(Who):
    """They come first. Anyone named later is company, or a toast."""

    def read(self, tokens: Tokens, table: Surroundings, given: Given) -> Match | None:
        company = tokens.position and tokens.at(tokens.position - 1).keyword(word("with"))
        return None if company or "what" in given else super().read(tokens, table, given)


RUN = Command("run", [Form(start_running)], Manner.ACTION, game=KEY)
DRINK = Command(
    "drink",
    [
        Form(
            have_a_drink,
            Flag("dose"),
            Drinkers("party", among_words=True, repeats=True),
            Flavour("what"),
        )
    ],
    Manner.ACTION,
    game=KEY,
)
