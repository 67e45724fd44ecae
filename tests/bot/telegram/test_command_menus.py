"""Each chat's own menu of commands."""

import threading

import pytest

from tests.support.bot_api import ApiError, too_many_requests
from tests.support.telegram_chat import ANA, GROUP, ask, buttons, tap
from tests.support.wording import es

pytestmark = pytest.mark.usefixtures("bot")


def menu_with(api, name, chat=GROUP):
    api.wait(lambda: name in api.chat_menus.get(chat, ()))
    return api.chat_menus[chat]


def test_it_follows_the_game_and_the_language_and_goes_with_the_table(api):
    ask(api, "/r d6")
    assert "attack" not in menu_with(api, "game")
    ask(api, "/game western")
    western = menu_with(api, "benny")
    assert "attack" in western
    assert not {"drama", "dynamite", "forget"} & western.keys()
    assert len(western) < 16
    ask(api, "/lang es")
    assert menu_with(api, "tirar")["tirar"] == es.wording("help-roll")
    asking = ask(api, "/game 7sea")
    tap(api, asking, buttons(asking)[0])
    assert not {"beni", "benny", "roll"} & menu_with(api, "drama").keys()
    asking = ask(api, "/forget")
    tap(api, asking, buttons(asking)[0])
    api.wait(lambda: GROUP not in api.chat_menus)


def test_a_private_chat_has_that_of_the_table_which_it_reaches(api):
    ask(api, "/game 7sea")
    ask(api, "/status", chat=ANA["id"])
    assert menu_with(api, "drama", ANA["id"]) == menu_with(api, "drama")


def test_topics_with_different_games_share_one(api):
    for topic, game in enumerate(("western", "7sea"), start=1):
        ask(api, f"/game {game}", message_thread_id=topic, is_topic_message=True)
    assert "benny" in menu_with(api, "drama")


def test_no_reply_waits_for_it_and_it_is_set_only_when_it_changes(api):
    freed, calls = threading.Event(), []

    def hang(method, parameters):
        if method == "setMyCommands" and "scope" in parameters:
            calls.append(parameters["scope"]["chat_id"])
            freed.wait()

    api.intercept = hang
    ask(api, "/game western")
    api.wait(lambda: calls)
    ask(api, "/r d6")
    assert not api.chat_menus
    freed.set()
    ask(api, "/r d6", chat=-5)
    menu_with(api, "roll", -5)
    assert calls == [GROUP, -5]


@pytest.mark.parametrize("error", [too_many_requests(3), ApiError(400, "Bad Request: NEW_REASON")])
def test_a_failure_does_not_keep_it_from_being_set_later(api, error):
    errors = [error]

    def fail_once(_, parameters):
        if "scope" in parameters and errors:
            raise errors.pop()

    api.intercept = fail_once
    ask(api, "/r d6")
    api.wait(lambda: not errors)
    ask(api, "/game western")
    menu_with(api, "benny")
