"""When a benny or a drama die is offered, and which roll it or a correction goes on."""

import pytest

from tests.support.phrases import FAILURE, SUCCESS, against
from tests.support.wording import says


def spends(said):
    commands = (each.command.split() for each in said.choices)
    return [words[1] for words in commands if words[0] in ("/benny", "/drama")]


@pytest.mark.parametrize(
    ("typed", "faces", "offered"),
    [
        ("/attack b1 colt", (1, 1), []),
        ("/attack b1 colt", (3, 2), ["reroll"]),
        ("/attack b1 colt", (4, 2, 1, 1), ["reroll", "damage"]),
        ("/attack b1 colt +4", (4, 2, 1, 1, 1), ["damage"]),
        ("/attack b1 colt", (4, 2, 5, 5), []),
    ],
)
def test_a_benny_is_offered_on_what_an_attack_could_still_gain(western, typed, faces, offered):
    assert spends(western.send("ana", typed, *faces)) == offered


@pytest.mark.parametrize(("faces", "offered"), [((4, 1), ["reroll"]), ((6, 2, 1), [])])
def test_a_soak_is_offered_again_while_a_wound_is_left(western, faces, offered):
    western.do("gm", "/give Ana benny")
    western.do("gm", "/damage Ana 13")
    assert spends(western.send("ana", "/soak", *faces)) == offered


@pytest.mark.parametrize(
    ("typed", "offered"), [("wits tn 15", []), ("wits tn 16", ["roll"]), ("wits", ["roll"])]
)
def test_a_drama_die_is_not_offered_on_a_success(sea, typed, offered):
    assert spends(sea.send("ana", f"/r {typed}", 5, 5, 5)) == offered


def test_a_miss_gets_its_button_however_far_it_is_from_a_secret_number(sea):
    sea.do("gm", "/npc villain Near: parry 1, sword", private=True)
    sea.do("gm", "/npc villain Far: parry 5, sword", private=True)
    for name in ("Near", "Far"):
        assert spends(sea.send("ana", f"/attack {name} sword", *[1] * 7)) == ["roll"]


@pytest.mark.parametrize("since", ["hours", "/ini", "rolls"])
@pytest.mark.parametrize("typed", ["/benny", "/benny reroll", "/as Ana benny"])
def test_a_benny_asks_before_it_goes_on_an_old_plain_roll(western, clock, since, typed):
    western.do("ana", "/r notice", 2, 3)
    clock.wait(hours=2 * (since == "hours"))
    for command in {"/ini": ["/ini"], "rolls": ["/r d6"] * 12}.get(since, ()):
        western.do("gm", command)
    who = "gm" if typed.startswith("/as") else "ana"
    assert says(western.refuse(who, typed), "lapsed-ask-first")
    (choice,) = western.send(who, typed).choices
    assert against(5, 4, SUCCESS) in western.tap(who, choice, 5, 1).text


def test_the_question_does_not_tell_the_table_a_secret_roll(sea, clock):
    sea.do("ana", "/secret wits # poison", private=True)
    clock.wait(hours=2)
    assert "poison" not in sea.refuse("ana", "/drama")


def test_a_correction_can_name_a_later_roll_and_outlasts_the_next(western):
    western.do("gm", "/as Bandits roll notice", 3, 3, 3, 3)
    reply = western.do("gm", "/fix roll 3 +2")
    assert reply.count(against(3, 4, FAILURE)) == 3
    assert against(5, 4, SUCCESS) in reply.partition("Bandit 3")[2].partition("Bandit 4")[0]
    reply = western.do("gm", "/fix roll 2 tn 2")
    assert against(5, 4, SUCCESS) in reply
    assert against(3, 2, SUCCESS) in reply.partition("Bandit 2")[2].partition("Bandit 3")[0]
    assert says(western.refuse("gm", "/fix roll 5 +1"), "log-no-such-roll", count=4)
    assert says(western.refuse("gm", "/fix roll 2 dice 5"), "log-later-roll")
    western.refuse("gm", "/fix roll 2")


def test_a_correction_reaches_the_second_roll_of_a_post(western):
    western.do("ana", "I look [[notice]] and tinker [[repair]].", 2, 1, 3, 1)
    assert against(4, 4, SUCCESS) in western.do("gm", "/fix roll 2 +1")
