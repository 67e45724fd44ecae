import pytest

from pifia.rules.seventh_sea.levels import Move, Route, level_of
from pifia.rules.seventh_sea.moves import ClimbRolled, FallRolled, SteppedDown, climb, fall
from tests.rules.seventh_sea.support import next_up, one, outcome, pool, refused


def go(sea, route, faces=(), *, upwards=True):
    check = sea.check(sea.morris, "finesse", "climbing")
    return sea.play(climb, sea.morris, route, check, by_gm=False, upwards=upwards, faces=faces)


def drop(sea, route, faces=()):
    return sea.play(fall, sea.morris, route, sea.check(sea.morris, "finesse"), faces=faces)


@pytest.mark.parametrize(
    ("route", "target", "end"),
    [(Route(end=4), 10, 4), (Route(3), 15, 5), (Route(start=3, end=4), 5, 4)],
)
def test_s19_a_climb_starts_where_they_stand_and_moves_them(sea, route, target, end):
    sea.set(sea.morris, level=2)
    events = go(sea, route, pool(6, 5, 5, 5))
    assert outcome(one(events, ClimbRolled).thrown) == ("6k3", 15, target, True)
    assert level_of(sea, sea.morris) == end


def test_s19_a_failed_climb_moves_nobody_until_a_drama_die_saves_it(sea):
    events = go(sea, Route(end=4), pool(6, 5, 5, 4))
    assert outcome(one(events, ClimbRolled).thrown) == ("6k3", 14, 15, False)
    assert level_of(sea, sea.morris) == 1
    sea.add_drama_die(sea.morris, "climb", (1,))
    assert level_of(sea, sea.morris) == 4


def test_s19_one_level_down_is_free_and_more_are_a_climb(fight):
    fight.set(fight.morris, level=4)
    assert go(fight, Route(1), upwards=False) == [SteppedDown(Move(fight.morris, 4, 3))]
    assert fight.up == "Morris"
    events = go(fight, Route(end=1), pool(6, 4, 3, 3), upwards=False)
    assert outcome(one(events, ClimbRolled).thrown) == ("6k3", 10, 10, True)
    assert (level_of(fight, fight.morris), next_up(events)) == (1, "Wilson")


@pytest.mark.parametrize(
    ("route", "target", "end"),
    [(Route(), 15, 1), (Route(end=3), 5, 3), (Route(2), 10, 2), (Route(5), 25, 1)],
)
def test_s19_a_fall_starts_where_they_stand_and_stops_at_the_floor(sea, route, target, end):
    sea.set(sea.morris, level=4)
    assert one(drop(sea, route, (9, 9, 9)), FallRolled).thrown.result.target == target
    assert level_of(sea, sea.morris) == end


def test_moves_that_go_nowhere_or_too_far_are_refused(sea):
    with refused("sea-on-that-level", level=1):
        go(sea, Route(end=1))
    with refused("sea-not-so-high", level=1):
        go(sea, Route(1), upwards=False)
    with refused("sea-fall-how-far"):
        drop(sea, Route())
    with refused("sea-too-far"):
        go(sea, Route(end=12))


def test_the_end_of_a_scene_puts_everyone_on_the_floor(sea):
    sea.set(sea.morris, level=3)
    sea.play(sea.rules.end_scene, adventure=False)
    assert level_of(sea, sea.morris) == 1
