"""Starting and stopping the bot for its host."""

import asyncio
import logging
import signal
from collections.abc import Awaitable, Callable, Sequence
from contextlib import nullcontext, suppress
from functools import partial
from importlib import import_module
from types import ModuleType
from typing import Any, TypeAlias

from pifia.bot.adapters.background import Backoff, together
from pifia.bot.adapters.database import open_engine
from pifia.bot.adapters.host_error import HostError
from pifia.bot.adapters.link import Link
from pifia.bot.adapters.listener import Listener
from pifia.bot.engine.engine import Engine
from pifia.bot.engine.fair_use import FairUse
from pifia.bot.engine.hosting import Hosting
from pifia.bot.engine.process_log import log_fault, start_logging
from pifia.bot.host.settings import Settings
from pifia.bot.text.locale import Locale

logger = logging.getLogger(__name__)

_TICK = 5

Serve: TypeAlias = Callable[[Engine], Awaitable[None]]


def extra_adapter(platform: str) -> ModuleType:
    """One whose library comes with the extra of the same name."""
    try:
        return import_module(f"pifia.bot.adapters.{platform}")
    except ImportError:
        raise HostError(f"host-{platform}-missing") from None


def serve(settings: Settings, *, second: float = 1.0) -> None:
    """`second` is how long a second lasts: tests shorten it."""
    listener, address = Listener(), settings.listen
    platforms = _platforms(settings, listener, second)
    fair_use = FairUse(settings.allowed_chats, settings.commands_a_minute, settings.locale.language)
    start_logging(settings.secrets)

    async def run(engine: Engine) -> None:
        async with listener.on(*address, engine) if address else nullcontext():
            clock = _keep_time(engine, settings.locale, second)
            await together(clock, _serve_all(platforms, engine, settings.locale))

    with (
        open_engine(settings.database_url, settings.language) as engine,
        suppress(KeyboardInterrupt, asyncio.CancelledError),
    ):
        Hosting(engine).limit_use(fair_use)
        asyncio.run(_until_terminated(run(engine)))


def _platforms(settings: Settings, listener: Listener, second: float) -> list[Serve]:
    found: list[Serve] = []
    shared: dict[str, Any] = {"locale": settings.locale, "second": second}
    if token := settings.telegram_token:
        from pifia.bot.adapters import telegram

        webhook = (settings.webhook, listener) if settings.webhook else None
        found.append(
            partial(
                telegram.serve,
                token=token,
                api_url=settings.telegram_api_url,
                webhook=webhook,
                **shared,
            )
        )
    if account := settings.matrix_account:
        folder = settings.matrix_folder
        matrix = extra_adapter("matrix")
        found.append(partial(matrix.serve, account=account, folder=folder, **shared))
    if token := settings.discord_token:
        discord, api_url = extra_adapter("discord"), settings.discord_api_url
        found.append(partial(discord.serve, token=token, api_url=api_url, **shared))
    if not found:
        raise HostError("host-no-platform")
    return found


async def _keep_time(engine: Engine, locale: Locale, second: float) -> None:
    link = Link("", engine, locale, second)
    while True:
        await link.sleep(_TICK)
        try:
            await link.call(engine.tick)
        except Exception as error:
            log_fault(logger, "The clock's work failed", error)


async def _serve_all(platforms: Sequence[Serve], engine: Engine, locale: Locale) -> None:
    if len(platforms) == 1:
        await platforms[0](engine)
        return
    await asyncio.gather(*(_keep_serving(each, engine, locale) for each in platforms))
    raise HostError("host-none-left")


async def _keep_serving(platform: Serve, engine: Engine, locale: Locale) -> None:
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
