from tests.bot.seventh_sea.support import pool
from tests.support.wording import says, wording


def test_a_squads_hit_is_one_line(sea):
    """8k2 makes 12 against Beto's 8: one hit, of 6."""
    reply = sea.do("gm", "/as Soldiers attack Beto", *pool(8, 6, 6))
    assert "\n" not in reply
    assert says(reply, "sea-takes", name="Beto", count=6)
    assert says(sea.do("ana", "/history"), "sea-takes", name="Beto", count=6)


def test_henchmen_have_a_line_each_and_a_villain_more(sea):
    sea.do("gm", "/npc henchman Brute x2: sword")
    first, second = sea.do("gm", "/as Brutes attack Morris", *pool(8)).split("\n")
    assert [says(each, "sea-attack-title") for each in (first, second)] == [True, False]
    assert "\n" in sea.do("gm", "/as Wilson attack Morris", *pool(6))


def test_the_fallen_share_a_line_and_each_may_wake(sea):
    sea.do("gm", "/set all dramatic 3")
    said = sea.send("gm", "/damage Morris Beto 40")
    assert said.text.endswith(wording("sea-fall-unconscious", names="Morris, Beto"))
    assert [each.label for each in said.choices] == [
        wording("sea-offer-wake", name=name) for name in ("Morris", "Beto")
    ]
