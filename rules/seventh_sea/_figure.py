"""A character as they are now: their sheet, and what has happened to them."""

from dataclasses import dataclass, replace

from pifia.grammar import PoolRoll
from pifia.rules._sheet import require
from pifia.rules.seventh_sea._sheet import Knack, Sheet

WOUNDS_A_BRAWN = 10
DEFENSE_A_LEVEL = 4
HELPLESS_DEFENSE = 5


@dataclass(frozen=True, kw_only=True)
class Condition:
    """`taken` is the damage since the count last refilled."""

    taken: int = 0
    dramatic: int = 0
    prone: bool = False
    disarmed: bool = False

    def __post_init__(self) -> None:
        require(self.dramatic >= 0)

    def in_plain_sight(self) -> "Condition":
        """Without what would tell of the sheet."""
        return replace(self, taken=0)


@dataclass(frozen=True)
class Figure:
    sheet: Sheet
    condition: Condition = Condition()

    @property
    def full_wounds(self) -> int:
        return WOUNDS_A_BRAWN * self.sheet.trait("brawn")

    @property
    def wounds_left(self) -> int:
        return max(self.full_wounds - self.condition.taken, 1)

    @property
    def crippled(self) -> bool:
        return self.condition.dramatic >= self.sheet.trait("resolve")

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
        knacks = {"armed": self.sheet.knack("parry") or footwork, "unarmed": footwork}
        levels = {name: knack.level if knack else 0 for name, knack in knacks.items()}
        return {
            name: DEFENSE_A_LEVEL * (self.sheet.trait("wits") + level)
            for name, level in (levels | {"firearms": 0}).items()
        }

    def defenses(self) -> dict[str, int]:
        return self.derived() | self.sheet.stated
