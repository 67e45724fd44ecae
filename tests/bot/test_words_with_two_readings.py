"""A word that could be taken for something else, and what becomes of it."""

import pytest

from tests.support.wording import says


@pytest.fixture
def with_a_long(western):
    western.do("gm", "/npc Rustler: shooting d6, colt")
    western.do("gm", "/weapon Long 24/48/96 2d8")
    western.do("gm", "/give Rustler Long")
    return western


@pytest.mark.parametrize(("typed", "total"), [("with Long", 3), ("with Long long", "−1")])
def test_after_with_a_ranges_word_is_the_weapon_of_that_name(with_a_long, typed, total):
    told = with_a_long.do("gm", f"/as Rustler attack Ana {typed}", 3)
    assert "(Long)" in told
    assert f"{total} against 4" in told


@pytest.mark.parametrize(("typed", "total"), [("", 3), ("Long", 3), ("long", "−1")])
def test_the_button_for_that_weapon_takes_it(with_a_long, typed, total):
    choices = with_a_long.send("gm", f"/as Rustler attack Ana {typed}").choices
    told = with_a_long.tap("gm", next(each for each in choices if each.label == "Long"), 3).text
    assert "(Long)" in told
    assert f"{total} against 4" in told


@pytest.mark.parametrize("gift", ["$5", "2 bennies"])
def test_a_mistyped_name_is_not_taken_for_a_gift(western, gift):
    said = western.send("gm", f"/give Bartt {gift}")
    assert [each.command for each in said.choices] == [f"/give Bart {gift}"]


@pytest.mark.parametrize("typed", ["/task next", "/task cancel", "/tarea siguiente ronda"])
def test_a_tasks_verb_is_no_name_when_there_is_no_task(western, typed):
    assert says(western.refuse("gm", typed), "swade-no-task")


@pytest.mark.parametrize(("modifier", "counted"), [("+1k1", 18), ("+2", 14)])
def test_a_modifier_in_a_rolls_narration_is_asked_about(sea, modifier, counted):
    for way, total in enumerate((counted, 12)):
        said = sea.send("ana", f"/r 3k2 tn15. I climb with care {modifier}")
        assert says(said.text, "chat-modifier-apart", modifier=modifier)
        faces = [6] * (4 if total == 18 else 3)
        assert f"{total} against 15" in sea.tap("ana", said.choices[way], *faces).text


def test_a_group_that_is_described_in_passing_gets_a_capital(western):
    assert "Rustlers 4" in western.do("gm", "/npc four rustlers with rifles")
