"""The records that are the table's own and no game's, and the list of all that games share."""

from dataclasses import dataclass, field, replace
from typing import Any, Literal

from pifia.bot.table.pace import Pace
from pifia.bot.table.stored import StoredWords
from pifia.bot.text.words import seen_by
from pifia.rules.play.attacks import LAST_ATTACK
from pifia.rules.play.character import CHARACTER
from pifia.rules.play.clock import CLOCK
from pifia.rules.play.counters import COUNTERS, THINGS
from pifia.rules.play.effects import EFFECTS
from pifia.rules.play.kind import Kind
from pifia.rules.play.plans import PLANS
from pifia.rules.play.players import AWAY, STANDING_ORDERS
from pifia.rules.play.reminders import REMINDED


@dataclass(frozen=True)
class Setup:
    """`options` are by game, so that changing game and back loses nothing."""

    language: Literal["en", "es"]
    game: str | None = None
    gms: tuple[str, ...] = ()
    options: dict[str, dict[str, int | str]] = field(default_factory=dict)
    pace: Pace = field(default_factory=Pace)


@dataclass(frozen=True)
class Request:
    """A roll that the GM called for in entry `asked`. `title` is what it rolls."""

    asked: int
    typed: str
    title: StoredWords

    def in_plain_sight(self) -> "Request":
        return replace(self, title=seen_by(None, self.title))


SETUP: Kind[Setup] = Kind("setup", Setup)
# These two are by member: the character that they play now, and their macros by name.
PLAYING: Kind[str] = Kind("playing", str)
MACROS: Kind[dict[str, str]] = Kind("macros", dict[str, str], free_text=True)

# By character.
REQUESTS: Kind[Request] = Kind("request", Request, public=Request.in_plain_sight, free_text=True)

SHARED: tuple[Kind[Any], ...] = (
    SETUP,
    CHARACTER,
    PLAYING,
    MACROS,
    LAST_ATTACK,
    REMINDED,
    EFFECTS,
    CLOCK,
    REQUESTS,
    STANDING_ORDERS,
    AWAY,
    COUNTERS,
    THINGS,
    PLANS,
)

MOST_MACROS = 200
