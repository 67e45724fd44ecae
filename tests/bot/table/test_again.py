"""`/again`."""

import pytest

from pifia.bot import Engine
from tests.support.table import Table
from tests.support.wording import says


@pytest.mark.parametrize(
    ("who", "typed", "faces"),
    [
        ("ana", "/r notice -1 # the door", (3, 2)),
        ("ana", "2d6+1", (3, 2)),
        ("ana", "I listen [[notice]] at the door.", (3, 2)),
        ("ana", "I throw [[2d4]].", (3, 2)),
        ("ana", "/r sneaky", (3,)),
        ("ana", "/shoot Bart -2", (3, 2)),
        ("ana", "/taunt Bart", (3, 2)),
        ("gm", "/as Bandits attack Ana -2", (3, 2, 3, 2)),
        ("gm", "/Bart notice", (3, 2)),
    ],
)
def test_it_gives_what_typing_it_again_would(western, who, typed, faces):
    western.do("ana", "/macro sneaky d20+4")
    first = western.do(who, typed, *faces)
    western.do("beto", "/r d8")
    western.do(who, "/status")
    assert western.do(who, "/again", *faces) == first
    assert western.do(who, "/otra vez", *faces) == first


def test_a_roll_that_was_asked_for_is_repeated_with_its_modifier(sea):
    (button,) = sea.send("gm", "/ask Morris wits tn 20").choices
    first = sea.tap("ana", button, 1, 2, 3).text
    assert sea.do("ana", "/again", 1, 2, 3) == first


def test_it_outlasts_a_restart_but_not_forgetting(database_url, dice):
    with Engine(database_url, dice=dice) as engine:
        first = Table(engine, dice).do("ana", "/r d20", 7)
    with Engine(database_url, dice=dice) as engine:
        table = Table(engine, dice)
        assert says(table.refuse("beto", "/again"), "again-nothing")
        assert table.do("ana", "/again", 7) == first
        table.do("ana", "/forget confirm")
        assert says(table.send("ana", "/again").text, "again-nothing")


def test_it_passes_over_a_spend_and_a_refusal_but_not_a_roll_that_was_undone(western):
    western.do("ana", "/r d4")
    first = western.do("ana", "/r notice", 2, 3)
    western.do("ana", "/benny")
    western.refuse("ana", "/r 2d")
    western.do("gm", "/undo 2")
    assert western.do("ana", "/again", 2, 3) == first


def test_it_is_refused_as_the_command_would_be(sea):
    sea.do("gm", "/ini Morris 9 Wilson 5 Beto 1")
    sea.do("ana", "/attack Wilson sword -30")
    assert sea.refuse("ana", "/again") == sea.refuse("ana", "/attack Wilson sword -30")


def test_whoever_it_was_for_must_still_be_there_and_be_theirs(western):
    western.do("gm", "/as Bart roll notice")
    western.do("gm", "/npc remove Bart")
    assert says(western.refuse("gm", "/again"), "again-gone")
    assert "Beto" in western.do("gm", "/as Beto again")
    western.do("gm", "/gm pass ana")
    assert says(western.send("gm", "/again").text, "sheet-not-yours", name="Beto")


def test_a_secret_roll_stays_secret_in_the_chat_and_in_an_export(western):
    western.do("ana", "/secret notice # poison", private=True)
    said = western.send("ana", "/again")
    assert says(said.text, "roll-in-secret")
    assert ["poison" in said.to(each) for each in (None, "ana", "gm")] == [False, True, True]
    assert b"poison" not in western.send("beto", "/export").file().content


def test_what_was_typed_in_private_is_never_quoted_to_the_group(western):
    first = western.do("ana", "/r d6 # poison", 3, private=True)
    assert says(western.refuse("ana", "/again"), "again-in-private")
    assert western.do("ana", "/again", 3, private=True) == first
    western.do("ana", "/macro poison d6", private=True)
    western.do("ana", "/secret poison", private=True)
    western.do("ana", "/again")
    western.do("ana", "/macro remove poison", private=True)
    assert says(western.refuse("ana", "/again"), "again-refused-in-private")


def test_in_private_with_two_tables_it_asks_which_unless_the_last_roll_needed_none(western, clock):
    Table(western.engine, western.dice, "ship").do("ana", "/game 7sea")
    first = western.do("ana", "/r d6", 3, private=True)
    assert western.do("ana", "/again", 3, private=True) == first
    clock.wait(minutes=1)
    western.do("ana", "/r notice")
    assert says(western.send("ana", "/again", private=True).to("ana"), "table-which")
