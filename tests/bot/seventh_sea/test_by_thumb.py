"""Knacks, surgery and ranks, with as few taps as can be."""

import pytest

from pifia.bot.text.locale import LANGUAGES
from pifia.bot.text.typed_words import section
from pifia.grammar.names import key_of
from tests.bot.menus.support import button, follow, labels
from tests.bot.menus.support import section as menu_section
from tests.bot.seventh_sea.support import condition, pool, targets
from tests.support.wording import says, wording


@pytest.fixture
def ward(sea):
    """Doc has Wits 4 and Surgery 3. Morris has two Dramatic Wounds, and Beto one."""
    sheet = "Brawn 1, Finesse 2, Wits 4, Resolve 2, Panache 3\nKnacks: "
    knacks = "Surgery 3, Oratoria 2, Riding 1, Swimming 2, Diagnostico 1, Whittling 2"
    sea.do("cy", f"/sheet Doc\n{sheet}{knacks}")
    sea.do("gm", "/set Morris dramatic 2")
    sea.do("gm", "/set Beto dramatic 1")
    return sea


@pytest.mark.parametrize(
    ("knack", "rolled"),
    [
        ("Surgery", "Wits + Surgery · 7k4"),
        ("Oratoria", "Panache + Oratoria · 5k3"),
        ("Riding", "Finesse + Riding · 3k2"),
        ("Swimming", "Brawn + Swimming · 3k1"),
        ("Diagnostico", "Wits + Diagnostico · 5k4"),
    ],
)
def test_a_well_known_knack_is_rolled_at_a_tap_with_the_trait_on_its_button(ward, knack, rolled):
    label = rolled.partition(" · ")[0]
    assert rolled in follow(ward, "cy", ward.send("cy", "/menu"), label).text
    assert says(ward.refuse("cy", f"/r {knack}"), "sea-which-trait")


def test_a_trait_that_is_named_wins_and_an_unknown_knack_asks(ward):
    assert "Finesse + Surgery · 5k2" in ward.do("cy", "/r finesse+surgery")
    asked = ward.send("cy", "/r whittling")
    assert "Brawn + Whittling · 3k1" in follow(ward, "cy", asked, "Brawn").text


def test_no_knack_has_two_usual_traits():
    pairs = {
        (key_of(knack), trait)
        for language in LANGUAGES
        for trait, knacks in section(language, "sea-usual-traits").items()
        for knack in knacks
    }
    assert len(dict(pairs)) == len(pairs)


def test_a_plain_roll_of_surgery_says_that_it_treats_nobody(ward):
    assert says(ward.do("cy", "/r wits+surgery"), "sea-treats-nobody")
    assert not says(ward.do("cy", "/r finesse+riding"), "sea-treats-nobody")
    assert not says(ward.do("cy", "/heal Beto"), "sea-treats-nobody")


@pytest.mark.parametrize("typed", ["/surgery Morris", "/r surgery on morris"])
@pytest.mark.parametrize(("answer", "left"), [("🩹", 1), ("🎲", 2)])
def test_surgery_that_names_the_wounded_asks_whether_it_treats(ward, typed, answer, left):
    asked = ward.send("cy", typed)
    assert not ward.tap("cy", button(asked, answer), *pool(7, 9, 9)).refused
    assert condition(ward, "Morris")["dramatic"] == left


@pytest.mark.parametrize(
    ("who", "typed"), [("cy", "/heal all"), ("cy", "/curar a todos"), ("gm", "/as Doc heal all")]
)
def test_a_surgeon_who_heals_all_picks_among_those_who_can_be_treated(ward, who, typed):
    asked = ward.send(who, typed)
    assert labels(asked) == ["🩹 Morris", "🩹 Beto"]
    ward.tap(who, asked.buttons[0], *pool(7, 9, 9))
    assert condition(ward, "Morris")["dramatic"] == 1
    assert labels(ward.send(who, typed)) == ["🩹 Beto"]
    ward.do("gm", "/heal Beto")
    assert says(ward.refuse(who, typed), "sea-nobody-to-treat")


def test_a_surgeon_calls_a_raise_by_taps(ward):
    menu = ward.send("cy", "/menu")
    screen = follow(ward, "cy", menu, menu_section("actions"), "Heal", "1 raise")
    rolled = ward.tap("cy", button(screen, "Morris"), *pool(7, 9, 9))
    assert targets(rolled.text) == [20]
    assert says(rolled.text, "sea-treated", name="Morris", count=2)


def test_the_ranks_that_can_be_paid_for_are_buttons(sea):
    sea.do("gm", "/give Morris 9 xp")
    first, again = sea.send("ana", "/advance"), sea.send("ana", "/advance")
    assert labels(first) == [
        wording("sea-offer-rank", what="Footwork", rank=3, cost=6),
        wording("sea-offer-rank", what="Climbing", rank=4, cost=8),
    ]
    assert sea.tap("beto", first.buttons[0]).refused
    bought = sea.tap("ana", first.buttons[0]).text
    assert says(bought, "sea-rank-bought", what="Footwork", rank=3, cost=6, left=3)
    sea.do("gm", "/give Morris 20 xp")
    assert sea.tap("ana", again.buttons[0]).refused
