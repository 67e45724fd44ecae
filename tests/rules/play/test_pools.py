"""Ana has $100 and Beto $50. Each has a benny, as has the GM."""

import pytest

from pifia.rules.play.characters import sheet_of
from pifia.rules.play.fight import end_scene
from pifia.rules.play.pool import EXPERIENCE, MONEY
from pifia.rules.play.pools import AmountGiven, Holding, add_amount, give_amount
from pifia.rules.play.sheet_changes import ItemGiven, give_item
from pifia.rules.swade.records import BENNIES
from tests.rules.swade.support import ANA, B1, B2, BANDITS, BART, BETO, DOLLAR, refused


def test_a_gift_says_who_has_what_afterwards(west):
    holdings = Holding(BETO, MONEY, 80 * DOLLAR), Holding(ANA, MONEY, 70 * DOLLAR)
    (given,) = west.do(give_amount, ANA, [BETO], MONEY, 30 * DOLLAR)
    assert given == AmountGiven(ANA, (BETO,), MONEY, 30 * DOLLAR, holdings)


@pytest.mark.parametrize(
    ("giver", "party", "pool", "amount", "after"),
    [
        (None, [ANA, BETO], BENNIES, 2, {ANA: 3, BETO: 3}),
        (None, [ANA], BENNIES, -1, {ANA: 0}),
        (None, [], BENNIES, 1, {None: 2}),
        pytest.param(None, BANDITS, BENNIES, 1, {None: 2}, id="NPCs share the GM's, filled once"),
        (None, [B1, B2], MONEY, 5, {B1: 5, B2: 5}),
        (None, [ANA], EXPERIENCE, 2, {ANA: 2}),
        (BETO, [B1, B2], MONEY, 2500, {B1: 2500, B2: 2500, BETO: 0}),
        pytest.param(ANA, [ANA], BENNIES, -1, {ANA: 0}, id="giving up one's own"),
    ],
)
def test_what_a_gift_leaves(west, giver, party, pool, amount, after):
    (given,) = west.do(give_amount, giver, party, pool, amount)
    assert {each.who: each.amount for each in given.holdings} == after


@pytest.mark.parametrize(
    ("giver", "party", "pool", "amount", "code"),
    [
        (ANA, [BETO], BENNIES, 1, "pool-gm-awards"),
        (ANA, [ANA], MONEY, 1, "pool-gm-awards"),
        (ANA, [BETO], MONEY, -1, "pool-gm-awards"),
        (BETO, [B1, B2], MONEY, 2501, "pool-short"),
        (None, [ANA], BENNIES, -2, "pool-short"),
    ],
)
def test_a_gift_that_cannot_be_made(west, giver, party, pool, amount, code):
    with refused(code):
        west.do(give_amount, giver, party, pool, amount)


def test_whoever_is_short_is_told_what_they_have(west):
    with refused("pool-short") as refusal:
        add_amount(west, BART, BENNIES, -2)
    assert refusal.value.holding == Holding(None, BENNIES, 1)


@pytest.mark.parametrize(("adventure", "bennies"), [(False, [3, 0, 0]), (True, [1, 1, 1])])
def test_only_the_end_of_an_adventure_resets_the_bennies(west, adventure, bennies):
    for holder, amount in ((ANA, 2), (BETO, -1), (None, -1)):
        add_amount(west, holder, BENNIES, amount)
    west.play(end_scene, adventure=adventure)
    assert [west.bennies(each) for each in (ANA, BETO, None)] == bennies


def test_a_character_hands_over_only_what_they_carry(west):
    assert west.do(give_item, ANA, [BETO], "Knife") == [ItemGiven(ANA, (BETO,), "knife")]
    assert [sheet_of(west, each).gear for each in (ANA, BETO)] == [("colt",), ("henry", "knife")]
    with refused("sheet-has-no", name="Ana", typed="knife"):
        west.do(give_item, ANA, [BETO], "knife")


@pytest.mark.parametrize("giver", [None, BETO])
def test_the_gm_or_its_taker_may_add_any_item(west, giver):
    assert west.do(give_item, giver, [BETO], "rope") == [ItemGiven(None, (BETO,), "rope")]
    assert sheet_of(west, BETO).gear == ("henry", "rope")
