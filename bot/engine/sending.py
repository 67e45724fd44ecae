"""Which of a chat's replies goes next. Every reply to every platform passes through here."""

import logging
from collections.abc import Callable
from datetime import datetime
from typing import NamedTuple

from pifia.bot.engine.delivery import joined, outgoing_from
from pifia.bot.engine.live_status import live_status_for
from pifia.bot.messages import Outgoing
from pifia.storage import Database, Queued, Transaction

logger = logging.getLogger(__name__)

# With room for fewer messages than this, replies that would not fit are joined.
_FEW = 5
_MOST_JOINED = 60
_MOST_BEHIND_A_MENU = 1000


class Budget(NamedTuple):
    """How many `messages` a chat may have now, of which some are `kept` for a status that waits.

    `status` says whether one may go now. With None there are none, and they are discarded.
    A `menu` may go if no reply waits, and one that is `overdue` even if some do.
    """

    messages: int
    kept: int
    status: bool | None
    menu: bool = True
    overdue: bool = False


class Next(NamedTuple):
    """`word` gives it, and is `slow` for odds or a file. `more` says that something else waits."""

    word: Callable[[], Outgoing | None]
    more: bool
    slow: bool = False
    menu_waits: bool = False


def next_within(
    database: Database, platform: str, chat: str, budget: Budget, joined_choices: int, now: datetime
) -> Next:
    with database.transaction() as transaction:
        outbox = transaction.outbox
        statuses = outbox.statuses(platform, chat)
        free = budget.messages - (budget.kept if statuses else 0)
        rows = _safe_replies(transaction, platform, chat, _MOST_JOINED if 0 < free < _FEW else 2)
        rows, menus = _apart_from_menus(transaction, rows)
        if menus and free > 0 and (budget.overdue or (budget.menu and not rows)):
            more = bool(rows or menus[1:] or statuses)
            return Next(lambda: outgoing_from(menus[0]), more, menu_waits=True)
        if not rows or free <= 0:
            status = None
            while statuses and budget.status is not False:
                row, statuses = _newest_of_the_first(transaction, statuses)
                if budget.status and (status := live_status_for(transaction, row, now)):
                    break
                outbox.discard(row)
            return Next(lambda: status, bool(rows or menus or statuses), menu_waits=bool(menus))

    def word() -> Outgoing:
        first = outgoing_from(rows[0])
        return joined(first, rows[1:], joined_choices) if len(rows) > free else first

    slow = any(row.file or "question" in row.body for row in rows)
    return Next(word, bool(rows[1:] or menus or statuses), slow, bool(menus))


def _apart_from_menus(
    transaction: Transaction, first: list[Queued]
) -> tuple[list[Queued], list[Queued]]:
    """The replies and the menus. A menu's edit is dropped if a later row rewrites its message."""
    if not any(map(_is_menu, first)):
        return first, []
    rows = _safe_replies(transaction, first[0].platform, first[0].chat, _MOST_BEHIND_A_MENU)
    newest = {row.body.get("edits") or row.id: row.id for row in rows}
    menus = list(filter(_is_menu, rows))
    outdated = [row for row in menus if newest[row.body.get("edits") or row.id] != row.id]
    transaction.outbox.discard(*outdated)
    replies = [row for row in rows if not _is_menu(row)][:_MOST_JOINED]
    return replies, [row for row in menus if row not in outdated]


def _is_menu(row: Queued) -> bool:
    return row.body.get("kind") == "menu"


def _safe_replies(transaction: Transaction, platform: str, chat: str, most: int) -> list[Queued]:
    """A private reply never goes to a chat that is, or ever was, a group's."""
    while True:
        rows = transaction.outbox.replies(platform, chat, most)
        private = [row for row in rows if row.person]
        if not (private and transaction.tables.is_shared(platform, chat)):
            return rows
        logger.warning("A private reply was dropped, since its chat is a shared one")
        for row in private:
            transaction.outbox.mark_failed(row.id)


def _newest_of_the_first(
    transaction: Transaction, statuses: list[Queued]
) -> tuple[Queued, list[Queued]]:
    """It stands for the older rows of its message. Also gives the rows of other messages."""
    which = statuses[0].table_id, statuses[0].key
    *older, newest = (row for row in statuses if (row.table_id, row.key) == which)
    transaction.outbox.discard(*older)
    return newest, [row for row in statuses if (row.table_id, row.key) != which]
