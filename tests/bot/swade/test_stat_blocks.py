"""Stat blocks in the shapes that books, wikis and character builders give them."""

import pytest

from pifia.bot.text.gear_numbers import armour_in, weapon_in
from tests.support.stat_blocks import bestiary, read
from tests.support.table import attached
from tests.support.wording import says, wording

TRAITS = "Attributes: Agility d6, Smarts d6, Spirit d6, Strength d8, Vigor d6"
BLOCK = f"{TRAITS}\nSkills: Fighting d6"
FAR = {"ranges": (5, 10, 20)}


def melee(*damage):
    return {"damage": damage, "strength": True}


@pytest.mark.parametrize(
    ("item", "fields", "rest"),
    [
        (
            "x (Damage: 2d6 + 1; 5/10/20; 6 shots; pearl)",
            {"damage": ("2d6+1",), "shots": 6} | FAR,
            "pearl",
        ),
        (
            "x (5/10/20, 1–3d6, +2 Shooting rolls)",
            {"damage": ("3d6", "2d6", "d6"), "to_hit": 2} | FAR,
            "",
        ),
        ("x - 2d8 - RoF 1-2", {"damage": ("2d8",), "rate_of_fire": 2, "singly": True}, ""),
        ("x (Agility+d8, +1 Parry)", melee("d8") | {"attribute": "agility", "parry": 1}, ""),
        (
            "x (Str+d6, Parry +1 if braced, Min Str d8)",
            melee("d6") | {"min_strength": 8},
            "Parry +1 if braced",
        ),
        ("x (Shooting; 5/10/20; Str+d4)", melee("d4") | FAR | {"skill": "shooting"}, "Shooting"),
        ("x: STR(d10)+d4", melee("d4"), "d10"),
        ("x — Strength", melee(), ""),
    ],
)
def test_a_weapons_numbers(item, fields, rest):
    weapon = weapon_in(item)
    assert (weapon.name, weapon.fields, weapon.text) == ("x", fields, rest)


@pytest.mark.parametrize(
    "item", ["Colt .45", "purse of 2d6 coins", "mule (Fighting d4)", "Rod of Strength"]
)
def test_what_has_no_weapons_numbers(item):
    assert weapon_in(item) is None


@pytest.mark.parametrize(
    ("item", "armour"),
    [
        ("padded coat (+1)", 1),
        ("peto (Armadura +2)", 2),
        ("helmet (+3)", None),
        ("picks (+1)", None),
    ],
)
def test_armour(item, armour):
    assert armour_in(item) == armour


@pytest.mark.parametrize(
    ("typed", "field", "value", "unused"),
    [
        ("Parry: 7 or 8 (staff)", "stated", {"parry": 7}, ("or 8 (staff)",)),
        ("Charisma: -; Pace: -", "stated", {"pace": 0}, ()),
        ("Pace: 6; Running Die: d4; Size: Small (-2)", "size", -2, ()),
        ("Pace: 6 (d10)", "running_die", 10, ()),
        (
            "Special Abilities:\n• Flight: Pace 12.\n• Size 1: Toughness +1.",
            "stated",
            {},
            ("Flight 12",),
        ),
        ("Gear: vest (+1), mail (+3)\nSpecial Abilities:\nArmor +2", "armour", 5, ("vest (+1)",)),
        ("Special Abilities:\nClaws: Str+d6\nSize 2\nFear (-2)", "size", 2, ()),
        ("Special Abilities:\nClaws: Str+d6.\nSize +2\nHardy", "size", 2, ()),
        ("Special Abilities:\nClaws: Str+d6\nArmor +2\nHardy\nFearless", "armour", 2, ()),
        ("Capacidades especiales:\nGarras: FUE+d6\nTamaño 2\nMiedo (-2)", "size", 2, ()),
        ("Special Abilities:\nGulp: Eats a foe of\nSize 2\nor less.", "size", 0, ("Gulp 2",)),
        ("Toughness: 6 (1)\nGear: mail (+3)", "armour", 1, ("mail (+3)",)),
        ("Special Abilities:\n• Venom: Does 2d6 damage.", "weapons", (), ("Venom 2d6",)),
        ("Grafts: iron sinews (Str)", "weapons", (), ()),
        ("Powers: Bolt, Healing. Power Points: 10", "powers", ("Bolt", "Healing"), ()),
        ("Advances:\n• Edge: Alertness\n• Raise Attribute: Vigor", "edges", (), ()),
        ("Comodín", "wild_card", True, ()),
    ],
)
def test_what_a_line_means(typed, field, value, unused):
    reading = read(f"{BLOCK}\n{typed}")
    assert (getattr(reading.sheet, field), reading.unused) == (value, unused)


def test_a_row_of_names_over_a_row_of_dice():
    sheet = read("| Agility | Smarts | Vigor |\n|---|---|---|\n| d4 | d10 | d12+1 |").sheet
    assert sheet.attributes == {"agility": 4, "smarts": 10, "vigor": 12}
    assert sheet.modifiers == {"vigor": 1}


def test_an_attribute_that_it_lacks_leaves_a_block_whole():
    assert read(BLOCK.replace("d8", "n/a")).sheet.whole


def test_an_edge_that_is_in_a_skills_modifier_counts_once():
    (notice,) = read("Skills: Notice d6+2\nEdges: Alertness").sheet.skills
    assert notice.modifier == 0


@pytest.fixture
def game(table):
    table.do("gm", "/game swade")
    return table


def test_strength_and_a_flat_bonus(game):
    game.do("gm", "/npc Post")
    game.do("gm", f"/npc Ghoul\n{BLOCK}\nSpecial Abilities:\nClaws: Str+2.")
    assert "[3] + 2 = 5" in game.do("gm", "/as Ghoul attack Post", 5, 3)


def test_a_slip_in_a_heading(game):
    reply = game.do("gm", "/npc Abe\nHinderances: Loyal")
    assert says(reply, "sheet-read-as", typed="Hinderances", meant="Hindrances")


def test_titles_name_the_blocks_of_a_file(game):
    assert says(
        game.do("gm", "/npc", **attached(bestiary(50).encode())), "sheet-many-made", count=50
    )
    assert "📜 Beast Bxx" in game.do("gm", "/sheet Beast Bxx")


def test_a_head_with_a_name_is_for_the_first_block(game):
    reply = game.do("gm", f"/npc villain Boss\n{BLOCK}\n\n3.1. Lackey\n{BLOCK}")
    boss, lackey = reply.split("📜 Lackey")
    assert wording("swade-wild-card") in boss
    assert wording("swade-extra") in lackey


def test_blocks_that_cannot_all_be_made(game):
    twice = f"Abe\n{BLOCK}\n\nAbe\n{BLOCK}"
    assert says(game.refuse("gm", f"/npc\n{twice}"), "sheet-block-twice", name="Abe")
    assert says(game.refuse("ana", f"/sheet\n{twice}"), "sheet-several", count=2)
    unnamed = game.refuse("gm", f"/npc\n{BLOCK}\n\nAbe\n{BLOCK}")
    assert says(unnamed, "sheet-block-unnamed", line=1)


def test_a_file_of_prose_makes_no_hero(game):
    file = attached(b"Shopping\nA knife, flour and $5.\n")
    assert says(game.refuse("ana", "/sheet Ana", **file), "sheet-not-a-sheet")


def test_a_refusal_offers_to_save_the_rest(game):
    said = game.send("ana", f"/sheet\n**Abe**\n{TRAITS}\nSkills: Notice d7, Riding d8")
    (choice,) = said.choices
    assert said.refused
    reply = game.do("ana", choice.command)
    assert reply.startswith("📜 Abe")
    assert wording("swade-skills", items="Riding d8") + "\n" in reply
