"""Dice effects, levels and allies in an export, and what the table learns of a secret ally."""

import json
import re

import pytest

from tests.bot.seventh_sea.support import pool, targets
from tests.support.table import Table, attached
from tests.support.wording import says

# Her Defense is 36, and she has 50 wounds.
PILOT = "/npc hero Pilot: brawn 5, finesse 4, wits 4, attack 5, parry 5, climbing 4, sword"
HER_NUMBERS = re.compile(r"\b(36|50|9k4|8k4|4k4|7k2)\b")


def copied(table, who="gm", *, private=False):
    exported = table.send("gm", "/export").file("gm" if private else None).content
    other = Table(table.engine, table.dice, chat="elsewhere")
    other.do(who, "/import", **attached(exported))
    return other


def test_dice_effects_levels_and_allies_come_back(sea):
    sea.do("gm", PILOT)
    sea.do("gm", "/npc henchman Mate x2")
    sea.do("gm", "/effect Morris +1k1 blessing")
    sea.do("gm", "/effect Beto f1 luck")
    sea.do("gm", "/set Morris level 3")
    sea.do("ana", "/macro puñalón d20")
    other = copied(sea)
    assert other.state() == sea.state()
    assert says(other.do("ana", "/r wits tn15", 4, 4, 4, 4), "roll-against", total="16")
    assert says(other.do("beto", "/r wits tn15", 4, 4), "roll-against", total="13")
    assert says(other.do("ana", "/descend"), "sea-goes-down", start=3, end=2)
    assert says(other.do("gm", "/npc Pilot"), "sea-ally")


@pytest.fixture
def secret(sea):
    sea.do("gm", PILOT, private=True)
    return sea


def test_a_secret_ally_is_whole_only_in_the_gms_export(secret):
    secret.do("gm", "/effect Pilot +2k1 charm", private=True)
    said = secret.send("gm", "/export")
    kept = {
        to: [each["data"] for each in json.loads(said.file(to).content)["records"]]
        for to in (None, "gm")
    }
    assert secret.record("sea.sheet", "Pilot") in kept["gm"]
    assert secret.record("sea.sheet", "Pilot") not in kept[None]


@pytest.mark.parametrize(
    ("who", "typed"),
    [
        ("ana", "/status"),
        ("ana", "/status Pilot"),
        ("ana", "/sheet Pilot"),
        ("ana", "/sheet list"),
        ("ana", "/odds Pilot sword"),
        ("ana", "/attack Pilot sword"),
        ("ana", "/heal Pilot"),
        ("gm", "/as Pilot attack Soldiers"),
        ("gm", "/as Pilot climb 2"),
        ("gm", "/as Wilson attack Pilot"),
        ("gm", "/damage Pilot 7"),
        ("gm", "/heal Pilot"),
        ("gm", "/ini"),
        ("gm", "/end adventure"),
    ],
)
def test_the_table_sees_no_number_of_a_secret_ally(secret, who, typed):
    secret.do("gm", "/set Pilot dramatic 1", private=True)
    said = secret.send(who, typed)
    labels = " ".join(each.label for each in said.choices)
    assert said.text
    seen = f"{said.text} {labels} {secret.do('ana', '/history')}"
    assert not HER_NUMBERS.search(seen), seen


def test_the_gm_does_see_them(secret):
    said = secret.send("gm", "/as Wilson attack Pilot", *pool(6))
    assert (targets(said.text), targets(said.to("gm"))) == ([], [36])
