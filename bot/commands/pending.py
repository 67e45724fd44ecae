"""All that a table is waiting for: turns, decisions and rolls that were called for."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from pifia.bot.commands.ask import answer_request
from pifia.bot.commands.context import Context
from pifia.bot.commands.narration.decisions import prompt_for
from pifia.bot.commands.narration.order import whose_turn
from pifia.bot.table.records import REQUESTS
from pifia.bot.table.requests import button_for
from pifia.bot.table.view import TableView
from pifia.bot.text.offers import Offer
from pifia.bot.text.spans import one_line
from pifia.bot.text.words import Words, bold, code, say
from pifia.rules.play.character import GM
from pifia.rules.play.characters import everyone
from pifia.rules.play.decision import Decision
from pifia.rules.play.decisions import decider_of, pending_decisions
from pifia.rules.play.plan_turns import due_to_act
from pifia.rules.play.players import TURN, player_of
from pifia.rules.play.scene import Scene
from pifia.rules.play.turn_flow import pass_turn
from pifia.rules.play.turns import current_order, place_name, player_at


class Wait(NamedTuple):
    """`key` stays the same for as long as it lasts. `player` is a member, or GM.

    `default` spends nothing. What is the GM's alone to say has none.
    """

    key: str
    name: str
    player: str
    words: Words
    offers: tuple[Offer, ...]
    default: Callable[[Context], None] | None


def waits(view: TableView) -> list[Wait]:
    return [*_decisions(view.scene), *rolls_called_for(view.scene), *_turn(view)]


def rolls_called_for(scene: Scene) -> Iterator[Wait]:
    requests = scene.every(REQUESTS)
    for who in everyone(scene):
        if request := requests.get(who.id):
            yield Wait(
                f"roll {who.id} {request.asked}",
                who.name,
                player_of(scene, who),
                say("slow-asked", names=bold(who.name), roll=code(one_line(request.typed, 60))),
                (button_for(who, request),),
                partial(answer_request, who=who, request=request),
            )


def _decisions(scene: Scene) -> Iterator[Wait]:
    for each in (*pending_decisions(scene), *scene.rules.secret_decisions(scene)):
        key, (words, offers) = f"{each.sort} {each.who.id} {each.asked}", prompt_for(each)
        default = None if each.for_gm else partial(_accept, each)
        yield Wait(key, each.who.name, decider_of(scene, each), words, offers, default)


def _turn(view: TableView) -> Iterator[Wait]:
    scene, order = view.scene, current_order(view.scene)
    if order and (place := order.current):
        key = f"{TURN} {order.began} {order.round} {order.queue[0].pass_number} {place.key}"
        player = player_at(scene, place) or view.people.player_called(place.name)
        planned = bool(due_to_act(scene))
        default = _follow_plan if planned else None if player == GM else _pass_turn
        yield Wait(key, place_name(scene, place), player, whose_turn(scene, place), (), default)


def _accept(decision: Decision, context: Context) -> None:
    context.play(context.game.rules.accept, decision)


def _follow_plan(context: Context) -> None:
    context.plans_go_on = True


def _pass_turn(context: Context) -> None:
    context.play(pass_turn)
