import pytest

from tests.bot.menus.support import SWORDPLAY, attacks, chance_on, follow, labels
from tests.bot.seventh_sea.support import pool
from tests.support.wording import says


@pytest.mark.parametrize("listed_first", ["Soldiers", "Wilson"])
def test_a_squad_is_no_target_for_more_raises_than_it_has_thugs(sea, listed_first):
    sea.do("gm", "/damage Soldiers 4")
    sea.do("ana", f"/attack {listed_first} sword", *[1] * 7)
    odds = sea.do("ana", "/odds Wilson sword r2")
    screen = sea.send("ana", "/menu attack sword")
    assert len(attacks(follow(sea, "ana", screen, "1 raise"))) == 2
    (only,) = attacks(follow(sea, "ana", screen, "2 raises"))
    assert "Wilson" in only.label
    assert f"(30): {chance_on(only)}" in odds


def test_raises_are_offered_up_to_those_that_fell_the_squad(sea):
    sea.do("gm", "/npc remove Wilson")
    assert "＋5 raises" in labels(sea.send("ana", "/menu attack sword"))
    sea.do("gm", "/damage Soldiers 3")
    offered = labels(sea.send("ana", "/menu attack sword"))
    assert [each for each in offered if "raise" in each] == ["＋1 raise", "＋2 raises"]


def with_raises(said):
    return [each for each in attacks(said) if "raise" in each.label]


# 7k3 reaches 10, 15, 20, 25 and 30 in 99.9, 98.7, 88.7, 60.2 and 37.7 rolls of a hundred.
@pytest.mark.parametrize(("standing", "best"), [(6, 2), (2, 1)])
def test_the_turn_offers_the_raises_that_fell_the_most_on_average(sea, standing, best):
    sea.do("gm", f"/set Soldiers {standing}@2")
    odds = sea.do("ana", f"/odds Soldiers sword r{best}")
    (bold,) = with_raises(sea.send("gm", *SWORDPLAY))
    assert f"({10 + 5 * best}): {chance_on(bold)}" in odds
    hit = sea.tap("ana", bold, *pool(7, 9, 9, 9)).text
    assert says(hit, "sea-felled", name="Soldiers", count=best + 1, left=standing - best - 1)


def test_the_last_thug_is_offered_no_raises(sea):
    sea.do("gm", "/damage Soldiers 5")
    turn = sea.send("gm", *SWORDPLAY)
    assert attacks(turn)
    assert not with_raises(turn)


def test_a_secret_squad_is_offered_no_raises(sea):
    sea.do("gm", "/npc thugs 6@2 Spies", private=True)
    turn = sea.send("gm", "/ini Morris Spies", 9, 9, 1, 1)
    assert {each.label for each in attacks(turn)} == {"⚔️ Spies · Fencing sword"}
