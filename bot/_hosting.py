"""Starting and stopping the bot for its host."""

import asyncio
import logging
import signal
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import TypeAlias

from pifia.bot._engine import Engine
from pifia.bot._locale import Locale
from pifia.bot._logging import log_fault, start_logging
from pifia.bot._settings import HostError, Settings
from pifia.bot.adapters._background import Backoff
from pifia.rules import DiceSource
from pifia.storage import StorageError, UnknownSchemaError

logger = logging.getLogger(__name__)

Platform: TypeAlias = Callable[[Engine], Awaitable[None]]


def open_engine(url: str, language: str | None, dice: DiceSource | None = None) -> Engine:
    try:
        return Engine(url, language=language, dice=dice)
    except UnknownSchemaError:
        raise HostError("host-database-newer") from None
    except StorageError as error:
        raise HostError("host-database", reason=str(error)) from None


def serve(settings: Settings) -> None:
    platforms = _platforms(settings)
    start_logging(settings.secrets)
    with (
        open_engine(settings.database_url, settings.language) as engine,
        suppress(KeyboardInterrupt, asyncio.CancelledError),
    ):
        asyncio.run(_until_terminated(_serve_all(platforms, engine, settings.locale)))


def _platforms(settings: Settings) -> list[Platform]:
    found: list[Platform] = []
    if token := settings.telegram_token:
        from pifia.bot.adapters import telegram

        api_url = settings.telegram_api_url
        found.append(partial(telegram.serve, token=token, api_url=api_url, locale=settings.locale))
    if account := settings.matrix_account:
        try:
            from pifia.bot.adapters import matrix
        except ImportError:
            raise HostError("host-matrix-missing") from None
        folder = settings.data_folder / "matrix"
        found.append(partial(matrix.serve, account=account, folder=folder, locale=settings.locale))
    if not found:
        raise HostError("host-no-platform")
    return found


async def _serve_all(platforms: Sequence[Platform], engine: Engine, locale: Locale) -> None:
    if len(platforms) == 1:
        await platforms[0](engine)
        return
    await asyncio.gather(*(_keep_serving(each, engine, locale) for each in platforms))
    raise HostError("host-none-left")


async def _keep_serving(platform: Platform, engine: Engine, locale: Locale) -> None:
    """Beside another platform, one that fails must not take the process with it."""
    backoff = Backoff(1)
    while True:
        try:
            await platform(engine)
        except HostError as error:
            if not error.key.endswith("-network"):
                logger.error(error.explain(locale))
                return
            if not backoff.failing:
                logger.warning(locale.plain(error.key.replace("-network", "-lost")))
        except Exception as error:
            log_fault(logger, "A platform stopped, and will be started again", error)
        await backoff.wait()


async def _until_terminated(work: Awaitable[None]) -> None:
    task = asyncio.ensure_future(work)
    with suppress(NotImplementedError):  # Windows has no such handlers.
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, task.cancel)
    await task
