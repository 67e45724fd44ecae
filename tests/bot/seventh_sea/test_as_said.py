"""What players say naturally, though it is not quite the syntax."""

import pytest

from tests.bot.seventh_sea.support import condition, pool, targets
from tests.support.wording import says


@pytest.mark.parametrize("typed", ["7k", "7g tn15", "k3"])
def test_half_a_pool_lacks_a_number(sea, typed):
    assert says(sea.refuse("ana", f"/r {typed}"), "notation-half-a-pool")


def test_a_counter_out_of_a_maximum_keeps_the_first_number(sea):
    assert not says(sea.do("gm", "/count Ship hull 20/20"), "counter-no-maximum")
    assert says(sea.do("gm", "/count hull 12/20"), "counter-no-maximum")
    assert sea.record("things") == {"Ship": {"held": [{"name": "hull", "value": 12}]}}
    sea.refuse("gm", "/count hull 25/20")


@pytest.mark.parametrize("narration", [". I leap from the table +1k1", " # +1k1, from the table"])
@pytest.mark.parametrize(("answer", "size"), [(0, 8), (1, 7)])
def test_dice_in_the_narration_are_asked_about(sea, narration, answer, size):
    asked = sea.send("ana", f"/attack Wilson sword{narration}")
    assert asked.refused
    assert targets(sea.tap("ana", asked.choices[answer], *pool(size)).text)


def test_dice_for_the_damage_stay_so_and_those_given_are_not_asked_about(sea):
    asked = sea.send("ana", "/atacar Wilson espada. Salto con fuerza, +1g0 al daño")
    sea.tap("ana", asked.choices[0], *pool(7, 9, 9, 9), *pool(6))
    sea.do("ana", "/attack Wilson sword +1k1 # +1k1 for the height", *pool(8))


def test_a_number_that_ends_the_narration_is_asked_about(western):
    asked = western.send("ana", "/attack Bart colt. I fire with all my rage +2")
    assert says(asked.text, "chat-modifier-apart", modifier="+2")
    assert says(western.tap("ana", asked.choices[0], 1, 2, 1, 1).text, "roll-against", total="4")


def test_a_plan_may_count_on_its_climb(sea):
    sea.do("beto", "/plan climb 2 then descend 2")
    assert says(sea.refuse("beto", "/plan climb 1 then descend 3"), "sea-not-so-high", level=2)


@pytest.mark.parametrize(
    ("typed", "left"),
    [
        ("/heal all", [1, 1]),
        ("/curar a todos 2", [0, 0]),
        ("/heal Morris all", [0, 2]),
        ("/curar todas las heridas de Morris", [0, 2]),
    ],
)
def test_all_is_every_hero_or_every_wound(sea, typed, left):
    sea.do("gm", "/set all dramatic 2")
    sea.do("gm", typed)
    assert [(condition(sea, each) or {}).get("dramatic", 0) for each in ("Morris", "Beto")] == left


def test_twice_is_two_attacks(sea):
    assert says(sea.refuse("ana", "/attack Wilson sword twice"), "sea-too-many-actions")


def test_a_group_is_not_made_into_so_many_squads(sea):
    sea.do("gm", "/npc henchman Brute x2")
    assert says(sea.refuse("gm", "/npc thugs 6@2 Brutes"), "sheet-group-not-a-squad")


def test_a_macro_keeps_its_accents(sea):
    sea.do("ana", "/macro punalon d4")
    sea.do("ana", "/macro Puñalón d20")
    assert sea.do("ana", "/macro") == "puñalón = d20"
    assert sea.do("ana", "/r punalon", 17).endswith("17")
