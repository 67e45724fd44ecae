"""What has to be asked for: a command's file and names, its sender's powers, missed messages."""

from contextlib import suppress
from dataclasses import replace
from datetime import timedelta
from typing import Any

import discord

from pifia.bot.adapters.discord.client import contract_errors
from pifia.bot.adapters.discord.incoming import MENTION, attachment_of, is_a_persons, with_handles
from pifia.bot.adapters.platform import ClosedError, RejectedError, RetryError
from pifia.bot.engine.hosting import Heard
from pifia.bot.messages import File, Incoming, Needs

_DISCORD = "https://discord.com"
_READ_BACK = timedelta(days=7)
_MOST_READ_BACK = 1000
_MOST_LOOKED_UP = 10


async def fetch(
    client: discord.Client,
    api_url: str,
    source: discord.Message | discord.Interaction | None,
    message: Incoming,
    needs: Needs,
) -> Incoming:
    if needs.admin and isinstance(source, discord.Message) and not message.private:
        author = source.author
        powers = isinstance(author, discord.Member) and source.channel.permissions_for(author)
        message = replace(message, admin=bool(powers and powers.manage_channels))
    if needs.file_bytes and source and (attached := attachment_of(source)):
        (name, url, size), content = attached, None
        if size <= needs.file_bytes and (api_url == _DISCORD or url.startswith(f"{api_url}/")):
            with suppress(ClosedError, RejectedError, RetryError), contract_errors():
                content = await client.http.get_from_cdn(url)
        message = replace(message, file=File(name, content))
    return message


async def with_names(client: discord.Client, message: Incoming) -> Incoming:
    """Discord does not promise to say whom a slash command's text mentions."""
    handles = {}
    for person in set(MENTION.findall(message.text)[:_MOST_LOOKED_UP]):
        with suppress(ClosedError, RejectedError, RetryError), contract_errors():
            handles[person] = (await client.fetch_user(int(person))).name
    return replace(message, text=with_handles(message.text, handles))


async def missed_in(
    client: discord.Client, heard: Heard
) -> list[tuple[discord.Message, dict[str, Any]]]:
    """With where each was said. A chat's threads are read as one, oldest first."""
    oldest = discord.utils.time_snowflake(discord.utils.utcnow() - _READ_BACK)
    after, found = discord.Object(max(int(heard.message), oldest)), []
    for topic in heard.topics:
        place = {"chat": heard.chat, "topic": topic, "private": heard.private}
        with suppress(ClosedError, RejectedError), contract_errors():
            channel = (
                await client.create_dm(discord.Object(int(heard.chat)))
                if heard.private
                else client.get_partial_messageable(int(topic or heard.chat))
            )
            history = channel.history(after=after, limit=_MOST_READ_BACK, oldest_first=True)
            found += [(each, place) async for each in history]
    # A database that was restored from a backup does not know all that has been answered.
    answers = (each.reference for each, _ in found if each.author == client.user)
    answered = max((each.message_id or 0 for each in answers if each), default=0)
    missed = [(each, place) for each, place in found if each.id > answered and is_a_persons(each)]
    return sorted(missed, key=lambda each: each[0].id)
