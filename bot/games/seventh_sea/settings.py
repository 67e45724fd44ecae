"""What `/set` and `/npc` change at sea, and the numbers of `/weapon`."""

import re
from dataclasses import dataclass, field
from typing import Any

from pifia.bot.commands.arguments.argument import Argument, Given, Match, Surroundings, Values
from pifia.bot.commands.arguments.numbers import take_number, take_option
from pifia.bot.commands.arguments.states import (
    Adjust,
    Adjustment,
    Count,
    StateChange,
    Switch,
)
from pifia.bot.commands.arguments.weapon_parts import WeaponPart, flagged_part, numbered_part
from pifia.bot.games.seventh_sea.ranks import RankOf, Side, with_rank
from pifia.bot.games.seventh_sea.squads import ArmedAs, SquadOf
from pifia.bot.games.seventh_sea.terms import KNACK_WORDS, SKILL_WORDS, TRAIT_WORDS
from pifia.bot.text.refusal import RefusedError
from pifia.bot.text.typed_words import word, word_table
from pifia.grammar.arguments import Tokens, UsageError
from pifia.grammar.limits import MAX_NUMBER
from pifia.rules.play.character import Character
from pifia.rules.play.scene import Scene
from pifia.rules.seventh_sea.levels import HIGHEST, level_of
from pifia.rules.seventh_sea.records import peek_figure
from pifia.rules.seventh_sea.sheet import TRAITS, Sheet
from pifia.rules.seventh_sea.weapons import Weapon

_STANDING = "standing"
_LEVEL_OR_THREAT = "level-or-threat"
_LONGEST_SKILL = 40


@dataclass(frozen=True)
class SeaState(Argument):
    """`wounds 18/1`, or of a squad, how many stand: `thugs 4`."""

    repeats: bool = field(default=True, kw_only=True)

    def read(self, tokens: Tokens, table: Surroundings, given: Given) -> Match | None:
        signed = tokens.at(tokens.position + 1).comes("SIGNED")
        if (standing := take_option(tokens, word("thugs"))) is not None:
            return Match(StateChange(_STANDING, standing, signed))
        wounds = tokens.keyword(word_table("sea-counts")) == "wounds"
        tokens.separator(":=")
        both = tokens.numbers("RANGES") if wounds else None
        if both and len(both) != 2:
            raise UsageError
        return (
            Match(StateChange("wounds", both[0], also=(("dramatic", both[1]),))) if both else None
        )


@dataclass(frozen=True)
class OnLevel(Argument):
    """`level 2`, `on level 2` or `level +1`. Of a squad, the first could be its threat."""

    repeats: bool = field(default=True, kw_only=True)

    def read(self, tokens: Tokens, table: Surroundings, given: Given) -> Match | None:
        plainly = tokens.keyword(word("on-level"))
        if not (plainly or tokens.keyword(word("levels"))):
            return None
        tokens.separator(":=")
        tokens.keyword(word("to"))
        signed, level = tokens.comes("SIGNED"), take_number(tokens, signed=True)
        name = "level" if plainly else _LEVEL_OR_THREAT
        return None if level is None else Match(StateChange(name, level, signed))


STATE_ARGUMENTS = (
    OnLevel("changes"),
    SeaState("changes"),
    Count("changes", "sea-counts", MAX_NUMBER),
    Switch("changes", "sea-switches"),
    Switch("changes", "sea-opposites", opposites=True),
    Adjust("changes", (TRAIT_WORDS, KNACK_WORDS)),
)
RANK_ARGUMENTS = (
    RankOf("changes", "sea-ranks", with_rank),
    Side("changes"),
    SquadOf("changes"),
    ArmedAs("changes"),
)


def states_after(scene: Scene, who: Character, change: StateChange) -> dict[str, int]:
    figure, name, value = peek_figure(scene, who), change.name, change.value
    if name == _LEVEL_OR_THREAT and figure.sheet.thugs:
        raise RefusedError("sea-level-or-threat", typed=who.typed)
    if name in ("level", _LEVEL_OR_THREAT):
        value += level_of(scene, who) if change.signed else 0
        if not 0 <= value <= HIGHEST:
            raise RefusedError("sea-no-such-level", highest=HIGHEST)
        return {"level": value}
    if name == _STANDING:
        count = figure.sheet.thugs.count if figure.sheet.thugs else -1
        standing = value + (count - figure.condition.felled if change.signed else 0)
        if not 0 <= standing <= count:
            raise UsageError
        return {"felled": count - standing}
    if change.signed:
        value += figure.wounds_left if name == "wounds" else figure.condition.dramatic
        # Taking the last wound is for `/damage`, since it has consequences.
        if name == "wounds" and not 0 < value <= figure.full_wounds:
            raise UsageError
    return {name: max(value, 0)} | dict(change.also)


def adjusted(sheet: Sheet, change: Adjustment) -> str:
    if change.name in TRAITS:
        return f"{TRAIT_WORDS.spellings(change.name)[0]} {change.applied(sheet.trait(change.name))}"
    knack = sheet.knack(change.name)
    skill = f" ({SKILL_WORDS.spellings(knack.skill)[0]})" if knack and knack.skill else ""
    level = change.applied(knack.level if knack else 0)
    return f"{KNACK_WORDS.spellings(change.name)[0]}{skill} {level}"


def make_weapon(**fields: Any) -> Weapon:
    if "kept" not in fields:
        raise UsageError
    fields.setdefault("skill", "firearms" if "firearm" in fields else "")
    return Weapon(**fields)


def _damage(tokens: Tokens) -> Values | None:
    """`4k3` or `M+2k2`."""
    if not (dice := tokens.dice()):
        return None
    first, plus, after = dice.partition("+")
    brawn = bool(plus) and (first in ("m", "b") or TRAIT_WORDS.key(first) == "brawn")
    if not (found := re.fullmatch(r"(\d+)[kg](\d+)", after if brawn else dice)):
        raise UsageError
    return {"rolled": int(found[1]), "kept": int(found[2]), "brawn": brawn}


def _skill(tokens: Tokens) -> Values | None:
    skill = tokens.keyword(word("with")) and (tokens.keyword(SKILL_WORDS.keywords) or tokens.word())
    return {"skill": skill[:_LONGEST_SKILL]} if skill else None


WEAPON_ARGUMENTS = (
    WeaponPart("fields", _damage),
    *(numbered_part(each, each, "sea-weapon-numbers") for each in ("reach", "short", "long")),
    flagged_part("firearm"),
    WeaponPart("fields", _skill),
)
