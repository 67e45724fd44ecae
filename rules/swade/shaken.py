"""The start of a turn, and being Shaken."""

from dataclasses import dataclass, replace

from pifia.rules.play.actions import Action, perform, throw
from pifia.rules.play.character import Character
from pifia.rules.play.check import Check, Thrown
from pifia.rules.play.decision import Decision
from pifia.rules.play.decisions import put_decision
from pifia.rules.play.errors import RuleError
from pifia.rules.play.events import CharacterEvent, Events, EventsAnd
from pifia.rules.play.game_dice import GameDice
from pifia.rules.play.modifiers import Modifier
from pifia.rules.play.order import Order
from pifia.rules.play.players import Answer, standing_order
from pifia.rules.play.scene import Scene
from pifia.rules.play.turn_flow import settle
from pifia.rules.play.turns import acted_by, characters_up, current_order
from pifia.rules.swade.blows import GoOnLanding, SoakDecision, soak_decision
from pifia.rules.swade.duels import DUEL
from pifia.rules.swade.heart_attack import weaken
from pifia.rules.swade.incapacitation import bleeding_check, roll_for_life
from pifia.rules.swade.past_turns import as_it_was, timed
from pifia.rules.swade.records import change, figure_of, peek_figure
from pifia.rules.swade.situation import AGAINST_SHAKEN
from pifia.rules.swade.spending import has_a_benny, spend_benny
from pifia.rules.swade.state_limits import require_none_of
from pifia.rules.swade.stunned import roll_if_stunned
from pifia.rules.swade.trait_checks import trait_check

SHAKEN = "shaken"


@dataclass(frozen=True)
class ShakenDecision(Decision):
    """Whether to pay a benny to keep a turn, or a shot in a duel."""

    sort = SHAKEN
    # Being Shaken stops their own, and is nothing to anyone else's.
    pauses_plans = False
    in_duel: bool


@dataclass(frozen=True)
class RecoveryRolled(CharacterEvent):
    spirit: Thrown


class Recovered(CharacterEvent):
    """They are no longer Shaken."""


class StillShaken(CharacterEvent):
    """They failed the roll, and no standing order paid for them."""


class ActedShaken(CharacterEvent):
    """The GM may have anyone do so."""


class UndecidedError(RuleError):
    def __init__(self, decision: SoakDecision) -> None:
        super().__init__("swade-decide-first", decision.who)
        self.decision = decision


class ShakenError(RuleError):
    def __init__(self, who: Character, asked: int, *, has_benny: bool, in_fight: bool) -> None:
        super().__init__("swade-shaken-cannot", who)
        self.shaken, self.asked, self.has_benny, self.in_fight = who, asked, has_benny, in_fight


@dataclass(frozen=True)
class Recover(Action):
    name = "swade.recover"

    character: Character
    spirit: Check
    round: str

    def resolve(self, scene: Scene, dice: GameDice) -> Events:
        who = self.character
        thrown = throw(scene, dice, self.spirit, f"recover/{who.id}/{self.round}", enough=1)
        shaken = not thrown.result.success
        change(scene, who, shaken=shaken, started=self.round, asked=scene.number)
        yield RecoveryRolled(who, thrown)
        if not (yield from unshake_if_ordered(scene, who)):
            yield StillShaken(who) if shaken else Recovered(who)
        yield from put_decision(scene, shaken_decision(scene, who))

    def follow_again(self, scene: Scene, dice: GameDice) -> Events:
        return _start_again(scene, dice, self.character, self.round, self.spirit.modifiers)


@dataclass(frozen=True)
class Bleed(Action):
    name = "swade.bleed"

    victim: Character
    vigor: Check
    round: str

    def resolve(self, scene: Scene, dice: GameDice) -> Events:
        change(scene, self.victim, started=self.round)
        purpose = f"bleed/{self.victim.id}/{self.round}"
        yield from roll_for_life(scene, dice, self.victim, self.vigor, purpose)

    def follow_again(self, scene: Scene, dice: GameDice) -> Events:
        return _start_again(scene, dice, self.victim, self.round, self.vigor.modifiers)


@dataclass(frozen=True)
class StartUnrolled(Action):
    """A turn's start that has no roll. It is an action so that a replay does not lose it."""

    name = "swade.start-unrolled"
    fixable = False

    character: Character
    round: str
    modifiers: tuple[Modifier, ...] = ()

    def resolve(self, scene: Scene, dice: GameDice) -> Events:
        change(scene, self.character, started=self.round)
        if _heart_is_failing(scene, self.character):
            yield from weaken(scene, self.character)

    def follow_again(self, scene: Scene, dice: GameDice) -> Events:
        return _start_again(scene, dice, self.character, self.round, self.modifiers)


def start_turn(scene: Scene, dice: GameDice, order: Order, who: Character) -> Events:
    yield from roll_if_stunned(scene, dice, order, who)
    if not acted_by(scene, who).used and (due := _due_at_start(scene, who, _name_of(order))):
        yield from perform(scene, dice, due)


def _start_again(
    scene: Scene, dice: GameDice, who: Character, this_round: str, then: tuple[Modifier, ...]
) -> Events:
    """A turn that has gone by is kept though nothing is due, since another replay may need it."""
    order, due = current_order(scene), _due_at_start(scene, who, this_round)
    if not (order and _name_of(order) == this_round and who in characters_up(scene)):
        match due:
            case Bleed():
                due = replace(due, vigor=as_it_was(due.vigor, then))
            case Recover():
                due = replace(due, spirit=as_it_was(due.spirit, then))
            case _:
                due = StartUnrolled(who, this_round, timed(then))
    if due:
        yield from perform(scene, dice, due)


def _due_at_start(scene: Scene, who: Character, this_round: str) -> Action | None:
    figure = peek_figure(scene, who)
    condition = figure.condition
    if condition.started == this_round or condition.waiting:
        return None
    if _heart_is_failing(scene, who):
        return StartUnrolled(who, this_round)
    if condition.bleeding and not (condition.dead or condition.dying):
        return Bleed(who, bleeding_check(scene, who), this_round)
    if condition.shaken and not figure.out:
        # A benny ends Shaken outright, so it is never offered for this roll.
        spirit = replace(trait_check(scene, who, "spirit", AGAINST_SHAKEN), holder=None)
        return Recover(who, spirit, this_round)
    return None


def _heart_is_failing(scene: Scene, who: Character) -> bool:
    condition = peek_figure(scene, who).condition
    return bool(condition.heart_attack) and not condition.dead


def shaken_decision(scene: Scene, who: Character) -> ShakenDecision | None:
    """For a Wild Card with a benny, who is about to lose a turn or a shot to being Shaken."""
    if _answer(scene, who) != "ask":
        return None
    condition = peek_figure(scene, who).condition
    order, duel = current_order(scene), scene.peek(DUEL)
    if duel and duel.draws and who.id in duel.ready():
        return ShakenDecision(who, condition.asked, in_duel=True)
    if order and condition.started == _name_of(order) and who in characters_up(scene):
        return ShakenDecision(who, condition.asked, in_duel=False)
    return None


def end_shaken(scene: Scene, dice: GameDice, who: Character) -> Events:
    """For a benny. Blows that were waiting may then do less."""
    condition = figure_of(scene, who).condition
    if not condition.shaken:
        raise RuleError("swade-not-shaken")
    yield from _unshake(scene, who)
    if condition.waiting:
        yield from perform(scene, dice, GoOnLanding(who))
    yield from settle(scene, dice)


def unshake_if_ordered(scene: Scene, who: Character) -> EventsAnd[bool]:
    if ordered := _answer(scene, who) == "always":
        yield from _unshake(scene, who)
    return ordered


def require_able(scene: Scene, who: Character, *, by_gm: bool) -> Events:
    figure = figure_of(scene, who)
    if figure.condition.unconscious_until is not None and not figure.condition.dead:
        raise RuleError("swade-is-unconscious", who)
    if figure.out:
        raise RuleError("swade-cannot-act", who)
    if decision := soak_decision(scene, who):
        raise UndecidedError(decision)
    yield from require_none_of(scene, who, "stunned", by_gm=by_gm)
    if figure.condition.shaken and by_gm:
        yield ActedShaken(who)
    elif figure.condition.shaken:
        has_benny, in_fight = has_a_benny(scene, who), current_order(scene) is not None
        raise ShakenError(who, figure.condition.asked, has_benny=has_benny, in_fight=in_fight)


def _unshake(scene: Scene, who: Character) -> Events:
    yield from spend_benny(scene, who)
    change(scene, who, shaken=False)
    yield Recovered(who)


def _answer(scene: Scene, who: Character) -> Answer:
    figure = peek_figure(scene, who)
    able = figure.condition.shaken and figure.sheet.wild_card and not figure.out
    return standing_order(scene, who, SHAKEN) if able and has_a_benny(scene, who) else "never"


def _name_of(order: Order) -> str:
    return f"{order.began}.{order.round}"
