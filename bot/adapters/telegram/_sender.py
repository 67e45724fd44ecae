"""Sending replies, within Telegram's rates."""

import asyncio
import logging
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
from pifia.bot._messages import POSTED, Outgoing, Reply
from pifia.bot.adapters._background import Backoff, to_the_end
from pifia.bot.adapters._draining import Drainer
from pifia.bot.adapters._leading import StillLeading
from pifia.bot.adapters.telegram._entities import entities_of
from pifia.bot.adapters.telegram._link import PLATFORM, Link, seconds_to_wait
from pifia.bot.adapters.telegram._pacing import Pacer

logger = logging.getLogger(__name__)


# With fewer of a group's 20 a minute left than this, replies that would not fit are joined.
_FEW_LEFT = 5


class Sender(Drainer):
    _leading: StillLeading

    def __init__(self, link: Link) -> None:
        super().__init__(PLATFORM, link.engine, link.call, link.second)
        self._link = link
        self._pacer = Pacer(link.second)

    async def run_while(self, leading: StillLeading) -> None:
        self._leading = leading
        await self.run()

    async def attempt(self, outgoing: Outgoing, backoff: Backoff) -> None:
        link, chat = self._link, outgoing.chat
        try:
            async with self._pacer.turn(chat):
                if (left := self._pacer.left_this_minute(chat)) < _FEW_LEFT:
                    outgoing = await link.call(link.engine._joined, PLATFORM, outgoing, left + 1)
                # The wait may have been long, and another worker may have sent it since.
                if await self._leading():
                    await to_the_end(self._deliver(outgoing))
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

    async def _deliver(self, outgoing: Outgoing) -> None:
        message = await (self._edit if outgoing.chat.startswith(POSTED) else self._send)(outgoing)
        await self._link.call(
            self._link.engine.mark_sent, outgoing, str(message.message_id) if message else None
        )

    async def _send(self, outgoing: Outgoing) -> Message:
        bot, reply, chat = self._link.bot, outgoing.reply, int(outgoing.chat)
        options: dict[str, Any] = {
            "message_thread_id": int(outgoing.topic) if outgoing.topic else None,
            "reply_markup": _keyboard(reply),
        }
        if outgoing.reply_to:
            answered = ReplyParameters(int(outgoing.reply_to), allow_sending_without_reply=True)
            options["reply_parameters"] = answered
        entities = entities_of(reply.spans)
        if reply.file and reply.file.content:
            file = InputFile(reply.file.content, filename=reply.file.name)
            send = bot.send_photo if reply.file.is_picture else bot.send_document
            return await send(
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

    async def _edit(self, outgoing: Outgoing) -> None:
        reply = outgoing.reply
        await self._link.bot.edit_message_text(
            reply.text,
            inline_message_id=outgoing.chat.removeprefix(POSTED),
            entities=entities_of(reply.spans),
            link_preview_options=LinkPreviewOptions(is_disabled=True),
            reply_markup=_keyboard(reply),
        )


def _keyboard(reply: Reply) -> InlineKeyboardMarkup | None:
    buttons = [InlineKeyboardButton(each.label, callback_data=each.id) for each in reply.choices]
    return InlineKeyboardMarkup.from_column(buttons) if buttons else None
