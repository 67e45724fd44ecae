"""Outages, restarts and limits lose nothing, and repeat nothing."""

import asyncio
import re
import threading

import pytest

from pifia.bot.adapters.discord import serve
from pifia.bot.adapters.host_error import HostError
from pifia.bot.engine.engine import Engine
from pifia.bot.text.locale import Locale
from pifia.bot.text.spans import plain
from tests.support import discord_chat
from tests.support.discord_api import (
    GEMA,
    OTHER,
    TABLE,
    THREAD,
    TOKEN,
    too_many_requests,
    unavailable,
)
from tests.support.discord_chat import DIRECT, ask, invite, next_after, say, slash, tap
from tests.support.wording import says


def totals(api):
    return [int(re.search(r"\d+$", each.text)[0]) for each in api.sent]


def failing(name, *errors):
    left = list(errors)

    def intercept(request):
        if request.name == name and left:
            raise left.pop(0)

    return intercept


def down_for(name):
    def intercept(request):
        if request.name == name:
            raise unavailable()

    return intercept


@pytest.mark.parametrize("how", ["drop", "ask_to_reconnect"])
def test_a_resume_replays_what_was_missed(api, bot, dice, how):
    dice.load(11, 12, 13, 14)
    ask(api, "d100")
    api.gateway.open.clear()
    getattr(api.gateway, how)()
    say(api, "d100")
    slash(api, "roll", "d100")
    api.gateway.open.set()
    api.messages(3)
    ask(api, "d100")
    assert totals(api) == [11, 12, 13, 14]
    assert (api.gateway.resumes, len(api.gateway.identifies)) == (1, 1)


def test_what_discord_said_had_failed_is_not_carried_out_on_a_resume(api, western, dice):
    ask(api, "!give Sue benny", user=GEMA)
    roll = ask(api, "!r notice")
    thrown = dice.throws
    api.gateway.open.clear()
    api.gateway.drop()
    slash(api, "roll", "d100")
    tap(api, roll, roll.buttons[0])
    api.skip(600)
    api.gateway.open.set()
    api.wait(lambda: [each.status for each in api.requests if each.name == "respond"] == [404] * 2)
    again = slash(api, "roll", "d100")
    api.wait(lambda: api.sent[-1].interaction == again.id)
    assert (dice.throws - thrown, len(api.sent)) == (1, 5)


def test_a_lost_session_is_begun_anew_and_read_back(api, bot, dice):
    dice.load(11, 12, 13)
    ask(api, "d100")
    api.gateway.open.clear()
    api.gateway.forget_sessions()
    say(api, "d100")
    api.gateway.open.set()
    api.messages(2)
    ask(api, "d100")
    assert (totals(api), api.gateway.resumes) == ([11, 12, 13], 0)


def test_it_keeps_its_heart_beating(api, bot):
    api.wait(lambda: api.gateway.heartbeats >= 2)
    assert (api.gateway.resumes, len(api.gateway.identifies)) == (0, 1)


def test_messages_sent_while_it_was_down_are_answered_once_and_in_order(api, running, dice):
    places = (TABLE, THREAD, DIRECT)
    with running():
        for place in places:
            ask(api, "d100", channel=place)
    missed = [say(api, "d100", channel=place) for place in places]
    for _ in range(120):
        say(api, "so I walk into the saloon")
    missed.append(say(api, "I draw [[d100]]"))
    for _ in range(2):
        with running():
            missed.append(say(api, "d100"))
            api.messages(len(places) + len(missed))
    replies = api.sent[len(places) :]
    for channel in {each.channel.id for each in missed}:
        asked = [each.id for each in missed if each.channel.id == channel]
        assert [each.answers for each in replies if each.channel.id == channel] == asked
    assert dice.throws == len(api.sent) == len(places) + len(missed)


def test_reading_back_outlasts_an_outage_and_a_channel_that_has_gone(api, running, dice):
    with running():
        ask(api, "d100")
        ask(api, "d100", channel=OTHER)
    del api.guild.channels[OTHER]
    missed = say(api, "d100")
    api.intercept = failing("history", *[unavailable()] * 3)
    with running():
        assert api.messages(3)[2].answers == missed.id


@pytest.mark.parametrize("asking", [say, slash])
def test_a_restart_between_receiving_and_replying_sends_the_same_roll(
    api, running, dice, slow, asking
):
    slow()
    dice.load(73)
    api.intercept = down_for("create")
    with running():
        say(api, "d100") if asking is say else slash(api, "roll", "d100")
        api.wait(lambda: any(each.name == "create" for each in api.requests))
    assert not api.loading
    api.intercept = lambda request: None
    with running():
        api.messages(1)
        ask(api, "d100")
    assert (totals(api), api.sent[0].reader) == ([73, 2], None)


def test_a_reply_whose_answer_was_lost_is_not_posted_twice(api, bot, dice):
    api.intercept_answer = failing("create", unavailable())
    dice.load(11, 12)
    ask(api, "d100")
    ask(api, "d100")
    assert totals(api) == [11, 12]
    assert sum(each.name == "create" for each in api.requests) >= 2


def test_equal_replies_are_not_taken_for_repeats(api, bot):
    first, second = ask(api, "d6"), ask(api, "d6")
    assert first.content == second.content


def test_an_event_that_comes_twice_is_carried_out_once(api, bot, dice):
    ask(api, "d100")
    next_after(api, slash, "roll", "d100")
    with api.changed:
        (session,) = api.gateway.sessions.values()
        for event in session.events[2:]:
            api.gateway.dispatch(event["t"], event["d"])
    ask(api, "d100")
    assert dice.throws == len(api.sent) == 3


@pytest.mark.parametrize(("seconds", "scope"), [(0.05, "shared"), (0.05, "global"), (40, "shared")])
def test_a_429_is_waited_out(api, bot, dice, seconds, scope):
    """The library waits out a short one, and leaves a long one to the sender."""
    api.intercept = failing("create", too_many_requests(seconds, scope=scope))
    dice.load(11, 12)
    say(api, "d100")
    say(api, "d100")
    api.messages(2)
    assert totals(api) == [11, 12]


def test_a_throttled_channel_holds_up_no_other(api, bot):
    def throttle(request):
        if request.name == "create" and TABLE in request.path:
            raise too_many_requests(3600)

    api.intercept = throttle
    say(api, "d6")
    api.wait(lambda: any(each.status == 429 for each in api.requests))
    assert ask(api, "d6", channel=OTHER).channel.id == OTHER


def test_a_burst_keeps_within_the_rates(api, bot):
    said = [say(api, "d6") for _ in range(16)]
    assert [each.answers for each in api.messages(16)] == [each.id for each in said]
    assert all(each.status != 429 for each in api.requests)


def test_with_few_sessions_left_it_waits_before_beginning_one(api, running, caplog):
    api.gateway.starts_left, api.gateway.starts_reset_in = 12, 20
    with running():
        assert says(caplog.text, "host-discord-restarts", seconds=10)


def test_a_session_that_keeps_failing_is_counted_each_time(api, bot, caplog):
    api.gateway.starts_left, api.gateway.starts_reset_in = 1, 3600
    api.gateway.forget_sessions()
    api.wait(lambda: says(caplog.text, "host-discord-restarts"))
    assert api.gateway.starts_left == 1


@pytest.mark.parametrize("when", ["login", "later"])
def test_a_revoked_token_stops_it_with_the_reason(api, engine, when):
    def revoke(request):
        api.revoked = when == "login" or request.name == "gateway_address"

    api.intercept_answer = revoke
    with pytest.raises(HostError) as stopped:
        asyncio.run(serve(engine, TOKEN, api.url, Locale("en"), second=api.second))
    assert says(plain(Locale("en").render(stopped.value.words)), "host-discord-token")


def test_invited_while_it_was_down_it_greets_once(api, running):
    invite(api)
    with running():
        assert says(api.messages(1)[0].text, "help-welcome")
    with running():
        api.wait(lambda: api.gateway.heartbeats >= 3)
        ask(api, "d6")
    assert len(api.sent) == 2


def test_in_a_rush_each_slash_command_has_its_own_reply(api, bot, dice, slow, settled):
    """A joined reply would leave all but the first of them thinking."""
    slow()
    all_said = threading.Event()
    api.intercept = lambda request: request.name == "create" and all_said.wait()
    asked = [slash(api, "roll", "d100") for _ in range(9)]
    api.wait(lambda: dice.throws == len(asked))
    all_said.set()
    settled()
    assert [each.text.count("d100") for each in api.sent] == [1] * len(asked)


def test_a_chat_that_cannot_be_read_back_holds_up_no_other(api, running, monkeypatch):
    def fail_for_one(request):
        if request.name == "history" and OTHER in request.path:
            raise too_many_requests(3600)

    monkeypatch.setattr("pifia.bot.adapters.discord.routing._CHATS_READ_AT_ONCE", 1)
    with running():
        ask(api, "d100")
        ask(api, "d100", channel=OTHER)
    monkeypatch.setattr("pifia.bot.adapters.discord.routing.GRACE", 0.1)
    missed = say(api, "d100")
    api.intercept = fail_for_one
    with running():
        assert api.messages(3)[2].answers == missed.id


def test_what_was_answered_since_a_backup_is_not_read_back(api, running, dice, tmp_path):
    with running():
        ask(api, "d100")
    with (
        Engine(f"sqlite:///{tmp_path}/since-lost.db") as since_lost,
        discord_chat.running(api, since_lost),
    ):
        ask(api, "d100")
    missed = say(api, "d100")
    with running():
        assert api.messages(3)[2].answers == missed.id
    assert dice.throws == 2


def test_the_host_is_told_once_of_each_long_outage_and_of_its_end(api, bot, caplog, monkeypatch):
    def told(key):
        return sum(bool(says(each, key)) for each in caplog.messages)

    def outage(number):
        api.gateway.refusing, before = True, len(api.requests)
        api.gateway.drop()
        missed = say(api, "d100")
        api.wait(lambda: sum(each.name == "gateway_address" for each in api.requests[before:]) > 2)
        assert (told("host-discord-lost"), told("host-discord-back")) == (number, number - 1)
        api.gateway.refusing = False
        assert api.messages(number + 1)[number].answers == missed.id
        assert (told("host-discord-lost"), told("host-discord-back")) == (number, number)

    monkeypatch.setattr("pifia.bot.adapters.discord.platform._LONGEST_BREAK", 5)
    caplog.set_level("INFO", "pifia")
    ask(api, "d100")
    outage(1)
    outage(2)
