"""No secret reaches a channel, however it was asked for and whatever fails."""

import asyncio

import pytest

from pifia.bot.adapters.discord.sending import Poster
from tests.support.discord_api import ANA, GEMA, THREAD, ApiError
from tests.support.discord_api.bodies import EPHEMERAL
from tests.support.discord_chat import DIRECT, ask, content_of, next_after, say, slash, tap
from tests.support.wording import says

SECRET = "[73] = 73"


def readers(api, words=SECRET):
    """None stands for a whole channel."""
    return sorted((each.reader for each in api.shown if words in each.text), key=str)


def told(api, *people, words=SECRET):
    api.wait(lambda: len(readers(api, words)) >= len(people))
    return readers(api, words) == sorted(each["id"] for each in people)


def test_ones_own_is_ephemeral_and_the_gms_copy_is_direct(api, western, dice, either_way, settled):
    dice.load(73)
    slash(api, "secret", "d100")
    assert told(api, ANA, GEMA)
    settled()
    new = {each.reader: each for each in api.sent[2:]}
    assert len(api.sent) == 5
    assert says(new[None].text, "roll-in-secret", name="Ana")
    assert (new[ANA["id"]].only_for, new[GEMA["id"]].channel.recipient) == (ANA["id"], GEMA)


@pytest.mark.parametrize("first", ["public", "secret"])
def test_whichever_reply_goes_first(api, western, dice, either_way, monkeypatch, first):
    send = Poster.send

    async def in_order(poster, outgoing):
        if (first == "public") == bool(outgoing.reply.to):
            await asyncio.to_thread(api.messages, 3)
        return await send(poster, outgoing)

    monkeypatch.setattr(Poster, "send", in_order)
    dice.load(73)
    slash(api, "secret", "d100", user=GEMA)
    sent = api.messages(4)[2:]
    assert told(api, GEMA)
    assert [each.reader for each in sent] == [None, GEMA["id"]][:: 1 if first == "public" else -1]


def test_asked_in_a_message_in_a_thread_it_goes_by_direct_message(api, bot, dice):
    ask(api, "!game swade", user=GEMA, channel=THREAD)
    dice.load(73)
    say(api, "!secret d100", channel=THREAD)
    assert told(api, ANA, GEMA)


def test_if_the_interaction_fails_it_goes_by_direct_message(api, western, dice):
    def refuse(request):
        if request.name in ("respond", "follow_up"):
            raise ApiError(404, 10015, "Unknown Webhook")

    api.intercept = refuse
    dice.load(73)
    slash(api, "secret", "d100")
    assert told(api, ANA, GEMA)
    assert not any(each.only_for for each in api.sent)


def test_with_no_private_way_left_it_waits(api, western, dice, either_way):
    def refuse_if_ephemeral(request):
        if request.name in ("respond", "follow_up"):
            body = request.body.get("data", request.body)
            if body.get("content") and body.get("flags", 0) & EPHEMERAL:
                raise ApiError(400, 40043, "Application interaction failed to send")

    api.intercept = refuse_if_ephemeral
    api.channels.closed[ANA["id"]] = 50007
    dice.load(73)
    slash(api, "secret", "d100")
    api.wait(lambda: any(says(each.text, "chat-open-private.discord") for each in api.sent))
    assert told(api, GEMA)


def test_once_the_token_has_lapsed_it_goes_by_direct_message(api, western, dice, slow):
    slow()
    api.intercept = lambda request: request.name == "follow_up" and api.skip(15 * 60)
    dice.load(73)
    slash(api, "secret", "d100")
    assert told(api, ANA, GEMA)
    assert not any(each.only_for for each in api.sent)


def test_where_the_bot_may_not_write_it_is_not_put_in_a_public_follow_up(
    api, western, dice, either_way, settled
):
    api.guild.withheld.add("send")
    api.channels.closed[GEMA["id"]] = 50007
    dice.load(73)
    slash(api, "secret", "d100")
    assert told(api, ANA)
    settled()
    assert told(api, ANA)


@pytest.mark.parametrize("code", [50007, 50278])
def test_it_waits_while_direct_messages_are_closed(api, western, dice, settled, code):
    api.channels.closed[GEMA["id"]] = code
    dice.load(73)
    say(api, "!secret d100")
    api.messages(5)
    settled()
    assert told(api, ANA)
    (notice,) = [e for e in api.sent if says(e.text, "chat-open-private.discord", name="Gema")]
    assert notice.reader is None
    api.channels.closed.clear()
    say(api, "!start", user=GEMA, channel=DIRECT)
    assert told(api, ANA, GEMA)


def test_opening_direct_chats_too_fast_loses_none(api, western, dice):
    refusals = [ApiError(400, 40003, "You are opening direct messages too fast")] * 4

    def refuse(request):
        if request.name == "open_direct" and refusals:
            raise refusals.pop()

    api.intercept = refuse
    dice.load(73)
    say(api, "!secret d100")
    assert told(api, ANA, GEMA)


def test_a_button_on_a_secret_answers_in_secret(api, western, dice, either_way, settled):
    ask(api, "!give Sue benny", user=GEMA)
    dice.load(1, 2)
    slash(api, "secret", "notice")
    (own,) = api.wait(lambda: [each for each in api.sent if each.only_for])
    settled()
    dice.load(7, 1)
    tap(api, own, own.buttons[0])
    assert told(api, ANA, GEMA, words="[7]")
    settled()
    assert told(api, ANA, GEMA, words="[7]")


def test_a_secret_npc_is_shown_only_to_the_gm(api, western, dice, either_way, settled):
    ask(api, "!npc villain Bart: notice d12, colt, $777", user=GEMA, channel=DIRECT)
    dice.load(11, 3)
    slash(api, "as", "Bart roll notice", user=GEMA)
    assert told(api, GEMA, words="[11]")
    for name, text in (("sheet", "Bart"), ("status", None), ("menu", "Bart"), ("export", None)):
        for user in (GEMA, ANA):
            next_after(api, slash, name, text, user=user)
            settled()
    assert set(readers(api, "d12") + readers(api, "$777")) == {GEMA["id"]}
    exports = [(e.reader, b"77700" in content_of(api, e)) for e in api.sent if e.files]
    assert sorted(exports, key=str) == [(GEMA["id"], True), (None, False), (None, False)]


def test_what_was_typed_for_a_secret_is_not_shown_with_a_public_response(api, western, settled):
    asked = slash(api, "secret", "d100 # the bribe")
    assert told(api, ANA, GEMA, words="the bribe")
    settled()
    assert asked.data["flags"] & EPHEMERAL
