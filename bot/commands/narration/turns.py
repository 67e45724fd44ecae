"""The events of a fight's order, in any game."""

from pifia.bot.commands.narration.events import Line, Told, aside, narrate, narrate_by_key
from pifia.bot.table.weapon_names import weapon_name
from pifia.bot.text.lookup import listing
from pifia.bot.text.offers import Offer, danger, offer, primary
from pifia.bot.text.words import bold, say
from pifia.grammar.names import key_of
from pifia.rules.play.attacks import NotCarried
from pifia.rules.play.fight import (
    FightBegan,
    LeftFight,
    RoundBegan,
    SceneEnded,
    SessionEnded,
)
from pifia.rules.play.holding import HoldLost, TurnHeld
from pifia.rules.play.turn_flow import (
    ActedOutOfTurn,
    OneSideDown,
    SteppedIn,
    StillToAct,
    TurnLeftOpen,
    TurnSkipped,
)

narrate_by_key({ActedOutOfTurn: "fight-out-of-turn"}, kept=False)


def act_offer(name: str) -> Offer:
    return offer("fight-offer-act", name=name, typed=key_of(name))


@narrate.register
def _fight_began(event: FightBegan) -> Told:
    yield Line(None, gist=say("fight-begins", names=listing(event.names)))


@narrate.register
def _round_began(event: RoundBegan) -> Told:
    yield Line(say("fight-round", number=event.number))


@narrate.register
def _still_to_act(event: StillToAct) -> Told:
    yield aside(say("fight-goes-on", name=bold(event.who.name)))


@narrate.register
def _turn_left_open(event: TurnLeftOpen) -> Told:
    yield aside(say("slow-turn-open"))
    if event.ask:
        yield primary(offer("slow-offer-end-turn", turn=event.turn_number))


@narrate.register
def _turn_skipped(event: TurnSkipped) -> Told:
    yield aside(say("slow-skipped", name=event.name))


@narrate.register
def _turn_held(event: TurnHeld) -> Told:
    yield Line(say("fight-holds", name=event.name))
    yield act_offer(event.name)


@narrate.register
def _hold_lost(event: HoldLost) -> Told:
    yield Line(say("fight-hold-lost", name=event.name))


@narrate.register
def _stepped_in(event: SteppedIn) -> Told:
    yield Line(say("fight-steps-in", name=event.name), gist=not event.implied)


@narrate.register
def _not_carried(event: NotCarried) -> Told:
    yield aside(say("fight-not-carried", name=event.who.name, weapon=weapon_name(event.arm)))


@narrate.register
def _left_fight(event: LeftFight) -> Told:
    yield Line(say("fight-leaves", name=event.name))


@narrate.register
def _one_side_down(event: OneSideDown) -> Told:
    yield danger(offer("fight-offer-end", entry=event.fight))


@narrate.register
def _scene_ended(event: SceneEnded) -> Told:
    yield Line(say("fight-adventure-ends" if event.adventure else "fight-scene-ends"))


@narrate.register
def _session_ended(event: SessionEnded) -> Told:
    yield Line(say("fight-session-pauses" if event.in_a_fight else "fight-session-ends"))
