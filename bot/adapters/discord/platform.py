"""Discord as a platform, and keeping its gateway connected."""

import asyncio
import logging
from functools import partial

import discord
import yarl
from discord.gateway import DiscordWebSocket

from pifia.bot.adapters.background import Backoff
from pifia.bot.adapters.discord.client import PLATFORM, contract_errors, new_client
from pifia.bot.adapters.discord.markdown import length_of
from pifia.bot.adapters.discord.routing import Router
from pifia.bot.adapters.discord.sending import Poster
from pifia.bot.adapters.discord.slash_commands import slash_commands
from pifia.bot.adapters.host_error import HostError
from pifia.bot.adapters.link import Link
from pifia.bot.adapters.platform import ClosedError, Limits, Rate, RejectedError, RetryError
from pifia.bot.adapters.serving import serve_platform
from pifia.bot.engine.engine import Engine
from pifia.bot.messages import Outgoing
from pifia.bot.text.locale import Locale

logger = logging.getLogger(__name__)

_BAD_TOKEN, _NEEDS_SHARDS = 4004, 4011
# The library tells nobody that it cannot resume, and comes to wait a quarter of an hour a try.
_LONGEST_BREAK = 60


async def serve(
    engine: Engine, token: str, api_url: str, locale: Locale, *, second: float = 1.0
) -> None:
    link = Link(PLATFORM, engine, locale, second)
    await serve_platform(Discord(link, token, api_url), link)


class Discord:
    """One client makes the calls, so that replies go on while the gateway's is replaced."""

    limits = Limits(
        length=2000,
        caption=2000,
        measure=length_of,
        file_bytes=10 * 2**20,
        in_all=Rate(40, 1),
        in_a_chat=Rate(5, 5),
    )
    # Every session would get every event.
    share_listening = False

    def __init__(self, link: Link, token: str, api_url: str) -> None:
        self._link, self._token, self._api_url = link, token, api_url

    def is_shared(self, chat: str) -> bool:
        """An id does not tell. A private reply goes by its reader, and never by its chat."""
        return False

    async def connect(self) -> None:
        link, self._client = self._link, new_client(self._api_url)
        self._router = Router(link, self._client, self._api_url)
        self._poster = Poster(link, self._client, self._router.asked)
        try:
            with contract_errors():
                await self._client.login(self._token)
        # These come of some other server's answer.
        except (KeyError, TypeError, ClosedError, RejectedError):
            raise RetryError from None
        try:
            with contract_errors():
                publish = self._client.http.bulk_upsert_global_commands
                await publish(self._client.application_id or 0, slash_commands())
        except (ClosedError, RejectedError, RetryError):
            logger.warning(link.locale.plain("host-discord-commands"))
        logger.info(link.locale.plain("host-discord-ready", name=str(self._client.user)))

    async def listen(self) -> None:
        """The library resumes a session by itself, and this begins a new one when it gives up."""
        reads_content, backoff = True, Backoff(5 * self._link.second)
        while True:
            try:
                await self._link.persist(partial(self._session, reads_content=reads_content))
                backoff.reset()
            except discord.PrivilegedIntentsRequired:
                self._link.report("host-discord-intent")
                reads_content = False
            except discord.ConnectionClosed as closed:
                if closed.code in (_BAD_TOKEN, _NEEDS_SHARDS):
                    key = "token" if closed.code == _BAD_TOKEN else "shards"
                    raise HostError(f"host-discord-{key}") from None
            await backoff.wait()

    async def _session(self, *, reads_content: bool) -> None:
        gateway = new_client(self._api_url, reads_content=reads_content, second=self._link.second)
        self._router.listen_to(gateway)
        try:
            with contract_errors():
                await gateway.login(self._token)
                _, url, starts = await gateway.http.get_bot_gateway()
                DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(url)
                # Discord resets the token of a bot that uses up the day's sessions. Past half of
                # them, a crash loop spreads what is left over the rest of the day.
                if starts["remaining"] < starts["total"] / 2:
                    wait = starts["reset_after"] / 1000 / max(starts["remaining"] - 10, 1)
                    self._link.report("host-discord-restarts", seconds=round(wait))
                    await self._link.sleep(wait)
                async with asyncio.timeout(None) as deadline:
                    gateway.watcher = partial(self._watch, deadline)
                    await gateway.connect()
        # The first is the library's way to fail when it has never had a socket.
        except (AttributeError, ClosedError, RejectedError):
            raise RetryError from None
        finally:
            gateway.watcher = None
            await self._router.let_go()
            await gateway.close()

    def _watch(self, deadline: asyncio.Timeout, connected: bool) -> None:
        if deadline.expired():
            return
        if connected:
            deadline.reschedule(None)
            self._link.reached()
        elif deadline.when() is None:
            now = asyncio.get_running_loop().time()
            deadline.reschedule(now + _LONGEST_BREAK * self._link.second)

    async def send(self, outgoing: Outgoing) -> str | None:
        with contract_errors():
            return await self._poster.send(outgoing)

    async def follow_up(self, outgoing: Outgoing, message_id: str, *, slowed: bool) -> None:
        with contract_errors():
            await self._poster.pin(outgoing, message_id)

    async def close(self) -> None:
        await self._router.finish()
        await self._client.close()
