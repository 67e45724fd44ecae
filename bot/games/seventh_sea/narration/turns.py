"""Initiative, drama dice, moving about, guards and the end of a scene."""

from pifia.bot.commands.narration.events import (
    Line,
    Told,
    aside,
    may_leave_out,
    narrate,
    narrate_by_key,
)
from pifia.bot.commands.narration.pools import name_or_gm, show_amount
from pifia.bot.games.seventh_sea.display import knack_name, show_mark
from pifia.bot.games.seventh_sea.rolls import ROLLS
from pifia.bot.games.seventh_sea.terms import TRAIT_WORDS
from pifia.bot.text.dice.parts import Detail, kept_and_dropped
from pifia.bot.text.words import hidden_if, lines, say, text
from pifia.rules.seventh_sea.drama import ActionMoved, DramaSpent, Woke
from pifia.rules.seventh_sea.experience import RankBought
from pifia.rules.seventh_sea.guards import GuardBegan, GuardEnded
from pifia.rules.seventh_sea.initiative import InitiativeRolled
from pifia.rules.seventh_sea.levels import Move
from pifia.rules.seventh_sea.moves import ClimbRolled, Dropped, FallRolled, SteppedDown, StoodUp
from pifia.rules.seventh_sea.records import DRAMA
from pifia.rules.seventh_sea.ruleset import ExperienceGained, ShouldGuard, WoundsRefilled

narrate_by_key({Woke: "sea-wakes", GuardEnded: "sea-guards-no-more"})
narrate_by_key({WoundsRefilled: "sea-wounds-refill"}, kept=False)
may_leave_out(ExperienceGained)


@narrate.register
def _initiative_rolled(event: InitiativeRolled) -> Told:
    rows = []
    for place, dice in event.rolls:
        working = text(": ", kept_and_dropped(dice, Detail()), " = ", show_mark(place))
        rows.append(text(place.name, hidden_if(place.secret, working)))
    yield aside(lines(say("sea-initiative"), *rows))


@narrate.register
def _drama_spent(event: DramaSpent) -> Told:
    name, count = name_or_gm(event.who), event.count
    spent = say("sea-drama-spent", name=name, count=count, left=event.left)
    yield Line(
        hidden_if(event.secret, spent, say("sea-drama-spent-secretly", name=name, count=count))
    )


@narrate.register
def _action_moved(event: ActionMoved) -> Told:
    yield Line(say("sea-acts-earlier" if event.earlier else "sea-acts-later", name=event.who.name))


@narrate.register
def _climb_rolled(event: ClimbRolled) -> Told:
    yield ROLLS.show(event.thrown).line()
    name, move = event.thrown.check.name, event.move
    if not event.thrown.result.success:
        yield Line(say("sea-fails-to-climb", name=name, count=event.levels))
    elif move:
        yield _moved("sea-goes-up" if move.end > move.start else "sea-goes-down", move)
    else:
        yield Line(say("sea-climbs", name=name, count=event.levels))


@narrate.register
def _stepped_down(event: SteppedDown) -> Told:
    yield _moved("sea-goes-down", event.move)


@narrate.register
def _dropped(event: Dropped) -> Told:
    yield _moved("sea-drops", event.move)


def _moved(key: str, move: Move) -> Line:
    return Line(say(key, name=move.who.name, start=move.start, end=move.end))


@narrate.register
def _fall_rolled(event: FallRolled) -> Told:
    yield ROLLS.show(event.thrown).line()
    if event.thrown.result.success:
        yield Line(say("sea-lands-well", name=event.who.name))


@narrate.register
def _stood_up(event: StoodUp) -> Told:
    yield Line(say("sea-rises" if event.in_turn else "sea-stands", name=event.who.name))


@narrate.register
def _guard_began(event: GuardBegan) -> Told:
    bonus = hidden_if(event.guarded.secret, say("sea-guard-bonus", bonus=event.guarded.bonus))
    yield Line(say("sea-guards", name=event.who.name, master=event.master.name, bonus=bonus))


@narrate.register
def _should_guard(event: ShouldGuard) -> Told:
    yield aside(say("sea-should-guard", name=event.who.name, master=event.master.name))


@narrate.register
def _experience_gained(event: ExperienceGained) -> Told:
    name, drama = event.who.name, show_amount(DRAMA, event.drama)
    gained = say("sea-experience", name=name, gained=event.gained, total=event.total, drama=drama)
    yield Line(hidden_if(event.who.secret, gained))


@narrate.register
def _rank_bought(event: RankBought) -> Told:
    who, what = event.who, event.what
    bought = say(
        "sea-rank-bought",
        name=who.name,
        what=TRAIT_WORDS.show(what) if isinstance(what, str) else knack_name(what),
        rank=event.rank,
        cost=event.cost,
        left=event.left,
    )
    yield Line(hidden_if(who.secret, bought, say("sea-improves", name=who.name)))
    if event.outdated:
        yield aside(hidden_if(who.secret, say("sea-stated-stays", typed=who.typed)))
