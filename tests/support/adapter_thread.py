import asyncio
import threading
from contextlib import contextmanager, suppress

from pifia.bot.text.locale import Locale


@contextmanager
def in_a_thread(serve, engine, token, api):
    """Runs an adapter against a stand-in, for as long as a `with` block lasts."""
    stop = threading.Event()
    failures = []

    async def main():
        task = asyncio.create_task(serve(engine, token, api.url, Locale("en"), second=api.second))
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
