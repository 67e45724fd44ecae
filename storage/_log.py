"""The record of what was done at each table."""

from datetime import datetime
from typing import Any

from sqlmodel import Session, col, select

from pifia.storage._models import LogEntry, Table


class Log:
    def __init__(self, session: Session) -> None:
        self._session = session

    def append(
        self,
        table: Table,
        *,
        at: datetime,
        actor: str,
        actor_name: str,
        action: str,
        events: list[dict[str, Any]],
    ) -> None:
        self._session.add(
            LogEntry(
                table_id=table.id,
                at=at,
                actor=actor,
                actor_name=actor_name,
                action=action,
                events=events,
            )
        )

    def latest(self, table: Table, count: int) -> list[LogEntry]:
        """Newest first."""
        query = select(LogEntry).where(LogEntry.table_id == table.id)
        return list(self._session.exec(query.order_by(col(LogEntry.id).desc()).limit(count)))
