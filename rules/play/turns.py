"""Whose turn it is."""

from collections.abc import Iterable
from dataclasses import replace

from pifia.rules.play.character import Character
from pifia.rules.play.characters import with_ids
from pifia.rules.play.errors import RuleError
from pifia.rules.play.order import Acted, Order, Place
from pifia.rules.play.players import player_of
from pifia.rules.play.scene import Scene


class NotYourTurnError(RuleError):
    pass


def current_order(scene: Scene) -> Order | None:
    return scene.peek(scene.rules.orders)


def require_order(scene: Scene) -> Order:
    if (order := current_order(scene)) is None:
        raise RuleError("fight-none")
    return order


def put_order(scene: Scene, order: Order | None) -> None:
    scene.put(scene.rules.orders, "", order)


def characters_at(scene: Scene, place: Place) -> list[Character]:
    return with_ids(scene, place.members)


def characters_up(scene: Scene) -> list[Character]:
    """Those whose turn it is."""
    order = current_order(scene)
    place = order.current if order else None
    return characters_at(scene, place) if place else []


def place_name(scene: Scene, place: Place) -> str:
    """As its characters are called now."""
    characters = characters_at(scene, place)
    if characters[1:]:
        return characters[0].plural or place.name
    return characters[0].name if characters else place.name


def in_play(scene: Scene, place: Place) -> bool:
    takes_turns = scene.rules.takes_turns
    return not place.members or any(takes_turns(scene, c) for c in characters_at(scene, place))


def player_at(scene: Scene, place: Place) -> str | None:
    """None for a bare name, of whose player the rules know nothing."""
    characters = characters_at(scene, place)
    return player_of(scene, characters[0]) if characters else None


def acted_by(scene: Scene, character: Character) -> Acted:
    order = current_order(scene)
    return (order.acted.get(character.id) if order else None) or Acted()


def able_to_act(scene: Scene, characters: Iterable[Character]) -> list[Character]:
    """Those of them who can, and have an action left."""
    can_act = scene.rules.can_act
    return [each for each in characters if can_act(scene, each) and not acted_by(scene, each).done]


def may_interrupt(scene: Scene, place: Place) -> bool:
    order = require_order(scene)
    at_will = scene.rules.acts_at_will(place) and order.has_turn_left(place.key)
    return place.key in order.held or at_will


def not_your_turn(scene: Scene, current: Place) -> RuleError:
    return NotYourTurnError(f"{scene.rules.key}-not-your-turn", name=place_name(scene, current))


def take_out_of_order(scene: Scene, character: Character) -> None:
    order = current_order(scene)
    if order and (place := order.place_of(character.id)):
        members = tuple(each for each in place.members if each != character.id)
        smaller = replace(place, members=members)
        put_order(scene, order.with_place(smaller) if members else order.without(place.key))


def seen_at_the_table(scene: Scene, characters: Iterable[Character]) -> list[Character]:
    """A secret NPC may not have been seen, unless they are in the fight."""
    order = current_order(scene)
    return [each for each in characters if not each.secret or (order and order.place_of(each.id))]
