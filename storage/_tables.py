"""Tables, and the chat addresses that lead to them."""

from datetime import datetime

from sqlmodel import Session, select

from pifia.storage._models import Address, Table, TableAddress


class Tables:
    def __init__(self, session: Session) -> None:
        self._session = session

    def lock(self, address: Address) -> Table | None:
        """The table at `address`, which nobody else can change until the transaction ends."""
        query = (
            select(Table)
            .join(TableAddress)
            .where(
                TableAddress.platform == address.platform,
                TableAddress.chat == address.chat,
                TableAddress.topic == address.topic,
            )
        )
        return self._session.exec(query.with_for_update(of=Table)).first()

    def create(self, address: Address, language: str, at: datetime) -> Table:
        table = Table(language=language, created_at=at)
        self._session.add(table)
        self._session.flush()
        self._session.add(TableAddress(**address._asdict(), table_id=table.id))
        return table

    def move(self, platform: str, old: str, new: str) -> None:
        """Lead a chat's new id to its tables. The old id still does, for late messages."""
        query = select(TableAddress).filter_by(platform=platform, chat=old)
        for known in self._session.exec(query).all():
            moved = TableAddress(
                platform=platform, chat=new, topic=known.topic, table_id=known.table_id
            )
            self._session.merge(moved)
