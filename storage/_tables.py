"""Tables, and the chat addresses that lead to them."""

from datetime import datetime

from sqlmodel import Session, col, delete, select
from sqlmodel.sql.expression import SelectOfScalar

from pifia.storage._models import Address, ChoiceRow, LogEntry, Pool, Record, Table, TableAddress


class Tables:
    def __init__(self, session: Session) -> None:
        self._session = session

    def lock(self, address: Address) -> Table | None:
        """The table at `address`, which nobody else can change until the transaction ends."""
        query = _at(address.platform, address.chat).where(TableAddress.topic == address.topic)
        return self._session.exec(query.with_for_update(of=Table)).first()

    def lock_by_id(self, table_id: int) -> Table | None:
        return self._session.get(Table, table_id, with_for_update=True)

    def create(self, address: Address, at: datetime, *, private: bool = False) -> Table:
        table = Table(**address._asdict(), title="", private=private, created_at=at)
        self._session.add(table)
        self._session.flush()
        self._session.add(TableAddress(**address._asdict(), table_id=table.id))
        return table

    def move(self, platform: str, old: str, new: str) -> None:
        """Lead a chat's new id to its tables. The old id still does, for late messages."""
        for table in self._session.exec(_at(platform, old)).all():
            table.chat = new
            self._session.merge(TableAddress(**table.address._asdict(), table_id=table.id))

    def clear(self, table: Table) -> None:
        """Delete what has been played at a table, keeping its chat and its members."""
        for model in (Record, Pool, ChoiceRow, LogEntry):
            self._session.exec(delete(model).filter_by(table_id=table.id))

    def delete(self, table: Table) -> None:
        self._session.exec(delete(Table).where(col(Table.id) == table.id))


def _at(platform: str, chat: str) -> SelectOfScalar[Table]:
    query = select(Table).join(TableAddress)
    return query.where(TableAddress.platform == platform, TableAddress.chat == chat)
