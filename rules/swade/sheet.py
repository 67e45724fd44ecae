"""A western character as written down."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from itertools import chain, count
from typing import Literal, Self

from pifia.grammar.names import key_of
from pifia.rules.play.sheet import BaseSheet
from pifia.rules.play.validation import require
from pifia.rules.swade.ranks import Career
from pifia.rules.swade.traits import DICE, Trait
from pifia.rules.swade.weapons import OwnWeapon

ATTRIBUTES = ("agility", "smarts", "spirit", "strength", "vigor")
DERIVED = ("pace", "parry", "toughness")
NPC_DIE = 6
RUNNING_DIE = 6
MOST_MODIFIER = 30
SIZES = range(-10, 31)

_SKILLS = {
    "agility": "athletics boating driving fighting riding shooting stealth thievery",
    "smarts": "academics battle common-knowledge gambling healing language notice occult repair"
    " research science survival taunt",
    "spirit": "intimidation performance persuasion",
}
SKILLS = {skill: attribute for attribute, listed in _SKILLS.items() for skill in listed.split()}


@dataclass(frozen=True)
class Skill:
    """`name` is a key of SKILLS, or the table's own name for another skill."""

    name: str
    die: int
    attribute: str | None = None
    speciality: str = ""
    modifier: int = 0

    def __post_init__(self) -> None:
        require(self.die in DICE and self.attribute in (None, *ATTRIBUTES))
        require(abs(self.modifier) <= MOST_MODIFIER)

    @property
    def trait(self) -> Trait:
        return Trait(self.die, self.modifier)


@dataclass(frozen=True)
class Feature:
    """An edge, a hindrance or a special ability. One that the rules apply is named by its key.

    One that is `counted` is already in the modifiers of the sheet's skills.
    """

    name: str
    severity: Literal["minor", "major"] | None = None
    text: str = ""
    counted: bool = False


@dataclass(frozen=True, kw_only=True)
class Sheet(BaseSheet):
    """`attributes` has the dice that were given, and `modifiers` what is written after any of them.

    `stated` has values used in place of derived ones, which already hold armour, Size and edges.
    A stated Pace of 0 is none at all. A `whole` block lists every skill that its NPC has.
    The Smarts of an `animal` are marked (A). Its own `weapons` are not in its gear too.
    """

    wild_card: bool = True
    attributes: dict[str, int] = field(default_factory=dict)
    skills: tuple[Skill, ...] = ()
    edges: tuple[Feature, ...] = ()
    hindrances: tuple[Feature, ...] = ()
    armour: int = 0
    stated: dict[str, int] = field(default_factory=dict)
    modifiers: dict[str, int] = field(default_factory=dict)
    weapons: tuple[OwnWeapon, ...] = ()
    abilities: tuple[Feature, ...] = ()
    powers: tuple[str, ...] = ()
    size: int = 0
    running_die: int = RUNNING_DIE
    running_modifier: int = 0
    whole: bool = False
    animal: bool = False
    career: Career = field(default_factory=Career)

    def __post_init__(self) -> None:
        require(all(name in ATTRIBUTES and die in DICE for name, die in self.attributes.items()))
        require(set(self.stated) <= set(DERIVED))
        require(all(0 <= value < 1000 for value in (self.armour, *self.stated.values())))
        require(self.modifiers.keys() <= self.attributes.keys())
        modifiers = (self.running_modifier, *self.modifiers.values())
        require(all(abs(each) <= MOST_MODIFIER for each in modifiers))
        require(self.size in SIZES and self.running_die in DICE)

    def attribute(self, name: str) -> int:
        return self.attributes.get(name, NPC_DIE if self.npc else DICE[0])

    def trait(self, attribute: str) -> Trait:
        return Trait(self.attribute(attribute), self.modifiers.get(attribute, 0))

    def skill(self, name: str, speciality: str | None = None) -> Skill | None:
        """None if untrained. Of several specialities with none named, the best."""
        found = [s for s in self.skills if s.name == name and speciality in (None, s.speciality)]
        default = Skill(name, NPC_DIE, SKILLS.get(name)) if self.npc and not self.whole else None
        return max(found, key=lambda skill: skill.trait, default=default)

    def in_plain_sight(self) -> "Sheet":
        """What anyone can tell of an NPC by looking."""
        return Sheet(npc=True, wild_card=self.wild_card)

    @property
    def belongings(self) -> tuple[str, ...]:
        return *self.gear, *(each.name for each in self.weapons if not each.natural)

    def without_item(self, item: str) -> Self:
        left = tuple(each for each in self.weapons if each.natural or each.name != item)
        return replace(super().without_item(item), weapons=left)

    def with_item(self, item: str, source: BaseSheet | None = None) -> Self:
        weapons = source.weapons if isinstance(source, Sheet) else ()
        own = next((each for each in weapons if each.name == item and not each.natural), None)
        if own is None:
            return super().with_item(item)
        # A second one of a name is numbered, so that neither is lost.
        taken = {key_of(each) for each in (*self.gear, *(each.name for each in self.weapons))}
        names = chain([item], (f"{item} {number}" for number in count(2)))
        return self.with_weapon(replace(own, name=next(n for n in names if key_of(n) not in taken)))

    def with_weapon(self, own: OwnWeapon) -> Self:
        """In place of any weapon or item of its name."""
        key = key_of(own.name)
        weapons = {key_of(each.name): each for each in (*self.weapons, own)}
        gear = tuple(item for item in self.gear if key_of(item) != key)
        return replace(self, weapons=tuple(weapons.values()), gear=gear)

    def renaming(self, is_it: Callable[[str], bool], name: str) -> Self:
        weapons = (
            replace(each, name=name) if each.recovered and is_it(each.name) else each
            for each in self.weapons
        )
        return replace(super().renaming(is_it, name), weapons=tuple(weapons))
