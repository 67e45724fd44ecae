"""Reading `/attack`."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import cast

from pifia.bot.commands.arguments.actors import actors
from pifia.bot.commands.arguments.argument import (
    Argument,
    AsTyped,
    Flag,
    Given,
    Label,
    Match,
    Surroundings,
    Values,
)
from pifia.bot.commands.arguments.attacks import aim_arguments, aimed
from pifia.bot.commands.arguments.numbers import Counted
from pifia.bot.commands.arguments.pool_bonuses import PoolDice
from pifia.bot.commands.arguments.texts import OneOf
from pifia.bot.games.seventh_sea.best_raises import RAISES_OFFERED
from pifia.bot.games.seventh_sea.pools import named_knacks
from pifia.bot.games.seventh_sea.raises import Raises, taken_out, with_those_declared
from pifia.bot.games.seventh_sea.squads import take_weapon_size
from pifia.bot.games.seventh_sea.terms import SKILL_WORDS
from pifia.bot.table.view import TableView
from pifia.bot.table.weapon_names import arm_called
from pifia.bot.text.refusal import RefusedError
from pifia.bot.text.typed_words import pattern_of, word
from pifia.grammar.arguments import Tokens, UsageError
from pifia.grammar.names import matches
from pifia.rules.play.character import Character
from pifia.rules.play.characters import sheet_of
from pifia.rules.play.scene import Scene
from pifia.rules.seventh_sea.attack_order import AttackOrder
from pifia.rules.seventh_sea.fights import attack_knack
from pifia.rules.seventh_sea.sheet import MOST_THUGS, Knack, Lacking, Sheet

# For a manoeuvre that is named with no raises.
_USUAL_RAISES = 2
_COUNTS = ("raises", "manoeuvre_raises", "free", "drama")


@dataclass(frozen=True)
class WithKnack(Argument):
    """`with fencing`, as typed. `with pistol` names a weapon, unless one has been named already."""

    def read(self, tokens: Tokens, table: Surroundings, given: Given) -> Match | None:
        scene, sheet = table.view.scene, _attackers_sheet(table.view)
        if not (sheet and tokens.keyword(word("with"))):
            return None
        if "arm" not in given and arm_called(scene, tokens.ahead().word()):
            return None
        start = tokens.position
        if len(tokens.name(named_knacks(sheet))) != 1 or word("filler").get(tokens.since(start)):
            tokens.position = start
            tokens.keyword(SKILL_WORDS.keywords)
        return Match(tokens.since(start)) if tokens.position > start else None


@dataclass(frozen=True)
class SquadsWeapon(Argument):
    def read(self, tokens: Tokens, table: Surroundings, given: Given) -> Match | None:
        sheet = _attackers_sheet(table.view) if table.sender.is_gm else None
        return Match(size) if sheet and sheet.thugs and (size := take_weapon_size(tokens)) else None


@dataclass(frozen=True)
class PlusRaises(Argument):
    """`+1 raise`, whose number is no modifier."""

    noun: str

    def read(self, tokens: Tokens, table: Surroundings, given: Given) -> Match | None:
        count = tokens.modifier()
        return Match(count) if count is not None and tokens.keyword(word(self.noun)) else None


ATTACK_ARGUMENTS = (
    Counted("free", "free-raises", "free-raises-after"),
    Counted("raises", "raises", "raises-after", usual=RAISES_OFFERED),
    PlusRaises("free", "free-raises-after"),
    PlusRaises("raises", "raises-after"),
    Counted("manoeuvre_raises", "manoeuvre-raises"),
    Counted("drama", "drama-dice", "drama-dice-after", usual=(1,)),
    PoolDice("dice", about="pool"),
    PoolDice("damage_dice", of_damage=True),
    SquadsWeapon("size"),
    OneOf("manoeuvre", "sea-manoeuvres"),
    Flag("twice"),
    Flag("off_hand"),
    Flag("two_pistols"),
    WithKnack("knack"),
    *aim_arguments("sea-ranges", metres=1),
    Label("reason", any_narration=True),
    AsTyped("typed"),
)


def attack_order(scene: Scene, attacker: Character, clauses: Sequence[Values]) -> AttackOrder:
    values = aimed(clauses[0])
    if values.pop("twice") or clauses[1:] or values["targets"][1:] or any(values["shots"]):
        raise RefusedError("sea-too-many-actions")
    values |= {name: values[name] or 0 for name in _COUNTS}
    if not all(0 <= values[name] <= MOST_THUGS for name in _COUNTS):
        raise UsageError
    noted, again = (
        Raises(values["raises"], values["free"]),
        partial(_with_raises, values.pop("typed")),
    )
    values["raises"], values["free"] = with_those_declared(noted, values.pop("reason"), again)
    if values["manoeuvre"]:
        values["manoeuvre_raises"] = values["manoeuvre_raises"] or _USUAL_RAISES
    values["knack"] = values["knack"] and _knack(sheet_of(scene, attacker), values["knack"])
    return AttackOrder(attacker=attacker, **values)


def _with_raises(typed: str, raises: Raises) -> str:
    options = rf"\s*\b{pattern_of(word('raises', 'free-raises'))} ?\d+\b"
    return f"{re.sub(options, '', taken_out(typed)[0], flags=re.IGNORECASE)} {raises}"


def _knack(sheet: Sheet, typed: str) -> Knack | Lacking:
    if len(found := matches(typed, named_knacks(sheet))) == 1:
        return found[0]
    skill = SKILL_WORDS.key(typed) or typed
    return attack_knack(sheet, skill) or Lacking(skill)


def _attackers_sheet(view: TableView) -> Sheet | None:
    try:
        return cast("Sheet", sheet_of(view.scene, actors(view)[0]))
    except RefusedError:
        return None
