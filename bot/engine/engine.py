"""The engine as adapters see it."""

import logging
import re
import sys
from collections.abc import Callable
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from typing import Self

from pifia.bot.engine.choices import read_choice
from pifia.bot.engine.clock_context import clock_context
from pifia.bot.engine.delivery import invite
from pifia.bot.engine.dispatch import recognise
from pifia.bot.engine.fair_use import FairUse
from pifia.bot.engine.handling import Handling
from pifia.bot.engine.parts import NotMeantError
from pifia.bot.engine.process_log import log_fault
from pifia.bot.engine.sending import Budget, next_within
from pifia.bot.engine.timers import ring
from pifia.bot.messages import Incoming, Needs, Outcome, Outgoing
from pifia.bot.text.locale import supported
from pifia.bot.text.refusal import RefusedError
from pifia.bot.text.spans import one_line
from pifia.rules import DiceSource, ScriptError
from pifia.rules.dice.sources import RandomDice
from pifia.storage import Address, Database, StorageError

logger = logging.getLogger(__name__)

_NAME_LENGTH = 64
_PRUNE_EVERY = timedelta(hours=1)
_UNSTORABLE = re.compile(r"[\x00\ud800-\udfff]")


class Engine:
    """The bot itself, for any platform. Calls block, and may come from several threads.

    `database_url` is a SQLAlchemy URL. `language` is for tables whose first user's language is
    unknown. After a StorageError from any method, make the same call again later.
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
        self._fair_use = FairUse()
        self._pruned_at = clock()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._database.close()

    def needs(self, message: Incoming) -> Needs:
        """What to fetch from the platform before `handle`."""
        if message.choice:
            with self._database.transaction() as transaction:
                choice = transaction.choices.get(message.choice)
            message = replace(message, text=read_choice(choice.command).command if choice else "")
        request = recognise(storable(message))
        if request is None or request.needs == Needs():
            return Needs()
        with self._database.transaction() as transaction:
            return request.needs if self._fair_use.admits(transaction, message) else Needs()

    def handle(self, message: Incoming) -> Outcome:
        """Carry out a message and queue its replies. Acknowledge it once this has returned.

        Table talk, and a message that was handled before, give an Outcome with no replies.
        """
        return self._handle(message, None)

    def _handle(self, message: Incoming, once_as: tuple[Address, str] | None) -> Outcome:
        message = storable(message)
        request = None if message.choice else recognise(message)
        if request is None and not (message.choice or message.welcomes):
            return Outcome()
        handling = Handling(
            message, request, self._language, self._clock(), self._fair_use, once_as
        )
        try:
            return handling.run(self._database, self._dice)
        except NotMeantError:
            return handling.ignore(self._database)
        except RefusedError as error:
            refusal = error
        except (StorageError, ScriptError):
            raise
        except Exception as error:
            log_fault(logger, "A command failed", error)
            refusal = RefusedError("chat-fault")
        return handling.refuse(self._database, refusal)

    def waiting_chats(self, platform: str) -> list[str]:
        """The chats that have replies to be sent."""
        with self._database.transaction() as transaction:
            return transaction.outbox.waiting_chats(platform)

    def next_outgoing(self, platform: str, chat: str, *, live: bool = False) -> Outgoing | None:
        """A chat's oldest unsent reply. It stays so until `mark_sent` or `mark_failed`.

        Pass `live` if the platform can edit a message, to get a fight's status too. Odds and
        charts are worked out here, which may take a second or two and holds no lock.
        """
        budget = Budget(sys.maxsize, 0, live or None)
        return next_within(self._database, platform, chat, budget, 0, self._clock()).word()

    def mark_sent(self, outgoing: Outgoing, message_id: str | None = None) -> None:
        with self._database.transaction() as transaction:
            choices = [each.id for each in outgoing.reply.choices if not each.secret]
            body = {"choices": choices, "shown": outgoing.reply.text if outgoing.live else None}
            for row_id in (outgoing.id, *outgoing.joined):
                transaction.outbox.mark_sent(row_id, message_id, body)

    def choices_on(self, platform: str, message_id: str) -> list[str]:
        """The ids of a sent message's choices, but for secret ones. Its id must be unique."""
        with self._database.transaction() as transaction:
            row = transaction.outbox.sent_as(platform, message_id)
        return list(row.body["choices"]) if row else []

    def mark_failed(self, outgoing: Outgoing, invitation: str | None = None) -> None:
        """The platform will not take a reply.

        A private one is kept until its reader writes to the bot, as their table is told.
        `invitation` is a link that opens that chat.
        """
        with self._database.transaction() as transaction:
            row = transaction.outbox.get(outgoing.id)
            if row is None or row.person is None or row.table_id is None:
                transaction.outbox.mark_failed(outgoing.id)
            elif transaction.outbox.park(row):
                invite(transaction, row, invitation, self._clock())

    def tick(self) -> None:
        """Call it every few seconds, from any number of workers, for what happens by the clock."""
        now = self._clock()
        with self._database.transaction() as transaction:
            due = transaction.timers.tables_due(now)
        for table_id in due:
            self._ring(table_id, now)
        if now - self._pruned_at >= _PRUNE_EVERY:
            with self._database.transaction() as transaction:
                self._pruned_at = self._pruned_at if transaction.prune(now) else now

    def _ring(self, table_id: int, now: datetime) -> None:
        try:
            with self._database.transaction() as transaction:
                if context := clock_context(transaction, table_id, now, self._dice):
                    ring(context, self._dice)
        except (StorageError, ScriptError):
            raise
        except Exception as error:
            log_fault(logger, "A table's timers were stopped", error)
            with self._database.transaction() as transaction:
                transaction.timers.clear(table_id)

    def move_chat(self, platform: str, old: str, new: str) -> None:
        """A chat has a new id: its tables and unsent replies follow it. Safe to repeat."""
        with self._database.transaction() as transaction:
            transaction.tables.move(platform, old, new)
            transaction.outbox.redirect(platform, old, new)

    def leave(self, platform: str, chat: str, person: str) -> None:
        """Someone has left a chat, and can no longer reach its tables in private."""
        with self._database.transaction() as transaction:
            transaction.members.unseat(platform, chat, f"{platform}:{person}")


def storable(message: Incoming) -> Incoming:
    return replace(
        message,
        sender=replace(message.sender, name=one_line(message.sender.name, _NAME_LENGTH)),
        title=one_line(message.title, _NAME_LENGTH),
        text=_UNSTORABLE.sub("\ufffd", message.text),
    )
