"""Corners of the notation's rules that cases/notation.toml leaves out."""

import pytest

from pifia.rules import ScriptedDice, roll


def rolled(text, *faces):
    dice = ScriptedDice(faces)
    (result,) = roll(text, dice)
    assert dice.remaining == 0
    return result


def test_the_wild_die_replaces_only_the_lowest_trait_die():
    assert rolled("3d8+w+1", 2, 7, 3, 5).totals == (8, 6, 4)


def test_a_bonus_die_is_rolled_once_for_every_result_and_explodes():
    assert rolled("2d8+w+d4", 2, 7, 1, 4, 1).totals == (12, 7)


def test_half_the_dice_on_one_is_no_fumble():
    assert not rolled("2e6", 1, 3).fumble


def test_a_fumble_needs_the_wild_die():
    assert not rolled("3d8+w", 1, 1, 1, 2).fumble


def test_an_extra_confirms_after_the_bonus_dice():
    result = rolled("e6+d4", 1, 3, 1)
    assert (result.total, result.fumble, result.success) == (4, True, False)


def test_a_pool_without_a_target_is_open_even_unskilled():
    result = rolled("2k2 unskilled r1", 3, 4)
    assert (result.total, result.target, result.success) == (7, None, None)


def test_drama_dice_stand_apart_from_the_ten_dice_rule():
    result = rolled("10k2 dd1", *[2] * 10, 1)
    assert (result.rolled, result.kept, result.total) == (10, 2, 5)


@pytest.mark.parametrize(
    ("text", "rolled_kept_bonus"),
    [("11k2", (10, 3, 0)), ("15k6", (10, 10, 10)), ("14k14", (10, 10, 80)), ("2k2+0k3", (2, 2, 0))],
)
def test_the_ten_dice_rule(text, rolled_kept_bonus):
    (result,) = roll(text)
    assert (result.rolled, result.kept, result.overflow) == rolled_kept_bonus


@pytest.mark.parametrize(
    ("weapon", "wounds"),
    [
        ("cuchillos", 3),
        ("clubs", 3),
        ("espadas", 6),
        ("heavy swords", 9),
        ("hachas", 9),
        ("polearms", 12),
        ("espadas a dos manos", 12),
        ("mosquetes", 15),
        ("armas de fuego", 15),
    ],
)
def test_thugs_wound_by_their_weapon(weapon, wounds):
    assert rolled(f"thugs 1@1 tn4 {weapon}", 8, 2).wounds == wounds


def test_counting_follows_keeping():
    assert rolled("4d10kl2cs5", 9, 9, 6, 2).total == 1
