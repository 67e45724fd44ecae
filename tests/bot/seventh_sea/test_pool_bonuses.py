"""Dice and raises on attacks, effects and corrections. Morris attacks with 7k3 and climbs."""

import pytest

from tests.bot.seventh_sea.support import condition, pool, targets
from tests.support.wording import message, says


def verdict(reply):
    (found,) = message("roll-against").find(reply)
    return int(found["total"]), targets(reply)[0]


@pytest.mark.parametrize(
    ("words", "thrown", "total"),
    [
        ("Wilson +1k1", 8, 4),
        ("Wilson+1g1+2", 8, 6),
        ("-1k1 Wilson", 6, 2),
        ("Wilson +2k0 -0k1", 9, 2),
        # 12k4 is 10k6.
        ("Wilson +5k1", 10, 6),
    ],
)
def test_an_attack_takes_more_dice_or_fewer(sea, words, thrown, total):
    assert verdict(sea.do("ana", f"/attack {words}", *pool(thrown))) == (total, 20)


def test_raises_on_an_attack_may_have_a_plus(sea):
    assert verdict(sea.do("ana", "/attack Wilson +2 raises +1 free raise", *pool(7))) == (8, 30)


@pytest.mark.parametrize("words", ["damage+1k1", "+1k1 to damage"])
def test_dice_for_damage_leave_the_attack_alone(sea, words):
    sea.do("ana", f"/attack Wilson {words}", *pool(7, 9, 9, 9), *pool(6, 5, 4, 3))
    assert condition(sea, "Wilson")["taken"] == 12


@pytest.mark.parametrize(
    ("words", "thrown", "expected"),
    [
        ("+1k1 inspired", 4, (4, 15)),
        ("r1 slippery", 3, (3, 20)),
        ("a free raise, blessed", 3, (8, 15)),
        ("+1k1 finesse", 4, (4, 15)),
        ("+1k1 wits", 3, (3, 15)),
        ("+1k1 damage", 3, (3, 15)),
    ],
)
def test_an_effect_gives_dice_or_raises(sea, words, thrown, expected):
    sea.do("gm", f"/effect Morris {words}")
    assert verdict(sea.do("ana", "/r finesse tn15", *pool(thrown))) == expected


def test_the_odds_of_an_effect_are_those_of_its_dice_typed(sea):
    typed = sea.do("ana", "/odds Wilson +1k1 r1")
    sea.do("gm", "/effect Morris +1k1 r1 inspired")
    assert sea.do("ana", "/odds Wilson").split("\n")[1:] == typed.split("\n")[1:]


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("r2", (18, 25)),
        ("r0", (18, 15)),
        ("no raises", (18, 15)),
        ("another raise", (18, 25)),
        ("+2 raises", (18, 30)),
        ("one raise fewer", (18, 15)),
        ("f1", (23, 20)),
        ("-0k1", (13, 20)),
    ],
)
def test_a_correction_recounts_raises(sea, words, expected):
    sea.do("ana", "/r finesse tn15 r1", 7, 6, 5)
    assert verdict(sea.do("gm", f"/fix {words}")) == expected


def test_a_corrected_raise_fells_one_more_and_is_undone(sea):
    sea.do("ana", "/attack Soldiers", *pool(7, 9, 9, 9))
    sea.do("gm", "/fix r2")
    assert condition(sea, "Soldiers")["felled"] == 3
    sea.do("gm", "/undo")
    assert condition(sea, "Soldiers")["felled"] == 1


def test_a_corrected_raise_adds_a_die_of_damage_and_leaves_the_manoeuvres(sea):
    sea.do("ana", "/attack Wilson disarm +10", *pool(7, 9, 9, 9), *pool(5, 4, 3))
    assert verdict(sea.do("gm", "/fix r1", 8)) == (37, 35)
    assert condition(sea, "Wilson")["taken"] == 8 + 4


def test_a_drama_die_keeps_its_face_however_the_pool_is_corrected(sea):
    sea.do("ana", "/r finesse tn15", 2, 3, 4)
    sea.do("ana", "/drama", 9)
    assert verdict(sea.do("gm", "/fix +1k0", 5)) == (5 + 4 + 3 + 9, 15)
    assert verdict(sea.do("gm", "/fix -2k0")) == (2 + 3 + 9, 15)
    assert verdict(sea.do("ana", "/drama", 7)) == (2 + 3 + 9 + 7, 15)


@pytest.mark.parametrize(
    ("before", "typed", "key"),
    [
        ("/r 2d6", "/fix +1k1", "log-not-a-pool"),
        ("/r finesse", "/fix -1 raise", "log-no-raises"),
        ("/r finesse", "/fix damage+1k0", "log-no-damage"),
        ("/r finesse", "/fix +15k0 +15k0", "roll-pool-bonus-limit"),
        ("/attack Soldiers", "/fix r6", "sea-too-many-raises"),
        ("/r finesse", "/effect Morris +1k1 defense", "sea-effect-misfit"),
        ("/r finesse", "/as Soldiers attack Morris damage+1k0", "sea-squad-rolls-no-damage"),
    ],
)
def test_what_cannot_apply_is_refused(sea, before, typed, key):
    sea.do("ana", before)
    assert says(sea.refuse("gm", typed), key)
