"""Bennies, corrections and undo, which play an action again from the log; and restarts."""

import pytest

from pifia.bot import Engine
from tests.bot.swade.support import EVEN, MISS, condition, harm, scores, up
from tests.support.table import WESTERN, Table
from tests.support.wording import holds, message, says


def damage(total, toughness):
    """The end of a line of damage."""
    return f" {total} ", message("swade-against-toughness", toughness=toughness, piercing=0)


def test_a_benny_turns_a_miss_into_a_hit_without_passing_the_turn_again(fight):
    fight.do("ana", "/attack b1 colt", 3, 2)
    fight.do("beto", "/attack b2", 3, 2)
    reroll = fight.do("ana", "/benny", 5, 1, 5, 4)
    assert holds(reroll, *damage(10, 5))
    assert reroll.splitlines()[-1] == message("swade-extra-out", name="Bandit 1")
    assert up(fight) == "Bart"


def test_a_benny_keeps_the_damage_dice_and_can_reroll_them(western):
    western.do("gm", "/give Ana benny")
    western.do("ana", "/attack b1 colt", 4, 1, 2, 1)
    assert holds(western.do("ana", "/benny reroll", 8, 1, 1, 1), *damage(5, 5))
    assert holds(western.do("ana", "/benny damage", 4, 4, 1), *damage(10, 5))


@pytest.mark.parametrize(("who", "typed"), [("beto", "/attack b1"), ("gm", "/as b1 attack Beto")])
def test_a_benny_is_too_late_once_the_target_is_attacked_again_or_acts(fight, who, typed):
    fight.do("ana", "/attack b1 colt", 3, 2)
    fight.do(who, typed)
    assert says(fight.refuse("ana", "/benny"), "log-built-on")


def test_a_reroll_that_fells_whoever_is_up_moves_the_turn_on(western):
    western.do("gm", "/npc Lookout")
    western.do("gm", "/ini Ana Lookout Beto", 4, 3, 2)
    western.do("ana", "/attack Lookout colt", 3, 2)
    assert says(western.do("ana", "/benny", 5, 1, 5, 5), "fight-turn", name="Beto")


def test_a_reroll_takes_back_the_recovery_that_followed_and_uses_its_dice_again(western):
    western.do("gm", "/ini Ana Bart", 3, 2)
    first = western.do("ana", "/attack Bart colt", 4, 1, 3, 2, 5, 1)
    again = western.do("ana", "/benny", 1, 2)
    assert again.splitlines()[-2:] == first.splitlines()[-3:-1]
    assert scores(again)[-1] == (5, 4)
    assert again.splitlines()[-1] == message("swade-recovers", name="Bart")


def test_a_soak_roll_can_be_rerolled(western):
    western.do("gm", "/give Ana benny")
    western.do("gm", "/damage Ana 9")
    western.do("ana", "/soak", 2, 3)
    western.do("ana", "/benny reroll", 4, 1)
    assert harm(western, "Ana") == (0, False)
    assert says(western.do("gm", "/bennies Ana"), "swade-bennies", count=0)


def test_a_benny_rerolls_the_roll_on_being_incapacitated(western):
    western.do("gm", "/damage Ana 21")
    western.do("ana", "/accept", 2, 3, 1, 1)
    western.do("ana", "/benny", 6, 1, 1)
    (injury,) = condition(western, "Ana")["injuries"]
    assert (injury["hurt"], injury["lasts"]) == ("groin", "all_wounds")


def test_a_benny_after_a_duel_goes_to_the_missed_shot_and_not_to_a_low_stare(western):
    western.do("gm", "/duel Ana Bart", *EVEN, *EVEN, *MISS, *MISS)
    assert scores(western.do("ana", "/benny", 3, 1)) == [(3, 4), (2, 4)]


def test_a_benny_saves_a_task_whose_time_was_up(western):
    western.do("ana", "/dynamite hurry", 6, 2, 1)
    western.do("ana", "/dynamite", 1, 1)
    assert says(western.do("ana", "/task", 6, 2, 1), "swade-task-lost", tokens=3, needed=4)
    assert says(western.do("ana", "/benny", 6, 6, 1, 1), "swade-task-won", tokens=4, needed=4)


def test_w25_a_card_sharp_cheats_after_the_game_only_once(western):
    western.do("gm", "/gamble 10 Ana Bart", 2, 1, 5, 1)
    game = western.do("ana", "/gamble cheat", 7, 1)
    for name, dollars in [("Ana", 120), ("Bart", 180)]:
        amount = message("pool-money", round=True, whole=dollars)
        assert says(game, "pool-has", name=name, amount=amount)
    western.refuse("ana", "/gamble cheat")


def test_fix_and_undo_in_a_fight_leave_wounds_cards_and_pools_right(fight):
    before = fight.state()
    fight.do("ana", "/attack b1 colt", 5, 1, 5, 5)
    assert scores(fight.do("gm", "/fix -2")) == [(3, 4)]
    assert harm(fight, "Bandit 1") == (0, False)
    assert holds(fight.do("gm", "/fix +1"), *damage(11, 5))
    for _ in range(3):
        fight.do("gm", "/next")
    fight.do("gm", "/undo 6")
    assert fight.state() == before


def test_flat_damage_can_be_corrected(western):
    western.do("gm", "/damage b2 12")
    assert says(western.do("gm", "/fix -8"), "swade-no-effect", name="Bandit 2")
    assert harm(western, "Bandit 2") == (0, False)


def test_an_undo_shows_no_future_card(western):
    western.do("gm", "/ini Ana", 7)
    western.do("gm", "/undo")
    western.do("gm", "/ini Ana", 9)
    assert western.record("swade.order")["places"][0]["mark"] == "oros-9"


def test_the_gm_can_settle_a_decision_and_a_restart_loses_none(database_url):
    with Engine(database_url) as engine:
        table = Table(engine).set_up([*WESTERN, ("gm", "/damage Ana Bart 10")])
        choices = table.send("ana", "/status").choices
    with Engine(database_url) as engine:
        table = Table(engine)
        assert says(table.do("gm", "/accept Ana"), "swade-wounded", name="Ana", count=1)
        assert table.tap("ana", choices[0]).refused
        assert says(table.tap("gm", choices[2]).text, "swade-benny-spent", name="Bart")


def test_a_restart_in_a_standoff_loses_nothing_and_the_gm_can_aim_for_the_absent(database_url):
    with Engine(database_url) as engine:
        table = Table(engine).set_up([*WESTERN, ("gm", "/duel Ana Beto Bart")])
        table.do("ana", "/aim Bart", private=True)
    with Engine(database_url) as engine:
        table = Table(engine)
        assert says(table.do("ana", "/status"), "swade-still-to-aim", names="Beto, Bart")
        table.do("gm", "/aim Beto", private=True)
        assert says(table.send("gm", "/as Beto aim Bart", private=True).text, "swade-draw")
