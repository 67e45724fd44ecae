from pifia.rules.seventh_sea.levels import Route
from pifia.rules.seventh_sea.moves import ClimbRolled, FallRolled, StoodUp, climb, fall, stand
from pifia.rules.seventh_sea.sheet import Knack
from pifia.rules.seventh_sea.wounds import DamageRolled, ThugsFelled
from tests.rules.seventh_sea.support import (
    damage_roll,
    defense,
    dice_of,
    next_up,
    of,
    one,
    outcome,
    pool,
    refused,
)


def drop(sea, who, levels, faces):
    return sea.play(fall, who, Route(levels), sea.check(who, "finesse", "break-fall"), faces=faces)


def test_s12_rising_takes_an_action_and_is_defense_5_until_the_next(fight):
    fight.set(fight.morris, prone=True)
    events = fight.play(stand, fight.morris, by_gm=False)
    assert events[0] == StoodUp(fight.morris, in_turn=True)
    assert next_up(events) == "Wilson"
    assert defense(fight.attack(fight.wilson, fight.morris, faces=pool(6))) == ("rising", 5)
    assert fight.turns(2) == ["Soldiers", "Morris"]
    assert fight.figure(fight.morris).defense(firearm=False) == ("armed", 28)


def test_s12_outside_a_fight_the_prone_simply_stand(sea):
    sea.set(sea.morris, prone=True)
    assert sea.play(stand, sea.morris, by_gm=False) == [StoodUp(sea.morris, in_turn=False)]
    assert defense(sea.attack(sea.wilson, sea.morris)) == ("armed", 28)
    with refused("sea-not-prone"):
        sea.play(stand, sea.morris, by_gm=False)


def test_s19_the_sources_level_2_to_4_is_10_and_takes_an_action(fight):
    check = fight.check(fight.morris, "finesse", "climbing")
    events = fight.play(climb, fight.morris, Route(2), check, by_gm=False, faces=pool(6, 4, 3, 3))
    rolled = one(events, ClimbRolled)
    assert dice_of(rolled.thrown) == "4 3 3 (1) (1) (1)"
    assert outcome(rolled.thrown) == ("6k3", 10, 10, True)
    assert next_up(events) == "Wilson"


def test_s19_a_fall_that_is_not_broken_is_a_kept_die_a_level(sea):
    sea.rewrite(sea.morris, knacks=(Knack("break-fall", 1),))
    broken = drop(sea, sea.morris, 3, faces=(5, 5, 5, 1))
    assert outcome(one(broken, FallRolled).thrown) == ("4k3", 15, 15, True)
    assert of(broken, DamageRolled) == []

    hard = drop(sea, sea.morris, 3, faces=(5, 5, 4, 1, 6, 2, 1))
    assert outcome(one(hard, FallRolled).thrown) == ("4k3", 14, 15, False)
    assert damage_roll(hard) == ("3k3", 9)
    assert sea.wounds(sea.morris) == "21/0"


def test_s19_a_squad_that_falls_loses_a_thug(sea):
    events = drop(sea, sea.soldiers, 2, faces=(5, 4))
    assert one(events, ThugsFelled) == ThugsFelled(sea.soldiers, count=1, left=5)
