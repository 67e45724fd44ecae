"""What the sheets of every game share."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Self


@dataclass(frozen=True, kw_only=True)
class BaseSheet:
    """An `npc` has its game's default in whatever was not given."""

    npc: bool = False
    concept: str = ""
    gear: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    money_given: bool = False

    @property
    def belongings(self) -> tuple[str, ...]:
        """The names of all that can be handed over."""
        return self.gear

    def without_item(self, item: str) -> Self:
        return replace(self, gear=tuple(each for each in self.gear if each != item))

    def with_item(self, item: str, source: "BaseSheet | None" = None) -> Self:
        """It brings any numbers that it had on the sheet of its `source`."""
        return replace(self, gear=(*self.gear, item))

    def renaming(self, is_it: Callable[[str], bool], name: str) -> Self:
        """With a new name for whatever stands for one of the table's weapons."""
        return replace(self, gear=tuple(name if is_it(item) else item for item in self.gear))
