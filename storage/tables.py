"""Tables, and the chat addresses that lead to them."""

from collections.abc import Collection
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select, update

from pifia.storage.locks import lock_until_commit
from pifia.storage.models import Address, TableAddress, TableRow
from pifia.storage.statements import table_of, where


class Table(NamedTuple):
    id: int
    platform: str
    chat: str
    topic: str
    title: str
    private: bool

    @property
    def address(self) -> Address:
        return Address(self.platform, self.chat, self.topic)


# Where a table is while it is staged, and once it has been replaced.
NOWHERE = Address("", "")

_TABLES, _ADDRESSES = table_of(TableRow), table_of(TableAddress)
TABLE_COLUMNS = [_TABLES.c[name] for name in Table._fields]
# The condition is looked at again after a wait for the lock, in which an import may have ended.
_LOCKED = (
    select(*TABLE_COLUMNS).where(_TABLES.c.platform != NOWHERE.platform).with_for_update(of=_TABLES)
)
_BY_ID = _LOCKED.where(*where(_TABLES, "id"))
_BY_CHAT = _LOCKED.join(_ADDRESSES).where(*where(_ADDRESSES, "platform", "chat"))
_BY_ADDRESS = _BY_CHAT.where(*where(_ADDRESSES, "topic"))
_SHARED = (
    select(_TABLES.c.id)
    .join(_ADDRESSES)
    .where(*where(_ADDRESSES, "platform", "chat"), ~_TABLES.c.private)
    .limit(1)
)


class Tables:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._run = connection.execute

    def lock(self, address: Address) -> Table | None:
        """The table at `address`, which nobody else can change until the transaction ends.

        If there is none, nobody else can make it.
        """
        given = {"_platform": address.platform, "_chat": address.chat, "_topic": address.topic}
        row = self._run(_BY_ADDRESS, given).first()
        if row is None and lock_until_commit(self._connection, " ".join(address)):
            row = self._run(_BY_ADDRESS, given).first()
        return Table(*row) if row else None

    def lock_by_id(self, table_id: int) -> Table | None:
        row = self._run(_BY_ID, {"_id": table_id}).first()
        return Table(*row) if row else None

    def create(self, address: Address, at: datetime, *, private: bool = False) -> Table:
        row = address._asdict() | {"title": "", "private": private, "created_at": at}
        table = Table(*self._run(insert(_TABLES).returning(*TABLE_COLUMNS), row).one())
        self._run(insert(_ADDRESSES), address._asdict() | {"table_id": table.id})
        return table

    def retitle(self, table: Table, title: str) -> Table:
        self._run(update(_TABLES).filter_by(id=table.id).values(title=title))
        return table._replace(title=title)

    def move(self, platform: str, old: str, new: str) -> None:
        """Lead a chat's new id to its tables. The old id still does, for late messages."""
        for table in self._run(_BY_CHAT, {"_platform": platform, "_chat": old}).all():
            address = Address(platform, new, table.topic)._asdict()
            self._run(update(_TABLES).filter_by(id=table.id).values(chat=new))
            self._run(delete(_ADDRESSES).filter_by(**address))
            self._run(insert(_ADDRESSES), address | {"table_id": table.id})

    def in_chat(self, platform: str, chat: str) -> list[Table]:
        """One for each of its topics, oldest first. They are not locked."""
        query = select(*TABLE_COLUMNS).join(_ADDRESSES).order_by(_TABLES.c.id)
        rows = self._run(query.where(_ADDRESSES.c.platform == platform, _ADDRESSES.c.chat == chat))
        return [Table(*row) for row in rows]

    def is_shared(self, platform: str, chat: str) -> bool:
        """Whether a table that several people play at has, or has had, this chat."""
        return self._run(_SHARED, {"_platform": platform, "_chat": chat}).first() is not None

    def was_one_of(self, platform: str, chat: str, chats: Collection[str]) -> bool:
        """Whether a table of this chat has come from one of those."""
        tables = select(_ADDRESSES.c.table_id).filter_by(platform=platform, chat=chat)
        query = select(_ADDRESSES).where(
            _ADDRESSES.c.table_id.in_(tables), _ADDRESSES.c.chat.in_(chats)
        )
        return self._run(query.limit(1)).first() is not None

    def delete(self, table: Table) -> None:
        self._run(delete(_TABLES).filter_by(id=table.id))
