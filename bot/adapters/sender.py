"""Sending what the outbox holds: one task for each chat, so that a slow chat holds up no other."""

import asyncio
import logging
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace

from pifia.bot.adapters.background import Backoff, in_a_thread, to_the_end
from pifia.bot.adapters.host_error import HostError
from pifia.bot.adapters.leader_lock import StillLeading
from pifia.bot.adapters.link import Link
from pifia.bot.adapters.pacing import Pacer
from pifia.bot.adapters.platform import (
    ClosedError,
    Limits,
    MovedError,
    Platform,
    RejectedError,
    RetryError,
)
from pifia.bot.engine.process_log import log_fault
from pifia.bot.messages import Outgoing, Reply
from pifia.bot.text.spans import Text, messages
from pifia.bot.text.words import say

logger = logging.getLogger(__name__)

# Nothing tells of a reply that a timer has queued, or another worker.
_LOOK_AGAIN = 1
_LOOK_AGAIN_IF_SHARED = 0.2


class Sender:
    def __init__(self, platform: Platform, link: Link, leading: StillLeading) -> None:
        self._platform, self._link, self._leading = platform, link, leading
        self._pacer = Pacer(platform, link.second)
        # The chats that have a task, and whether each may have had more queued since it looked.
        self._more_for: dict[str, bool] = {}
        # So that a retry goes on from the part that failed.
        self._parts_sent: Counter[int] = Counter()

    async def run(self) -> None:
        link = self._link
        look_again = _LOOK_AGAIN_IF_SHARED if link.hosting.shared else _LOOK_AGAIN
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self._look_every(look_again))
            while await link.replies_queued.wait():
                link.replies_queued.clear()
                chats, link.chats_to_look_at = link.chats_to_look_at, set()
                waiting = (
                    await link.call_briefly(link.engine.waiting_chats, link.platform)
                    if None in chats
                    else ()
                )
                for chat in (*waiting, *filter(None, chats)):
                    if chat not in self._more_for:
                        tasks.create_task(self._empty(chat))
                    self._more_for[chat] = True

    async def _look_every(self, seconds: float) -> None:
        while True:
            self._link.wake()
            await self._link.sleep(seconds)

    async def _empty(self, chat: str) -> None:
        link, backoff = self._link, Backoff(self._link.second)
        joined_choices = self._platform.limits.joined_choices
        while self._more_for[chat]:
            budget = await self._pacer.budget_of(chat)
            self._more_for[chat] = False
            word, more, slow, menu_waits = await link.call_briefly(
                link.hosting.next_within, link.platform, chat, budget, joined_choices
            )
            self._pacer.note_menu(chat, waits=menu_waits)
            outgoing = await in_a_thread(word) if slow else word()
            if outgoing and not await self._attempt(outgoing, backoff):
                more = True
            elif more and not outgoing:
                await link.sleep(1)
            self._more_for[chat] |= more
        del self._more_for[chat]

    async def _attempt(self, outgoing: Outgoing, backoff: Backoff) -> bool:
        """False unless it was sent."""
        link = self._link
        try:
            return await self._send(outgoing, backoff)
        except RetryError as error:
            if error.seconds is not None:
                self._pacer.slow_down()
            await link.wait_out(error, backoff)
        except MovedError as error:
            await link.call(link.engine.move_chat, link.platform, outgoing.chat, error.chat)
            link.wake()
        except RejectedError as error:
            if not await link.call(link.hosting.simplify, outgoing):
                self._log_lost(outgoing, error)
        except ClosedError as error:
            self._log_lost(outgoing, error)
            await link.call(link.engine.mark_failed, outgoing, error.invitation)
            link.wake()
        except HostError:
            raise
        except Exception as error:
            log_fault(logger, "A reply was dropped", error)
            await link.call(link.hosting.drop, outgoing)
        return False

    async def _send(self, outgoing: Outgoing, backoff: Backoff) -> bool:
        platform, link = self._platform, self._link
        if outgoing.reply.to and platform.is_shared(outgoing.chat):
            await link.call(link.hosting.drop, outgoing)
            return False
        most, file = platform.limits.file_bytes, outgoing.reply.file
        if most and file and len(file.content or b"") > most:
            why = say("chat-file-too-large", megabytes=most // 10**6)
            await link.call(link.hosting.simplify, outgoing, why)
            return False
        *first, last = parts_of(outgoing, platform.limits)
        for part in first[self._parts_sent[outgoing.id] :]:
            async with self._pacer.sending(part):
                await platform.send(part)
            self._parts_sent[outgoing.id] += 1
            await self._pacer.budget_of(part.chat)
        async with self._pacer.sending(last):
            # The wait may have been long, and another worker may have sent it since.
            if not await self._leading():
                return False
            message_id = await to_the_end(self._send_and_mark(outgoing, last))
        backoff.reset()
        del self._parts_sent[outgoing.id]
        if message_id:
            with suppress(RejectedError, ClosedError, MovedError):
                try:
                    await platform.follow_up(last, message_id, slowed=self._pacer.slowed)
                except RetryError as error:
                    if error.seconds is not None:
                        self._pacer.slow_down()
        return bool(message_id)

    async def _send_and_mark(self, outgoing: Outgoing, last: Outgoing) -> str | None:
        link, message_id = self._link, await self._platform.send(last)
        if message_id or outgoing.live:
            # If someone has deleted a status, the next change posts it anew.
            await link.call_briefly(link.engine.mark_sent, outgoing, message_id)
        else:
            await link.call(link.hosting.simplify, outgoing)
        return message_id

    def _log_lost(self, outgoing: Outgoing, error: Exception) -> None:
        key = f"host-{self._link.platform}-undelivered"
        logger.warning(self._link.locale.plain(key, chat=outgoing.chat, reason=str(error)))


def parts_of(outgoing: Outgoing, limits: Limits) -> list[Outgoing]:
    """Its choices and file go with the last. What edits a message is cut to fit it."""
    reply = outgoing.reply
    length = limits.caption if reply.file else limits.length
    *first, last = list(_fitted(reply.spans, length, length, limits.measure)) or [()]
    if first and (outgoing.edits or outgoing.live):
        first, last = [], first[0]
    parts = [*(Reply(spans, to=reply.to) for spans in first), replace(reply, spans=last)]
    return [replace(outgoing, reply=part) for part in parts]


def _fitted(
    spans: Text, length: int, most: int, measure: Callable[[Text], int] | None
) -> Iterator[Text]:
    """A part that its markup takes past `most` is cut again, shorter."""
    for part in messages(spans, length):
        if measure and measure(part) > most:
            yield from _fitted(part, length * 3 // 4, most, measure)
        else:
            yield part
