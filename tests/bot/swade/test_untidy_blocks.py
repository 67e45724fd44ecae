"""Stat blocks as blogs, forums and careless copies leave them."""

import pytest

from pifia.bot.games.swade.reader import WesternReader
from pifia.grammar.sheet_parts import parts_of, text_of
from pifia.rules.play.counters import Counter
from tests.support.stat_blocks import read
from tests.support.wording import says

TRAITS = "Attributes: Agility d8, Smarts d4, Spirit d6, Strength d10, Vigor d12"
BLOCK = f"{TRAITS}\nSkills: Fighting d6"


def damage(text):
    return {each.name: each.weapon.damage for each in read(f"{BLOCK}\n{text}").sheet.weapons}


def titles(text):
    return [text_of(each.name) for each in WesternReader.blocks_in(parts_of(text))]


@pytest.mark.parametrize(
    ("text", "weapons"),
    [
        ("Gear: rope, Maul, Heavy (Str+d8)", {"Maul, Heavy": ("d8",)}),
        ("Gear: rope, Heavy maul (Str+d8)", {"Heavy maul": ("d8",)}),
        ("Gear: Awl: Str+d4 / Pepperbox: 2d4, 3/6/12", {"Awl": ("d4",), "Pepperbox": ("2d4",)}),
        ("Gear: awl (Str+d4) / flail (Str+d6)", {"awl": ("d4",), "flail": ("d6",)}),
        ("Gear: Awl / Spike (Str+d4)", {"Awl / Spike": ("d4",)}),
        ("Gear: Pepperbox (.31), 3/6/12, 2d4", {"Pepperbox (.31)": ("2d4",)}),
        ("Gear: Foil (light), Damage Str+d4", {"Foil (light)": ("d4",)}),
        ("Gear: Awl d10 (Str+d4)", {"Awl": ("d4",)}),
        ("Gear: rope\nWild Die: d8", {}),
        ("Gear: rope, lamp.\nage: 40\nluck die: d6", {}),
    ],
)
def test_where_a_weapon_starts_and_ends(text, weapons):
    assert damage(text) == weapons


def test_a_blank_field_does_not_end_a_weapon():
    text = f"{BLOCK}\nGear: Pepperbox — 3/6/12, 2d4, AP —, Shots 4, Min Str d6 (heavy)"
    (own,) = read(text).sheet.weapons
    assert (own.weapon.shots, own.weapon.min_strength) == (4, 6)


def test_dice_beside_a_skill_that_it_lacks_are_no_weapon():
    reading = read(f"{TRAITS}\nSkills: Fighting n/a (stings for 2d4 damage), Notice d8")
    assert not reading.sheet.weapons
    assert "2d4" in " ".join(reading.unused)


@pytest.mark.parametrize(
    "row",
    ["Ag d8, Sm d4, Sp d6, St d10, Vi d12", "AGI: d8 AST: d4 ESP: d6 FUE: d10 VIG: d12"],
)
def test_attributes_by_their_first_letters(row):
    sheet = read(f"{row}\nSkills: Com. Knowledge d6").sheet
    assert sheet.attributes == read(BLOCK).sheet.attributes
    assert [each.name for each in sheet.skills] == ["common-knowledge"]


def test_a_subject_after_a_colon():
    typed, usual = (read(f"{BLOCK}, Knowledge{e} d8") for e in (": Ore Seams", " (Ore Seams)"))
    assert typed.sheet.skills == usual.sheet.skills


def test_what_an_edge_requires_is_no_trait():
    sheet = read(f"{BLOCK}\nEdges: Grit\n\nRequirements: Novice, Spirit\nd6+, Vigor d8+").sheet
    assert sheet.attributes["vigor"] == 12


@pytest.mark.parametrize("text", ["Toughness: 11 (3, poncho)", "Armor: Poncho (+3 torso)"])
def test_armour_with_a_remark(text):
    assert read(f"{BLOCK}\n{text}").sheet.armour == 3


@pytest.mark.parametrize(
    "text",
    [
        "• Stench: Foul.\n\nRegion/Era: Mines",
        "Bite: Str+d4; Latch.\nStench: Foul.",
    ],
)
def test_what_is_no_special_ability(text):
    sheet = read(f"{BLOCK}\nSpecial Abilities:\n{text}").sheet
    assert [each.name for each in sheet.abilities] == ["Stench"]


def test_a_closing_quotation_is_no_gear():
    assert read(f'{BLOCK}\nGear: rope\n\n"Mind the mule. It bites."').sheet.gear == ("rope",)


def test_money_under_an_edge_that_could_have_a_text():
    assert read(f"{BLOCK}\nEdges: Quick\n30$").money == 3000


def test_blocks_that_lost_their_line_breaks():
    block = BLOCK.replace("\n", " ")
    text = f"MULE SKINNER He swears. {block} Gear: whip. COOK A sour man. {block}"
    assert titles(text) == ["MULE SKINNER", "COOK"]


@pytest.mark.parametrize(
    "above",
    [
        "Drover — Extra; asleep by the fire",
        "DROVER CHAPTER 4. FOLK\nDrover",
        "Drover\n\n**Irish, 40 years old**\n",
        "## Drover\n| **Usual role** | Extra |",
    ],
)
def test_what_is_no_part_of_a_title(above):
    assert titles(f"{above}\n{BLOCK}") == ["Drover"]


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ("Ezekiel Thornberry — Keeper of the Lower Ferry", "Ezekiel Thornberry"),
        ("Name: Ezekiel Thornberry, Keeper of the Lower Ferry", "Ezekiel Thornberry"),
        ('Ezekiel "Zeke"', 'Ezekiel "Zeke"'),
    ],
)
def test_the_name_in_a_title(western, title, name):
    assert f"📜 {name} · " in western.send("gm", f"/npc\n{title}\n{BLOCK}").text


def test_a_block_with_no_title_is_asked_for_one(western):
    assert says(western.send("gm", f"/npc\n{BLOCK}").text, "sheet-block-unnamed", line=1)


def test_a_rule_between_blocks_is_no_bullet():
    text = f"Drover\n{BLOCK}\nGear: rope\n---\nCook\n\n**Dutch, 50 years old**\n\n{BLOCK}"
    assert titles(text) == ["Drover", "Cook"]


def test_piercing_with_its_number_first():
    (own,) = read(f"{BLOCK}\nGear: Punt gun 6/12/24, 3d6, +3AP").sheet.weapons
    assert own.weapon.piercing == 3


def test_power_points_in_brackets_before_the_powers():
    reading = read(f"{BLOCK}\nPowers: (12 Power Points) gust, spark")
    assert reading.counters == (Counter("power-points", 12),)
    assert reading.sheet.powers == ("gust", "spark")


def test_a_quotation_under_a_bracket_is_no_part_of_the_gear():
    assert read(f'{BLOCK}\nGear: rope, hat (felt)\n"Move along."').sheet.gear[1] == "hat (felt)"


@pytest.mark.parametrize(
    "title", ["\uf0aa Drover", "♠ Drover", "Drover ★", "**🃏 Drover**", "# ![](img/wc.png) Drover"]
)
def test_a_symbol_by_the_name_is_a_wild_card_and_said_to_be(western, title):
    reply = western.send("gm", f"/npc\n{title}\n{BLOCK}").text
    assert "📜 Drover · " in reply
    assert "\nWild Card" in reply
    assert says(reply, "swade-emblem")
    assert "★" not in reply


@pytest.mark.parametrize(
    "title",
    [
        "\nDrover*",
        "\nDrover *",
        "\n* Drover",
        "\n*Drover",
        "\n**Drover**\\*",
        "\nDrover (*)",
        " Drover*",
        " ♠ Drover",
    ],
)
def test_so_is_an_asterisk_and_a_symbol_after_the_command(western, title):
    reply = western.send("gm", f"/npc{title}\n{BLOCK}\nSpecial Abilities:\n* Hardy").text
    assert "📜 Drover · " in reply
    assert "\nWild Card" in reply
    assert says(reply, "swade-emblem")


def test_the_asterisk_outlasts_saving_the_rest(western):
    refused = western.send("gm", f"/npc\nDrover*\n{BLOCK}\nSkills: Riding d7")
    assert says(western.tap("gm", refused.choices[0]).text, "swade-emblem")


@pytest.mark.parametrize(
    "text",
    [
        f"\n*Drover*\n{BLOCK}",
        f"\n***Drover***\n{BLOCK}",
        f"\nDrover\n{BLOCK}*",
        f"\n* Drover\n* {TRAITS}\n* Skills: Fighting d6",
        f"\n• Drover\n{BLOCK}",
        f"\n\uf0b7 Drover\n{BLOCK}",
        f"\n♠ Drover (Extra)\n{BLOCK}",
        f"\n♠ Drover\n♠ {TRAITS}\n♠ Skills: Fighting d6",
        f"\nDrover \uf0aa {TRAITS} \uf0aa Skills: Fighting d6",
        f"\n![portrait](drover.png) Drover\n{BLOCK}",
    ],
)
def test_a_bullet_or_a_stated_extra_is_no_wild_card(western, text):
    reply = western.send("gm", f"/npc{text}").text
    assert "📜 Drover · " in reply
    assert "Wild Card" not in reply


def test_a_title_that_runs_into_the_attributes():
    traits = BLOCK.removeprefix("Attributes: ")
    assert titles(f"Pack mule: {traits}\nOx: {traits}") == ["Pack mule", "Ox"]
    assert titles(f"Drover\n\nOn foot: {traits}") == ["Drover"]


def test_the_last_numbered_section_is_the_title():
    assert titles(f"7. M\n7.2. Mules\nThey kick.\n7.2.1. Hinny (WC)\n{BLOCK}") == ["Hinny"]


def test_a_page_that_ends_inside_a_block():
    head = "\n41\n7.2. MULES CHAPTER 7. M\n"
    reading = read(f"{TRAITS}\nSkills: Fighting{head}d8\nEdges: Brave{head}Gear: rope")
    assert reading.sheet.skill("fighting").die == 8
    assert [each.name for each in reading.sheet.edges] == ["brave"]
    assert "41" in " ".join(reading.unused)


@pytest.mark.parametrize("mark", [",", ";", "."])
def test_two_attacks_on_one_bullet(mark):
    text = f"Special Abilities:\n• Beak: Str+d4{mark} Talons: Str+d8\n• Hardy"
    assert damage(text) == {"Beak": ("d4",), "Talons": ("d8",)}


def test_a_stressed_remark_is_no_part_of_a_weapons_name():
    text = "Gear: rope, Pepperbox **under the seat, out of sight** — 3/6/12, 2d4"
    assert damage(text) == {"Pepperbox": ("2d4",)}


@pytest.mark.parametrize(
    ("text", "die"),
    [
        ("Fleet-Footed: Rolls a d12 instead of a d6 to run.", 12),
        ("Fleet Footed (d10 running die)", 10),
        ("Fleet-Footed: Its rider falls on a d4.", 6),
        ("Fleet-Footed: Colts run with a d8, mares with a d10.", 6),
    ],
)
def test_a_beasts_own_running_die(text, die):
    assert read(f"{BLOCK}\nSpecial Abilities:\n• {text}").sheet.running_die == die
