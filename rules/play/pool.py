"""The things that characters hold an amount of."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Pool:
    """All but heroes draw on the GM's if it is `shared`. One with no `game` belongs to all."""

    name: str
    game: str | None = None
    shared: bool = False


# In cents.
MONEY = Pool("money")
EXPERIENCE = Pool("experience")
