"""Starting and stopping the bot for its host."""

import asyncio
import signal
from collections.abc import Awaitable
from contextlib import suppress

from pifia.bot._engine import Engine
from pifia.bot._logging import start_logging
from pifia.bot._settings import HostError, Settings
from pifia.rules import DiceSource
from pifia.storage import StorageError, UnknownSchemaError


def open_engine(url: str, language: str | None, dice: DiceSource | None = None) -> Engine:
    try:
        return Engine(url, language=language, dice=dice)
    except UnknownSchemaError:
        raise HostError("host-database-newer") from None
    except StorageError as error:
        raise HostError("host-database", reason=str(error)) from None


def serve(settings: Settings) -> None:
    from pifia.bot.adapters import telegram

    token, api_url = settings.telegram_token, settings.telegram_api_url
    if token is None:
        raise HostError("host-no-platform")
    start_logging(secrets=[token, token.partition(":")[2]])
    with open_engine(settings.database_url, settings.language) as engine:
        serving = telegram.serve(engine, token, api_url, settings.locale)
        with suppress(KeyboardInterrupt, asyncio.CancelledError):
            asyncio.run(_until_terminated(serving))


async def _until_terminated(work: Awaitable[None]) -> None:
    task = asyncio.ensure_future(work)
    with suppress(NotImplementedError):  # Windows has no such handlers.
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, task.cancel)
    await task
