"""A table's state, as versioned JSON. Storage does not look inside it."""

import json
from typing import Any, NamedTuple

from sqlmodel import Session, delete, func, insert, select, update

from pifia.storage._models import Record

# What a record's kind, key and version add to it in an export.
_OVERHEAD = 200


class Image(NamedTuple):
    """A record's content at one moment."""

    version: int
    data: Any

    @property
    def size(self) -> int:
        return _OVERHEAD + len(json.dumps(self.data, ensure_ascii=False).encode())


class Records:
    def __init__(self, session: Session) -> None:
        self._session = session

    def get(self, table_id: int, kind: str, key: str) -> Image | None:
        query = select(Record.version, Record.data).filter_by(table_id=table_id, kind=kind, key=key)
        row = self._session.exec(query).first()
        return row and Image(*row)

    def of_kind(self, table_id: int, kind: str) -> dict[str, Image]:
        query = select(Record.key, Record.version, Record.data)
        rows = self._session.exec(query.filter_by(table_id=table_id, kind=kind))
        return {key: Image(version, data) for key, version, data in rows}

    def write(self, table_id: int, kind: str, key: str, image: Image | None, *, new: bool) -> None:
        """None deletes the record."""
        which = {"table_id": table_id, "kind": kind, "key": key}
        if image is None:
            self._session.exec(delete(Record).filter_by(**which))
            return
        values = {**image._asdict(), "size": image.size}
        if new:
            self._session.exec(insert(Record).values(**which, **values))
        else:
            self._session.exec(update(Record).filter_by(**which).values(**values))

    def size(self, table_id: int) -> int:
        query = select(func.sum(Record.size)).filter_by(table_id=table_id)
        return self._session.exec(query).one() or 0
