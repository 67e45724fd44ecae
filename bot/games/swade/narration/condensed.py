"""Events that share a line: an Extra's attack, a duel's shot, and those who fall together."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from pifia.bot.commands.narration.events import Line, Told, aside, narrate
from pifia.bot.games.swade.narration.attacks import show_shot
from pifia.bot.games.swade.rolls import ROLLS
from pifia.bot.text.dice.parts import Detail
from pifia.bot.text.lookup import name_list
from pifia.bot.text.words import dotted, join, say, text
from pifia.rules.play.character import Character
from pifia.rules.play.decisions import DecisionPut
from pifia.rules.play.events import CharacterEvent, Event
from pifia.rules.play.turn_flow import ActedOutOfTurn
from pifia.rules.swade.ammunition import Fired
from pifia.rules.swade.attack import SameActionTwice
from pifia.rules.swade.blows import (
    BlowQueued,
    ExtraOut,
    Shaken,
    SoakedAll,
    SoakRolled,
    Unharmed,
    Wounded,
    WoundsWait,
)
from pifia.rules.swade.damage import DamageRolled
from pifia.rules.swade.incapacitation import BeganToBleed, DeathWaits, Died, Incapacitated, Injured
from pifia.rules.swade.shifts import Shifted
from pifia.rules.swade.shootout import Drew
from pifia.rules.swade.spending import BennySpent
from pifia.rules.swade.standoff import StareWon
from pifia.rules.swade.strikes import AttackRolled, ShotCompared, Strayed
from pifia.rules.swade.trait_checks import trait_result

_OF_A_STRIKE = (ShotCompared, DamageRolled, Shifted, Strayed, Fired)
_OF_A_BLOW = (Unharmed, Shaken, Wounded, BlowQueued, WoundsWait)
_AFTER_A_BLOW = (SoakRolled, SoakedAll, Injured, Incapacitated, DeathWaits, Died, BeganToBleed)


@dataclass(frozen=True)
class Fallen(Event):
    extras: tuple[Character, ...]


@dataclass(frozen=True)
class AllOutOfTurn(Event):
    party: tuple[Character, ...]


@dataclass(frozen=True)
class OneLine(Event):
    """`first`, and what came of it. An attack like the one before it is not `titled` again."""

    first: Event
    titled: bool = True
    rest: list[Event] = field(default_factory=list)

    def takes(self, event: Event) -> bool:
        if isinstance(self.first, AttackRolled | DamageRolled):
            hits = [each for each in (self.first, *self.rest) if isinstance(each, DamageRolled)]
            if isinstance(event, _OF_A_BLOW):
                return bool(hits) and event.who == hits[-1].who
            own = _OF_A_STRIKE if isinstance(self.first, AttackRolled) else Shifted
            return isinstance(event, own)
        assert isinstance(self.first, CharacterEvent | BennySpent)
        return isinstance(event, _OF_A_BLOW + _AFTER_A_BLOW) and event.who == self.first.who


def condensed(events: Iterable[Event]) -> list[Event]:
    """The fallen are told where the last of them fell."""
    events = list(events)
    fallen = tuple(each.who for each in events if isinstance(each, ExtraOut))
    early = tuple(dict.fromkeys(each.who for each in events if isinstance(each, ActedOutOfTurn)))
    duel = any(isinstance(each, Drew) for each in events)
    blast = sum(isinstance(each, DamageRolled) for each in events) > 1
    blast &= not any(isinstance(each, AttackRolled) for each in events)
    told: list[Event] = []
    line, last_title = None, None
    for event in events:
        if isinstance(event, ExtraOut):
            told += [Fallen(fallen) if fallen[1:] else event] * (event.who == fallen[-1])
        elif isinstance(event, ActedOutOfTurn) and early[1:]:
            told += [AllOutOfTurn(early)] * (event.who == early[0])
        elif isinstance(event, SameActionTwice):
            told += [event] * (not any(isinstance(each, SameActionTwice) for each in told))
        elif isinstance(event, DecisionPut):
            told.append(event)
        elif duel and isinstance(event, StareWon):
            # The draw shows the bonus.
            continue
        elif line and line.takes(event):
            line.rest.append(event)
        elif isinstance(event, AttackRolled) and (duel or not trait_result(event.thrown).wild_die):
            title = ROLLS.title(event.thrown.check)
            told.append(line := OneLine(event, titled=title != last_title))
            last_title = title
        elif (blast and isinstance(event, DamageRolled)) or (
            duel and isinstance(event, (BennySpent, *_OF_A_BLOW, *_AFTER_A_BLOW))
        ):
            told.append(line := OneLine(event))
        else:
            told.append(event)
            line, last_title = None, None
    return told


@narrate.register
def _fallen(event: Fallen) -> Told:
    yield Line(say("swade-extras-out", names=name_list(event.extras, len(event.extras))))


@narrate.register
def _all_out_of_turn(event: AllOutOfTurn) -> Told:
    yield aside(say("fight-out-of-turn", name=name_list(event.party, len(event.party))))


@narrate.register
def _one_line(event: OneLine) -> Told:
    first = event.first
    told = [part for each in (first, *event.rest) for part in _briefly(each, titled=event.titled)]
    parts = [each for each in told if isinstance(each, Line)]
    victim = f"{first.who.name}: " if isinstance(first, DamageRolled) else None
    yield aside(text(victim, dotted(*(each.words for each in parts))))
    yield from (Line(None, words if gist is True else gist) for words, gist in parts if gist)
    yield from (each for each in told if not isinstance(each, Line))


def _briefly(event: Event, *, titled: bool) -> Told:
    match event:
        case AttackRolled(thrown, shots):
            shown = ROLLS.show(thrown)
            heading = shown.heading() if titled else f"🎲 {thrown.check.name}"
            compared = shots > 1 and not trait_result(thrown).fumble
            body = shown.working(Detail(), "; ") if compared else shown.outcome()
            yield Line(join(": ", (heading, body)), shown.gist)
        case ShotCompared():
            yield aside(show_shot(event))
        case SoakRolled():
            shown = ROLLS.show(event.vigor)
            yield Line(shown.brief(), shown.gist)
        case BlowQueued():
            yield Line(say("swade-blow-waits"), say("swade-blow-queued", name=event.who.name))
        case _:
            yield from narrate(event)
