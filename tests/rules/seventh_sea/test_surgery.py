import pytest

from pifia.rules.play.passing_time import pass_time
from pifia.rules.seventh_sea.sheet import Knack
from pifia.rules.seventh_sea.surgery import SurgeryRolled, operate
from tests.rules.seventh_sea.support import next_up, one, outcome, refused


def treat(sea, patient, faces=(), **roll):
    """Wits 3 and Surgery 1 are 4k3."""
    sea.rewrite(sea.morris, knacks=(Knack("Surgery", 1),))
    check = sea.check(sea.morris, "wits", "Surgery").but(**roll)
    return sea.play(operate, sea.morris, patient, check, by_gm=False, faces=faces)


@pytest.mark.parametrize(
    ("roll", "target", "left"),
    [
        ({}, 15, "12/2"),
        ({"raises": 1}, 20, "12/1"),
        ({"raises": 2}, 25, "12/3"),
        ({"target": 10, "raises": 2}, 20, "12/0"),
        ({"free_raises": 1}, 15, "12/2"),
    ],
)
def test_it_heals_one_dramatic_wound_and_one_more_a_called_raise(sea, roll, target, left):
    sea.set(sea.beto, wounds=12, dramatic=3)
    events = treat(sea, sea.beto, (7, 7, 6, 1), **roll)
    assert outcome(one(events, SurgeryRolled).thrown)[2] == target
    assert sea.wounds(sea.beto) == left


def test_each_patient_has_one_try_a_day_even_if_it_fails(sea):
    sea.set(sea.beto, dramatic=1)
    sea.set(sea.wilson, dramatic=1)
    treat(sea, sea.beto, (1, 1, 1, 1))
    treat(sea, sea.wilson, (1, 1, 1, 1))
    sea.play(pass_time, 24 * 60 - 1)
    with refused("sea-treated-today", hours=1):
        treat(sea, sea.beto)
    sea.play(pass_time, 1)
    treat(sea, sea.beto, (5, 5, 5, 1))
    assert sea.wounds(sea.beto) == "20/0"


def test_a_drama_die_turns_a_failure_and_heals_only_once(sea):
    sea.set(sea.beto, dramatic=2)
    treat(sea, sea.beto, (5, 5, 4, 1))
    for _ in range(2):
        sea.add_drama_die(sea.morris, "surgery", (1,))
        assert sea.wounds(sea.beto) == "20/1"


def test_it_takes_an_action_and_wakes_the_unconscious(fight):
    fight.set(fight.beto, dramatic=4)
    assert next_up(treat(fight, fight.beto, (5, 5, 5, 1))) == "Wilson"
    assert not fight.figure(fight.beto).unconscious


def test_those_with_nothing_to_treat_are_refused(sea):
    with refused("sea-nothing-to-treat"):
        treat(sea, sea.beto)
    with refused("sea-squad-surgery"):
        treat(sea, sea.soldiers)
    sea.set(sea.beto, dramatic=4, dead=True)
    with refused("sea-is-dead"):
        treat(sea, sea.beto)
