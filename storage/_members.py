"""Who has used each table."""

from sqlmodel import Session, col, delete, select, update

from pifia.storage._models import Member, Table, TableAddress


class Members:
    def __init__(self, session: Session) -> None:
        self._session = session

    def get(self, table_id: int, member_id: str) -> Member | None:
        return self._session.get(Member, (table_id, member_id))

    def seat(self, table: Table, member_id: str, name: str, handle: str | None) -> Member:
        member = self.get(table.id, member_id)
        if member is None:
            member = Member(table_id=table.id, id=member_id, name=name)
            self._session.add(member)
        member.name, member.handle = name, handle
        return member

    def at(self, table: Table) -> list[Member]:
        query = select(Member).filter_by(table_id=table.id).order_by(Member.id)
        return list(self._session.exec(query))

    def seats(self, member_id: str) -> list[tuple[Table, Member]]:
        query = select(Table, Member).join(Member).where(Member.id == member_id)
        return list(self._session.exec(query.order_by(col(Table.id))))

    def pick(self, member_id: str, table: Table) -> None:
        query = update(Member).filter_by(id=member_id)
        self._session.exec(query.values(picked=col(Member.table_id) == table.id))

    def unseat(self, platform: str, chat: str, member_id: str) -> None:
        tables = select(TableAddress.table_id).filter_by(platform=platform, chat=chat)
        query = delete(Member).filter_by(id=member_id).where(col(Member.table_id).in_(tables))
        self._session.exec(query)
