import pytest


def test_w1_meeting_four_succeeds_and_each_four_over_is_a_raise(western):
    assert western.do("ana", "/r notice", 4, 1).endswith("4 against 4: success")
    assert western.do("ana", "/r agi", 8, 4, 2).endswith("12 against 4: success with 2 raises")


def test_w2_an_untrained_skill_is_d4_minus_2(western):
    assert western.do("ana", "/t sigilo", 3, 5).endswith(
        "d4 [3] · wild [5] · −2 untrained\n3 against 4: failure"
    )
    assert "d4 [3] · wild [2] · −2 untrained" in western.do("ana", "/r juggling untrained", 3, 2)


def test_w2_wild_cards_add_a_wild_die_and_extras_do_not(western):
    assert "d8 [3] · wild [5]\n5 against" in western.do("gm", "/as Bart roll shooting", 3, 5)
    assert "d6 [3]\n3 against" in western.do("gm", "/as b2 roll shooting", 3)


def test_w3_two_ones_are_a_fumble_whatever_the_total(western):
    assert western.do("ana", "/r notice +5", 1, 1).endswith("6 against 4: fumble")


@pytest.mark.parametrize(
    ("wounds", "penalty"), [(1, "−1 wound\n4"), (3, "−3 wounds\n2"), (4, "−3")]
)
def test_w15_each_wound_is_minus_one_up_to_three(western, wounds, penalty):
    western.do("gm", f"/set Ana wounds {wounds}")
    assert f"· {penalty}" in western.do("ana", "/r notice", 5, 2)


def test_w26_nerves_of_steel_ignore_one_point_of_wounds(western):
    western.do("ana", "/sheet Ana\nEdges: Nerves of Steel")
    assert "Nerves" not in western.do("ana", "/r notice", 5, 2)
    western.do("gm", "/set Ana wounds 2")
    assert "−2 wounds · +1 Nerves of Steel\n4 against 4" in western.do("ana", "/r notice", 5, 2)


@pytest.mark.parametrize(
    ("typed", "total"),
    [
        ("shooting henry", 4),
        ("disparar con mi fusil Henry", 4),
        ("shoot +1 henry", 5),
        ("shooting colt", 3),
    ],
)
def test_w26_a_trademark_weapon_is_plus_one_to_shoot_with_it(western, typed, total):
    western.do("beto", "/sheet Beto\nEdges: Trademark Weapon: the Henry, never the Colt")
    assert f"\n{total} against 4" in western.do("beto", f"/r {typed}", 3, 2)


def test_w26_a_soldier_rerolls_vigor_against_the_environment(western):
    assert "Soldier (Strength d10 for loads)" in western.do("beto", "/sheet Beto\nEdges: Soldier")
    assert western.do("beto", "/r vigor environment", 2, 2, 5, 1).endswith("5 against 4: success")
    assert western.do("beto", "/r vigor", 2, 2).endswith("failure")
    assert western.do("ana", "/r vigor environment", 2, 2).endswith("failure")


def test_w29_another_edge_is_kept_as_text_and_changes_no_roll(western):
    assert "Alertness (not automated)" in western.do("ana", "/sheet Ana\nEdges: Alertness: +2")
    assert western.do("ana", "/r notice", 3, 2).endswith("3 against 4: failure")


def test_a_sheet_roll_takes_notation_and_a_label(western):
    assert western.do("ana", "/r not-2+d4 tn6 for tracks", 5, 2, 3) == (
        "🎲 Ana · Notice · for tracks\nd6 [5] · wild [2] · −2 + [3]\n6 against 6: success"
    )


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("s", "could be any of these: Smarts, Spirit, Strength, Shooting"),
        ("ntoice", "Did you mean Notice?"),
        ("zzz", "/r zzz untrained"),
        ("notice tracks tn6", "/r notice tn6 tracks"),
        ("leap 2d6", "/r 2d6 leap"),
        ("; ".join(["notice"] * 21), "20 rolls"),
    ],
    ids=range(6),
)
def test_a_roll_that_is_not_understood(western, typed, why):
    assert why in western.refuse("ana", f"/r {typed}")


def test_s2_roll_trait_and_knack_and_keep_trait(sea):
    reply = sea.do("ana", "/r finesse+attack tn15", 10, 4, 9, 7, 5, 3, 2, 1)
    assert "7k3\n[10+4] [9] [7]  5 3 2 1\n30 against 15: success" in reply


@pytest.mark.parametrize(
    ("typed", "pool"),
    [
        ("maña + escalar", "6k3"),
        ("climbing+fin", "6k3"),
        ("trepar", "6k3"),
        ("maña trepar", "6k3"),
        ("maña+trepar g maña", "6k3"),
        ("maña+ataque de esgrima", "7k3"),
        ("maña+juego de piernas", "5k3"),
        ("resolve", "2k2"),
        ("M+2g2", "5k2"),
        ("Morris wits", "3k3"),
    ],
)
def test_ways_to_name_a_pool(sea, typed, pool):
    heading = sea.do("ana", f"/r {typed}").splitlines()[0]
    assert heading.endswith(f" · {pool}")


def test_s2_dice_past_ten_are_kept(sea):
    assert "\n10k5 [" in sea.do("ana", "/r finesse+attack+5k0")


def test_s3_difficulties_have_names_and_an_open_roll_says_what_it_reached(sea):
    assert sea.do("ana", "/r wits tn20", 9, 8, 3).endswith("success · difficulty: hard")
    assert "20 against 30 (25 + 1 raise)" in sea.do("ana", "/r wits muy difícil a1", 9, 8, 3)
    assert sea.do("ana", "/r wits", 9, 8, 7).endswith("Total: 24 · reaches 20, hard")
    assert "Total: 24" in sea.do("ana", "/r wits a hard question", 9, 8, 7)


def test_s4_without_the_knack_it_is_the_trait_alone_at_ten_more(sea):
    reply = sea.do("ana", "/r finesse+swimming tn15", 9, 8, 7)
    assert "24 against 25 (15 + 10 unskilled): failure" in reply
    assert "Did you mean Climbing?" in sea.refuse("ana", "/r finesse+climbign tn15")


def test_s5_a_raise_adds_five_to_the_target_and_a_free_one_to_the_total(sea):
    assert "24 against 25 (15 + 2 raises): failure" in sea.do("ana", "/r wits tn15 r2", 9, 8, 7)
    assert "29 against 25: success" in sea.do("ana", "/r wits tn25 f1", 9, 8, 7)


def test_a_knack_alone_asks_for_its_trait(sea):
    sea.do("ana", "/sheet Morris\nSailing 2")
    asked = sea.send("ana", "/r sailing tn15")
    assert asked.refused
    assert "Resolve + Sailing · 4k2" in sea.tap("ana", asked.choices[3]).text
