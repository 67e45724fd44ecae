"""A roll that someone is to make, with its modifiers settled, and how it came out."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, NamedTuple

from pifia.grammar import PoolRoll, parse
from pifia.grammar.rolls import Roll
from pifia.rules import Result
from pifia.rules.dice.interpreter import modified
from pifia.rules.play.modifiers import Modifier

# Sorts of subject that any game has. The `text` of the first is plain notation. That of the
# second is a heading which an earlier release stored, and which the rules only carry.
NOTATION, WORDED = "notation", "worded"
# The perk of a roll that may be made once more for nothing.
FREE_REROLL = "free-reroll"


def with_modifiers(roll: Roll, modifiers: Sequence[Modifier]) -> Roll:
    for each in modifiers:
        if each.pool and isinstance(roll, PoolRoll):
            roll = each.pool.added_to(roll)
    return modified(roll, [each.value for each in modifiers])


class Rating(NamedTuple):
    """A trait, skill or knack, with its speciality if it has one."""

    name: str
    speciality: str | None = None


@dataclass(frozen=True)
class Subject:
    """What a roll is of. `sort` and `marks` are the game's own words, and `targets` are names.

    `against` says where its target number comes from, and `raised_by` what was added to that.
    The dice of a `secret` one are not named.
    """

    sort: str
    ratings: tuple[Rating, ...] = ()
    weapon: str | None = None
    targets: tuple[str, ...] = ()
    text: str = ""
    marks: tuple[str, ...] = ()
    against: str = ""
    raised_by: tuple[Modifier, ...] = ()
    secret: bool = False


@dataclass(frozen=True, kw_only=True)
class Check:
    """`holder` is who may spend on it. `secret` hides its numbers, and `secret_target` just one.

    `on_reroll` is added to a reroll that is paid for. `unnamed` are the words that its maker could
    have added to change it.
    """

    holder: str | None
    name: str
    subject: Subject
    notation: str
    modifiers: tuple[Modifier, ...] = ()
    label: str | None = None
    secret: bool = False
    secret_target: bool = False
    perks: tuple[str, ...] = ()
    on_reroll: tuple[Modifier, ...] = ()
    unnamed: tuple[str, ...] = ()

    @property
    def roll(self) -> Roll:
        return parse(self.notation).lines[0].roll

    @property
    def modified(self) -> Roll:
        return with_modifiers(self.roll, self.modifiers)

    def but(self, *more: Modifier, **changes: Any) -> "Check":
        """With `more` modifiers, and `changes` to the roll itself."""
        notation = _changed(self.notation, **changes) if changes else self.notation
        return replace(self, notation=notation, modifiers=self.modifiers + more)


@lru_cache(maxsize=512)
def _changed(notation: str, **changes: Any) -> str:
    return str(replace(parse(notation).lines[0].roll, **changes))


class Attempts(NamedTuple):
    """Every attempt at a roll, and the one that `stands`.

    `barred` is the refusal for spending any more on it. `mark` is the game's own. The last `paid`
    of them had the check's `on_reroll` added.
    """

    made: tuple[Result, ...]
    stands: Result
    barred: str | None = None
    mark: str = ""
    paid: int = 0


@dataclass(frozen=True)
class Thrown:
    """`result` is the one of `attempts` that stands. `modifiers` include the GM's correction."""

    check: Check
    attempts: tuple[Result, ...]
    result: Result
    modifiers: tuple[Modifier, ...]
    mark: str = ""
    paid: int = 0
