"""Connecting, and running the poller beside the sender."""

import asyncio
import logging
import warnings

from telegram import Bot
from telegram.error import InvalidToken, RetryAfter, TelegramError
from telegram.request import HTTPXRequest

from pifia.bot._engine import Engine
from pifia.bot._locale import Locale
from pifia.bot._settings import HostError
from pifia.bot.adapters._background import EngineCaller
from pifia.bot.adapters.telegram._link import Link, seconds_to_wait
from pifia.bot.adapters.telegram._menus import publish_menus
from pifia.bot.adapters.telegram._poller import Poller
from pifia.bot.adapters.telegram._sender import Sender

logger = logging.getLogger(__name__)


async def serve(
    engine: Engine, token: str, api_url: str, locale: Locale, *, second: float = 1.0
) -> None:
    """Run until cancelled. Raises HostError for what only the host can mend."""
    # The poller reads updates raw on purpose, and both types of `retry_after` are handled.
    warnings.filterwarnings("ignore", "Please use 'Bot.getUpdates'")
    warnings.filterwarnings("ignore", ".*`retry_after` will be of type")
    bot = Bot(
        token,
        base_url=f"{api_url}/bot",
        base_file_url=f"{api_url}/file/bot",
        # A send that times out may have arrived, and would be repeated, so wait generously.
        request=HTTPXRequest(connect_timeout=10, read_timeout=30, pool_timeout=30),
    )
    link = Link(bot, engine, EngineCaller(locale, second), locale, second)
    try:
        await _connect(link)
        await _run(link)
    finally:
        await bot.shutdown()


async def _connect(link: Link) -> None:
    while True:
        try:
            return await link.bot.initialize()
        except RetryAfter as error:
            await asyncio.sleep(seconds_to_wait(error) * link.second)
        except InvalidToken:
            raise HostError("host-telegram-token") from None
        except (TelegramError, KeyError, TypeError):  # The last two: JSON from some other server.
            raise HostError("host-telegram-network") from None


async def _run(link: Link) -> None:
    sender = Sender(link)
    poller = Poller(link, sender.wake)
    # A second copy finds out here, before it has sent anything.
    await poller.poll(wait=0)
    logger.info(link.locale.plain("host-telegram-ready", username=link.bot.username))
    if not link.bot.can_read_all_group_messages:
        logger.info(link.locale.plain("host-telegram-privacy"))
    try:
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(publish_menus(link))
            tasks.create_task(sender.run())
            tasks.create_task(poller.run())
    except* HostError as errors:
        raise errors.exceptions[0] from None
