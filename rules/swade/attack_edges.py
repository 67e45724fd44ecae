"""The edges and abilities that act inside an attack or its damage."""

from pifia.rules.play.modifiers import Bonus, Perk, Row
from pifia.rules.swade.attack_options import (
    AIMED_AWAY,
    FAN,
    OPTION_BY_KEY,
    called_shot,
    gang_up,
    is_sheltered_by_lying,
)
from pifia.rules.swade.feature_rows import Part, Said, graded
from pifia.rules.swade.situation import (
    ACTION,
    ALWAYS_WILD,
    ATTACK,
    ATTACKED,
    BOTH_HANDS,
    CHARACTER_PERKS,
    DAMAGE,
    DAMAGE_AGAIN,
    DAMAGE_DICE,
    DAMAGED,
    FISTS,
    NEVER_UNARMED,
    OWN_WEAPON,
    PARRY,
    Situation,
)

_GIANT = 3
_DODGED = 2


def _in_melee(s: Situation) -> bool:
    return s.reach is None


def _one_shot(s: Situation) -> bool:
    return s.reach is not None and s.shots == 1


def _manner(key: str) -> list[Part]:
    """Its numbers are those of the option of its name. This only says when it could be named."""
    return [Perk(ATTACK, key, Said(key, OPTION_BY_KEY[key].fits))]


def _may_take_care(s: Situation) -> bool:
    """Marksman is a lesser Aim, and does not add to it."""
    return _one_shot(s) and s.first and not (s.aiming or s.acted.running)


def _braced(s: Situation) -> bool:
    bursts = s.reach is not None and s.shots > 1 and FAN not in s.circumstances
    return bursts and not s.acted.running


def _dodged(s: Situation) -> int:
    """It is not added to cover, and lying down is cover."""
    return 0 if s.reach is None or is_sheltered_by_lying(s) else min(s.cover - _DODGED, 0)


def _exposed(s: Situation) -> object:
    return "drop" in s.circumstances or (s.foe and "vulnerable" in s.foe.states)


def _seen_by_heat(s: Situation) -> int:
    halves = {"dim": 1, "dark": 2, "pitch-dark": 3}
    return 0 if "cold" in s.circumstances else sum(halves.get(e, 0) for e in s.circumstances)


def _two_handed(key: str, *, melee: bool) -> Row[Situation]:
    """The turn's mark lightens all of its actions."""

    def could_apply(s: Situation) -> bool:
        return _in_melee(s) == melee and s.acted.declared > 1 and key not in s.acted.marks

    return Row(
        key,
        Bonus(ACTION, +2, when=lambda s: key in s.acted.marks, offsets=("actions",)),
        Perk(ATTACK, key, Said(key, could_apply)),
    )


ATTACK_FEATURES: tuple[Row[Situation], ...] = (
    *graded(
        "trademark-weapon",
        lambda n: [
            Perk(CHARACTER_PERKS, OWN_WEAPON),
            Bonus(("shooting", ATTACK, PARRY), n, when=lambda s: s.own_weapon),
        ],
    ),
    *graded("dodge", lambda _: [Bonus(ATTACKED, _dodged)]),
    Row("improved-dodge", Bonus("agility", +2, Said("dodge"))),
    *graded("block", lambda n: [Bonus(ATTACKED, lambda s: -min(gang_up(s), n))]),
    Row(
        "marksman",
        Bonus(ATTACK, +1, Said("marksman", lambda s: _may_take_care(s) and not s.cancelling)),
        Bonus(
            ATTACK,
            +2,
            Said("marksman", lambda s: _may_take_care(s) and s.cancelling),
            offsets=AIMED_AWAY,
        ),
    ),
    Row(
        "steady-hands",
        Bonus(ATTACK, +2, offsets=("platform",)),
        Bonus(ACTION, +1, offsets=("running",)),
    ),
    Row("rock-and-roll", Bonus(ATTACK, +2, Said("rock-and-roll", _braced), offsets=("recoil",))),
    *graded(FAN, lambda n: [Bonus(ATTACK, 2 * (n - 1), offsets=(FAN,))]),
    Row("double-tap", *_manner("double-tap")),
    *graded("rapid-fire", lambda _: _manner("rapid-fire")),
    *graded("frenzy", lambda _: _manner("frenzy")),
    Row("sweep", *_manner("sweep")),
    *graded("first-strike", lambda _: [Perk(CHARACTER_PERKS, "first-strike")]),
    *graded("counterattack", lambda _: [Perk(CHARACTER_PERKS, "counterattack")]),
    Row("ambidextrous", Bonus(ATTACK, +2, offsets=("offhand",)), Perk(CHARACTER_PERKS, BOTH_HANDS)),
    _two_handed("two-gun-kid", melee=False),
    _two_handed("two-fisted", melee=True),
    Row("dead-shot", Bonus(DAMAGE_AGAIN, 1, when=lambda s: s.joker and not _in_melee(s))),
    Row("mighty-blow", Bonus(DAMAGE_AGAIN, 1, when=lambda s: s.joker and _in_melee(s))),
    Row("berserk", Perk(CHARACTER_PERKS, ALWAYS_WILD, lambda s: s.condition.berserk is not None)),
    Row("assassin", Bonus(DAMAGE, +2, when=_exposed)),
    Row("giant-killer", Bonus(DAMAGE_DICE, 1, lambda s: s.foe and s.foe.size >= s.size + _GIANT)),
    *graded(
        "martial-artist",
        lambda n: [
            # Fists that a sheet lists with a bonus hold the edge already.
            Bonus(ATTACK, n, when=lambda s: s.bare and s.to_hit <= 0),
            Bonus(FISTS, n),
            Perk(CHARACTER_PERKS, NEVER_UNARMED),
        ],
    ),
    *graded("brawler", lambda n: [Bonus(FISTS, n)]),
    Row("swat", Bonus(ATTACK, +4, offsets=("scale",))),
    Row(
        "low-light-vision",
        Bonus(ATTACK, +4, lambda s: "pitch-dark" not in s.circumstances, offsets=("light",)),
    ),
    Row("infravision", Bonus(ATTACK, _seen_by_heat, offsets=("light",))),
    Row("undead", Bonus(DAMAGED, lambda s: -part.damage if (part := called_shot(s)) else 0)),
)
