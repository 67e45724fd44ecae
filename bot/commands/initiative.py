"""`/ini`, `/next`, `/hold`, `/act` and `/end`."""

from collections.abc import Callable
from functools import partial

from pifia.bot.commands.arguments.argument import Flag, Form, Surroundings, verb
from pifia.bot.commands.arguments.decisions import require_current
from pifia.bot.commands.arguments.numbers import Entry
from pifia.bot.commands.arguments.places import Entrants, FirstEntrants, InOrder, PlaceName
from pifia.bot.commands.arguments.prose import Manner
from pifia.bot.commands.command import Command, Group
from pifia.bot.commands.context import Context
from pifia.bot.commands.narration.order import show_order
from pifia.bot.commands.setup import start_game
from pifia.bot.table.places import controls_place, own_places
from pifia.bot.table.requests import drop_requests
from pifia.bot.table.view import TableView
from pifia.bot.text import lookup
from pifia.bot.text.offers import menu_offer
from pifia.bot.text.refusal import RefusedError
from pifia.rules.play.decisions import pending_decisions, put_decision
from pifia.rules.play.fight import (
    begin_fight,
    end_scene,
    end_session,
    hold_turn,
    join_fight,
    leave_fight,
    step_in,
)
from pifia.rules.play.order import Entrant, Order, Place
from pifia.rules.play.scene import Scene
from pifia.rules.play.turn_flow import pass_turn
from pifia.rules.play.turns import (
    current_order,
    may_interrupt,
    not_your_turn,
    place_name,
    require_order,
)


def start_a_game(context: Context, entrants: tuple[str, bool]) -> None:
    """Initiative needs no set-up: names with numbers are for a game that takes them."""
    typed, numbered = entrants
    start_game(context, next(g for g in context.games.values() if g.rules.numbered == numbered))
    INITIATIVE.run(context, typed)


def show(context: Context) -> None:
    order = show_order(context.scene, require_order(context.scene), context.game)
    context.reply.answer_here(order, context.reader)
    context.reply.prompts_the_turn = True


def enter(context: Context, entrants: list[Entrant]) -> None:
    context.require_gm()
    context.play(join_fight if current_order(context.scene) else begin_fight, entrants)


def leave(context: Context, leaving: InOrder) -> None:
    context.require_gm()
    context.play(leave_fight, *leaving)


def _in_a_fight(table: Surroundings) -> bool:
    return current_order(table.view.scene) is not None


def _needs_a_fight(table: Surroundings) -> bool:
    return bool(require_order(table.view.scene))


def _about_a_place(run: Callable[..., None]) -> list[Form]:
    return [
        Form(
            run,
            PlaceName("named"),
            when=_needs_a_fight,
            filler=("turn-filler",),
            unknown="fight-no-place",
        )
    ]


def require_turn(scene: Scene, order: Order, turn: int | None) -> None:
    """A button names the turn that it is for."""
    if turn in (None, order.turn_number):
        return
    if order.current is None:
        raise RefusedError("lapsed-turn-nobodys")
    raise RefusedError("lapsed-turn", name=place_name(scene, order.current))


def next_turn(context: Context, turn: int | None) -> None:
    order = require_order(context.scene)
    require_turn(context.scene, order, turn)
    if order.current and not controls_place(context.view, order.current):
        raise not_your_turn(context.scene, order.current)
    context.play(pass_turn)


def hold(context: Context, named: InOrder | None) -> None:
    view, order = context.view, require_order(context.scene)
    if place := order.current:
        mine = not view.sender.acting or place in own_places(view)
        if (named and named.place != place) or not (mine and controls_place(view, place)):
            raise not_your_turn(view.scene, place)
    context.play(hold_turn, by_gm=view.sender.is_gm)


def act(context: Context, named: InOrder | None) -> None:
    context.play(step_in, _who_steps_in(context.view, named), by_gm=context.sender.is_gm)


def end(context: Context, adventure: bool, began: int | None) -> None:
    context.require_gm()
    order = current_order(context.scene)
    require_current(began, order.began if order else None, "lapsed-fight")
    drop_requests(context.scene)
    context.play(end_scene, adventure=adventure)
    _put_decisions_again(context)
    if order and not context.reply.offers:
        # The turn's ☰ has gone with the fight.
        context.reply.offer(menu_offer())


def close_session(context: Context) -> None:
    context.require_gm()
    if not _in_a_fight(context):
        drop_requests(context.scene)
    context.play(end_session)
    _put_decisions_again(context)


def _put_decisions_again(context: Context) -> None:
    # Decisions outlast the scene, and theirs are the only buttons still of use.
    context.reply.offers.clear()
    for decision in pending_decisions(context.scene):
        context.tell(put_decision(context.scene, decision))


def _who_steps_in(view: TableView, named: InOrder | None) -> Place | None:
    scene, order = view.scene, require_order(view.scene)
    if named:
        places = [named.place]
    elif view.sender.acting:
        places = own_places(view)
    else:
        free = [p for p in order.places if may_interrupt(scene, p) and controls_place(view, p)]
        places = [each for each in free if each in own_places(view)] or free
    names = [place_name(scene, each) for each in places]
    if places[1:]:
        raise RefusedError("fight-who-acts", names=lookup.listing(names))
    if places and not controls_place(view, places[0]):
        raise RefusedError("sheet-not-yours", name=names[0])
    return next(iter(places), None)


INITIATIVE = Command(
    "ini",
    [
        Form(start_a_game, FirstEntrants("entrants"), when=lambda table: not table.setup.game),
        Form(show, when=lambda table: table.setup.game and _in_a_fight(table)),
        Form(
            leave,
            verb("remove"),
            PlaceName("leaving", required=True),
            when=lambda table: table.setup.game and _in_a_fight(table),
            unknown="fight-no-place",
        ),
        Form(enter, Entrants("entrants"), filler=("fight-filler", "add")),
    ],
    Manner.ACTION,
    or_else=("{}",),
    group=Group.GM,
)
NEXT = Command(
    "next",
    [Form(next_turn, Entry("turn"), filler=("turn-filler",))],
    Manner.ACTION,
    or_else=("time {}",),
)
HOLD = Command("hold", _about_a_place(hold), Manner.ACTION)
ACT = Command("act", _about_a_place(act), Manner.ACTION)
END = Command(
    "end",
    [
        Form(partial(next_turn, turn=None), verb("turn-filler")),
        Form(close_session, verb("session")),
        Form(end, Flag("adventure"), Entry("began"), filler=("scene",)),
    ],
    group=Group.GM,
)
