"""The interpreter's entry point."""

from pifia.grammar import Expression, Line, PoolRoll, SumRoll, ThugsRoll, TraitRoll, parse
from pifia.grammar._limits import MAX_THROWS
from pifia.grammar._rolls import dice_written
from pifia.rules._dice import Cup
from pifia.rules._result import Result
from pifia.rules._sources import DiceSource, RandomDice
from pifia.rules._sums import roll_sum
from pifia.rules.seventh_sea._pools import roll_pool
from pifia.rules.seventh_sea._thugs import roll_thugs
from pifia.rules.swade._traits import may_need_confirming, roll_trait

_SYSTEM_DICE = RandomDice()


def roll(expression: str | Expression, dice: DiceSource | None = None) -> tuple[Result, ...]:
    """Roll text or a parsed expression, giving one result for each roll in it.

    Faces come from the operating system unless `dice` is given. Text that cannot be rolled
    raises NotationError before any die is thrown.
    """
    lines = (parse(expression) if isinstance(expression, str) else expression).lines
    # First throws are set aside, so that every die has one however much the others explode.
    spare = MAX_THROWS - sum(line.times * _first_throws(line) for line in lines)
    cup = Cup(_SYSTEM_DICE if dice is None else dice, spare)
    return tuple(_roll_once(line, cup) for line in lines for _ in range(line.times))


def _first_throws(line: Line) -> int:
    confirming = isinstance(line.roll, TraitRoll) and may_need_confirming(line.roll)
    return dice_written(line.roll) + confirming


def _roll_once(line: Line, cup: Cup) -> Result:
    match line.roll:
        case SumRoll():
            return roll_sum(line.roll, cup, line.label)
        case TraitRoll():
            return roll_trait(line.roll, cup, line.label)
        case PoolRoll():
            return roll_pool(line.roll, cup, line.label)
        case ThugsRoll():
            return roll_thugs(line.roll, cup, line.label)
