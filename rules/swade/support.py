"""Supporting an ally's roll."""

from dataclasses import dataclass, replace

from pifia.rules.play.actions import Action, perform, throw
from pifia.rules.play.character import CHARACTER, Character
from pifia.rules.play.check import Check, Rating, Thrown
from pifia.rules.play.errors import RuleError
from pifia.rules.play.events import CharacterEvent, Events
from pifia.rules.play.game_dice import GameDice
from pifia.rules.play.scene import Scene
from pifia.rules.play.turn_flow import finish_actions, take_action
from pifia.rules.play.turns import current_order
from pifia.rules.swade.condition_parts import Support
from pifia.rules.swade.harm import successes
from pifia.rules.swade.manoeuvres import Manoeuvre, action_check
from pifia.rules.swade.records import change, figure_of, peek_figure
from pifia.rules.swade.situation import SUPPORTING
from pifia.rules.swade.state_changes import end_of_next_turn
from pifia.rules.swade.states import Clock
from pifia.rules.swade.support_rows import SUPPORT, support_by_trait
from pifia.rules.swade.trait_checks import trait_result

OF_SUPPORT = "support"
MOST_SUPPORTS = 30


@dataclass(frozen=True)
class Supported(CharacterEvent):
    """`value` is what this roll gave to `trait`, and `total` what they now have for it."""

    thrown: Thrown
    trait: str
    value: int
    total: int


@dataclass(frozen=True)
class GiveSupport(Action):
    name = "swade.support"
    helper: Character
    ally: Character
    trait: str
    check: Check
    ends: Clock

    def resolve(self, scene: Scene, dice: GameDice) -> Events:
        """It takes the place of the same helper's last for that trait."""
        ally, order = self.ally, current_order(scene)
        thrown = throw(scene, dice, self.check, "support", enough=2)
        result = trait_result(thrown)
        value = -2 if result.fumble else min(successes(result), 2)
        kept = [
            each
            for each in figure_of(scene, ally).condition.support
            if (each.helper, each.trait) != (self.helper.id, self.trait)
            and not each.ends.has_struck(order, ally.id)
        ]
        kept += [Support(self.helper.id, self.trait, value, self.ends)] if value else []
        change(scene, ally, support=tuple(kept[-MOST_SUPPORTS:]))
        totals = support_by_trait(figure_of(scene, ally).condition, order, ally.id)
        yield Supported(ally, thrown, self.trait, value, totals.get(self.trait, 0))


def support(scene: Scene, dice: GameDice, order: Manoeuvre, trait: str, using: Rating) -> Events:
    """Someone who is out may still be helped with their Vigor."""
    who, ally = order.who, order.target
    if who == ally:
        raise RuleError("fight-not-yourself")
    if peek_figure(scene, ally).condition.dead:
        raise RuleError("swade-is-dead", ally)
    acted = yield from take_action(scene, dice, who, OF_SUPPORT, order.declared, by_gm=order.by_gm)
    check = action_check(scene, order, using, OF_SUPPORT, SUPPORTING, acted=acted)
    given = GiveSupport(who, ally, trait, check, end_of_next_turn(scene, ally))
    yield from perform(scene, dice, given)
    yield from finish_actions(scene, dice, {who: acted})


def use_up_support(scene: Scene, check: Check) -> Check:
    """It is for one roll, so a second that was prepared with the first goes without."""
    if not any(each.reason == SUPPORT for each in check.modifiers):
        return check
    who, trait = scene.peek(CHARACTER, check.holder or ""), check.subject.ratings[0].name
    held = figure_of(scene, who).condition.support if who else ()
    if who and (left := tuple(each for each in held if each.trait != trait)) != held:
        change(scene, who, support=left)
        return check
    return replace(check, modifiers=tuple(e for e in check.modifiers if e.reason != SUPPORT))
