"""Rolling again."""

from collections.abc import Sequence
from typing import TypeVar

from pifia.rules._result import Result
from pifia.rules.swade._traits import TraitResult

R = TypeVar("R", bound=Result)


def fumbled(result: Result) -> bool:
    return isinstance(result, TraitResult) and result.fumble


def standing(attempts: Sequence[R]) -> R:
    """The better roll stands, unless the last was a fumble."""
    return attempts[-1] if fumbled(attempts[-1]) else max(attempts, key=_worth)


def _worth(result: Result) -> tuple[int, ...]:
    if isinstance(result, TraitResult):
        return (sum(total >= result.target for total in result.totals), *result.totals)
    return (result.total,)
