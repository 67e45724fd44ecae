"""The live status of a fight: one message, worded when it is sent and edited in place."""

import logging
from dataclasses import replace
from datetime import datetime
from typing import Any

from pifia.bot.commands.game import Game
from pifia.bot.commands.narration.order import whose_turn
from pifia.bot.commands.narration.standing import show_fight, show_goings_on
from pifia.bot.commands.pending import waits
from pifia.bot.engine.clock_context import clock_context
from pifia.bot.engine.process_log import log_fault
from pifia.bot.messages import Outgoing, Reply
from pifia.bot.table.view import TableView
from pifia.bot.text.spans import messages
from pifia.bot.text.words import Words, dotted, lines, say, text
from pifia.rules.play.order import Order
from pifia.rules.play.players import TURN
from pifia.rules.play.turns import current_order
from pifia.storage import Queued, StorageError, Transaction, storage_errors

logger = logging.getLogger(__name__)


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
    waiting = [each for each in waits(view) if not each.key.startswith(TURN)]
    return lines(
        text("📌 ", show_fight(game, view, order, None)),
        show_goings_on(game, view.scene, order),
        dotted(*(each.words for each in waiting)),
        whose_turn(view.scene, order.current) if order.current else None,
    )
