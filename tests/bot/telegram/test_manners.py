"""Folded working, button styles and a sheet to copy."""

from collections import Counter

import pytest

from pifia.bot import Span, Style
from pifia.bot.adapters.telegram.entities import entities_of
from tests.support.phrases import SUCCESS
from tests.support.telegram_chat import BETO, ask, buttons, styled

pytestmark = pytest.mark.usefixtures("bot")

QUOTE = "expandable_blockquote"


def test_long_working_is_folded_and_its_verdict_is_not(api, dice):
    dice.load(*[5] * 50, *[2] * 10)
    reply = ask(api, "/r 60d6kh50 vs 250 # 𝕬")
    fives, twos = ", ".join("5" * 50), ", ".join("2" * 10)
    assert styled(reply, QUOTE) == [f"[{fives} | {twos}]"]
    assert (styled(reply, "strikethrough"), styled(reply, "bold")) == ([twos], ["250", SUCCESS])


@pytest.mark.parametrize("roll", ["d8+w", "6x4d6k3", "20x d6"])
def test_short_working_and_lists_of_totals_stay_open(api, roll):
    assert styled(ask(api, f"/r {roll}"), QUOTE) == []


def test_the_attempts_of_a_roll_fold_as_one(api, dice):
    for text in ("/game western", "/sheet Lola\nAgility d8", "/set Lola bennies 5"):
        ask(api, text)
    dice.load(*[2] * 8)
    for text in ("/r agility", "/benny", "/benny"):
        assert styled(ask(api, text), QUOTE) == []
    (folded,) = styled(ask(api, "/benny"), QUOTE)
    assert [line[:2] for line in folded.splitlines()] == ["1)", "2)", "3)", "4)"]


def test_styles_give_way_to_folds_within_the_hundred_entities():
    roll = (Span("[5] " * 40, working=True), Span("\n"), *[Span("9", Style.BOLD), Span("\n")] * 5)
    kinds = Counter(each.type for each in entities_of(roll * 20))
    assert kinds == {QUOTE: 20, "bold": 80}


def test_working_that_holds_a_guarded_name_is_not_folded():
    (entity,) = entities_of([Span("[5] " * 40 + "+1 @ana", working=True)])
    assert entity.type == "code"


def test_the_usual_button_stands_out_and_so_does_one_that_destroys(api):
    def styles(text):
        return [each.get("style") for each in buttons(ask(api, text))]

    assert styles("/game western") == [None] * 4
    assert styles("/game hero Jimena") == ["primary", None]
    assert styles("/game 7sea") == styles("/forget") == ["danger"]


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize(("game", "name"), [("western", "Dalia"), ("7sea", "Inés")])
def test_whoever_has_no_character_gets_a_sheet_to_copy(api, game, name, language):
    ask(api, f"/lang {language}")
    ask(api, f"/game {game}")
    reply = ask(api, "/sheet", user=BETO)
    template = buttons(reply)[-1]["copy_text"]["text"]
    assert styled(reply, "code") == [template]
    assert buttons(ask(api, "/help sheet"))[-1]["copy_text"]["text"] == template
    ask(api, template, user=BETO)
    assert name in ask(api, "/r d6", user=BETO)["text"]
