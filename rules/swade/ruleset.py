"""The western as the shared rules see it."""

from collections.abc import Mapping
from dataclasses import replace
from typing import ClassVar

from pifia.rules.play.actions import perform
from pifia.rules.play.character import Character
from pifia.rules.play.characters import everyone
from pifia.rules.play.clock import minute_now
from pifia.rules.play.decision import Decision
from pifia.rules.play.events import CharacterEvent, Events
from pifia.rules.play.game_dice import GameDice
from pifia.rules.play.kind import Kind
from pifia.rules.play.order import Order, Place
from pifia.rules.play.pool import EXPERIENCE, MONEY
from pifia.rules.play.reminders import forget_reminders
from pifia.rules.play.scene import Option, Records, Ruleset, Scene
from pifia.rules.play.turn_flow import pass_turn, settle
from pifia.rules.play.units import HOUR
from pifia.rules.swade import armament, initiative, shaken, trait_checks
from pifia.rules.swade.ammunition import LOADS
from pifia.rules.swade.berserk import set_berserk
from pifia.rules.swade.blows import MOST_WAITING, SOAK, SoakDecision, TakeTheBlow, soak_decision
from pifia.rules.swade.card_games import GAMBLING
from pifia.rules.swade.cards import JOKER, cards_of
from pifia.rules.swade.clock import courage_arrived
from pifia.rules.swade.condition import Drink
from pifia.rules.swade.drawing import DECK
from pifia.rules.swade.drinking import TimePasses, require_few_cravings
from pifia.rules.swade.duels import DUEL
from pifia.rules.swade.fear import FearDecision, face_fear, fear_decision
from pifia.rules.swade.figure import Figure
from pifia.rules.swade.incapacitation import DeathDecision, death_decision, die
from pifia.rules.swade.knockouts import KNOCKOUT_MINUTES
from pifia.rules.swade.natural_healing import let_them_rest
from pifia.rules.swade.own_edges import OWN_EDGES
from pifia.rules.swade.records import (
    ADVANCES,
    BENNIES,
    CONDITIONS,
    KEY,
    SHEETS,
    change,
    figure_of,
    peek_figure,
    put_condition,
)
from pifia.rules.swade.round_uses import USES
from pifia.rules.swade.sessions import reset_bennies
from pifia.rules.swade.sheet import Sheet
from pifia.rules.swade.shootout import lose_the_shot, resume_duel
from pifia.rules.swade.situation import SESSION_BENNIES
from pifia.rules.swade.skill_tests import OutcomeDecision, outcome_decision, pick_outcome
from pifia.rules.swade.standoff import AimDecision, aim_by_default, aims_to_take, call_off_duel
from pifia.rules.swade.state_changes import end_turn, impose_state, lift_state
from pifia.rules.swade.states import STATE_NAMES
from pifia.rules.swade.support import use_up_support
from pifia.rules.swade.task_work import TASK
from pifia.rules.swade.weapon_use import MOST_ACTIONS
from pifia.rules.swade.weapons import PRESETS, Weapon


class StillBleeding(CharacterEvent):
    """At the end of a scene."""


class WesternRules(Ruleset):
    key = KEY
    options: ClassVar[Mapping[str, Option]] = {
        "bennies": Option(1),
        "deck": Option("spanish", ("spanish", "french", "d100")),
        "jokers_wild": Option("off", ("off", "on")),
        "gritty": Option("powder", ("powder", "all", "off")),
        "ammo": Option("off", ("off", "on")),
        "weapon_cap": Option("off", ("off", "on")),
        "healing": Option("off", ("off", "on")),
        "rest": Option("off", ("off", "on")),
    }
    option_sets: ClassVar[Mapping[str, Mapping[str, int | str]]] = {
        "published": {
            "bennies": 3,
            "deck": "french",
            "jokers_wild": "on",
            "gritty": "off",
            "ammo": "on",
            "weapon_cap": "on",
            "healing": "on",
            "rest": "on",
        },
    }
    pools = (BENNIES, MONEY, EXPERIENCE, ADVANCES)
    presets = PRESETS
    sheets = SHEETS
    conditions = CONDITIONS
    weapons = Kind("swade.weapons", dict[str, Weapon])
    orders = Kind("swade.order", Order)
    other_kinds = (DECK, DUEL, GAMBLING, TASK, OWN_EDGES)
    character_kinds = (LOADS, USES)
    may_hold = True
    most_actions = MOST_ACTIONS
    standing_orders = (SOAK, shaken.SHAKEN)

    attempt = staticmethod(trait_checks.attempt)
    use_up = staticmethod(use_up_support)
    as_an_action = staticmethod(trait_checks.as_an_action)
    own_weapons = staticmethod(armament.own_weapons)
    carried = staticmethod(armament.carried)
    enter = staticmethod(initiative.enter)
    new_round = staticmethod(initiative.new_round)
    start_turn = staticmethod(shaken.start_turn)
    end_turn = staticmethod(end_turn)
    require_able = staticmethod(shaken.require_able)
    end_session = staticmethod(reset_bennies)
    resume = staticmethod(resume_duel)
    secret_decisions = staticmethod(aims_to_take)

    def is_consistent(self, scene: Records) -> bool:
        duel, deck, order = scene.peek(DUEL), scene.peek(DECK), scene.peek(self.orders)
        cards = {card.mark for kind in ("spanish", "french") for card in cards_of(kind)}
        marks = {place.mark for place in order.places if place.mark} if order else set()
        task, aims = scene.peek(TASK), duel.aims if duel else {}
        return (
            {*marks, *(deck.out if deck else ())} <= cards
            and {*scene.every(LOADS), *scene.every(USES)} <= scene.every(SHEETS).keys()
            and aims.keys() <= scene.every(SHEETS).keys()
            and all(len(each.waiting) <= MOST_WAITING for each in scene.every(CONDITIONS).values())
            and (task is None or (0 < task.round <= task.rounds + 1 and task.tokens >= 0))
        )

    def blank(self, *, npc: bool) -> Sheet:
        return Sheet(npc=npc, wild_card=not npc)

    def starts_with(self, scene: Scene, sheet: Sheet) -> int:
        return max(int(scene.option("bennies")) + Figure(sheet).bonus(SESSION_BENNIES), 0)

    def gm_starts_with(self, scene: Scene) -> int:
        return int(scene.option("bennies"))

    def set_state(self, scene: Scene, who: Character, name: str, value: int) -> None:
        condition = figure_of(scene, who).condition
        match name:
            case "wounds":
                borne = figure_of(scene, who).wounds_borne
                put_condition(scene, who, condition.with_wounds(value, borne))
            case "fatigue":
                habit = condition.habit and replace(condition.habit, fatigue=0, relief_until=None)
                change(scene, who, fatigue=value, habit=habit, hangover_until=None, rested=0)
            case "drunk":
                change(scene, who, drink=Drink(minute_now(scene) + HOUR) if value else None)
            case "dead" | "bleeding":
                change(scene, who, dying=False, **{name: bool(value)})
            case "unconscious":
                until = minute_now(scene) + KNOCKOUT_MINUTES if value else None
                change(scene, who, unconscious_until=until)
            case "berserk":
                set_berserk(scene, who, berserk=bool(value))
            case "injuries":
                change(scene, who, injuries=condition.injuries[:value])
            case _ if name in STATE_NAMES:
                list((impose_state if value else lift_state)(scene, who, name))
            case _:
                change(scene, who, **{name: bool(value)})

    def release(self, scene: Scene, dice: GameDice, who: Character) -> Events:
        if (duel := scene.peek(DUEL)) and who.id in duel.aims:
            yield from call_off_duel(scene, dice)

    def is_out(self, scene: Scene, who: Character) -> bool:
        return peek_figure(scene, who).out

    def is_present(self, scene: Scene, who: Character) -> bool:
        figure = peek_figure(scene, who)
        condition = figure.condition
        return condition.bleeding or bool(condition.heart_attack) or not figure.out

    def can_act(self, scene: Scene, who: Character) -> bool:
        figure = peek_figure(scene, who)
        return not (figure.out or figure.condition.shaken or figure.condition.has("stunned"))

    can_hold = can_act

    def acts_at_will(self, place: Place) -> bool:
        return place.mark.startswith(JOKER)

    def time_passes(self, scene: Scene, dice: GameDice, start: int, end: int) -> Events:
        require_few_cravings(scene, end - start)
        yield from perform(scene, dice, TimePasses(start, end))
        yield from let_them_rest(scene, dice, start, end)

    def end_scene(self, scene: Scene, dice: GameDice, *, adventure: bool) -> Events:
        yield from call_off_duel(scene, dice)
        forget_reminders(scene)
        scene.put(TASK, "", None)
        scene.put(GAMBLING, "", None)
        for who in everyone(scene):
            condition = peek_figure(scene, who).condition
            # Being Shaken still counts for a blow that is waiting.
            still_shaken = condition.shaken and bool(condition.waiting)
            calm = replace(courage_arrived(condition), shaken=still_shaken, states=())
            calm = replace(calm, won_test=None, fright=None, hesitant=False, berserk=None)
            if calm != condition:
                put_condition(scene, who, calm)
            if condition.bleeding and not condition.dying:
                yield StillBleeding(who)
        if adventure:
            yield from reset_bennies(scene)

    def decision(self, scene: Scene, who: Character) -> Decision | None:
        return (
            death_decision(scene, who)
            or soak_decision(scene, who)
            or fear_decision(scene, who)
            or outcome_decision(scene, who)
            or shaken.shaken_decision(scene, who)
        )

    def accept(self, scene: Scene, dice: GameDice, decision: Decision) -> Events:
        match decision:
            case SoakDecision():
                yield from perform(scene, dice, TakeTheBlow(decision.who))
            case DeathDecision():
                yield from die(scene, decision.who)
            case FearDecision():
                yield from face_fear(scene, dice, decision)
            case OutcomeDecision():
                yield from pick_outcome(scene, decision, "distracted")
            case AimDecision():
                yield from aim_by_default(scene, dice, decision.who)
            case shaken.ShakenDecision(in_duel=True):
                yield from lose_the_shot(scene, decision.who)
            case _:
                yield from pass_turn(scene, dice)
        yield from settle(scene, dice)


WESTERN = WesternRules()
