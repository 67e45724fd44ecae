"""What is and is not answered, and how the answer looks."""

import pytest

from tests.support.phrases import FAILURE, SUCCESS, against, raises
from tests.support.telegram_chat import ANA, BETO, GROUP, answered, edit, say, styled
from tests.support.wording import es, says, wording

pytestmark = pytest.mark.usefixtures("bot")


def all_replies(api):
    """A chat's replies keep their order, so once a last command is answered none is to come."""
    last = say(api, "/r d4")["message_id"]
    api.wait(lambda: api.sent and answered(api.sent[-1]) == last)
    return api.sent[:-1]


def quoted(label):
    return wording("chat-quoted", text=label)


def test_a_roll_is_answered_as_a_styled_reply(api, dice):
    dice.load(10, 4, 9, 7, 5, 3, 2, 1)
    message = say(api, "7k3 tn15 r2 # leap")
    (reply,) = api.messages(1)
    assert reply["text"] == (
        f"🎲 Ana · 7k3 tn15 r2\n{quoted('leap')}\n[10+4] [9] [7]  5 3 2 1\n"
        + against(30, f"25 (15 + {raises(2)})", SUCCESS)
    )
    assert (reply["chat_id"], answered(reply)) == (GROUP, message["message_id"])
    assert styled(reply, "strikethrough") == ["5 3 2 1"]
    assert styled(reply, "bold") == ["30", SUCCESS]


def test_menus_are_published_in_both_languages(api):
    api.wait(lambda: len(api.menus) == 3)
    assert api.menus[""] == api.menus["en"]
    assert api.menus["en"]["roll"] == wording("help-roll")
    assert api.menus["es"]["tirar"] == es.wording("help-roll")


def test_a_table_speaks_as_its_first_user_does(api):
    say(api, "/r d8+w", user=BETO)
    say(api, "/r d8+w", user=ANA)
    verdict = against(2, 4, es.wording("roll-failure"), es)
    assert all(verdict in reply["text"] for reply in api.messages(2))


def test_a_name_and_a_label_full_of_markup_stay_text(api):
    name = "<b>𝕬</b>*_[x](tg://user?id=1)`&amp;"
    say(api, "/r d6 # ask @beto_99 to /forget see evil.com now", user=ANA | {"first_name": name})
    (reply,) = api.messages(1)
    label = quoted("ask @beto_99 to /forget see evil.com now")
    assert reply["text"] == f"🎲 {name} · d6\n{label}\n[2] = 2"
    assert "parse_mode" not in reply
    assert styled(reply, "code") == [name, "d6", "@beto_99 to /forget see evil.com"]
    assert styled(reply, "bold") == ["2"]


@pytest.mark.parametrize(
    "text",
    [
        "1000d1000000",
        "20x50d6!k25 # " + "😀" * 900,
        "; ".join(f"49d{4 + n}+w @user_{n}" for n in range(20)),
        "+".join(["2d6k1"] * 160),
    ],
    ids=range(4),
)
def test_the_largest_rolls_fit_one_message(api, text):
    say(api, f"/r {text}", user=ANA | {"first_name": "😀" * 64})
    (reply,) = all_replies(api)
    assert reply["text"].startswith("🎲")


def test_commands_for_us_in_any_case_and_not_those_for_another_bot(api):
    say(api, "/r@OtherBot d6")
    say(api, "/d6@OtherBot")
    say(api, "/weather")
    ours = [say(api, text) for text in ("/R@pifiabot d6", "/d20@PifiaBot", "/thugs 6@2")]
    replies = all_replies(api)
    assert list(map(answered, replies)) == [message["message_id"] for message in ours]
    assert all(reply["text"].startswith("🎲") for reply in replies)


def test_an_unknown_command_is_answered_only_if_addressed_to_us(api):
    say(api, "/rol@PifiaBot d6")
    assert says(api.messages(1)[0]["text"], "chat-unknown-near", meant="roll")


def test_forwards_and_bots_are_not_commands(api):
    origin = {"type": "user", "date": 1, "sender_user": BETO}
    say(api, "/r d6", forward_origin=origin)
    say(api, "/r d6", user=BETO | {"is_bot": True})
    say(api, "2d6", via_bot=BETO | {"is_bot": True})
    assert all_replies(api) == []


def test_a_caption_can_roll(api):
    say(api, None, caption="I leap [[d20]]")
    assert "d20" in api.messages(1)[0]["text"]


def test_an_anonymous_administrator_is_named_by_the_chat(api):
    placeholder = {"id": 1087968824, "is_bot": True, "first_name": "Group"}
    chat = {"id": GROUP, "type": "supergroup", "title": "Saloon"}
    say(api, "/r d6", user=placeholder, sender_chat=chat)
    assert api.messages(1)[0]["text"].startswith("🎲 Saloon ·")


def test_an_edit_never_rolls_again(api):
    edit(api, say(api, "/r d20"), "/r d20+5")
    edit(api, say(api, "good evening"), "/r d20+5")
    assert len(all_replies(api)) == 1


def test_an_edit_retries_a_refused_command_once(api):
    message = say(api, "/r 3k7")
    for text in ("/r 3k7", "/r 7k3", "/r 7k3", "/r 8k3"):
        edit(api, message, text)
    assert [reply["text"][0] for reply in all_replies(api)] == ["⚠", "🎲"]


def test_each_forum_topic_is_a_table(api):
    say(api, "/lang es", message_thread_id=7, is_topic_message=True)
    say(api, "/r d8+w", message_thread_id=7, is_topic_message=True)
    say(api, "/r d8+w", message_thread_id=8, is_topic_message=True)
    _, spanish, english = api.messages(3)
    assert (spanish["message_thread_id"], english["message_thread_id"]) == (7, 8)
    assert spanish["text"].endswith(es.wording("roll-failure"))
    assert english["text"].endswith(FAILURE)


def test_a_chain_of_replies_is_no_topic(api):
    say(api, "/r d6", message_thread_id=7)
    assert "message_thread_id" not in api.messages(1)[0]


def test_an_edit_puts_a_mistyped_command_right(api):
    message = say(api, "/rol d20")
    for text in ("/roll d20", "/roll d20+5"):
        edit(api, message, text)
    assert [reply["text"][0] for reply in all_replies(api)] == ["🎲"]
