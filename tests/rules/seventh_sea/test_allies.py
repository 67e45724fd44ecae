from dataclasses import replace

import pytest

from pifia.rules.play.attacks import foes_of
from pifia.rules.play.pool import EXPERIENCE
from pifia.rules.play.pools import amount_of, give_amount
from pifia.rules.play.sheet_changes import put_sheet
from pifia.rules.play.turn_flow import OneSideDown, pass_turn
from pifia.rules.seventh_sea.drama import spend_drama
from pifia.rules.seventh_sea.records import DRAMA
from pifia.rules.seventh_sea.sheet import Rank, Sheet
from pifia.rules.seventh_sea.wounds import FellUnconscious
from tests.rules.seventh_sea.support import of, one


@pytest.fixture
def ally(sea):
    """Every trait is 2."""
    return sea.make("Pilot", Sheet(npc=True, rank=Rank.HERO, ally=True))


def test_an_ally_has_the_heroes_foes_and_is_one_of_the_villains(sea, ally):
    assert foes_of(sea, ally) == foes_of(sea, sea.morris) == [sea.wilson, sea.soldiers]
    assert foes_of(sea, sea.wilson) == [sea.morris, sea.beto, ally]


@pytest.mark.parametrize(("fallen", "over"), [("wilson", True), ("morris", False)])
def test_a_side_is_down_only_when_its_allies_are(sea, ally, fallen, over):
    sea.begin(ally, sea.morris, sea.wilson, faces=(9, 9, 5, 5, 1, 1))
    sea.set(getattr(sea, fallen), dramatic=4)
    assert bool(of(sea.play(pass_turn, faces=()), OneSideDown)) == over


def test_s10_an_ally_wins_a_tie_as_a_hero_does(sea, ally):
    sea.begin(sea.wilson, ally, faces=(4, 4, 4, 4))
    assert sea.up == "Pilot"


def test_s8_an_allys_own_dice_pass_to_the_gm_or_become_experience(sea, ally):
    sea.apply(spend_drama, ally)
    assert (sea.drama(ally), sea.drama(None)) == (1, 1)
    sea.play(sea.rules.end_scene, adventure=True)
    assert (sea.drama(ally), amount_of(sea, ally, EXPERIENCE)) == (2, 1)


def test_a_gift_to_an_ally_and_two_foes_fills_the_gms_pool_once(sea, ally):
    sea.apply(give_amount, None, [ally, sea.wilson, sea.soldiers], DRAMA, 1)
    assert (sea.drama(ally), sea.drama(None)) == (3, 1)


def test_a_villain_who_becomes_a_hero_gets_their_own_dice(sea):
    put_sheet(sea, sea.wilson, replace(sea.figure(sea.wilson).sheet, rank=Rank.HERO, ally=True))
    assert (sea.drama(sea.wilson), sea.drama(None)) == (2, 0)


def test_s18_an_ally_may_wake(sea, ally):
    sea.set(ally, dramatic=3)
    assert one(sea.damage(ally, 20), FellUnconscious).may_wake
