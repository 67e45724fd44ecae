"""7th Sea's modifiers, as rows."""

from typing import NamedTuple

from pifia.rules.play.character import Character
from pifia.rules.play.effects import effect_rows
from pifia.rules.play.modifiers import Bonus, Modifier, Row, gather
from pifia.rules.play.pool_bonus import PoolBonus
from pifia.rules.play.scene import Scene
from pifia.rules.seventh_sea.fights import Reach

# Any pool from the sheet; an attack's besides; its damage; and the Defense that it must meet.
POOL = "#pool"
ATTACK = "#attack"
DAMAGE = "#damage"
DEFENSE = "#defense"


class Situation(NamedTuple):
    """`short` and `long` are the weapon's own numbers. `guards` is what those standing add."""

    typed: int = 0
    reach: Reach | None = None
    short: int = 0
    long: int = 0
    two_pistols: bool = False
    guards: int = 0
    dice: PoolBonus | None = None
    damage_dice: PoolBonus | None = None


TYPED: Row[Situation] = Row(
    "typed",
    Bonus(ATTACK, lambda s: s.typed, pool=lambda s: s.dice),
    Bonus(DAMAGE, 0, pool=lambda s: s.damage_dice),
)

ROWS: tuple[Row[Situation], ...] = (
    Row("short-range", Bonus(ATTACK, lambda s: s.short, when=lambda s: s.reach == "short")),
    Row("long-range", Bonus(ATTACK, lambda s: s.long, when=lambda s: s.reach == "long")),
    Row("two-pistols", Bonus(ATTACK, -5, when=lambda s: s.two_pistols)),
    Row("guards", Bonus((ATTACK, DAMAGE, DEFENSE), lambda s: s.guards)),
)


def modifiers_for(
    scene: Scene, who: Character, situation: Situation, *selectors: str
) -> tuple[Modifier, ...]:
    return gather((TYPED, *effect_rows(scene, who, POOL), *ROWS), situation, *selectors)
