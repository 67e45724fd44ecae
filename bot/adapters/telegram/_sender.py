"""Draining the outbox: one task for each chat, so that a slow chat holds up no other."""

import asyncio
import logging
from contextlib import suppress

from telegram import LinkPreviewOptions, Message, ReplyParameters
from telegram.error import BadRequest, ChatMigrated, Forbidden, RetryAfter, TelegramError

from pifia.bot._logging import log_fault
from pifia.bot._messages import Outgoing
from pifia.bot.adapters._background import Backoff
from pifia.bot.adapters.telegram._entities import entities_of
from pifia.bot.adapters.telegram._link import PLATFORM, Link, seconds_to_wait
from pifia.bot.adapters.telegram._pacing import Pacer

logger = logging.getLogger(__name__)

_LOOK_AGAIN = 30


class Sender:
    def __init__(self, link: Link) -> None:
        self._link = link
        self._pacer = Pacer(link.second)
        self._draining: set[str] = set()
        self._work = asyncio.Event()

    def wake(self) -> None:
        self._work.set()

    async def run(self) -> None:
        link = self._link
        async with asyncio.TaskGroup() as tasks:
            while True:
                self._work.clear()
                waiting = await link.call(link.engine.waiting_chats, PLATFORM)
                for chat in set(waiting) - self._draining:
                    self._draining.add(chat)
                    tasks.create_task(self._drain(chat))
                with suppress(TimeoutError):
                    async with asyncio.timeout(_LOOK_AGAIN * link.second):
                        await self._work.wait()

    async def _drain(self, chat: str) -> None:
        link = self._link
        backoff = Backoff(link.second)
        while outgoing := await link.call(link.engine.next_outgoing, PLATFORM, chat):
            await self._attempt(outgoing, backoff)
        self._draining.remove(chat)
        # A reply may have been queued since the last look.
        self.wake()

    async def _attempt(self, outgoing: Outgoing, backoff: Backoff) -> None:
        link, chat = self._link, outgoing.chat
        try:
            async with self._pacer.turn(chat):
                message = await self._send(outgoing)
        except RetryAfter as error:
            await asyncio.sleep(seconds_to_wait(error) * link.second)
        except ChatMigrated as error:
            await link.call(link.engine.move_chat, PLATFORM, chat, str(error.new_chat_id))
        except (Forbidden, BadRequest) as error:
            reason = error.message
            logger.warning(link.locale.plain("host-telegram-undelivered", chat=chat, reason=reason))
            await link.call(link.engine.mark_failed, outgoing)
        except TelegramError:
            await backoff.wait()
        except Exception as error:
            log_fault(logger, "A reply was dropped", error)
            await link.call(link.engine.mark_failed, outgoing)
        else:
            backoff.reset()
            await link.call(link.engine.mark_sent, outgoing, str(message.message_id))

    async def _send(self, outgoing: Outgoing) -> Message:
        answering = None
        if outgoing.reply_to:
            answering = ReplyParameters(int(outgoing.reply_to), allow_sending_without_reply=True)
        return await self._link.bot.send_message(
            int(outgoing.chat),
            outgoing.reply.text,
            entities=entities_of(outgoing.reply.spans),
            message_thread_id=int(outgoing.topic) if outgoing.topic else None,
            reply_parameters=answering,
            link_preview_options=LinkPreviewOptions(is_disabled=True),
        )
