"""Mentions, reminders and the live status of a fight."""

import pytest

from pifia.bot import Engine
from tests.support.discord_api import ANA, GEMA, TABLE
from tests.support.discord_chat import DIRECT, ask, deny, running, say
from tests.support.phrases import wounds
from tests.support.wording import says


def statuses(api):
    return [each for each in api.shown if each.text.startswith("📌")]


def showing(api, words):
    return api.wait(lambda: [each for each in statuses(api) if words in each.text])[0]


@pytest.fixture
def fight(api, western, dice, settled):
    """Sue goes first."""
    ask(api, "!npc Bandit: colt", user=GEMA)
    dice.load(1, 1)
    ask(api, "!ini", user=GEMA)
    api.wait(lambda: api.guild.pinned)
    settled()
    return statuses(api)[0].id


def test_only_the_player_whose_turn_it_is_is_called(api, fight):
    assert [each.pinged for each in api.shown if each.pinged] == [{ANA["id"]}]


def test_the_status_is_edited_and_unpinned_at_the_end(api, fight):
    assert api.guild.pinned == {fight}
    say(api, "!set Sue wounds 1")
    showing(api, wounds(1))
    say(api, "!end", user=GEMA)
    api.wait(lambda: not api.guild.pinned)
    assert says(api.guild.messages[fight].text, "fight-board-over")
    assert {each.id for each in statuses(api)} == {fight}


@pytest.mark.parametrize("retry_after", [0.01, 5, 600])
def test_an_old_status_that_cannot_be_edited_is_posted_anew(api, fight, monkeypatch, retry_after):
    """The library retries the first wait, sits out the second and gives up at the third."""
    if retry_after == 5:
        monkeypatch.setattr("pifia.bot.adapters.discord.sending._LONGEST_EDIT", 8)
    api.skip(3601)
    api.channels.old_edits_left, api.channels.old_edits_wait = 0, retry_after
    say(api, "!set Sue wounds 1")
    anew = showing(api, wounds(1)).id
    assert anew != fight
    api.wait(lambda: api.guild.pinned == {anew})
    say(api, "!set Sue wounds 2")
    assert showing(api, wounds(2)).id == anew


def test_a_deleted_status_is_posted_anew_and_needs_no_right_to_pin(api, fight, settled):
    deny(api, "pin")
    del api.guild.messages[fight]
    ask(api, "!set Sue wounds 1")
    settled()
    say(api, "!set Sue wounds 2")
    anew = showing(api, wounds(2)).id
    say(api, "!set Sue wounds 3")
    assert showing(api, wounds(3)).id == anew != fight


@pytest.mark.parametrize("place", [TABLE, DIRECT])
def test_a_reminder_reaches_its_table(api, database_url, dice, clock, place):
    with Engine(database_url, dice=dice, clock=clock) as engine, running(api, engine):
        for text in ("!game swade", "!options reminders 2h", "!sheet Sue\nColt", "!ini"):
            last = ask(api, text, channel=place)
        api.wait(lambda: not engine.waiting_chats("discord"))
        sent = len(api.sent)
        clock.wait(hours=2)
        engine.tick()
        reminder = api.messages(sent + 1)[sent]
    assert (reminder.channel, reminder.pinged) == (last.channel, {ANA["id"]})
