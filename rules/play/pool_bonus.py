"""What can be added to a Roll & Keep pool besides a number."""

from dataclasses import dataclass, field, replace

from pifia.grammar import PoolChange, PoolRoll
from pifia.rules.play.validation import require

MOST_POOL_BONUS = 20


@dataclass(frozen=True)
class PoolBonus:
    """So many more dice rolled and kept, and more raises called."""

    rolled: int = 0
    kept: int = 0
    raises: int = 0

    def __post_init__(self) -> None:
        require(max(abs(self.rolled), abs(self.kept), abs(self.raises)) <= MOST_POOL_BONUS)

    def __bool__(self) -> bool:
        return bool(self.rolled or self.kept or self.raises)

    @property
    def changes(self) -> tuple[PoolChange, ...]:
        """The notation has one sign for both numbers."""
        if self.rolled * self.kept < 0:
            return PoolChange(self.rolled, 0), PoolChange(0, self.kept)
        return (PoolChange(self.rolled, self.kept),) if self.rolled or self.kept else ()

    def added_to(self, roll: PoolRoll) -> PoolRoll:
        raises = max(roll.raises + self.raises, 0)
        return replace(roll, changes=roll.changes + self.changes, raises=raises)


@dataclass(frozen=True)
class Recount:
    """A count that the GM has corrected: to `exactly` so many, and then by `more`."""

    exactly: int | None = None
    more: int = 0

    def __bool__(self) -> bool:
        return self.exactly is not None or bool(self.more)

    def then(self, later: "Recount") -> "Recount":
        return replace(self, more=self.more + later.more) if later.exactly is None else later

    def of(self, count: int) -> int:
        return (count if self.exactly is None else self.exactly) + self.more


@dataclass(frozen=True)
class PoolFix:
    """The GM's corrections to a pool, and to the dice of its `damage`."""

    dice: PoolBonus = field(default_factory=PoolBonus)
    raises: Recount = field(default_factory=Recount)
    free: Recount = field(default_factory=Recount)
    damage: PoolBonus = field(default_factory=PoolBonus)

    @property
    def changes_the_roll(self) -> bool:
        return bool(self.dice or self.raises or self.free)
