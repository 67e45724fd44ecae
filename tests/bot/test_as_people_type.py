"""Commands as players first try them."""

import re

import pytest

from tests.support.phrases import over_to, raises
from tests.support.table import SEA, WESTERN
from tests.support.wording import Language, holds, message, says, wording


def called(roll, **arguments):
    return message("slow-asked", roll=roll, **arguments)


def gear(items):
    return wording("sheet-gear", items=items)


@pytest.mark.parametrize(
    ("setting", "who", "typed", "understood"),
    [
        (WESTERN, "gm", "/pedir a todos una tirada de notar", called("notar", names="Ana, Beto")),
        (WESTERN, "gm", "/pedir a Beto que tire vigor", called("vigor", names="Beto")),
        (
            WESTERN,
            "gm",
            "/ask everyone for a notice roll at -2",
            called(re.compile(".*-2"), names="Ana, Beto"),
        ),
        (WESTERN, "gm", "/ask notice", called("notice", names="Ana, Beto")),
        (WESTERN, "gm", "/daño a Beto 6", message("swade-shaken", name="Beto")),
        (WESTERN, "gm", "/daño a 5", message("swade-shaken", name="Ana")),
        (WESTERN, "gm", "/npc Outlaw x2 with shotguns", f"{gear('shotguns')}\nOutlaw 1 ·"),
        (WESTERN, "gm", "/npc Man with no name", "📜 Man with no name"),
        (WESTERN, "gm", "/fin de la aventura", message("fight-adventure-ends")),
        (WESTERN, "gm", "/opciones silencio 23-8 hora de México", "America/Mexico_City"),
        (
            WESTERN,
            "cy",
            "/ficha Rosa agilidad d8 disparar d8 colt",
            f"{wording('swade-skills', items='Shooting d8')}\n{gear('colt')}",
        ),
        (
            WESTERN,
            "ana",
            "/attack bandit 1 with my colt at long range",
            f"−4 {wording('swade-modifier-range')}",
        ),
        (WESTERN, "ana", "/odds shooting b1 colt", message("swade-odds-shake")),
        (
            WESTERN,
            "ana",
            "/r d20 contra 3 lobos",
            wording("chat-quoted", text="contra 3 lobos") + "\n[2] = 2",
        ),
        (WESTERN, "ana", "/partida silas", "📜 Silas"),
        (
            WESTERN,
            "ana",
            "/attack b1 colt point blank",
            message("swade-attack-title", skill="shooting", target="Bandit 1"),
        ),
        (WESTERN, "ana", "/attack b1 medium", message("swade-attack-title", weapon="Colt")),
        (WESTERN, "ana", "/vs vigor Bart", "Ana · Vigor"),
        (SEA, "gm", "/ask everyone wits 15", called("wits tn15")),
        (SEA, "gm", "/ask wits 15", called("wits tn15")),
        (SEA, "gm", "/npc 6 guards", message("sea-group-hint", count=6, name="guards")),
        (SEA, "ana", "/t ingenio dificultad 20", message("roll-against", target=20)),
        (SEA, "ana", "/t ingenio contra 20", message("roll-against", target=20)),
        (
            SEA,
            "ana",
            "/r finesse and climbing vs 20 with 1 raise",
            message("roll-against", target=f"25 (20 + {raises(1)})"),
        ),
        (SEA, "ana", "/t maña y trepar", "6k3"),
        (SEA, "ana", "/atacar a los soldiers con dos aumentos", f"10 + {raises(2)}"),
        (
            SEA,
            "cy",
            "/ficha Isa\nIngenio 2, Juego de pies 2\nRapier 2k2",
            wording("sea-knacks", items="Footwork 2") + "\n",
        ),
    ],
)
def test_it_is_understood(table, setting, who, typed, understood):
    assert holds(table.set_up(setting).do(who, typed), understood)


@pytest.mark.parametrize("words", ["I'm back", "I’m back", "he vuelto", "ya volví"])
def test_coming_back(western, words):
    western.do("ana", "/away")
    assert western.send("ana", "/recap").choices[0].command.endswith("away back")
    assert says(western.do("ana", f"/away {words}"), "slow-back")


def test_a_question_of_odds_offers_no_button_that_attacks(western):
    asked = western.send("ana", "/odds b1")
    assert (asked.refused, asked.choices) == (True, [])


def test_an_undo_does_not_bring_an_older_roll_back_on_offer(western):
    western.set_up([("ana", "/r notice"), ("ana", "/attack b1 colt"), ("gm", "/undo")])
    western.refuse("ana", "/benny")


def test_thugs_need_their_level(sea):
    assert says(sea.refuse("gm", "/npc 6 thugs"), "sea-squad-how")


def test_a_latecomer_is_one_tap_from_the_fight(western):
    western.do("gm", "/ini Ana Bart")
    (join,) = western.send("cy", "/sheet Cy\nVigor d6").choices
    assert message("fight-joins", names="Cy") in western.tap("gm", join).text.splitlines()
    assert message("fight-joins", names="Beto") in western.do("gm", "/ini add Beto").splitlines()


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("game", ["swade", "7sea"])
def test_the_ready_made_heroes_are_whole_and_armed_and_no_secret_foe_joins(table, game, language):
    table.language, spoken = language, Language(language)
    for number, choice in enumerate(table.send("gm", f"/game {game}").choices):
        sheet = table.tap(f"player{number}", choice).text
        assert "❗" not in sheet
        assert not spoken.says(sheet, "chat-quoted")
    table.do("gm", "/npc villain Ghost", private=True)
    assert "Ghost" not in table.do("gm", "/game fight")
    for name in (
        ("Jimena", "Silas", "Tobías", "Odile")
        if game == "swade"
        else ("Leonor", "Gaspar", "Nerea", "Fermín")
    ):
        attack = table.do(
            "gm", f"/as {name} attack {table.archive()['records'][6]['data']['name']}"
        )
        unskilled = ("swade-modifier-untrained", "roll-unskilled", "roll-word-unskilled")
        unarmed = ("swade-weapon-unarmed", "sea-weapon-unarmed")
        assert not any(spoken.says(attack, key) for key in unskilled + unarmed)


def test_an_action_that_ends_a_round_takes_eight_short_lines(western):
    # The 2 of coins, for Ana, and then the 3, 4 and 5.
    western.do("gm", "/ini Ana Beto Bart Bandits", 2, 2, 2, 2)
    western.set_up([("gm", "/next")] * 3)
    reply = western.do("ana", "/attack b1 colt +9").split("\n")
    assert (reply[3], len(reply)) == (message("swade-damage"), 8)
    assert reply[5].startswith(wording("fight-round", number=2))
    assert max(map(len, reply)) <= 90


def test_a_player_s_name_stands_for_their_character(western):
    western.do("cy", "/sheet Rosa\nVigor d6")
    assert "Rosa · Vigor" in western.do("gm", "/vs Ana vigor cy vigor")
    western.do("gm", "/ini Rosa Bart", 1, 1)
    western.do("cy", "/hold")
    assert "Rosa" in western.do("gm", "/act cy")


def test_coming_back_with_one_of_two_characters(western):
    western.do("ana", "/sheet Rosa\nVigor d6")
    western.do("ana", "/as Rosa away")
    assert len(message("slow-back").find(western.do("ana", "/away back"))) == 1


@pytest.mark.parametrize(
    ("typed", "corrected"),
    [
        ("/r notise -1", "/r Notice -1"),
        ("/attack Barth colt", "/attack Bart colt"),
        ("/vs Anna vigor Bart", "/vs Ana vigor Bart"),
        ("/as Ana odds notise", "/as Ana odds Notice"),
    ],
)
def test_a_typo_is_one_tap_from_what_was_meant(western, typed, corrected):
    (choice,) = western.send("ana", typed).choices
    assert (choice.label, choice.command) == (corrected, corrected)
    assert not western.tap("ana", choice).refused


def test_a_correction_may_do_more_than_its_button_shows_so_nobody_else_can_take_it(western):
    (choice,) = western.send("ana", "/r notise # " + "so " * 20).choices
    assert says(western.tap("gm", choice).outcome.notice, "chat-not-your-button")
    assert not western.tap("ana", choice).refused


def test_fists_are_not_kept_up_by_one_who_is_handed_a_gun(western):
    western.do("gm", "/npc Drifter")
    western.do("gm", "/as Drifter attack Ana", 2)
    western.do("gm", "/npc Drifter: colt")
    assert says(western.do("gm", "/as Drifter attack", 2), "swade-attack-title", weapon="Colt")


def test_a_latecomer_s_first_recap_has_what_went_before(western):
    western.do("ana", "/r notice")
    western.do("cy", "/sheet Cy\nVigor d6")
    assert "Ana · Notice" in western.do("cy", "/recap")


def test_refusals_say_what_would_work(western):
    assert says(western.refuse("ana", "/heal all"), "sheet-one-at-a-time")
    assert says(western.refuse("gm", "/heal all"), "fight-none-hurt")
    western.do("gm", "/ini Ana Bart", 1, 1)
    assert says(western.refuse("gm", "/attack Beto"), "sheet-hero-is-up", name="Ana")
    assert over_to("Bart") in western.do("ana", "/pasar")
