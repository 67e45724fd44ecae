from concurrent.futures import ThreadPoolExecutor

import pytest

from pifia.bot import Engine
from tests.support.phrases import FAILURE, FUMBLE, SUCCESS, against, bennies, drama
from tests.support.table import WESTERN, Table
from tests.support.wording import says, wording


def test_w4_each_player_and_the_gm_start_with_one_benny_or_as_the_option_says(western):
    status = western.do("ana", "/status")
    assert f"Ana · {bennies(1)}" in status
    assert says(status, "pool-gm-has", amount=bennies(1))
    western.do("gm", "/options bennies 3")
    assert says(western.do("chus", "/sheet Chus\nAgility d6"), "swade-bennies", count=3)
    assert says(western.do("ana", "/status"), "pool-gm-has", amount=bennies(3))


def test_w4_npcs_spend_the_gms_bennies(western):
    western.do("gm", "/as b1 roll notice")
    western.do("gm", "/benny")
    western.do("gm", "/as Bart roll notice")
    assert says(western.refuse("gm", "/benny"), "pool-gm-has", amount=bennies(0))


@pytest.mark.parametrize(
    ("second", "verdict"),
    [
        ((5, 1), against(5, 4, SUCCESS)),
        ((2, 1), against(3, 4, FAILURE)),
        ((1, 1), against(1, 4, FUMBLE)),
    ],
)
def test_w5_the_better_roll_stands_but_so_does_a_fumbled_reroll(western, second, verdict):
    western.do("ana", "/r notice", 3, 2)
    assert western.do("ana", "/benny", *second).endswith(verdict)


def test_w5_a_fumble_cannot_be_rerolled(western):
    assert western.send("ana", "/r notice", 1, 1).choices == []
    assert says(western.refuse("ana", "/benny"), "swade-fumble-stands")


def test_a_reroll_keeps_the_modifiers_of_its_moment_and_may_be_rerolled(western):
    western.do("gm", "/give Ana benny")
    western.do("ana", "/r notice -1", 3, 2)
    western.do("gm", "/set Ana wounds 2")
    western.do("ana", "/benny", 4, 2)
    assert western.do("ana", "/benny", 5, 2).endswith(f"−1 → 4\n{against(4, 4, SUCCESS)}")
    assert says(western.refuse("ana", "/benny"), "pool-has", name="Ana", amount=bennies(0))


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
    assert says(western.tap("ana", choice).outcome.notice, "pool-rolled-since")
    western.refuse("ana", "/benny")


@pytest.mark.parametrize("who", ["beto", "gm", "onlooker"])
def test_someone_elses_tap_spends_nothing_and_tells_only_them(western, who):
    (choice,) = western.send("ana", "/r notice").choices
    western.do("beto", "/r notice")
    before = western.state()
    outcome = western.tap(who, choice).outcome
    assert (outcome.refused, outcome.replies) == (True, ())
    assert says(outcome.notice, "pool-not-your-roll")
    assert western.state() == before
    assert not western.tap("ana", choice).refused


def test_a_choices_command_typed_twice_spends_once(western):
    western.do("gm", "/give Ana 2 bennies")
    (choice,) = western.send("ana", "/r notice").choices
    assert says(western.do("ana", choice.command), "swade-benny-spent", left=2)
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
        assert says(Table(engine).do("ana", "/status Ana"), "swade-bennies", count=4)


def test_s8_a_spent_drama_die_passes_to_the_gm_whose_npcs_spend_it(sea):
    sea.do("gm", "/as Wilson roll wits")
    assert says(sea.refuse("gm", "/drama"), "pool-gm-has", amount=drama(0))
    assert says(sea.do("ana", "/drama effect the rope holds"), "sea-drama-spent", left=1)
    assert says(sea.do("gm", "/drama"), "sea-drama-spent", left=0)
    assert says(sea.refuse("gm", "/as Wilson drama effect luck"), "pool-gm-has", amount=drama(0))


def test_s9_a_drama_die_is_added_to_the_dice_already_rolled(sea):
    assert FAILURE in sea.do("ana", "/r wits tn25", 5, 4, 3)
    added = wording("roll-drama", dice="[10+2]")
    assert f"[5] [4] [3] · {added}\n{against(24, 25, FAILURE)}" in sea.do("ana", "/drama", 10, 2)
    assert against(25, 25, SUCCESS) in sea.do("ana", "/drama", 1)


def test_s9_a_drama_die_named_in_the_roll_is_paid_for(sea):
    assert says(sea.do("ana", "/r wits dd2", 1, 1, 1, 5, 5), "sea-drama-spent", left=0)
    assert says(sea.refuse("ana", "/r wits dd1"), "pool-has", name="Morris", amount=drama(0))


def test_money_moves_between_players_and_is_never_made_by_them(western):
    beto = wording("pool-has", name="Beto", amount="$62.50")
    ana = wording("pool-has", name="Ana", amount="$87.50")
    assert f"{beto} · {ana}" in western.do("ana", "/dar a Beto 12,50$")
    assert ana in western.refuse("ana", "/give Beto $88")
    for typed in ("Ana $5", "Beto -$5", "Ana benny", "Beto benny", "all $1", "Ana 2 xp"):
        western.refuse("ana", f"/give {typed}")
    western.refuse("ana", "/set Ana $500")


def test_gear_is_given_and_handed_over(western):
    western.do("gm", "/give Ana stick of dynamite")
    western.do("ana", "/give Beto dynamite")
    assert says(western.do("beto", "/sheet"), "sheet-gear", items="Henry, stick of dynamite")
    assert wording("sheet-gear", items="Colt, knife") in western.do("ana", "/sheet").splitlines()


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
    assert says(western.do("gm", f"/give {typed}"), "pool-has", name="Ana", amount=bennies(3))
    assert wording("sheet-gear", items="Colt, knife") in western.do("ana", "/sheet").splitlines()


@pytest.mark.parametrize(
    "typed", ["give Ana 1 wound", "give Ana many bennies", "set Ana unarmed prone"]
)
def test_what_is_no_gear_is_not_made_gear(western, typed):
    western.refuse("gm", f"/{typed}")
