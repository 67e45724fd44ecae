"""Buttons, where a character or a weapon is called like something else."""

import pytest

from tests.bot.menus.support import attacks, button, chance_on, follow, labels, section
from tests.support.wording import says

NAMES = [
    *(
        "El Tuerto",
        "A",
        "Wild Bill",
        "J. R. #2",
        "Colt",
        "Henry",
        "Head",
        "Long Tom",
        "Order",
        "Fear",
    ),
    *("Fear", "Dynamite Joe", "Two Guns", "Mr. T", "Knife", "Number 2", "Dark", "Cover", "Me"),
]


@pytest.fixture
def street(table):
    table.do("gm", "/game swade")
    table.do("ana", "/sheet Ana\nShooting d8, Fighting d6\nGear: Colt, knife")
    return table


def make(table, name):
    table.do("gm", f'/npc "{name}": shooting d6, henry')


@pytest.mark.parametrize("name", NAMES)
def test_they_are_attacked_as_the_button_says(street, name):
    make(street, name)
    said = street.tap("ana", attacks(street.send("gm", "/ini", 1, 1))[0], 1, 2)
    assert f"Shooting at {name} (Colt)" in said.text
    said = follow(street, "gm", street.send("gm", "/menu Ana"), "Knife", "wild attack")
    # At +2 against Parry 5, two d6 miss with 2/6 × 2/6.
    assert chance_on(attacks(said)[0]) == "88.9%"
    said = street.tap("gm", attacks(said)[0], 1, 2)
    assert f"Fighting {name} (Knife)" in said.text
    assert "4 against 5" in said.text


@pytest.mark.parametrize("name", NAMES)
def test_they_act_from_their_own_menu(street, name):
    make(street, name)
    menu = street.send("gm", "/menu")
    said = follow(street, "gm", street.tap("gm", menu.buttons[0]), "Henry")
    assert f"{name} · Shooting at Ana (Henry)" in street.tap("gm", attacks(said)[0], 2).text
    assert says(follow(street, "gm", menu, section("order") + "…").text, "menu-no-fight")


def test_a_button_shows_a_name_as_it_is_written(street):
    make(street, "J. R. #2")
    assert "J. R. #2…" in labels(street.send("gm", "/menu damage"))
    assert "J. R. #2" in labels(street.send("gm", "/damage"))


@pytest.mark.parametrize("weapon", ["Fan", "Wild Thing", "Head Splitter", "Drop", "Ana"])
def test_an_own_weapon_is_used_whatever_its_name(street, weapon):
    street.do("gm", f"/npc Bear\nFighting d8\nWeapons: {weapon} (Str+d8)")
    said = follow(street, "gm", street.send("gm", "/menu Bear"), weapon, "dim light")
    said = street.tap("gm", button(said, "⚔️ Ana"), 3)
    assert f"Fighting Ana ({weapon})" in said.text
    assert "1 against 5" in said.text


def test_a_name_shared_with_a_weapon_is_refused_where_it_could_be_either(street):
    make(street, "Colt")
    make(street, "Bart")
    for typed in ("Colt Bart", "Bart Colt"):
        assert "Colt, Colt" in street.refuse("ana", f"/attack {typed}")
    assert "Shooting at Colt (Colt)" in street.do("ana", "/attack Colt with colt", 1, 2)
