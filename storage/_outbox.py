"""Replies, saved with the command that made them and kept until their platform has them."""

from datetime import datetime
from typing import Any

from sqlmodel import Session, col, select, update

from pifia.storage._models import Address, Delivery, OutboxRow


class Outbox:
    def __init__(self, session: Session) -> None:
        self._session = session

    def add(self, to: Address, body: dict[str, Any], reply_to: str | None, at: datetime) -> None:
        self._session.add(OutboxRow(**to._asdict(), body=body, reply_to=reply_to, created_at=at))

    def waiting_chats(self, platform: str) -> list[str]:
        query = select(OutboxRow.chat).where(*_waiting(platform)).distinct()
        return list(self._session.exec(query))

    def oldest(self, platform: str, chat: str) -> OutboxRow | None:
        query = select(OutboxRow).where(*_waiting(platform), OutboxRow.chat == chat)
        return self._session.exec(query.order_by(col(OutboxRow.id)).limit(1)).first()

    def mark_sent(self, row_id: int, message: str | None) -> None:
        self._update(col(OutboxRow.id) == row_id, status=Delivery.SENT, message=message)

    def mark_failed(self, row_id: int) -> None:
        self._update(col(OutboxRow.id) == row_id, status=Delivery.FAILED)

    def redirect(self, platform: str, old: str, new: str) -> None:
        # The old chat's message ids would point at strangers' messages in the new one.
        self._update(*_waiting(platform), col(OutboxRow.chat) == old, chat=new, reply_to=None)

    def _update(self, *conditions: Any, **values: object) -> None:
        self._session.exec(update(OutboxRow).where(*conditions).values(**values))


def _waiting(platform: str) -> tuple[Any, ...]:
    return OutboxRow.platform == platform, OutboxRow.status == Delivery.WAITING
