"""A reply as a call to Discord. One that is private goes only to its reader."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress
from hashlib import blake2b
from io import BytesIO
from typing import Any

import discord

from pifia.bot.adapters.discord.client import UNKNOWN_CHANNEL
from pifia.bot.adapters.discord.components import view_of
from pifia.bot.adapters.discord.interactions import Asked
from pifia.bot.adapters.discord.markdown import markdown
from pifia.bot.adapters.link import Link
from pifia.bot.adapters.platform import RejectedError
from pifia.bot.messages import Outgoing, Reply
from pifia.bot.text.locale import Locale, supported
from pifia.bot.text.spans import Span

_TOO_MANY_OLD_EDITS, _NO_HISTORY = 30046, 160002
# The library would wait out the cap on old edits, with the chat's replies behind it.
_LONGEST_EDIT = 8


class Poster:
    def __init__(self, link: Link, client: discord.Client, asked: Mapping[str, Asked]) -> None:
        self._link, self._client, self._asked = link, client, asked

    async def send(self, outgoing: Outgoing) -> str | None:
        reply, asked = outgoing.reply, self._asked.get(outgoing.asked or "")
        if outgoing.edits:
            edited = await asked.edit_the_tapped(_content(reply)) if asked else None
            return edited or await self._edit(outgoing)
        if asked is None:
            return await self._post(outgoing)
        alone = asked.in_a_server and bool(reply.to or outgoing.menu or outgoing.refusal)
        sent = await asked.respond(_message(reply), ephemeral=alone)
        if sent is None and alone:
            sent = await asked.follow_up(_message(reply), ephemeral=True)
        return sent or await self._post_for(asked, outgoing)

    async def pin(self, outgoing: Outgoing, message_id: str) -> None:
        """A status that had to be posted anew takes over the old one's pin."""
        channel, anew = self._channel(outgoing), outgoing.edits not in (None, message_id)
        if outgoing.live and (outgoing.pin or (anew and outgoing.pin is None)):
            await channel.get_partial_message(int(message_id)).pin()
        if outgoing.live and outgoing.edits and (anew or outgoing.pin is False):
            await channel.get_partial_message(int(outgoing.edits)).unpin()

    async def _post_for(self, asked: Asked, outgoing: Outgoing) -> str:
        """Where the bot may not write, whoever asked still gets the reply, and the reason."""
        try:
            sent = await self._post(outgoing, answering=False)
        except discord.Forbidden:
            if outgoing.reply.to:
                raise
            locale = Locale(supported(asked.language) or "en")
            why = Reply((Span(locale.plain("chat-may-not-write")),))
            # First, since it takes the place of the deferral, which only they would see.
            await asked.follow_up(_message(why), ephemeral=True)
            if not (said := await asked.follow_up(_message(outgoing.reply), ephemeral=False)):
                raise
            return said
        await asked.finish()
        return sent

    async def _post(self, outgoing: Outgoing, *, answering: bool = True) -> str:
        reply, reference = outgoing.reply, None
        channel = await self._direct(reply.to) if reply.to else self._channel(outgoing)
        if answering and outgoing.reply_to:
            reference = discord.MessageReference(
                message_id=int(outgoing.reply_to), channel_id=channel.id, fail_if_not_exists=False
            )
        # The parts of a long reply share its row.
        nonce = blake2b(f"{outgoing.id} {reply}".encode(), digest_size=12).hexdigest()
        options: dict[str, Any] = {"nonce": nonce, "silent": outgoing.live, "reference": reference}
        try:
            return str((await channel.send(**_message(reply), **options)).id)
        except discord.HTTPException as error:
            if error.code == _NO_HISTORY and reference:
                return await self._post(outgoing, answering=False)
            if error.code == UNKNOWN_CHANNEL and not (reply.to or outgoing.topic):
                # A reminder at someone's own table, whose chat is their id.
                direct = await self._direct(outgoing.chat)
                return str((await direct.send(**_message(reply), **options)).id)
            if reply.file and not reply.to and isinstance(error, discord.Forbidden):
                raise RejectedError(error.text) from None
            raise

    async def _edit(self, outgoing: Outgoing) -> str | None:
        reply = outgoing.reply
        channel = await self._direct(reply.to) if reply.to else self._channel(outgoing)
        message = channel.get_partial_message(int(outgoing.edits or 0))
        try:
            with suppress(TimeoutError, discord.RateLimited):
                async with asyncio.timeout(max(_LONGEST_EDIT * self._link.second, 1)):
                    return str((await message.edit(**_content(reply))).id)
        except discord.NotFound:
            return None
        except discord.HTTPException as error:
            if error.code != _TOO_MANY_OLD_EDITS:
                raise
        return await self._post(outgoing) if outgoing.live else None

    def _channel(self, outgoing: Outgoing) -> discord.PartialMessageable:
        return self._client.get_partial_messageable(int(outgoing.topic or outgoing.chat))

    async def _direct(self, person: str) -> discord.DMChannel:
        return await self._client.create_dm(discord.Object(int(person)))


def _content(reply: Reply) -> dict[str, Any]:
    called = list({discord.Object(int(each.person)) for each in reply.spans if each.person})
    allowed = discord.AllowedMentions(everyone=False, users=called, roles=False, replied_user=False)
    return {"content": markdown(reply.spans), "view": view_of(reply), "allowed_mentions": allowed}


def _message(reply: Reply) -> dict[str, Any]:
    """Made anew for each try, since sending a file uses it up."""
    message = _content(reply) | {"suppress_embeds": True}
    if reply.file and reply.file.content:
        message["file"] = discord.File(BytesIO(reply.file.content), reply.file.name)
    return message
