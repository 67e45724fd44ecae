"""A replay loses nothing that followed the action in the same message."""

import pytest

from tests.bot.swade.support import MISS, SHAKES, condition, harm, scores, up
from tests.support.wording import says

# A hit for 11 on Toughness 6, which is his fourth wound. Then Vigor of 5 - 3, and the injury.
FELLS = (5, 1, 5, 5, 5, 2, 1, 1)
# His turn's Vigor, at -3.
DIES = (4, 2)


@pytest.fixture
def bart_next(western):
    for typed in ("/options gritty off", "/set Bart bennies 0", "/set gm bennies 0"):
        western.do("gm", typed)
    western.do("gm", "/ini Ana Bart Beto", 4, 3, 2)
    return western


@pytest.fixture
def bled_to_death(bart_next):
    bart_next.do("gm", "/set Bart wounds 3")
    bart_next.do("ana", "/attack Bart colt", *FELLS, *DIES)
    assert condition(bart_next, "Bart")["dead"]
    return bart_next


@pytest.mark.parametrize(("who", "typed"), [("gm", "/fix +1"), ("ana", "/benny reroll")])
def test_a_replay_that_still_fells_him_bleeds_again_with_the_same_dice(bled_to_death, who, typed):
    assert scores(bled_to_death.do(who, typed))[-1] == (1, 4)
    assert condition(bled_to_death, "Bart")["dead"]
    assert up(bled_to_death) == "Beto"


def test_he_does_not_bleed_after_a_miss_and_does_once_it_is_a_hit_again(bled_to_death):
    bled_to_death.do("gm", "/fix -2")
    assert harm(bled_to_death, "Bart") == (3, False)
    assert not condition(bled_to_death, "Bart").get("dead")
    assert scores(bled_to_death.do("gm", "/fix +2"))[-1] == (1, 4)
    assert condition(bled_to_death, "Bart")["dead"]


def test_undoing_the_correction_leaves_him_as_he_was(bled_to_death):
    before = bled_to_death.state()
    bled_to_death.do("gm", "/fix -2")
    bled_to_death.do("gm", "/undo")
    assert bled_to_death.state() == before


def test_a_turn_lost_to_being_shaken_has_its_roll_again(bart_next):
    bart_next.do("gm", "/as Ana attack Bart colt\n/next", *SHAKES, 3, 2)
    assert up(bart_next) == "Beto"
    assert scores(bart_next.do("gm", "/fix +1"))[-1] == (3, 4)


def test_a_turn_lost_to_being_stunned_has_its_roll_again(bart_next):
    bart_next.do("gm", "/set Bart stunned")
    first = bart_next.do("gm", "/as Ana attack Bart colt\n/next", 7, 1, 1, 1, 3, 2)
    assert up(bart_next) == "Beto"
    stunned = condition(bart_next, "Bart")["states"][0]
    assert scores(bart_next.do("gm", "/fix damage+1"))[-1] == scores(first)[-1] == (1, 4)
    assert stunned in condition(bart_next, "Bart")["states"]


@pytest.mark.parametrize("then", ["/attack b1 colt", "/reload"])
def test_what_a_post_went_on_to_choose_bars_the_replay(western, then):
    western.do("gm", "/options ammo on")
    western.do("ana", "/attack b1 colt", *MISS)
    western.do("ana", f"/attack b1 colt\n{then}")
    assert says(western.refuse("gm", "/fix +1"), "log-went-on")


def test_a_part_that_has_nothing_to_do_with_it_does_not(western):
    western.do("ana", "/attack b1 colt\n/give Beto $5", *MISS)
    assert scores(western.do("gm", "/fix +1")) == [(3, 4)]


def test_the_bleeding_roll_keeps_an_effect_that_wore_off_as_the_round_ended(western):
    for typed in ("/set Bart bennies 0", "/set gm bennies 0", "/options gritty off"):
        western.do("gm", typed)
    western.do("gm", "/ini Ana Bart", 3, 2)
    western.do("gm", "/set Bart wounds 3")
    western.do("gm", "/effect Bart -1 fever 1 round")
    western.dice.load(*FELLS, 7, 2, 9, 8)
    assert (3, 4) in scores(western.do("ana", "/attack Bart colt"))
    assert scores(western.do("gm", "/fix +1"))[-1] == (3, 4)
