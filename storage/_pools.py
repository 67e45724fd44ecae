"""Bennies, drama dice, money and experience. An empty pool has no row."""

from sqlmodel import Session, select

from pifia.storage._models import Pool


class Pools:
    def __init__(self, session: Session) -> None:
        self._session = session

    def at(self, table_id: int) -> dict[tuple[str, str], int]:
        """Amounts by holder and name."""
        query = select(Pool.holder, Pool.name, Pool.amount).filter_by(table_id=table_id)
        return {(holder, name): amount for holder, name, amount in self._session.exec(query)}

    def change(self, table_id: int, holder: str, name: str, by: int) -> None:
        pool = self._session.get(Pool, (table_id, holder, name))
        if pool is None:
            self._session.add(Pool(table_id=table_id, holder=holder, name=name, amount=by))
        elif pool.amount + by == 0:
            self._session.delete(pool)
        else:
            pool.amount += by
