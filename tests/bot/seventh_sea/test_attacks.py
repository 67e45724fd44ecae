"""Morris attacks with 7k3 and has Defense 28/20/12. Wilson: 6k3, Defense 20/16/8, wounds 20."""

import pytest


def pool(size, *top):
    return (*top, *[1] * (size - len(top)))


def test_s11_an_attack_is_finesse_and_knack_against_defense_and_damage_follows(sea):
    assert sea.do("ana", "/attack Wilson", *pool(7, 9, 8, 3), *pool(5, 7, 5)) == (
        "🎲 Morris · Attack on Wilson · Fencing sword · 7k3 · Defense, armed\n"
        "[9] [8] [3]  1 1 1 1\n"
        "20 against 20: success\n"
        "Damage 5k2 [7] [5]  1 1 1 = 12\n"
        "🩸 Wilson takes 12 wounds · wounds 8/0"
    )


def test_s11_a_raise_for_damage_adds_a_die_and_one_for_a_manoeuvre_does_not(sea):
    reply = sea.do("ana", "/attack Wilson r1 man2 disarm", *pool(7, 10, 9, 9, 7), 1, *pool(6))
    assert "35 against 35 (20 + 3 raises): success\n🤺 Wilson is disarmed.\nDamage 6k2" in reply
    assert "Defense, unarmed\n" in (again := sea.do("ana", "/attack"))
    assert "against 16" in again
    assert "Bare hands" in sea.do("gm", "/as Wilson attack Morris")


def test_s11_the_off_hand_is_a_die_less_to_attack_and_a_level_less_in_defense(sea):
    assert "off hand −1k0 · 7k3 · Defense, armed\n6k3 [" in sea.do(
        "ana", "/attack Wilson offhand", *pool(6)
    )
    sea.do("ana", "/set Morris offhand")
    assert "against 24" in sea.do("gm", "/as Wilson attack Morris")


@pytest.mark.parametrize(
    ("state", "weapon", "defense"),
    [
        ("armed", "sword", 28),
        ("disarmed", "sword", 20),
        ("armed", "pistol", 12),
        ("prone", "sword", 5),
        ("surprised", "pistol", 5),
    ],
)
def test_s12_the_sources_28_20_12_and_the_right_one_for_each_attack(sea, state, weapon, defense):
    sea.do("gm", f"/set Morris {state}")
    assert f" against {defense}:" in sea.do("gm", f"/as Wilson attack Morris {weapon}")


def test_s12_the_parry_is_that_of_the_blade_at_hand(sea):
    sea.do("beto", "/sheet Beto\nKnacks: Parry (Fencing) 5, Parry (Knife) 1")
    assert "against 12:" in sea.do("ana", "/attack Beto")


def test_s12_rising_takes_an_action_and_is_defense_5_until_the_next(fight):
    fight.do("gm", "/set Morris prone")
    assert fight.do("ana", "/stand").endswith("Over to Wilson")
    assert "Defense 5, rising" in fight.do("gm", "/attack Morris", *pool(6))
    fight.do("gm", "/next")
    fight.do("gm", "/next")
    assert "rising" not in fight.do("gm", "/status Morris")


@pytest.mark.parametrize(
    ("words", "modifier"),
    [
        ("pistol dist20", "−10 short"),
        ("pistol dist25", "−10 short"),
        ("pistol dist26", "−15 long"),
        ("musket long", "−10 long"),
    ],
)
def test_s13_half_the_range_is_short_and_the_sources_pistol_at_20_metres(sea, words, modifier):
    assert f"· {modifier} range\n" in sea.do("gm", f"/as Wilson attack Morris {words}")
    assert "out of range" in sea.refuse("gm", "/as Wilson attack Morris pistol dist51")


def test_s13_two_pistols_are_one_roll_at_minus_five_for_1k1_more_damage(sea):
    reply = sea.do("gm", "/as Wilson attack Morris two pistols", *pool(6, 9, 9, 9), *pool(5))
    assert "−10 short range · −5 two pistols\n12 against 12: success\nDamage 5k4" in reply


@pytest.mark.parametrize(
    ("weapon", "damage"),
    [("sabre", "5k2"), ("knife", "4k2"), ("axe", "6k2"), ("pistol", "4k3"), ("musket", "5k3")],
)
def test_s14_melee_damage_adds_brawn_as_unkept_dice(sea, weapon, damage):
    assert f"Damage {damage} " in sea.do("ana", f"/attack Wilson {weapon} +50")


def test_s4_a_weapon_without_its_knack_is_ten_harder_unless_another_is_named(sea):
    assert "3k3 · Defense against firearms" in (shot := sea.do("ana", "/attack Wilson pistol"))
    assert "against 18 (8 + 10 unskilled)" in shot
    assert "Knife · 7k3" in sea.do("ana", "/attack Wilson knife with fencing")


def test_s22_the_sources_35_fells_all_of_6_at_2_and_a_miss_fells_none(sea):
    assert sea.do("ana", "/attack soldiers r5", *pool(8, 10, 8, 9, 7)).endswith(
        "34 against 35 (10 + 5 raises): failure"
    )
    assert "r5 fells them all" in sea.refuse("ana", "/attack soldiers r6")
    hit = sea.do("ana", "/attack soldiers a5", *pool(8, 10, 9, 9, 7))
    assert hit.endswith("35 against 35 (10 + 5 raises): success\n💥 Soldiers: 6 fall (none left)")


def test_s23_the_sources_8k2_and_32_against_25_for_12_wounds(sea):
    sea.do("gm", "/set Morris defense 25")
    reply = sea.do("gm", "/as Soldiers attack Morris", 10, 10, 3, 9, *pool(6))
    assert "· 8k2 ·" in reply
    assert reply.endswith(
        "32 against 25: success\n2 hits of 6 wounds\n🩸 Morris takes 12 wounds · wounds 18/0"
    )


def test_s23_a_squad_rolls_for_those_standing_and_its_hits_are_one_blow(sea):
    sea.do("gm", "/npc thugs 6@2 muskets Marines")
    sea.do("gm", "/damage Marines 4")
    reply = sea.do("gm", "/as Marines attack Morris", 10, 9, 9, 1, 1)
    assert "28 against 12: success\n4 hits of 15 wounds" in reply
    assert reply.endswith("a Dramatic Wound · wounds 30/1")


def test_s21_a_squads_level_is_every_trait_and_other_tasks_add_any_knack(sea):
    sea.do("gm", "/npc thugs 4@3 Sailors: climbing 2")
    assert "· 3k3\n" in sea.do("gm", "/as Sailors roll brawn")
    assert "· 5k3\n" in sea.do("gm", "/as Sailors roll climbing")
    assert "unskilled" not in sea.do("gm", "/as Sailors roll wits+ambush tn15")
    assert "Sailors: [2] [2] [2] = 6 · 3 actions" in sea.do("gm", "/ini Sailors")


def test_s24_the_sources_three_guards_of_level_4_add_12_and_the_bonus_shrinks_at_once(sea):
    sea.do("gm", "/npc thugs 3@4 Guards")
    assert "+12" in sea.do("gm", "/guard Guards Wilson")
    assert "against 32:" in sea.do("ana", "/attack Wilson")
    blow = sea.do("gm", "/as Wilson attack Morris", *pool(6, 6, 5, 5), *pool(4))
    assert "+12 guards\n28 against 28: success\nDamage 4k2 [1] [1]  1 1 · +12 guards = 14" in blow
    sea.do("ana", "/attack Guards", *pool(7, 9, 9, 2))
    assert "against 28:" in sea.do("ana", "/attack Wilson")


def test_s24_guards_do_not_act_until_they_are_released(fight):
    fight.do("gm", "/guard Soldiers Wilson")
    assert [fight.do("gm", "/next").removeprefix("Over to ") for _ in range(3)] == [
        "Wilson",
        "Beto",
        "Morris",
    ]
    fight.do("gm", "/guard Soldiers off")
    assert [fight.do("gm", "/next").removeprefix("Over to ") for _ in range(2)] == [
        "Wilson",
        "Soldiers",
    ]


def test_a_drama_die_turns_a_miss_into_a_hit_keeping_the_dice_and_damage_follows(fight):
    assert "18 against 20: failure" in fight.do("ana", "/attack Wilson", *pool(7, 9, 8))
    hit = fight.do("ana", "/drama", 2, *pool(5, 7, 5))
    assert "[9] [8] [1]  1 1 1 1 · drama [2]\n20 against 20: success" in hit
    assert hit.endswith("wounds 8/0")
    assert fight.do("ana", "/drama damage", 8).endswith("a Dramatic Wound · wounds 20/1")
    assert "▶️ Wilson" in fight.do("ana", "/ini")


def test_fix_and_undo_in_a_fight(fight):
    before = fight.state()
    fight.do("ana", "/attack Soldiers r1", *pool(7, 9, 5))
    assert "6@2" not in fight.do("gm", "/status Soldiers")
    fight.do("gm", "/fix -1")
    assert "6@2" in fight.do("gm", "/status Soldiers")
    fight.do("ana", "/drama", 3)
    fight.do("gm", "/undo 3")
    assert fight.state() == before


def test_a_secret_npc_gives_only_outcomes(sea):
    sea.do("gm", "/npc villain Duke: brawn 5, wits 4, parry 5, panache 5, sword", private=True)
    assert sea.do("ana", "/attack Duke +33", *pool(7), *pool(5, 7, 5)).splitlines()[2:] == [
        *("36: success", "Damage 5k2 [7] [5]  1 1 1 = 12", "🩸 Duke takes 12 wounds")
    ]
    assert "\nDuke\n" in sea.do("gm", "/ini Duke Morris")
    assert "k" not in sea.do("gm", "/attack Morris").replace("Duke", "").replace("Attack", "")


@pytest.mark.parametrize(
    "typed", ["/benny", "/soak", "/duel Morris Wilson", "/gamble 5", "/run", "/drink"]
)
def test_a_command_of_the_other_game_says_what_to_type(sea, typed):
    assert "/" in sea.refuse("ana", typed).splitlines()[1]
