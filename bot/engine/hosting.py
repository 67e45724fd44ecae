"""What the built-in adapters need of an engine beyond its public methods."""

from typing import NamedTuple

from pifia.bot.engine.chat_commands import common_commands
from pifia.bot.engine.completions import completions
from pifia.bot.engine.delivery import simplify
from pifia.bot.engine.engine import Engine
from pifia.bot.engine.fair_use import FairUse
from pifia.bot.engine.outbox import Post
from pifia.bot.engine.sending import Budget, Next, next_within
from pifia.bot.messages import Incoming, Outgoing
from pifia.bot.text.locale import LANGUAGES, Locale
from pifia.bot.text.spans import Text
from pifia.bot.text.words import Words
from pifia.storage import Lease


class Heard(NamedTuple):
    """`message` is the last that was answered in any of the chat's `topics`."""

    chat: str
    topics: list[str]
    private: bool
    message: str


class Hosting:
    def __init__(self, engine: Engine) -> None:
        self._engine, self._database = engine, engine._database
        # Whether other workers may be using the database.
        self.shared = self._database.shared

    def is_free(self) -> bool:
        return self._database.is_free

    def limit_use(self, fair_use: FairUse) -> None:
        self._engine._fair_use = fair_use

    def lease(self, name: str) -> Lease:
        return self._database.lease(name)

    def backlog(self) -> tuple[int, int]:
        """How many replies wait, and for how many seconds the oldest has."""
        with self._database.transaction() as transaction:
            depth, oldest = transaction.outbox.backlog()
        return depth, int((self._engine._clock() - oldest).total_seconds()) if oldest else 0

    def answer(self, message: Incoming, spans: Text) -> None:
        """Queue an adapter's own words."""
        with self._database.transaction() as transaction:
            if self._engine._fair_use.admits(transaction, message):
                office = Post(transaction, None, Locale(LANGUAGES[0]), self._engine._clock())
                office.answer(message, spans, ())

    def has_replies_waiting(self, platform: str, chat: str) -> bool:
        with self._database.transaction() as transaction:
            return bool(transaction.outbox.replies(platform, chat, 1))

    def common_commands(
        self, platform: str, chat: str, person: str | None
    ) -> tuple[tuple[str, str], ...]:
        with self._database.transaction() as transaction:
            return common_commands(transaction, platform, chat, person)

    def next_within(self, platform: str, chat: str, budget: Budget, joined_choices: int) -> Next:
        return next_within(
            self._database, platform, chat, budget, joined_choices, self._engine._clock()
        )

    def completions(self, message: Incoming) -> list[str]:
        """The arguments of a command that is still being typed, each a step further on."""
        return completions(self._database, self._engine._fair_use, message, self._engine._clock())

    def last_heard(self, platform: str) -> list[Heard]:
        """Each chat that has had an answer lately, the latest first."""
        with self._database.transaction() as transaction:
            found = []
            for chat, message in transaction.inbox.newest(platform):
                tables = transaction.tables.in_chat(platform, chat)
                topics = {"", *(each.topic for each in tables)}
                private = any(each.private for each in tables)
                # Or its id is that of someone who has used it only for other tables.
                private |= bool(transaction.members.seats(f"{platform}:{chat}"))
                found.append(Heard(chat, sorted(topics), private, message))
            return found

    def simplify(self, outgoing: Outgoing, no_file: Words = None) -> bool:
        """Make a reply that was rejected plainer. If it cannot be, it is dropped."""
        with self._database.transaction() as transaction:
            return simplify(transaction, outgoing, no_file)

    def drop(self, outgoing: Outgoing) -> None:
        with self._database.transaction() as transaction:
            transaction.outbox.mark_failed(outgoing.id)
