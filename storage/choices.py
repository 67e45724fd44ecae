"""The commands behind buttons."""

import secrets
from collections.abc import Sequence
from datetime import datetime

from sqlalchemy import Connection
from sqlmodel import Session, insert, update

from pifia.storage.models import ChoiceRow
from pifia.storage.statements import table_of

_ADD = insert(table_of(ChoiceRow))


class Choices:
    def __init__(self, connection: Connection, session: Session) -> None:
        self._run = connection.execute
        self._session = session

    def add(self, choices: Sequence[tuple[int | None, str, bool]], at: datetime) -> list[str]:
        """Each is its table, its command and `once`. No id can be guessed from another chat."""
        ids = [secrets.token_urlsafe(12) for _ in choices]
        rows = [
            {"id": key, "table_id": table_id, "command": command, "once": once, "created_at": at}
            for key, (table_id, command, once) in zip(ids, choices, strict=True)
        ]
        if rows:
            self._run(_ADD, rows)
        return ids

    def get(self, choice_id: str) -> ChoiceRow | None:
        return self._session.get(ChoiceRow, choice_id)

    def take(self, choice: ChoiceRow) -> bool:
        """False if it was taken before. It stays with no command, to tell it from one pruned."""
        if not choice.once:
            return True
        rows = table_of(ChoiceRow)
        untaken = update(rows).where(rows.c.id == choice.id, rows.c.command != "")
        return self._run(untaken.values(command="")).rowcount == 1
