"""The order of a fight, in words."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeAlias

from pifia.bot.commands.game import Game
from pifia.bot.text.words import Words, bold, join, lines, say, struck, text
from pifia.rules.play.order import Order, Place
from pifia.rules.play.scene import Scene
from pifia.rules.play.turns import in_play, place_name

ShowMark: TypeAlias = Callable[[Place], Words]


def show_order(scene: Scene, order: Order, game: Game[Any]) -> Words:
    """As it stands, with the present turn marked."""
    rows, show_mark = [], partial(game.show_place, scene, order)
    for place in order.places:
        name = place_name(scene, place)
        if place == order.current:
            rows.append(order_row(order, place, text("▶️ ", bold(name)), show_mark))
        elif in_play(scene, place):
            rows.append(order_row(order, place, name, show_mark))
        elif why := game.why_idle(scene, place):
            rows.append(text(name, ": ", why))
        else:
            rows.append(text(struck(name), " ✖"))
    turn = whose_turn(scene, order.current) if order.current else None
    return lines(say("fight-round", number=order.round), *rows, turn)


def order_row(order: Order, place: Place, name: Words, show_mark: ShowMark) -> Words:
    held = say("fight-on-hold") if place.key in order.held else None
    return join(": ", (name, join(", ", (show_mark(place), held))))


def whose_turn(scene: Scene, place: Place) -> Words:
    return say("fight-turn", name=bold(place_name(scene, place)))
