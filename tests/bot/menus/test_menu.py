"""`/menu`."""

import re

import pytest

from pifia.bot import Engine
from pifia.bot.text.offers import MOST_CHOICES
from tests.bot.menus.support import (
    BACK,
    GUNFIGHT,
    NEXT_PAGE,
    SWORDPLAY,
    attacks,
    button,
    chance_on,
    every_screen,
    follow,
    labels,
    section,
)
from tests.support.messages import drain
from tests.support.phrases import SUCCESS, against, over_to
from tests.support.table import SEA, WESTERN, Table
from tests.support.wording import says, wording


def test_a_skill_is_two_taps_from_the_turn_and_its_button_serves_again(western):
    menu = follow(western, "ana", western.send("gm", *GUNFIGHT), "☰")
    assert labels(menu)[:3] == ["Shooting d8", "Fighting d6", "Notice d6"]
    assert against(5, 4, SUCCESS) in western.tap("ana", button(menu, "Notice"), 5, 2).text
    assert against(4, 4, SUCCESS) in western.tap("ana", button(menu, "Notice"), 4, 2).text


def test_another_weapon_with_an_option_is_four(western):
    said = follow(western, "ana", western.send("gm", *GUNFIGHT), "☰", "Knife", "head")
    # At −4 against Parry 5, a d6 needs a 9: 1/6 × 4/6. Of two, either will do.
    assert chance_on(button(said, "Bart")) == "21.0%"
    said = western.tap("ana", button(said, "Bart"), 6, 2, 1)
    assert "4 against 5" in said.text


def test_and_so_it_is_in_swordplay(sea):
    said = follow(sea, "ana", sea.send("gm", *SWORDPLAY), "☰", "Pistol", "2 raises")
    assert button(said, "Wilson").command == "/as Morris attack Pistol 2 raises Wilson"


def test_only_options_that_count_are_offered(western):
    def options(weapon):
        screens = [western.send("ana", f"/menu attack {weapon} #{page}") for page in (1, 2)]
        return {label.removeprefix("＋") for each in screens for label in labels(each)}

    assert "wild attack" in options("knife") - options("colt")
    assert {"fanning", "frenzy"} & options("knife") == set()


def test_it_changes_in_place_but_never_replaces_the_turn(western):
    said = western.send("gm", *GUNFIGHT)
    drain(western.engine, "saloon")
    follow(western, "ana", said, "☰", section("actions"), BACK)
    sent = [each for each in drain(western.engine, "saloon") if not each.live]
    assert all(each.menu for each in sent)
    assert [sent[0].edits, sent[-1].edits] == [None, "menu"]


def test_a_characters_is_for_their_player_and_the_gm(western):
    menu = western.send("ana", "/menu")
    for each in menu.buttons:
        assert says(western.tap("beto", each).outcome.notice, "sheet-not-yours", name="Ana")
    after_the_gm = follow(western, "gm", menu, section("actions"))
    assert labels(follow(western, "ana", after_the_gm, BACK)) == labels(menu)
    assert says(western.refuse("beto", "/menu Ana"), "sheet-not-yours", name="Ana")


def test_the_gms_is_for_a_gm(western):
    western.do("gm", *GUNFIGHT)
    menu = western.send("gm", "/menu")
    screens = [follow(western, "gm", menu, section(key)) for key in ("order", "awards", "heroes")]
    before = western.archive()
    for each in (choice for said in (menu, *screens) for choice in said.buttons):
        assert says(western.tap("ana", each).outcome.notice, "table-gm-only"), each
    assert western.archive() == before
    assert says(western.refuse("ana", "/menu awards"), "table-gm-only")


def test_the_gm_awards_and_runs_the_order(western):
    menu = western.send("gm", "/menu")
    said = follow(western, "gm", menu, section("awards"), "Beto: benny")
    assert says(said.text, "pool-given", name="Beto")
    western.dice.load(*GUNFIGHT[1:])
    follow(western, "gm", menu, section("order"), wording("menu-offer-fight"))
    said = follow(western, "gm", menu, section("order"), wording("fight-offer-next"))
    assert over_to("Beto") in said.text
    said = follow(western, "gm", menu, section("order"), wording("fight-offer-close"))
    assert says(said.text, "fight-scene-ends")


def test_actions_are_those_that_can_be_done_now(western):
    def actions(who):
        return labels(western.send(who, "/menu actions"))

    assert "Stand" not in actions("ana")
    assert "Heal…" not in actions("ana")
    western.do("gm", "/set Ana prone")
    western.do("gm", "/set Beto wounds 1")
    assert {"Stand", "Heal…"} <= set(actions("ana"))
    assert labels(western.send("ana", "/menu heal"))[0] == "Beto"
    western.do("gm", *GUNFIGHT)
    assert "Defend" in set(actions("ana")) - set(actions("beto"))


def test_an_action_is_put_together_an_argument_at_a_time(western):
    said = follow(western, "ana", western.send("ana", "/menu"), section("actions"), "Test", "Bart")
    assert button(said, "Taunt").command == "/as Ana test Bart Taunt"


def test_only_spends_that_can_be_made_are_listed(western):
    def spends():
        return [each.command for each in western.send("ana", "/menu spend").buttons]

    assert not any("benny" in each for each in spends())
    western.do("ana", "/r notice", 1, 2)
    assert sum("benny" in each for each in spends()) == 1


def test_a_long_list_is_paged_and_never_cut(western):
    western.do("gm", "/npc Wolf x50: fighting d6")
    said, seen = western.send("gm", "/menu"), []
    while NEXT_PAGE in labels(said):
        assert len(said.buttons) <= MOST_CHOICES
        seen += labels(said)
        said = follow(western, "gm", said, NEXT_PAGE)
    assert {f"Wolf {n}" for n in range(1, 51)} <= {*seen, *labels(said)}
    assert labels(western.send("gm", "/menu #99")) == labels(said)


def test_a_question_with_many_answers_leads_to_the_rest(western):
    western.do("gm", "/npc Wolf x30: fighting d6")
    asked = western.send("gm", "/damage")
    assert len(asked.text.splitlines()) == 2
    said = follow(western, "gm", asked, wording("menu-more"), NEXT_PAGE, "Wolf 30")
    assert says(follow(western, "gm", said, "10").text, "swade-extra-out", name="Wolf 30")


def test_a_question_is_answered_a_tap_at_a_time(western):
    asked = western.tap("ana", button(western.send("ana", "/test"), "Bart"))
    assert button(asked, "Taunt").command == "/test Bart Taunt"


@pytest.mark.parametrize("typed", ["nonsense", "drama", "#0", "x" * 400, "attack nonsense"])
def test_what_is_no_menu_is_refused(western, typed):
    assert western.refuse("ana", f"/menu {typed}")


def test_someone_with_no_character_is_offered_one(western):
    said = western.send("chus", "/menu")
    assert says(said.text, "sheet-none")
    assert said.buttons


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize(("script", "fight"), [(WESTERN, GUNFIGHT), (SEA, SWORDPLAY)])
@pytest.mark.parametrize("who", ["ana", "gm"])
def test_every_screen_opens_changes_nothing_and_throws_no_dice(table, script, fight, who, language):
    table.set_up(script).do("gm", *fight)
    table.do("gm", f"/lang {language}")
    before, throws = table.archive(), table.dice.throws
    screens = list(every_screen(table, who, table.send(who, "/menu"), most=16))
    assert len(screens) == 16
    for said in screens:
        assert not said.refused, said.outcome.notice or said.text
        assert 0 < len(said.buttons) <= MOST_CHOICES
    assert (table.archive(), table.dice.throws) == (before, throws)


def test_a_secret_npcs_menu_goes_to_the_gm_alone(western):
    western.do("gm", "/npc villain Doc: shooting d12, derringer", private=True)
    assert "Doc" not in labels(western.send("gm", "/menu"))
    assert "Doc" in labels(western.send("gm", "/menu", private=True))
    for typed in ("/menu Doc", "/as Doc menu attack", "/as Doc menu spend"):
        public, private = western.send("gm", typed).outcome.replies
        assert (public.text, public.choices) == (wording("menu-in-private"), ())
        assert private.to == "gm"
        assert private.choices
    assert chance_on(attacks(western.send("gm", "/as Doc menu attack", private=True))[0])


_SECRET_SHEETS = [
    (WESTERN, GUNFIGHT, "shooting d4, knife", "fighting d12, size 5, edges: dodge, colt, henry"),
    (SEA, SWORDPLAY, "finesse 1, parry 1, knife", "finesse 5, wits 5, parry 5, sword, pistol"),
]


@pytest.mark.parametrize(("script", "fight", "one", "other"), _SECRET_SHEETS)
def test_no_button_at_the_table_depends_on_a_secret_sheet(dice, script, fight, one, other):
    def seen(sheet):
        with Engine("sqlite://", dice=dice) as engine:
            table = Table(engine, dice).set_up(script)
            table.do("gm", f"/npc villain Doc: {sheet}", private=True)
            first = fight[0].split()[1]
            typed, *faces = (
                (f"/ini {first} 1 Doc 1", 9, 1) if script is SEA else ("/ini Ana Doc", 1, 1)
            )
            replies = [table.send("gm", typed, *faces)]
            replies += every_screen(table, "ana", table.send("ana", "/menu"), most=25)
            replies.append(table.send("ana", "/next"))
            replies += [table.send("gm", f"/menu {each}") for each in ("", "attack", "order")]
            public = (each for said in replies for each in said.outcome.replies if not each.to)
            return [
                [(c.label, re.sub(r"#\d+", "", c.command)) for c in each.choices] for each in public
            ]

    assert seen(one) == seen(other)


def test_start_leads_a_latecomer_to_a_hero_and_a_player_to_their_menu(western):
    assert "Jimena" in follow(western, "chus", western.send("chus", "/start"), "🎭", "Jimena").text
    assert "Notice d6" in labels(follow(western, "ana", western.send("ana", "/start"), "☰"))
