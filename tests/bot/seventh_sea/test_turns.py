import pytest


def turns(table, count):
    return [table.do("gm", "/next").splitlines()[-1].removeprefix("Over to ") for _ in range(count)]


def test_s10_everyone_acts_in_descending_order_then_those_with_more_panache_again(fight, dice):
    throws = dice.throws
    assert turns(fight, 7) == [
        "Wilson",
        "Beto",
        "Soldiers",
        "Morris",
        "Wilson",
        "Soldiers",
        "Morris",
    ]
    assert "Round 2" in fight.do("gm", "/ini")
    assert dice.throws == throws


def test_s10_tens_explode_and_ties_go_to_higher_panache_then_heroes(sea):
    dealt = sea.do("gm", "/ini Beto Wilson Morris Sharks 3", 10, 2, 6, 6, 6, 6, 4, 4, 4)
    assert [line.split(":")[0] for line in dealt.splitlines()[1:5]] == [
        "Sharks",
        "Morris",
        "Wilson",
        "Beto",
    ]
    assert "Beto: [10+2] = 12 · 1 action" in dealt


def test_names_with_their_panache_need_no_game(table):
    assert table.do("gm", "/ini Morris 3 Wilson 2", 1, 2, 3, 9, 9).endswith("Over to Wilson")
    assert turns(table, 5) == ["Morris", "Wilson", "Morris", "Morris", "Wilson"]


def test_s10_a_drama_die_moves_one_action_and_adds_none(fight):
    assert fight.do("beto", "/drama earlier").endswith("Over to Beto")
    fight.do("beto", "/next")
    assert "no action left" in fight.refuse("beto", "/drama earlier")
    assert fight.do("ana", "/drama later").endswith("Over to Wilson")
    assert turns(fight, 5) == ["Soldiers", "Morris", "Wilson", "Soldiers", "Morris"]
    assert "Round 1" in fight.do("gm", "/ini")


def test_holding_is_not_free(fight):
    assert "/drama later" in fight.refuse("ana", "/hold")
    assert "/drama earlier" in fight.refuse("beto", "/attack Wilson")


def test_a_latecomer_has_all_their_passes(sea):
    sea.do("gm", "/ini Morris Beto", 8, 8, 2)
    sea.do("gm", "/ini Wilson", 5, 5)
    assert turns(sea, 4) == ["Wilson", "Beto", "Morris", "Wilson"]


@pytest.mark.parametrize(
    ("option", "faces", "next_target"),
    [
        ("escalate", (5, 5, 5, 8, 7), 20),
        ("escalate", (1, 1, 1, 1, 1), 20),
        ("hold", (5, 5, 5, 8, 7), 20),
        ("hold", (1, 1, 1, 1, 1), 15),
    ],
)
def test_s6_a_tie_at_15_goes_on_at_20(sea, option, faces, next_target):
    sea.do("gm", f"/options opposed {option}")
    tie = sea.send("ana", "/vs Morris brawn Beto brawn", *faces)
    assert tie.text.count("against 15: ") == 2
    again = sea.tap("beto", tie.choices[0], 9, 9, 2, 1, 1).text
    assert f"20 against {next_target}: success" in again
    assert again.endswith("Morris beats Beto.")
    assert "against 15" in sea.do("ana", "/vs Morris brawn Beto brawn")


def test_s6_by_trait_each_rolls_against_five_times_the_rivals(sea):
    sea.do("gm", "/options opposed trait")
    reply = sea.do("gm", "/vs Morris brawn Beto wits", 4, 3, 3, 7, 7)
    assert "10 against 10: success" in reply
    assert "14 against 15: failure" in reply


def test_s7_the_surprised_have_defense_5_for_the_first_round(sea):
    ambush = sea.do("gm", "/surprise Wilson vs Morris Beto", 5, 5, 5, 1, 1, 9, 9, 6)
    assert "Finesse + Stealth · 5k3" in ambush
    assert "24 against 25 (15 + 10 unskilled): failure" in ambush
    sea.do("gm", "/ini Wilson 1 Beto", 9, 1)
    assert "against 5:" in sea.do("gm", "/attack Beto")
    sea.do("beto", "/next")
    assert "against 8:" in sea.do("gm", "/attack Beto")


def test_s19_the_sources_level_2_to_4_is_10_and_takes_an_action(fight):
    climb = fight.do("ana", "/climb 2 to 4", 4, 3, 3, 1, 1, 1)
    assert "Finesse + Climbing · 6k3\n[4] [3] [3]  1 1 1\n10 against 10: success" in climb
    assert climb.endswith("Over to Wilson")


def test_s19_a_fall_that_is_not_broken_is_a_kept_die_a_level(sea):
    sea.do("ana", "/sheet Morris\nBreak Fall 1")
    assert sea.do("ana", "/fall 3", 5, 5, 5, 1).endswith("lands unhurt.")
    fall = sea.do("gm", "/fall Morris 3", 5, 5, 4, 1, 6, 2, 1)
    assert "14 against 15: failure\nDamage 3k3 [6] [2] [1] = 9" in fall


@pytest.mark.parametrize("side", ["Morris Beto", "Morris, Beto", "Morris y Beto sigilo"])
def test_s7_the_first_named_rolls_for_a_side(sea, side):
    assert sea.do("gm", f"/surprise {side} vs Soldiers").startswith("🎲 Morris · Finesse + Stealth")


def test_a_climb_goes_up_and_a_squad_can_be_recounted(sea):
    sea.refuse("ana", "/climb 4 to 2")
    assert sea.do("gm", "/set Soldiers thugs 3").endswith("thugs 3@2")
