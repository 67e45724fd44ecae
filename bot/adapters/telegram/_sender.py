"""Draining the outbox: one task for each chat, so that a slow chat holds up no other."""

import asyncio
import logging
from contextlib import suppress
from typing import Any

from telegram import (
    InlineKeyboardButton,
    InlineKeyboardMarkup,
    InputFile,
    LinkPreviewOptions,
    Message,
    ReplyParameters,
)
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
            invitation = f"https://t.me/{link.bot.username}?start=private"
            await link.call(link.engine.mark_failed, outgoing, invitation)
        except TelegramError:
            await backoff.wait()
        except Exception as error:
            log_fault(logger, "A reply was dropped", error)
            await link.call(link.engine.mark_failed, outgoing)
        else:
            backoff.reset()
            await link.call(link.engine.mark_sent, outgoing, str(message.message_id))

    async def _send(self, outgoing: Outgoing) -> Message:
        bot, reply, chat = self._link.bot, outgoing.reply, int(outgoing.chat)
        buttons = [
            InlineKeyboardButton(each.label, callback_data=each.id) for each in reply.choices
        ]
        options: dict[str, Any] = {
            "message_thread_id": int(outgoing.topic) if outgoing.topic else None,
            "reply_markup": InlineKeyboardMarkup.from_column(buttons) if buttons else None,
        }
        if outgoing.reply_to:
            answered = ReplyParameters(int(outgoing.reply_to), allow_sending_without_reply=True)
            options["reply_parameters"] = answered
        entities = entities_of(reply.spans)
        if reply.file and reply.file.content:
            file = InputFile(reply.file.content, filename=reply.file.name)
            return await bot.send_document(
                chat,
                file,
                caption=reply.text,
                caption_entities=entities,
                write_timeout=120,
                **options,
            )
        no_preview = LinkPreviewOptions(is_disabled=True)
        return await bot.send_message(
            chat, reply.text, entities=entities, link_preview_options=no_preview, **options
        )
