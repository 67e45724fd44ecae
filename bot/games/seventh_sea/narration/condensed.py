"""Events that share a line: a squad's or a henchman's attack, and those who fall together."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from pifia.bot.commands.narration.events import Line, Told, aside, narrate
from pifia.bot.games.seventh_sea.rolls import ROLLS
from pifia.bot.text.lookup import name_list
from pifia.bot.text.words import dotted, say, text
from pifia.rules.play.events import Event
from pifia.rules.seventh_sea.strikes import AttackRolled, Outmanoeuvred, SquadHit
from pifia.rules.seventh_sea.wounds import DamageRolled, FellUnconscious, ThugsFelled, Wounded

_OF_A_STRIKE = (Outmanoeuvred, SquadHit, DamageRolled, Wounded, ThugsFelled)


@dataclass(frozen=True)
class Fallen(Event):
    falls: tuple[FellUnconscious, ...]


@dataclass(frozen=True)
class LesserAttack(Event):
    """With what came of it. One like the attack before it is not `titled` again."""

    attack: AttackRolled
    titled: bool
    rest: list[Event] = field(default_factory=list)


def condensed(events: Iterable[Event]) -> list[Event]:
    """The fallen are told where the last of them fell."""
    events = list(events)
    falls = tuple(each for each in events if isinstance(each, FellUnconscious))
    told: list[Event] = []
    for event in events:
        line = told[-1] if told and isinstance(told[-1], LesserAttack) else None
        if isinstance(event, FellUnconscious) and falls[1:]:
            told += [Fallen(falls)] * (event is falls[-1])
        elif line and isinstance(event, _OF_A_STRIKE):
            line.rest.append(event)
        elif isinstance(event, AttackRolled) and event.by_a_lesser_npc:
            title = ROLLS.title(event.thrown.check)
            again = line and ROLLS.title(line.attack.thrown.check) == title
            told.append(LesserAttack(event, titled=not again))
        else:
            told.append(event)
    return told


@narrate.register
def _fallen(event: Fallen) -> Told:
    fallen = [each.who for each in event.falls]
    yield Line(say("sea-fall-unconscious", names=name_list(fallen, len(fallen))))
    yield from (
        told for each in event.falls for told in narrate(each) if not isinstance(told, Line)
    )


@narrate.register
def _lesser_attack(event: LesserAttack) -> Told:
    shown = ROLLS.show(thrown := event.attack.thrown)
    untitled = text("🎲 ", thrown.check.name, ": ", shown.outcome())
    rest = [told for each in event.rest for told in narrate(each) if isinstance(told, Line)]
    yield aside(dotted(shown.brief() if event.titled else untitled, *(e.words for e in rest)))
    yield Line(None, shown.gist)
    yield from (Line(None, words if gist is True else gist) for words, gist in rest if gist)
