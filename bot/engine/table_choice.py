"""Which table a message is for."""

from datetime import datetime
from typing import NamedTuple

from pifia.bot.messages import Incoming
from pifia.bot.table.records import SETUP, Setup
from pifia.bot.table.state import State
from pifia.bot.table.tables import member_id, own_table, seats_of
from pifia.bot.text.refusal import RefusedError
from pifia.storage import Member, Table, Transaction


class Seat(NamedTuple):
    table: Table
    member: Member
    undecided: tuple[Table, ...] = ()


def seat(
    transaction: Transaction, message: Incoming, chosen: int | None, setup: Setup, now: datetime
) -> Seat:
    """Lock the table. `chosen` is a choice's; `setup` is for a chat that has no table yet."""
    undecided: tuple[Table, ...] = ()
    if message.private and chosen is None:
        candidates = tables_in_private(transaction, member_id(message))
        chosen = candidates[0].id if len(candidates) == 1 else None
        undecided = candidates if chosen is None else ()
    if message.private and chosen is not None:
        table = transaction.tables.lock_by_id(chosen)
        if table is None or transaction.members.get(chosen, member_id(message)) is None:
            raise RefusedError("lapsed-not-seated")
    else:
        table = own_table(transaction, message, setup, now)
        if chosen not in (None, table.id):
            raise RefusedError("lapsed-other-table")
    sender = message.sender
    member = transaction.members.seat(table, member_id(message), sender.name, sender.handle)
    return Seat(table, member, undecided)


def tables_in_private(transaction: Transaction, member: str) -> tuple[Table, ...]:
    """The one picked; else those with a game; else the groups where they have rolled."""
    seats = seats_of(transaction, member)
    tables = [table for table, _ in seats]
    picked = [table for table, seated in seats if seated.picked]
    return tuple(
        picked
        or [table for table in tables if _has_game(transaction, table)]
        or [table for table in tables if not table.private]
    )


def _has_game(transaction: Transaction, table: Table) -> bool:
    setup = State(transaction, table.id).peek(SETUP)
    return bool(setup and setup.game)
