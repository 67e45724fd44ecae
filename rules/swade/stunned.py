"""The roll that the Stunned make as each of their turns starts."""

from dataclasses import dataclass

from pifia.rules.play.actions import Action, perform, throw
from pifia.rules.play.character import Character
from pifia.rules.play.check import Check, Thrown
from pifia.rules.play.events import CharacterEvent, Events
from pifia.rules.play.game_dice import GameDice
from pifia.rules.play.order import Order
from pifia.rules.play.scene import Scene
from pifia.rules.play.turns import current_order
from pifia.rules.swade.past_turns import as_it_was
from pifia.rules.swade.records import peek_figure
from pifia.rules.swade.situation import AGAINST_STUNNED
from pifia.rules.swade.state_changes import put_states, remove_states
from pifia.rules.swade.states import Clock, State
from pifia.rules.swade.trait_checks import trait_check, trait_result


@dataclass(frozen=True)
class StunRolled(CharacterEvent):
    vigor: Thrown


class StillStunned(CharacterEvent):
    """They lose this turn."""


@dataclass(frozen=True)
class CameRound(CharacterEvent):
    """They are Vulnerable to the end of their next turn, or if they `raised`, of this one."""

    raised: bool


@dataclass(frozen=True)
class ComeRound(Action):
    """`now` is the start of the turn."""

    name = "swade.come-round"

    character: Character
    vigor: Check
    now: Clock

    def resolve(self, scene: Scene, dice: GameDice) -> Events:
        who, now = self.character, self.now
        thrown = throw(scene, dice, self.vigor, f"come-round/{who.id}/{now.step}", enough=2)
        yield StunRolled(who, thrown)
        result = trait_result(thrown)
        if not result.success:
            put_states(scene, who, State("stunned", now.later(turns=1)))
            yield StillStunned(who)
            return
        this_turn_ends = now._replace(step=now.step + 1)
        remove_states(scene, who, "stunned")
        put_states(scene, who, State("vulnerable", this_turn_ends.later(turns=not result.raises)))
        yield CameRound(who, bool(result.raises))

    def follow_again(self, scene: Scene, dice: GameDice) -> Events:
        who, now = self.character, self.now
        stunned = _to_shake_off(scene, who)
        if stunned and (stunned.clock is None or stunned.clock.has_struck_by(now)):
            order, vigor = current_order(scene), _vigor(scene, who)
            gone_by = order is None or order.step_of(who.id) != now.step
            vigor = as_it_was(vigor, self.vigor.modifiers) if gone_by else vigor
            yield from perform(scene, dice, ComeRound(who, vigor, now))


def roll_if_stunned(scene: Scene, dice: GameDice, order: Order, who: Character) -> Events:
    stunned = _to_shake_off(scene, who)
    if stunned and (stunned.clock is None or stunned.clock.has_struck(order, who.id)):
        now = Clock(order.began, order.step_of(who.id))
        yield from perform(scene, dice, ComeRound(who, _vigor(scene, who), now))


def _to_shake_off(scene: Scene, who: Character) -> State | None:
    figure = peek_figure(scene, who)
    stunned = figure.condition.state("stunned")
    return None if stunned is None or figure.out or figure.condition.waiting else stunned


def _vigor(scene: Scene, who: Character) -> Check:
    return trait_check(scene, who, "vigor", AGAINST_STUNNED)
