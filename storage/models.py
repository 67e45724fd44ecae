"""The schema. A change here needs a migration; a test compares the two."""

from datetime import datetime
from enum import StrEnum, auto
from typing import Any, NamedTuple

from sqlalchemy import JSON, BigInteger, CheckConstraint, Index, Integer, MetaData
from sqlmodel import Field, SQLModel

# SQLite numbers rows by itself only in a column declared INTEGER, which has 64 bits there.
ID: Any = BigInteger().with_variant(Integer, "sqlite")
OPTIONAL_JSON: Any = JSON(none_as_null=True)


class Model(SQLModel):
    # Apart from SQLModel's global metadata, which belongs to any program that embeds the bot.
    metadata = MetaData(
        naming_convention={
            "pk": "pk_%(table_name)s",
            "fk": "fk_%(table_name)s_%(column_0_name)s",
            "uq": "uq_%(table_name)s_%(column_0_N_name)s",
            "ix": "ix_%(table_name)s_%(column_0_N_name)s",
            "ck": "ck_%(table_name)s_%(constraint_name)s",
        }
    )


class Address(NamedTuple):
    """Where a table is played. Platforms' ids are text; `topic` is empty outside a forum."""

    platform: str
    chat: str
    topic: str = ""


def _table_id(**options: Any) -> Any:
    return Field(foreign_key="tables.id", ondelete="CASCADE", sa_type=ID, **options)


class TableRow(Model, table=True):
    """`platform`, `chat` and `topic` are where it is played now. `private` is a chat of one."""

    __tablename__ = "tables"

    id: int = Field(default=None, primary_key=True, sa_type=ID)
    platform: str
    chat: str
    topic: str
    title: str
    private: bool
    created_at: datetime


class TableAddress(Model, table=True):
    """Every address that a table has had."""

    __tablename__ = "addresses"

    platform: str = Field(primary_key=True)
    chat: str = Field(primary_key=True)
    topic: str = Field(primary_key=True)
    table_id: int = _table_id(index=True)


class MemberRow(Model, table=True):
    """Someone who has used a table. `id` is `platform:person`.

    `picked` marks the table that their private commands go to. `recent` are their last rolls.
    """

    __tablename__ = "members"

    table_id: int = _table_id(primary_key=True)
    id: str = Field(primary_key=True, index=True)
    name: str
    handle: str | None = None
    picked: bool = False
    recent: list[str] = Field(default_factory=list, sa_type=JSON)


class Record(Model, table=True):
    """One piece of a table's state. Its `kind` owns the shape of `data`, and its `version`."""

    __tablename__ = "records"
    __table_args__ = (Index(None, "table_id", "key"),)

    table_id: int = _table_id(primary_key=True)
    kind: str = Field(primary_key=True)
    key: str = Field(primary_key=True)
    version: int
    size: int
    data: Any = Field(sa_type=JSON)


class Pool(Model, table=True):
    """Something that a character or the GMs have a number of. Money is in cents."""

    __tablename__ = "pools"
    __table_args__ = (CheckConstraint("amount > 0", name="amount"),)

    table_id: int = _table_id(primary_key=True)
    holder: str = Field(primary_key=True)
    name: str = Field(primary_key=True)
    amount: int = Field(sa_type=BigInteger)


class ChoiceRow(Model, table=True):
    """A command behind a button. With no table, it is for the chat where it is taken."""

    __tablename__ = "choices"

    id: str = Field(primary_key=True)
    table_id: int | None = _table_id(index=True)
    command: str
    once: bool
    created_at: datetime = Field(index=True)


class Draft(Model, table=True):
    """A command that was suggested to someone as they typed."""

    __tablename__ = "drafts"

    id: str = Field(default="", primary_key=True)
    platform: str
    person: str
    name: str
    language: str | None
    command: str
    at_table: bool
    created_at: datetime = Field(index=True)


class InboxRow(Model, table=True):
    """A message that was answered. `wordings` has a digest of it, and of each edit that was."""

    __tablename__ = "inbox"

    platform: str = Field(primary_key=True)
    chat: str = Field(primary_key=True)
    message: str = Field(primary_key=True)
    wordings: str
    refused: bool
    received_at: datetime = Field(index=True)


class Allowance(Model, table=True):
    """How many commands a member has sent to a chat in the minute `since`."""

    __tablename__ = "allowances"

    chat: str = Field(primary_key=True)
    member: str = Field(primary_key=True)
    since: datetime
    used: int


class TimerRow(Model, table=True):
    """`key` names what its table waits for."""

    __tablename__ = "timers"

    table_id: int = _table_id(primary_key=True)
    key: str = Field(primary_key=True)
    due: datetime | None = Field(index=True)
    reminded: bool


class Delivery(StrEnum):
    WAITING = auto()
    PARKED = auto()
    SENT = auto()
    FAILED = auto()


class OutboxRow(Model, table=True):
    """One platform message. `message` is the id that the platform gave it.

    `person` is who a private one is for. Once it is sent, only its choices' ids are kept. Rows of a
    table with the same `key` are one message, each an edit of the last.
    """

    __tablename__ = "outbox"
    __table_args__ = (
        CheckConstraint("status IN ('waiting', 'parked', 'sent', 'failed')", name="status"),
        Index(None, "status", "platform", "chat", "id"),
        Index(None, "table_id", "key", "id"),
        # Ids give the order and name a message to its platform, so none may come back.
        {"sqlite_autoincrement": True},
    )

    id: int = Field(default=None, primary_key=True, sa_type=ID)
    table_id: int | None = _table_id()
    platform: str
    chat: str
    topic: str
    person: str | None
    reply_to: str | None
    body: dict[str, Any] = Field(sa_type=JSON)
    file: bytes | None = None
    status: str = Delivery.WAITING
    key: str | None = None
    message: str | None = Field(default=None, index=True)
    created_at: datetime = Field(index=True)


class Standing(StrEnum):
    IN_FORCE = auto()
    UNDONE = auto()
    UNDOING = auto()


class LogEntry(Model, table=True):
    """What one command did at a table, and every die it used.

    `rollers` are those for whom it was a roll. `changes` is what undoing or replaying it needs;
    an old or imported entry has none. A `secret` one's dice are for the GMs alone. `repeat` is for
    `/again` and `tallies` for `/luck`, and neither is exported.
    """

    __tablename__ = "log"
    __table_args__ = (
        CheckConstraint("standing IN ('in_force', 'undone', 'undoing')", name="standing"),
    )

    table_id: int = _table_id(primary_key=True)
    number: int = Field(primary_key=True, sa_column_kwargs={"autoincrement": False})
    at: datetime
    actor: str
    actor_name: str
    by_gm: bool
    secret: bool
    standing: str = Standing.IN_FORCE
    summary: Any = Field(sa_type=JSON)
    dice: dict[str, list[tuple[int, int]]] = Field(sa_type=JSON)
    rollers: list[str] = Field(default_factory=list, sa_type=JSON)
    changes: dict[str, Any] | None = Field(default=None, sa_type=OPTIONAL_JSON)
    repeat: list[Any] | None = Field(default=None, sa_type=OPTIONAL_JSON)
    tallies: dict[str, Any] | None = Field(default=None, sa_type=OPTIONAL_JSON)
