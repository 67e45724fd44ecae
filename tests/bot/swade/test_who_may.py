"""Whose turn it is, what is for the GM alone, and what is secret."""

import json
import re

import pytest

from tests.bot.swade.support import EVEN, up
from tests.support.wording import holds, message, says


def numbers(reply):
    return [int(each) for each in re.findall(r"\d+", reply)]


@pytest.mark.parametrize("typed", ["/next", "/hold", "/attack b1", "/run", "/r notice act1"])
def test_acting_out_of_turn_says_whose_it_is(fight, typed):
    assert says(fight.refuse("beto", typed), "swade-not-your-turn", name="Ana")


def test_the_gm_is_only_warned_and_can_change_the_order(fight):
    assert says(fight.do("gm", "/as Bart attack Ana"), "fight-out-of-turn", name="Bart")
    assert up(fight) == "Ana"
    assert says(fight.refuse("beto", "/act"), "swade-not-holding")
    fight.do("gm", "/act Bandits")
    assert up(fight) == "Bandits"


def test_a_bare_names_turn_is_passed_by_its_namesake(table):
    table.do("beto", "/r d6")
    table.do("gm", "/ini Ana Beto Wolves", 4, 3, 2)
    assert says(table.refuse("beto", "/next"), "swade-not-your-turn", name="Ana")
    table.do("ana", "/next")
    table.do("beto", "/next")
    assert up(table) == "Wolves"


def test_a_secret_npcs_parry_toughness_and_dice_stay_hidden(western):
    western.do("gm", "/npc villain Slade: parry 17, toughness 19, shooting d12, colt", private=True)
    _, _, total, damage, *rest = western.do(
        "ana", "/attack Slade knife +13", 5, 1, 1, 1
    ).splitlines()
    assert (numbers(total), numbers(damage), numbers("".join(rest))) == ([18], [1, 1, 2], [])
    his = western.do("gm", "/as Slade attack Ana", 7, 1, 1, 2)
    assert says(his, "roll-success", raises=0)
    assert numbers(his) == [4, 5]


@pytest.fixture
def stare(western):
    return western.send("gm", "/duel Ana Beto Bart", *EVEN, 3, 1)


def test_w22_only_its_chooser_is_told_a_target_until_all_have_chosen(western, stare):
    in_private = western.send("ana", "/aim Bart", private=True)
    assert says(in_private.to("ana"), "swade-aims-at", name="Ana", targets="Bart")
    assert in_private.text.split(" · ") == [
        message("swade-has-aimed", name="Ana"),
        message("swade-still-to-aim", names="Beto, Bart"),
    ]
    by_button = western.tap("beto", stare.choices[0])
    assert by_button.outcome.notice == message("swade-aims-at", name="Beto", targets="Ana")
    assert "Ana" not in by_button.text
    shots = western.send("gm", "/aim Beto", private=True).text
    for name, target in [("Ana", "Bart"), ("Beto", "Ana"), ("Bart", "Beto")]:
        shot = message("swade-attack-title", skill="shooting", target=target)
        assert holds(shots, f"{name} · ", shot)


def test_w22_no_history_status_or_export_gives_a_target_away(western, stare):
    western.do("ana", "/aim Bart", private=True)
    western.tap("beto", stare.choices[0])
    for typed in ("/history", "/status"):
        assert not says(western.do("gm", typed, private=True), "swade-aims-at")
    for who in ("gm", "ana"):
        export = json.loads(western.send(who, "/export", private=True).file(who).content)
        (duel,) = (each["data"] for each in export["records"] if each["kind"] == "swade.duel")
        assert [aim["targets"] for aim in duel["aims"].values()] == [[], [], []]


def test_w22_the_gm_cannot_change_an_npcs_target(western, stare):
    western.do("gm", "/aim Ana", private=True)
    assert says(western.refuse("gm", "/aim Beto", private=True), "swade-aim-final")
