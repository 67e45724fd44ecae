"""The one server that the bot is in: its channels, people and messages, and their JSON."""

import time
from dataclasses import dataclass, field
from datetime import UTC, datetime

from tests.support.discord_api.bodies import EPHEMERAL
from tests.support.discord_api.markdown import rendered

TOKEN = "MTAwMDAwMDAwMDAwMDAwMDAx.test.token-of-no-real-bot"
_FIRST = 1_100_000_000_000_000_000
GUILD, TABLE, OTHER, THREAD, ADMINS = (str(_FIRST + number) for number in range(1, 6))
TEXT, DIRECT, PUBLIC_THREAD = 0, 1, 11
ADMINISTRATOR = 1 << 3
PERMISSIONS = {
    "view": 1 << 10,
    "send": 1 << 11,
    "attach": 1 << 15,
    "history": 1 << 16,
    "threads": 1 << 38,
    "pin": 1 << 51,
}
_LONG_AGO = "2023-01-01T00:00:00+00:00"


def user(number, name, **more):
    fields = {"username": name.lower(), "global_name": name, "discriminator": "0", "avatar": None}
    return {"id": str(_FIRST + 100 + number), **fields, **more}


ME = user(0, "Pifia", username="Pifia", bot=True)
OWNER, GEMA, ANA, BETO = user(1, "Olga"), user(2, "Gema"), user(3, "Ana"), user(4, "Beto")


def bits(names):
    return sum(PERMISSIONS[name] for name in names)


@dataclass
class Channel:
    """`denied` names the permissions that the bot lacks there. A thread has its parent's."""

    id: str
    type: int = TEXT
    name: str = "saloon"
    parent: "Channel | None" = None
    recipient: dict | None = None
    archived: bool = False
    denied: set = field(default_factory=set)


@dataclass(frozen=True)
class Message:
    """`only_for` is the id of who sees an ephemeral one, and `pinged` has those it notified."""

    id: str
    channel: Channel
    author: dict
    at: float
    content: str = ""
    components: tuple = ()
    files: tuple = ()
    flags: int = 0
    only_for: str | None = None
    pinged: frozenset = frozenset()
    answers: str | None = None
    interaction: str | None = None
    edited: bool = False
    more: dict = field(default_factory=dict)

    @property
    def text(self):
        return rendered(self.content)[0]

    @property
    def styled(self):
        return rendered(self.content)[1]

    @property
    def buttons(self):
        return [button for row in self.components for button in row["components"]]

    @property
    def reader(self):
        """The id of the only person who can read it, or None if a whole channel can."""
        return self.only_for or (self.channel.recipient or {}).get("id")


class Guild:
    """`admins` are the ids of those who have a role that runs the server.

    `withheld` names the permissions that the bot was invited without.
    """

    def __init__(self, url):
        self.url = url
        table = Channel(TABLE)
        thread = Channel(THREAD, PUBLIC_THREAD, "back room", table)
        self.channels = {each.id: each for each in (table, Channel(OTHER, name="street"), thread)}
        self.users = {each["id"]: each for each in (ME, OWNER, GEMA, ANA, BETO)}
        self.admins, self.nicknames, self.pinned = set(), {}, set()
        self.messages, self.files, self.withheld = {}, {}, set()
        self.joined_at = _LONG_AGO
        self._last_id = 0

    def new_id(self):
        now = (int(time.time() * 1000) - 1_420_070_400_000) << 22
        self._last_id = max(self._last_id + 1, now)
        return str(self._last_id)

    def direct(self, person):
        for channel in self.channels.values():
            if channel.recipient == person:
                return channel
        channel = Channel(self.new_id(), DIRECT, recipient=person)
        self.channels[channel.id] = channel
        return channel

    def history(self, channel):
        found = self.messages.values()
        return [each for each in found if each.channel is channel and not each.only_for]

    def attachment(self, name, content):
        key = self.new_id()
        self.files[key] = content
        url = f"{self.url}/attachments/{key}/{name}"
        return {"id": key, "filename": name, "size": len(content), "url": url, "proxy_url": url}

    def allowed(self, channel):
        withheld = set() if channel.recipient else self.withheld
        return PERMISSIONS.keys() - withheld - (channel.parent or channel).denied

    def permissions_of(self, person):
        runs_it = person is OWNER or person["id"] in self.admins
        return (1 << 53) - 1 if runs_it else bits(PERMISSIONS)

    def member_json(self, person):
        return {
            "user": person,
            "nick": self.nicknames.get(person["id"]),
            "roles": [ADMINS] * (person["id"] in self.admins),
            "joined_at": self.joined_at if person is ME else _LONG_AGO,
            "deaf": False,
            "mute": False,
            "flags": 0,
        }

    def channel_json(self, channel):
        last = max((each.id for each in self.history(channel)), default=None)
        common = {"id": channel.id, "type": channel.type, "last_message_id": last, "flags": 0}
        if channel.recipient:
            return common | {"recipients": [channel.recipient]}
        common |= {"guild_id": GUILD, "name": channel.name, "rate_limit_per_user": 0}
        if channel.parent:
            state = {"archived": channel.archived, "locked": False, "archive_timestamp": _LONG_AGO}
            return common | {
                "parent_id": channel.parent.id,
                "owner_id": OWNER["id"],
                "message_count": 0,
                "member_count": 1,
                "thread_metadata": state | {"auto_archive_duration": 1440},
            }
        overwrite = {"id": ME["id"], "type": 1, "allow": "0", "deny": str(bits(channel.denied))}
        return common | {"position": 0, "parent_id": None, "permission_overwrites": [overwrite]}

    def json(self):
        granted = bits(PERMISSIONS.keys() - self.withheld)
        roles = [(GUILD, "@everyone", granted), (ADMINS, "Admins", ADMINISTRATOR)]
        channels = [each for each in self.channels.values() if not each.archived]
        return {
            "id": GUILD,
            "name": "Dry Gulch",
            "icon": None,
            "owner_id": OWNER["id"],
            "preferred_locale": "en-US",
            "features": [],
            "emojis": [],
            "stickers": [],
            "system_channel_id": TABLE,
            "premium_tier": 0,
            "member_count": len(self.users),
            "roles": [
                {"id": key, "name": name, "permissions": str(allowed), "position": position}
                for position, (key, name, allowed) in enumerate(roles)
            ],
            "joined_at": self.joined_at,
            "members": [self.member_json(ME)],
            "channels": [self.channel_json(each) for each in channels if each.type == TEXT],
            "threads": [self.channel_json(each) for each in channels if each.parent],
        }

    def message_json(self, message, *, content=True, event=False):
        """Only an `event` names the guild and the member. `content` is the intent."""
        mentions = [each for key, each in self.users.items() if f"<@{key}>" in message.content]
        direct = message.channel.recipient
        readable = content or direct or message.author is ME or ME in mentions
        written = datetime.fromtimestamp(((int(message.id) >> 22) + 1_420_070_400_000) / 1000, UTC)
        data = {
            "id": message.id,
            "channel_id": message.channel.id,
            "author": message.author,
            "type": 19 if message.answers else 20 if message.interaction else 0,
            "content": message.content if readable else "",
            "attachments": list(message.files) if readable else [],
            "components": list(message.components),
            "timestamp": written.isoformat(),
            "edited_timestamp": datetime.now(UTC).isoformat() if message.edited else None,
            "tts": False,
            "embeds": [],
            "mention_roles": [],
            "mention_everyone": False,
            "mentions": mentions,
            "pinned": message.id in self.pinned,
            "flags": message.flags | (EPHEMERAL if message.only_for else 0),
        }
        if message.answers:
            where = {"channel_id": message.channel.id, "message_id": message.answers}
            data["message_reference"] = {"type": 0, **where}
        if message.interaction:
            data |= {"webhook_id": ME["id"], "application_id": ME["id"]}
        if event:
            data["channel_type"] = message.channel.type
        if event and not direct:
            data |= {"guild_id": GUILD, "member": self._partial_member(message.author)}
            data["mentions"] = [each | {"member": self._partial_member(each)} for each in mentions]
        return data | message.more

    def _partial_member(self, person):
        return {key: value for key, value in self.member_json(person).items() if key != "user"}
