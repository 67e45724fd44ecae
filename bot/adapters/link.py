"""An adapter's way to the engine, and to its host's log."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from concurrent.futures import wait
from contextlib import suppress
from functools import partial
from typing import ParamSpec, TypeAlias, TypeVar

from pifia.bot.adapters.background import THREADS, Backoff, in_a_thread
from pifia.bot.adapters.platform import RetryError
from pifia.bot.engine.engine import Engine
from pifia.bot.engine.hosting import Hosting
from pifia.bot.messages import Incoming, Needs, Outcome
from pifia.bot.text.locale import Locale
from pifia.bot.text.words import Argument
from pifia.storage import StorageError

logger = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")

# The longest that the event loop stands still for a call to SQLite.
_QUICK = 0.02

Fetch: TypeAlias = Callable[[Incoming, Needs], Awaitable[Incoming]]


class Link:
    """`platform` starts the keys of its messages to the host, whose language `locale` is.

    `second` is how long a second lasts: tests shorten it.
    """

    def __init__(self, platform: str, engine: Engine, locale: Locale, second: float) -> None:
        self.platform, self.engine, self.hosting = platform, engine, Hosting(engine)
        self.locale, self.second = locale, second
        self.replies_queued = asyncio.Event()
        self.chats_to_look_at: set[str | None] = set()
        self._slow_calls = 0
        self._troubles: set[str] = set()

    async def call(self, method: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """In a thread, again and again while the database is away."""
        backoff = Backoff(self.second / 10)
        while True:
            try:
                result = await self._in_a_thread(partial(method, *args, **kwargs))
            except StorageError as error:
                self.report("host-database-lost", reason=str(error))
                await backoff.wait()
            else:
                if backoff.failing:
                    self.mended("host-database-lost")
                return result

    async def call_briefly(self, method: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """For one short transaction, which costs less than handing it to a thread."""
        await asyncio.sleep(0)
        if self.hosting.is_free() and "host-database-lost" not in self._troubles:
            with suppress(StorageError):
                return method(*args, **kwargs)
        return await self.call(method, *args, **kwargs)

    async def deliver(self, message: Incoming, fetch: Fetch) -> Outcome:
        """`fetch` adds a file, or whether the sender runs the chat, for a command that needs it."""
        outcome = await self.call(self._handle_if_complete, message)
        if isinstance(outcome, Needs):
            outcome = await self.call(self.engine.handle, await fetch(message, outcome))
        if outcome.queued:
            in_place = not (message.private or any(each.to for each in outcome.replies))
            self.wake(message.chat if in_place else None)
        return outcome

    def wake(self, chat: str | None = None) -> None:
        """Replies have been queued for that chat, or for who knows which."""
        self.chats_to_look_at.add(chat)
        self.replies_queued.set()

    async def persist(self, work: Callable[[], Awaitable[T]]) -> T:
        """Until the platform answers. The host is told once of an outage, and of its end."""
        backoff, lost = Backoff(self.second), f"host-{self.platform}-lost"
        while True:
            try:
                result = await work()
            except RetryError as error:
                if error.seconds is None:
                    self.report(lost)
                await self.wait_out(error, backoff)
            else:
                self.reached()
                return result

    def reached(self) -> None:
        """The platform answers, which ends any outage."""
        if self.mended(f"host-{self.platform}-lost"):
            logger.info(self.locale.plain(f"host-{self.platform}-back"))

    async def wait_out(self, error: RetryError, backoff: Backoff) -> None:
        await (backoff.wait() if error.seconds is None else self.sleep(error.seconds))

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds * self.second)

    def report(self, trouble: str, /, **arguments: Argument) -> None:
        """Once, until it is mended."""
        if trouble not in self._troubles:
            self._troubles.add(trouble)
            logger.warning(self.locale.plain(trouble, **arguments))

    def mended(self, trouble: str) -> bool:
        """False if it had not been reported."""
        reported = trouble in self._troubles
        self._troubles.discard(trouble)
        return reported

    async def _in_a_thread(self, work: Callable[[], T]) -> T:
        """SQLite serves one at a time, and running the loop beside a quick call costs more than
        waiting for it: the two threads hand the interpreter back and forth at every statement.
        """
        await asyncio.sleep(0)
        if self.hosting.shared or self._slow_calls:
            return await in_a_thread(work)
        if wait([call := THREADS.submit(work)], _QUICK).done:
            return call.result()
        self._slow_calls += 1
        try:
            return await asyncio.wrap_future(call)
        finally:
            self._slow_calls -= 1

    def _handle_if_complete(self, message: Incoming) -> Outcome | Needs:
        needs = self.engine.needs(message)
        return self.engine.handle(message) if needs == Needs() else needs
