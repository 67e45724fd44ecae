"""What a thumb needs in the western, outside the turn's own buttons."""

import pytest

from pifia.bot.commands.menus import moves
from tests.bot.menus.support import (
    BACK,
    GUNFIGHT,
    attacks,
    button,
    chance_on,
    follow,
    labels,
    section,
)
from tests.support.wording import says, wording


def test_the_usual_options_are_on_the_first_page(western):
    def options(weapon):
        return {e.removeprefix("＋") for e in labels(western.send("ana", f"/menu attack {weapon}"))}

    usual = {"head shot", "the drop", "dim light", "dark", "cover 2", "cover 4", "-2", "+2"}
    usual |= {"2 actions", "running", "medium range", "long range"}
    assert {*usual, "fanning"} <= options("colt")
    assert {*usual, "wild attack", "1 ally", "short range"} <= options("knife")


def test_a_modifier_is_not_taken_for_that_of_the_next_option(western):
    said = follow(western, "ana", western.send("ana", "/menu attack colt"), "-2", "dim light")
    # At −4 they need an 8: a d8 has it in 1/8, and a d6 in 1/6 × 5/6.
    assert chance_on(attacks(said)[0]) == "24.7%"
    assert "3 against 4" in western.tap("ana", attacks(said)[0], 7, 1).text


def test_every_weapon_that_fits_is_on_the_first_screen(western):
    western.do("beto", "/sheet Beto\nGear: Henry, Colt, Derringer, knife, shotgun")
    assert sum("⚔️" in each for each in labels(western.send("beto", "/menu"))) == 6


def test_an_npc_with_no_skills_rolls_notice_and_leads_back(western):
    menu = western.send("gm", "/menu")
    said = follow(western, "gm", menu, "Bandit 2")
    assert "5 against 4" in western.tap("gm", button(said, "Notice"), 5).text
    assert labels(follow(western, "gm", said, BACK)) == labels(menu)


def test_a_duel_is_called_by_taps(western):
    western.do("gm", "/npc villain Doc: colt", private=True)
    said = follow(western, "gm", western.send("gm", "/menu"), section("actions"), "Duel")
    asked = western.tap("gm", button(said, "Ana"))
    assert says(asked.text, "swade-duel-against-whom", name="Ana")
    assert labels(asked) == ["Bart", *(f"Bandit {n}" for n in range(1, 5))]
    assert "Duel: Ana, Bart" in western.tap("gm", button(asked, "Bart")).text


def test_there_may_be_no_duel_to_cancel(western):
    assert says(western.refuse("gm", "/duel cancel"), "swade-no-duel-to-cancel")


def test_an_advance_is_spent_by_taps(western):
    def offered():
        return follow(western, "ana", western.send("ana", "/menu"), section("pools"), "Advance")

    assert labels(offered()) == []
    western.do("gm", "/give Ana advance")
    said = offered()
    assert {"Shooting d8 → d10", "Vigor d6 → d8"} <= set(labels(said))
    follow(western, "ana", said, "Fighting d6 → d8")
    # Half is left, and no other skill of hers is below its attribute.
    assert labels(offered()) == []
    western.do("gm", "/set Ana smarts d8")
    assert labels(offered()) == ["Notice d6 → d8", "Repair d6 → d8", "Healing d6 → d8"]


def test_a_player_hands_over_a_few_dollars(western):
    western.do("gm", "/give Beto -$45")
    said = follow(western, "beto", western.send("beto", "/menu give"), "Ana")
    assert [each for each in labels(said) if "$" in each] == ["$1", "$5"]


def test_the_menu_is_a_tap_from_a_new_hero_and_from_the_end_of_a_fight(table):
    heroes = table.send("gm", "/game swade")
    said = table.tap("ana", button(heroes, "Jimena"))
    assert "Shooting d10" in labels(follow(table, "ana", said, wording("menu-offer-own")))
    table.do("gm", "/game fight")
    said = table.send("gm", "/end")
    assert "Shooting d10" in labels(follow(table, "ana", said, wording("menu-offer-own")))
    assert "Rustler 1" in labels(follow(table, "gm", said, wording("menu-offer-own")))


def test_a_hero_who_is_taken_is_said_to_be(table):
    heroes = table.send("gm", "/game swade")
    table.tap("ana", button(heroes, "Jimena"))
    said = table.tap("beto", button(heroes, "Jimena"))
    assert says(said.outcome.notice, "table-hero-taken", name="Jimena")


@pytest.mark.parametrize("head", ["secret El Tuerto", "hidden Sniper x2", "Doc oculto"])
def test_calling_an_npc_secret_does_not_show_their_numbers(western, head):
    refusal = western.refuse("gm", f"/npc {head}: shooting d12")
    assert says(refusal, "sheet-secret-is-in-private")
    assert "Secret Agent" in western.do("gm", "/npc Secret Agent: shooting d12")


def test_a_crowd_is_tried_only_so_far_and_its_wounded_are_found(western, monkeypatch):
    western.do("gm", *GUNFIGHT)
    western.do("gm", "/end")
    for name in ("Wolf", "Guard", "Miner"):
        western.do("gm", f"/npc {name} x50")
    western.do("gm", "/npc villain Doc")
    western.do("gm", "/set Doc wounds 1")
    assert "Heal…" in labels(western.send("ana", "/menu actions"))
    assert labels(western.send("ana", "/menu heal"))[0] == "Doc"
    trials, trial_of = [], moves.trial_of
    monkeypatch.setattr(moves, "trial_of", lambda each: trials.append(each) or trial_of(each))
    assert "Wolf 1…" in labels(western.send("ana", "/menu test"))
    assert 0 < len(trials) < 30


def test_a_remembered_range_is_on_the_button_and_the_menu_changes_it(western):
    western.do("ana", "/attack Bart colt long", 1, 2)
    said = western.send("gm", *GUNFIGHT)
    assert labels(said)[0] == "⚔️ Bart · Colt 📏−4 · 24.7%"
    said = follow(western, "ana", said, "☰", "Colt", "short range")
    assert labels(said)[0] == "⚔️ Bart · Colt · 81.2%"


def test_a_group_is_out_of_turn_in_one_line(western):
    western.do("gm", *GUNFIGHT)
    said = western.do("gm", "/as Bandits attack Ana", 2, 2, 2, 2)
    (line,) = [each for each in said.splitlines() if says(each, "fight-out-of-turn")]
    assert all(f"Bandit {n}" in line for n in range(1, 5))


def test_one_shaken_in_a_group_is_not_told_to_end_its_turn(western):
    western.do("gm", "/set Bandit 1 shaken")
    western.do("gm", "/ini Ana Bandits", 1, 1)
    said = western.do("ana", "/next", 2)
    assert says(said, "swade-still-shaken-in-group", name="Bandit 1")
    assert "/next" not in said


def test_a_gm_with_a_hero_heals_everyone(western):
    western.do("gm", "/sheet Gus\nVigor d6")
    western.do("gm", "/set Ana, Beto wounds 1")
    western.do("gm", "/heal all")
    assert says(western.refuse("gm", "/heal all"), "fight-none-hurt")
