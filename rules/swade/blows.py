"""Blows landing, and waiting in turn for their victim to soak or accept them."""

from dataclasses import dataclass, replace

from pifia.rules.play.actions import Action, perform, throw
from pifia.rules.play.character import Character
from pifia.rules.play.check import Check, Thrown
from pifia.rules.play.decision import Decision
from pifia.rules.play.decisions import put_decision
from pifia.rules.play.errors import RuleError
from pifia.rules.play.events import CharacterEvent, Event, Events, EventsAnd
from pifia.rules.play.game_dice import GameDice
from pifia.rules.play.players import standing_order
from pifia.rules.play.scene import Scene
from pifia.rules.play.turn_flow import settle
from pifia.rules.swade.condition import Blow
from pifia.rules.swade.harm import Landing, land, successes
from pifia.rules.swade.incapacitation import incapacitate, injure
from pifia.rules.swade.injuries import Lasts
from pifia.rules.swade.knockouts import after_a_telling_blow, beat_senseless
from pifia.rules.swade.records import change, figure_of, peek_figure, put_condition, touch
from pifia.rules.swade.situation import SOAKING
from pifia.rules.swade.spending import has_a_benny, spend_benny
from pifia.rules.swade.trait_checks import trait_check, trait_result

SOAK = "soak"
MOST_WAITING = 50


@dataclass(frozen=True)
class SoakDecision(Decision):
    """`unshaking_helps` says that a benny spent on ending Shaken would save a wound."""

    sort = SOAK
    wounds: int
    may_soak: bool
    unshaking_helps: bool


@dataclass(frozen=True)
class SoakRolled(CharacterEvent):
    vigor: Thrown


@dataclass(frozen=True)
class Wounded(CharacterEvent):
    wounds: int
    total: int
    soaked: int = 0
    shaken: bool = False


class Unharmed(CharacterEvent):
    """The damage fell short of their Toughness."""


class Shaken(CharacterEvent):
    """And no more."""


class SoakedAll(CharacterEvent):
    """They take no wound, and are not Shaken."""


class ExtraOut(CharacterEvent):
    """An Extra bears no wound."""


class BlowQueued(CharacterEvent):
    """Behind one that they have still to decide on."""


class WoundsWait(CharacterEvent):
    """Until they soak or accept them."""


@dataclass(frozen=True)
class TakeTheBlow(Action):
    """The first of those waiting, after a `soak` roll or with none."""

    name = "swade.take-the-blow"

    victim: Character
    soak: Check | None = None

    def resolve(self, scene: Scene, dice: GameDice) -> Events:
        victim, soaking = self.victim, 0
        if self.soak:
            soaking = yield from _roll_soak(scene, dice, victim, self.soak, f"soak/{victim.id}")
        yield from _land_first(scene, dice, victim, soaking)
        yield from _land_waiting(scene, dice, victim)


@dataclass(frozen=True)
class GoOnLanding(Action):
    """After something has changed what the waiting blows would do."""

    name = "swade.go-on-landing"

    victim: Character

    def resolve(self, scene: Scene, dice: GameDice) -> Events:
        return _land_waiting(scene, dice, self.victim)


def is_gritty(scene: Scene, *, powder: bool) -> bool:
    return scene.option("gritty") in (("all", "powder") if powder else ("all",))


def suffer(scene: Scene, dice: GameDice, victim: Character, blow: Blow) -> Events:
    """A blow lands, unless its victim may soak it, or has still to decide on an earlier one."""
    figure = figure_of(scene, victim)
    waiting = figure.condition.waiting
    if not land(figure, blow).tells:
        touch(scene, victim)
        yield Unharmed(victim)
        return
    if len(waiting) >= MOST_WAITING:
        raise RuleError("swade-decide-first", victim)
    change(scene, victim, waiting=(*waiting, blow))
    yield from [BlowQueued(victim)] if waiting else _land_waiting(scene, dice, victim)


def soak(scene: Scene, dice: GameDice, victim: Character) -> Events:
    """Spend a benny on the first blow that waits."""
    yield from spend_benny(scene, victim)
    yield from perform(scene, dice, TakeTheBlow(victim, soak_check(scene, victim)))
    yield from settle(scene, dice)


def soak_decision(scene: Scene, victim: Character) -> SoakDecision | None:
    figure = peek_figure(scene, victim)
    condition = figure.condition
    if not condition.waiting:
        return None
    blow, may_soak = condition.waiting[0], has_a_benny(scene, victim)
    wounds = land(figure, blow).wounds
    steadier = replace(figure, condition=replace(condition, shaken=False))
    helps = may_soak and land(steadier, blow).wounds < wounds
    return SoakDecision(victim, condition.asked, wounds, may_soak, helps)


def soak_check(scene: Scene, victim: Character) -> Check:
    return trait_check(scene, victim, "vigor", SOAKING, sort=SOAK)


def _land_waiting(scene: Scene, dice: GameDice, victim: Character) -> Events:
    """In order, up to the first that there is a decision to make about."""
    while (figure := figure_of(scene, victim)).condition.waiting:
        if figure.out:
            change(scene, victim, waiting=())
            return
        wounds = land(figure, figure.condition.waiting[0]).wounds
        may_soak = wounds and figure.sheet.wild_card and has_a_benny(scene, victim)
        answer = standing_order(scene, victim, SOAK) if may_soak else "never"
        if answer == "ask":
            change(scene, victim, asked=scene.number)
            yield from put_decision(scene, soak_decision(scene, victim))
            yield WoundsWait(victim)
            return
        soaking = 0
        if answer == "always":
            yield from spend_benny(scene, victim)
            vigor, purpose = soak_check(scene, victim), f"soak/{victim.id}/{len(dice.chances)}"
            soaking = yield from _roll_soak(scene, dice, victim, vigor, purpose)
        yield from _land_first(scene, dice, victim, soaking)


def _roll_soak(
    scene: Scene, dice: GameDice, victim: Character, vigor: Check, purpose: str
) -> EventsAnd[int]:
    """Returns how many wounds it can cancel."""
    thrown = throw(scene, dice, vigor, purpose)
    yield SoakRolled(victim, thrown)
    soaking, figure = successes(trait_result(thrown)), figure_of(scene, victim)
    if not land(figure, figure.condition.waiting[0], soaking).wounds:
        dice.nothing_to_gain(purpose)
    return soaking


def _land_first(scene: Scene, dice: GameDice, victim: Character, soaking: int) -> Events:
    figure = figure_of(scene, victim)
    before = figure.condition
    landing = land(figure, before.waiting[0], soaking)
    put_condition(scene, victim, replace(landing.condition, waiting=before.waiting[1:]))
    if landing.incapacitates and before.waiting[0].nonlethal:
        yield from beat_senseless(scene, dice, victim)
        return
    if not figure.sheet.wild_card and landing.incapacitates:
        yield ExtraOut(victim)
        return
    yield _outcome(victim, landing)
    if landing.incapacitates:
        yield from incapacitate(scene, dice, victim)
    elif landing.injures:
        wound = before.wounds + 1
        yield from injure(scene, dice, victim, Lasts.WOUND, wound, str(wound))
    if landing.tells and landing.condition.shaken:
        yield from after_a_telling_blow(scene, dice, victim, before.waiting[0])


def _outcome(victim: Character, landing: Landing) -> Event:
    after = landing.condition
    if not landing.tells:
        return Unharmed(victim)
    if not landing.wounds:
        return SoakedAll(victim) if landing.soaked else Shaken(victim)
    return Wounded(victim, landing.wounds, after.wounds, landing.soaked, after.shaken)
