"""Dynamite, dramatic tasks, cards and opposed rolls. Ana has $100, Beto $50 and Bart $200."""

from unittest.mock import ANY

import pytest

from pifia.rules.play.actions import perform
from pifia.rules.play.modifiers import Modifier
from pifia.rules.play.pool import MONEY
from pifia.rules.play.pools import add_amount
from pifia.rules.swade.blows import Unharmed, Wounded
from pifia.rules.swade.card_games import GAMBLING, Gambled, PlayersSeated, play_cards, seat_players
from pifia.rules.swade.damage import DamageOrder
from pifia.rules.swade.gambling import OpenGame, Payment
from pifia.rules.swade.incapacitation import Injured
from pifia.rules.swade.opposed import Opposed, OpposedRolled
from pifia.rules.swade.task_work import (
    HURRIED_DYNAMITE,
    TASK,
    ChargeLaid,
    DynamiteFumbled,
    TaskAdvanced,
    begin_task,
    blast,
    set_dynamite,
    work_at_task,
)
from pifia.rules.swade.tasks import SIZES, Task
from pifia.rules.swade.trait_checks import CAUGHT, CHEATING, trait_check
from tests.rules.swade.support import ANA, B1, BART, BETO, DOLLAR, refused


def work(scene, who, skill, *more, faces):
    check = trait_check(scene, who, skill).but(*more)
    return scene.play(work_at_task, who, check, by_gm=False, faces=faces)


def progress(events):
    """The tokens and the round."""
    task = events.one(TaskAdvanced).task
    return task.tokens, task.round


def gamble(scene, stake, *players, cheat=None, faces=None):
    seated = {each.id: each == cheat for each in players}
    return scene.play(play_cards, stake * DOLLAR, seated, faces=faces).one(Gambled)


def pays(loser, winner, dollars, *, owes=0):
    return Payment(loser.id, winner.id, dollars * DOLLAR, owes * DOLLAR)


def purses(game):
    return [each.amount / DOLLAR for each in game.purses]


@pytest.mark.parametrize(
    ("faces", "outcome"),
    [
        ((4, 1), ChargeLaid(success=True)),
        ((3, 1), ChargeLaid(success=False)),
        ((1, 1), DynamiteFumbled(ANA, hurried=False, number=ANY)),
    ],
)
def test_w23_with_time_it_is_one_repair_roll_and_a_fumble_sets_it_off(broke, faces, outcome):
    repair = trait_check(broke, ANA, "repair")
    assert broke.play(set_dynamite, ANA, repair, by_gm=False, faces=faces)[-1] == outcome


def test_w23_a_blast_is_rolled_apart_for_each_victim_and_is_gritty(broke):
    events = broke.play(blast, DamageOrder((ANA, B1), "3d6"), faces=(3, 3, 3, 1, 1, 1, 1, 1))
    assert events.all(Wounded, Unharmed) == [Wounded(ANA, 1, 1, shaken=True), Unharmed(B1)]
    assert events.one(Injured).who == ANA


def test_w23_in_a_hurry_it_is_four_tokens_in_three_rounds(west):
    west.do(begin_task, HURRIED_DYNAMITE)
    assert progress(work(west, ANA, "repair", faces=(6, 2, 1))) == (2, 1)
    fumble = work(west, ANA, "repair", faces=(1, 1))
    assert (progress(fumble), fumble[-1]) == (
        (1, 2),
        DynamiteFumbled(ANA, hurried=True, number=ANY),
    )
    task = work(west, ANA, "repair", faces=(6, 2, 1)).one(TaskAdvanced).task
    assert (task.tokens, task.needed, task.lost, west.peek(TASK)) == (3, 4, True, None)
    task = west.reroll(ANA, faces=(6, 6, 1, 1)).one(TaskAdvanced).task
    assert (task.tokens, task.won) == (4, True)


def test_w23_the_sizes_of_task():
    assert SIZES == {4: 3, 6: 4, 8: 5}


def test_w23_each_of_a_crew_has_one_roll_a_round(west):
    west.do(begin_task, Task(needed=6, rounds=4))
    assert progress(work(west, ANA, "repair", faces=(4, 1))) == (1, 1)
    assert progress(work(west, BETO, "athletics", Modifier("typed", -1), faces=(5, 1))) == (2, 1)
    assert progress(work(west, ANA, "notice", faces=(2, 1))) == (2, 2)


def test_w24_the_sources_example_ten_against_four_at_stake_ten_moves_sixty(west):
    game = gamble(west, 10, ANA, BART, faces=(8, 2, 1, 4, 1))
    assert (game.payments, purses(game)) == ((pays(BART, ANA, 60),), [160, 140])


def test_w24_the_middle_breaks_even_and_nobody_pays_more_than_they_have(west):
    game = gamble(west, 20, ANA, BETO, BART, faces=(7, 1, 2, 1, 4, 1))
    assert (game.payments, purses(game)) == ((pays(BETO, ANA, 50, owes=50),), [150, 0, 200])


@pytest.mark.parametrize(("lot", "second_lowest", "lowest"), [(2, B1, BETO), (1, BETO, B1)])
def test_w24_second_lowest_pays_second_highest_and_ties_go_by_lot(west, lot, second_lowest, lowest):
    add_amount(west, B1, MONEY, 10 * DOLLAR)
    game = gamble(west, 1, ANA, BETO, BART, B1, faces=(7, 1, 3, 1, 5, 1, 3, lot))
    assert game.payments == (pays(lowest, ANA, 4), pays(second_lowest, BART, 2))


def test_w24_an_open_game_is_joined_and_then_played_out(west):
    west.do(seat_players, OpenGame(5 * DOLLAR, "ana", {}), {ANA: False})
    seated = west.do(seat_players, west.peek(GAMBLING), {BETO: False}).one(PlayersSeated)
    assert seated.players == (ANA, BETO)
    assert gamble(west, 5, ANA, BETO, faces=(5, 1, 2, 1)).payments == (pays(BETO, ANA, 15),)
    assert west.peek(GAMBLING) is None


def test_w25_a_card_sharp_rolls_again_for_nothing_and_keeps_the_better(west):
    assert gamble(west, 10, ANA, BART, faces=(2, 1, 5, 1)).payments == (pays(ANA, BART, 30),)
    assert purses(west.reroll(ANA, CHEATING, faces=(7, 1)).one(Gambled)) == [120, 180]
    assert west.bennies(ANA) == 1
    assert CHEATING not in [each.sort for each in west.played[-1].chances]


def test_w25_nobody_else_may_cheat(west):
    with refused("swade-cannot-cheat", name="Beto"):
        gamble(west, 10, BETO, BART, cheat=BETO)


def test_w25_a_fumbled_second_roll_is_caught(west):
    roll = gamble(west, 10, ANA, BART, cheat=ANA, faces=(5, 1, 1, 1, 5, 1)).rolls[0]
    assert (roll.result.total, roll.mark) == (5, CAUGHT)


@pytest.mark.parametrize(
    ("faces", "winner", "raises"),
    [((3, 1, 7, 1), 1, 1), ((3, 1, 2, 3), None, 0), ((2, 1, 1, 1), 0, 0)],
)
def test_an_opposed_roll(west, faces, winner, raises):
    checks = trait_check(west, ANA, "strength"), trait_check(west, BETO, "strength")
    rolled = west.play(perform, Opposed(checks), faces=faces).one(OpposedRolled)
    assert (rolled.winner, rolled.raises) == (winner, raises)
