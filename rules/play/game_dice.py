"""The dice of one command, kept by purpose so that a replay can use them again."""

from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import TypeAlias

from pifia.grammar.limits import MAX_THROWS
from pifia.rules.dice.die import Cup
from pifia.rules.dice.sources import DiceSource
from pifia.rules.play.check import Check
from pifia.rules.play.errors import RuleError
from pifia.rules.play.pool_bonus import PoolBonus, PoolFix

Throw: TypeAlias = tuple[int, int]


@dataclass(frozen=True)
class Correction:
    bonus: int = 0
    target: int | None = None

    def further(self, bonus: int, target: int | None) -> "Correction":
        return Correction(self.bonus + bonus, self.target if target is None else target)


_UNCORRECTED = Correction()


@dataclass(frozen=True)
class Amendments:
    """How an action differs from its first playing.

    `spent` counts the bennies or drama dice put into each of its rolls. `bonus` and `target` are
    the GM's corrections to the first, and `damage` to the damage of whoever first rolls some.
    `pool` has those that only a Roll & Keep pool can take. `later` has those to its other rolls,
    by purpose.
    """

    spent: dict[str, int] = field(default_factory=dict)
    bonus: int = 0
    target: int | None = None
    damage: int = 0
    pool: PoolFix = field(default_factory=PoolFix)
    later: dict[str, Correction] = field(default_factory=dict)


@dataclass(frozen=True)
class Chance:
    """A roll that `holder` could still spend on, unless the refusal `barred` says why not.

    One that is `futile` is not offered, since a better roll would change nothing.
    """

    holder: str
    purpose: str
    sort: str = "roll"
    failed: bool = False
    barred: str | None = None
    free: bool = False
    futile: bool = False


class GameDice:
    def __init__(self, source: DiceSource) -> None:
        self._source = source
        self._earlier: Mapping[str, Sequence[Throw]] = {}
        self._entered: deque[int] = deque()
        self._first: str | None = None
        self._damagers: list[str | None] = []
        self.corrected_damage = False
        # The sorts of roll, among those thrown, that were Roll & Keep pools.
        self.pools_thrown: set[str] = set()
        self.thrown: dict[str, list[Throw]] = {}
        # By holder, those of open rolls that are new: neither used again nor entered.
        self.fresh: dict[str | None, list[Throw]] = {}
        self._counted: list[Throw] | None = None
        self.amendments = Amendments()
        # It starts the purposes of a post's later parts, which would otherwise share their dice.
        self.part = ""
        self.chances: list[Chance] = []
        # The action's rolls that a word could have changed.
        self.unnamed_in: list[Check] = []

    @property
    def dice(self) -> dict[str, list[Throw]]:
        """Those thrown now, and those of an earlier playing that this one had no use for."""
        kept = {purpose: list(throws) for purpose, throws in self._earlier.items()}
        for purpose, throws in self.thrown.items():
            if kept.get(purpose, [])[: len(throws)] != throws:
                kept[purpose] = throws
        return kept

    @property
    def unused_entered(self) -> int:
        return len(self._entered)

    def reuse(self, earlier: Mapping[str, Sequence[Throw]], entered: Sequence[int] = ()) -> None:
        """`entered` are real dice, which take the place of the first that are thrown."""
        self._earlier = earlier
        self._entered = deque(entered)

    def begin(self, amendments: Amendments) -> None:
        """Start on an action."""
        self.amendments, self.chances, self._first = amendments, [], None
        self.unnamed_in = []
        self._damagers = []

    def is_first(self, purpose: str) -> bool:
        """Whether this is the roll that the GM's corrections apply to."""
        self._first = self._first or purpose
        return purpose == self._first

    def correction(self, purpose: str) -> Correction:
        amendments = self.amendments
        if self.is_first(purpose):
            return Correction(amendments.bonus, amendments.target)
        return amendments.later.get(purpose, _UNCORRECTED)

    def nothing_to_gain(self, *purposes: str) -> None:
        """From making those rolls again. Only what the table has been told may decide this."""
        for at, each in enumerate(self.chances):
            if (each.purpose.rpartition("/")[0] if each.free else each.purpose) in purposes:
                self.chances[at] = replace(each, futile=True)

    def damage_correction(self, holder: str | None) -> int:
        """The GM's, for damage that `holder` is about to roll."""
        self._damagers.append(holder)
        self.corrected_damage |= bool(self.amendments.damage)
        return self.amendments.damage if holder == self._damagers[0] else 0

    def damage_dice(self, holder: str | None) -> PoolBonus | None:
        """Those that go with the `damage_correction` just given."""
        return (self.amendments.pool.damage or None) if holder == self._damagers[0] else None

    @contextmanager
    def rolling_for(self, holder: str | None, *, secret: bool = False) -> Iterator[None]:
        """Only what is thrown in the block can be `fresh`, so cards and tables are not."""
        self._counted = None if secret else self.fresh.setdefault(holder, [])
        try:
            yield
        finally:
            self._counted = None

    def source(self, purpose: str) -> DiceSource:
        return _Purposed(self, purpose)

    def cup(self, purpose: str) -> Cup:
        return Cup(self.source(purpose), MAX_THROWS // 10)

    def throw(self, purpose: str, sides: int) -> int:
        purpose = self.part + purpose
        throws = self.thrown.setdefault(purpose, [])
        earlier = self._earlier.get(purpose, ())[len(throws) : len(throws) + 1]
        if self._entered:
            face = self._entered.popleft()
            if not 1 <= face <= sides:
                raise RuleError("log-misfit", sides=sides, face=face)
        elif earlier and earlier[0][0] == sides:
            face = earlier[0][1]
        else:
            face = self._source.throw(sides)
            if self._counted is not None:
                self._counted.append((sides, face))
        throws.append((sides, face))
        return face


@dataclass(frozen=True)
class _Purposed:
    dice: GameDice
    purpose: str

    def throw(self, sides: int) -> int:
        return self.dice.throw(self.purpose, sides)
