"""Spanish replies have Spanish notation, no English, and guess nobody's gender."""

import re

import pytest
from fluent.syntax import FluentParser, ast, serializer

from pifia.bot.text.locale import LOCALES
from tests.support.table import SEA
from tests.support.transcripts import TRANSCRIPTS, play, shown
from tests.support.wording import es

FAULTS = {
    "English notation": r"(?<![\wd])\d+k\d|\btn ?\d|`tn`|\dg\d+( \w+)? [rf]\d",
    "English": (
        r"\b(the|and|with|against|wounds?|raises?|thugs?|rolls?|attack|damage|turn|GM|NPC"
        r"|benny|shaken|crippled|unskilled|prone|level|success|failure|firearm|small|large)\b"
    ),
    "a gender": (
        r"(?<!ha )(?<!han )\b(aturdid|tumbad|maltrech|desarmad|sorprendid|distraíd|conmocionad"
        r"|aferrad|inmovilizad|incapacitad|borrach|muert|caíd|herid|armad|trabad|agotad)os?\b"
    ),
}
# Spellings that are only read, commands that are stored, and the names of edges.
_NOT_SAID = re.compile(r".*\.(also|command)|swade-feature-.*|host-.*")


def faults_in(text):
    return [
        (name, match[0], text)
        for name, pattern in FAULTS.items()
        for match in re.finditer(pattern, text, re.IGNORECASE)
    ]


def spanish_messages():
    for path in (LOCALES / "es").glob("*.ftl"):
        for entry in FluentParser().parse(path.read_text("utf-8")).body:
            if isinstance(entry, ast.Message):
                name = entry.id.name
                parts = {f"{name}.{each.id.name}": each.value for each in entry.attributes}
                for key, value in (parts | {name: entry.value}).items():
                    if value and not _NOT_SAID.fullmatch(key):
                        written = serializer.serialize_pattern(value)
                        yield key, re.sub(r"\$\w+|\[[\w-]+\]|\{ -[\w-]+ \}", "", written)


@pytest.mark.parametrize(
    "text", ["7k3", "d20 tn15", "7g3 DF15 r2", "3 wounds", "Inés queda aturdido", "Tumbado"]
)
def test_each_kind_of_fault_is_seen(text):
    assert faults_in(text)


def test_the_messages():
    assert [fault for _, text in spanish_messages() for fault in faults_in(text)] == []


def test_only_the_western_says_dj():
    """Shared messages use the term `-gm`."""
    said = (key for key, text in spanish_messages() if re.search(r"\bDJ\b", text))
    assert [key for key in said if not key.startswith("swade-")] == []


@pytest.mark.parametrize("path", sorted(TRANSCRIPTS.glob("*.es.txt")), ids=lambda path: path.name)
def test_the_replies_of_a_transcript(path):
    """Also those that it leaves out. Words that were typed may be echoed."""
    typed, found = "", []
    for exchange, _ in play(path.read_text("utf-8")):
        typed += f" {exchange.turn.speaker.name} {exchange.turn.text}".lower()
        if not exchange.turn.text.startswith(("/idioma", "/lang")):
            faults = (fault for line in shown(exchange) for fault in faults_in(line))
            found += [e for e in faults if e[0] == "English notation" or e[1].lower() not in typed]
    assert found == []


def test_the_narrator_and_plurals_at_sea(table):
    table.set_up([*SEA, ("gm", "/idioma es"), ("gm", "/pnj matones 4@1 Guardia")])
    assert "narrador" in table.do("ana", "/historial")
    assert "DJ" not in table.do("ana", "/historial") + table.do("ana", "/ayuda pnj")
    table.do("gm", "/fijar Soldiers Guardia en el suelo")
    assert es.says(table.do("gm", "/como Soldiers levantarse"), "sea-stands.plural")
    assert es.says(table.do("gm", "/como Guardia levantarse"), "sea-stands")


def test_a_group_goes_by_its_plural(western):
    western.do("gm", "/idioma es")
    western.do("gm", "/pnj Ladrón x2")
    assert es.says(western.do("gm", "/ini Ladrones"), "fight-turn", name="Ladrones")
    western.do("gm", "/ini Ana", 5)
    assert es.says(western.do("gm", "/esperar"), "fight-holds.plural", name="Ladrones")
    assert es.says(western.do("gm", "/actuar Ladrón"), "fight-steps-in.plural", name="Ladrones")
