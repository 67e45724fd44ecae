"""The record of what was done at each table."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import Any, NamedTuple

import sqlalchemy
from sqlalchemy import Connection, Text, bindparam, cast
from sqlalchemy.orm import defer
from sqlmodel import Session, col, func, insert, select, update

from pifia.storage.models import LogEntry, Standing
from pifia.storage.statements import table_of, where

UNDOABLE = 200
# How many entries back a last roll or a player's dice are looked for.
_SEARCHED = 5000
_TRIM_EVERY = 20
_FIRST_PAGE = 20
_LATER_PAGES = 200
_RAW_ROWS = 500
_RAW_BYTES = 20_000_000
_LAST_NUMBER = 2**31 - 1

_LOG = table_of(LogEntry)
_LAST = select(func.max(_LOG.c.number)).where(*where(_LOG, "table_id"))
_APPEND = insert(_LOG)
_PAGE = (
    select(LogEntry)
    .options(*(defer(getattr(LogEntry, each)) for each in ("changes", "dice", "repeat", "tallies")))
    .where(*where(_LOG, "table_id"), _LOG.c.number <= bindparam("start"))
    .order_by(_LOG.c.number.desc())
    .limit(bindparam("size"))
)
_RECENT = (*where(_LOG, "table_id"), _LOG.c.number > bindparam("after"))
_TALLIES = select(_LOG.c.tallies).where(*_RECENT, _LOG.c.tallies.is_not(None))
_LAST_REPEAT = (
    select(_LOG.c.at, _LOG.c.repeat)
    .where(*_RECENT, *where(_LOG, "actor"), _LOG.c.repeat.is_not(None))
    .order_by(_LOG.c.number.desc())
    .limit(1)
)


class StoredRepeat(NamedTuple):
    at: datetime
    repeat: list[Any]


class RawEntry(NamedTuple):
    """What an export has of an entry, with its JSON unparsed."""

    number: int
    at: datetime
    actor: str
    actor_name: str
    by_gm: bool
    secret: bool
    standing: str
    summary: bytes
    dice: bytes


_RAW = sqlalchemy.select(
    *(_LOG.c[name] for name in RawEntry._fields[:-2]),
    cast(_LOG.c.summary, Text),
    cast(_LOG.c.dice, Text),
).where(*where(_LOG, "table_id"))
_RAW_PAGE = (
    _RAW.where(_LOG.c.number <= bindparam("start")).order_by(_LOG.c.number.desc()).limit(_RAW_ROWS)
)
_RAW_NUMBERED = _RAW.where(_LOG.c.number.in_(bindparam("numbers", expanding=True)))


class Log:
    def __init__(self, connection: Connection, session: Session) -> None:
        self._run = connection.execute
        self._session = session

    def last_number(self, table_id: int) -> int:
        return self._run(_LAST, {"_table_id": table_id}).scalar() or 0

    def append(self, table_id: int, number: int, **entry: object) -> None:
        """`entry` has the other fields of a LogEntry."""
        self._run(_APPEND, {"table_id": table_id, "number": number} | entry)
        if number > UNDOABLE and number % _TRIM_EVERY == 0:
            old = update(LogEntry).filter_by(table_id=table_id)
            old = old.where(col(LogEntry.number) <= number - UNDOABLE)
            old = old.where(col(LogEntry.number) > number - UNDOABLE - _TRIM_EVERY)
            self._session.exec(
                old.values(changes=None).execution_options(synchronize_session=False)
            )

    def raw_page(self, table_id: int, start: int = _LAST_NUMBER) -> list[RawEntry]:
        """Newest first. The first page has all that can still be undone."""
        return self._raw(_RAW_PAGE, {"_table_id": table_id, "start": start})

    def raw_numbered(self, table_id: int, numbers: Sequence[int]) -> list[RawEntry]:
        return self._raw(_RAW_NUMBERED, {"_table_id": table_id, "numbers": numbers})

    def newest_first(self, table_id: int, start: int | None = None) -> Iterator[LogEntry]:
        """Read a page at a time, with `changes` and `dice` only when they are asked for."""
        start, size = start or _LAST_NUMBER, _FIRST_PAGE
        while True:
            given = {"_table_id": table_id, "start": start, "size": size}
            page = self._session.exec(_PAGE, params=given).all()
            yield from page
            if len(page) < size:
                return
            # Most readers want a few entries, and the rest want them all.
            start, size = page[-1].number - 1, _LATER_PAGES

    def in_force(self, table_id: int) -> Iterator[LogEntry]:
        """Those recent enough to undo or replay, newest first."""
        for age, entry in enumerate(self.newest_first(table_id)):
            if age == UNDOABLE:
                return
            if entry.standing == Standing.IN_FORCE:
                yield entry

    def last_repeat(self, table_id: int, actor: str) -> StoredRepeat | None:
        row = self._run(_LAST_REPEAT, self._recent(table_id) | {"_actor": actor}).first()
        return StoredRepeat(*row) if row else None

    def tallies(self, table_id: int) -> Sequence[dict[str, Any]]:
        return self._run(_TALLIES, self._recent(table_id)).scalars().all()

    def _recent(self, table_id: int) -> dict[str, object]:
        return {"_table_id": table_id, "after": self.last_number(table_id) - _SEARCHED}

    def _raw(self, query: Any, given: dict[str, object]) -> list[RawEntry]:
        """No more than an export holds."""
        entries, size = [], 0
        with self._run(query, given) as rows:
            for row in rows:
                entries.append(entry := RawEntry._make((*row[:-2], *map(str.encode, row[-2:]))))
                if (size := size + len(entry.summary) + len(entry.dice)) > _RAW_BYTES:
                    break
        return entries
