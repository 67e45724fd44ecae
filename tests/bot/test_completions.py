"""What is suggested for a command that is being typed."""

import pytest

from pifia.bot import Person
from pifia.bot.engine.fair_use import FairUse
from pifia.bot.engine.hosting import Hosting
from tests.support.databases import stored
from tests.support.messages import incoming


def suggested(table, who, text, chat="saloon", **fields):
    message = incoming(text, chat=chat, sender=Person(who, who), **fields)
    return Hosting(table.engine).completions(message)


def test_names_come_first(western):
    assert suggested(western, "ana", "/attack")[:6] == [
        *("Bart", "Bandit 1", "Bandit 2", "Bandit 3", "Bandit 4", "Colt")
    ]


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("/attack bar", "Bart"),
        ("/attack Bart kn", "Bart Knife"),
        ("/attack Bart knife hea", "Bart knife head"),
        ("/atacar bandit 3", "Bandit 3"),
        ("/r noti", "Notice"),
        ("/test Bart tau", "Bart Taunt"),
    ],
)
def test_the_word_that_was_begun_is_finished(western, typed, expected):
    assert suggested(western, "ana", typed)[0] == expected


def test_nothing_of_a_secret_npc_is_suggested(western):
    western.do("gm", "/npc villain Doc: derringer", private=True)
    for typed in ("/attack", "/damage", "/status", "/attack d"):
        assert "Doc" not in suggested(western, "ana", typed)
    western.do("gm", "/ini Doc", 1)
    assert "Derringer" not in suggested(western, "gm", "/attack")


def test_it_stores_nothing_and_makes_no_table(western):
    before = stored(western.engine)
    assert suggested(western, "chus", "/damage")
    assert suggested(western, "chus", "/attack", chat="elsewhere") == []
    assert stored(western.engine) == before


def test_a_chat_that_is_not_allowed_gets_none(western):
    Hosting(western.engine).limit_use(FairUse(frozenset({"another"})))
    assert suggested(western, "ana", "/attack") == []


@pytest.mark.parametrize("typed", ["/drama", "/nonsense a", "/attack " + "x " * 500, "/attack ???"])
def test_what_makes_no_sense_gets_none(western, typed):
    assert suggested(western, "ana", typed) == []
