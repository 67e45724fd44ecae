"""The kinds of record that a scene holds."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

T = TypeVar("T")


@dataclass(frozen=True, eq=False)
class Kind(Generic[T]):
    """Its `name` and the fields of its `shape` are stored, so a change to them needs an upgrade.

    `public` gives what is left of a record in an export for the players, and `sealed` what is
    left in anyone's. A character's has secrets only if they are secret, unless it is `anyones`.
    Its text is short and of one line, unless it has `free_text`, which is stored as it was typed.
    """

    name: str
    shape: Any
    public: Callable[[T], T] | None = None
    sealed: Callable[[T], T] | None = None
    free_text: bool = False
    anyones: bool = False

    @property
    def is_sheet(self) -> bool:
        return self.name.endswith(".sheet")
