"""Folded working, button styles and a sheet to copy."""

import pytest

from tests.support.phrases import SUCCESS
from tests.support.telegram_chat import ask, styled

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


def test_folds_count_among_the_hundred_entities(api):
    reply = ask(api, "/r " + "; ".join(f"45d6kh44 # @name{at} /go" for at in range(20)))
    assert len(styled(reply, QUOTE)) == 20
    assert len(reply["entities"]) <= 100
