"""Dealing initiative."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from pifia.grammar.names import key_of
from pifia.rules.play.character import CHARACTER, Character
from pifia.rules.play.errors import RuleError
from pifia.rules.play.events import Event, Events, EventsAnd
from pifia.rules.play.game_dice import GameDice
from pifia.rules.play.order import MOST_PLACES, Entrant, Order, Place
from pifia.rules.play.pools import add_amount
from pifia.rules.play.scene import Scene
from pifia.rules.play.turn_flow import settle
from pifia.rules.play.turns import characters_at, in_play, place_name, put_order, require_order
from pifia.rules.swade.berserk import tire_the_berserk
from pifia.rules.swade.cards import JOKER, Card
from pifia.rules.swade.drawing import DECK, Dealer, Shuffled
from pifia.rules.swade.drinking import bring_courage
from pifia.rules.swade.records import BENNIES, peek_figure
from pifia.rules.swade.spending import spend_benny

# A use of a benny.
CARD = "card"


@dataclass(frozen=True)
class RoundDealt(Event):
    """`names` has one for each of the order's places."""

    order: Order
    names: tuple[str, ...]


@dataclass(frozen=True)
class JokerRewarded(Event):
    npcs: bool
    bennies: int


@dataclass(frozen=True)
class CardRedrawn(Event):
    """They keep the better of the two."""

    name: str
    old: Card
    new: Card


def enter(
    scene: Scene, dice: GameDice, order: Order, entrants: Sequence[Entrant]
) -> EventsAnd[list[Place]]:
    """One place for each Wild Card and each group of Extras. A latecomer is dealt in at once."""
    known = {place.key: place for place in order.places}
    places: dict[str, Place] = {}
    for name, character, _ in entrants:
        key = character.id if character else f"name {key_of(name)}"
        if character and character.group and not peek_figure(scene, character).sheet.wild_card:
            name, key = character.group_name, f"group {key_of(character.group)}"
        place = places.get(key) or known.get(key) or Place(key, name)
        places[key] = replace(place, members=(*place.members, character.id)) if character else place
    new = [place for key, place in places.items() if key not in known]
    if order.round and len(known) + len(new) <= MOST_PLACES:
        dealt = yield from _deal(scene, dice, order.round, new, order.places)
        places |= {place.key: place for place in dealt}
        yield from _reward_jokers(scene, dealt, (*order.places, *new))
    return list(places.values())


def new_round(scene: Scene, dice: GameDice, order: Order) -> EventsAnd[Order]:
    """Whoever is holding keeps that, and gets no card."""
    deck = scene.get(DECK)
    if deck and deck.kind == scene.option("deck") and deck.joker_out:
        scene.put(DECK, "", deck.shuffled())
        yield Shuffled(after_joker=True)
    places = [replace(place, mark="", rank=(), passes=0) for place in order.places]
    playing = [each for each in places if each.key not in order.held and _gets_a_card(scene, each)]
    dealt = yield from _deal(scene, dice, order.round + 1, playing, ())
    by_key = {each.key: each for each in dealt}
    order = order.next_round((by_key.get(place.key, place) for place in places), order.held)
    yield RoundDealt(order, tuple(place_name(scene, place) for place in order.places))
    yield from _reward_jokers(scene, dealt, order.places)
    if order.round > 1:
        yield from bring_courage(scene)
        yield from tire_the_berserk(scene, order)
    return order


def redraw(scene: Scene, dice: GameDice, who: Character) -> Events:
    """For a benny, before their turn. If its moment has gone by, they act next."""
    order = require_order(scene)
    if (place := order.place_of(who.id)) is None:
        raise RuleError("fight-not-in-it", name=who.typed)
    if not (place.mark and order.has_turn_left(place.key)) or _has_acted(order, place):
        raise RuleError("swade-card-too-late", who)
    yield from spend_benny(scene, who)
    in_hand = [each.mark for each in order.places]
    dealer = Dealer(scene, dice.source("cards/benny"), in_hand)
    old, new = Card.of(place.mark), (yield from dealer.draw())
    dealer.put_back()
    yield CardRedrawn(place_name(scene, place), old, new)
    if new.rank < old.rank:
        return
    place = replace(place, mark=new.mark, rank=new.rank)
    put_order(scene, moved := _moved_up(order, place))
    yield from _reward_jokers(scene, [place], moved.places)
    if moved.queue[0] != order.queue[0]:
        yield from settle(scene, dice, changed=True)


def _has_acted(order: Order, place: Place) -> bool:
    return any(each in order.acted for each in place.members)


def _moved_up(order: Order, place: Place) -> Order:
    """They go first only while nobody has taken a turn or an action in the round."""
    up = order.current
    assert up is not None
    if up.key == place.key:
        return replace(order.without(place.key).joined_by(place), queue=order.queue)
    turns = sum(each.passes for each in order.places)
    untouched = len(order.queue) == turns and not _has_acted(order, up)
    moved = order.without(place.key).joined_by(place)
    return moved.acting_now(place.key) if untouched and place.rank > up.rank else moved


def _gets_a_card(scene: Scene, place: Place) -> bool:
    """Those who are bleeding, or whose heart is failing, have turns in which they may die."""
    conditions = (peek_figure(scene, each).condition for each in characters_at(scene, place))
    return in_play(scene, place) or any(each.bleeding or each.heart_attack for each in conditions)


def _deal(
    scene: Scene, dice: GameDice, number: int, places: Sequence[Place], in_hand: Sequence[Place]
) -> EventsAnd[list[Place]]:
    dealer = Dealer(scene, dice.source(f"cards/{number}"), [each.mark for each in in_hand])
    dealt: list[Place] = []
    for place in places:
        # A group's Extras are alike.
        card = yield from dealer.deal_to(next(iter(characters_at(scene, place)), None))
        dealt.append(replace(place, mark=card.mark, rank=card.rank, passes=1))
    dealer.put_back()
    return dealt


def _reward_jokers(scene: Scene, dealt: Sequence[Place], places: Sequence[Place]) -> Events:
    if scene.option("jokers_wild") == "off":
        return
    present = [character for place in places for character in characters_at(scene, place)]
    for place in dealt:
        if not (place.mark.startswith(JOKER) and place.members):
            continue
        lucky = characters_at(scene, place)[0]
        figures = {each: peek_figure(scene, each) for each in present if each.npc == lucky.npc}
        side = [each for each, f in figures.items() if f.sheet.wild_card and not f.condition.dead]
        for character in side or [lucky]:
            add_amount(scene, scene.get(CHARACTER, character.id), BENNIES, 1)
        yield JokerRewarded(lucky.npc, len(side) or 1)
