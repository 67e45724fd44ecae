"""Targets, a weapon and a distance: the arguments of an attack in every game."""

import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from pifia.bot.commands.arguments.actors import actors
from pifia.bot.commands.arguments.argument import (
    Argument,
    Fit,
    Flag,
    Gap,
    Given,
    Label,
    Match,
    Surroundings,
    Values,
)
from pifia.bot.commands.arguments.characters import Who
from pifia.bot.commands.arguments.numbers import Bonus, Counted, take_number, take_option
from pifia.bot.commands.arguments.parties import names_anyone, next_member, take_party
from pifia.bot.commands.arguments.texts import OneOf
from pifia.bot.table.roster import Party
from pifia.bot.table.view import TableView
from pifia.bot.table.weapon_names import is_plain_gear, named_arms, named_own_arms, weapon_name
from pifia.bot.text import lookup
from pifia.bot.text.refusal import RefusedError
from pifia.bot.text.spans import LONGEST_ECHO, plain, shorten
from pifia.bot.text.typed_words import usual_word, word, word_table
from pifia.grammar.arguments import Tokens, UsageError
from pifia.grammar.names import Named, exactly
from pifia.rules.play.arms import BARE_HANDS, Arm, known_arm
from pifia.rules.play.attacks import foes_of
from pifia.rules.play.character import Character
from pifia.rules.play.characters import first_standing


class Targets(NamedTuple):
    """`shots` has the number asked for at each, if any."""

    characters: tuple[Character, ...]
    shots: tuple[int | None, ...]


@dataclass(frozen=True)
class Target(Who):
    """Of a group, the first who stands. `x2` is two shots at the one before it."""

    repeats: bool = field(default=True, kw_only=True)
    about: str = field(default="target", kw_only=True)

    def read(self, tokens: Tokens, table: Surroundings, given: Given) -> Match | None:
        if self.name in given and (shots := tokens.times()) is not None:
            if shots == 0:
                raise UsageError
            return Match(shots)
        if _is_only(Arm, tokens, table.view) or _meant(tokens, table.view, given) is Arm:
            return None
        return next_member(tokens, table.view, given.get(self.name, ())) or take_party(
            tokens, table.view
        )

    def goes_on(self, gap: Gap) -> bool:
        """Not in `with Ana's colt` or `who attacks Ana`."""
        return gap.has_only("and", "to", "at", "article")

    def choices(self, table: Surroundings) -> Iterable[str]:
        with suppress(RefusedError):
            foes = foes_of(table.view.scene, actors(table.view)[0])
            return self.in_sight(table.view.scene, foes)
        return ()

    def settle(self, values: Sequence[Party | int], table: Surroundings) -> Targets:
        characters: list[Character] = []
        shots: list[int | None] = []
        for value in values:
            if isinstance(value, int):
                shots[-1] = value
            else:
                characters.append(first_standing(table.view.scene, value.characters))
                shots.append(None)
        return Targets(tuple(characters), tuple(shots))


@dataclass(frozen=True)
class WeaponName(Argument):
    """It may be named twice, if it is the same. Those of its `holders` come before the table's."""

    holders: Callable[[TableView], Sequence[Character]] = lambda view: ()
    repeats: bool = field(default=True, kw_only=True)
    about: str = field(default="weapon", kw_only=True)
    is_a_name = True

    def read(self, tokens: Tokens, table: Surroundings, given: Given) -> Match | None:
        if _meant(tokens, table.view, given) is Party:
            return None
        start, scene, holders = tokens.position, table.view.scene, self._holders(table)
        named, own, ahead = named_arms(scene), named_own_arms(scene, holders), tokens.ahead()
        found = [] if _is_only(Party, tokens, table.view) else tokens.name(named)
        theirs = ahead.name(own) if own else []
        if theirs and ahead.position >= tokens.position:
            typed = ahead.since(start)
            is_gear = exactly(typed, named) and is_plain_gear(scene, holders, typed)
            found, tokens.position = found if is_gear else theirs, ahead.position
        typed = tokens.since(start)
        if found[1:]:
            secret = any(each.secret for each in holders) and found is theirs
            raise lookup.ambiguous(typed, list(map(weapon_name, found)), secret=secret)
        exact = exactly(typed, named) or (theirs and exactly(typed, own))
        return Match(found[0], Fit.EXACT if exact else Fit.START_OF_A_NAME) if found else None

    def choices(self, table: Surroundings) -> Iterable[str]:
        holders = self._holders(table)[:1]
        in_private = table.message.private and table.sender.is_gm
        known = (each for each in holders if in_private or not each.secret)
        names = (name for each in known for name in self.carried_by(table, each))
        return [self.typed(table, each) for each in names]

    @staticmethod
    def typed(table: Surroundings, name: str) -> str:
        """`with Henry`, where someone is called Henry; and `with Long`, which is a range too."""
        ranges = word_table(f"{table.setup.game}-ranges")
        shared = exactly(name, table.view.roster.named()) or ranges.get(name)
        return f"{usual_word(table.locale.language, 'with')} {name}" if shared else name

    @staticmethod
    def put_before(table: Surroundings, name: str, rest: str) -> str:
        """A `Long` that is there already was meant for the weapon, and must not stay as a range."""
        if word_table(f"{table.setup.game}-ranges").get(name):
            rest = re.sub(rf"(?<!\S){re.escape(name)}\b ?", "", rest, count=1)
        return f"{WeaponName.typed(table, name)} {rest.lstrip(' ')}".rstrip()

    @staticmethod
    def carried_by(table: Surroundings, who: Character) -> list[str]:
        scene = table.view.scene
        carried = scene.rules.carried(scene, scene.peek(scene.rules.sheets, who.id))
        arms = (*carried, known_arm(scene, BARE_HANDS))
        return [plain(table.locale.render(weapon_name(each))) for each in arms]

    def _holders(self, table: Surroundings) -> Sequence[Character]:
        with suppress(RefusedError):
            return self.holders(table.view)
        return ()

    def settle(self, values: Sequence[Arm], table: Surroundings) -> Arm | None:
        if len(set(values)) > 1:
            # `Old Colt revolver` is one weapon.
            kinds = {table.view.scene.weapon_in(each.id) for each in values if not each.preset_of}
            values = [each for each in values if not (each.preset_of and each.id in kinds)]
        if len(set(values)) > 1:
            raise RefusedError("fight-two-weapons")
        return values[0] if values else None

    def spellings(self, table: Surroundings) -> Iterable[str]:
        scene = table.view.scene
        own = named_own_arms(scene, (each for each in self._holders(table) if not each.secret))
        return (spelling for spelling, _ in (*own, *named_arms(scene)))


@dataclass(frozen=True)
class Distance(Argument):
    """`dist20`, in the game's own unit, or `20 metres`, of which that unit has so many."""

    metres: int = 1
    repeats: bool = field(default=True, kw_only=True)

    def read(self, tokens: Tokens, table: Surroundings, given: Given) -> Match | None:
        named = take_option(tokens, word("distance"), measured=True)
        if (number := take_number(tokens) if named is None else abs(named)) is None:
            return None
        if tokens.keyword(word("metres")):
            return Match(-(-number // self.metres))
        return Match(number) if tokens.keyword(word("squares")) or named is not None else None


def _is_only(sort: type, tokens: Tokens, view: TableView) -> bool:
    """Whether, of characters and weapons together, the next words are most like that sort."""
    named: Named[Party | Arm] = [*view.roster.named(), *named_arms(view.scene)]
    found = tokens.ahead().name(named)
    return bool(found) and all(isinstance(each, sort) for each in found)


def _meant(tokens: Tokens, view: TableView, given: Given) -> type | None:
    """Of a name that a character and a weapon share: the weapon after `with`, or else a foe."""
    ahead, people = tokens.ahead(), view.roster.named()
    if not (ahead.name(people) and (party := exactly(ahead.since(tokens.position), people))):
        return None
    with suppress(RefusedError):
        scene, typed, attacker = view.scene, ahead.since(tokens.position), actors(view)[0]
        arms = [*named_arms(scene), *named_own_arms(scene, [attacker])]
        if exactly(typed, arms) is None:
            return None
        if tokens.position and tokens.at(tokens.position - 1).keyword(word("with")):
            return Arm
        alone = ahead.keyword(word("with")) or not names_anyone(ahead.rest(), view)
        if alone and "targets" not in given and party.characters[0] in foes_of(scene, attacker):
            return Party
    return None


def aim_arguments(ranges: str, metres: int) -> tuple[Argument, ...]:
    """Those that `aimed` takes. `ranges` is a section of words.toml."""
    return (
        Flag("with_a_gun", ("shooting",), repeats=True),
        OneOf("reach", ranges, repeats=True, about="range", rare=("extreme", "melee")),
        Distance("reach", metres),
        Bonus("bonus"),
        Counted("target_number", "target", repeats=True),
        Target("targets"),
        WeaponName("arm", actors),
        Label("label"),
    )


def aimed(values: Values) -> Values:
    """As the fields of an Aimed, with the game's own left as they are."""
    targets, number, label = values["targets"], values["target_number"], values["label"]
    return values | {
        "targets": targets.characters,
        "shots": targets.shots,
        "target_number": None if number is None else abs(number),
        "label": label and shorten(label, LONGEST_ECHO),
    }
