"""Greetings, mentions, and the live status of a fight."""

import pytest

from tests.support.bot_api import ME
from tests.support.phrases import FAILURE, wounds
from tests.support.telegram_chat import ANA, BETO, GROUP, buttons, say, styled, tap
from tests.support.wording import es, says


def status_messages(api):
    return [each for each in api.sent if each["text"].startswith("📌")]


@pytest.fixture
def fight(api, bot, dice):
    """Three taps after the greeting. Ana is the GM, and Beto's hero goes first."""
    api.admins.add(ME["id"])
    say(api, None, new_chat_members=[ME])
    for number, user in enumerate((ANA, BETO, ANA), start=1):
        dice.load(*[1, 1] * (number == 3))
        message = api.messages(number)[-1]
        tap(api, message, buttons(message)[0], user)
    api.wait(lambda: api.pinned)
    return status_messages(api)[0]["message_id"]


def test_joining_a_group_it_greets_once(api, bot):
    group, date = {"id": GROUP, "type": "supergroup"}, 1_700_000_000
    states = {
        "old_chat_member": {"user": ME, "status": "left"},
        "new_chat_member": {"user": ME, "status": "member"},
    }
    api.push(my_chat_member={"chat": group, "from": BETO, "date": date, **states})
    say(api, None, user=BETO, new_chat_members=[ME])
    say(api, None, new_chat_members=[BETO])
    say(api, "/r e4")
    greeting, roll = (each["text"] for each in api.messages(2))
    assert greeting == es.message("help-welcome")
    assert roll.endswith(FAILURE)


def test_the_player_whose_turn_it_is_is_mentioned_once(api, fight):
    say(api, "/status")
    say(api, "/give Jimena benny")
    api.messages(7)
    (calling,) = [each for each in api.sent if styled(each, "text_mention")]
    (entity,) = [each for each in calling["entities"] if each["type"] == "text_mention"]
    assert (styled(calling, "text_mention"), entity["user"]["id"]) == (["Jimena"], BETO["id"])


def test_the_status_is_edited_within_the_rates_and_unpinned_at_the_end(api, fight):
    assert api.pinned == {fight}
    for amount in range(1, 31):
        say(api, f"/set Jimena ${amount}")
    api.wait(lambda: api.edits and "$30" in api.edits[-1]["text"])
    say(api, "/end")
    api.wait(lambda: not api.pinned)
    assert says(api.edits[-1]["text"], "fight-board-over")
    assert {each["message_id"] for each in api.edits} == {fight}
    assert len(api.edits) < 15


def test_a_deleted_status_is_posted_anew_and_needs_no_right_to_pin(api, fight, engine):
    api.admins.clear()
    api.deleted.add(fight)
    say(api, "/set Jimena wounds 1")
    api.wait(lambda: len(api.sent) == 6 and not engine.waiting_chats("telegram"))
    say(api, "/set Jimena wounds 2")
    api.wait(lambda: len(status_messages(api)) == 2)
    assert wounds(2) in status_messages(api)[1]["text"]


def test_in_a_busy_group_the_status_is_edited_while_replies_wait(api, fight):
    api.intercept = lambda method, _: method == "sendMessage" and api.wait(lambda: not api.pending)
    # Odds are not joined, so they take over a minute's messages.
    for text in ("/set Jimena $77", *["/odds d6"] * 30):
        say(api, text)
    api.wait(lambda: api.edits and "$77" in api.edits[-1]["text"])
    assert len(api.sent) < 30
