import pytest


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
    assert "only 5 steps" in western.refuse("gm", "/undo 6")


def test_a_player_undoes_their_own_last_change_past_those_of_others(western):
    western.do("ana", "/set Ana wounds 2")
    western.do("beto", "/set Beto wounds 1")
    western.do("ana", "/undo")
    assert "Ana · 0 wounds" in western.do("ana", "/status")
    assert "Beto · 1 wound" in western.do("ana", "/status")


@pytest.mark.parametrize("rolls", [["/r d6"], ["/r notice"], ["/r notice", "/benny"]])
def test_a_player_never_undoes_a_roll(western, rolls):
    for typed in rolls:
        western.do("ana", typed)
    assert "only the GM can undo a roll" in western.refuse("ana", "/undo")


def test_an_undo_is_refused_if_a_later_entry_built_on_it_and_names_that(western):
    western.do("ana", "/set Ana wounds 2")
    western.do("gm", "/as Ana roll notice")
    assert "#7 gm (GM): 🎲 Ana · Notice" in western.refuse("ana", "/undo")
    western.do("gm", "/undo #7")
    western.do("ana", "/undo")


def test_an_undo_cannot_take_back_money_that_is_spent_or_bring_back_a_taken_name(western):
    western.do("ana", "/give Beto $100")
    western.do("beto", "/give Bart $150")
    assert "spent since" in western.refuse("ana", "/undo")
    western.do("beto", "/sheet remove Beto")
    western.do("chus", "/sheet Beto\nAgility d4")
    assert "taken" in western.refuse("beto", "/undo")


def test_no_die_is_ever_unrolled(western):
    western.do("ana", "/r notice", 3, 2)
    western.do("gm", "/undo")
    assert "5 against" in western.do("ana", "/r notice", 5, 1)
    assert western.do("ana", "/history #6").endswith("failure (undone)\nDice: d6: 3, d6: 2")


def test_undoing_a_benny_gives_it_back_and_the_first_roll_stands_again(western):
    western.do("ana", "/r notice", 3, 2)
    western.do("ana", "/benny", 5, 2)
    western.do("gm", "/undo")
    assert "1) d6 [3] · wild [2] → 3\n2) d6 [4]" in western.do("ana", "/benny", 4, 1)


def test_a_fix_plays_the_roll_again_with_the_same_dice(western, dice):
    western.do("ana", "/r notice", 5, 2)
    western.do("gm", "/give Beto benny")
    throws = dice.throws
    assert western.do("gm", "/fix -2").endswith("[2] · −2 from the GM\n3 against 4: failure")
    assert western.do("gm", "/fix tn3").endswith("3 against 3: success")
    assert western.do("gm", "/fix dice 6 4 1").endswith("8 against 3: success with 1 raise")
    assert dice.throws == throws
    assert "The GM corrects #9: dice 6 4 1" in western.do("ana", "/history 1")
    assert "2) d6 [5] · wild [2] · −2 from the GM" in western.do("ana", "/benny", 5, 2)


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
    assert "15 XP" in western.do("ana", "/status Ana")
    assert "New sheet: Ana" in western.do("ana", "/history #2")


def test_the_history_speaks_the_tables_language_of_today(western):
    western.do("ana", "/r notice", 5, 2)
    western.do("ana", "/lang es")
    assert "🎲 Ana · Notar → 5 contra 4: éxito" in western.do("ana", "/history")
