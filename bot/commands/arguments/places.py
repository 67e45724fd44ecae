"""Those who join a fight, and the places of those who are in it."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from pifia.bot.commands.arguments.argument import (
    Argument,
    Fit,
    Given,
    Match,
    Surroundings,
    WholeText,
)
from pifia.bot.commands.arguments.characters import Who
from pifia.bot.commands.arguments.names import valid_name
from pifia.bot.commands.arguments.parties import names_next, take_party
from pifia.bot.table.roster import Party, plurals
from pifia.bot.text import lookup
from pifia.bot.text.refusal import RefusedError
from pifia.bot.text.typed_words import word
from pifia.grammar.arguments import Tokens, UsageError
from pifia.grammar.names import exactly, key_of
from pifia.rules.play.character import Character
from pifia.rules.play.characters import everyone
from pifia.rules.play.order import Entrant, Order, Place
from pifia.rules.play.scene import Scene
from pifia.rules.play.turns import characters_at, current_order, place_name


@dataclass(frozen=True)
class Entrants(Who):
    """Characters or bare names, each with a number in a game that takes one.

    With none, or with only exceptions, everyone who is present.
    """

    repeats: bool = field(default=True, kw_only=True)
    is_a_name = False

    def read(self, tokens: Tokens, table: Surroundings, given: Given) -> Match | None:
        scene, numbered = table.view.scene, table.view.scene.rules.numbered
        if tokens.ahead().keyword(word("except")) and not names_next(
            tokens, table.view, at_once=True
        ):
            if current_order(scene):
                raise RefusedError("fight-how-to-leave")
            match: Match | None = Match(Party("", tuple(self.all_of_them(scene))))
            match = match and self._less_exceptions(tokens, table.view, match)
            if self.name in given:
                raise UsageError
        elif (match := super().read(tokens, table, given)) is None:
            return _bare_name(tokens, numbered=numbered)
        assert match is not None
        number = tokens.number() if numbered else None
        return Match(
            [Entrant(each.name, each, number) for each in match.value.characters], match.fit
        )

    def settle(self, values: Sequence[list[Entrant]], table: Surroundings) -> list[Entrant]:  # type: ignore[override]
        present = self.all_of_them(table.view.scene)
        named = [each for listed in values for each in listed]
        table.view.roster.use(e.character for e in named if e.character)
        entrants = named if values else [Entrant(each.name, each) for each in present]
        if not entrants:
            raise UsageError
        return list({key_of(each.name): each for each in entrants}.values())

    def all_of_them(self, scene: Scene) -> list[Character]:
        return [each for each in everyone(scene) if scene.rules.is_present(scene, each)]


def _bare_name(tokens: Tokens, *, numbered: bool) -> Match | None:
    if not (tokens.comes("WORD", "QUOTED", "DICE", "NUMBER") or tokens.next.text == "@"):
        return None
    if tokens.ahead().keyword(word("no-fighter")) and tokens.typed[tokens.next.start].islower():
        raise UsageError
    name = tokens.words() if tokens.comes("QUOTED") else tokens.word()
    number = tokens.number()
    entrant = (
        Entrant(name, None, number)
        if numbered
        else Entrant(f"{name} {number}" if number is not None else name)
    )
    # In `A B C`, the first is no filler.
    letters = sum(len(each) == 1 and each.isalpha() for each in tokens.typed.split())
    lettered = len(name) == 1 and letters > 2 and (name.isupper() or not word("and").get(name))
    fit = Fit.EXACT if lettered else Fit.ANY_WORD
    return Match([entrant._replace(name=valid_name(entrant.name))], fit)


class InOrder(NamedTuple):
    """`only` is the one of a group who was named."""

    place: Place
    only: Character | None


@dataclass(frozen=True)
class PlaceName(Argument):
    """By its own name, one of its characters', or their player's."""

    about: str = field(default="who", kw_only=True)

    def read(self, tokens: Tokens, table: Surroundings, given: Given) -> Match | None:
        start, scene = tokens.position, table.view.scene
        order = current_order(scene) or Order(0)
        named = _named(scene, order)
        found = tokens.name(named)
        if found[1:]:
            raise lookup.ambiguous(tokens.since(start), [place_name(scene, p) for p in found])
        typed, ahead = tokens.since(start), tokens.at(start)
        match = None
        with suppress(RefusedError):
            match = take_party(ahead, table.view)
        place = match and order.place_of(match.value.characters[0].id)
        if match and place and ahead.position >= tokens.position and found in ([], [place]):
            tokens.position, (first, *others) = ahead.position, match.value.characters
            return Match(
                InOrder(place, first if place.members[1:] and not others else None), match.fit
            )
        fit = Fit.EXACT if exactly(typed, named) else Fit.START_OF_A_NAME
        return Match(InOrder(found[0], None), fit) if found else None

    def spellings(self, table: Surroundings) -> Iterable[str]:
        return (
            name
            for name, _ in _named(table.view.scene, current_order(table.view.scene) or Order(0))
        )

    def choices(self, table: Surroundings) -> Iterable[str]:
        scene = table.view.scene
        return [
            key_of(place_name(scene, each)) for each in (current_order(scene) or Order(0)).places
        ]


def _named(scene: Scene, order: Order) -> list[tuple[str, Place]]:
    named = [(place_name(scene, place), place) for place in order.places]
    named += [(spelling, place) for place in order.places for spelling in plurals(place.name)]
    groups = (
        (c.group, place)
        for place in order.places
        if place.members[1:]
        for c in characters_at(scene, place)[:1]
    )
    named += [(spelling, place) for name, place in groups if name for spelling in plurals(name)]
    return named + [(c.name, place) for place in order.places for c in characters_at(scene, place)]


@dataclass(frozen=True)
class FirstEntrants(WholeText):
    """At a table with no game: all that was typed, and whether any name has a number."""

    def read_text(self, typed: str, table: Surroundings) -> tuple[str, bool] | None:
        return (typed, bool(re.search(r"(?<![^\s,:=])\d", typed))) if typed.strip() else None
