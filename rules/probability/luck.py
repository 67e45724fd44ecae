"""Whether dice have fallen higher or lower than fair ones would.

Every throw counts, be it an explosion or a die that was dropped: whatever led to it, a fair die
has the same chance of each face.
"""

from collections.abc import Iterable, Mapping
from enum import StrEnum, auto
from math import sqrt
from statistics import NormalDist
from typing import NamedTuple

FEWEST_DICE = 20
# At a table of fair dice, someone's are called unusual less than once in so many times.
ONE_IN = 20


class Tally(NamedTuple):
    """`excess` adds up how far each die fell above its mean, in its own standard deviations."""

    dice: int = 0
    total: int = 0
    sides: int = 0
    excess: float = 0

    @property
    def mean(self) -> float:
        return self.total / self.dice

    @property
    def fair_mean(self) -> float:
        return (self.sides / self.dice + 1) / 2


class Luck(StrEnum):
    TOO_FEW = auto()
    ORDINARY = auto()
    HIGH = auto()
    LOW = auto()


def tally_of(throws: Iterable[tuple[int, int]]) -> Tally:
    """Each throw is its sides and its face."""
    dice, total, all_sides, excess = 0, 0, 0, 0.0
    for sides, face in throws:
        if sides > 1:
            dice, total, all_sides = dice + 1, total + face, all_sides + sides
            excess += (face - (sides + 1) / 2) / sqrt((sides * sides - 1) / 12)
    return Tally(dice, total, all_sides, excess)


def added(tallies: Iterable[Tally]) -> Tally:
    return Tally(*map(sum, zip(*tallies, strict=True)))


def judge(tallies: Mapping[str, Tally]) -> dict[str, Luck]:
    """The more players are judged, the further out each must be."""
    judged = sum(each.dice >= FEWEST_DICE for each in tallies.values())
    # Half of the stated rate is kept back, as a few dice only roughly follow the normal curve.
    rate = 1 / ONE_IN / 2 / max(judged, 1)
    limit = NormalDist().inv_cdf(1 - rate / 2)
    return {player: _luck(each, limit) for player, each in tallies.items()}


def _luck(tally: Tally, limit: float) -> Luck:
    if tally.dice < FEWEST_DICE:
        return Luck.TOO_FEW
    if abs(tally.excess) <= limit * sqrt(tally.dice):
        return Luck.ORDINARY
    return Luck.HIGH if tally.excess > 0 else Luck.LOW
