"""Drama dice, corrections and undo, which play an action again from the log."""

from tests.bot.seventh_sea.support import condition, pool, to_act
from tests.support.wording import says


def test_a_drama_die_keeps_the_dice_and_does_not_pass_the_turn_again(fight):
    fight.do("ana", "/attack Wilson", *pool(7, 9, 8))
    after_the_miss = to_act(fight)
    assert after_the_miss[0] == "Wilson"
    hit = fight.do("ana", "/drama", 2, *pool(5, 7, 5))
    assert says(hit, "sea-wounds-left", left=8)
    harder = fight.do("ana", "/drama damage", 8)
    assert says(harder, "sea-takes-dramatic", count=1)
    assert says(harder, "sea-wounds-left", left=20)
    assert to_act(fight) == after_the_miss


def test_fix_and_undo_in_a_fight(fight):
    before = fight.state()
    fight.do("ana", "/attack Soldiers r1", *pool(7, 9, 5))
    assert condition(fight, "Soldiers")["felled"] == 2
    fight.do("gm", "/fix -1")
    assert condition(fight, "Soldiers")["felled"] == 0
    fight.do("ana", "/drama", 3)
    assert condition(fight, "Soldiers")["felled"] == 2
    fight.do("gm", "/undo 3")
    assert fight.state() == before
