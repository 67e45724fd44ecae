"""7th Sea as the shared rules see it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar

from pifia.rules.play.arms import Arm, arms_among
from pifia.rules.play.character import Character
from pifia.rules.play.characters import are_of_the_game, everyone, sheet_of
from pifia.rules.play.decision import Decision
from pifia.rules.play.errors import RuleError
from pifia.rules.play.events import CharacterEvent, Event, Events
from pifia.rules.play.game_dice import GameDice
from pifia.rules.play.kind import Kind
from pifia.rules.play.order import Order
from pifia.rules.play.pool import EXPERIENCE, MONEY
from pifia.rules.play.pools import add_amount, amount_of, set_amount
from pifia.rules.play.scene import Option, Records, Ruleset, Scene
from pifia.rules.seventh_sea import drama, initiative, pool_checks
from pifia.rules.seventh_sea.death import confirm_death, doom_decision
from pifia.rules.seventh_sea.guards import GUARDS, master_of, release_guards
from pifia.rules.seventh_sea.levels import STANDING, set_level
from pifia.rules.seventh_sea.moves import finish_rising
from pifia.rules.seventh_sea.opposed import CONTESTS
from pifia.rules.seventh_sea.records import (
    CONDITIONS,
    DRAMA,
    KEY,
    SHEETS,
    change,
    figure_of,
    peek_figure,
    put_condition,
)
from pifia.rules.seventh_sea.sheet import Rank, Sheet
from pifia.rules.seventh_sea.surgery import TREATED
from pifia.rules.seventh_sea.weapons import PRESETS, Weapon


@dataclass(frozen=True)
class ShouldGuard(CharacterEvent):
    """They act though they are guarding, which is for the GM to allow."""

    master: Character


@dataclass(frozen=True)
class ExperienceGained(CharacterEvent):
    """`drama` is what they start the next adventure with."""

    gained: int
    total: int
    drama: int


class WoundsRefilled(Event):
    """Everyone's, at the end of a scene."""


class SeaRules(Ruleset):
    key = KEY
    options: ClassVar[Mapping[str, Option]] = {
        "opposed": Option("escalate", ("escalate", "hold", "trait")),
        "excess": Option("lost", ("lost", "carry")),
    }
    pools = (DRAMA, MONEY, EXPERIENCE)
    presets = PRESETS
    sheets = SHEETS
    conditions = CONDITIONS
    weapons = Kind("sea.weapons", dict[str, Weapon], free_text=True)
    orders = Kind("sea.order", Order, public=Order.in_plain_sight)
    other_kinds = (GUARDS, CONTESTS)
    character_kinds = (STANDING, TREATED)
    numbered = True
    usual_modifier = 5

    attempt = staticmethod(pool_checks.attempt)
    cost_of = staticmethod(drama.cost_of)
    pay_for = staticmethod(drama.pay_for)
    enter = staticmethod(initiative.enter)
    new_round = staticmethod(initiative.new_round)
    decision = staticmethod(doom_decision)

    def is_consistent(self, scene: Records) -> bool:
        order, guards = scene.peek(self.orders), scene.peek(GUARDS) or {}
        places = order.places if order else ()
        rivals = (rival for each in scene.every(CONTESTS).values() for rival in each.rivals)
        marked = all(each.mark.isdigit() or not each.mark for each in places)
        return marked and are_of_the_game(scene, self, (*guards, *guards.values(), *rivals))

    def blank(self, *, npc: bool) -> Sheet:
        return Sheet(npc=npc, rank=Rank.VILLAIN if npc else Rank.HERO)

    def starts_with(self, scene: Scene, sheet: Sheet) -> int:
        return sheet.starting_drama

    def is_with_heroes(self, scene: Scene, who: Character) -> bool:
        return not who.npc or peek_figure(scene, who).sheet.ally

    def is_a_hero(self, scene: Scene, who: Character) -> bool:
        sheet = scene.peek(SHEETS, who.id) if who.npc else None
        return not who.npc or bool(sheet and sheet.ally and sheet.rank is Rank.HERO)

    def set_state(self, scene: Scene, who: Character, name: str, value: int) -> None:
        """Of `wounds` it is how many are left, and 0 refills them."""
        figure = figure_of(scene, who)
        match name:
            case "wounds":
                change(scene, who, taken=figure.full_wounds - value if value else 0)
            case "dramatic":
                change(scene, who, dramatic=value, woken=False, doom=None)
            case "level":
                set_level(scene, who, value)
            case "felled":
                change(scene, who, felled=value)
            case _:
                change(scene, who, **{name: bool(value)})

    def renew(self, scene: Scene, who: Character) -> None:
        if sheet_of(scene, who).thugs:
            change(scene, who, felled=0)

    def release(self, scene: Scene, dice: GameDice, who: Character) -> Events:
        release_guards(scene, who)
        yield from ()

    def carried(self, scene: Scene, sheet: Sheet) -> list[Arm]:
        return [] if sheet.thugs else arms_among(scene, sheet.gear)

    def is_out(self, scene: Scene, who: Character) -> bool:
        return peek_figure(scene, who).out

    def is_disarmed(self, scene: Scene, who: Character) -> bool:
        return peek_figure(scene, who).condition.disarmed

    def takes_turns(self, scene: Scene, who: Character) -> bool:
        return not (self.is_out(scene, who) or master_of(scene, who))

    def require_able(self, scene: Scene, who: Character, *, by_gm: bool) -> Events:
        figure = figure_of(scene, who)
        if figure.out:
            asleep = figure.unconscious and not figure.condition.dead
            raise RuleError("sea-is-unconscious" if asleep else "fight-is-out", who)
        if master := master_of(scene, who):
            yield ShouldGuard(who, master)

    def start_turn(self, scene: Scene, dice: GameDice, order: Order, who: Character) -> Events:
        finish_rising(scene, order, who)
        yield from ()

    def end_scene(self, scene: Scene, dice: GameDice, *, adventure: bool) -> Events:
        yield WoundsRefilled()
        for key in scene.every(CONTESTS):
            scene.put(CONTESTS, key, None)
        for key in scene.every(STANDING):
            scene.put(STANDING, key, None)
        for who in everyone(scene):
            condition = peek_figure(scene, who).condition
            if condition.rested() != condition:
                put_condition(scene, who, condition.rested())
        if adventure:
            for key in scene.every(TREATED):
                scene.put(TREATED, key, None)
            yield from _award_experience(scene)

    def accept(self, scene: Scene, dice: GameDice, decision: Decision) -> Events:
        return confirm_death(scene, dice, decision.who)


def _award_experience(scene: Scene) -> Events:
    """Unspent drama dice become experience, and the next adventure's are handed out."""
    set_amount(scene, None, DRAMA, 0)
    for hero in everyone(scene):
        if not scene.rules.is_a_hero(scene, hero):
            continue
        figure = figure_of(scene, hero)
        if figure.condition.dead:
            continue
        unspent, fresh = amount_of(scene, hero, DRAMA), figure.sheet.starting_drama
        add_amount(scene, hero, EXPERIENCE, unspent)
        set_amount(scene, hero, DRAMA, fresh)
        yield ExperienceGained(hero, unspent, amount_of(scene, hero, EXPERIENCE), fresh)


SEVENTH_SEA = SeaRules()
