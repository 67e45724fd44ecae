"""Nothing lost and nothing rolled twice, whatever Telegram or the database does."""

import logging
import re
import sqlite3
import threading
from itertools import count

import pytest

from tests.support.bot_api import ME, ApiError, too_many_requests
from tests.support.telegram_chat import ANA, GROUP, answered, ask, buttons, say
from tests.support.wording import es, says, wording

OLD_GROUP = -4242


def fail(api, method, error, *, times=None, chat=None):
    """Makes calls fail, and returns the list of those that did."""
    failed = []

    def intercept(called, parameters):
        if called == method and chat in (None, parameters.get("chat_id")) and len(failed) != times:
            failed.append(parameters)
            raise error

    api.intercept = intercept
    return failed


def test_a_redelivered_update_is_answered_once(api, bot, dice):
    first = say(api, "/r d20")
    api.messages(1)
    api.push(message=first)
    second = say(api, "/r d20")
    assert list(map(answered, api.messages(2))) == [first["message_id"], second["message_id"]]
    assert dice.throws == 2


def test_update_ids_may_restart_lower(api, bot):
    say(api, "/r d20")
    api.messages(1)
    offsets = []
    api.intercept = lambda method, parameters: offsets.append((method, parameters.get("offset")))
    api.wait(lambda: ("getUpdates", None) in offsets)
    api.update_ids = count(5)
    say(api, "/r d20")
    assert len(api.messages(2)) == 2


def test_an_unreadable_update_blocks_none_behind_it(api, running, caplog):
    api.push(message={"text": "/r d6 # whisper"})
    message = say(api, "/r d20")
    with running():
        assert answered(api.messages(1)[0]) == message["message_id"]
    assert "skipped" in caplog.text
    assert "whisper" not in caplog.text


def test_a_backlog_is_answered_in_order_within_the_groups_rate(api, running):
    missed = [say(api, "/r d20")["message_id"] for _ in range(20)]
    api.deleted.add(missed[3])
    with running():
        assert list(map(answered, api.messages(20))) == missed


def test_replies_that_would_wait_for_the_rate_are_joined_and_keep_their_buttons(api, running):
    texts = [f"/r d20 # n{number}" for number in range(40)]
    for text in (*texts[:30], "/game", *texts[30:]):
        say(api, text)
    api.intercept = lambda method, _: method == "sendMessage" and api.wait(lambda: not api.pending)
    with running():
        api.wait(lambda: any("n39" in each["text"] for each in api.sent))
    said = "\n".join(each["text"] for each in api.sent)
    assert re.findall(r"n(\d+)", said) == list(map(str, range(40)))
    assert len(api.sent) <= 20
    (asking,) = [each for each in api.sent if "reply_markup" in each]
    assert "\n\n" + wording("table-no-game") in asking["text"]
    assert len(buttons(asking)) == 2


def test_a_chat_whose_command_hangs_holds_up_no_other_and_keeps_its_order(api, bot):
    freed = threading.Event()
    api.intercept = lambda method, _: method == "getChatMember" and freed.wait()
    stuck = [say(api, text)["message_id"] for text in ("/gm", "/r d6")]
    other = say(api, "/r d6", chat=ANA["id"])["message_id"]
    api.messages(1)
    assert len(api.pending) == 3
    freed.set()
    assert list(map(answered, api.messages(3))) == [other, *stuck]


def test_thirty_a_second_overall(api, running):
    api.second = 1
    for chat in range(1, 41):
        say(api, "/r d20", chat=chat)
    with running():
        assert {reply["chat_id"] for reply in api.messages(40)} == set(range(1, 41))


@pytest.mark.parametrize("error", [too_many_requests(3), ApiError(502, "Bad Gateway")])
def test_a_send_that_fails_for_now_is_repeated_with_the_same_roll(api, bot, dice, error):
    failed = fail(api, "sendMessage", error, times=2)
    dice.load(17, 5)
    say(api, "/r d20")
    say(api, "/r d20")
    assert [reply["text"][-2:] for reply in api.messages(2)] == ["17", " 5"]
    assert [attempt["text"][-2:] for attempt in failed] == ["17", "17"]


def test_a_throttled_chat_waits_and_holds_up_no_other(api, bot):
    failed = fail(api, "sendMessage", too_many_requests(100_000), chat=GROUP)
    say(api, "/r d20")
    api.wait(lambda: failed)
    for _ in range(5):
        say(api, "/r d20", chat=ANA["id"])
    assert [reply["chat_id"] for reply in api.messages(5)] == [ANA["id"]] * 5
    assert len(failed) == 1


@pytest.mark.parametrize(
    "error",
    [ApiError(403, "Forbidden: bot was kicked"), ApiError(400, "Bad Request: TOPIC_CLOSED")],
)
def test_a_reply_that_telegram_refuses_is_not_in_the_way(api, bot, error):
    fail(api, "sendMessage", error, times=1)
    say(api, "/r d20")
    second = say(api, "/r d20")
    assert answered(api.messages(1)[0]) == second["message_id"]


def test_a_group_turned_supergroup_keeps_its_table(api, bot):
    say(api, "/lang es", chat=OLD_GROUP)
    api.messages(1)
    say(api, None, chat=OLD_GROUP, migrate_to_chat_id=GROUP)
    say(api, None, migrate_from_chat_id=OLD_GROUP)
    say(api, "/r d8+w")
    reply = api.messages(2)[1]
    assert reply["chat_id"] == GROUP
    assert reply["text"].endswith(es.wording("roll-failure"))


def test_a_migration_told_only_in_an_error_moves_the_table_and_the_reply(api, bot):
    upgraded = ApiError(400, "Bad Request: group chat was upgraded", migrate_to_chat_id=GROUP)
    fail(api, "sendMessage", upgraded, chat=OLD_GROUP)
    say(api, "/lang es", chat=OLD_GROUP)
    (moved,) = api.messages(1)
    assert moved["chat_id"] == GROUP
    assert "reply_parameters" not in moved
    say(api, "/r d8+w")
    assert api.messages(2)[1]["text"].endswith(es.wording("roll-failure"))


def test_an_update_is_not_confirmed_while_the_database_fails(api, running, tmp_path, caplog):
    database = sqlite3.connect(tmp_path / "pifia.db", isolation_level=None)
    database.execute("ALTER TABLE log RENAME TO away")
    with running():
        say(api, "/r d20")
        api.wait(lambda: says(caplog.text, "host-database-lost"))
        assert (len(api.pending), api.sent) == (1, [])
        database.execute("ALTER TABLE away RENAME TO log")
        assert api.messages(1)[0]["text"].startswith("🎲")
    database.close()


def test_an_outage_is_reported_once_and_outlived(api, running, caplog):
    caplog.set_level(logging.INFO, "pifia")
    fail(api, "getUpdates", ApiError(502, "Bad Gateway"), times=4)
    say(api, "/r d20")
    with running():
        api.messages(1)
    told = ("host-telegram-network", "host-telegram-lost", "host-telegram-back")
    assert [caplog.text.count(wording(key)) for key in told] == [0, 1, 1]


def test_a_webhook_left_behind_is_removed(api, running):
    api.webhook = "https://localhost/old"
    say(api, "/r d20")
    with running():
        api.messages(1)
    assert not api.webhook


def test_in_privacy_mode_a_group_is_told_what_bare_rolls_need(api, running):
    api.privacy_mode = True
    with running():
        say(api, "/start")
        api.messages(1)
        say(api, "/start", chat=ANA["id"])
        in_group, in_private = api.messages(2)
    assert says(in_group["text"], "help-commands-only")
    assert not says(in_private["text"], "help-commands-only")


@pytest.mark.parametrize(
    "reason", ["too Many Requests: retry after 2", "Internal Server Error during file upload"]
)
def test_a_400_that_passes_is_waited_out(api, bot, reason):
    fail(api, "sendMessage", ApiError(400, f"Bad Request: {reason}"), times=3)
    message = say(api, "/r d20")
    assert answered(api.messages(1)[0]) == message["message_id"]


def test_a_reply_whose_form_is_rejected_goes_as_bare_text(api, bot):
    def reject_entities(method, parameters):
        if parameters.get("entities"):
            raise ApiError(400, "Bad Request: ENTITY_MENTION_USER_INVALID")

    api.intercept = reject_entities
    say(api, "/r d20", chat=ANA["id"])
    assert api.messages(1)[0]["text"].startswith("🎲")


def test_a_reply_that_is_rejected_however_plain_is_not_in_the_way(api, bot):
    failed = fail(api, "sendMessage", ApiError(400, "Bad Request: NEW_REASON"), times=2)
    say(api, "/r d20")
    second = say(api, "/r d20")
    assert (answered(api.messages(1)[0]), len(failed)) == (second["message_id"], 2)


def test_where_files_are_forbidden_the_text_goes_and_says_why(api, bot):
    api.no_media.add(GROUP)
    text = ask(api, "/export")["text"]
    assert says(text, "data-exported")
    assert says(text, "chat-file-refused")


def test_becoming_a_supergroup_brings_no_second_welcome(api, bot):
    say(api, None, chat=OLD_GROUP, new_chat_members=[ME])
    api.messages(1)
    states = {
        "old_chat_member": {"user": ME, "status": "left"},
        "new_chat_member": {"user": ME, "status": "member"},
    }
    group = {"id": GROUP, "type": "supergroup"}
    api.push(my_chat_member={"chat": group, "from": ANA, "date": 1_700_000_000, **states})
    say(api, None, migrate_from_chat_id=OLD_GROUP)
    assert ask(api, "/r d6")["text"].startswith("🎲")
