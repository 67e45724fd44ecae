"""The same two people at a table, on each platform."""

import re
from collections import defaultdict, deque

import pytest

from pifia.bot.adapters.matrix.content import KEYS
from pifia.bot.adapters.terminal.room import TABLE, Room
from pifia.bot.adapters.terminal.transcript import Speaker, Turn
from tests.support import discord_chat as discord
from tests.support import telegram_chat as telegram
from tests.support.bot_api import ME
from tests.support.discord_api import ANA, GEMA
from tests.support.discord_api import TABLE as CHANNEL

NAMES = ("Gema", "Ana")


class Terminal:
    def __init__(self, request):
        self.room = Room("sqlite://", "en", request.getfixturevalue("dice"))
        request.addfinalizer(self.room.__exit__)
        self.unread = defaultdict(deque)

    def welcome(self):
        self.say(NAMES[0], "/start")
        return self.hear()

    def say(self, who, text, private=False):
        for each in self.room.say(Turn(Speaker(who, private), text)).replies:
            self.unread[each.to].append(each.reply)

    def hear(self, who=None):
        self.last = self.unread[who or TABLE].popleft()
        return self.last.text

    def labels(self):
        return [each.label for each in self.last.choices]

    def choose(self, who, number):
        self.say(who, str(number + 1))

    def file(self, who):
        return self.last.file.content


class Telegram:
    def __init__(self, request):
        request.getfixturevalue("bot")
        self.api = request.getfixturevalue("api")
        self.users = {
            name: telegram.ANA | {"id": n, "first_name": name} for n, name in enumerate(NAMES, 1)
        }
        self.heard = []

    def welcome(self):
        states = {
            "old_chat_member": {"user": ME, "status": "left"},
            "new_chat_member": {"user": ME, "status": "member"},
        }
        group, adder = {"id": telegram.GROUP, "type": "supergroup"}, self.users[NAMES[0]]
        self.api.push(my_chat_member={"chat": group, "from": adder, "date": 1, **states})
        return self.hear()

    def say(self, who, text, private=False):
        user = self.users[who]
        telegram.say(self.api, text, user=user, chat=user["id"] if private else telegram.GROUP)

    def hear(self, who=None):
        """A menu that changes in place is heard anew."""
        chat = self.users[who]["id"] if who else telegram.GROUP

        def unheard():
            menus = (each for each in self.api.edits if each["text"].startswith("☰"))
            sent = (each for each in (*self.api.sent, *menus) if not each["text"].startswith("📌"))
            heard = set(map(id, self.heard))
            return [each for each in sent if each["chat_id"] == chat and id(each) not in heard]

        self.api.wait(unheard)
        self.last = unheard()[0]
        self.heard.append(self.last)
        return self.last["text"]

    def labels(self):
        return [each["text"] for each in telegram.buttons(self.last)]

    def choose(self, who, number):
        telegram.tap(self.api, self.last, telegram.buttons(self.last)[number], self.users[who])

    def file(self, who):
        return self.last["document"][1]


class Discord:
    def __init__(self, request):
        request.getfixturevalue("discord_bot")
        self.api = request.getfixturevalue("discord_api")
        self.users = dict(zip(NAMES, (GEMA, ANA), strict=True))
        self.heard = set()

    def welcome(self):
        discord.invite(self.api)
        return self.hear()

    def say(self, who, text, private=False):
        discord.say(self.api, text, **self._from(who, private))

    def _from(self, who, private):
        return {"user": self.users[who], "channel": discord.DIRECT if private else CHANNEL}

    def hear(self, who=None):
        """A menu is heard at the table, though only one person sees it, and anew as it changes."""
        reader = who and self.users[who]["id"]

        def unheard():
            for at, each in enumerate(self.api.shown):
                if at in self.heard or each.text.startswith("📌"):
                    continue
                if not who if each.text.startswith("☰") else each.reader == reader:
                    return at, each
            return None

        at, self.last = self.api.wait(unheard)
        self.heard.add(at)
        return re.sub(r" <@\d+>", "", self.last.text)

    def labels(self):
        return [each["label"] for each in self.last.buttons]

    def choose(self, who, number):
        discord.tap(self.api, self.last, self.last.buttons[number], self.users[who])

    def file(self, who):
        return discord.content_of(self.api, self.last)


class DiscordBySlashes(Discord):
    """With no intent to read messages. What has several lines goes in a form."""

    def __init__(self, request):
        request.getfixturevalue("discord_api").content_intent = False
        super().__init__(request)

    def say(self, who, text, private=False):
        first, _, pasted = text.partition("\n")
        name, _, typed = first.removeprefix("!").partition(" ")
        options = self._from(who, private) | ({"form": True} if pasted else {})
        asked = discord.slash(self.api, name, typed or None, **options)
        if pasted:
            discord.fill_in(self.api, asked, pasted)


class Matrix:
    encrypted = False

    def __init__(self, request):
        self.matrix = matrix = request.getfixturevalue("matrix")
        self.players = {name: matrix.player(name) for name in NAMES}
        self.table = matrix.room(*self.players.values(), encrypted=self.encrypted)
        self.direct = {
            name: matrix.room(player, is_direct=True, encrypted=self.encrypted)
            for name, player in self.players.items()
        }

    def welcome(self):
        player = self.players[NAMES[0]]
        self.last, *_ = self.matrix.until(
            player, lambda: player.from_the_bot(self.table, unprompted=True)
        )
        return self.last["content"]["body"]

    def say(self, who, text, private=False):
        self.players[who].say(self.direct[who] if private else self.table, text)

    def hear(self, who=None):
        self.last = self.players[who or NAMES[0]].hear(self.direct.get(who, self.table))
        return self.last["content"]["body"]

    def labels(self):
        numbered = rf"^(?:{'|'.join(KEYS)}|\d+\.) (.*?)(?:: !.*)?$"
        return re.findall(numbered, self.last["content"]["body"], re.MULTILINE)

    def choose(self, who, number):
        """Past the reactions, a number is typed."""
        if number < len(KEYS):
            self.players[who].react(self.table, self.last, KEYS[number])
        else:
            self.say(who, str(number + 1))

    def file(self, who):
        return self.players[who].download(self.players[who].hear(self.direct[who]))


class EncryptedMatrix(Matrix):
    encrypted = True


PLATFORMS = [
    Terminal,
    pytest.param(Telegram, marks=pytest.mark.server),
    pytest.param(Discord, marks=pytest.mark.server),
    pytest.param(DiscordBySlashes, marks=pytest.mark.server),
    pytest.param(Matrix, marks=pytest.mark.synapse),
    pytest.param(EncryptedMatrix, marks=pytest.mark.synapse),
]
