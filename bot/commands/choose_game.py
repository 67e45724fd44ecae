"""`/game`: starting one, changing it, and its ready-made characters."""

from typing import Any

from pifia.bot.commands import ready_made
from pifia.bot.commands.arguments.argument import Form, WholeText, verb
from pifia.bot.commands.arguments.decisions import CONFIRMATION, require_nothing_since
from pifia.bot.commands.arguments.texts import OneOf, Rest
from pifia.bot.commands.command import Command, Group
from pifia.bot.commands.context import Context
from pifia.bot.commands.game import Game
from pifia.bot.commands.setup import about_the_table, start_game
from pifia.bot.text.offers import danger, offer
from pifia.bot.text.refusal import RefusedError
from pifia.bot.text.words import say


def show(context: Context) -> None:
    if context.setup.game:
        context.reply.answer(about_the_table(context.setup, context.people))
        context.reply.offer(*ready_made.offers(context))
    else:
        context.reply.answer(say("table-no-game"))
        context.reply.offer(*context.game_offers())


def choose(context: Context, key: str, confirm: bool, entry: int | None) -> None:
    require_nothing_since(entry, context.journal.number)
    chosen = context.games[key]
    if context.setup.game:
        context.require_gm()
        if context.setup.game == key:
            context.reply.answer(about_the_table(context.setup, context.people))
            return
        if not confirm:
            _ask_to_change(context, chosen)
            return
    start_game(context, chosen)
    context.reply.announce(say(f"{chosen.key}-first-steps"), gist=False)
    context.reply.offer(*ready_made.offers(context))


def take_hero_or_refuse(context: Context, name: str) -> None:
    if not context.setup.game:
        raise RefusedError("table-unknown-game").offering(context.game_offers())
    ready_made.take_hero(context, name)


def _ask_to_change(context: Context, chosen: Game[Any]) -> None:
    name = say(f"{chosen.key}-name")
    context.reply.answer(say("table-change-game", old=say(f"{context.game.key}-name"), new=name))
    command = say(f"{chosen.key}-name.command")
    context.reply.offer(
        danger(offer("table-offer-change", game=name, start=command, entry=context.journal.number))
    )


GAME = Command(
    "game",
    [
        Form(show),
        Form(
            ready_made.take_hero, verb("hero", first=True), Rest("name", after=("",), about="name")
        ),
        Form(ready_made.start_fight, verb("fight", first=True)),
        Form(choose, OneOf("key", "games", required=True), *CONFIRMATION),
        Form(take_hero_or_refuse, WholeText("name")),
    ],
    group=Group.TABLE,
)
