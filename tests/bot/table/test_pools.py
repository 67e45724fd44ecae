from concurrent.futures import ThreadPoolExecutor

import pytest

from pifia.bot import Engine
from tests.support.table import WESTERN, Table


def test_w4_each_player_and_the_gm_start_with_one_benny_or_as_the_option_says(western):
    status = western.do("ana", "/status")
    assert "Ana · 0 wounds · 1 benny" in status
    assert "The GM's pool has 1 benny" in status
    western.do("gm", "/options bennies 3")
    assert "3 bennies" in western.do("chus", "/sheet Chus\nAgility d6")
    assert "The GM's pool has 3 bennies" in western.do("ana", "/status")


def test_w4_npcs_spend_the_gms_bennies(western):
    western.do("gm", "/as b1 roll notice")
    western.do("gm", "/benny")
    western.do("gm", "/as Bart roll notice")
    assert "The GM's pool has 0 bennies" in western.refuse("gm", "/benny")


@pytest.mark.parametrize(
    ("second", "verdict"),
    [
        ((5, 1), "5 against 4: success"),
        ((2, 1), "3 against 4: failure"),
        ((1, 1), "1 against 4: fumble"),
    ],
)
def test_w5_the_better_roll_stands_but_so_does_a_fumbled_reroll(western, second, verdict):
    western.do("ana", "/r notice", 3, 2)
    assert western.do("ana", "/benny", *second).endswith(verdict)


def test_w5_a_fumble_cannot_be_rerolled(western):
    assert western.send("ana", "/r notice", 1, 1).choices == []
    assert "fumble" in western.refuse("ana", "/benny")


def test_a_reroll_keeps_the_modifiers_of_its_moment_and_may_be_rerolled(western):
    western.do("gm", "/give Ana benny")
    western.do("ana", "/r notice -1", 3, 2)
    western.do("gm", "/set Ana wounds 2")
    western.do("ana", "/benny", 4, 2)
    assert western.do("ana", "/benny", 5, 2).endswith("−1 → 4\n4 against 4: success")
    assert "Ana has 0 bennies" in western.refuse("ana", "/benny")


def test_plain_notation_can_be_rerolled_too(western):
    western.do("ana", "2d6!+1", 1, 2)
    assert western.do("ana", "/benny", 5, 4).endswith("= 10")


def test_a_button_is_offered_only_to_someone_who_can_pay(western):
    (choice,) = western.send("ana", "/r notice").choices
    western.tap("ana", choice)
    assert western.send("ana", "/r notice").choices == []
    assert western.send("onlooker", "/r d8+w").choices == []


def test_a_button_lapses_when_the_roller_rolls_again(western):
    (choice,) = western.send("ana", "/r notice").choices
    western.do("ana", "/r 2xd6")
    assert "past" in western.tap("ana", choice).outcome.notice
    western.refuse("ana", "/benny")


@pytest.mark.parametrize("who", ["beto", "gm", "onlooker"])
def test_someone_elses_tap_spends_nothing_and_tells_only_them(western, who):
    (choice,) = western.send("ana", "/r notice").choices
    western.do("beto", "/r notice")
    before = western.state()
    outcome = western.tap(who, choice).outcome
    assert (outcome.refused, outcome.replies) == (True, ())
    assert "isn't yours" in outcome.notice
    assert western.state() == before
    assert not western.tap("ana", choice).refused


def test_a_choices_command_typed_twice_spends_once(western):
    western.do("gm", "/give Ana 2 bennies")
    (choice,) = western.send("ana", "/r notice").choices
    assert "(2 left)" in western.do("ana", choice.command)
    western.refuse("ana", choice.command)


def test_two_taps_at_once_or_after_a_restart_spend_one_benny(database_url):
    with Engine(database_url) as engine, Engine(database_url) as other:
        table = Table(engine).set_up([*WESTERN, ("gm", "/give Ana 4 bennies")])
        (choice,) = table.send("ana", "/r d6").choices
        with ThreadPoolExecutor(8) as threads:
            taps = list(threads.map(lambda e: Table(e).tap("ana", choice), [engine, other] * 4))
        assert sum(not tap.refused for tap in taps) == 1
    with Engine(database_url) as engine:
        assert Table(engine).tap("ana", choice).refused
        assert "4 bennies" in Table(engine).do("ana", "/status Ana")


def test_s8_a_spent_drama_die_passes_to_the_gm_whose_npcs_spend_it(sea):
    sea.do("gm", "/as Wilson roll wits")
    assert "The GM's pool has 0 drama dice" in sea.refuse("gm", "/drama")
    assert "(1 left)" in sea.do("ana", "/drama effect the rope holds")
    assert "(none left)" in sea.do("gm", "/drama")
    assert "The GM's pool has 0 drama dice" in sea.do("gm", "/status")


def test_s9_a_drama_die_is_added_to_the_dice_already_rolled(sea):
    assert "failure" in sea.do("ana", "/r wits tn25", 5, 4, 3)
    assert "[5] [4] [3] · drama [10+2]\n24 against 25: failure" in sea.do("ana", "/drama", 10, 2)
    assert "25 against 25: success" in sea.do("ana", "/drama", 1)


def test_s9_a_drama_die_named_in_the_roll_is_paid_for(sea):
    assert "(none left)" in sea.do("ana", "/r wits dd2", 1, 1, 1, 5, 5)
    assert "Morris has 0 drama dice" in sea.refuse("ana", "/r wits dd1")


def test_money_moves_between_players_and_is_never_made_by_them(western):
    assert "Beto has $62.50 · Ana has $87.50" in western.do("ana", "/dar a Beto 12,50$")
    assert "Ana has $87.50" in western.refuse("ana", "/give Beto $88")
    for typed in ("Ana $5", "Beto -$5", "Ana benny", "Beto benny", "all $1", "Ana 2 xp"):
        western.refuse("ana", f"/give {typed}")
    western.refuse("ana", "/set Ana $500")


def test_gear_is_given_and_handed_over(western):
    western.do("gm", "/give Ana stick of dynamite")
    western.do("ana", "/give Beto dynamite")
    assert "Gear: Henry, stick of dynamite" in western.do("beto", "/sheet")
    assert "Gear: Colt, knife\n" in western.do("ana", "/sheet")


@pytest.mark.parametrize(
    "typed", ["Ana benni", "Ana drama", "Ana 50", "Ana -2 bennies", "Zed benny", ""]
)
def test_a_gift_that_makes_no_sense(western, typed):
    western.refuse("gm", f"/give {typed}")


@pytest.mark.parametrize(
    "typed",
    [
        "a Ana dos benis",
        "Ana Beto 2 bennies",
        "two bennies to Ana",
        "Ana 1 beni y un beni",
        "Ana benny 2 for the song",
    ],
)
def test_ways_to_word_a_gift(western, typed):
    assert "Ana has 3 bennies" in western.do("gm", f"/give {typed}")
    assert "Gear: Colt, knife\n" in western.do("ana", "/sheet")


@pytest.mark.parametrize(
    "typed", ["give Ana 1 wound", "give Ana many bennies", "set Ana unarmed prone"]
)
def test_what_is_no_gear_is_not_made_gear(western, typed):
    western.refuse("gm", f"/{typed}")
