import pytest

from pifia.rules.play.pool import EXPERIENCE
from pifia.rules.play.pools import amount_of, set_amount
from pifia.rules.seventh_sea.experience import RankBought, buy_rank
from pifia.rules.seventh_sea.sheet import Knack
from tests.rules.seventh_sea.support import one, refused


def buy(sea, who, what, held, wanted=None):
    set_amount(sea, who, EXPERIENCE, held)
    return one(sea.play(buy_rank, who, what, wanted, faces=()), RankBought)


@pytest.mark.parametrize(
    ("knack", "rank", "left"), [(Knack("climbing", 3), 4, 1), (Knack("Dancing", 1), 1, 7)]
)
def test_a_knack_costs_twice_its_new_rank(sea, knack, rank, left):
    buy(sea, sea.morris, knack, 9)
    assert sea.figure(sea.morris).sheet.knack(knack.name).level == rank
    assert amount_of(sea, sea.morris, EXPERIENCE) == left


def test_a_trait_costs_five_times_its_new_rank_and_defense_follows(sea):
    assert buy(sea, sea.morris, "wits", 20).left == 0
    assert sea.figure(sea.morris).defenses()["armed"] == (4 + 4) * 4


def test_another_weapons_attack_is_another_knack(sea):
    buy(sea, sea.morris, Knack("attack", 1, "knife"), 2)
    attacks = [each for each in sea.figure(sea.morris).sheet.knacks if each.name == "attack"]
    assert attacks == [Knack("attack", 4, "fencing"), Knack("attack", 1, "knife")]


def test_an_npc_goes_on_from_the_usual_rank(sea):
    assert buy(sea, sea.wilson, Knack("climbing", 1), 6).rank == 3


def test_what_cannot_be_bought(sea):
    with refused("sea-experience-short", rank=4, cost=20, held=19):
        buy(sea, sea.morris, "finesse", 19)
    with refused("sea-next-rank", rank=4):
        buy(sea, sea.morris, "finesse", 99, wanted=5)
    sea.rewrite(sea.morris, traits={"finesse": 5})
    with refused("sea-highest-rank"):
        buy(sea, sea.morris, "finesse", 99)
    with refused("sea-squad-advance"):
        buy(sea, sea.soldiers, "finesse", 99)
