"""Which messages have been answered, so that none is carried out twice."""

from datetime import datetime
from hashlib import blake2b

from sqlmodel import Session, select

from pifia.storage._models import Address, InboxRow


class Inbox:
    def __init__(self, session: Session) -> None:
        self._session = session

    def claim(
        self,
        address: Address,
        message: str,
        text: str,
        *,
        edited: bool,
        refused: bool,
        at: datetime,
    ) -> bool:
        """Record a message, or return False if it must not be answered.

        A message is answered once. An edit is answered only if every earlier wording was
        refused and this one is new.
        """
        digest = blake2b(text.encode(), digest_size=8).hexdigest()
        earlier = self._session.exec(
            select(InboxRow.digest, InboxRow.refused).where(
                InboxRow.platform == address.platform,
                InboxRow.chat == address.chat,
                InboxRow.message == message,
            )
        ).all()
        retries = bool(earlier) and all(failed and seen != digest for seen, failed in earlier)
        if not (retries if edited else not earlier):
            return False
        row = InboxRow(
            platform=address.platform,
            chat=address.chat,
            message=message,
            digest=digest,
            refused=refused,
            received_at=at,
        )
        self._session.add(row)
        return True
