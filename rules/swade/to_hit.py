"""The roll to hit each of many targets, with no damage worked out."""

from collections.abc import Sequence
from dataclasses import replace

from pifia.rules.play.attacks import (
    ToHit,
    last_attack,
)
from pifia.rules.play.character import Character
from pifia.rules.play.scene import Scene
from pifia.rules.swade.ammunition import gun_of, left_in
from pifia.rules.swade.attack_plans import Plan
from pifia.rules.swade.attack_turn import (
    AttackOrder,
    actions_of,
    aimed_among,
    facts_of,
)
from pifia.rules.swade.attack_words import (
    bullets_used,
)
from pifia.rules.swade.records import figure_of
from pifia.rules.swade.strike_numbers import checks_to_hit
from pifia.rules.swade.weapon_use import MELEE


def foresee_hits(scene: Scene, order: AttackOrder, targets: Sequence[Character]) -> list[ToHit]:
    """The first roll of `foresee` were the order aimed at each of `targets` alone."""
    attacker = order.attackers[0]
    last = last_attack(scene, attacker)
    # A gun stays in melee only with the same foe. For all others the plan is one.
    engaged = [each for each in targets if (each.id, MELEE) == (last.target, last.reach)]
    found: dict[Character, ToHit] = {}
    for alike in filter(None, (engaged, [each for each in targets if each not in engaged])):
        aimed = (replace(each, targets=(alike[0],), shots=(None,)) for each in order.actions)
        turn = actions_of(scene, attacker, replace(order, actions=tuple(aimed)))
        facts = facts_of(lead := turn.plans[0], turn.acted)
        facts.update(first=turn.first, aimed_at=aimed_among(scene, attacker, turn, alike))
        arm, shots = lead.arm, len(lead.targets)
        checks = checks_to_hit(scene, attacker, arm, alike, lead.reach, shots, **facts)
        needs = _needs_first(scene, attacker, lead)
        found |= {who: ToHit(check, needs) for who, check in zip(alike, checks, strict=True)}
    return [found[each] for each in targets]


def _needs_first(scene: Scene, attacker: Character, plan: Plan) -> str | None:
    if figure_of(scene, attacker).condition.has("bound"):
        return "escape"
    gun = gun_of(scene, attacker, plan.arm)
    short = gun and left_in(scene, attacker, gun) < bullets_used(gun, plan.said, len(plan.targets))
    return "reload" if short else None
