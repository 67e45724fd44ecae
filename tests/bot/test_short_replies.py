"""How long replies may be, and what comes last in them."""

import random

import pytest

from tests.support.messages import drain
from tests.support.phrases import bennies, wounds
from tests.support.table import SEA, WESTERN, Table
from tests.support.wording import message, says, wording


@pytest.fixture
def western(engine, dice):
    return Table(engine, dice).set_up(WESTERN)


def test_a_volley_is_a_line_each_with_its_dice_verdict_and_damage(western):
    # Beto's Toughness is 6: the second shot does 1 + 2 + 1, and the third 3 + 3 + 1.
    rows = western.do("gm", "/as Bandits attack Beto", 3, 4, 1, 2, 5, 3, 3, 2).splitlines()
    assert len(rows) == 4
    for number, (row, face) in enumerate(zip(rows, (3, 4, 5, 2), strict=True), start=1):
        assert f"Bandit {number}" in row
        assert f"d6 [{face}]" in row
        assert says(row, "roll-against", total=str(face), target="4")
    assert "[1, 2] + 1 = 4" in rows[1]
    assert says(rows[1], "swade-no-effect", name="Beto")
    assert says(rows[2], "swade-shaken", name="Beto")


def test_the_fallen_share_a_line_and_the_history_keeps_them(western):
    reply = western.do("gm", "/damage Bandits 9")
    fallen = message("swade-extras-out", names="Bandit 1, Bandit 2, Bandit 3, Bandit 4")
    assert reply.splitlines()[4:] == [fallen]
    assert fallen.find(western.do("gm", "/history 1"))


def test_a_new_round_does_not_bury_a_soak(western):
    western.set_up([("gm", "/ini Ana Bart")])
    western.do("gm", "/next")
    who = message("fight-turn").find(western.do("gm", "/status"))[0]["name"]
    other = "Ana" if who == "Bart" else "Bart"
    western.dice.load(5, 1, 5, 5, 1, 1)
    reply = western.do("gm", f"/as {who} attack {other} colt")
    assert says(reply, "fight-round", number=2)
    assert reply.splitlines()[-2:] == [message("swade-may-soak", name=other), message("fight-turn")]


def test_a_duel_fits_twelve_lines(western):
    western.set_up([("gm", "/options gritty all"), ("gm", "/auto soak always")])
    chance = random.Random(1)
    western.dice.throw = lambda sides: chance.randint(1, sides)
    lengths = []
    for _ in range(25):
        lengths.append(len(western.do("gm", "/duel Ana Bart").splitlines()))
        western.do("gm", "/undo")
    assert max(lengths) <= 12


@pytest.mark.parametrize("setting", [WESTERN, SEA])
def test_the_status_is_a_line_each_in_turn_order_and_at_most_four_more(engine, dice, setting):
    table = Table(engine, dice).set_up(setting)
    assert len(table.do("gm", "/status").splitlines()) <= 4 + 4
    table.set_up([("gm", "/ini"), ("gm", "/ask all d6")])
    order = [row.strip("▶️ ").partition(":")[0] for row in table.do("gm", "/ini").splitlines()[1:5]]
    rows = table.do("gm", "/status").splitlines()
    assert len(rows) <= 4 + 4
    assert all(name in row for name, row in zip(order, rows[1:5], strict=True))
    assert rows[-1] == message("fight-turn")
    live = [each.reply.text for each in drain(engine, live=True) if each.live][-1]
    assert live.splitlines()[1:] == rows[1:]


def test_a_groups_line_says_who_differs(western):
    western.set_up([("gm", "/set b1 b3 shaken"), ("gm", "/damage b2 9")])
    (row,) = (each for each in western.do("ana", "/status").splitlines() if "×4" in each)
    assert f"Bandit 1, Bandit 3: {wording('swade-state-shaken')}" in row
    assert f"Bandit 2: {wording('swade-state-out')}" in row


def test_a_groups_line_does_not_sort_them_by_a_secret(western):
    western.do("gm", "/npc hide Bandits")
    before = western.do("ana", "/status")
    assert "77" not in western.send("gm", "/set b2 $77").text
    assert western.do("ana", "/status") == before
    assert "Bandit 2: $77" in western.do("gm", "/status", private=True)


def test_a_change_says_what_changed_and_what_follows_from_it(western):
    skills = wording("swade-skills", items="Fighting d10")
    assert western.do("gm", "/set Ana fighting d10") == f"✏️ Ana: Parry 7 · {skills}"
    assert western.do("gm", "/set Ana bennies 0") == f"✏️ Ana: {bennies(0)}"
    gone = wording("sheet-no-longer", what="knife")
    assert western.do("gm", "/set Ana remove kni") == f"✏️ Ana: {gone}"
    given = western.do("gm", "/give Ana vest (Armor +2)")
    assert "Toughness 7" in given
    assert len(given.splitlines()) == 2


def test_what_is_empty_is_shown_only_when_asked_about(western):
    western.do("gm", "/set Ana bennies 0, $0")
    assert western.do("ana", "/status Ana") == "Ana"
    assert western.do("ana", "/bennies") == f"Ana · {bennies(0)}"
    assert western.do("ana", "/wounds") == f"Ana · {wounds(0)}"


def test_what_is_not_automated_is_said_once(western):
    sheet = western.do("ana", "/sheet Ana\nEdges: Rich, Alertness\nHindrances: Loyal")
    assert message("swade-only-text").find(sheet) == [{"items": "Rich, Loyal"}]
    assert not says(sheet, "swade-not-automated")
