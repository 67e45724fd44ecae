"""The record of what was done at each table."""

from collections.abc import Iterable, Iterator

from sqlalchemy.orm import defer
from sqlmodel import Session, col, func, select, update

from pifia.storage._models import LogEntry, Standing

UNDOABLE = 200
_TRIM_EVERY = 20
_PAGE = 20


class Log:
    def __init__(self, session: Session) -> None:
        self._session = session

    def last_number(self, table_id: int) -> int:
        query = select(func.max(LogEntry.number)).filter_by(table_id=table_id)
        return self._session.exec(query).one() or 0

    def append(self, entry: LogEntry) -> None:
        self._session.add(entry)
        if entry.number > UNDOABLE and entry.number % _TRIM_EVERY == 0:
            old = update(LogEntry).filter_by(table_id=entry.table_id)
            old = old.where(col(LogEntry.number) <= entry.number - UNDOABLE)
            old = old.where(col(LogEntry.number) > entry.number - UNDOABLE - _TRIM_EVERY)
            self._session.exec(
                old.values(changes=None).execution_options(synchronize_session=False)
            )

    def restore(self, entries: Iterable[LogEntry]) -> None:
        self._session.add_all(entries)

    def newest_first(self, table_id: int, start: int | None = None) -> Iterator[LogEntry]:
        """Read a page at a time, with `changes` only when they are asked for."""
        query = select(LogEntry).filter_by(table_id=table_id)
        query = query.options(defer(LogEntry.changes))  # type: ignore[arg-type]
        query = query.order_by(col(LogEntry.number).desc()).limit(_PAGE)
        page = self._session.exec(query.where(LogEntry.number <= start) if start else query).all()
        while page:
            yield from page
            page = self._session.exec(query.where(LogEntry.number < page[-1].number)).all()

    def in_force(self, table_id: int) -> Iterator[LogEntry]:
        """Those recent enough to undo or replay, newest first."""
        for age, entry in enumerate(self.newest_first(table_id)):
            if age == UNDOABLE:
                return
            if entry.standing == Standing.IN_FORCE:
                yield entry
