"""The limits that keep one message from holding up other chats."""

import pytest

from pifia.bot.table import journal, state
from pifia.rules.play import sheet_changes
from tests.support.messages import drain
from tests.support.names import made_up
from tests.support.wording import says

HABIT = "\nHindrances: Habit (major)"


def listed(pattern, count, start=0):
    return "".join(pattern.format(made_up(n)) for n in range(start, start + count))


@pytest.mark.parametrize(("piece", "most"), [("a\n\n", 1200), ("a, ", 2500)])
def test_lines_and_items_in_one_message(western, piece, most):
    western.do("ana", "/sheet Ana\n" + piece * most)
    refusal = western.refuse("ana", "/sheet Ana\n" + piece * (most + 1))
    assert says(refusal, "sheet-too-many-pieces", lines=1200, pieces=2500)


@pytest.mark.parametrize(
    ("game", "heading", "pattern"),
    [
        ("western", "Skills", "{} d6, "),
        ("western", "Edges", "{}, "),
        ("western", "Gear", "{}, "),
        ("sea", "Knacks", "{} 3, "),
    ],
)
def test_200_in_a_list(table, request, game, heading, pattern):
    request.getfixturevalue(game)
    table.do("gm", f"/npc Doc\n{heading}: {listed(pattern, 200)}")
    for more in (1, 1000):
        refusal = table.refuse("gm", f"/npc Doc\n{heading}: {listed(pattern, more, 200)}")
        assert says(refusal, "sheet-list-too-long", limit=200)


def test_a_sheet_that_was_stored_past_the_limits_plays_and_may_shrink(western, monkeypatch):
    monkeypatch.setattr(sheet_changes, "MOST_IN_A_LIST", 2)
    monkeypatch.setattr(state, "MOST_IN_SHEETS", 100)
    western.do("ana", "/roll notice")
    western.do("ana", "/set Ana notice d8")
    western.do("gm", "/damage Ana 9")
    western.do("ana", "/set Ana remove gambling")
    western.do("gm", "/undo")
    assert says(western.refuse("ana", "/set Ana riding d8"), "sheet-list-too-long")


def test_all_the_sheets_of_a_table_take_a_megabyte(western):
    story = "He has a past " * 4400
    western.do("gm", f"/npc Twin x16\n{story}")
    assert says(western.refuse("gm", f"/npc Doc\n{story}"), "sheet-all-too-large", megabytes=1)
    western.do("gm", "/npc remove Twin 1")
    western.do("gm", f"/npc Doc\n{story}")


@pytest.mark.parametrize("typed", ["/set Steers {}", "/give Steers {}", "/npc {} Steers"])
def test_a_thousand_changes_in_a_command(western, typed):
    western.do("gm", "/npc Steer x20")
    change = "villain " if "npc" in typed else "$1, "
    western.do("gm", typed.format(change * 50))
    refusal = western.refuse("gm", typed.format(change * 51))
    assert says(refusal, "sheet-too-many-changes", limit=1000)


def test_a_hundred_rolls_are_called_for_at_once(western):
    western.set_up([("gm", "/npc Hand x4"), ("gm", "/npc give Hands to ana")])
    western.do("gm", "/ask " + "; ".join(["notice"] * 16))
    assert "100" in western.refuse("gm", "/ask " + "; ".join(["notice"] * 17))


def test_many_habits_shorten_the_time_that_passes_at_once(western):
    western.do("gm", f"/npc Drinker x21{HABIT}")
    assert says(western.refuse("gm", "/time 29d"), "swade-too-many-cravings", days=28)
    western.do("gm", "/time 28d")


def test_a_crowds_news_is_cut_short_and_leaves_room_for_a_heros(western):
    western.set_up([("gm", f"/npc Drinker x130{HABIT}"), ("ana", f"/sheet Zoe{HABIT}")])
    told = western.do("gm", "/time 1d")
    assert "Zoe" in told
    assert "Drinker 130" not in told
    assert says(told, "fight-not-all-told")
    assert western.record("swade.condition", "Drinker 130")["habit"]["checked"] == 24 * 60


@pytest.mark.parametrize("typed", ["/status Steers", "/effect"])
def test_a_long_list_describes_sixty_and_names_the_rest(western, typed):
    western.set_up([("gm", "/npc Steer x62"), ("gm", "/effect Steers +1 spooked")])
    shown = western.do("gm", typed)
    assert shown.count("spooked") == 60
    assert says(shown, "sheet-only-named", names="Steer 61, Steer 62")
    assert "spooked" in western.do("gm", "/status Steer 62")


def test_the_live_status_names_twelve_of_a_group(western):
    western.set_up(
        [("gm", "/npc Steer x40"), ("gm", "/set Steers prone"), ("gm", "/set Steer 40 not prone")]
    )
    western.do("gm", "/ini Ana Steers")
    (status,) = (each.reply.text for each in drain(western.engine, live=True) if each.live)
    assert "Steer 12" in status
    assert "Steer 13" not in status
    assert says(status, "chat-more", count=27)


def test_large_changes_are_undone_a_few_at_a_time(western, monkeypatch):
    before = western.state()
    western.set_up([("gm", "/set Bandits vigor d8"), ("gm", "/set Bandits vigor d10")])
    monkeypatch.setattr(journal, "MOST_TRACED", 1000)
    assert says(western.refuse("gm", "/undo 2"), "log-too-much")
    western.set_up([("gm", "/undo"), ("gm", "/undo")])
    assert western.state() == before
