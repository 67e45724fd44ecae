import re
import unicodedata
from contextlib import contextmanager

import pytest

from pifia.bot.games.swade.reader import WesternReader
from pifia.storage import Database
from tests.support.phrases import bennies, wounds
from tests.support.table import SHEETS, attached
from tests.support.wording import message, says, wording

SHEET = (SHEETS / "remedios.txt").read_text("utf-8")
ENGLISH = (SHEETS / "remedios.en.txt").read_text("utf-8")
MINOR, MAJOR = map(wording, ("swade-minor", "swade-major"))
FRESH = bennies(1)


def edges(items):
    return wording("swade-edges", items=items)


def hindrances(items):
    return wording("swade-hindrances", items=items)


def inert(items):
    return wording("swade-only-text", items=items)


def gear(items):
    return wording("sheet-gear", items=items)


SKILLS = (
    "Gambling d6, Riding d6, Common Knowledge d8, Shooting d10, Language (español) d8, "
    "Language (apache) d6, Notice d8, Fighting d6, Stealth d4, Cocinar d6"
)
# Fighting d6 gives Parry 5, and Vigor d8 Toughness 6.
UNDERSTOOD = f"""\
Agility d8 · Smarts d10 · Spirit d6 · Strength d4 · Vigor d8
Pace 6 · Parry 5 · Toughness 6
{wording("swade-skills", items=SKILLS)}
{edges("Trademark Weapon (Winchester), Nerves of Steel, Alertness")}
{hindrances(f"Rencorosa ({MINOR}), Habit ({MAJOR})")}
{inert("Rencorosa")}
{gear("Vestido de viaje, sombrilla, libreta y lápiz, Cuchillo")}
{FRESH} · $1200
"""


def bare(text):
    return "".join(c for c in unicodedata.normalize("NFD", text) if not unicodedata.combining(c))


def on_lists(change):
    return re.sub(r"(?m)^(Atributos|Habilidades):(.*)", lambda m: m[1] + ":" + change(m[2]), SHEET)


def one_a_line(bullet):
    return on_lists(lambda text: re.sub(r"^ |, +|(?<=d6) (?=Fuerza)", f"\n{bullet}", text))


VARIANTS = {
    "as written": SHEET,
    "English": ENGLISH,
    "upper case": SHEET.upper(),
    "lower case": SHEET.lower(),
    "no accents": bare(SHEET),
    "decomposed accents": unicodedata.normalize("NFD", SHEET),
    "1d6": re.sub(r"\bd(?=\d)", "1d", SHEET),
    "D6": re.sub(r"\bd(?=\d)", "D", SHEET),
    "colons": on_lists(lambda text: re.sub(r"(?<!ol\)) ?(d\d)", r": \1", text)),
    "one a line": one_a_line(""),
    "dashes": one_a_line("- "),
    "bullets": one_a_line("• "),
    "stars": one_a_line("* "),
    "numbered": one_a_line("1. "),
    "no headings over the traits": re.sub("Atributos: |Habilidades: ", "", SHEET),
    "semicolons": on_lists(lambda text: text.replace(",", ";")),
    "semicolons everywhere": ENGLISH.replace(", ", "; "),
    "no commas": on_lists(lambda text: text.replace(",", "")),
    "one line": "; ".join(ENGLISH.splitlines()[1:]),
    "no blank lines": SHEET.replace("\n\n", "\n"),
    "more blank lines": SHEET.replace("\n", "\n \n"),
    "a title": "FICHA DE PERSONAJE 2\n=====\n" + SHEET,
    "markdown": re.sub(r"(?m)^(\w+):", r"**\1:**", SHEET),
    "no-break spaces": SHEET.replace(" ", "\u00a0"),
    "tabs": SHEET.replace(" d", "\td"),
    "CRLF": SHEET.replace("\n", "\r\n"),
    **{
        money: SHEET.replace("1200$", money)
        for money in ("$1,200", "1.200$", "1 200 $", "$1200.00")
    },
    "money by name": SHEET.replace("1200$", "Dinero: 1.200"),
}


@pytest.fixture
def game(table):
    table.do("gm", "/game swade")
    return table


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_sheet_reads_the_same_however_it_is_typed(game, variant):
    reply = game.do("ana", f"/sheet Remedios\n{VARIANTS[variant]}")
    assert bare(UNDERSTOOD).lower() in bare(reply).lower()
    assert "❗" not in reply


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_a_sheet_as_a_file(game, encoding):
    file = attached(SHEET.replace("\n", "\r\n").encode(encoding))
    assert UNDERSTOOD in game.do("ana", "/sheet Remedios", **file)


@pytest.mark.parametrize(
    "content", [b"", b"%PDF-1.7 Agility d6", b"PK\x03\x04\0\0\x08 binary", None]
)
def test_a_file_that_is_no_sheet(game, content):
    why = "sheet-no-file" if content is None else "sheet-not-text"
    assert says(game.refuse("ana", "/sheet Remedios", **attached(content)), why)


def test_nothing_is_dropped(game):
    reply = game.do("ana", f"/sheet Remedios\n{SHEET}")
    first = message("chat-quoted", text=re.compile("Ahí va la tuya.*"))
    assert says(reply, "sheet-kept", items=re.compile(f"{first.pattern}.*"))
    shown = reply + game.do("ana", "/sheet Remedios notes")
    for words in ("picar el jueves", "no tacha ninguna", "El láudano", "una tía", "de verdad"):
        assert words in shown


@pytest.mark.parametrize(
    ("line", "item", "why"),
    [
        ("Notice d7", "Notice d7", "swade-not-a-die"),
        ("Skills: Riding d6, Juggling d20", "Juggling d20", "swade-not-a-die"),
        ("Notice 2d6", "Notice 2d6", "swade-not-a-die"),
        ("Notice d12+31", "Notice d12+31", "swade-not-a-die"),
        ("Spirit 7", "Spirit 7", "swade-not-a-die"),
        ("Skills: Riding d6, Notice", "Notice", "sheet-no-rating"),
        ("Agilidad d6", "Agilidad d6", "sheet-given-twice"),
        ("Pelea d6, Fighting d8", "Fighting d8", "sheet-given-twice"),
        ("Parry d6", "Parry d6", "swade-not-a-number"),
        ("$5, 6$", "6$", "sheet-given-twice"),
        ("1.20.0$", "1.20.0$", "sheet-odd-money"),
    ],
)
def test_what_is_impossible_or_ambiguous_is_named_with_its_line(game, line, item, why):
    reply = game.refuse("ana", f"/sheet Ana\nAgility d8\n{line}")
    assert says(reply, "sheet-problem", line=2, item=item, why=message(why))


def test_a_slip_is_read_and_said(game):
    reply = game.do("ana", "/sheet Ana\nSkills: Disparr d8")
    assert says(reply, "sheet-read-as", typed="Disparr", meant="Shooting")


def test_an_edges_requirements_are_not_traits(game):
    reply = game.do("ana", "/sheet Ana\nVigor d10\nLIQUID COURAGE\nRequirements: Novice, Vigor d8")
    assert "Vigor d10" in reply
    assert edges("Liquid Courage") in reply


@pytest.mark.parametrize(
    ("traits", "derived"),
    [
        ("Fighting d4, Vigor d6", "Parry 4 · Toughness 5"),
        ("Fighting d6, Vigor d8", "Parry 5 · Toughness 6"),
        ("Fighting d8, Vigor d8", "Parry 6 · Toughness 6"),
        ("Vigor d12, Armour 2", "Parry 2 · Toughness 10"),
    ],
)
def test_w11_parry_and_toughness_are_two_and_half_a_die(game, traits, derived):
    assert f"Pace 6 · {derived}" in game.do("ana", f"/sheet Ana: {traits}")


def test_a_stated_value_that_disagrees_is_shown_and_used(game):
    reply = game.do("ana", "/sheet Ana\nFighting d6, Parry 7")
    assert says(reply, "sheet-disagrees", name="Parry", stated=7, derived=5)
    assert "Parry 7" in game.do("ana", "/sheet")


def test_a_sheet_in_parts_is_the_sheet(game):
    first, rest = SHEET.split(" Idioma")
    second, third = rest.split("Ventajas:")
    for part in (first, f"Idioma{second}", f"Ventajas:{third}"):
        game.do("ana", f"/sheet Remedios\n{part}")
    assert UNDERSTOOD in game.do("beto", "/sheet rem")


def test_pasting_again_updates_traits_and_keeps_wounds_and_pools(game):
    game.do("ana", f"/sheet Remedios\n{SHEET}")
    game.do("gm", "/set Remedios wounds 2, bennies 3, $7")
    changed = SHEET.replace("Vigor d8", "Vigor d12").replace("; Dureza: 6", "")
    reply = game.do("ana", "/sheet remedios\n" + changed.replace("Apostar (AST) d6, ", ""))
    # Nerves of Steel ignore one of the two wounds.
    assert "Pace 5 · Parry 5 · Toughness 8" in reply
    assert f"{wounds(2)} · {bennies(3)} · $7" in reply
    assert says(reply, "sheet-gone", what="Gambling")


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("/sheet\nName: Calamity Sue\nAgility d8", "Calamity Sue"),
        ("/sheet\nAgility d8", "ana"),
        ("/sheet Attributes: Agility d8", "ana"),
        ("/sheet Sue Agility d8, Vigor d6", "Sue"),
        ("/sheet <b>Sue</b> 🤠\nAgility d8", "<b>Sue</b> 🤠"),
    ],
)
def test_where_the_name_comes_from(game, typed, name):
    reply = game.do("ana", typed)
    assert reply.startswith(f"📜 {name} · {wording('sheet-played-by', player='ana')}\nAgility d8")


def test_an_npc_needs_only_what_the_gm_gives(game):
    reply = game.do("gm", "/npc Bandido x2: disparar d8, dureza 6, colt")
    skills = wording("swade-skills", items="Shooting d8")
    assert f"Vigor d6\nPace 6 · Parry 5 · Toughness 6\n{skills}\n{gear('colt')}" in reply
    assert f"Bandido 4 · {wording('swade-extra')}" in game.do("gm", "/npc bandido x2")
    assert "d6 [2]\n" in game.do("gm", "/as b4 roll notice")


def test_64_kb_a_sheet(game):
    filler = "\n".join(
        f"Memory number {n}, which is long enough to be a sentence." for n in range(1100)
    )
    game.do("ana", "/sheet Ana\nVigor d6")
    game.do("ana", "/sheet Ana", **attached(filler.encode()))
    pasted = game.refuse("ana", "/sheet Ana\n" + filler.replace("Memory", "Dream"))
    assert says(pasted, "sheet-too-large", limit=64)
    sent = game.refuse("ana", "/sheet Sue", **attached(b"x" * 65_537))
    assert says(sent, "sheet-too-large", limit=64)
    notes = game.send("ana", "/sheet Ana notes").outcome.replies
    assert "".join(reply.text for reply in notes).endswith(filler)
    assert max(len(reply.text) for reply in notes) <= 4096


def test_500_characters_a_table(game):
    game.do("gm", "/npc Steer x499")
    game.do("ana", "/sheet Ana\nAgility d6")
    assert says(game.refuse("gm", "/npc Bart"), "sheet-too-many", limit=500)
    assert says(game.refuse("gm", "/npc Horse x999999"), "sheet-too-many", limit=500)


@pytest.mark.parametrize(
    ("typed", "understood"),
    [
        (
            "Desventajas: Leal (menor) y Hábito (mayor)",
            f"Leal ({MINOR}), Habit ({MAJOR})\n{inert('Leal')}\n",
        ),
        ("Desventajas:\nMayor: Hábito\nMenores: Feo", f"Habit ({MAJOR}), Ugly ({MINOR})"),
        ("Hindrances (Major): Habit", hindrances(f"Habit ({MAJOR})") + "\n"),
        (
            "Desventajas: Leal (menor), te fías de todos, así te va",
            hindrances(f"Leal ({MINOR})") + f"\n{inert('Leal')}\n",
        ),
        (
            "Desventajas:\nLeal\nNunca deja atrás a nadie",
            hindrances("Leal") + f"\n{inert('Leal')}\n",
        ),
        ("Ventajas: Alerta - Tahúr - Rápido", "Alertness, Card Sharp, Quick"),
        ("Ventajas: Alerta. Rico. Tahúr.", f"Rico, Card Sharp\n{inert('Rico')}\n"),
        ("Ventajas: Tahúr y Nervios de acero", edges("Card Sharp, Nerves of Steel")),
        ("Ventajas: ninguna", f"Toughness 5\n{FRESH}"),
        (
            "Ventajas: Tahúr Equipo: Colt, 20$",
            f"{edges('Card Sharp')}\n{gear('Colt')}\n{FRESH} · $20",
        ),
        ("Equipo: Colt, caballo. Dinero: 20$", f"{gear('Colt, caballo')}\n{FRESH} · $20"),
        ("Equipo: 3,5 kg de café y 8$", f"{gear('3,5 kg de café')}\n{FRESH} · $8"),
        ("Armas: Colt\nIdiomas: inglés\nPertenencias: manta", gear("Colt, manta") + "\n"),
        ("d8 Agilidad, d10 Astucia", "Agility d8 · Smarts d10"),
        ("Agilidad\nd8\n| Astucia | d10 |", "Agility d8 · Smarts d10"),
    ],
)
def test_other_layouts(game, typed, understood):
    assert understood in game.do("ana", f"/sheet Ana\nVigor d6\n{typed}")


def test_a_few_lines_under_the_start_of_ones_own_name_update_that_sheet(game):
    game.do("ana", f"/sheet Remedios\n{SHEET}")
    assert "📜 Remedios" in game.do("ana", "/sheet Reme\nShooting d12")


@pytest.mark.parametrize(("command", "lines"), [("/sheet", 0), ("/sheet", 400), ("/npc", 400)])
def test_blocks_are_parsed_and_read_once_and_long_ones_with_no_lock(
    western, monkeypatch, command, lines
):
    steps, held = [], []
    transaction, read, parse = Database.transaction, WesternReader.__init__, WesternReader.blocks_in

    @contextmanager
    def holding(database, *more, **named):
        with transaction(database, *more, **named) as opened:
            held.append(opened)
            try:
                yield opened
            finally:
                held.pop()

    def noted(step, work):
        return lambda *given: (steps.append((step, bool(held))), work(*given))[1]

    western.do("gm", "/weapon Zorblat 2d6")
    monkeypatch.setattr(Database, "transaction", holding)
    monkeypatch.setattr(WesternReader, "__init__", noted("read", read))
    monkeypatch.setattr(WesternReader, "blocks_in", noted("parse", parse))
    traits = "Agility d8, Smarts d6, Spirit d6, Strength d6, Vigor d6"
    notes = "He does not care to recall it.\n" * lines
    western.do("gm", f"{command}\nDrover\n{traits}\nZorblat\n{notes}\nScout\n{traits}")
    assert steps == [(each, not lines) for each in ("parse", "read", "read")]
    assert western.record("swade.sheet", "Drover")["gear"] == ["Zorblat"]
