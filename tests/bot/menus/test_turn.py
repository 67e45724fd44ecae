"""The buttons that come with a turn."""

import random
import re

import pytest

from pifia.bot import Engine
from pifia.rules.dice.sources import RandomDice
from tests.bot.menus.support import (
    GUNFIGHT,
    SWORDPLAY,
    attacks,
    button,
    chance_on,
    follow,
    labels,
)
from tests.support.messages import drain
from tests.support.phrases import over_to
from tests.support.table import SEA, WESTERN, Table
from tests.support.wording import message, says


def test_each_target_has_the_weapon_and_the_chance(western):
    western.do("gm", "/set Bart vulnerable")
    # A d8 and a wild d6 miss a 4 with 3/8 × 3/6, and a 2 with 1/8 × 1/6.
    assert labels(western.send("gm", *GUNFIGHT)) == [
        "⚔️ Bart · Colt · 97.9%",
        *(f"⚔️ Bandit {n} · Colt · 81.2%" for n in range(1, 5)),
        "☰ Ana",
    ]


def test_a_tap_is_the_attack(western):
    said = western.tap("ana", button(western.send("gm", *GUNFIGHT), "Bandit 2"), 5, 1, 5, 4)
    assert says(said.text, "swade-extra-out", name="Bandit 2")
    assert over_to("Beto") in said.text


def test_the_last_target_comes_first_with_the_last_weapon(western):
    western.do("ana", "/attack b3 knife", 1, 2)
    # Two d6 miss Parry 5 with 4/6 × 4/6.
    assert labels(western.send("gm", *GUNFIGHT))[0] == "⚔️ Bandit 3 · Knife · 55.6%"


def test_only_their_player_or_a_gm_can_take_it(western):
    said = western.send("gm", *GUNFIGHT)
    for label in ("Bart", "☰"):
        notice = western.tap("beto", button(said, label)).outcome.notice
        assert says(notice, "sheet-not-yours", name="Ana")
    assert not western.tap("gm", button(said, "Bart"), 1, 2).refused


@pytest.mark.parametrize("who", ["ana", "gm"])
def test_it_lapses_with_its_turn_and_says_whose_it_is(western, who):
    said = western.send("gm", *GUNFIGHT)
    western.tap("ana", button(said, "Bart"), 1, 2)
    before, notice = western.archive(), western.tap(who, button(said, "Bandit 1")).outcome.notice
    assert says(notice, "menu-turn-over")
    assert over_to("Beto") in notice
    assert western.archive() == before


def test_it_lapses_with_the_fight(western):
    said = western.send("gm", *GUNFIGHT)
    western.do("gm", "/end")
    assert says(western.tap("ana", button(said, "Bart")).outcome.notice, "lapsed-fight")


def test_a_second_action_has_its_own_chance(western):
    western.do("gm", *GUNFIGHT)
    said = western.send("ana", "/attack Bart colt 2 actions", 1, 2)
    # At −2 they need a 6: 1 − 5/8 × 5/6.
    assert chance_on(attacks(said)[0]) == "47.9%"


def test_undo_and_status_bring_the_buttons_again(western):
    first = labels(western.send("gm", *GUNFIGHT))
    western.do("ana", "/next")
    assert labels(western.send("gm", "/undo"))[-6:] == first
    for asked in ("/status", "/ini", "/recap"):
        assert labels(western.send("ana", asked)) == first


def test_an_effect_brings_the_new_chances(western):
    western.do("gm", *GUNFIGHT)
    assert chance_on(attacks(western.send("gm", "/effect Ana -2 smoke"))[0]) == "47.9%"


def test_undo_says_whose_buttons_they_are(western):
    western.do("gm", *GUNFIGHT)
    western.do("ana", "/next")
    assert western.do("gm", "/undo").endswith(over_to("Ana"))


def test_a_fault_in_the_buttons_does_not_stop_the_fight(western, monkeypatch, caplog):
    monkeypatch.setattr("pifia.bot.commands.menus.turn.foes_in_sight", None)
    assert western.do("gm", *GUNFIGHT).endswith(over_to("Ana"))
    assert "TypeError" in caplog.text


def test_a_reply_that_leaves_the_fight_alone_has_none(western):
    western.do("gm", *GUNFIGHT)
    assert western.send("beto", "/sheet").buttons == []


def test_those_of_a_group_who_roll_alike_attack_together(western):
    western.do("gm", "/set Bandit 2 distracted")
    said = western.send("gm", "/ini Bandits Ana", 1, 1)
    assert labels(said)[0] == "3⚔️ Ana · Colt · 50.0%"
    said = western.tap("gm", said.buttons[0], 2, 2, 3)
    assert re.findall(r"Bandit \d", said.text)[:3] == ["Bandit 1", "Bandit 3", "Bandit 4"]
    # At −2 a d6 needs its 6.
    assert labels(said)[-2:] == ["⚔️ Ana · Colt · 16.7%", "☰ Bandit 2"]


def test_in_a_crowd_one_stands_for_each_group_and_the_menu_has_them_all(western):
    western.do("gm", "/npc Wolf x30: fighting d6")
    said = western.send("gm", "/ini Ana Bart Bandits Wolf", 1, 1, 1, 1)
    assert [each.label.split(" · ")[0] for each in attacks(said)] == [
        "⚔️ Bart",
        "⚔️ Bandit 1",
        "⚔️ Wolf 1",
    ]
    said, named = follow(western, "ana", said, "☰", "Colt"), set()
    while True:
        named |= {each.label for each in attacks(said)}
        if "▶️" not in labels(said):
            break
        said = follow(western, "ana", said, "▶️")
    assert len(named) == 35


def test_an_empty_gun_is_offered_a_reload(western):
    western.do("gm", "/options ammo on")
    for _ in range(6):
        western.do("ana", "/attack Bart colt", 1, 2)
    said = western.send("gm", *GUNFIGHT)
    assert [each.command for each in said.buttons] == ["/as Ana reload", "/as Ana menu"]


def test_someone_who_cannot_act_can_end_the_turn(western):
    western.do("gm", "/set Ana shaken")
    said = western.send("gm", "/ini Ana Bart", 1, 1, 1, 2)
    assert attacks(said) == []
    assert over_to("Bart") in follow(western, "ana", said, "⏭").text


def test_long_names_leave_room_for_the_chance(western):
    western.do("gm", "/npc Honourable Bartholomew Quill: colt")
    western.do("gm", "/weapon Extraordinarily-long-barrelled gun 12/24/48 2d6")
    western.do("ana", "/attack Bart Extraordinarily", 1, 2)
    said = western.send("gm", "/ini Ana Honourable", 1, 1)
    assert chance_on(attacks(said)[0]) == "81.2%"


def test_swordplay_has_them_too(sea):
    said = sea.send("gm", *SWORDPLAY)
    assert [each.command for each in attacks(said)] == [
        "/as Morris attack Wilson",
        "/as Morris attack Soldiers",
        "/as Morris attack 2 raises Soldiers",
    ]


def test_a_secret_target_shows_no_chance_and_a_secret_attacker_no_weapon(western):
    western.do("gm", "/npc villain Doc: shooting d12, derringer, knife", private=True)
    said = western.send("gm", "/ini Ana Doc Bart", 1, 11, 1)
    assert labels(said)[:2] == ["⚔️ Bart · Colt · 81.2%", "⚔️ Doc · Colt"]
    said = western.send("ana", "/next")
    assert [(e.label, e.command) for e in attacks(said)] == [("⚔️ Ana", "/as Doc attack Ana")]


def test_a_secret_attackers_weapon_is_picked_in_private(western):
    western.do("gm", "/npc villain Doc: derringer, knife", private=True)
    asked = western.tap("gm", attacks(western.send("gm", "/ini Doc Ana", 1, 1))[0])
    public, private = follow(western, "gm", asked, "🔒").outcome.replies
    assert (public.choices, private.to) == ((), "gm")
    assert any("Derringer" in each.label for each in private.choices)


def test_a_secret_guard_hides_the_chance_against_its_master(sea):
    sea.do("gm", "/npc thugs 4@3 Shadows", private=True)
    sea.do("gm", "/guard Shadows Wilson")
    assert chance_on(button(sea.send("gm", *SWORDPLAY), "Wilson")) is None


_CHANGES = {
    "swade": [
        *(f"/set {{who}} {state}" for state in ("vulnerable", "prone", "distracted", "wounds 1")),
        *("/effect {who} +1 parry", "/effect {who} -1 fog", "/set {who} size 4"),
        *("/set {who} Edges: Dodge", "/set {who} Edges: Marksman", "/as {who} defend"),
        *("/as {who} aim {foe}", "/as {who} attack {foe} colt melee", "/as {who} run"),
        *("/as {who} attack {foe} knife", "/as {who} attack {foe} henry long"),
        *("/as {who} attack {foe} shotgun", "/as {who} attack {foe} colt 2 actions"),
        "/as {who} attack {foe} gatling",
    ],
    "sea": [
        *("/set {who} prone", "/set {who} surprised", "/set {who} dramatic 2"),
        *("/effect {who} +5 defense", "/effect {who} +1k1", "/guard Soldiers Wilson"),
        *("/as {who} attack {foe} pistol long", "/as {who} attack {foe} knife"),
        *("/set {who} disarmed", "/guard Soldiers off"),
    ],
}
_SIDES = {
    "swade": (["Ana", "Beto"], ["Bart", "Bandit 1", "Bandit 2"]),
    "sea": (["Morris", "Beto"], ["Wilson", "Soldiers"]),
}


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(("game", "script"), [("swade", WESTERN), ("sea", SEA)])
def test_each_chance_is_that_of_odds(game, script, seed):
    chance, compared = random.Random(seed), set()
    with Engine("sqlite://", dice=RandomDice(chance)) as engine:
        table = Table(engine).set_up(script)
        table.send("gm", "/weapon Gatling 24/48/96 2d8 rof 3")
        table.do("gm", "/ini")
        for _ in range(10):
            ours, theirs = chance.sample(_SIDES[game], 2)
            for typed in chance.sample(_CHANGES[game], 2):
                table.send("gm", typed.format(who=chance.choice(ours), foe=chance.choice(theirs)))
            said = table.send("gm", "/next")
            options = table.send("gm", "/menu attack").buttons
            options = [each for each in options if each.label[0] in "＋+-"]
            with_one = attacks(table.tap("gm", chance.choice(options))) if options else []
            for each in (*attacks(said)[:3], *with_one[:2]):
                first = re.sub(r"^/as Bandit(?! \d)|, Bandit \d", "", each.command)
                drain(engine, table.chat)
                odds = table.send("gm", first.replace("attack", "odds attack", 1))
                if first.startswith("/as") and not odds.refused:
                    assert chance_on(each) == _success_in(odds.text), each.command
                    compared.add(chance_on(each))
    assert len(compared) > 3


def _success_in(odds):
    """A pool's table marks the line of the raises that were called."""
    called = [line for line in odds.splitlines() if line.startswith("▶️")]
    (line, *_) = called or [
        each
        for each in odds.splitlines()
        if message("odds-success").find(each) or ("(" in each and "%" in each)
    ]
    return re.search(r"[<>]?[\d.]+%", line)[0]
