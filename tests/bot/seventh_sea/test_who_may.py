"""What is for the GM alone to do or to see."""

import re

import pytest

from tests.bot.seventh_sea.support import condition, pool, to_act
from tests.support.wording import says


def numbers(reply):
    return re.findall(r"\d+(?:k\d+)?", reply)


@pytest.mark.parametrize("typed", ["/guard Soldiers Wilson", "/kill Wilson confirm"])
def test_only_the_gm_sets_guards_and_confirms_a_death(down, typed):
    assert says(down.refuse("ana", typed), "table-gm-only")


@pytest.mark.parametrize("typed", ["/heal Morris 1", "/heal Morris all"])
def test_only_the_gm_heals_without_a_roll(down, typed):
    assert says(down.refuse("beto", typed), "sea-heal-by-raises", typed="Morris")


def test_a_player_cannot_accept_a_death(down):
    down.do("beto", "/kill Wilson")
    assert says(down.refuse("beto", "/accept Wilson"), "sheet-not-yours", name="Wilson")


def test_only_the_gm_declares_a_kill_of_someone_who_is_awake(sea):
    assert says(sea.refuse("ana", "/kill Wilson"), "sea-not-unconscious", name="Wilson")
    sea.do("gm", "/kill Wilson")
    assert condition(sea, "Wilson")["doom"]


def test_only_the_gm_acts_out_of_turn_or_holds_for_free(fight):
    assert says(fight.refuse("beto", "/attack Wilson"), "sea-not-your-turn", name="Morris")
    assert says(fight.refuse("ana", "/hold"), "sea-instead-hold")
    fight.do("gm", "/as Beto attack Wilson")
    fight.do("gm", "/hold")
    assert to_act(fight)[0] == "Wilson"


def test_a_secret_npc_gives_only_outcomes(sea):
    sea.do("gm", "/npc villain Duke: brawn 5, wits 4, parry 5, panache 5, sword", private=True)
    hit = sea.do("ana", "/attack Duke +33", *pool(7), *pool(5, 7, 5))
    _, _, total, _, wounds = hit.splitlines()
    assert (numbers(total), numbers(wounds)) == (["36"], ["12"])
    assert "Duke" in sea.do("gm", "/ini Duke Morris").splitlines()

    his = sea.send("gm", "/attack Morris")
    assert says(his.text, "roll-failure")
    assert numbers(his.text) == []
    assert "4k2" in his.to("gm")
