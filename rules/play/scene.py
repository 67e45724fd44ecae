"""What a rule is given: a scene, and with it the ruleset of the game being played."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import Any, ClassVar, Protocol, TypeVar

from pifia.grammar.rolls import Roll
from pifia.rules.play.character import Character
from pifia.rules.play.check import Attempts, Check
from pifia.rules.play.decision import Decision
from pifia.rules.play.events import Events, EventsAnd
from pifia.rules.play.game_dice import GameDice
from pifia.rules.play.kind import Kind
from pifia.rules.play.order import Acted, Entrant, Order, Place
from pifia.rules.play.pool import Pool

T = TypeVar("T")
MOST_OF_AN_OPTION = 99


class Records(Protocol):
    """The part of a scene that an export has too."""

    def peek(self, kind: Kind[T], key: str = "") -> T | None:
        """A record that the command only looks at, so that its past may still be undone."""

    def every(self, kind: Kind[T]) -> dict[str, T]:
        """Peeks at all of a kind, in the order of their keys."""


class Scene(Records, Protocol):
    """A table's records and pools during one command. A record's key is a character's id, or ""."""

    @property
    def rules(self) -> "Ruleset": ...

    @property
    def number(self) -> int:
        """That of the command being carried out, which no other has had."""

    def get(self, kind: Kind[T], key: str = "") -> T | None:
        """A record that the command builds on, whose past can then no longer be changed."""

    def put(self, kind: Kind[T], key: str, value: T | None) -> None:
        """None removes the record."""

    def amount(self, holder: str, pool: str) -> int: ...

    def add(self, holder: str, pool: str, amount: int) -> None: ...

    def option(self, name: str) -> int | str: ...

    def weapon_in(self, text: str) -> str | None:
        """The id of the weapon that a sheet's own words mention."""

    def is_name_of(self, term: str, text: str) -> bool:
        """Whether a sheet's own words are a name, in any language, of one of the game's terms."""

    def replayable(self, action: Any, dice: GameDice) -> AbstractContextManager[None]:
        """What changes inside the block can be taken back, and the action played again."""


@dataclass(frozen=True)
class Option:
    """One of `values`; with none, a number."""

    default: int | str
    values: tuple[str, ...] = ()

    def allows(self, value: int | str) -> bool:
        return value in (self.values or range(MOST_OF_AN_OPTION + 1))


class Ruleset(ABC):
    """What the shared rules ask of a game.

    Methods that only ask about a character must peek, so that passing a turn builds on nobody.
    """

    key: str
    options: ClassVar[Mapping[str, Option]]
    # Several options that one word sets.
    option_sets: ClassVar[Mapping[str, Mapping[str, int | str]]] = {}
    # The first is the one that is spent on rolls.
    pools: tuple[Pool, ...]
    presets: Mapping[str, Any]
    # These two are by character.
    sheets: Kind[Any]
    conditions: Kind[Any]
    # Those that the GM defines, by name.
    weapons: Kind[dict[str, Any]]
    orders: Kind[Order]
    other_kinds: tuple[Kind[Any], ...] = ()
    # Any others that are by character, and go when the character does.
    character_kinds: tuple[Kind[Any], ...] = ()
    # Whether an entrant may bring a number, and whether waiting for a later moment is free.
    numbered = False
    may_hold = False
    most_actions = 1
    # The least that a GM would add to a roll by hand.
    usual_modifier = 1
    # The sorts of decision that a standing order can answer.
    standing_orders: tuple[str, ...] = ()

    @property
    def kinds(self) -> tuple[Kind[Any], ...]:
        others = *self.other_kinds, *self.character_kinds
        return self.sheets, self.conditions, self.weapons, self.orders, *others

    def is_consistent(self, scene: Records) -> bool:
        """Whether imported records agree with each other."""
        return True

    # Characters

    @abstractmethod
    def blank(self, *, npc: bool) -> Any: ...

    @abstractmethod
    def starts_with(self, scene: Scene, sheet: Any) -> int:
        """How much of the first pool a hero does."""

    def is_with_heroes(self, scene: Scene, who: Character) -> bool:
        """Which of a fight's two sides they are on."""
        return not who.npc

    def is_a_hero(self, scene: Scene, who: Character) -> bool:
        """Whether they have a first pool of their own, and do not draw on the GM's."""
        return not who.npc

    def gm_starts_with(self, scene: Scene) -> int:
        return 0

    @abstractmethod
    def set_state(self, scene: Scene, who: Character, name: str, value: int) -> None:
        """Put one part of a condition right by hand."""

    def own_weapons(self, scene: Scene, sheet: Any) -> Mapping[str, Any]:
        """By id, those that have their numbers on a sheet."""
        return {}

    @abstractmethod
    def carried(self, scene: Scene, sheet: Any) -> Sequence[Any]:
        """The Arms that they have, but for bare hands."""

    def renew(self, scene: Scene, who: Character) -> None:
        """After an NPC has been described anew."""
        return

    def release(self, scene: Scene, dice: GameDice, who: Character) -> Events:
        """Take a character who is being removed out of whatever is going on."""
        yield from ()

    @abstractmethod
    def is_out(self, scene: Scene, who: Character) -> bool: ...

    def is_disarmed(self, scene: Scene, who: Character) -> bool:
        return False

    def is_present(self, scene: Scene, who: Character) -> bool:
        """Whether they are in a fight that is started with no names."""
        return not self.is_out(scene, who)

    def takes_turns(self, scene: Scene, who: Character) -> bool:
        return not self.is_out(scene, who)

    def can_act(self, scene: Scene, who: Character) -> bool:
        return self.takes_turns(scene, who)

    @abstractmethod
    def require_able(self, scene: Scene, who: Character, *, by_gm: bool) -> Events:
        """Refuse an action by someone who cannot take one, or perhaps only warn the GM."""

    # Rolls

    @abstractmethod
    def attempt(self, dice: GameDice, purpose: str, roll: Roll, check: Check) -> Attempts:
        """Throw a roll, with whatever has been spent on it."""

    def use_up(self, scene: Scene, check: Check) -> Check:
        """Take away whatever is good for one roll only. Returns the check as it is then rolled."""
        return check

    def cost_of(self, check: Check) -> int:
        """How much of the first pool a roll says that it spends."""
        return 0

    def pay_for(self, scene: Scene, who: Character, check: Check) -> Events:
        """Take that cost."""
        yield from ()

    def as_an_action(self, scene: Scene, who: Character, check: Check, acted: Acted) -> Check:
        """With what the rest of their turn adds to a roll that is one of its actions."""
        return check

    # The order

    @abstractmethod
    def enter(
        self, scene: Scene, dice: GameDice, order: Order, entrants: Sequence[Entrant]
    ) -> EventsAnd[list[Place]]:
        """Their places, in a new fight or one that is under way."""

    @abstractmethod
    def new_round(self, scene: Scene, dice: GameDice, order: Order) -> EventsAnd[Order]: ...

    @abstractmethod
    def start_turn(self, scene: Scene, dice: GameDice, order: Order, who: Character) -> Events:
        """Called again whenever things change during the turn, so it must do each thing once."""

    def end_turn(self, scene: Scene, who: Character) -> Events:
        """Just before the turn passes. It must change nothing, or it would bar a reroll."""
        yield from ()

    def can_hold(self, scene: Scene, who: Character) -> bool:
        """One who cannot also loses a turn that they were holding."""
        return True

    def acts_at_will(self, place: Place) -> bool:
        """Whether it may take its turn before its time."""
        return False

    def resume(self, scene: Scene, dice: GameDice) -> Events:
        """Go on with a set piece that was waiting for a decision."""
        yield from ()

    def time_passes(self, scene: Scene, dice: GameDice, start: int, end: int) -> Events:
        yield from ()

    @abstractmethod
    def end_scene(self, scene: Scene, dice: GameDice, *, adventure: bool) -> Events: ...

    def end_session(self, scene: Scene) -> Events:
        yield from ()

    # Decisions

    @abstractmethod
    def decision(self, scene: Scene, who: Character) -> Decision | None: ...

    def secret_decisions(self, scene: Scene) -> list[Decision]:
        """Those that a player answers in private, and cannot merely accept."""
        return []

    @abstractmethod
    def accept(self, scene: Scene, dice: GameDice, decision: Decision) -> Events:
        """Let it happen, spending nothing."""
