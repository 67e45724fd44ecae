"""What the bot keeps, and the transactions that change it. None of this is public."""

from pifia.storage._database import Database, Transaction
from pifia.storage._errors import StorageError, UnknownSchemaError
from pifia.storage._models import Address, OutboxRow, Table

__all__ = [
    "Address",
    "Database",
    "OutboxRow",
    "StorageError",
    "Table",
    "Transaction",
    "UnknownSchemaError",
]
