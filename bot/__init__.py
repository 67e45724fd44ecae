"""The bot: an `Engine` takes each `Incoming` message and queues a `Reply` for adapters to send."""

from importlib import import_module
from typing import TYPE_CHECKING

from pifia.bot._messages import Choice, File, Incoming, Needs, Outcome, Outgoing, Person, Reply
from pifia.bot._text import Span, Style

if TYPE_CHECKING:
    from pifia.bot._engine import Engine
    from pifia.storage import StorageError

__all__ = [
    "Choice",
    "Engine",
    "File",
    "Incoming",
    "Needs",
    "Outcome",
    "Outgoing",
    "Person",
    "Reply",
    "Span",
    "StorageError",
    "Style",
]

# Loaded on first use, so that `pifia roll` does not wait for the database's libraries.
_LAZY = {"Engine": "pifia.bot._engine", "StorageError": "pifia.storage"}


def __getattr__(name: str) -> object:
    if name not in _LAZY:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_LAZY[name]), name)
