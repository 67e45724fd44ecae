import pytest

from tests.bot.menus.support import attacks, chance_on, follow, labels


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
