"""Putting events into a reply."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import singledispatch
from itertools import groupby
from typing import Any

from pifia.bot.commands.game import Game

# They register the words of the events that all games share.
from pifia.bot.commands.narration import pools, roster, time, turns  # noqa: F401
from pifia.bot.commands.narration.agreement import agreeing
from pifia.bot.commands.narration.audience import RollAudience
from pifia.bot.commands.narration.decisions import prompt_for
from pifia.bot.commands.narration.events import ROUTINE, Line, Told, aside, narrate
from pifia.bot.commands.narration.order import show_order
from pifia.bot.commands.narration.plans import tell_stopped
from pifia.bot.commands.narration.players import show_standing_order, tell_stand_in
from pifia.bot.commands.narration.roster import show_weapon
from pifia.bot.commands.reply_builder import ReplyBuilder
from pifia.bot.table.records import Setup
from pifia.bot.table.view import TableView
from pifia.bot.text.dice.rolls import fitted
from pifia.bot.text.locale import Locale
from pifia.bot.text.lookup import listing
from pifia.bot.text.offers import Offer
from pifia.bot.text.words import Phrase, join, lines, say, text
from pifia.rules.play.arms import WeaponDefined
from pifia.rules.play.character import GM
from pifia.rules.play.decisions import DecisionPut
from pifia.rules.play.events import CharacterEvent, Event
from pifia.rules.play.fight import JoinedFight
from pifia.rules.play.plans import PlanStopped
from pifia.rules.play.players import StandInChanged, StandingOrderGiven
from pifia.rules.play.rolls import Rolled
from pifia.rules.play.roster import HandedOver
from pifia.rules.play.turn_flow import NobodyLeft, TurnBegan
from pifia.rules.play.turns import require_order

MOST_ROUTINE = 120


@dataclass(frozen=True)
class Narrator:
    """What is told `quietly` is the GM's preparation in private, which the table is spared."""

    reply: ReplyBuilder
    game: Game[Any]
    view: TableView
    setup: Setup
    quietly: bool = False

    def tell(self, events: Iterable[Event]) -> None:
        # Heroes and NPCs are counted apart, so that a crowd does not push a hero's news out.
        routine: Counter[bool] = Counter()
        for event in self._condensed(events):
            if isinstance(event, CharacterEvent) and type(event) in ROUTINE:
                routine[event.who.npc] += 1
                if routine[event.who.npc] > MOST_ROUTINE:
                    continue
            self._pass_on(narrate_at_table(event, self))
        if any(count > MOST_ROUTINE for count in routine.values()):
            self._pass_on([aside(say("fight-not-all-told"))])

    def _condensed(self, events: Iterable[Event]) -> Iterator[Event]:
        """One that reads the table is told before the rule goes on and changes it."""
        for reads_the_table, run in groupby(events, _reads_the_table):
            yield from (iter if reads_the_table else self.game.condensed)(run)

    def _pass_on(self, everything: Iterable[Line | Offer]) -> None:
        for told in everything:
            if isinstance(told, Offer):
                self.reply.offer(told)
            elif self.quietly:
                self.reply.tell(told.words, quietly=True)
            else:
                self.reply.announce(agreeing(self.view.scene, told.words), gist=told.gist)


@singledispatch
def narrate_at_table(event: Event, narrator: Narrator) -> Told:
    """Those below depend on who is at the table, on its game, or on the rest of the reply."""
    return narrate(event)


def _reads_the_table(event: Event) -> bool:
    told_by = narrate_at_table.dispatch(type(event))
    return told_by not in (narrate_at_table.dispatch(Event), _decision_put)


@narrate_at_table.register
def _turn_began(event: TurnBegan, narrator: Narrator) -> Told:
    people = narrator.view.people
    called = people.mention(event.player or people.player_called(event.name), event.name)
    yield Line(say("fight-turn", name=called), gist=not narrator.reply.gist)


@narrate_at_table.register
def _plan_stopped(event: PlanStopped, narrator: Narrator) -> Told:
    return tell_stopped(narrator.view.scene, narrator.view.people, event)


@narrate_at_table.register
def _nobody_left(_: NobodyLeft, narrator: Narrator) -> Told:
    yield Line(say("fight-nobody-left"), gist=not narrator.reply.gist)


@narrate_at_table.register
def _joined_fight(event: JoinedFight, narrator: Narrator) -> Told:
    scene, joins = narrator.view.scene, say("fight-joins", names=listing(event.names))
    yield Line(lines(joins, show_order(scene, require_order(scene), narrator.game)), joins)


@narrate_at_table.register
def _decision_put(event: DecisionPut, narrator: Narrator) -> Told:
    words, offers = prompt_for(event.decision)
    name = narrator.view.people.mention(event.player, event.decision.who.name)
    prompt = Phrase(words.key, {**words.arguments, "name": name})
    narrator.reply.prompts[event.decision.who] = prompt
    yield aside(prompt)
    yield from offers


@narrate_at_table.register
def _rolled(event: Rolled, narrator: Narrator) -> Told:
    shown, locale = (
        list(map(narrator.game.rolls.show, event.rolls)),
        Locale(narrator.setup.language),
    )
    words = fitted(locale, lambda detail: lines(*(each.words(detail) for each in shown)))
    gist = join("; ", (each.gist for each in shown))
    audience = RollAudience(event.audience, event.owner, narrator.setup.gms)
    yield audience.address(narrator.reply, narrator.view.people, words, gist)


@narrate_at_table.register
def _weapon_defined(event: WeaponDefined, narrator: Narrator) -> Told:
    yield Line(text("🗡 ", show_weapon(narrator.game.describe_weapon, event.arm)))


@narrate_at_table.register
def _handed_over(event: HandedOver, narrator: Narrator) -> Told:
    player = narrator.view.people.name(event.owner)
    yield Line(say("sheet-handed-over", name=event.who.name, player=player))


@narrate_at_table.register
def _standing_order_given(event: StandingOrderGiven, narrator: Narrator) -> Told:
    name = say("table-gm") if event.player == GM else narrator.view.people.name(event.player)
    yield Line(text("🤖 ", name, " · ", show_standing_order(event.sort, event.answer)))


@narrate_at_table.register
def _stand_in_changed(event: StandInChanged, narrator: Narrator) -> Told:
    return tell_stand_in(narrator.view.people, event)
