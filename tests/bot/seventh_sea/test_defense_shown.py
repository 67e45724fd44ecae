"""The Defense on a sheet is the one that an attack meets."""

import pytest

from tests.bot.seventh_sea.support import pool, targets
from tests.support.wording import message, says, wording


@pytest.mark.parametrize(
    ("name", "orders", "defense"),
    [
        ("Soldiers", [], 10),
        ("Soldiers", ["/set Soldiers surprised"], 5),
        ("Soldiers", ["/set Soldiers prone"], 5),
        ("Wilson", ["/guard Soldiers Wilson"], 20 + 12),
        ("Wilson", ["/guard Soldiers Wilson", "/set Wilson prone"], 5 + 12),
        ("Wilson", ["/set Wilson offhand"], 16),
        ("Wilson", ["/effect Wilson +5 defense"], 25),
    ],
)
def test_a_sheet_and_an_attack_agree(sea, name, orders, defense):
    for each in orders:
        sea.do("gm", each)
    (shown,) = message("sea-defense-now").find(sea.do("ana", f"/sheet {name}"))
    assert int(shown["number"]) == defense
    assert targets(sea.do("ana", f"/attack {name}", *pool(7))) == [defense]


def test_the_odds_against_a_prone_squad_start_at_5(sea):
    sea.do("gm", "/set Soldiers prone")
    rows = message("odds-pool").find(sea.do("ana", "/odds Soldiers"))
    assert [int(each["target"]) for each in rows] == [5, 10, 15, 20, 25, 30]


def test_a_pasted_sheet_does_not_keep_the_defense_of_the_moment(sea):
    sea.do("gm", "/set Morris prone")
    shown = sea.do("ana", "/sheet")
    sea.do("gm", "/set Morris not prone")
    sea.do("ana", f"/sheet {shown}")
    assert targets(sea.do("gm", "/as Wilson attack Morris", *pool(6))) == [28]


def test_secret_guards_are_not_given_away_by_their_masters_sheet(sea):
    sea.do("gm", "/npc thugs 3@4 Shadows", private=True)
    sea.do("gm", "/guard Shadows Wilson")
    assert not says(sea.do("ana", "/sheet Wilson"), "sea-defense-now")


def test_the_order_has_the_actions_left_and_who_guards(fight):
    fight.do("gm", "/guard Soldiers Wilson")
    fight.do("ana", "/next")
    order = fight.do("ana", "/ini")
    assert f"Morris: 16 · {wording('sea-actions-left', count=1)}" in order
    assert f"Wilson: 12 · {wording('sea-actions-left', count=2)}" in order
    assert f"Soldiers: {wording('sea-guarding', name='Wilson')}" in order
