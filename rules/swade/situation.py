"""What the western's rows select, and what their conditions can look at."""

from typing import NamedTuple

from pifia.rules.play.order import Acted
from pifia.rules.swade.condition import Condition
from pifia.rules.swade.sheet import Sheet
from pifia.rules.swade.weapon_use import Range

# A trait's own name is a selector too. These start with a sign, as no trait's name can.
TRAIT = "#trait"
ATTACK = "#attack"
DAMAGE = "#damage"
# Any action on a `foe`. The next two are for the foe's own rows, in the attacker's situation.
AGAINST = "#against"
ATTACKED = "#attacked"
DAMAGED = "#damaged"
# Dice added to damage, how many times more it counts, and steps of the die that fists add.
DAMAGE_DICE = "#damage dice"
DAMAGE_AGAIN = "#damage again"
FISTS = "#fists"
# A roll that is one of a turn's actions, and the number that its player added.
ACTION = "#action"
TYPED = "#typed"
PACE = "#pace"
PARRY = "#parry"
TOUGHNESS = "#toughness"
# In steps of a die: an attribute's, as DIE + "vigor", and Strength for loads and minimums.
DIE = "#die of "
LOAD = "#load"
# For the perks that are the character's, and no roll's.
CHARACTER_PERKS = "#character"

# What a trait roll is for.
SOAKING = "#soak"
AGAINST_SHAKEN = "#against shaken"
AGAINST_STUNNED = "#against stunned"
AGAINST_KNOCKOUT = "#against knockout"
AGAINST_FATIGUE = "#against fatigue"
AGAINST_FEAR = "#against fear"
BLEEDING_OUT = "#bleeding out"
NATURAL_HEALING = "#natural healing"
SUPPORTING = "#supporting"
CALMING = "#calming"
# Resisting any Test, and one made with a certain skill, as RESISTING + "taunt".
RESISTING = "#resisting "
# Numbers that are no trait roll's.
FEAR_TABLE = "#fear table"
FEAR_PENALTY = "#fear penalty ignored"
SESSION_BENNIES = "#bennies"
HEALING_DAYS = "#days between healing rolls"
SIZE = "#size"
WOUNDS_BORNE = "#wounds borne"
# Added to the running die, and in steps of it.
RUNNING = "#running"
RUNNING_STEPS = "#running die"
# Initiative cards besides the first: the best is kept, or if it is negative, the worst.
MORE_CARDS = "#cards"
# Added to a roll that a benny has bought.
TRAIT_REROLL = "#trait rerolled"
DAMAGE_REROLL = "#damage rerolled"
# The perk of a roll that need not be made, since nothing can come of it.
IMMUNE = "immune"
# The perk of a roll that cannot succeed.
FAILS = "fails"
REDRAWS_LOW_CARDS = "redraws-low-cards"
SHAKEN_TWICE_IS_NO_WOUND = "shaken-twice-is-no-wound"
ONE_WOUND_A_HIT = "one-wound-a-hit"
CAUSES_FEAR = "causes-fear"
FURY = "fury"

# A second roll for nothing: after a failure, or by cheating, whatever the first was.
SECOND_CHANCE = "second-chance"
MAY_CHEAT = "may-cheat"
# A drink brings courage; a day without a dose brings Fatigue; the edge's text names a weapon.
COURAGE = "courage"
CRAVING = "craving"
OWN_WEAPON = "own-weapon"
# Two weapons both add to Parry; empty hands count as a weapon.
BOTH_HANDS = "both-hands"
NEVER_UNARMED = "never-unarmed"
# Every melee attack is a Wild Attack.
ALWAYS_WILD = "always-wild"

# A circumstance that a player can add to a roll.
ENVIRONMENT = "environment"


class Foe(NamedTuple):
    """The one who is acted on. They are `armed` even with empty hands if they have claws."""

    states: frozenset[str] = frozenset()
    size: int = 0
    armed: bool = False


class Situation(NamedTuple):
    """`linked` is the attribute behind the trait that is rolled. With no `reach` it is melee.

    `own_weapon` says that the weapon in use is the one that an edge names. `written` follows
    the trait's die on the sheet, and the weapon is `too_heavy` by so many steps of Strength.

    An attacker of that `size` may be `bare` handed and still count as `armed`. They have so many
    more `allies` at hand than the `foe`, who is `close` under 3 squares. If `aiming`, they are
    `cancelling` penalties or else take the bonus. It may be the `first` attack of their turn.
    """

    sheet: Sheet
    condition: Condition
    linked: str | None = None
    untrained: bool = False
    circumstances: tuple[str, ...] = ()
    joker: bool = False
    low_card: bool = False
    first_action: bool = False
    acted: Acted = Acted()
    typed: int = 0
    own_weapon: bool = False
    to_hit: int = 0
    reach: Range | None = None
    cover: int = 0
    shots: int = 1
    written: int = 0
    too_heavy: int = 0
    foe: Foe | None = None
    size: int = 0
    bare: bool = False
    armed: bool = True
    allies: int = 0
    close: bool = False
    aiming: bool = False
    cancelling: bool = False
    first: bool = True
    typed_damage: int = 0
