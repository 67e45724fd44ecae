"""Dealing, being Shaken, and running."""

from pifia.bot.commands.narration.decisions import Prompt, answer_button, prompt_for
from pifia.bot.commands.narration.events import Line, Told, aside, narrate, narrate_by_key
from pifia.bot.commands.narration.order import order_row
from pifia.bot.commands.narration.pools import show_amount
from pifia.bot.commands.narration.refusals import reason_for, refusal_for
from pifia.bot.games.swade.display import card_name, show_card
from pifia.bot.games.swade.rolls import ROLLS
from pifia.bot.table.feature_names import FEATURE_WORDS
from pifia.bot.text.dice.parts import signed
from pifia.bot.text.lookup import listing
from pifia.bot.text.refusal import RefusedError
from pifia.bot.text.words import bold, dotted, hidden_if, lines, say
from pifia.rules.swade.drawing import CardsDiscarded, CardsDrawn, Shuffled
from pifia.rules.swade.initiative import CardRedrawn, JokerRewarded, RoundDealt
from pifia.rules.swade.records import BENNIES
from pifia.rules.swade.running import Ran
from pifia.rules.swade.sessions import BenniesReset
from pifia.rules.swade.shaken import (
    ActedShaken,
    Recovered,
    RecoveryRolled,
    ShakenDecision,
    ShakenError,
    StillShaken,
)

_PLACES_ON_A_LINE = 4

narrate_by_key({Recovered: "swade-recovers"})
narrate_by_key({ActedShaken: "swade-acts-shaken"}, kept=False)


@narrate.register
def _still_shaken(event: StillShaken) -> Told:
    """In a group, `/next` would end the others' turn too."""
    key = "swade-still-shaken-in-group" if event.who.group else "swade-still-shaken"
    yield Line(say(key, name=event.who.name))


@prompt_for.register
def _shaken_prompt(decision: ShakenDecision) -> Prompt:
    who, key = decision.who, "swade-shaken-in-duel" if decision.in_duel else "swade-shaken-in-turn"
    keys = ("swade-offer-unshake", "swade-offer-pass")
    offers = tuple(answer_button(each, who, decision.asked) for each in keys)
    return Prompt(say(key, name=who.name), offers)


@refusal_for.register
def _shaken(error: ShakenError) -> RefusedError:
    way_out = say("swade-shaken-next" if error.in_fight else "swade-shaken-no-fight")
    offers = [answer_button("swade-offer-unshake", error.shaken, error.asked)] * error.has_benny
    return RefusedError(lines(reason_for(error), way_out)).offering(offers)


@narrate.register
def _shuffled(event: Shuffled) -> Told:
    yield aside(say("swade-shuffle-joker" if event.after_joker else "swade-shuffle-empty"))


@narrate.register
def _cards_drawn(event: CardsDrawn) -> Told:
    yield Line(say("swade-cards-drawn", cards=listing(list(map(card_name, event.cards)))))


@narrate.register
def _cards_discarded(event: CardsDiscarded) -> Told:
    if not event.who.secret:
        edges = listing(list(map(FEATURE_WORDS.show, event.edges)))
        cards = listing(list(map(card_name, event.cards)))
        yield aside(say("swade-cards-discarded", name=event.who.name, edges=edges, cards=cards))


@narrate.register
def _card_redrawn(event: CardRedrawn) -> Told:
    key = "swade-card-better" if event.new.rank > event.old.rank else "swade-card-worse"
    yield Line(say(key, name=event.name, new=card_name(event.new), old=card_name(event.old)))


@narrate.register
def _round_dealt(event: RoundDealt) -> Told:
    """A later round shares its message with an action, so it takes fewer lines."""
    order, heading = event.order, say("fight-round", number=event.order.round)
    rows = [heading] + [
        order_row(order, place, name, show_card)
        for place, name in zip(order.places, event.names, strict=True)
        if place.passes or place.key in order.held
    ]
    width = 1 if order.round == 1 else _PLACES_ON_A_LINE
    yield Line(
        lines(*(dotted(*rows[at : at + width]) for at in range(0, len(rows), width))), heading
    )


@narrate.register
def _joker_rewarded(event: JokerRewarded) -> Told:
    key = "swade-joker-bennies-gm" if event.npcs else "swade-joker-bennies"
    yield aside(say(key, count=event.bennies))


@narrate.register
def _bennies_reset(event: BenniesReset) -> Told:
    yield aside(say("swade-bennies-reset", amount=show_amount(BENNIES, event.count)))
    others = (
        say("swade-bennies-differ", name=who.name, amount=say("swade-bennies", count=count))
        for who, count in event.others
    )
    if event.others:
        yield aside(dotted(*others))


@narrate.register
def _recovery_rolled(event: RecoveryRolled) -> Told:
    yield aside(ROLLS.show(event.spirit).brief())


@narrate.register
def _ran(event: Ran) -> Told:
    who, total = event.who, bold(str(event.distance))
    pace = f"{event.pace} {signed(event.modifier)}" if event.modifier else event.pace
    working = hidden_if(who.secret, say("swade-run-working", pace=pace, die=event.face))
    yield Line(say("swade-runs", name=who.name, working=working, total=total))
