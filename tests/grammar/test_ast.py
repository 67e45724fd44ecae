from dataclasses import FrozenInstanceError
from importlib.resources import files

import pytest
from lark import Lark

from pifia.grammar import Line, Number, PoolRoll, Squad, Step, ThugsRoll, TraitRoll, parse
from tests.support.cases import CASES


def test_the_three_kinds_of_game_roll():
    assert parse("2d8!+w-2; 7k3 tn15 r2; thugs 6@2").lines == (
        Line(TraitRoll(2, 8, wild=6, modifiers=(Step("-", Number(2)),))),
        Line(PoolRoll(7, 3, target=15, raises=2)),
        Line(ThugsRoll(Squad(6, 2))),
    )


def test_nodes_are_frozen():
    with pytest.raises(FrozenInstanceError):
        parse("7k3").lines[0].roll.kept = 7


@pytest.mark.parametrize(
    ("typed", "canonical"),
    [
        ("1D20 + 5 vs 15", "d20+5 tn15"),
        ("4d6d1", "4d6dl1"),
        ("d%", "d100"),
        ("((d6+1))*2", "(d6+1)*2"),
        ("d6-(d4-1)", "d6-(d4-1)"),
        ("6#4d6k3", "6x4d6kh3"),
        ("s12w10t8+2", "d12!+w10+2 tn8"),
        ("7g3 maltrecho dd1 al1 a2 df15 +1g0", "7k3+1k0 tn15 r2 f1 dd1 crippled"),
        ("matones 6@2 espadas pesadas vs 25", "thugs 6@2 tn25 large"),
        ("d20 ataque; 2d6 daño", 'd20 "ataque"; 2d6 # daño'),
    ],
)
def test_canonical_text(typed, canonical):
    assert str(parse(typed)) == canonical


@pytest.mark.parametrize(
    ("typed", "label"),
    [
        ("2d6 fuego", "fuego"),
        ("7g3 al abordaje", "al abordaje"),
        ("d20 ¡Por el REY, Ñuño!", "¡Por el REY, Ñuño!"),
        ("d6 # a; d8", "a; d8"),
        ("d6 “tn15; +2”", "tn15; +2"),
        ("d6 #", None),
    ],
)
def test_labels_are_kept_as_typed(typed, label):
    (line,) = parse(typed).lines
    assert line.label == label


def test_the_grammar_file_loads_in_plain_lark():
    grammar = Lark((files("pifia.grammar") / "notation.lark").read_text("utf-8"), parser="lalr")
    for case in CASES["rolls"]:
        assert grammar.parse(case["text"]).data == "start"
