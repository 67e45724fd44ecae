"""Initiative: Panache dice, once a scene."""

from collections.abc import Sequence
from dataclasses import dataclass

from pifia.grammar.names import key_of
from pifia.rules import Die
from pifia.rules.dice.die import kept_total
from pifia.rules.dice.pools import DicePool
from pifia.rules.play.characters import everyone
from pifia.rules.play.errors import RuleError
from pifia.rules.play.events import Event, EventsAnd
from pifia.rules.play.fight import RoundBegan
from pifia.rules.play.game_dice import GameDice
from pifia.rules.play.order import MOST_PASSES, Entrant, Order, Place
from pifia.rules.play.scene import Scene
from pifia.rules.seventh_sea.records import change, peek_figure
from pifia.rules.seventh_sea.sheet import DEFAULT_LEVEL


@dataclass(frozen=True)
class InitiativeRolled(Event):
    """Each newcomer's place and dice, the highest first."""

    rolls: tuple[tuple[Place, tuple[Die, ...]], ...]


def enter(
    scene: Scene, dice: GameDice, order: Order, entrants: Sequence[Entrant]
) -> EventsAnd[list[Place]]:
    rolls = [_roll(scene, dice, entrant) for entrant in entrants]
    if rolls:
        yield InitiativeRolled(tuple(sorted(rolls, key=lambda each: each[0].rank, reverse=True)))
    return [place for place, _ in rolls]


def new_round(scene: Scene, dice: GameDice, order: Order) -> EventsAnd[Order]:
    """Surprise, and the daze of waking, last for one round."""
    order = order.next_round(order.places)
    yield RoundBegan(order.round)
    for who in everyone(scene) if order.round > 1 else ():
        condition = peek_figure(scene, who).condition
        if condition.surprised or condition.dazed:
            change(scene, who, surprised=False, dazed=False)
    return order


def _roll(scene: Scene, dice: GameDice, entrant: Entrant) -> tuple[Place, tuple[Die, ...]]:
    """Ties go to the higher Panache, then to heroes."""
    name, who, panache = entrant
    figure = peek_figure(scene, who) if who else None
    if panache is None:
        panache = figure.sheet.trait("panache") if figure else DEFAULT_LEVEL
    if not 0 < panache <= MOST_PASSES:
        raise RuleError("sea-panache", most=MOST_PASSES)
    key, members = (who.id, (who.id,)) if who else (f"name {key_of(name)}", ())
    cup = dice.cup(f"initiative/{key}")
    thrown = DicePool(panache, panache, 0).throw(cup, explode=not (figure and figure.crippled))
    rolled = kept_total(thrown)
    rank = (rolled, panache, int(bool(who and scene.rules.is_with_heroes(scene, who))))
    return Place(key, name, members, rank, str(rolled), panache, bool(who and who.secret)), thrown
