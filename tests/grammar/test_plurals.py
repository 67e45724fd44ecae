import pytest

from pifia.grammar.plurals import is_plural, plural

SPANISH = {
    "Bandido": "Bandidos",
    "Bandidos": "Bandidos",
    "Cazador": "Cazadores",
    "Matón": "Matones",
    "Francés": "Franceses",
    "Juez": "Jueces",
    "Buey": "Bueyes",
    "Cowboy": "Cowboys",
    "Sheriff": "Sheriffs",
    "Lobo gris": "Lobos grises",
    "Soldado de la Unión": "Soldados de la Unión",
    "Guardaespaldas": "Guardaespaldas",
    "Agente K": "Agentes K",
}
ENGLISH = {
    "Bandit": "Bandits",
    "Bandits": "Bandits",
    "Gunman": "Gunmen",
    "Shaman": "Shamans",
    "Dire Wolf": "Dire Wolves",
    "Deputy": "Deputies",
    "Boss": "Bosses",
    "Man with a gun": "Men with a gun",
    "Bison": "Bison",
}


def test_plurals():
    assert {name: plural(name, "es") for name in SPANISH} == SPANISH
    assert {name: plural(name, "en") for name in ENGLISH} == ENGLISH


@pytest.mark.parametrize(
    ("name", "language", "several"),
    [
        ("Soldados del rey", "es", True),
        ("Guardia de los muelles", "es", False),
        ("Watchmen", "en", True),
        ("Crew", "en", False),
    ],
)
def test_a_squads_name_may_be_either(name, language, several):
    assert is_plural(name, language) == several
