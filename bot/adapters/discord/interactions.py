"""Answering an interaction in time, and never in public with what is private.

A deferral fixes who sees the next answer, so a command is only ever deferred ephemerally. A public
reply that comes later goes to the channel as a message of its own.
"""

import asyncio
from contextlib import suppress
from typing import Any

import aiohttp
import discord

# Discord allows 3, and a token lasts 900.
DEFER_AFTER, LASTS = 2, 870
# The last is of a client that has since been closed.
LOST = (discord.HTTPException, aiohttp.ClientError, OSError, RuntimeError)


class Asked:
    """Each method that answers gives None if it could not, and the reply must go another way."""

    def __init__(self, interaction: discord.Interaction) -> None:
        self._interaction, self._turn = interaction, asyncio.Lock()
        self._answered = self._thinking = False
        # Discord has told its sender that it failed.
        self.given_up = False
        # Anyone can read what was typed for a public response, which may tell of a secret.
        self.has_a_secret: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self.in_a_server = interaction.guild_id is not None
        self.language = interaction.locale.value

    async def defer(self) -> None:
        """A tap is acknowledged with nothing to be seen."""
        async with self._turn:
            if not self._answered:
                self._answered = True
                self._thinking = self._interaction.type is not discord.InteractionType.component
                try:
                    await self._interaction.response.defer(ephemeral=True, thinking=self._thinking)
                except LOST as error:
                    self.given_up = isinstance(error, discord.NotFound)

    async def finish(self) -> None:
        """Nothing is to take the place of the notice that the bot is thinking."""
        await self.defer()
        async with self._turn:
            if self._thinking:
                self._thinking = False
                with suppress(*LOST):
                    await self._interaction.delete_original_response()

    async def respond(self, message: dict[str, Any], *, ephemeral: bool) -> str | None:
        """If it has had no answer yet. A file might not be uploaded in time."""
        if self.in_a_server and not ephemeral and await asyncio.shield(self.has_a_secret):
            return None
        async with self._turn:
            if not (self._answered or "file" in message):
                self._answered = True
                with suppress(*LOST):
                    respond = self._interaction.response.send_message
                    return str((await respond(**message, ephemeral=ephemeral)).message_id)
        return None

    async def follow_up(self, message: dict[str, Any], *, ephemeral: bool) -> str | None:
        await self.defer()
        async with self._turn:
            with suppress(*LOST):
                sent = await self._interaction.followup.send(
                    **message, ephemeral=ephemeral, wait=True
                )
                self._thinking = False
                return str(sent.id)
        return None

    async def edit_the_tapped(self, message: dict[str, Any]) -> str | None:
        """The only way to reach one that is ephemeral."""
        await self.defer()
        with suppress(*LOST):
            return str((await self._interaction.edit_original_response(**message)).id)
        return None
