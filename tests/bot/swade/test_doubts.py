"""What may mean more than was read is asked about, and a correction loses nothing."""

import pytest

from tests.bot.swade.support import MISS, condition, scores
from tests.support.wording import says


@pytest.mark.parametrize(
    ("who", "typed", "drinker"),
    [
        ("ana", "/beber y disparo a Bart", "Ana"),
        ("ana", "/beber un whisky y luego le disparo a Bart", "Ana"),
        ("ana", "/drink, then I stab Bart", "Ana"),
        ("gm", "/as Bart drink and shoot Ana", "Bart"),
    ],
)
def test_a_second_deed_is_not_lost(western, who, typed, drinker):
    asked = western.send(who, typed)
    assert asked.refused
    assert says(asked.text, "chat-two-deeds")
    assert len(scores(western.tap(who, asked.choices[0], *MISS).text)) == 1
    assert condition(western, drinker)["drink"]


def test_an_attack_among_narration_is_not_lost(western):
    assert says(western.refuse("ana", "/run and then shoot Bart"), "chat-two-deeds")


@pytest.mark.parametrize(
    "typed", ["/drink and toast Bart", "/attack Bart colt y le golpeo muy fuerte"]
)
def test_narration_is_no_second_deed(western, typed):
    assert not western.send("ana", typed).refused


@pytest.mark.parametrize(("answer", "shots"), [(0, 2), (1, 1)])
def test_a_name_in_a_sentence_of_its_own_is_asked_about(western, answer, shots):
    asked = western.send("ana", "/shoot Bart. Beto. Colt.")
    assert says(asked.text, "chat-name-apart", name="Beto")
    assert len(scores(western.tap("ana", asked.choices[answer]).text)) == shots


@pytest.mark.parametrize("typed", ["/shoot Bart. And Beto.", "/shoot Bart\nBeto"])
def test_one_that_is_joined_or_listed_is_not(western, typed):
    assert len(scores(western.do("ana", typed))) == 2


@pytest.mark.parametrize("typed", ["/percepción", "/perception", "/r percibir"])
def test_a_skill_by_another_name(western, typed):
    assert western.do("ana", typed, 5, 1) == western.do("ana", "/notice", 5, 1)


def test_a_skill_of_ones_own_and_the_start_of_a_usual_name_come_before_it(western):
    western.do("ana", "/sheet Ana\nSkills: Persuasion d10")
    assert scores(western.do("ana", "/r per", 9, 1)) == [(9, 4)]
    western.do("ana", "/sheet Ana\nSkills: Perception d12")
    assert scores(western.do("ana", "/perception", 11, 1)) == [(11, 4)]


@pytest.mark.parametrize(
    ("typed", "corrected"),
    [
        ("/shoot Bart a la cabesa", "/shoot Bart a la cabeza"),
        ("/disparar Bart al corason", "/disparar Bart al corazón"),
        ("/attack Bart colt in the haed", "/attack Bart colt in the head"),
        ("/attack Bart colt. A la cabesa.", "/attack Bart colt, A la cabeza"),
        ("/stab Brat", "/stab Bart"),
        ("/attack knife Brat", "/attack knife Bart"),
    ],
)
def test_a_correction_changes_only_the_slip(western, typed, corrected):
    assert western.send("ana", typed).choices[0].label == corrected
