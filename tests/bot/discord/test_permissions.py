"""What the bot does without an intent or a permission."""

from tests.support.discord_api import ANA, ME, OTHER, THREAD
from tests.support.discord_api.gateway import CONTENT
from tests.support.discord_chat import DIRECT, ask, deny, next_after, say, slash
from tests.support.wording import says


def test_without_the_content_intent_it_goes_on_and_says_so(api, running, dice, caplog):
    api.content_intent = False
    with running():
        say(api, "!roll d6")
        next_after(api, slash, "roll", "d6")
        ask(api, f"<@{ME['id']}> d6")
        ask(api, "d6", channel=DIRECT)
        assert says(next_after(api, slash, "help").text, "help-commands-only.discord")
    assert dice.throws == 3
    assert [bool(each & CONTENT) for each in api.gateway.identifies] == [True, False]
    assert says(caplog.text, "host-discord-intent")


def test_where_it_may_not_write_the_host_is_told_and_other_channels_go_on(api, bot, caplog):
    deny(api, "send")
    say(api, "d6")
    api.wait(lambda: says(caplog.text, "host-discord-undelivered"))
    assert ask(api, "d6", channel=OTHER).channel.id == OTHER
    assert ask(api, "d6", channel=THREAD).channel.id == THREAD


def test_where_it_may_not_write_a_slow_command_is_still_answered_in_public(
    api, bot, dice, slow, settled
):
    deny(api, "threads")
    slow()
    dice.load(73)
    slash(api, "roll", "d100", channel=THREAD)
    shown = {each.reader: each.text for each in api.messages(2)}
    settled()
    assert shown[None].endswith("[73] = 73")
    assert says(shown[ANA["id"]], "chat-may-not-write")


def test_without_the_history_it_answers_with_a_plain_message(api, running):
    deny(api, "history")
    for _ in range(2):
        with running():
            assert ask(api, "d6").answers is None
    assert len(api.sent) == 2
