"""A 7th Sea character as written down."""

from dataclasses import dataclass, field
from enum import StrEnum, auto

from pifia.grammar import WeaponSize
from pifia.grammar.limits import MAX_THUG_LEVEL
from pifia.rules.play.sheet import BaseSheet
from pifia.rules.play.validation import require

TRAITS = ("brawn", "finesse", "wits", "resolve", "panache")
DEFENSES = ("armed", "unarmed", "firearms")
LEVELS = range(1, 6)
DEFAULT_LEVEL = 2
MOST_THUGS = 100

# The knacks that the rules use, and the trait that each is rolled with unless another is named.
KNACKS = {
    "attack": "finesse",
    "parry": "wits",
    "footwork": "wits",
    "climbing": "finesse",
    "leaping": "finesse",
    "break-fall": "finesse",
    "stealth": "finesse",
    "ambush": "finesse",
}

DIFFICULTIES = (5, 10, 15, 20, 25, 30, 35, 40)


class Rank(StrEnum):
    HERO = auto()
    VILLAIN = auto()
    HENCHMAN = auto()
    THUGS = auto()


@dataclass(frozen=True)
class Knack:
    """`name` is a key of KNACKS or a free name. `skill` is its heading, or its weapon."""

    name: str
    level: int
    skill: str = ""

    def __post_init__(self) -> None:
        require(self.level in LEVELS)


@dataclass(frozen=True)
class Thugs:
    count: int
    level: int
    weapon: WeaponSize = WeaponSize.NORMAL

    def __post_init__(self) -> None:
        require(1 <= self.count <= MOST_THUGS and 1 <= self.level <= MAX_THUG_LEVEL)


@dataclass(frozen=True, kw_only=True)
class Sheet(BaseSheet):
    """`traits` has those that were given. `stated` has Defenses used in place of derived ones.

    An NPC has the usual rank in each knack of the rules that it neither lists nor `lacks`.
    One that is an `ally` is on the heroes' side.
    """

    rank: Rank = Rank.HERO
    ally: bool = False
    thugs: Thugs | None = None
    traits: dict[str, int] = field(default_factory=dict)
    knacks: tuple[Knack, ...] = ()
    lacks: tuple[str, ...] = ()
    stated: dict[str, int] = field(default_factory=dict)

    def __post_init__(self) -> None:
        require(all(name in TRAITS and level in LEVELS for name, level in self.traits.items()))
        require(all(name in DEFENSES and 0 <= v < 1000 for name, v in self.stated.items()))
        require(all(name in KNACKS for name in self.lacks))
        require((self.rank is Rank.THUGS) == (self.thugs is not None))

    def trait(self, name: str) -> int:
        """A squad's level is its every trait."""
        return self.thugs.level if self.thugs else self.traits.get(name, DEFAULT_LEVEL)

    def knack(self, name: str) -> Knack | None:
        """The best of that name; None for someone who lacks it."""
        found = [knack for knack in self.knacks if knack.name == name]
        usual = self.npc and not self.thugs and name not in self.lacks
        default = Knack(name, DEFAULT_LEVEL) if usual else None
        return max(found, key=lambda knack: knack.level, default=default)

    def best_of(self, *knacks: str) -> str:
        """The first of them, unless they are better at another."""
        return max(knacks, key=lambda name: knack.level if (knack := self.knack(name)) else 0)

    def in_plain_sight(self) -> "Sheet":
        """What anyone can tell of an NPC by looking."""
        thugs = self.thugs and Thugs(self.thugs.count, DEFAULT_LEVEL)
        return Sheet(npc=True, rank=self.rank, ally=self.ally, thugs=thugs)

    @property
    def starting_drama(self) -> int:
        return min(map(self.trait, TRAITS))


def difficulty_reached(total: int) -> int | None:
    return max((each for each in DIFFICULTIES if total >= each), default=None)


@dataclass(frozen=True)
class Lacking:
    """A knack that the sheet does not have."""

    name: str
