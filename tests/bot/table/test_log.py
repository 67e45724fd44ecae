import re

import pytest

from tests.support.phrases import FAILURE, SUCCESS, against, success, wild, wounds
from tests.support.wording import es, message, says, wording


def test_the_gm_undoes_several_steps(western):
    start = western.state()
    western.do("gm", "/give all 2 xp")
    middle = western.state()
    for who, typed in [("ana", "/r notice"), ("ana", "/benny"), ("beto", "/sheet remove Beto")]:
        western.do(who, typed)
    western.do("gm", "/undo 3")
    assert western.state() == middle
    western.do("gm", "/undo")
    assert western.state() == start
    assert says(western.refuse("gm", "/undo 6"), "log-nothing-to-undo", count=5)


def test_a_player_undoes_their_own_last_change_past_those_of_others(western):
    western.do("ana", "/set Ana wounds 2")
    western.do("beto", "/set Beto wounds 1")
    western.do("ana", "/undo")
    assert f"Ana · {wounds(0)}" in western.do("ana", "/wounds")
    assert f"Beto · {wounds(1)}" in western.do("ana", "/status")


@pytest.mark.parametrize("rolls", [["/r d6"], ["/r notice"], ["/r notice", "/benny"]])
def test_a_player_never_undoes_a_roll(western, rolls):
    for typed in rolls:
        western.do("ana", typed)
    assert says(western.refuse("ana", "/undo"), "log-roll-stands")


def test_an_undo_is_refused_if_a_later_entry_built_on_it_and_names_that(western):
    western.do("ana", "/set Ana wounds 2")
    western.do("gm", "/as Ana roll notice")
    gm, roll = message("log-gm", name="gm"), re.compile("🎲 Ana · Notice.*")
    later = message("log-entry", number=7, actor=gm, gist=roll)
    assert says(western.refuse("ana", "/undo"), "log-built-on", later=later)
    western.do("gm", "/undo #7")
    western.do("ana", "/undo")


def test_an_undo_cannot_take_back_money_that_is_spent_or_bring_back_a_taken_name(western):
    western.do("ana", "/give Beto $100")
    western.do("beto", "/give Bart $150")
    assert says(western.refuse("ana", "/undo"), "pool-spent-since")
    western.do("beto", "/sheet remove Beto")
    western.do("chus", "/sheet Beto\nAgility d4")
    assert says(western.refuse("beto", "/undo"), "sheet-name-taken", name="Beto")


def test_no_die_is_ever_unrolled(western):
    western.do("ana", "/r notice", 3, 2)
    western.do("gm", "/undo")
    assert says(western.do("ana", "/r notice", 5, 1), "roll-against", total=5)
    *_, entry, thrown = western.do("ana", "/history #6").splitlines()
    assert entry == message("log-undone-mark", entry=re.compile(f".*{re.escape(FAILURE)}"))
    assert thrown == message("log-dice", dice="d6: 3, d6: 2")


def test_undoing_a_benny_gives_it_back_and_the_first_roll_stands_again(western):
    western.do("ana", "/r notice", 3, 2)
    western.do("ana", "/benny", 5, 2)
    western.do("gm", "/undo")
    assert f"1) d6 [3] · {wild(2)} → 3\n2) d6 [4]" in western.do("ana", "/benny", 4, 1)


def test_a_fix_plays_the_roll_again_with_the_same_dice(western, dice):
    western.do("ana", "/r notice", 5, 2)
    western.do("gm", "/give Beto benny")
    throws = dice.throws
    penalty = f"−2 {wording('roll-modifier-gm')}"
    assert western.do("gm", "/fix -2").endswith(f"{wild(2)} · {penalty}\n{against(3, 4, FAILURE)}")
    assert western.do("gm", "/fix tn3").endswith(against(3, 3, SUCCESS))
    assert western.do("gm", "/fix dice 6 4 1").endswith(against(8, 3, success(1)))
    assert dice.throws == throws
    assert says(western.do("ana", "/history 1"), "log-fixed", number=9, change="dice 6 4 1")
    assert f"2) d6 [5] · {wild(2)} · {penalty}" in western.do("ana", "/benny", 5, 2)


@pytest.mark.parametrize("typed", ["", "2", "dice 7 1", "dice 3 3 3", "#6 -1", "#99 -1", "#1 -1"])
def test_a_fix_that_cannot_be_made(western, typed):
    western.do("ana", "/r notice")
    western.do("gm", "/fix +1")
    western.refuse("gm", f"/fix {typed}")


def test_the_last_200_entries_can_be_undone_and_older_ones_still_read(western):
    for _ in range(215):
        western.do("gm", "/give Ana 1 xp")
    western.refuse("gm", "/undo 201")
    western.do("gm", "/undo 200")
    assert says(western.do("ana", "/status Ana"), "pool-experience", count=15)
    assert says(western.do("ana", "/history #2"), "sheet-made", name="Ana")


def test_the_history_speaks_the_tables_language_of_today(western):
    western.do("ana", "/r notice", 5, 2)
    western.do("ana", "/lang es")
    verdict = against(5, 4, es.wording("roll-success", raises=0), es)
    assert f"🎲 Ana · Notar → {verdict}" in western.do("ana", "/history")
