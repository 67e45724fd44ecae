"""Orders with words of the sender's own around them, and refusals that say why."""

import pytest

from tests.support.wording import message, says


@pytest.mark.parametrize(
    "typed", ["/away for 3 days", "/away back on Monday", "/ausente me voy de viaje"]
)
def test_leaving_with_a_reason(western, typed):
    assert western.do("ana", typed) == message("slow-away-gm", name="Ana")
    assert says(western.refuse("ana", "/away back on Monday"), "slow-back-or-not")


def test_a_mistyped_stand_in_is_no_reason(western):
    assert says(western.refuse("ana", "/away betto"), "chat-mistyped")


def test_twice_is_two_actions(western):
    reply = western.do("ana", "/attack Bart twice colt", 5, 1, 4, 1)
    assert [each["total"] for each in message("roll-against").find(reply)] == ["3", "2"]


@pytest.mark.parametrize(
    ("typed", "healed"),
    [
        ("/heal all", [("Ana", "1"), ("Beto", "1")]),
        ("/curar a todos 2 heridas", [("Ana", "2"), ("Beto", "2")]),
        ("/heal Beto all", [("Beto", "3")]),
        ("/heal all wounds of Beto", [("Beto", "3")]),
    ],
)
def test_all_is_everyone_or_every_wound(western, typed, healed):
    western.do("gm", "/set Ana Beto wounds 3")
    found = message("swade-healed").find(western.do("gm", typed))
    assert [(each["name"], each["count"]) for each in found] == healed


def test_a_task_in_prose_keeps_its_numbers(western):
    western.refuse("gm", "/task stop the train in three rounds")
    reply = western.do("gm", "/task stop the train, 5 successes in 2 rounds")
    assert says(reply, "swade-task", needed=5, rounds=2)


def test_the_odds_of_a_soak(western):
    # Two d6 both miss 4 a quarter of the time.
    assert "75.0" in western.do("ana", "/odds soak")


def test_why_there_is_no_soaking(western):
    assert says(western.refuse("ana", "/soak"), "fight-no-decision")
    western.set_up([("gm", "/set Ana bennies 0"), ("gm", "/options gritty off")])
    western.do("gm", "/damage Ana 9")
    assert says(western.refuse("ana", "/soak"), "swade-no-benny-to-soak", name="Ana")
    assert says(western.refuse("gm", "/soak b1"), "swade-extras-do-not-soak")


def test_a_die_without_its_d_and_a_very_small_size(western):
    reply = western.do("gm", "/npc Flea\nAgility 10, Vigor d12\nSize −5")
    assert "Agility d10" in reply
    assert "Toughness 3" in reply
    assert says(reply, "sheet-read-as", typed="Agility 10", meant="d10")
