import itertools
from types import SimpleNamespace

import pytest

from tests.support.bot_api import ME
from tests.support.phrases import FAILURE, over_to
from tests.support.telegram_chat import ANA, BETO, buttons, say
from tests.support.wording import says, wording


def ask(api, query, user=ANA):
    count = len(api.suggested)
    api.push(inline_query={"id": str(count), "from": user, "query": query, "offset": ""})
    api.wait(lambda: len(api.suggested) > count)
    return api.suggested[count]


def press(api, button, user=ANA):
    query = {"id": str(next(api.message_ids)), "from": user, "chat_instance": "1"}
    api.push(callback_query=query | {"inline_message_id": "M", "data": button["callback_data"]})


def posted(api, query, user=ANA):
    """The three ways in which Telegram tells of a posted result."""
    (result,) = ask(api, query, user)
    chosen = {"result_id": result["id"], "from": user, "query": query, "inline_message_id": "M"}
    text = result["input_message_content"]["message_text"]
    return SimpleNamespace(
        chosen=lambda: api.push(chosen_inline_result=chosen),
        tapped=lambda: press(api, buttons(result)[0], BETO),
        seen=lambda: say(api, text, user=user, via_bot=ME, reply_markup=result["reply_markup"]),
    )


def together(api, *news):
    with api.changed:
        for each in news:
            each()


def edit(api, number):
    api.wait(lambda: len(api.edits) >= number)
    return api.edits[number - 1]


def settled(api):
    """Whatever came before a query has been handled once that is answered."""
    ask(api, "d6")


def test_typing_shows_how_it_is_read_and_rolls_nothing(api, bot, dice):
    assert ask(api, "7G3 df15")[0]["title"] == "🎲 7k3 tn15"
    (mistake,) = ask(api, "3k7")
    assert wording("notation-keeps-too-many") in mistake["title"]
    assert "7k3" in mistake["description"]
    assert "reply_markup" not in mistake
    assert dice.throws == 0


def test_an_empty_query_offers_recent_rolls_and_macros(api, bot):
    for text in ("/macro colt 2d6!+1", "/r d20+5", "/secret d100"):
        say(api, text)
    assert [each["title"] for each in ask(api, "")] == ["🎲 d20+5", "🎲 2d6!+1"]
    assert "🎲 d20" in [each["title"] for each in ask(api, "", BETO)]


@pytest.mark.parametrize(
    "order", list(itertools.permutations(["chosen", "tapped", "seen"])), ids="-".join
)
@pytest.mark.parametrize("at_once", [True, False])
def test_a_posted_roll_is_rolled_once_for_its_author(api, bot, dice, order, at_once):
    news = [getattr(each, name) for each in [posted(api, "d20")] for name in order]
    dice.load(17)
    for batch in [news] if at_once else [[each] for each in news]:
        together(api, *batch)
        settled(api)
    assert edit(api, 1)["text"] == "🎲 Ana · d20\n[17] = 17"
    assert (dice.throws, len(api.edits), api.sent) == (1, 1, [])


def test_an_inline_roll_uses_the_sheet_and_shows_no_secret_of_the_gms(api, bot):
    for text in ("/game swade", "/sheet Sue\nNotice d8"):
        say(api, text)
    say(api, "/npc Slade: notice d12", chat=ANA["id"])
    assert "d12" not in str(ask(api, "Slade notice"))
    assert ask(api, "notice")[0]["title"] == "🎲 Sue · Notice"
    posted(api, "Slade notice").chosen()
    assert edit(api, 1)["text"] == f"🎲 Slade · Notice\n{FAILURE}"


@pytest.mark.parametrize("order", [("chosen", "seen"), ("seen", "chosen")], ids="-".join)
def test_where_the_bot_is_in_the_group_initiative_is_that_tables(api, bot, dice, order):
    def replies():
        return [each["text"] for each in api.sent if not each["text"].startswith("📌")]

    def post(query, user):
        news, count = posted(api, query, user), len(replies())
        together(api, *(getattr(news, name) for name in order))
        api.wait(lambda: replies()[count:])
        return replies()[count]

    dice.load(4, 3, 2)
    assert post("ini Ana Beto Bandidos", ANA).endswith(over_to("Ana"))
    assert says(post("end", BETO), "table-gm-only")
    assert post("next", ANA) == over_to("Beto")
    assert post("hold", BETO).endswith(over_to("Bandidos"))
    assert dice.throws == 3
    assert not any("inline_message_id" in each for each in api.edits)


def test_the_bot_waits_a_moment_to_see_where_it_was_posted(api, bot):
    news, polls = posted(api, "ini Ana"), []

    def late(method, parameters):
        if method == "getUpdates" and parameters["timeout"] == 0 and not polls:
            polls.append(news.seen())

    api.intercept = late
    news.chosen()
    assert api.messages(1)[0]["text"].endswith(over_to("Ana"))
    assert api.edits == []


def test_elsewhere_the_message_is_a_tracker_that_survives_a_restart(api, running, engine, dice):
    dice.load(1, 2, 3, 9, 9)
    with running():
        posted(api, "ini Morris 3 Wilson 2").chosen()
        tracker = edit(api, 1)
        two, three = (wording("sea-actions-left", count=count) for count in (2, 3))
        assert tracker["text"].endswith(
            f"▶️ Wilson: 18 · {two}\nMorris: 6 · {three}\n{over_to('Wilson')}"
        )
        api.wait(lambda: not engine.waiting_chats("telegram"))
    with running():
        for user in (BETO, ANA, ANA):
            press(api, buttons(tracker)[0], user)
        api.wait(lambda: len(api.alerts) == 3)
        assert [bool(alert) for alert in api.alerts] == [True, False, True]
        assert edit(api, 2)["text"].endswith(over_to("Morris"))
        press(api, buttons(edit(api, 2))[-1])
        assert "reply_markup" not in edit(api, 3)
        say(api, "/status", chat=ANA["id"])
        assert says(api.messages(1)[0]["text"], "table-no-game")
