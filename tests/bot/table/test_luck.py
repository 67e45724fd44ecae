"""Whose dice `/luck` counts, and which."""

from tests.support.wording import says


def counts(reply, name, mean, fair, count):
    return says(reply, "luck-line", name=name, mean=mean, fair=fair, count=count)


def test_it_works_with_no_game_and_says_what_is_unusual(table):
    assert says(table.refuse("ana", "/luck"), "luck-none")
    table.do("ana", "/r 20d6", *[6] * 20)
    table.do("beto", "/r 20d6", *[3, 4] * 10)
    table.do("chus", "/r d20", 1)
    _, ana, beto, chus, rate = table.do("chus", "/luck").splitlines()
    assert counts(ana, "ana", "6.0", "3.5", 20)
    assert says(ana, "luck-high")
    assert says(beto, "luck-ordinary")
    assert says(chus, "luck-too-few")
    assert says(rate, "luck-rate", times=20)


def test_explosions_and_dropped_dice_count_and_none_counts_twice(western):
    western.do("ana", "/r notice", 6, 2, 1)
    western.do("ana", "/benny", 3, 3)
    western.do("gm", "/fix +1")
    western.do("gm", "/fix dice 5 5")
    western.do("gm", "/undo 4")
    assert counts(western.do("ana", "/luck"), "ana", "3.0", "3.5", 5)


def test_each_die_is_its_characters_players_whoever_typed_and_cards_are_not_dice(western):
    western.do("gm", "/vs Ana notice Bart shooting", 2, 2, 5, 3)
    western.do("gm", "/card")
    reply = western.do("beto", "/luck")
    assert counts(reply, "ana", "2.0", "3.5", 2)
    assert counts(reply, "GM", "4.0", "4.0", 2)
    assert len(reply.splitlines()) == 3


def test_no_secret_die_counts_even_for_the_gm_in_private(western):
    western.do("gm", "/npc villain Ghost: notice d8, colt", private=True)
    western.do("ana", "/secret notice", 2, 2)
    western.do("ana", "/benny", 3, 3)
    western.do("ana", "/secret 2d6; d8")
    western.do("beto", "/r d6", private=True)
    for deed in ("roll notice", "roll d6", "roll 2d6; d8"):
        western.do("gm", f"/as Ghost {deed}")
    western.do("gm", "/as Ghost attack b1 colt +9", 2, 2, 1, 1, 1)
    assert says(western.refuse("gm", "/luck", private=True), "luck-none")
