"""Discord's messages and interactions as the engine's. A direct chat's id is its person's."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import discord

from pifia.bot.adapters.discord.client import PLATFORM
from pifia.bot.adapters.discord.components import IN_PRIVATE
from pifia.bot.messages import Incoming, Person

MENTION = re.compile(r"<@!?(\d+)>")


def place_of(channel: Any, sender: discord.abc.User) -> dict[str, Any]:
    """A thread is a topic of its channel, so that allowing the one allows the other."""
    if not (guild := getattr(channel, "guild", None)) or isinstance(channel, discord.DMChannel):
        return {"chat": str(sender.id), "private": True}
    title = f"{guild.name} #{channel.name}".strip()
    if isinstance(channel, discord.Thread):
        return {"chat": str(channel.parent_id), "topic": str(channel.id), "title": title}
    return {"chat": str(channel.id), "title": title}


def language_of(guild: discord.Guild | None) -> str | None:
    """Only a community chooses one. Any other server is said to be in English."""
    return guild.preferred_locale.value if guild and "COMMUNITY" in guild.features else None


def is_a_persons(message: discord.Message) -> bool:
    return not (message.author.bot or message.webhook_id or message.is_system())


def read_message(message: discord.Message, me: int, place: Mapping[str, Any]) -> Incoming:
    """Addressed to the bot, `roll d6` needs no slash."""
    text, addressed = message.content, MENTION.match(message.content)
    if addressed and int(addressed[1]) == me:
        text = "/" + (text[addressed.end() :].lstrip(" ,:/!") or "help")
    return Incoming(
        platform=PLATFORM,
        id=str(message.id),
        sender=_person(message.author, language_of(message.guild)),
        text=with_handles(text, {str(each.id): each.name for each in message.mentions}),
        addressed=text != message.content,
        sent_at=message.created_at,
        **place,
    )


def read_interaction(interaction: discord.Interaction) -> Incoming:
    data: Any = interaction.data
    message = Incoming(
        platform=PLATFORM,
        id=str(interaction.id),
        sender=_person(interaction.user, interaction.locale.value),
        addressed=True,
        admin=interaction.permissions.manage_channels,
        sent_at=interaction.created_at,
        **place_of(interaction.channel, interaction.user),
    )
    if interaction.type is discord.InteractionType.modal_submit:
        pasted = data["components"][0]["component"]["value"].strip()
        whole = pasted.startswith(("/", "!"))
        return replace(message, text=pasted if whole else f"{data['custom_id']}\n{pasted}")
    if interaction.type is discord.InteractionType.component:
        choice = data["custom_id"].removeprefix(IN_PRIVATE)
        message = replace(
            message, choice=choice, tapped=str(getattr(interaction.message, "id", ""))
        )
        alone: Any = {"chat": message.sender.id, "topic": "", "title": "", "private": True}
        return message if choice == data["custom_id"] else replace(message, **alone)
    users = data.get("resolved", {}).get("users", {})
    typed = f"/{data['name']} {option(interaction, 'text') or ''}".strip()
    return replace(message, text=with_handles(typed, {k: v["username"] for k, v in users.items()}))


def option(interaction: discord.Interaction, name: str) -> Any:
    data: Any = interaction.data
    return next((each["value"] for each in data.get("options", ()) if each["name"] == name), None)


def attachment_of(source: discord.Message | discord.Interaction) -> tuple[str, str, int] | None:
    """Its name, address and size. A message with none has that of the one which it answers."""
    if isinstance(source, discord.Interaction):
        data: Any = source.data
        given = data.get("resolved", {}).get("attachments", {}).get(option(source, "file"))
        return (given["filename"], given["url"], given["size"]) if given else None
    answered = source.reference and source.reference.resolved
    files = [*source.attachments, *getattr(answered, "attachments", ())]
    return (files[0].filename, files[0].url, files[0].size) if files else None


def _person(user: discord.abc.User, language: str | None) -> Person:
    return Person(str(user.id), user.display_name, language, user.name)


def with_handles(text: str, handles: Mapping[str, str]) -> str:
    """Quoted, since a handle may have full stops in it."""
    return MENTION.sub(lambda at: f'"@{handles[at[1]]}"' if at[1] in handles else at[0], text)
