"""People talking on the local Discord server, who can do only what its clients let them."""

from contextlib import contextmanager
from dataclasses import replace
from datetime import UTC, datetime

from pifia.bot.adapters.discord import serve
from tests.support.adapter_thread import in_a_thread
from tests.support.discord_api import ANA, TABLE, TOKEN
from tests.support.discord_api.bodies import ATTACHMENT, LABEL, in_every_locale, input_of
from tests.support.discord_api.gateway import GUILDS
from tests.support.discord_api.guild import Message
from tests.support.discord_api.interactions import AUTOCOMPLETE, COMMAND, MODAL, SUBMIT, TAP

DIRECT = "direct"


@contextmanager
def running(api, engine):
    """The bot, from when it has a session."""
    earlier = set(api.gateway.sessions)
    with in_a_thread(serve, engine, TOKEN, api):
        api.wait(lambda: api.gateway.sessions.keys() - earlier)
        yield


def _place(api, channel, user):
    return api.guild.direct(user) if channel == DIRECT else api.guild.channels[channel]


def say(api, text, *, user=ANA, channel=TABLE, file=None, **more):
    """`file` is a name and its content."""
    with api.changed:
        files = (api.guild.attachment(*file),) if file else ()
        place = _place(api, channel, user)
        message = Message(api.guild.new_id(), place, user, api.now(), text, files=files, more=more)
        api.channels.announce(message, "MESSAGE_CREATE")
    return message


def edit(api, message, text):
    with api.changed:
        api.channels.announce(replace(message, content=text, edited=True), "MESSAGE_UPDATE")


def slash(api, name, text=None, *, user=ANA, channel=TABLE, locale="en-US", kind=COMMAND, **given):
    """`name` is the one shown in that locale. The bot is told the default one."""
    with api.changed:
        (command,) = (
            each
            for each in api.commands
            if in_every_locale(each, "name").get(locale, each["name"]) == name
        )
        declared = {each["name"]: each for each in command.get("options", ())}
        data = {"id": command["id"], "name": command["name"], "type": 1}
        for key, value in (({} if text is None else {"text": text}) | given).items():
            option = {"name": key, "type": declared[key]["type"], "value": value}
            if option["type"] == ATTACHMENT:
                file = api.guild.attachment(*value)
                option["value"], data["resolved"] = file["id"], {"attachments": {file["id"]: file}}
            if kind == AUTOCOMPLETE and key == "text":
                assert declared[key]["autocomplete"]
                option["focused"] = True
            data.setdefault("options", []).append(option)
        return api.interactions.begin(kind, data, user, _place(api, channel, user), locale)


def suggestions(api, name, text, **where):
    asked = slash(api, name, text, kind=AUTOCOMPLETE, **where)
    api.wait(lambda: asked.response)
    return asked.data["choices"]


def tap(api, message, button, user=ANA, locale="en-US"):
    """`button` is one of the message's, or part of its label."""
    assert message.reader in (None, user["id"])
    if isinstance(button, str):
        button = next(each for each in message.buttons if button in each["label"])
    data = {"custom_id": button["custom_id"], "component_type": 2}
    with api.changed:
        return api.interactions.begin(TAP, data, user, message.channel, locale, message)


def fill_in(api, asked, text, locale="en-US"):
    assert api.wait(lambda: asked.response) == MODAL
    (holder,) = asked.data["components"]
    field = input_of(holder)
    assert len(text) <= field.get("max_length", 4000)
    filled = {"type": field["type"], "id": 2, "custom_id": field["custom_id"], "value": text}
    inside = {"component": filled} if holder["type"] == LABEL else {"components": [filled]}
    components = [{"type": holder["type"], "id": 1, **inside}]
    data = {"custom_id": asked.data["custom_id"], "components": components}
    with api.changed:
        return api.interactions.begin(SUBMIT, data, asked.person, asked.channel, locale)


def invite(api):
    with api.changed:
        api.gateway.in_guild, api.guild.joined_at = True, datetime.now(UTC).isoformat()
        api.gateway.dispatch("GUILD_CREATE", api.guild.json(), GUILDS)


def deny(api, *permissions, channel=TABLE):
    with api.changed:
        place = api.guild.channels[channel]
        place.denied = set(permissions)
        api.gateway.dispatch("CHANNEL_UPDATE", api.guild.channel_json(place), GUILDS)


def next_after(api, act, *arguments, **more):
    """The next message that the bot sends."""
    sent = len(api.sent)
    act(api, *arguments, **more)
    return api.messages(sent + 1)[sent]


def ask(api, text, **more):
    return next_after(api, say, text, **more)


def content_of(api, message):
    (file,) = message.files
    return api.guild.files[file["id"]]
