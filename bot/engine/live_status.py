"""The live status of a fight: one message, worded when it is sent and edited in place."""

import logging
from dataclasses import replace
from datetime import datetime
from functools import partial
from typing import Any

from pifia.bot.commands.game import Game
from pifia.bot.commands.narration.order import whose_turn
from pifia.bot.commands.narration.plans import show_readiness
from pifia.bot.commands.narration.pools import show_gm_pool
from pifia.bot.commands.narration.sheets import show_state
from pifia.bot.commands.pending import waits
from pifia.bot.engine.clock_context import clock_context
from pifia.bot.engine.process_log import log_fault
from pifia.bot.messages import Outgoing, Reply
from pifia.bot.table.view import TableView
from pifia.bot.text.spans import messages
from pifia.bot.text.words import Words, bold, dotted, lines, say, struck, text
from pifia.rules.play.order import Order, Place
from pifia.rules.play.players import TURN
from pifia.rules.play.scene import Scene
from pifia.rules.play.turns import characters_at, current_order, in_play, place_name
from pifia.storage import Queued, StorageError, Transaction, storage_errors

logger = logging.getLogger(__name__)

_MOST_OF_A_GROUP = 30


def live_status_for(transaction: Transaction, row: Queued, now: datetime) -> Outgoing | None:
    """None if there is nothing new to show."""
    context = clock_context(transaction, row.table_id or 0, now)
    if context is None:
        return None
    order = current_order(context.scene) if context.setup.game else None
    order = order if order and order.began == row.body["fight"] else None
    try:
        # A lost database becomes a StorageError only at the transaction's end, too late for here.
        with storage_errors():
            words = _show(context.game, context.view, order) if order else say("fight-board-over")
        reply = Reply(next(messages(context.locale.render(words))))
    except StorageError:
        raise
    except Exception as error:
        log_fault(logger, "A fight's status could not be worded", error)
        return None
    last = transaction.outbox.last_sent_like(row)
    if last.body["shown"] == reply.text if last else order is None:
        return None
    outgoing = Outgoing(
        id=row.id, chat=row.chat, topic=row.topic, reply_to=None, reply=reply, live=True
    )
    return (
        replace(outgoing, edits=last.message, pin=None if order else False)
        if last
        else replace(outgoing, pin=True)
    )


def _show(game: Game[Any], view: TableView, order: Order) -> Words:
    scene = view.scene
    rows = (line for place in order.places for line in _lines(game, scene, order, place))
    waiting = [each for each in waits(view) if not each.key.startswith(TURN)]
    return lines(
        text("📌 ", say("fight-round", number=order.round)),
        *rows,
        show_gm_pool(scene),
        show_readiness(scene, order),
        *(each.words for each in waiting),
        whose_turn(scene, order.current) if order.current else None,
    )


def _lines(game: Game[Any], scene: Scene, order: Order, place: Place) -> list[Words]:
    characters, called = characters_at(scene, place), place_name(scene, place)
    name: Words = called if in_play(scene, place) or game.why_idle(scene, place) else struck(called)
    name = text("▶️ ", bold(called)) if place == order.current else name
    held = say("fight-on-hold") if place.key in order.held else None
    head, state = (
        dotted(name, game.show_place(scene, order, place), held),
        partial(show_state, game, scene),
    )
    if len(characters) == 1:
        return [dotted(head, state(characters[0]))]
    shown = (text("  ", dotted(each.name, state(each))) for each in characters[:_MOST_OF_A_GROUP])
    more = len(characters) - _MOST_OF_A_GROUP
    return [head, *shown, text("  ", say("chat-more", count=more)) if more > 0 else None]
