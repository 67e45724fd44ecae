"""Which messages have been answered, so that none is carried out twice."""

from datetime import datetime
from hashlib import blake2b

from sqlalchemy import Connection, String, bindparam, func, select, update

from pifia.storage.models import Address, InboxRow
from pifia.storage.statements import INSERTS, table_of, where

_INBOX = table_of(InboxRow)
# Each is one statement, so that of two workers with the same message, one waits and then loses.
_FIRST = {
    name: insert(_INBOX).on_conflict_do_nothing().execution_options(preserve_rowcount=True)
    for name, insert in INSERTS.items()
}
_RETRY = (
    update(_INBOX)
    .where(*where(_INBOX, "platform", "chat", "message"), _INBOX.c.refused)
    .where(~_INBOX.c.wordings.contains(bindparam("wording", type_=String)))
    .values(wordings=_INBOX.c.wordings + bindparam("wording"), refused=bindparam("again"))
)


class Inbox:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def newest(self, platform: str) -> list[tuple[str, str]]:
        """Each chat with its greatest message id, for ids that sort as text. The latest first."""
        last = func.max(_INBOX.c.message)
        query = select(_INBOX.c.chat, last).filter_by(platform=platform).group_by(_INBOX.c.chat)
        return [
            (chat, message)
            for chat, message in self._connection.execute(query.order_by(last.desc()))
        ]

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
        wording = blake2b(text.encode(), digest_size=8).hexdigest() + " "
        key = {"platform": address.platform, "chat": address.chat, "message": message}
        if edited:
            given = {f"_{name}": value for name, value in key.items()}
            done = self._connection.execute(_RETRY, given | {"wording": wording, "again": refused})
        else:
            row = key | {"wordings": wording, "refused": refused, "received_at": at}
            done = self._connection.execute(_FIRST[self._connection.dialect.name], row)
        return done.rowcount == 1
