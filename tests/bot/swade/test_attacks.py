"""Ana shoots d8 and fights d6. Bandits have Parry 5 and Toughness 5; Bart 5 and 6."""

import pytest


def test_an_attack_is_one_message(fight):
    fight.do("gm", "/set Ana wounds 1")
    assert fight.do("ana", "/attack b2 colt medium", 8, 3, 4, 5, 2, 3) == (
        "🎲 Ana · Shooting at Bandit 2 (Colt)\n"
        "d8 [8+3] · wild [4] · −2 range · −1 wound\n"
        "8 against 4: success with 1 raise\n"
        "Damage [5, 2] + 1 · raise [3] = 11 against Toughness 5\n"
        "💥 Bandit 2 is out of the fight\n"
        "Over to Beto"
    )


def test_w9_each_extra_action_is_minus_two_to_all_and_has_its_own_wild_die(fight):
    both = fight.do("ana", "/atacar b3 colt; atacar b4 cuchillo", 5, 2, 5, 1)
    assert "d8 [5] · wild [2] · −2 for two actions\n3 against 4" in both
    assert "d6 [5] · wild [1] · −2 for two actions\n3 against 5" in both
    assert both.endswith("Over to Beto")


def test_w9_actions_are_declared_first_and_three_at_most(fight):
    assert "three actions" in fight.refuse("ana", "/attack b1 colt act4")
    assert fight.do("ana", "/attack b1 colt act3", 7, 1).endswith(
        "3 against 4: failure\nStill to act: Ana"
    )
    assert "−4 for three actions" in fight.do("ana", "/r notice act1")
    assert "declared 3" not in (last := fight.do("ana", "/attack", 7, 1))
    assert "same action twice" in last
    assert last.endswith("Over to Beto")
    fight.do("beto", "/attack b1 act2", 1, 2)
    assert "you declared 2" in fight.refuse("beto", "/attack b1 act3")


def test_w9_running_adds_a_d6_that_does_not_explode_at_minus_two_to_actions(fight):
    assert "Pace 6 + [6] = 12" in fight.do("ana", "/run", 6)
    assert "−2 running\n3 against 4" in fight.do("ana", "/attack b1 colt", 5, 1)
    assert "−2 running" in fight.do("beto", "/attack b1 running")


def test_a_plain_roll_is_no_action(fight):
    assert "turn" not in fight.do("ana", "/r notice")


def test_w10_melee_is_fighting_against_parry_and_thrown_is_athletics(western):
    assert "Fighting Beto (Knife)\nd6 [5] · wild [1]\n5 against 6" in western.do(
        "ana", "/attack Beto knife", 5, 1
    )
    thrown = western.do("ana", "/attack Beto knife dist4", 3, 1)
    assert "d4 [3] · wild [1] · −2 range · −2 untrained\n−1 against 4" in thrown


@pytest.mark.parametrize(
    ("words", "total"),
    [
        *[("", 3), ("short", 3), ("medium", 1), ("larga", -1), ("extreme", -5), ("cover4", -1)],
        *[("dist12", 3), ("dist13", 1), ("dist24", 1), ("dist48", -1), ("dist192", -5)],
    ],
)
def test_w10_range_by_word_or_distance_and_cover(western, words, total):
    reply = western.do("ana", f"/attack b1 colt {words}", 3, 2)
    assert reply.endswith(f"\n{total} against 4: failure".replace("-", "−"))


def test_w10_rate_of_fire_is_split_among_targets_at_minus_two_with_one_wild_die(western):
    western.do("gm", "/weapon Gatling 24/48/96 2d8 rof3")
    reply = western.do("ana", "/attack b1 x2 b2 gatling", 5, 1, 7, 6, 1, 2, 2, 4, 5)
    assert reply.splitlines()[2:] == [
        "d8 [7] [5]  1 · wild [6+1] · −2 recoil",
        "→ Bandit 1: 3 against 4: failure",
        "→ Bandit 1: 5 against 4: success",
        "Damage [2, 2] = 4 against Toughness 5",
        "🛡 Bandit 1 is unharmed.",
        "→ Bandit 2: 5 against 4: success",
        "Damage [4, 5] = 9 against Toughness 5",
        "💥 Bandit 2 is out of the fight",
    ]
    assert "recoil" not in western.do("ana", "/attack b1 x1", 3, 1)
    assert "3 shots" in western.refuse("ana", "/attack b1 x2 b3 x2")


def test_w12_damage_explodes_and_any_number_of_raises_adds_one_d6(western):
    reply = western.do("ana", "/attack b1 colt", 8, 8, 1, 2, 6, 1, 1, 6, 2)
    assert "3 raises\nDamage [6+1, 1] + 1 · raise [6+2] = 17" in reply


@pytest.mark.parametrize(
    ("armour", "toughness"), [(0, "5\n"), (1, "5 (after AP 2)"), (3, "6 (after AP 2)")]
)
def test_w12_piercing_lowers_armour_only(western, armour, toughness):
    western.do("gm", f"/set b1 armour {armour}")
    assert f"against Toughness {toughness}" in western.do("beto", "/attack b1", 4, 1, 2, 2)


@pytest.mark.parametrize(
    ("weapon", "faces", "damage"),
    [
        ("derringer", (5, 1, 1, 2), "[1, 2] = 3"),
        ("revólver", (5, 1, 1, 2), "[1, 2] + 1 = 4"),
        ("winchester", (5, 1, 1, 2), "[1, 2] − 1 = 2"),
        ("shotgun", (2, 1, 1, 1, 1), "[1, 1, 1] = 3"),
        ("shotgun medium", (4, 1, 1, 1), "[1, 1] = 2"),
        ("shotgun long", (6, 1, 1), "[1] = 1"),
        ("knife", (5, 1, 1, 2), "[1] + [2] = 3"),
        ("unarmed", (5, 1, 3), "[3] = 3"),
    ],
)
def test_w30_the_preset_weapons(western, weapon, faces, damage):
    assert f"Damage {damage}" in western.do("ana", f"/attack b1 {weapon}", *faces)


def test_target_weapon_and_range_are_remembered_and_nothing_else(western):
    western.do("ana", "/attack b1 colt medium cover2 -1")
    assert "Bandit 1 (Colt)\nd8 [2] · wild [2] · −2 range\n" in western.do("ana", "/attack")
    assert "Fighting Bandit 1 (Knife)" in western.do("ana", "/attack knife")


def test_with_no_weapon_named_it_is_the_only_one_or_bare_hands(western):
    assert "(Henry)" in western.do("beto", "/attack b1")
    assert "Beto's sheet has no Shotgun" in western.do("beto", "/attack b1 shotgun long")
    western.do("gm", "/npc Drunk")
    assert "(Bare hands)" in western.do("gm", "/as Drunk attack Ana")
    asked = western.send("ana", "/attack b1 -1")
    assert [choice.label for choice in asked.choices] == ["Colt", "Knife"]
    assert "Bandit 1 (Knife)\nd6 [2] · wild [2] · −1" in western.tap("ana", asked.choices[1]).text


def test_the_gm_attacks_with_whoever_is_up_or_with_the_whole_group(fight):
    fight.do("gm", "/act Bandits")
    assert fight.do("gm", "/attack Ana", 3).endswith("Still to act: Bandit 2")
    fight.do("gm", "/set b3 shaken")
    volley = fight.do("gm", "/as Bandits attack Beto", 3, 2)
    assert [line[2:10] for line in volley.splitlines() if "🎲" in line] == ["Bandit 2", "Bandit 4"]
    assert volley.endswith("Over to Ana")


@pytest.mark.parametrize(
    ("typed", "says"),
    [
        ("", "/attack Name"),
        ("Brat colt", "Did you mean Bart?"),
        ("b1 bazooka", "/weapon"),
        ("b4 colt", "Bandit 4 is already out of action. Pick another"),
        ("Ana colt", "someone else"),
        ("b1 colt dist193", "reaches 192"),
        ("b1 unarmed long", "can't be used at range"),
        ("b1 colt cover", "cover2"),
    ],
)
def test_a_mistake_says_what_to_type(western, typed, says):
    western.do("gm", "/damage b4 20")
    assert says in western.refuse("ana", f"/attack {typed}")


def test_a_benny_turns_a_miss_into_a_hit_without_passing_the_turn_again(fight):
    fight.do("ana", "/attack b1 colt", 3, 2)
    fight.do("beto", "/attack b2", 3, 2)
    reroll = fight.do("ana", "/benny", 5, 1, 5, 4)
    assert reroll.endswith("= 10 against Toughness 5\n💥 Bandit 1 is out of the fight")
    assert "▶️ Bart" in fight.do("ana", "/ini")


def test_a_benny_keeps_the_damage_dice_and_can_reroll_them(western):
    western.do("gm", "/give Ana benny")
    western.do("ana", "/attack b1 colt", 4, 1, 2, 1)
    assert "[2, 1] + 1 · raise [1] = 5" in western.do("ana", "/benny reroll", 8, 1, 1, 1)
    assert western.do("ana", "/benny damage", 4, 4, 1).endswith(
        "→ 10 against Toughness 5\n💥 Bandit 1 is out of the fight"
    )


@pytest.mark.parametrize(("who", "typed"), [("beto", "/attack b1"), ("gm", "/as b1 attack Beto")])
def test_a_benny_is_too_late_once_the_target_is_attacked_again_or_acts(fight, who, typed):
    fight.do("ana", "/attack b1 colt", 3, 2)
    fight.do(who, typed)
    assert "Too late" in fight.refuse("ana", "/benny")


def test_a_reroll_that_fells_whoever_is_up_moves_the_turn_on(western):
    western.do("gm", "/npc Lookout")
    western.do("gm", "/ini Ana Lookout Beto", 4, 3, 2)
    western.do("ana", "/attack Lookout colt", 3, 2)
    assert western.do("ana", "/benny", 5, 1, 5, 5).endswith("Over to Beto")


def test_a_reroll_takes_back_the_recovery_that_followed_and_uses_its_dice_again(western):
    western.do("gm", "/ini Ana Bart", 3, 2)
    first = western.do("ana", "/attack Bart colt", 4, 1, 3, 2, 5, 1)
    assert first.endswith("Bart is no longer Shaken.")
    again = western.do("ana", "/benny", 1, 2)
    assert again.endswith(
        "Spirit: d6 [5] · wild [1] → 5 against 4: success\n💪 Bart is no longer Shaken."
    )


def test_fix_and_undo_in_a_fight_leave_wounds_cards_and_pools_right(fight):
    before = fight.state()
    fight.do("ana", "/attack b1 colt", 5, 1, 5, 5)
    assert "3 against 4: failure" in fight.do("gm", "/fix -2")
    assert fight.do("gm", "/status b1") == "Bandit 1 · Extra"
    assert "[5, 5] + 1 = 11" in fight.do("gm", "/fix +1")
    for _ in range(3):
        fight.do("gm", "/next")
    fight.do("gm", "/undo 6")
    assert fight.state() == before


def test_a_secret_npcs_parry_toughness_and_dice_stay_hidden(western):
    western.do("gm", "/npc villain Slade: parry 17, toughness 19, shooting d12, colt", private=True)
    assert western.do("ana", "/attack Slade knife +13", 5, 1, 1, 1).splitlines()[2:4] == [
        "18: success",
        "Damage [1] + [1] = 2",
    ]
    assert western.do("gm", "/as Slade attack Ana", 7, 1, 1, 2).splitlines()[1:3] == [
        "success",
        "Damage 4 against Toughness 5",
    ]


def test_a_number_is_never_taken_for_a_target(western):
    assert "Bart (Colt)\nd8 [2] · wild [2] · −2\n" in western.do("ana", "/attack Bart colt - 2")
    assert "−4 range" in western.do("ana", "/atacar b1 a 30 metros")
    western.refuse("ana", "/attack b1 colt 2")
    western.refuse("ana", "/attack b2 colt a2")


def test_flat_damage_can_be_corrected(western):
    western.do("gm", "/damage b2 12")
    assert western.do("gm", "/fix -8").endswith(
        "Damage 4 against Toughness 5\n🛡 Bandit 2 is unharmed."
    )
