"""The things that characters hold an amount of."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Pool:
    """All but heroes draw on the GM's if it is `shared`. One with no `game` belongs to all.

    One that is `usually_empty` is then left off a sheet.
    """

    name: str
    game: str | None = None
    shared: bool = False
    usually_empty: bool = False


# In cents.
MONEY = Pool("money")
EXPERIENCE = Pool("experience", usually_empty=True)
