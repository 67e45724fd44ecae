"""Handing each kind of event to the engine, in order within each chat."""

import asyncio
import logging
from collections.abc import Coroutine
from contextlib import suppress
from dataclasses import replace
from datetime import timedelta
from functools import partial
from typing import Any
from weakref import WeakValueDictionary

import discord
from discord.app_commands import Choice
from discord.utils import time_snowflake, utcnow

from pifia.bot.adapters.background import GRACE
from pifia.bot.adapters.discord import incoming
from pifia.bot.adapters.discord.client import PLATFORM
from pifia.bot.adapters.discord.components import TEMPLATE, form_for
from pifia.bot.adapters.discord.fetching import fetch, missed_in, with_names
from pifia.bot.adapters.discord.interactions import DEFER_AFTER, LASTS, LOST, Asked
from pifia.bot.adapters.discord.markdown import markdown, template_in
from pifia.bot.adapters.link import Link
from pifia.bot.engine.hosting import Heard
from pifia.bot.engine.process_log import log_fault
from pifia.bot.messages import Incoming, Outcome, Person
from pifia.bot.text.locale import Locale, supported
from pifia.bot.text.spans import Span

logger = logging.getLogger(__name__)

_MOST_COMPLETIONS, _LONGEST_COMPLETION = 25, 100
_CHATS_READ_AT_ONCE = 8
# One that took longer to come has no time to wait for its reply.
_FRESH_SECONDS = 0.8
_NEWLY_JOINED = timedelta(days=1)


class Router:
    """`client` is for calls. `asked` has the interactions that can still be answered, by id."""

    def __init__(self, link: Link, client: discord.Client, api_url: str) -> None:
        self._link, self._client, self._api_url = link, client, api_url
        self.asked: dict[str, Asked] = {}
        self.commands_only = self._replaying = False
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._in_hand: set[asyncio.Task[Any]] = set()
        self._caught_up, self._reading = asyncio.Event(), asyncio.Semaphore(_CHATS_READ_AT_ONCE)

    def listen_to(self, gateway: discord.Client) -> None:
        self.commands_only = not gateway.intents.message_content
        of_the_session = ("connect", "disconnect", "resumed", "guild_join", "guild_available")
        for name in (*of_the_session, "message", "raw_message_edit", "interaction"):
            setattr(gateway, f"on_{name}", partial(self._take, name))

    async def let_go(self) -> None:
        """An interaction is answered by its session's client, so none may wait past its end."""
        waiting = list(self.asked.values())
        self.asked.clear()
        with suppress(TimeoutError):
            async with asyncio.timeout(GRACE / 2):
                await asyncio.gather(*(each.finish() for each in waiting))

    async def finish(self) -> None:
        """Give what is in hand a while. A message that is cut short will be read back."""
        if self._in_hand:
            await asyncio.wait(self._in_hand, timeout=GRACE)
        for task in self._in_hand:
            task.cancel()

    async def _take(self, event: str, *details: Any) -> None:
        self._start(getattr(self, f"_on_{event}")(*details))

    def _start(self, work: Coroutine[Any, Any, None]) -> None:
        async def guarded() -> None:
            try:
                await work
            except Exception as error:
                log_fault(logger, "An event was skipped", error)

        self._in_hand.add(task := asyncio.create_task(guarded()))
        task.add_done_callback(self._in_hand.discard)

    async def _on_connect(self) -> None:
        """A new session replays nothing. What was missed goes before what is said now."""
        self._replaying = False
        self._caught_up.clear()
        try:
            for heard in await self._link.call(self._link.hosting.last_heard, PLATFORM):
                self._start(self._read_back(heard))
            await asyncio.sleep(0)
        finally:
            self._caught_up.set()

    async def _on_disconnect(self) -> None:
        self._replaying = True

    async def _on_resumed(self) -> None:
        self._replaying = False

    async def _read_back(self, heard: Heard) -> None:
        async def missed() -> list[tuple[discord.Message, dict[str, Any]]]:
            # Only for each try, or a few chats that keep failing would hold up all the rest.
            async with self._reading:
                return await missed_in(self._client, heard)

        async with self._turn_in(heard.chat):
            for message, place in await self._link.persist(missed):
                said = incoming.read_message(message, self._me, place)
                await self._link.deliver(said, partial(fetch, self._client, self._api_url, message))

    async def _on_message(self, message: discord.Message, *, edited: bool = False) -> None:
        if incoming.is_a_persons(message):
            channel: Any = message.channel
            if message.guild and isinstance(channel, discord.PartialMessageable):
                channel = await self._client.fetch_channel(channel.id)
            place = incoming.place_of(channel, message.author)
            said = incoming.read_message(message, self._me, place)
            await self._deliver(replace(said, edited=edited), message)

    async def _on_raw_message_edit(self, news: discord.RawMessageUpdateEvent) -> None:
        await self._on_message(news.message, edited=True)

    async def _on_guild_available(self, guild: discord.Guild) -> None:
        """It may have been invited while it was down. The inbox keeps it from greeting twice."""
        if guild.me and guild.me.joined_at and utcnow() - guild.me.joined_at < _NEWLY_JOINED:
            await self._on_guild_join(guild)

    async def _on_guild_join(self, guild: discord.Guild) -> None:
        channels = filter(None, (guild.system_channel, *guild.text_channels))
        writable = (each for each in channels if each.permissions_for(guild.me).send_messages)
        if channel := next(writable, None):
            joined = time_snowflake(guild.me.joined_at or utcnow())
            nobody = Person("", "", incoming.language_of(guild))
            place: Any = {"chat": str(channel.id), "id": str(joined)}
            await self._deliver(Incoming(platform=PLATFORM, sender=nobody, welcomes=True, **place))

    async def _on_interaction(self, interaction: discord.Interaction) -> None:
        message, locale = incoming.read_interaction(interaction), interaction.locale.value
        if interaction.type is discord.InteractionType.autocomplete:
            await self._complete(interaction, message)
        elif incoming.option(interaction, "form") or message.choice == TEMPLATE:
            shown = template_in(interaction.message.content) if interaction.message else ""
            form = form_for(shown or message.text, Locale(supported(locale) or "en"))
            await interaction.response.send_modal(form)
        elif message.id not in self.asked:
            await self._answer(interaction, message)

    async def _answer(self, interaction: discord.Interaction, message: Incoming) -> None:
        asked = self.asked[message.id] = Asked(interaction)
        later, second = asyncio.get_running_loop().call_later, self._link.second
        later(DEFER_AFTER * second, lambda: self._start(asked.defer()))
        later(LASTS * second, self.asked.pop, message.id, None)
        age = (utcnow() - interaction.created_at).total_seconds()
        if message.choice or self._replaying or age > _FRESH_SECONDS:
            await asked.defer()
        # Its sender will send it again.
        if asked.given_up:
            self.asked.pop(message.id, None)
            return
        outcome = Outcome()
        try:
            outcome = await self._deliver(await with_names(self._client, message), interaction)
        finally:
            asked.has_a_secret.set_result(any(each.to for each in outcome.replies))
        if outcome.notice:
            notice = {"content": markdown((Span(outcome.notice),))}
            await asked.follow_up(notice, ephemeral=True)
        elif not outcome.queued:
            await asked.finish()

    async def _complete(self, interaction: discord.Interaction, message: Incoming) -> None:
        """What has been typed comes first, since Enter takes the first."""
        found = await self._link.call(self._link.hosting.completions, message)
        texts = dict.fromkeys(((incoming.option(interaction, "text") or "").strip(), *found))
        choices = [Choice(name=e, value=e) for e in texts if 0 < len(e) <= _LONGEST_COMPLETION]
        with suppress(*LOST):
            await interaction.response.autocomplete(choices[:_MOST_COMPLETIONS])

    async def _deliver(
        self, message: Incoming, source: discord.Message | discord.Interaction | None = None
    ) -> Outcome:
        await self._caught_up.wait()
        message = replace(message, commands_only=self.commands_only and not message.private)
        async with self._turn_in(message.chat):
            return await self._link.deliver(
                message, partial(fetch, self._client, self._api_url, source)
            )

    def _turn_in(self, chat: str) -> asyncio.Lock:
        return self._turns.setdefault(chat, asyncio.Lock())

    @property
    def _me(self) -> int:
        return self._client.user.id if self._client.user else 0
