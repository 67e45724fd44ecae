import pytest

from tests.support.phrases import drama
from tests.support.table import SHEETS
from tests.support.wording import holds, message, says, wording

SHEET = (SHEETS / "ines.txt").read_text("utf-8")
# Wits 3 with Parry 4, with Footwork 1, and alone, each times 4.
KNACKS = "Attack (Fencing) 3, Parry (Fencing) 4, Footwork 1, Climbing 2, Cartografía 5"
UNDERSTOOD = f"""\
Brawn 2 · Finesse 4 · Wits 3 · Resolve 3 · Panache 4
{wording("sea-knacks", items=KNACKS)}
{wording("sea-defenses", armed=28, unarmed=16, firearms=12)}
{wording("sheet-gear", items="sable, pistola, catalejo")}
{wording("sea-wounds", left=20, dramatic=0)} · {drama(2)}"""
FENCING = "Ataque (Esgrima) 3, Parada (Esgrima) 4, "

VARIANTS = {
    "as written": SHEET,
    "upper case": SHEET.upper(),
    "no accents": SHEET.replace("ú", "u").replace("ñ", "n").replace("Brí", "Bri"),
    "colons": SHEET.replace(" 2", ": 2").replace(" 4", ": 4"),
    "one a line": SHEET.replace(", ", "\n- ").replace(": ", ":\n- "),
    "semicolons": SHEET.replace(",", ";"),
    "missing commas": SHEET.replace("2,", "2").replace("4,", "4"),
    "a title": "Partida 2\n\n" + SHEET,
    "grouped": SHEET.replace(FENCING, "\nEsgrima: Ataque 3, Parada 4\n"),
    "bracketed": SHEET.replace(FENCING, "Esgrima (Ataque 3, Parada 4)\n"),
    "other words": SHEET.replace(FENCING, "Ataque de esgrima 3, Bloqueo con esgrima 4, ")
    .replace("Trepar", "Escalar")
    .replace("piernas", "piernas (esquiva)"),
    "English": "Traits: Brawn 2, Finesse 4, Wits 3, Resolve 3, Panache 4\nAge: 31\n"
    "Knacks: Attack (Fencing) 3, Parry (Fencing) 4, Footwork 1, Climbing 2, Cartografía 5\n"
    "Defense: 28/16/12\nGear: sable, pistola, catalejo",
}


@pytest.fixture
def game(table):
    table.do("gm", "/game 7sea")
    return table


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_sheet_reads_the_same_however_it_is_typed(game, variant):
    reply = game.do("ana", f"/sheet Inés\n{VARIANTS[variant]}")
    assert UNDERSTOOD.lower() in reply.lower()
    assert "❗" not in reply


@pytest.mark.parametrize("item", ["Finesse 6", "Wits 0", "Wits d6", "Sailing 7", "Músculo 2"])
def test_s1_traits_and_knacks_run_from_one_to_five_and_come_once(game, item):
    assert says(
        game.refuse("ana", f"/sheet Ana\nBrawn 3\n{item}"), "sheet-problem", line=2, item=item
    )


def test_s12_defense_is_four_times_wits_and_a_knack(game):
    reply = game.do("ana", "/sheet Ana: Wits 3, Parada con Cuchillo 4, Juego de piernas 2")
    assert says(reply, "sea-defenses", armed=28, unarmed=20, firearms=12)


def test_s12_a_sheet_may_state_its_own_defense(game):
    reply = game.do("ana", "/sheet Ana\nWits 3, Parry 4\nDefensa armado: 25")
    assert says(reply, "sea-defenses", armed=25, unarmed=12)
    assert says(reply, "sheet-disagrees", stated=25, derived=28)


def test_s8_drama_dice_follow_the_lowest_trait_until_all_five_are_given(game):
    game.do("ana", "/sheet Ana\nBrawn 4, Finesse 3")
    assert drama(3) in game.do("ana", "/sheet Ana\nWits 4, Resolve 5, Panache 4")
    assert drama(3) in game.do("ana", "/sheet Ana\nFinesse 5")


def test_an_npc_has_two_in_the_rest(game):
    reply = game.do("gm", "/npc Wilson")
    assert holds(reply, "Wits 2 · Resolve 2 · Panache 2\n", message("sea-defenses", armed=16))


def test_knacks_under_the_names_of_their_skills(game):
    reply = game.do("ana", "/sheet Ana\nWits 3\nEsgrima\nAtaque 4\nCuchillo\nAtaque 2\nParada 1")
    assert "Attack (Fencing) 4, Attack (Knife) 2, Parry (Knife) 1" in reply


def test_short_lines_with_free_knacks_and_remarks(game):
    assert "Fencing 4, Rowing 3" in game.do("gm", "/npc Duke: Fencing 4, Rowing 3, sword, $20")
    assert "Climbing 3" in game.do("gm", "/set Duke climbing 3 (ropes)")
    game.refuse("gm", "/set Duke very tall (really)")
