"""The schema. A change here needs a migration; a test compares the two."""

from datetime import datetime
from enum import StrEnum, auto
from typing import Any, NamedTuple

from sqlalchemy import JSON, BigInteger, CheckConstraint, Index, Integer, MetaData
from sqlmodel import Field, SQLModel

# SQLite numbers rows by itself only in a column declared INTEGER, which has 64 bits there.
ID: Any = BigInteger().with_variant(Integer, "sqlite")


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


class Table(Model, table=True):
    __tablename__ = "tables"

    id: int = Field(default=None, primary_key=True, sa_type=ID)
    language: str
    created_at: datetime


class TableAddress(Model, table=True):
    __tablename__ = "addresses"

    platform: str = Field(primary_key=True)
    chat: str = Field(primary_key=True)
    topic: str = Field(primary_key=True)
    table_id: int = Field(foreign_key="tables.id", ondelete="CASCADE", index=True, sa_type=ID)


class InboxRow(Model, table=True):
    """One wording of one message that was answered. `digest` tells its edits apart."""

    __tablename__ = "inbox"

    platform: str = Field(primary_key=True)
    chat: str = Field(primary_key=True)
    message: str = Field(primary_key=True)
    digest: str = Field(primary_key=True)
    refused: bool
    received_at: datetime


class Delivery(StrEnum):
    WAITING = auto()
    SENT = auto()
    FAILED = auto()


class OutboxRow(Model, table=True):
    """One platform message. `message` is the id that the platform gave it."""

    __tablename__ = "outbox"
    __table_args__ = (
        CheckConstraint("status IN ('waiting', 'sent', 'failed')", name="status"),
        Index(None, "platform", "status", "chat", "id"),
        # Ids give the order and name a message to its platform, so none may come back.
        {"sqlite_autoincrement": True},
    )

    id: int = Field(default=None, primary_key=True, sa_type=ID)
    platform: str
    chat: str
    topic: str
    reply_to: str | None
    body: dict[str, Any] = Field(sa_type=JSON)
    status: str = Delivery.WAITING
    message: str | None = None
    created_at: datetime


class LogEntry(Model, table=True):
    """What one command did at a table, with every die in its `events`."""

    __tablename__ = "log"
    __table_args__ = (Index(None, "table_id", "id"),)

    id: int = Field(default=None, primary_key=True, sa_type=ID)
    table_id: int = Field(foreign_key="tables.id", ondelete="CASCADE", sa_type=ID)
    at: datetime
    actor: str
    actor_name: str
    action: str
    events: list[dict[str, Any]] = Field(sa_type=JSON)
