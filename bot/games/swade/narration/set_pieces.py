"""Games of cards, dramatic tasks and dynamite."""

from collections.abc import Sequence
from dataclasses import replace

from pifia.bot.commands.narration.events import Line, Told, aside, narrate, narrate_by_key
from pifia.bot.commands.narration.pools import show_amount, show_holding
from pifia.bot.games.swade.rolls import ROLLS
from pifia.bot.games.swade.terms import TRAIT_WORDS
from pifia.bot.text.lookup import listing, name_list
from pifia.bot.text.offers import offer
from pifia.bot.text.words import Words, dotted, say
from pifia.rules.play.character import Character
from pifia.rules.play.pool import MONEY
from pifia.rules.swade.card_games import Gambled, GameCalledOff, PlayersSeated
from pifia.rules.swade.gambling import MOST_GAMBLERS, OpenGame
from pifia.rules.swade.task_work import (
    Blasted,
    ChargeLaid,
    DynamiteFumbled,
    TaskAdvanced,
    TaskBegan,
    TaskCalledOff,
    WorkRolled,
)
from pifia.rules.swade.tasks import Task

narrate_by_key(
    {GameCalledOff: "swade-game-off", TaskCalledOff: "swade-task-off", Blasted: "swade-blast"}
)


def show_open_game(game: OpenGame, players: Sequence[Character]) -> Words:
    names = name_list(players, MOST_GAMBLERS) if game.players else "—"
    return say("swade-game-open", stake=show_amount(MONEY, game.stake), names=names)


def show_task(task: Task) -> Words:
    return say(
        "swade-task", tokens=task.tokens, needed=task.needed, round=task.round, rounds=task.rounds
    )


@narrate.register
def _seated(event: PlayersSeated) -> Told:
    game = event.game
    yield Line(show_open_game(game, event.players))
    yield replace(offer("swade-offer-join", entry=game.opened), once=False)
    if len(game.players) > 1:
        yield offer("swade-offer-deal", entry=game.opened)


@narrate.register
def _gambled(event: Gambled) -> Told:
    yield Line(say("swade-gambling", stake=show_amount(MONEY, event.stake)))
    for who, shown in zip(event.players, map(ROLLS.show, event.rolls), strict=True):
        yield Line(shown.bare(), gist=dotted(who.name, shown.remark) if shown.remark else False)
    names = {each.id: each.name for each in event.players}
    for loser, winner, paid, owed in event.payments:
        amount, debt = show_amount(MONEY, paid), show_amount(MONEY, owed)
        pays = say("swade-pays", loser=names[loser], winner=names[winner], amount=amount)
        yield Line(dotted(pays, say("swade-owes", amount=debt) if owed else None))
    involved = {who for payment in event.payments for who in (payment.loser, payment.winner)}
    if even := [name for key, name in names.items() if key not in involved]:
        yield Line(say("swade-breaks-even", names=listing(even), count=len(even)))
    purses = zip(event.players, event.purses, strict=True)
    yield aside(dotted(*(show_holding(purse) for who, purse in purses if not who.secret)))


@narrate.register
def _task_began(event: TaskBegan) -> Told:
    yield Line(show_task(event.task))
    yield aside(say("swade-task-how", skill=TRAIT_WORDS.show(event.task.skill or "repair")))


@narrate.register
def _task_advanced(event: TaskAdvanced) -> Told:
    task = event.task
    key = "swade-task-won" if task.won else "swade-task-lost"
    over = task.won or task.lost
    yield Line(say(key, tokens=task.tokens, needed=task.needed) if over else show_task(task))


@narrate.register
def _work_rolled(event: WorkRolled) -> Told:
    yield ROLLS.show(event.thrown).line()


@narrate.register
def _charge_laid(event: ChargeLaid) -> Told:
    yield Line(say("swade-charge-set" if event.success else "swade-charge-not-set"))


@narrate.register
def _dynamite_fumbled(event: DynamiteFumbled) -> Told:
    who = event.who
    yield Line(say("swade-may-go-off" if event.hurried else "swade-goes-off", typed=who.typed))
    yield offer("swade-offer-blast", name=who.name, typed=who.typed, entry=event.number)
