"""Edges, states and attack options as rows of data, and gathering those that apply to a roll.

`S` is a game's account of the situation, which conditions and values look at.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from pifia.rules.play.pool_bonus import PoolBonus

S = TypeVar("S")
# Among what a bonus offsets. Such a one takes what the others have left.
ANY_PENALTY = "any"


class Modifier(NamedTuple):
    """A number added to a roll, and the key of its row. `name` is for a row that the GM named.

    `pool` is what it adds to a Roll & Keep pool besides.
    """

    reason: str
    value: int
    name: str = ""
    pool: PoolBonus | None = None


@dataclass(frozen=True)
class Bonus(Generic[S]):
    """Adds `value` to whatever `to` selects, `when` that holds.

    Of the bonuses of one `category`, only the largest counts, and likewise of its penalties.
    One that `offsets` some categories adds no more than their penalties take.
    """

    to: str | tuple[str, ...]
    value: int | Callable[[S], int]
    when: Callable[[S], object] | None = None
    category: str = ""
    offsets: tuple[str, ...] = ()
    pool: Callable[[S], PoolBonus | None] | None = None


@dataclass(frozen=True)
class Perk(Generic[S]):
    """Something that is no number, such as a free reroll. A rule asks for it by `name`."""

    to: str | tuple[str, ...]
    name: str
    when: Callable[[S], object] | None = None


class Row(Generic[S]):
    """`key` names it in the locales. A hindrance with a `severity` counts only in that form."""

    def __init__(
        self, key: str, *parts: Bonus[S] | Perk[S], name: str = "", severity: str | None = None
    ) -> None:
        self.key, self.name, self.severity = key, name, severity
        self.parts = [
            (frozenset([part.to] if isinstance(part.to, str) else part.to), part) for part in parts
        ]

    def selects(self, selector: str) -> bool:
        return any(selector in selectors for selectors, _ in self.parts)

    @property
    def offsets(self) -> bool:
        return any(isinstance(part, Bonus) and part.offsets for _, part in self.parts)

    def grants(self, perk: str) -> bool:
        return any(isinstance(part, Perk) and part.name == perk for _, part in self.parts)


def gather(
    rows: Iterable[Row[S]], situation: S, *selectors: str, penalised: int = 0
) -> tuple[Modifier, ...]:
    """The modifiers in the order of their rows, each offset after the penalty that it lessens.

    The roll that they are added to is `penalised` by so much already.
    """
    counted: list[tuple[Modifier, str]] = [(Modifier("", -penalised), "")] if penalised else []
    offsets: list[tuple[Modifier, tuple[str, ...]]] = []
    for row, part in _applying(rows, situation, selectors):
        if isinstance(part, Perk):
            continue
        value = part.value if isinstance(part.value, int) else part.value(situation)
        pool = part.pool(situation) if part.pool else None
        if value and part.offsets:
            offsets.append((Modifier(row.key, value, row.name), part.offsets))
        elif value or pool:
            counted.append((Modifier(row.key, value, row.name, pool or None), part.category))
    found = tuple(_with_offsets(_without_lesser(counted), offsets)) if counted else ()
    return found[1:] if penalised else found


def perks(rows: Iterable[Row[S]], situation: S, *selectors: str) -> tuple[str, ...]:
    parts = (part for _, part in _applying(rows, situation, selectors))
    return tuple([part.name for part in parts if isinstance(part, Perk)])


def total(modifiers: Iterable[Modifier]) -> int:
    return sum([modifier.value for modifier in modifiers])


def _applying(
    rows: Iterable[Row[S]], situation: S, selectors: tuple[str, ...]
) -> list[tuple[Row[S], Bonus[S] | Perk[S]]]:
    wanted = frozenset(selectors)
    return [
        (row, part)
        for row in rows
        for selected, part in row.parts
        if not selected.isdisjoint(wanted) and (part.when is None or part.when(situation))
    ]


def _without_lesser(found: list[tuple[Modifier, str]]) -> list[tuple[Modifier, str]]:
    """Of equals, the first stays."""
    largest: dict[object, int] = {}
    for index in sorted(range(len(found)), key=lambda index: -abs(found[index][0].value)):
        modifier, category = found[index]
        largest.setdefault((category, modifier.value > 0) if category else index, index)
    return [found[index] for index in sorted(largest.values())]


def _with_offsets(
    counted: list[tuple[Modifier, str]], offsets: list[tuple[Modifier, tuple[str, ...]]]
) -> Iterator[Modifier]:
    offsets = sorted(offsets, key=lambda each: ANY_PENALTY in each[1])
    spare = [offset.value for offset, _ in offsets]
    for modifier, category in counted:
        yield modifier
        penalty = -modifier.value
        for index, (offset, categories) in enumerate(offsets):
            fits = category in categories or ANY_PENALTY in categories
            if fits and (cancelled := min(penalty, spare[index])) > 0:
                penalty -= cancelled
                spare[index] -= cancelled
                yield offset._replace(value=cancelled)
