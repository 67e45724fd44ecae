"""The commands behind buttons."""

import secrets
from datetime import datetime

from sqlmodel import Session, delete

from pifia.storage._models import ChoiceRow


class Choices:
    def __init__(self, session: Session) -> None:
        self._session = session

    def add(self, table_id: int | None, command: str, at: datetime, *, once: bool) -> str:
        """The new choice's id, which cannot be guessed from another chat."""
        choice_id = secrets.token_urlsafe(12)
        self._session.add(
            ChoiceRow(id=choice_id, table_id=table_id, command=command, once=once, created_at=at)
        )
        return choice_id

    def get(self, choice_id: str) -> ChoiceRow | None:
        return self._session.get(ChoiceRow, choice_id)

    def take(self, choice: ChoiceRow) -> bool:
        """False if another transaction took it first."""
        if not choice.once:
            return True
        return self._session.exec(delete(ChoiceRow).filter_by(id=choice.id)).rowcount == 1
