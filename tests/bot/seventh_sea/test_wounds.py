"""Morris has Brawn 3 and Resolve 2."""

import pytest


@pytest.fixture
def down(sea):
    sea.do("gm", "/set Morris dramatic 4")
    sea.do("gm", "/set Wilson dramatic 4")
    return sea


def test_s15_the_sources_30_0_then_18_0_then_30_1(sea):
    assert "wounds 30/0" in sea.do("ana", "/status Morris")
    assert sea.do("gm", "/damage Morris 12").endswith("wounds 18/0")
    assert sea.do("gm", "/damage Morris 25").endswith("wounds 30/1")
    assert "wounds 30/2" in sea.do("gm", "/damage Morris 30")


def test_s15_the_excess_may_carry(sea):
    sea.do("gm", "/options excess carry")
    assert "2 Dramatic Wounds · wounds 23/2" in sea.do("gm", "/damage Morris 67")


def test_s16_crippled_at_resolve_and_unconscious_at_twice_that(sea):
    blows = [sea.do("gm", "/damage Morris 30") for _ in range(4)]
    assert ["crippled" in each for each in blows] == [False, True, False, False]
    assert ["unconscious" in each for each in blows] == [False, False, False, True]


def test_s16_only_a_drama_die_explodes_for_the_crippled_damage_included(sea):
    sea.do("gm", "/set Morris dramatic 2")
    reply = sea.do("ana", "/attack Wilson dd1", 10, *[1] * 6, 10, 1, 10, *[1] * 4)
    assert "[10] [1] [1]  1 1 1 1 · drama [10+1]\n23 against 20" in reply
    assert "Damage 5k2 [10] [1]  1 1 1 = 11" in reply


def test_s17_the_end_of_a_scene_refills_wounds_and_only_the_gm_heals_dramatic_ones(sea):
    sea.do("gm", "/set Morris wounds 4/2")
    sea.do("gm", "/end")
    assert "wounds 30/2" in sea.do("ana", "/status Morris")
    sea.refuse("ana", "/heal Morris")
    assert sea.do("gm", "/heal Morris").endswith("wounds 30/1")


def test_s18_nobody_dies_of_wounds(sea):
    sea.do("gm", "/options excess carry")
    sea.do("gm", "/damage Morris 9999")
    assert "/4 · unconscious" in sea.do("ana", "/status Morris")
    assert "/kill Morris" in sea.refuse("gm", "/as Wilson attack Morris")


@pytest.mark.parametrize(
    ("choice", "faces", "outcome"),
    [
        (0, (), "Wilson dies."),
        (1, (9, 6), "Wilson dies."),
        (1, (9, 5), "Wilson lives."),
        (2, (), "Wilson lives."),
    ],
)
def test_s18_killing_is_declared_and_the_gm_confirms_it_with_a_roll_or_none(
    down, choice, faces, outcome
):
    declared = down.send("beto", "/kill Wilson")
    assert "dead" not in down.do("gm", "/status Wilson")
    assert down.tap("beto", declared.choices[0]).refused
    down.refuse("beto", "/accept Wilson")
    assert down.tap("gm", declared.choices[choice], *faces).text.endswith(outcome)
    assert down.tap("gm", declared.choices[0]).refused


def test_s18_a_player_cannot_kill_someone_who_is_awake(sea):
    assert "isn't unconscious" in sea.refuse("ana", "/kill Wilson")


def test_s18_a_drama_die_wakes_a_hero_at_defense_5_for_that_round(down):
    down.do("gm", "/ini Soldiers 1 Morris 1", 9, 1)
    assert "/drama wake" in down.refuse("ana", "/drama earlier")
    down.do("ana", "/drama wake")
    assert "against 5:" in down.do("gm", "/attack Morris", *[1] * 8)
    down.do("ana", "/next")
    assert "against 28:" in down.do("gm", "/attack Morris")


@pytest.mark.parametrize(("verdict", "state"), [("confirm", "dead"), ("no", "unconscious")])
def test_s18_any_hit_kills_the_woken_once_the_gm_confirms(down, verdict, state):
    down.do("ana", "/drama")
    assert "This would kill Morris" in down.do("gm", "/damage Morris 1")
    down.do("gm", f"/kill Morris {verdict}")
    assert f"· {state} ·" in down.do("gm", "/status Morris")


def test_s18_healing_ends_that_danger(down):
    down.do("ana", "/drama wake")
    down.do("gm", "/heal Morris")
    assert down.do("gm", "/damage Morris 1").endswith("wounds 29/3")


def test_s20_a_henchman_falls_at_resolve_and_a_villain_is_as_a_hero(sea):
    sea.do("gm", "/npc henchman Bosun")
    sea.do("gm", "/damage Bosun Wilson 20")
    blow = sea.do("gm", "/damage Bosun Wilson 20")
    assert "Bosun falls unconscious" in blow
    assert blow.endswith("Wilson takes 20 wounds · a Dramatic Wound · wounds 20/2 · crippled")


def test_s8_unspent_drama_dice_become_experience_when_the_adventure_ends(sea):
    sea.do("gm", "/give Beto drama 3")
    sea.do("ana", "/drama effect")
    sea.do("gm", "/end adventure")
    status = sea.do("gm", "/status")
    assert "Morris (ana) · wounds 30/0 · 2 drama dice · $0 · 1 XP" in status
    assert "Beto · wounds 20/0 · 1 drama die · $0 · 4 XP" in status
    assert "The GM's pool has 0 drama dice" in status
