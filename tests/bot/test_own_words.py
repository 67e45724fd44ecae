"""Commands as people word them. Every die shows 2, unless a test gives its faces."""

import pytest

from pifia.rules.swade.states import STATE_NAMES
from tests.support.results import held, is_silent, names, scores
from tests.support.wording import es, message, says


# Ana's Colt has a short range of 12 squares and a medium one of 24. Everyone's Parry is 5.
@pytest.mark.parametrize(
    ("typed", "target", "weapon", "score"),
    [
        ("/ataca a Bart con cuchillo", "Bart", "knife", (2, 5)),
        ("/stab Bart", "Bart", "knife", (2, 5)),
        ("/fire at Bart", "Bart", "colt", (2, 4)),
        ("/disparo contra Bart más uno", "Bart", "colt", (3, 4)),
        ("/ Attack Bart, colt.", "Bart", "colt", (2, 4)),
        ("/attack “Bart”, ‘colt’", "Bart", "colt", (2, 4)),
        ("/attack with my colt at long range on Bart", "Bart", "colt", (-2, 4)),
        ("/shoot bandit three", "Bandit 3", "colt", (2, 4)),
        ("/shoot the fourth bandit", "Bandit 4", "colt", (2, 4)),
        ("/disparar al segundo bandit", "Bandit 2", "colt", (2, 4)),
        ("/shoot Bart, light cover", "Bart", "colt", (0, 4)),
        ("/shoot Bart behind medium cover", "Bart", "colt", (-2, 4)),
        ("/disparar Bart cobertura pesada", "Bart", "colt", (-4, 4)),
        ("/disparar Bart cobertura casi total", "Bart", "colt", (-6, 4)),
        ("/shoot Bart at 24 yards", "Bart", "colt", (2, 4)),
        ("/disparar a Bart a 25 metros", "Bart", "colt", (0, 4)),
        ("/shoot Bart dist25", "Bart", "colt", (-2, 4)),
        ("/shoot Bart distance 24 metres", "Bart", "colt", (2, 4)),
        ("/shoot Bart light cover 30 yards", "Bart", "colt", (-2, 4)),
        ("/shoot Bart light cover 6 squares", "Bart", "colt", (0, 4)),
        ("/shoot Bart heavy cover 2 actions", "Bart", "colt", (-6, 4)),
    ],
)
def test_an_attack(western, typed, target, weapon, score):
    assert scores(western.do("ana", typed)) == [score]
    last = western.record("last-attack", "Ana")
    assert (last["target"], last["weapon"]) == (western.record("character", target)["id"], weapon)


@pytest.mark.parametrize(
    ("typed", "score"),
    [
        ("/tiro notar", (5, 4)),
        ("/tirada de vigor menos dos", (3, 4)),
        ("/Tirá Espíritu.", (5, 4)),
        ("/ roll notice", (5, 4)),
        ("/repair +1", (6, 4)),
        ("/vigor tn6", (5, 6)),
    ],
)
def test_a_roll(western, typed, score):
    assert scores(western.do("ana", typed, 5, 3)) == [score]


@pytest.mark.parametrize(
    ("game", "typed", "key", "count"),
    [("western", "/bennies", "swade-bennies", 1), ("sea", "/dramáticos", "sea-drama", 2)],
)
def test_a_pool_as_a_command_shows_it_and_spends_none(request, game, typed, key, count):
    table = request.getfixturevalue(game)
    table.do("ana", "/r d6")
    before = table.state()
    assert says(table.do("ana", typed), key, count=count)
    assert table.state() == before


@pytest.mark.parametrize(
    ("who", "typed", "pool", "ana", "beto"),
    [
        ("gm", "/give two bennies to Beto", "bennies", 1, 3),
        ("gm", "/dale un beni a cada jugador", "bennies", 2, 2),
        ("gm", "/give everyone except Ana a benny", "bennies", 1, 2),
        ("gm", "/dar veinte dólares a Ana y Beto", "money", 12000, 7000),
        ("gm", "/award Ana Beto eleven xp", "experience", 11, 11),
        ("ana", "/pay Beto $15", "money", 8500, 6500),
        ("gm", "/set Ana bennies +2", "bennies", 3, 1),
        ("gm", "/set Ana bennies -1", "bennies", 0, 1),
        ("gm", "/set Ana bennies 2", "bennies", 2, 1),
    ],
)
def test_amounts_and_lists(western, who, typed, pool, ana, beto):
    western.do(who, typed)
    assert (held(western, "Ana", pool), held(western, "Beto", pool)) == (ana, beto)


@pytest.mark.parametrize(
    ("value", "parry"), [("parry +3", 8), ("parada -1", 4), ("parry 3", 3), ("parry to seven", 7)]
)
def test_a_sign_changes_a_value_and_a_bare_number_sets_it(western, value, parry):
    western.do("gm", f"/set Bart {value}")
    assert scores(western.do("ana", "/stab Bart")) == [(2, parry)]


@pytest.mark.parametrize(
    ("typed", "fighters"),
    [
        ("/combat Ana and Bart", {"Ana", "Bart"}),
        ("/iniciativa Ana, Beto y Bart", {"Ana", "Beto", "Bart"}),
        ("/initiative everyone but Beto", {"Ana", "Bart", "Bandits"}),
        ("/ini todos excepto Bart y Ana", {"Beto", "Bandits"}),
    ],
)
def test_who_is_dealt_in(western, typed, fighters):
    western.do("gm", typed)
    assert {each["name"] for each in western.record("swade.order")["places"]} == fighters


@pytest.mark.parametrize("typed", ["/ini Ana -q", "/ini Ana -q Bart", "/ini -q Wolves"])
def test_a_flag_is_no_fighter(western, typed):
    western.refuse("gm", typed)


def test_damage_to_a_list(western):
    reply = western.do("gm", "/daño nueve a b1 y b4")
    assert reply.splitlines()[-1] == message("swade-extras-out", names="Bandit 1, Bandit 4")


@pytest.mark.parametrize("state", ["tumbada", "derribado", "prone"])
def test_a_state_in_any_gender(sea, state):
    sea.do("gm", f"/fijar Morris {state}")
    assert sea.record("sea.condition", "Morris")["prone"]


@pytest.mark.parametrize(
    ("typed", "name", "thugs"),
    [
        ("/npc a squad of five Pirates level 2 with knives", "Pirates", (5, 2, "small")),
        ("/pnj pelotón de cuatro Guardias nivel 3 con alabardas", "Guardias", (4, 3, "huge")),
        ("/pnj 3 Corsarios de nivel 1 armados con espadas", "Corsarios", (3, 1, "normal")),
    ],
)
def test_a_squad_in_words(sea, typed, name, thugs):
    sea.do("gm", typed)
    assert tuple(sea.record("sea.sheet", name)["thugs"].values()) == thugs


def test_a_squads_unknown_weapon_is_asked_about(sea):
    said = sea.send("gm", "/npc a squad of 5 Whalers level 2 with flensers")
    assert says(said.text, "sea-which-size", typed="flensers")
    assert "Whalers" not in names(sea)
    sea.tap("gm", said.choices[2])
    assert sea.record("sea.sheet", "Whalers")["thugs"] == {
        "count": 5,
        "level": 2,
        "weapon": "large",
    }


def test_extras_in_words(western):
    western.do("gm", "/npc three Rustlers with shotguns")
    assert names(western)[-3:] == ["Rustlers 1", "Rustlers 2", "Rustlers 3"]
    assert says(western.do("gm", "/as Rustlers 2 shoot Ana"), "swade-weapon-shotgun")


def test_a_command_wins_over_a_skill_and_a_verb_over_a_skill(western):
    western.do("ana", "/sheet Ana\nSkills: Status d12")
    assert scores(western.do("ana", "/status")) == []
    western.do("ana", "/disparar Bart")
    assert western.record("last-attack", "Ana")


def test_shooting_at_nobody_asks_whom_and_offers_the_bare_roll(western):
    said = western.send("ana", "/disparar")
    assert said.refused
    assert "Bart" in said.choices[0].label
    assert scores(western.tap("ana", said.choices[-1], 7, 1).text) == [(7, 4)]
    assert western.record("last-attack", "Ana") is None


def test_shooting_again_needs_no_target(western):
    western.do("ana", "/shoot b3")
    assert "Bandit 3" in western.do("ana", "/shoot")


@pytest.mark.parametrize(
    "typed", ["/atack Bart colt -1", "/attack Bratt colt -1", "/attack Bart cotl -1", "/notcie -1"]
)
def test_a_near_miss_gets_its_correction_as_a_button(western, typed):
    said = western.send("ana", typed)
    assert said.refused
    assert scores(western.tap("ana", said.choices[0]).text) == [(1, 4)]


def test_a_correction_may_lead_to_a_question_whose_button_finishes_it(western):
    question = western.tap("ana", western.send("ana", "/atack Bart").choices[0])
    knife = next(each for each in question.choices if "Knife" in each.label)
    assert scores(western.tap("ana", knife).text) == [(2, 5)]


def test_another_bots_command_is_answered_only_in_private_or_when_addressed(western):
    assert is_silent(western, "ana", "/horoscope Leo")
    assert says(western.refuse("ana", "/horoscope Leo", private=True), "chat-unknown")
    assert says(western.refuse("ana", "/horoscope Leo", addressed=True), "chat-unknown")


@pytest.mark.parametrize("typed", ["/atack Bart", "/notice", "/bennies"])
def test_with_no_game_an_unknown_command_gets_silence(table, typed):
    assert is_silent(table, "ana", typed)


def test_a_correction_that_would_be_refused_is_not_offered(western):
    def offered(who):
        return [each.command for each in western.send(who, "/damage Bartt 5").choices]

    assert offered("gm") == ["/damage Bart 5"]
    assert offered("ana") == []


def test_no_guess_is_tried_for_a_very_long_command(western):
    assert western.send("gm", "/give rope").choices
    assert not western.send("gm", "/give " + "rope, " * 150).choices


def test_a_word_is_never_corrected_to_itself(western):
    assert not says(western.refuse("ana", "/shoot Bart light"), "chat-mistyped")


@pytest.mark.parametrize(
    "typed",
    [
        "/r ventriloquizm",
        "/r Ghost ventriloquizm",
        "/as Ghost roll ventriloquizm",
        "[[Ghost ventriloquizm -1]]",
        "/ventriloquizm",
        "/vs Ana notice Ghost ventriloquizm",
        "/odds Ghost ventriloquizm",
        "/as Ghost attack Ana",
        "/set Ghost remove harmonika",
        "/give Ana harmonika",
    ],
)
@pytest.mark.parametrize("who", ["ana", "gm"])
def test_a_suggestion_at_the_table_names_nothing_of_a_secret_npcs(western, who, typed):
    sheet = "/npc villain Ghost\nSkills: Ventriloquism (Smarts) d10\nGear: harmonica, henry, knife"
    assert "Ventriloquism" in western.do("gm", sheet, private=True)
    said = western.send(who, typed)
    shown = " ".join((said.text, *(each.label + each.command for each in said.choices))).lower()
    assert [each for each in ("ventriloquism", "harmonica", "henry") if each in shown] == []


@pytest.mark.parametrize(
    ("game", "typed", "topic"),
    [
        ("western", "/help raises", "swade-raises"),
        ("western", "/help cover", "swade-cover"),
        ("western", "/ayuda dado salvaje", "swade-wild"),
        ("western", "/help vulnerable", "swade-vulnerable"),
        ("western", "/ayuda en el suelo", "swade-prone"),
        ("sea", "/help prone", "sea-states"),
        ("sea", "/help raises", "sea-raises"),
        ("sea", "/help how do wounds work?", "sea-wounds"),
    ],
)
def test_help_on_a_rule_is_that_of_the_tables_game(request, game, typed, topic):
    assert says(request.getfixturevalue(game).do("ana", typed), f"topic-{topic}")


@pytest.mark.parametrize("state", STATE_NAMES)
def test_every_state_has_help(western, state):
    assert state in western.do("ana", f"/help {state}").lower()


def test_help_on_a_rule_is_in_the_tables_language(sea):
    sea.do("gm", "/lang es")
    assert es.says(sea.do("ana", "/help difficulty"), "topic-sea-difficulty")
