"""The rules interpreter: `roll` gives results that hold every die, and `odds` their chances."""

from pifia.rules._dice import Die
from pifia.rules._odds.rolls import Odds, odds
from pifia.rules._result import Result
from pifia.rules._roll import roll
from pifia.rules._sources import DiceSource, ScriptedDice, ScriptError
from pifia.rules._sums import DiceGroup, SumResult
from pifia.rules.seventh_sea._pools import PoolResult
from pifia.rules.seventh_sea._thugs import ThugsResult
from pifia.rules.swade._traits import TraitResult

__all__ = [
    "DiceGroup",
    "DiceSource",
    "Die",
    "Odds",
    "PoolResult",
    "Result",
    "ScriptError",
    "ScriptedDice",
    "SumResult",
    "ThugsResult",
    "TraitResult",
    "odds",
    "roll",
]
