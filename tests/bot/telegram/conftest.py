import asyncio
import threading
from contextlib import contextmanager, suppress

import pytest

from pifia.bot._locale import Locale
from pifia.bot.adapters.telegram import serve
from tests.support.bot_api import TOKEN, BotApi


@pytest.fixture
def api():
    with BotApi(second=0.02) as api:
        yield api
    assert api.violations == []


@pytest.fixture
def running(api, engine):
    """Runs the adapter in a thread, for as long as a `with` block lasts."""

    @contextmanager
    def running():
        stop = threading.Event()
        failures = []

        async def main():
            task = asyncio.create_task(
                serve(engine, TOKEN, api.url, Locale("en"), second=api.second)
            )
            await asyncio.to_thread(stop.wait)
            task.cancel()
            with suppress(asyncio.CancelledError):
                await task

        def work():
            try:
                asyncio.run(main())
            except BaseException as error:
                failures.append(error)

        thread = threading.Thread(target=work)
        thread.start()
        try:
            yield
        finally:
            stop.set()
            thread.join()
        assert failures == []

    return running


@pytest.fixture
def bot(running):
    with running():
        yield
