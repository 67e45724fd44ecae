"""Telegram as a platform."""

import logging
import warnings

from telegram import Bot

from pifia.bot.adapters.accounts import Webhook
from pifia.bot.adapters.background import together
from pifia.bot.adapters.link import Link
from pifia.bot.adapters.listener import Listener
from pifia.bot.adapters.platform import Limits, Rate, RejectedError, RetryError
from pifia.bot.adapters.serving import serve_platform
from pifia.bot.adapters.telegram.client import PLATFORM, contract_errors, new_bot
from pifia.bot.adapters.telegram.command_menus import CommandMenus
from pifia.bot.adapters.telegram.poller import Poller
from pifia.bot.adapters.telegram.routing import Router
from pifia.bot.adapters.telegram.sending import send
from pifia.bot.adapters.telegram.webhook import Receiver
from pifia.bot.engine.engine import Engine
from pifia.bot.messages import Outgoing
from pifia.bot.text.locale import Locale

logger = logging.getLogger(__name__)


async def serve(
    engine: Engine,
    token: str,
    api_url: str,
    locale: Locale,
    *,
    webhook: tuple[Webhook, Listener] | None = None,
    second: float = 1.0,
) -> None:
    # Updates are read raw on purpose, and both types of `retry_after` are handled.
    warnings.filterwarnings("ignore", "Please use 'Bot.getUpdates'")
    warnings.filterwarnings("ignore", ".*`retry_after` will be of type")
    link = Link(PLATFORM, engine, locale, second)
    await serve_platform(Telegram(link, new_bot(token, api_url, second), webhook), link)


class Telegram:
    limits = Limits(
        length=4096,
        caption=1024,
        joined_choices=40,
        in_all=Rate(30, 1),
        in_a_chat=Rate(1, 1),
        in_a_group=Rate(20, 60),
    )

    def __init__(self, link: Link, bot: Bot, webhook: tuple[Webhook, Listener] | None) -> None:
        self._link, self._bot, self._router = link, bot, Router(link, bot)
        parts = link, bot, self._router
        self._updates = Receiver(*parts, *webhook) if webhook else Poller(*parts)
        self._menus = CommandMenus(link, bot)
        self.share_listening = webhook is not None

    def is_shared(self, chat: str) -> bool:
        return chat.startswith("-")

    async def connect(self) -> None:
        bot, locale = self._bot, self._link.locale
        try:
            with contract_errors(bot):
                await bot.initialize()
        # The last three come of some other server's answer.
        except (KeyError, TypeError, RuntimeError, RejectedError):
            raise RetryError from None
        await self._updates.begin()
        logger.info(locale.plain("host-telegram-ready", username=bot.username))
        if not bot.can_read_all_group_messages:
            logger.info(locale.plain("host-telegram-privacy"))

    async def listen(self) -> None:
        await together(self._menus.run(), self._updates.run())

    async def send(self, outgoing: Outgoing) -> str | None:
        with contract_errors(self._bot):
            return await send(self._bot, outgoing)

    async def follow_up(self, outgoing: Outgoing, message_id: str, *, slowed: bool) -> None:
        self._menus.after(outgoing)
        with contract_errors(self._bot):
            if outgoing.pin:
                await self._bot.pin_chat_message(
                    outgoing.chat, int(message_id), disable_notification=True
                )
            elif outgoing.pin is False:
                await self._bot.unpin_chat_message(outgoing.chat, int(message_id))

    async def close(self) -> None:
        self._updates.stop()
        await self._router.finish()
        await self._bot.shutdown()
