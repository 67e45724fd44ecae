"""The words that a player can add to an attack, and the rows that they and the target bring."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from typing import Literal

from pifia.rules.play.modifiers import Bonus, Row
from pifia.rules.swade.scale import scale_of
from pifia.rules.swade.situation import AGAINST, ATTACK, DAMAGE, Situation

MOST_GANG_UP = 4
FAN = "fan-the-hammer"
# What Aim and Marksman can cancel.
AIMED_AWAY = ("range", "cover", "called-shot", "scale")


@dataclass(frozen=True)
class AttackOption:
    """Adds `to_hit` and `damage` `when` that holds. It may be `only` for one sort of attack.

    An attack takes one option of each `group`. One with an `edge` is for those who have it, so
    many `times` a turn for each level of it. A `counted` one is typed with a number.
    One that `lasts` bears on the rest of the turn. The roll's heading names one that is `titled`.
    """

    key: str
    to_hit: int = 0
    damage: int = 0
    _: KW_ONLY
    when: Callable[[Situation], object] = lambda _: True
    only: Literal["melee", "ranged"] | None = None
    group: str = ""
    category: str = ""
    edge: str = ""
    times: tuple[int, ...] = ()
    counted: bool = False
    past_armour: bool = False
    lasts: bool = False
    titled: bool = False

    def applies(self, situation: Situation) -> object:
        return self.key in situation.circumstances and self.fits(situation) and self.when(situation)

    def fits(self, situation: Situation) -> bool:
        """It is of the right sort of attack, and no other of its group was named before it."""
        said = (OPTION_BY_KEY.get(each) for each in situation.circumstances)
        first = next((each for each in said if each and each.group == self.group), self)
        sort = "ranged" if situation.reach else "melee"
        return self.only in (None, sort) and (not self.group or first is self)

    @property
    def row(self) -> Row[Situation]:
        return Row(
            self.key,
            Bonus(ATTACK, self.to_hit, self.applies, self.category or self.group),
            Bonus(DAMAGE, self.damage, self.applies),
        )


def _part(key: str, to_hit: int, damage: int = 0, *, past_armour: bool = False) -> AttackOption:
    return AttackOption(key, to_hit, damage, group="called-shot", past_armour=past_armour)


def _manner(
    key: str, only: Literal["melee", "ranged"], times: tuple[int, ...], to_hit: int = 0
) -> AttackOption:
    return AttackOption(
        key, to_hit, only=only, group="manner", edge=key, times=times, lasts=True, titled=not to_hit
    )


def _with_a_blade(s: Situation) -> bool:
    return "blunt" not in s.circumstances


def _against_the_unarmed(s: Situation) -> object:
    armed_foe = s.foe and s.foe.armed
    return s.reach is None and s.armed and not (armed_foe or "drop" in s.circumstances)


ATTACK_OPTIONS = (
    _part("arm", -2),
    _part("leg", -2),
    _part("hand", -4),
    _part("head", -4, +4),
    _part("vitals", -4, +4),
    _part("face", -5, +4, past_armour=True),
    _part("joint", -6, past_armour=True),
    AttackOption("disarm", titled=True),
    AttackOption("wild", +2, +2, only="melee", lasts=True),
    AttackOption("allies", counted=True),
    AttackOption("defenders", counted=True),
    AttackOption("drop", +4, +4, category="opening"),
    AttackOption("unarmed-foe", +2, when=_against_the_unarmed),
    AttackOption("dim", -2, group="light"),
    AttackOption("dark", -4, group="light"),
    AttackOption("pitch-dark", -6, group="light"),
    AttackOption("offhand", -2, category="offhand", lasts=True),
    AttackOption("mounted", -2, when=lambda s: s.reach, category="platform"),
    AttackOption("point-blank"),
    AttackOption("engaged", only="ranged"),
    AttackOption("nonlethal", -1, when=_with_a_blade, only="melee", titled=True),
    AttackOption("blunt"),
    AttackOption("both-barrels", 0, +4, only="ranged", group="manner", titled=True),
    AttackOption("slugs", only="ranged", titled=True),
    AttackOption(FAN, -4, only="ranged", group="manner", category=FAN, counted=True),
    AttackOption("still"),
    AttackOption("cold"),
    AttackOption("marksman", only="ranged", edge="marksman"),
    AttackOption("rock-and-roll", only="ranged", edge="rock-and-roll"),
    AttackOption("double-tap", +1, +1, only="ranged", group="manner", edge="double-tap"),
    _manner("rapid-fire", "ranged", (1, 2)),
    _manner("frenzy", "melee", (1, 1)),
    _manner("sweep", "melee", (1,), to_hit=-2),
    _manner("first-strike", "melee", (1, 3)),
    _manner("counterattack", "melee", (1, 3)),
    AttackOption("two-gun-kid", only="ranged", edge="two-gun-kid", lasts=True),
    AttackOption("two-fisted", only="melee", edge="two-fisted", lasts=True),
)
OPTION_BY_KEY = {each.key: each for each in ATTACK_OPTIONS}
# These take no action, and are counted by the round.
FREE_ATTACKS = ("first-strike", "counterattack")


def called_shot(situation: Situation) -> AttackOption | None:
    said = (OPTION_BY_KEY.get(each) for each in situation.circumstances)
    return next((each for each in said if each and each.group == "called-shot"), None)


def gang_up(situation: Situation) -> int:
    return min(max(situation.allies, 0), MOST_GANG_UP) if situation.reach is None else 0


def is_sheltered_by_lying(s: Situation) -> object:
    return s.reach and s.foe and "prone" in s.foe.states and not s.close


def _scale(s: Situation) -> int:
    """The part of a called shot counts in place of the whole, though it is never the larger."""
    if s.foe is None:
        return 0
    theirs, part = scale_of(s.foe.size), called_shot(s)
    return (min(theirs - part.to_hit, 0) if part else theirs) - scale_of(s.size)


ATTACK_ROWS: tuple[Row[Situation], ...] = (
    *(each.row for each in ATTACK_OPTIONS if each.to_hit or each.damage),
    Row("gang-up", Bonus(ATTACK, gang_up)),
    Row("scale", Bonus(ATTACK, _scale, category="scale")),
    Row("prone-target", Bonus(ATTACK, -4, is_sheltered_by_lying, category="cover")),
    Row(
        "vulnerable",
        Bonus((ATTACK, AGAINST), +2, lambda s: s.foe and "vulnerable" in s.foe.states, "opening"),
    ),
    Row(
        "aim",
        Bonus(ATTACK, +2, when=lambda s: s.aiming and not s.cancelling),
        Bonus(ATTACK, +4, when=lambda s: s.aiming and s.cancelling, offsets=AIMED_AWAY),
    ),
)
