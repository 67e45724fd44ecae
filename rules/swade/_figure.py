"""A character as they are now: their sheet, and what has happened to them."""

from dataclasses import dataclass
from typing import NamedTuple

from pifia.grammar import TraitRoll
from pifia.grammar._rolls import WILD_SIDES
from pifia.rules._sheet import Modifier, applying, require
from pifia.rules.swade._sheet import ATTRIBUTES, DICE, Sheet, stepped

PACE = 6
MOST_WOUNDS = 3
UNTRAINED = -2


@dataclass(frozen=True, kw_only=True)
class Condition:
    wounds: int = 0
    shaken: bool = False

    def __post_init__(self) -> None:
        require(0 <= self.wounds < 100)

    def in_plain_sight(self) -> "Condition":
        """Without what would tell of the sheet."""
        return self


class Trait(NamedTuple):
    """An attribute or a skill."""

    name: str
    speciality: str | None = None


@dataclass(frozen=True)
class Figure:
    sheet: Sheet
    condition: Condition = Condition()

    def attribute(self, name: str) -> int:
        return self.sheet.attribute(name)

    def trait_roll(self, trait: Trait) -> tuple[TraitRoll, tuple[Modifier, ...]]:
        """The dice to throw, and every modifier that is the character's own."""
        is_attribute = trait.name in ATTRIBUTES
        skill = None if is_attribute else self.sheet.skill(*trait)
        die = self.attribute(trait.name) if is_attribute else skill.die if skill else DICE[0]
        modifiers = applying(
            Modifier("untrained", 0 if is_attribute or skill else UNTRAINED),
            *self._wound_modifiers(),
        )
        return TraitRoll(1, die, WILD_SIDES if self.sheet.wild_card else None), modifiers

    def derived(self) -> dict[str, int]:
        """Pace, Parry and Toughness by the rules, whatever the sheet states."""
        fighting = self.sheet.skill("fighting")
        return {
            "pace": PACE,
            "parry": 2 + (fighting.die // 2 if fighting else 0),
            "toughness": 2 + self.attribute("vigor") // 2 + self.sheet.armour,
        }

    @property
    def pace(self) -> int:
        return max(self._value("pace") + sum(each.value for each in self._wound_modifiers()), 1)

    @property
    def parry(self) -> int:
        return self._value("parry")

    @property
    def toughness(self) -> int:
        return self._value("toughness")

    @property
    def carrying_strength(self) -> int:
        """A soldier's Strength counts a step higher for load and weapon minimums."""
        return stepped(self.attribute("strength"), bool(self.sheet.feature("soldier")))

    def _value(self, name: str) -> int:
        """A stated value moves as the derived one would."""
        unharmed = Figure(self.sheet).derived()[name]
        return self.sheet.stated.get(name, unharmed) + self.derived()[name] - unharmed

    def _wound_modifiers(self) -> tuple[Modifier, ...]:
        penalty = min(self.condition.wounds, MOST_WOUNDS)
        nerves = min(penalty, int(bool(self.sheet.feature("nerves-of-steel"))))
        return applying(Modifier("wounds", -penalty), Modifier("nerves-of-steel", nerves))
