"""Fetching updates, and confirming each only after the engine has committed it.

The library's own poller confirms an update before it is handled, so a crash would lose it.
"""

import asyncio
import logging
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from telegram import Update
from telegram.error import Conflict, EndPointNotFound, InvalidToken, RetryAfter, TelegramError

from pifia.bot._logging import log_fault
from pifia.bot._messages import Incoming, Outcome
from pifia.bot._settings import HostError
from pifia.bot._text import shorten
from pifia.bot.adapters._background import Backoff
from pifia.bot.adapters.telegram._fetching import fetch
from pifia.bot.adapters.telegram._link import PLATFORM, Link, seconds_to_wait
from pifia.bot.adapters.telegram._updates import (
    WANTED,
    read_departure,
    read_message,
    read_migration,
    read_tap,
)

logger = logging.getLogger(__name__)

_LONG_POLL = 25
# Telegram allows 200, counted in UTF-16.
_LONGEST_ALERT = 180
# Telegram cuts off whichever copy asked first. Of two, the one that started later gives way.
_NEWCOMER = 60


class Poller:
    def __init__(self, link: Link, on_replies: Callable[[], None]) -> None:
        self._link = link
        self._on_replies = on_replies
        self._offset: int | None = None
        self._backoff = Backoff(link.second)
        self._established_at = time.monotonic() + _NEWCOMER * link.second
        self._trouble: str | None = None

    async def run(self) -> None:
        while True:
            await self.poll(wait=_LONG_POLL)

    async def poll(self, wait: int) -> None:
        updates = await self._fetch(wait)
        for update in updates:
            try:
                await self._handle(Update.de_json(update, self._link.bot))
            except Exception as error:
                log_fault(logger, "An update was skipped", error)
        # Ids restart at random after an idle week, and an old offset would discard lower ones.
        self._offset = max(update["update_id"] for update in updates) + 1 if updates else None

    async def _handle(self, update: Update) -> None:
        link = self._link
        if moved := read_migration(update):
            await link.call(link.engine.move_chat, PLATFORM, *moved)
            self._on_replies()
        elif gone := read_departure(update):
            await link.call(link.engine.leave, PLATFORM, *gone)
        elif query := update.callback_query:
            tap = read_tap(query)
            notice = (await self._hand_over(tap, update)).notice if tap else None
            # An answer is only a courtesy, and Telegram refuses one that comes late.
            with suppress(TelegramError):
                await query.answer(
                    notice and shorten(notice, _LONGEST_ALERT), show_alert=bool(notice)
                )
        elif message := read_message(update, link.bot.bot):
            await self._hand_over(message, update)

    async def _hand_over(self, message: Incoming, update: Update) -> Outcome:
        link = self._link
        needs = await link.call(link.engine.needs, message)
        outcome = await link.call(link.engine.handle, await fetch(link, needs, message, update))
        if outcome.replies:
            self._on_replies()
        return outcome

    async def _fetch(self, wait: int) -> list[dict[str, Any]]:
        """As plain data: `get_updates` fails a whole batch for one update that it cannot read."""
        while True:
            try:
                updates: list[dict[str, Any]] = await self._link.bot.do_api_request(
                    "getUpdates",
                    {"offset": self._offset, "timeout": wait, "allowed_updates": WANTED},
                    read_timeout=wait + 10,
                )
            except (InvalidToken, EndPointNotFound):
                raise HostError("host-telegram-token") from None
            except RetryAfter as error:
                await asyncio.sleep(seconds_to_wait(error) * self._link.second)
            except Conflict as error:
                await self._resolve(error)
            except TelegramError:
                self._report("host-telegram-lost")
                await self._backoff.wait()
            else:
                if self._trouble:
                    logger.info(self._link.locale.plain("host-telegram-back"))
                self._trouble = None
                self._backoff.reset()
                return updates

    async def _resolve(self, conflict: Conflict) -> None:
        if "webhook" in conflict.message.lower():
            try:
                await self._link.bot.delete_webhook()
                logger.warning(self._link.locale.plain("host-telegram-webhook"))
            except TelegramError:
                self._report("host-telegram-lost")
        elif time.monotonic() < self._established_at:
            raise HostError("host-telegram-conflict")
        else:
            self._report("host-telegram-conflict")
        await self._backoff.wait()

    def _report(self, trouble: str) -> None:
        if trouble != self._trouble:
            logger.warning(self._link.locale.plain(trouble))
        self._trouble = trouble
