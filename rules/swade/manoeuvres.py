"""What Tests, Support and grapples share: they are actions, and some are opposed."""

from dataclasses import dataclass, replace
from typing import Any

from pifia.rules.dice.sums import raises
from pifia.rules.play.actions import throw
from pifia.rules.play.character import Character
from pifia.rules.play.check import Check, Rating, Thrown
from pifia.rules.play.errors import RuleError
from pifia.rules.play.events import Event, EventsAnd
from pifia.rules.play.game_dice import GameDice
from pifia.rules.play.order import Acted
from pifia.rules.play.scene import Scene
from pifia.rules.play.turn_flow import take_action
from pifia.rules.swade.harm import successes
from pifia.rules.swade.records import figure_of, peek_figure
from pifia.rules.swade.situation import ACTION, AGAINST, IMMUNE, TYPED
from pifia.rules.swade.trait_checks import trait_check, trait_result


@dataclass(frozen=True)
class Manoeuvre:
    """What `who` does to `target`, and how. `declared` is the number of the turn's actions."""

    who: Character
    target: Character
    bonus: int = 0
    declared: int | None = None
    by_gm: bool = False
    circumstances: tuple[str, ...] = ()


@dataclass(frozen=True)
class Contested(Event):
    """With no `defence` there was nothing to roll against. `successes` counts raises too."""

    attempt: Thrown
    defence: Thrown | None
    successes: int


def begin_manoeuvre(
    scene: Scene, dice: GameDice, order: Manoeuvre, action: str
) -> EventsAnd[Acted]:
    if order.who == order.target:
        raise RuleError("fight-not-yourself")
    if peek_figure(scene, order.target).out:
        raise RuleError("fight-is-out", order.target)
    return (
        yield from take_action(scene, dice, order.who, action, order.declared, by_gm=order.by_gm)
    )


def action_check(
    scene: Scene,
    order: Manoeuvre,
    trait: Rating | str,
    sort: str,
    *selectors: str,
    **facts: Any,
) -> Check:
    facts |= {"typed": order.bonus, "circumstances": order.circumstances}
    check = trait_check(scene, order.who, trait, ACTION, TYPED, *selectors, sort=sort, **facts)
    targets = () if order.target == order.who else (order.target.name,)
    return replace(check, subject=replace(check.subject, targets=targets))


def check_against(
    scene: Scene, order: Manoeuvre, trait: Rating | str, sort: str, foe: Character, acted: Acted
) -> Check:
    """With whatever the `foe` is open to."""
    open_to = figure_of(scene, foe).as_a_foe
    return action_check(scene, order, trait, sort, AGAINST, acted=acted, foe=open_to)


def contest(scene: Scene, dice: GameDice, attempt: Check, defence: Check | None) -> EventsAnd[int]:
    """The actor needs 4, and a tie goes to the defender. Returns the success and its raises."""
    first = throw(scene, dice, attempt, "attempt")
    result, second = trait_result(first), None
    won = successes(result)
    if defence and IMMUNE in defence.perks:
        won = 0
    elif defence and won:
        actors = len(dice.chances)
        second = throw(scene, dice, defence, "defence")
        against = trait_result(second)
        beaten = result.total > against.total or against.fumble
        won = 1 + raises(result.total, against.total) if beaten else 0
        if not won:
            dice.nothing_to_gain("defence")
        if "defence" in dice.amendments.spent:
            dice.chances[:actors] = (
                replace(each, barred="swade-actor-first") for each in dice.chances[:actors]
            )
    yield Contested(first, second, won)
    return won
