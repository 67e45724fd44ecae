"""A character as they are now: their sheet, and what has happened to them."""

from dataclasses import dataclass, replace

from pifia.grammar import PoolRoll
from pifia.rules.play.validation import require
from pifia.rules.seventh_sea.sheet import Knack, Rank, Sheet

WOUNDS_A_BRAWN = 10
DEFENSE_A_LEVEL = 4
HELPLESS_DEFENSE = 5
DEFENSE_A_THUG_LEVEL = 5


@dataclass(frozen=True)
class Doom:
    """A blow that kills once the GM confirms it. One that has `landed` needs no roll."""

    by: str | None
    asked: int
    landed: bool = False


@dataclass(frozen=True, kw_only=True)
class Condition:
    """`taken` is the damage since the count last refilled; `felled` is for a squad.

    Someone `woken` by a drama die is `dazed` for that round. `rising` names the turn in which
    they stood up.
    """

    taken: int = 0
    dramatic: int = 0
    felled: int = 0
    prone: bool = False
    rising: str = ""
    disarmed: bool = False
    off_hand: bool = False
    surprised: bool = False
    woken: bool = False
    dazed: bool = False
    doom: Doom | None = None
    dead: bool = False

    def __post_init__(self) -> None:
        require(min(self.dramatic, self.felled) >= 0)

    def in_plain_sight(self) -> "Condition":
        """Without what would tell of the sheet."""
        return replace(self, taken=0)

    def rested(self) -> "Condition":
        """At the end of a scene only what is grave remains."""
        return Condition(
            dramatic=self.dramatic,
            felled=self.felled,
            off_hand=self.off_hand,
            woken=self.woken,
            doom=self.doom,
            dead=self.dead,
        )


@dataclass(frozen=True)
class Figure:
    """`wielding` has the skills of the blades at hand, which choose among parry knacks."""

    sheet: Sheet
    condition: Condition = Condition()
    wielding: tuple[str, ...] = ()

    @property
    def full_wounds(self) -> int:
        return WOUNDS_A_BRAWN * self.sheet.trait("brawn")

    @property
    def wounds_left(self) -> int:
        return max(self.full_wounds - self.condition.taken, 1)

    @property
    def most_dramatic(self) -> int:
        """A henchman falls at Resolve Dramatic Wounds, and anyone else at twice that."""
        return self.sheet.trait("resolve") * (1 if self.sheet.rank is Rank.HENCHMAN else 2)

    @property
    def crippled(self) -> bool:
        return self.condition.dramatic >= self.sheet.trait("resolve")

    @property
    def unconscious(self) -> bool:
        return self.condition.dramatic >= self.most_dramatic and not self.condition.woken

    @property
    def standing(self) -> int:
        """How many of a squad are left."""
        return max(self.sheet.thugs.count - self.condition.felled, 0) if self.sheet.thugs else 0

    @property
    def out(self) -> bool:
        return self.condition.dead or (not self.standing if self.sheet.thugs else self.unconscious)

    @property
    def guard_bonus(self) -> int:
        """Each thug of a squad that guards someone adds its level."""
        return self.standing * self.sheet.trait("brawn")

    def pool(self, trait: str, knack: Knack | None = None, *, lacking: bool = False) -> PoolRoll:
        """Trait + knack, keep trait. Thugs roll their level at anything, with no penalty."""
        level = self.sheet.trait(trait)
        return PoolRoll(
            level + (knack.level if knack else 0),
            level,
            crippled=self.crippled,
            unskilled=lacking and not self.sheet.thugs,
        )

    def derived(self) -> dict[str, int]:
        """Each Defense by the rules, whatever the sheet states. Who cannot parry dodges."""
        footwork = self.sheet.knack("footwork")
        knacks = {"armed": self._parry() or footwork, "unarmed": footwork, "firearms": None}
        wits = self.sheet.trait("wits")
        return {
            name: DEFENSE_A_LEVEL * (wits + (knack.level if knack else 0))
            for name, knack in knacks.items()
        }

    def defenses(self) -> dict[str, int]:
        return self.derived() | self.sheet.stated

    def defense(self, *, firearm: bool) -> tuple[str, int]:
        """The one that an attack must meet, and why it is that."""
        condition = self.condition
        helpless = ("surprised", "prone", "rising", "dazed")
        if why := "unconscious" * self.unconscious or next(
            (s for s in helpless if getattr(condition, s)), ""
        ):
            return why, HELPLESS_DEFENSE
        if self.sheet.thugs:
            return "thugs", DEFENSE_A_THUG_LEVEL * self.sheet.thugs.level
        which = "firearms" if firearm else "unarmed" if condition.disarmed else "armed"
        if which == "armed" and condition.off_hand and self._parry():
            return "off-hand", self.defenses()[which] - DEFENSE_A_LEVEL
        return which, self.defenses()[which]

    def _parry(self) -> Knack | None:
        fitting = [k for k in self.sheet.knacks if k.name == "parry" and k.skill in self.wielding]
        return max(fitting, key=lambda knack: knack.level, default=self.sheet.knack("parry"))
