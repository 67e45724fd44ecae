"""Opening the database, and transactions on it."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path
from typing import Any

from pydantic_core import from_json, to_json
from sqlalchemy import Connection, Engine, StaticPool, event, exc, make_url
from sqlmodel import Session, create_engine

from pifia.storage._choices import Choices
from pifia.storage._drafts import Drafts
from pifia.storage._errors import StorageError
from pifia.storage._inbox import Inbox
from pifia.storage._log import Log
from pifia.storage._members import Members
from pifia.storage._migrations import migrate
from pifia.storage._outbox import Outbox
from pifia.storage._pools import Pools
from pifia.storage._records import Records
from pifia.storage._tables import Tables

_BUSY_SECONDS = 10
_OPTIONS: dict[str, Any] = {
    "hide_parameters": True,
    "json_serializer": lambda data: to_json(data).decode(),
    "json_deserializer": from_json,
}


class Transaction:
    """What every command does goes straight to the connection, and the rest through a session."""

    def __init__(self, connection: Connection, session: Session) -> None:
        self.inbox = Inbox(connection)
        self.tables = Tables(connection)
        self.members = Members(connection)
        self.records = Records(connection)
        self.outbox = Outbox(connection, session)
        self.pools = Pools(connection, session)
        self.choices = Choices(connection, session)
        self.log = Log(connection, session)
        self.drafts = Drafts(session)


class Database:
    """Opens a SQLAlchemy URL and brings its schema up to date. Threads may share it."""

    def __init__(self, url: str) -> None:
        try:
            self._engine = _connect(url)
        except (exc.ArgumentError, ImportError, OSError, ValueError) as error:
            raise StorageError(str(error)) from None
        # SQLite has one writer and makes the others sleep and retry; a queue is quicker.
        self._turn: AbstractContextManager[object] = (
            threading.Lock() if self._engine.name == "sqlite" else nullcontext()
        )
        try:
            with _storage_errors(), self._engine.begin() as connection:
                migrate(connection)
        except StorageError:
            self.close()
            raise

    @contextmanager
    def transaction(self) -> Iterator[Transaction]:
        """Commits when the block ends, and saves nothing if it raises."""
        with self._turn, _storage_errors(), self._engine.begin() as connection:
            session = Session(connection)
            try:
                yield Transaction(connection, session)
                session.flush()
            finally:
                session.close()

    def close(self) -> None:
        self._engine.dispose()


@contextmanager
def _storage_errors() -> Iterator[None]:
    try:
        yield
    except (exc.IntegrityError, exc.DataError):
        raise  # The statement is at fault, so retrying would never end.
    except (exc.DatabaseError, exc.InterfaceError) as error:
        raise StorageError(str(error.orig).partition("\n")[0]) from None


def _connect(url: str) -> Engine:
    parsed = make_url(url)
    if parsed.get_backend_name() != "sqlite":
        return create_engine(parsed, pool_pre_ping=True, **_OPTIONS)
    if parsed.database and parsed.database != ":memory:":
        Path(parsed.database).parent.mkdir(parents=True, exist_ok=True)
    engine = create_engine(
        parsed,
        poolclass=StaticPool,
        connect_args={"timeout": _BUSY_SECONDS, "check_same_thread": False},
        **_OPTIONS,
    )
    event.listen(engine, "connect", _configure_sqlite)
    event.listen(engine, "begin", _begin_immediately)
    return engine


def _configure_sqlite(connection: sqlite3.Connection, _: object) -> None:
    connection.isolation_level = None
    # The last one overwrites what is deleted, so that a forgotten table is gone from the file.
    for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON"):
        connection.execute(f"PRAGMA {pragma}")


def _begin_immediately(connection: Connection) -> None:
    # A deferred transaction reads before it locks, so two could spend the same benny.
    connection.exec_driver_sql("BEGIN IMMEDIATE")
