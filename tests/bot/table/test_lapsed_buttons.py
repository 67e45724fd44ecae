"""A button that no longer works gives its own reason."""

from tests.support.table import Table
from tests.support.wording import says


def why(table, who, choice, **fields):
    said = table.tap(who, choice, **fields)
    assert said.refused
    return said.outcome.notice


def button(said, start):
    return next(each for each in said.choices if each.command.startswith(start))


def test_one_that_was_taken(western):
    correction = western.send("ana", "/r notcie").choices[0]
    assert not western.tap("ana", correction).refused
    assert says(why(western, "ana", correction), "lapsed-taken")


def test_one_of_another_table(western):
    choice = button(western.send("ana", "/r notice", 2, 3), "/benny")
    assert says(why(Table(western.engine, chat="ship"), "ana", choice), "lapsed-other-table")


def test_a_spend_on_a_roll_that_was_corrected_or_undone(sea):
    choice = button(sea.send("ana", "/r wits tn 99"), "/drama")
    sea.do("gm", "/fix +1")
    assert says(why(sea, "ana", choice), "lapsed-replayed")
    sea.do("gm", "/undo 2")
    assert says(why(sea, "ana", choice), "lapsed-undone")


def test_a_decision_that_was_made_replaced_or_undone(western):
    said = western.send("gm", "/damage Ana 9")
    soak, accept = button(said, "/soak"), button(said, "/accept")
    western.do("ana", "/accept")
    assert says(why(western, "ana", soak), "lapsed-decided")
    western.do("gm", "/damage Ana 9")
    assert says(why(western, "ana", accept), "lapsed-newer")
    western.do("gm", "/undo 3")
    assert says(why(western, "ana", soak), "lapsed-undone")


def test_a_roll_that_was_asked_for_and_has_been_typed(western):
    (choice,) = western.send("gm", "/ask Ana notice").choices
    western.do("ana", "/r notice")
    assert says(why(western, "ana", choice), "lapsed-request")


def test_another_turn_and_a_fight_that_is_over(sea):
    sea.do("gm", "/ini Morris 9 Wilson 5 Beto 1")
    assert says(sea.refuse("ana", "/next #1"), "lapsed-turn", name="Morris")
    sea.do("gm", "/end")
    assert says(sea.refuse("gm", "/end #1"), "lapsed-fight")


def test_a_confirmation_after_something_else(western):
    (choice,) = western.send("gm", "/forget").choices
    western.do("ana", "/r d6")
    assert says(why(western, "gm", choice), "lapsed-confirmation")


def test_a_game_of_cards(western):
    join = button(western.send("ana", "/gamble 5"), "/gamble join")
    assert says(why(western, "ana", join), "lapsed-already-in")
    deal = button(western.tap("beto", join), "/gamble go")
    western.do("ana", "/gamble cancel")
    assert says(why(western, "beto", join), "lapsed-card-game")
    assert says(why(western, "ana", deal), "lapsed-card-game")


def test_a_blast_whose_fumble_was_corrected(western):
    blast = button(western.send("ana", "/dynamite", 1, 1), "/dynamite")
    western.do("gm", "/fix dice 5 5")
    assert says(why(western, "gm", blast), "lapsed-replayed")
