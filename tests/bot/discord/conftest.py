from functools import partial

import pytest

from tests.support import discord_chat
from tests.support.discord_api import GEMA
from tests.support.discord_chat import ask


@pytest.fixture
def api(discord_api, monkeypatch):
    """The bot stops waiting only where a test says so, and not because the machine is busy."""
    monkeypatch.setattr("pifia.bot.adapters.discord.sending._LONGEST_EDIT", 10_000)
    monkeypatch.setattr("pifia.bot.adapters.discord.routing.DEFER_AFTER", 10_000)
    monkeypatch.setattr("pifia.bot.adapters.discord.routing._FRESH_SECONDS", 10_000)
    monkeypatch.setattr("pifia.bot.adapters.discord.platform._LONGEST_BREAK", 10_000)
    return discord_api


@pytest.fixture
def running(api, engine):
    return partial(discord_chat.running, api, engine)


@pytest.fixture
def western(api, bot):
    ask(api, "!game swade", user=GEMA)
    ask(api, "!sheet Sue\nNotice d8, Shooting d8, Colt")


@pytest.fixture
def slow(api, engine, monkeypatch):
    """Once called, no interaction is carried out until the bot has had to defer it."""
    handle = engine.handle

    def handle_late(message):
        asked = [each for each in api.interactions.all.values() if each.id == message.id]
        api.wait(lambda: all(each.response for each in asked))
        return handle(message)

    def slow():
        monkeypatch.setattr("pifia.bot.adapters.discord.routing.DEFER_AFTER", 2)
        monkeypatch.setattr(engine, "handle", handle_late)

    return slow


@pytest.fixture(params=["at once", "deferred"])
def either_way(request, slow):
    if request.param == "deferred":
        slow()


@pytest.fixture
def settled(api, engine):
    """Waits until all that is queued has gone, and nothing says that the bot is thinking."""
    return partial(api.wait, lambda: not (engine.waiting_chats("discord") or api.loading))
