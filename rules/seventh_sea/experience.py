"""Buying ranks with experience."""

from dataclasses import dataclass, replace

from pifia.rules.play.character import Character
from pifia.rules.play.errors import RuleError
from pifia.rules.play.events import CharacterEvent, Events
from pifia.rules.play.game_dice import GameDice
from pifia.rules.play.pool import EXPERIENCE
from pifia.rules.play.pools import add_amount, amount_of
from pifia.rules.play.scene import Scene
from pifia.rules.play.sheet_changes import put_sheet
from pifia.rules.play.turn_flow import settle
from pifia.rules.seventh_sea.figure import Figure
from pifia.rules.seventh_sea.records import figure_of
from pifia.rules.seventh_sea.sheet import LEVELS, Knack, Sheet

A_KNACK_RANK = 2
A_TRAIT_RANK = 5


@dataclass(frozen=True)
class RankBought(CharacterEvent):
    """`what` is a trait or a knack. A stated Defense that did not follow it is `outdated`."""

    what: str | Knack
    rank: int
    cost: int
    left: int
    outdated: bool


def buy_rank(
    scene: Scene, dice: GameDice, who: Character, what: str | Knack, wanted: int | None = None
) -> Events:
    """The next of a trait, or of a knack, which is new unless the sheet has it.

    A rank that is `wanted` must be that one.
    """
    figure = figure_of(scene, who)
    sheet = figure.sheet
    if figure.condition.dead:
        raise RuleError("sea-is-dead", who)
    if sheet.thugs:
        raise RuleError("sea-squad-advance")
    rank, cost = next_rank(sheet, what)
    if rank not in LEVELS:
        raise RuleError("sea-highest-rank", limit=max(LEVELS))
    held = amount_of(scene, who, EXPERIENCE)
    if who.secret and (wanted not in (None, rank) or held < cost):
        raise RuleError("sea-cannot-advance", who)
    if wanted not in (None, rank):
        raise RuleError("sea-next-rank", rank=rank, cost=cost)
    if held < cost:
        raise RuleError("sea-experience-short", who, rank=rank, cost=cost, held=held)
    add_amount(scene, who, EXPERIENCE, -cost)
    put_sheet(scene, who, after := _at_rank(sheet, what, rank))
    was, now = Figure(sheet).derived(), Figure(after).derived()
    outdated = any(was[name] != now[name] for name in sheet.stated)
    yield RankBought(who, what, rank, cost, held - cost, outdated)
    yield from settle(scene, dice)


def next_rank(sheet: Sheet, what: str | Knack) -> tuple[int, int]:
    """With its cost. It may be past the highest."""
    rank = 1 + (sheet.trait(what) if isinstance(what, str) else _rank_of(sheet, what))
    return rank, rank * (A_TRAIT_RANK if isinstance(what, str) else A_KNACK_RANK)


def _is_it(one: Knack, other: Knack) -> bool:
    return (one.name, one.skill) == (other.name, other.skill)


def _rank_of(sheet: Sheet, knack: Knack) -> int:
    """An NPC has the usual rank in one that it does not list."""
    listed = next((each for each in sheet.knacks if _is_it(each, knack)), None)
    held = listed or replace(sheet, knacks=()).knack(knack.name)
    return held.level if held else 0


def _at_rank(sheet: Sheet, what: str | Knack, rank: int) -> Sheet:
    if isinstance(what, str):
        return replace(sheet, traits=sheet.traits | {what: rank})
    bought = replace(what, level=rank)
    knacks = tuple(bought if _is_it(each, what) else each for each in sheet.knacks)
    lacks = tuple(each for each in sheet.lacks if each != what.name)
    return replace(sheet, knacks=knacks if bought in knacks else (*knacks, bought), lacks=lacks)
