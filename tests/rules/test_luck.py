import random
from math import comb

import pytest

from pifia.rules.probability.luck import ONE_IN, Luck, added, judge, tally_of

UNUSUAL = {Luck.HIGH, Luck.LOW}


def evening(generator, rolls, face=None):
    """Trait rolls whose dice explode, so that how many there are depends on how they fall."""
    face = face or (lambda sides: generator.randint(1, sides))
    throws = []
    for _ in range(rolls):
        for sides in (generator.choice((4, 6, 8, 12)), 6):
            throws.append((sides, face(sides)))
            while throws[-1][1] == sides:
                throws.append((sides, face(sides)))
    return tally_of(throws)


def test_a_tally_has_the_mean_of_its_dice_and_of_fair_ones():
    tally = added([tally_of([(6, 6), (6, 1)]), tally_of([(10, 8), (1, 1)])])
    assert (tally.dice, tally.mean, tally.fair_mean) == (3, 5, pytest.approx(12.5 / 3))


@pytest.mark.parametrize(
    ("players", "rolls", "tables"), [(1, 10, 1500), (6, 10, 600), (3, 60, 250)]
)
def test_fair_dice_are_called_unusual_less_often_than_is_claimed(players, rolls, tables):
    generator = random.Random(players)
    verdicts = (
        judge({str(n): evening(generator, rolls) for n in range(players)}) for _ in range(tables)
    )
    alarms = sum(not UNUSUAL.isdisjoint(each.values()) for each in verdicts)
    assert 0 < alarms < tables / ONE_IN


@pytest.mark.parametrize("players", [1, 2, 5, 20])
def test_the_claim_holds_exactly_for_coins_which_are_furthest_from_the_curve(players):
    others = {str(n): tally_of([(2, 1), (2, 2)] * 10) for n in range(players - 1)}
    for coins in range(20, 45):
        ways = 0
        for heads in range(coins + 1):
            tally = tally_of([(2, 2)] * heads + [(2, 1)] * (coins - heads))
            ways += comb(coins, heads) * (judge(others | {"ana": tally})["ana"] in UNUSUAL)
        assert players * ways / 2**coins < 1 / ONE_IN


@pytest.mark.parametrize(("pick", "verdict"), [(max, Luck.HIGH), (min, Luck.LOW)])
def test_dice_that_are_the_better_or_worse_of_two_are_caught_in_an_evening(pick, verdict):
    generator = random.Random(7)

    def loaded(sides):
        return pick(generator.randint(1, sides), generator.randint(1, sides))

    fair = {str(n): evening(generator, 30) for n in range(4)}
    found = [judge(fair | {"ana": evening(generator, 30, loaded)})["ana"] for _ in range(100)]
    assert found.count(verdict) >= 90


def test_a_few_dice_tell_nothing_however_they_fall():
    verdicts = judge({"ana": tally_of([(6, 6)] * 19), "beto": tally_of([(6, 6)] * 20)})
    assert verdicts == {"ana": Luck.TOO_FEW, "beto": Luck.HIGH}
