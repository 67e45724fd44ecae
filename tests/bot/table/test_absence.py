"""Standing orders, being away, rolls that are called for, and recaps."""

import json

import pytest

from tests.support.messages import drain
from tests.support.phrases import over_to
from tests.support.table import SEA, WESTERN
from tests.support.wording import holds, message, says


def bennies_of(table, name):
    (shown,) = message("swade-bennies").find(table.do("gm", f"/bennies {name}"))
    return int(shown["count"])


@pytest.mark.parametrize(
    ("answer", "faces", "told", "left"),
    [
        ("always", (4, 1), message("swade-soaked-all"), 0),
        ("never", (), message("swade-wounded", name="Ana", count=1), 1),
        ("ask", (), message("swade-may-soak"), 1),
    ],
)
def test_a_standing_order_to_soak(western, answer, faces, told, left):
    western.do("ana", f"/auto soak {answer}")
    reply = western.do("gm", "/damage Ana 9", *faces)
    assert holds(reply, told)
    assert ("⏳" in reply) == (answer == "ask")
    assert bennies_of(western, "Ana") == left
    assert "⏳" in western.do("gm", "/damage Beto 10")


def test_a_correction_does_not_spend_the_ordered_benny_twice(western):
    western.set_up([("ana", "/auto soak always"), ("gm", "/give Ana benny")])
    western.do("gm", "/damage Ana 9", 4, 1)
    assert "d6 [4]" in western.do("gm", "/fix +4")
    assert bennies_of(western, "Ana") == 1
    western.do("gm", "/fix -8")
    assert bennies_of(western, "Ana") == 2


@pytest.mark.parametrize(("answer", "left"), [("always", 0), ("never", 1)])
def test_a_standing_order_to_end_shaken(western, answer, left):
    western.set_up([("ana", f"/auto {answer} shaken"), ("gm", "/set Ana shaken")])
    assert "⏳" not in western.do("gm", "/ini Ana", 1, 2, 2)
    assert bennies_of(western, "Ana") == left
    assert western.record("swade.condition", "Ana")["shaken"] == (answer == "never")


def test_a_turn_that_is_not_to_end_by_itself(western):
    western.do("ana", "/auto turn ask")
    western.do("gm", "/ini Ana Beto", 1, 1)
    attack = western.send("ana", "/attack b1 colt")
    assert not says(attack.text, "fight-turn")
    assert says(western.refuse("ana", "/attack b1 colt"), "slow-turn-open")
    assert over_to("Beto") in western.tap("ana", attack.choices[-1]).text
    western.refuse("gm", attack.choices[-1].command)


@pytest.mark.parametrize(("command", "stand_in"), [("/away", "gm"), ("/away beto", "beto")])
def test_a_stand_in_plays_until_the_player_is_back(western, command, stand_in):
    western.do("ana", command)
    western.do("gm", "/ini Ana Beto", 1, 1)
    assert holds(
        western.do(stand_in, "/attack b1 colt"),
        "Ana · ",
        message("swade-attack-title", skill="shooting"),
    )
    western.do("gm", "/damage Ana 9")
    assert "Ana" in western.do(stand_in, "/accept")
    western.refuse("beto", "/as Ana away skip")
    western.do("ana", "/away back")
    western.refuse("beto", "/as Ana roll notice")


def test_someone_skipped_holds_up_nobody_and_spends_nothing(western):
    western.do("gm", "/ini Ana Beto", 1, 1)
    western.do("gm", "/damage Ana 9")
    assert western.do("gm", "/away Ana skip").endswith(over_to("Beto"))
    assert "⏳" not in western.do("gm", "/damage Ana 9")
    assert bennies_of(western, "Ana") == 1
    assert says(western.do("beto", "/away skip"), "fight-nobody-left")


def test_each_player_answers_the_gms_call_once(western):
    western.refuse("ana", "/ask all notice")
    western.refuse("gm", "/ask all nonsense")
    anas, betos = western.send("gm", "/ask all notice -2").choices
    assert western.tap("beto", anas).refused
    assert says(western.tap("ana", anas, 5, 1).text, "roll-against", total=3, target=4)
    western.refuse("ana", anas.command)
    # Untrained, and the GM's −2 although he did not type it.
    assert says(western.do("beto", "/r notice", 3, 5), "roll-against", total=1, target=4)
    assert western.tap("beto", betos).refused


def test_the_gm_cannot_call_for_a_roll_that_spends(sea):
    assert says(sea.refuse("gm", "/ask all wits tn15 dd1"), "slow-ask-spends")


def test_a_recap_has_what_came_after_ones_last_act_and_what_waits(western):
    western.set_up([("beto", "/r d4 # before"), ("ana", "/r d6 # mine"), ("beto", "/r d8 # after")])
    western.set_up([("beto", "/r d8 # undone"), ("gm", "/undo"), ("gm", "/damage Ana 9")])
    recap = western.send("ana", "/recap")
    assert [word in recap.text for word in ("before", "mine", "after", "undone")] == [0, 0, 1, 0]
    assert says(recap.text, "slow-waits-for-you")
    assert recap.choices[0].command.startswith("/soak")
    for _ in range(30):
        western.do("gm", "/r d6")
    assert western.do("beto", "/recap").count("\n") <= 10


@pytest.mark.parametrize("game", ["western", "sea"])
def test_no_secret_number_is_in_a_recap_a_status_a_reminder_or_an_export(game, table, clock):
    table.set_up(WESTERN if game == "western" else SEA)
    numbers = {"western": "parry 37, toughness 41, shooting d8, colt", "sea": "defense 37, sword"}
    table.do("gm", f"/npc villain Ghost: {numbers[game]}, $7391", private=True)
    table.set_up([("gm", "/options reminders 1h"), ("gm", "/ini Ghost Beto")])
    table.do("gm", "/as Beto attack Ghost")
    table.do("gm", "/damage Ghost 47", private=True)
    table.do("gm", "/secret d1000", 863)
    drain(table.engine)
    table.do("gm", "/give Beto $1")
    clock.wait(hours=1)
    table.engine.tick()
    shown = [each.reply.text for each in drain(table.engine, live=True)]
    assert [text[0] for text in shown[1:]] == ["⏰", "📌"]
    shown += [table.do("ana", "/recap"), table.do("ana", "/recap", private=True)]
    exported = json.loads(table.send("ana", "/export").file().content)
    shown.append(json.dumps([exported[part] for part in ("records", "pools", "log")]))
    assert all("Ghost" in text for text in shown[2:])
    assert not any(secret in text for text in shown for secret in ("37", "41", "7391", "863"))
