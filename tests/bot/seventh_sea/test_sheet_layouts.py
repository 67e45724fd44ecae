"""Each layout that 7th Sea sheets come in."""

import pytest

from pifia.bot.games.seventh_sea.reader import SeaReader
from pifia.rules.seventh_sea.sheet import Knack, Sheet


def read(text, previous=None):
    reader = SeaReader(text, lambda item: any(e in item.lower() for e in ("sword", "knife")))
    return reader.onto(previous or Sheet())


def knacks(text):
    held = read(text).sheet.knacks
    return ", ".join(f"{k.name}/{k.skill}".rstrip("/") + f" {k.level}" for k in held)


@pytest.mark.parametrize(
    "text",
    [
        "Brawn 2 Finesse 3",
        "Músculo 2 / Maña 3",
        "Brawn: ●●○○○\nFinesse: •••",
        "Brawn: 2 (1 at start, 8 HP)\nFinesse (Castille): 3",
        "Brawn-2 Finess-3",
        "Brawn (2), Finesse (3)",
        "2 Brawn, 3 in Finesse",
        "Brawn\n\n2\n\nFinesse\n\n3",
        "| Brawn | Finesse |\n|---|---|\n| 2 | 3 |",
        "Hair: red   Brawn: 2\nBackgrounds: Debt 1   Finesse: 3",
        "Nation: Castille (+1 Finesse)\nBrawn 2, Finesse 3\nAdvantages: Legendary Trait: Brawn 5",
        "Brawn 2, Finesse 3\nNotes: she has Wits 4 when sober.",
    ],
)
def test_traits(text):
    assert (read(text).sheet.traits, knacks(text)) == ({"brawn": 2, "finesse": 3}, "")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Sailor Balance 2 Whistling 1", "Balance 2, Whistling 1"),
        ("Sailor\nBasic:\n- Whistling 2\nAdvanced:\n- Leaping 0", "Whistling 2"),
        ("Gear: sword\nAldana (Aprendiz): Finta (Esgrima) 2", "Finta/fencing 2"),
        ("Advantages: Ally 3\nCourtier: Flattery 2\nArcana: Rash 1", "Flattery 2"),
        ("Athlete: Climbing 1\nSailor: Climbing 3\nCriminal: Climbing 2", "climbing 3"),
        ("Knife: Attack 1, Throw 2\nSailor: Attack 3", "attack/knife 1, Throw/knife 2, attack 3"),
        (
            "Pugilism: Attack 1, Footwork 2\nDirty Fighting: Attack 3",
            "attack/brawling 3, footwork 2",
        ),
        ("Heavy Weapon 2\nAttack 3\nBuckler (2): Parry 1", "attack/heavy 3, parry/Buckler 1"),
        ("Fencing 4, Parry 2", "Fencing 4, parry 2"),
        ("Attack: Knife 2, Parry 3 (Fencing)", "attack/knife 2, parry/fencing 3"),
        ("Knacks: Sneak Attack 1, Parada doble 2", "Sneak Attack 1, Parada doble 2"),
        ("Knacks: Footwrok 2 (her best defence)", "footwork 2"),
        ("Scholar\nHistory: 2\nAlchemy: 1", "History 2, Alchemy 1"),
        ("Knacks: Stealth 2\nAthlete 2 HP\nLarge 5\nAge 31\nShe served 3 years.", "stealth 2"),
        ("Knacks: Rowing 2 Old habit\nTall You gain 1 Free Raise when looming", "Rowing 2"),
        ("Stealth 2\nDefenses\nFootwork 15\nAttack (Fencing) 6k3", "stealth 2"),
    ],
)
def test_knacks(text, expected):
    assert knacks(text) == expected


def test_reputation_and_infamy_are_counters():
    counters = read("Brawn 2\nReputación: -12 (1 dado)\nInfamy 3\nReputation Dice: 1").counters
    assert [(each.name, each.value) for each in counters] == [("reputation", -12), ("infamy", 3)]


def test_gear_and_what_follows_it():
    reading = read("Ana of the Black Sword\nWits 3\nGear: sword (3k2), 30 coins\nClothes: a coat")
    assert reading.sheet.gear == ("sword (3k2)", "30 coins")
    assert "sword (3k2)" in reading.unused


def test_rank_0_takes_a_knack_away_even_from_an_npc():
    previous = Sheet(npc=True, knacks=(Knack("climbing", 3),))
    sheet = read("Climbing 0, Parry 0", previous).sheet
    assert [sheet.knack(each) for each in ("climbing", "parry")] == [None, None]
    assert sheet.knack("stealth").level == 2
    assert read("Parry 1", sheet).sheet.lacks == ("climbing",)


def test_prose_is_no_sheet():
    assert not SeaReader("Chapter 1\nThe 3 men rode 40 miles.", lambda _: False).understood


def test_a_form_has_other_fields_beside_the_name():
    reader = SeaReader("Name : Ana Ruiz   Gender: F   Brawn : 3", lambda _: False)
    assert (reader.name, reader.onto(Sheet()).sheet.traits) == ("Ana Ruiz", {"brawn": 3})


def test_knacks_written_as_spanish_verbs_are_those_of_the_rules(sea):
    shown = sea.do("gm", "/npc villain Conde: atacar 4, parar 3, esquivar 1")
    assert "Attack 4, Parry 3, Footwork 1" in shown
