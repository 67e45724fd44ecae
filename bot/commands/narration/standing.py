"""How everyone stands: a line for each character or group."""

from collections.abc import Sequence
from typing import Any

from pifia.bot.commands.game import Game
from pifia.bot.commands.narration.facts import facts_in
from pifia.bot.commands.narration.plans import show_readiness
from pifia.bot.commands.narration.pools import show_gm_pool
from pifia.bot.commands.narration.sheets import (
    MOST_DESCRIBED,
    only_named,
    show_name,
    show_state,
)
from pifia.bot.table.view import TableView
from pifia.bot.text.lookup import name_list
from pifia.bot.text.words import (
    Reader,
    Words,
    bold,
    dotted,
    join,
    lines,
    say,
    seen_by,
    struck,
    text,
)
from pifia.rules.play.character import Character
from pifia.rules.play.order import Order, Place
from pifia.rules.play.pools import amount_of
from pifia.rules.play.scene import Scene
from pifia.rules.play.turns import characters_at, in_play, place_name

_MOST_NAMED = 12


def show_fight(game: Game[Any], view: TableView, order: Order, reader: Reader | None) -> Words:
    """The round, and its places in order."""
    heading = dotted(say("fight-round", number=order.round), gm_pool_if_any(view.scene))
    return lines(heading, *(_show_place(game, view, order, each, reader) for each in order.places))


def show_groups(
    game: Game[Any], view: TableView, characters: Sequence[Character], reader: Reader | None
) -> Words:
    """Heroes first."""
    groups: dict[tuple[str | None, str | None], list[Character]] = {}
    for who in sorted(characters, key=lambda each: each.npc):
        groups.setdefault((who.group, None if who.group else who.id), []).append(who)
    parties, rows = list(groups.values()), []
    for party in parties[:MOST_DESCRIBED]:
        first = party[0]
        name = show_name(view.people, first)
        if party[1:]:
            name = text(bold(first.group_name), _count(party), " 🔒" * first.secret)
        rows.append(dotted(name, _show_party(game, view.scene, party, reader)))
    return lines(*rows, only_named([who for each in parties[MOST_DESCRIBED:] for who in each]))


def show_goings_on(game: Game[Any], scene: Scene, order: Order | None) -> Words:
    """Set pieces and plans, on one line."""
    set_pieces = (each.words for each in facts_in(game.goings_on(scene)))
    return dotted(*set_pieces, show_readiness(scene, order) if order else None)


def gm_pool_if_any(scene: Scene) -> Words:
    return show_gm_pool(scene) if amount_of(scene, None, scene.rules.pools[0]) else None


def _show_place(
    game: Game[Any], view: TableView, order: Order, place: Place, reader: Reader | None
) -> Words:
    scene = view.scene
    party, called = characters_at(scene, place), place_name(scene, place)
    name: Words = called if in_play(scene, place) or game.why_idle(scene, place) else struck(called)
    return dotted(
        text(text("▶️ ", bold(called)) if place == order.current else name, _count(party)),
        game.show_place(scene, order, place),
        say("fight-on-hold") if place.key in order.held else None,
        _show_party(game, scene, party, reader),
    )


def _count(party: Sequence[Character]) -> Words:
    return f" ×{len(party)}" if party[1:] else None


def _show_party(
    game: Game[Any], scene: Scene, party: Sequence[Character], reader: Reader | None
) -> Words:
    """What holds for them all, then who has what else. Secrets are dropped before sorting."""
    states = [seen_by(reader, show_state(game, scene, who)) for who in party]
    if not party[1:]:
        return dotted(*states)
    # By their text, since words cannot be hashed.
    holders: dict[str, tuple[Words, list[Character]]] = {}
    for who, state in zip(party, states, strict=True):
        for key, words in {repr(each.words): each.words for each in facts_in(state)}.items():
            holders.setdefault(key, (words, []))[1].append(who)
    shared = [words for words, some in holders.values() if len(some) == len(party)]
    own: dict[tuple[Character, ...], list[Words]] = {}
    for words, some in holders.values():
        if len(some) < len(party):
            own.setdefault(tuple(some), []).append(words)
    apart = (text(name_list(some, _MOST_NAMED), ": ", join(", ", own[some])) for some in own)
    return dotted(*shared, *apart)
