import re

import pytest

from tests.support.phrases import FAILURE, FUMBLE, SUCCESS, against, raises, success, wild
from tests.support.wording import holds, message, says, wording


def test_w1_meeting_four_succeeds_and_each_four_over_is_a_raise(western):
    assert western.do("ana", "/r notice", 4, 1).endswith(against(4, 4, SUCCESS))
    assert western.do("ana", "/r agi", 8, 4, 2).endswith(against(12, 4, success(2)))


def test_w2_an_untrained_skill_is_d4_minus_2(western):
    untrained = f"−2 {wording('swade-modifier-untrained')}"
    assert western.do("ana", "/t sigilo", 3, 5).endswith(
        f"d4 [3] · {wild(5)} · {untrained}\n{against(3, 4, FAILURE)}"
    )
    assert f"d4 [3] · {wild(2)} · {untrained}" in western.do("ana", "/r juggling untrained", 3, 2)


def test_w2_wild_cards_add_a_wild_die_and_extras_do_not(western):
    reply = western.do("gm", "/as Bart roll shooting", 3, 5)
    assert holds(reply, f"d8 [3] · {wild(5)}\n", message("roll-against", total=5))
    reply = western.do("gm", "/as b2 roll shooting", 3)
    assert holds(reply, "d6 [3]\n", message("roll-against", total=3))


def test_w3_two_ones_are_a_fumble_whatever_the_total(western):
    assert western.do("ana", "/r notice +5", 1, 1).endswith(against(6, 4, FUMBLE))


@pytest.mark.parametrize(("wounds", "penalty", "total"), [(1, 1, 4), (3, 3, 2), (4, 3, 2)])
def test_w15_each_wound_is_minus_one_up_to_three(western, wounds, penalty, total):
    western.do("gm", f"/set Ana wounds {wounds}")
    reply = western.do("ana", "/r notice", 5, 2)
    why = wording("swade-modifier-wounds", count=penalty)
    assert holds(reply, f"· −{penalty} {why}\n", message("roll-against", total=total))


def test_w26_nerves_of_steel_ignore_one_point_of_wounds(western):
    western.do("ana", "/sheet Ana\nEdges: Nerves of Steel")
    assert "Nerves" not in western.do("ana", "/r notice", 5, 2)
    western.do("gm", "/set Ana wounds 2")
    modifiers = f"−2 {wording('swade-modifier-wounds', count=2)} · +1 Nerves of Steel\n"
    reply = western.do("ana", "/r notice", 5, 2)
    assert holds(reply, modifiers, message("roll-against", total=4, target=4))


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
    assert says(western.do("beto", f"/r {typed}", 3, 2), "roll-against", total=total, target=4)


def test_w26_a_soldier_rerolls_vigor_against_the_environment(western):
    carries = wording("swade-carries-as", die=10)
    assert f"Soldier ({carries})" in western.do("beto", "/sheet Beto\nEdges: Soldier")
    assert western.do("beto", "/r vigor environment", 2, 2, 5, 1).endswith(against(5, 4, SUCCESS))
    assert western.do("beto", "/r vigor", 2, 2).endswith(FAILURE)
    assert western.do("ana", "/r vigor environment", 2, 2).endswith(FAILURE)


def test_w29_another_edge_is_kept_as_text_and_changes_no_roll(western):
    reply = western.do("ana", "/sheet Ana\nEdges: Hawk Eyes: +2")
    assert says(reply, "swade-only-text", items="Hawk Eyes")
    assert western.do("ana", "/r notice", 3, 2).endswith(against(3, 4, FAILURE))


def test_a_sheet_roll_takes_notation_and_a_label(western):
    assert western.do("ana", "/r not-2+d4 tn6 for tracks", 5, 2, 3) == (
        f"🎲 Ana · Notice\n{wording('chat-quoted', text='for tracks')}\n"
        f"d6 [5] · {wild(2)} · −2 + [3]\n{against(6, 6, SUCCESS)}"
    )


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("s", message("chat-ambiguous", names=re.compile("Smarts, Spirit, Strength, Shooting.*"))),
        ("ntoice", message("chat-mistyped", meant="Notice")),
        ("zzz", message("swade-unknown-trait", typed="zzz")),
        ("notice tracks tn6", "/r notice tn6 tracks"),
        ("leap 2d6", "/r 2d6 leap"),
        ("; ".join(["notice"] * 21), message("notation-too-many-rolls", limit=20)),
    ],
    ids=range(6),
)
def test_a_roll_that_is_not_understood(western, typed, why):
    assert holds(western.refuse("ana", f"/r {typed}"), why)


def test_s2_roll_trait_and_knack_and_keep_trait(sea):
    reply = sea.do("ana", "/r finesse+attack tn15", 10, 4, 9, 7, 5, 3, 2, 1)
    assert f"7k3\n[10+4] [9] [7]  5 3 2 1\n{against(30, 15, SUCCESS)}" in reply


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
    named = wording("sea-difficulty-is", name="hard")
    assert sea.do("ana", "/r wits tn20", 9, 8, 3).endswith(f"{against(20, 20, SUCCESS)} · {named}")
    reply = sea.do("ana", "/r wits muy difícil a1", 9, 8, 3)
    assert says(reply, "roll-against", total=20, target=f"30 (25 + {raises(1)})")
    total = wording("roll-open", total=24, raises=0)
    reached = wording("sea-reaches", difficulty=20, name="hard")
    assert sea.do("ana", "/r wits", 9, 8, 7).endswith(f"{total} · {reached}")
    assert total in sea.do("ana", "/r wits a hard question", 9, 8, 7)


def test_s4_without_the_knack_it_is_the_trait_alone_at_ten_more(sea):
    reply = sea.do("ana", "/r finesse+swimming tn15", 9, 8, 7)
    assert against(24, f"25 (15 + {wording('roll-unskilled', penalty=10)})", FAILURE) in reply
    assert says(sea.refuse("ana", "/r finesse+climbign tn15"), "chat-mistyped", meant="Climbing")


def test_s5_a_raise_adds_five_to_the_target_and_a_free_one_to_the_total(sea):
    assert against(24, f"25 (15 + {raises(2)})", FAILURE) in sea.do(
        "ana", "/r wits tn15 r2", 9, 8, 7
    )
    assert against(29, 25, SUCCESS) in sea.do("ana", "/r wits tn25 f1", 9, 8, 7)


def test_a_knack_alone_asks_for_its_trait(sea):
    sea.do("ana", "/sheet Morris\nSailing 2")
    asked = sea.send("ana", "/r sailing tn15")
    assert asked.refused
    assert "Resolve + Sailing · 4k2" in sea.tap("ana", asked.choices[3]).text
