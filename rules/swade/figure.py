"""A character as they are now: their sheet, and what has happened to them."""

from dataclasses import dataclass, field, replace
from functools import cached_property

from pifia.rules.play.modifiers import Row, gather, perks, total
from pifia.rules.swade.condition import MOST_FATIGUE, MOST_WOUNDS, Condition
from pifia.rules.swade.features import feature_rows
from pifia.rules.swade.injuries import Hurt
from pifia.rules.swade.modifiers import STATES
from pifia.rules.swade.own_edges import OwnEdge
from pifia.rules.swade.scale import more_wounds
from pifia.rules.swade.sheet import DERIVED, RUNNING_DIE, Feature, Sheet
from pifia.rules.swade.situation import (
    BOTH_HANDS,
    CHARACTER_PERKS,
    DIE,
    LOAD,
    NEVER_UNARMED,
    PACE,
    PARRY,
    RUNNING,
    RUNNING_STEPS,
    SIZE,
    TOUGHNESS,
    WOUNDS_BORNE,
    Foe,
    Situation,
)
from pifia.rules.swade.states import StateName
from pifia.rules.swade.traits import Trait
from pifia.rules.swade.weapons import Weapon

USUAL_PACE = 6
MOST_LAME = 2
# Those of a foe that bear on what is done to them.
_OPENING_STATES: tuple[StateName, ...] = ("vulnerable", "prone")


@dataclass(frozen=True)
class Figure:
    """`issued` are the table's weapons that they carry, as far as those bear on Parry.

    They have an `own_blade` if the weapon that an edge names is one for melee.
    """

    sheet: Sheet
    condition: Condition = field(default_factory=Condition)
    issued: tuple[Weapon, ...] = ()
    own_edges: tuple[OwnEdge, ...] = ()
    effects: tuple[Row[Situation], ...] = ()
    own_blade: bool = False

    @cached_property
    def out(self) -> bool:
        """Nobody bears a third level of Fatigue."""
        condition = self.condition
        too_hurt = condition.wounds > 0 and condition.wounds > self.wounds_borne
        senseless = condition.unconscious_until is not None or condition.heart_attack > 0
        return condition.dead or too_hurt or senseless or condition.all_fatigue >= MOST_FATIGUE

    @cached_property
    def features(self) -> list[Row[Situation]]:
        sheet = self.sheet
        if self.condition.hesitant:
            sheet = replace(sheet, hindrances=(*sheet.hindrances, Feature("hesitant")))
        return [*feature_rows(sheet), *(each.row for each in self.own_edges)]

    def has_perk(self, name: str) -> bool:
        return name in perks(self.features, Situation(self.sheet, self.condition), CHARACTER_PERKS)

    @cached_property
    def as_a_foe(self) -> Foe:
        claws = any(each.natural for each in self.sheet.weapons)
        states = frozenset(filter(self.condition.has, _OPENING_STATES))
        return Foe(states, self.size, claws or self.has_perk(NEVER_UNARMED))

    def bonus(self, selector: str) -> int:
        """To a number that is theirs, and no roll's."""
        situation = Situation(self.sheet, self.condition, own_weapon=self.own_blade)
        return total(gather((*STATES, *self.effects, *self.features), situation, selector))

    @cached_property
    def size(self) -> int:
        """A stated Size already holds any edge or hindrance."""
        return self.sheet.size or self.bonus(SIZE)

    @property
    def wounds_borne(self) -> int:
        """One more incapacitates."""
        usual = MOST_WOUNDS if self.sheet.wild_card else 0
        return usual + more_wounds(self.size) + self.bonus(WOUNDS_BORNE)

    @property
    def running(self) -> Trait:
        """A die or a modifier that the sheet states already holds any edge or hindrance."""
        die = self.sheet.running_die
        stepped = Trait(die).stepped(self.bonus(RUNNING_STEPS) if die == RUNNING_DIE else 0)
        return Trait(stepped.die, self.sheet.running_modifier or self.bonus(RUNNING))

    def attribute(self, name: str) -> int:
        return self.trait(name).die

    def trait(self, attribute: str) -> Trait:
        injured = self.sheet.trait(attribute).stepped(-self._injuries(attribute))
        return injured.stepped(self.bonus(DIE + attribute))

    def derived(self) -> dict[str, int]:
        """Pace, Parry and Toughness by the rules, whatever the sheet states."""
        return {name: self._derived(name) for name in DERIVED}

    @property
    def lameness(self) -> int:
        """1 is minor and 2 major."""
        return min(self._injuries(Hurt.LEG), MOST_LAME)

    @property
    def pace(self) -> int:
        return 0 if self.sheet.stated.get("pace") == 0 else max(self._value("pace"), 1)

    @cached_property
    def parry(self) -> int:
        return self._value("parry")

    @cached_property
    def toughness(self) -> int:
        return self._value("toughness")

    def toughness_against(self, piercing: int) -> int:
        """Piercing lowers armour only."""
        return self.toughness - min(piercing, self.sheet.armour)

    @property
    def carrying_strength(self) -> int:
        """For loads and weapon minimums."""
        return self.trait("strength").stepped(self.bonus(LOAD)).die

    def steps_short(self, weapon: Weapon) -> int:
        """Of the Strength that it asks for."""
        if not weapon.min_strength:
            return 0
        return max(Trait(weapon.min_strength).step - Trait(self.carrying_strength).step, 0)

    def _weapon_parry(self) -> int:
        """They defend with the best that they have for it, and perhaps with a second."""
        held = (*(each.weapon for each in self.sheet.weapons), *self.issued)
        *others, best = sorted(each.parry for each in held if each.melee or each.parry) or [0]
        return best + (max(others[-1], 0) if others and self.has_perk(BOTH_HANDS) else 0)

    def _injuries(self, hurt: str) -> int:
        return sum(each.hurt == hurt for each in self.condition.injuries)

    def _derived(self, name: str) -> int:
        if name == "pace":
            return USUAL_PACE - self.lameness + self.bonus(PACE)
        if name == "parry":
            fighting = self.sheet.skill("fighting")
            trained = fighting.trait.half if fighting else 0
            return 2 + trained + self._weapon_parry() + self.bonus(PARRY)
        worn = self.sheet.armour + self.size
        return 2 + self.trait("vigor").half + worn + self.bonus(TOUGHNESS)

    def _value(self, name: str) -> int:
        """A stated value moves as the derived one would."""
        if name not in self.sheet.stated:
            return self._derived(name)
        unharmed = replace(self, condition=Condition(), effects=())
        return self.sheet.stated[name] + self._derived(name) - unharmed._derived(name)
