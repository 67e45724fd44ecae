"""What the bot keeps, and the transactions that change it. None of this is public."""

from pifia.storage._database import Database, Transaction
from pifia.storage._errors import StorageError, UnknownSchemaError
from pifia.storage._members import Member
from pifia.storage._models import (
    Address,
    ChoiceRow,
    Draft,
    LogEntry,
    OutboxRow,
    Standing,
)
from pifia.storage._records import Image
from pifia.storage._tables import Table

__all__ = [
    "Address",
    "ChoiceRow",
    "Database",
    "Draft",
    "Image",
    "LogEntry",
    "Member",
    "OutboxRow",
    "Standing",
    "StorageError",
    "Table",
    "Transaction",
    "UnknownSchemaError",
]
