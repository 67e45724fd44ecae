"""The path of a message: one transaction from the inbox to the outbox."""

import logging
import re
from collections.abc import Callable
from dataclasses import replace
from datetime import UTC, datetime
from typing import Self

from pifia.bot._context import Context
from pifia.bot._dispatch import Request, recognise
from pifia.bot._locale import Locale, supported
from pifia.bot._logging import log_fault
from pifia.bot._messages import Incoming, Outcome, Outgoing, Reply
from pifia.bot._refusal import RefusedError
from pifia.bot._text import Span, Style, one_line
from pifia.rules import DiceSource, ScriptError
from pifia.rules._sources import RandomDice
from pifia.storage import Address, Database, StorageError, Transaction

logger = logging.getLogger(__name__)

_NAME_LENGTH = 64
_UNSTORABLE = re.compile(r"[\x00\ud800-\udfff]")


class Engine:
    """The bot itself, for any platform. Calls block, and may come from several threads.

    `database_url` is a SQLAlchemy URL. `language` is for tables whose first user's language is
    unknown. A StorageError from any method means that nothing was saved: call it again later.
    """

    def __init__(
        self,
        database_url: str,
        *,
        language: str | None = None,
        dice: DiceSource | None = None,
        clock: Callable[[], datetime] = lambda: datetime.now(UTC),
    ) -> None:
        self._database = Database(database_url)
        self._language = supported(language)
        self._dice = RandomDice() if dice is None else dice
        self._clock = clock

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._database.close()

    def handle(self, message: Incoming) -> Outcome:
        """Carry out a message and queue its replies. Acknowledge it once this has returned.

        Table talk, and a message that was handled before, give an Outcome with no replies.
        """
        message = _storable(message)
        request = recognise(message)
        if request is None:
            return Outcome()
        try:
            return self._carry_out(message, request)
        except RefusedError as refusal:
            return self._refuse(message, request, refusal)
        except (StorageError, ScriptError):
            raise
        except Exception as error:
            log_fault(logger, "A command failed", error)
            return self._refuse(message, request, RefusedError("chat-fault"))

    def waiting_chats(self, platform: str) -> list[str]:
        """The chats that have replies to be sent."""
        with self._database.transaction() as transaction:
            return transaction.outbox.waiting_chats(platform)

    def next_outgoing(self, platform: str, chat: str) -> Outgoing | None:
        """A chat's oldest unsent reply. It stays so until `mark_sent` or `mark_failed`."""
        with self._database.transaction() as transaction:
            row = transaction.outbox.oldest(platform, chat)
        if row is None:
            return None
        reply = Reply(tuple(Span(content, Style(style)) for content, style in row.body["spans"]))
        return Outgoing(id=row.id, chat=chat, topic=row.topic, reply_to=row.reply_to, reply=reply)

    def mark_sent(self, outgoing: Outgoing, message_id: str | None = None) -> None:
        with self._database.transaction() as transaction:
            transaction.outbox.mark_sent(outgoing.id, message_id)

    def mark_failed(self, outgoing: Outgoing) -> None:
        """Give up on a reply that the platform will never take."""
        with self._database.transaction() as transaction:
            transaction.outbox.mark_failed(outgoing.id)

    def move_chat(self, platform: str, old: str, new: str) -> None:
        """A chat has a new id: its tables and unsent replies follow it. Safe to repeat."""
        with self._database.transaction() as transaction:
            transaction.tables.move(platform, old, new)
            transaction.outbox.redirect(platform, old, new)

    def _carry_out(self, message: Incoming, request: Request) -> Outcome:
        now, address = self._clock(), _address(message)
        with self._database.transaction() as transaction:
            if not _claim(transaction, message, now, refused=False):
                return Outcome()
            table = transaction.tables.lock(address) or transaction.tables.create(
                address, self._first_language(message, request), now
            )
            context = Context(message, transaction, table, self._dice, now)
            request.run(context)
            return _queue(transaction, message, Outcome(tuple(context.replies)), now)

    def _refuse(self, message: Incoming, request: Request, refusal: RefusedError) -> Outcome:
        """A second transaction, after the command's own was rolled back whole."""
        now = self._clock()
        with self._database.transaction() as transaction:
            if not _claim(transaction, message, now, refused=True):
                return Outcome()
            table = transaction.tables.lock(_address(message))
            locale = Locale(table.language if table else self._first_language(message, request))
            outcome = Outcome((Reply(refusal.explain(locale)),), refused=True)
            return _queue(transaction, message, outcome, now)

    def _first_language(self, message: Incoming, request: Request) -> str:
        return supported(message.sender.language) or self._language or request.language or "en"


def _address(message: Incoming) -> Address:
    return Address(message.platform, message.chat, message.topic)


def _storable(message: Incoming) -> Incoming:
    sender = replace(message.sender, name=one_line(message.sender.name, _NAME_LENGTH))
    return replace(message, sender=sender, text=_UNSTORABLE.sub("\ufffd", message.text))


def _claim(transaction: Transaction, message: Incoming, now: datetime, *, refused: bool) -> bool:
    return transaction.inbox.claim(
        _address(message), message.id, message.text, edited=message.edited, refused=refused, at=now
    )


def _queue(transaction: Transaction, message: Incoming, outcome: Outcome, now: datetime) -> Outcome:
    for reply in outcome.replies:
        body = {"spans": [[span.text, span.style] for span in reply.spans]}
        transaction.outbox.add(_address(message), body, message.id, now)
    return outcome
