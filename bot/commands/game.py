"""What a game gives the shared commands: reading what is typed, and wording what is so."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar

from pifia.bot.commands.arguments.argument import Argument, Form, Values
from pifia.bot.commands.arguments.notation import require_few_rolls
from pifia.bot.commands.arguments.npc_head import NpcHead
from pifia.bot.commands.arguments.states import Adjustment, StateChange
from pifia.bot.commands.narration.checks import RollWording
from pifia.bot.commands.sheet_reader import SheetReader
from pifia.bot.table.view import TableView
from pifia.bot.text.offers import Offer, offer
from pifia.bot.text.spans import LONGEST_ECHO, shorten
from pifia.bot.text.words import Words
from pifia.grammar import Line
from pifia.grammar.names import Named
from pifia.rules.play.attacks import Foreseen, ToHit
from pifia.rules.play.character import Character
from pifia.rules.play.check import Check
from pifia.rules.play.effects import Effect
from pifia.rules.play.events import Event, Events
from pifia.rules.play.game_dice import GameDice
from pifia.rules.play.order import Order, Place
from pifia.rules.play.scene import Ruleset, Scene
from pifia.rules.play.sheet import BaseSheet

S = TypeVar("S", bound=BaseSheet)

# A rule with its order filled in.
Procedure: TypeAlias = Callable[[Scene, GameDice], Events]


class Rollable(NamedTuple):
    """`name` is what rolls it, and `label` has its die or rank too."""

    name: Words
    label: Words


class Rollables(NamedTuple):
    """A sheet's `own` skills, the `basic` traits that all have, and the skills that it lacks."""

    own: list[Rollable]
    basic: list[Rollable]
    others: list[Rollable]


class Game(ABC, Generic[S]):
    """The key of its `rules` starts the ids of its messages."""

    rules: Ruleset
    reader: type[SheetReader[S]]
    rolls: RollWording

    # The keys of the commands that can be planned.
    plannable: tuple[str, ...]
    # That of the command which spends the first pool.
    spending: str

    # Reading

    # The forms of `/damage`, `/heal`, `/vs` and `/advance`.
    forms: Mapping[str, Sequence[Form]]
    # What it adds to the arguments of `/attack` and `/set`, and to the head of `/npc`.
    attack_arguments: Sequence[Argument]
    state_arguments: Sequence[Argument]
    rank_arguments: Sequence[Argument]
    # Those of `/weapon`. Each gives some of the fields that `make_weapon` takes.
    weapon_arguments: Sequence[Argument]
    # Its own forms of `/effect`, and the arguments that say what an effect is `on`.
    effect_forms: Sequence[Form] = ()
    effect_arguments: Sequence[Argument] = ()

    @property
    def key(self) -> str:
        return self.rules.key

    def is_a_squad(self, sheet: S) -> bool:
        """Whether one sheet stands for several people."""
        return False

    def offer(self) -> Offer:
        return offer(f"{self.key}-name")

    @abstractmethod
    def read_check(self, scene: Scene, who: Character, typed: str) -> Check:
        """A roll that starts with the name of something on the sheet."""

    def read_checks(self, scene: Scene, party: Sequence[Character], typed: str) -> list[Check]:
        """The same roll for several."""
        require_few_rolls(len(party))
        return [self.read_check(scene, each, typed) for each in party]

    def command_meant(self, view: TableView, typed: str) -> tuple[Any, str] | None:
        """The game's own Command that a roll stands for, if any, with its arguments."""
        return None

    @abstractmethod
    def rollable(self, sheet: S) -> Named[Any]:
        """The names that such a roll may start with."""

    def is_bare_roll(self, typed: str) -> bool:
        """Whether a message has the look of the game's own way to write a roll."""
        return False

    def is_all_notation(self, label: str | None) -> bool:
        """Whether a label says nothing but what the roll has taken from it."""
        return not label

    def reworded(self, typed: str) -> str:
        """A roll that could not be read, with the game's own turns of phrase as notation."""
        return typed

    def reason(self, narration: str) -> str:
        """As much of it as a roll's label keeps."""
        return shorten(narration, LONGEST_ECHO)

    def as_rolled(self, scene: Scene, who: Character | None, line: Line) -> Line:
        """Plain notation, as it is at this table and for that character."""
        return line

    @abstractmethod
    def attack(self, view: TableView, clauses: Sequence[Values]) -> Procedure: ...

    @abstractmethod
    def foresee(self, view: TableView, clauses: Sequence[Values]) -> list[Foreseen]:
        """What that attack would roll, whoever's turn it is."""

    @abstractmethod
    def to_hit(self, view: TableView, clause: Values, targets: Sequence[Character]) -> list[ToHit]:
        """For an attack that names no target: its roll against each, as `foresee` would give it."""

    def bolder(
        self, scene: Scene, attacker: Character, target: Character, check: Check
    ) -> tuple[Words, Check] | None:
        """An option, as typed, that is worth its risk in that attack, and the roll with it."""
        return None

    @abstractmethod
    def spend(self, scene: Scene, who: Character | None) -> Events:
        """Take one of the pool that is spent on rolls."""

    def check_for_odds(self, view: TableView, typed: str) -> Check | None:
        """A roll that only its own command makes, and whose odds may be asked by its name."""
        return None

    def is_meant_as_attack(self, check: Check) -> bool:
        """Whether a roll's label is an option that only an attack would count."""
        return False

    @abstractmethod
    def states_after(self, scene: Scene, who: Character, change: StateChange) -> dict[str, int]:
        """As the rules' `set_state` takes them."""

    @abstractmethod
    def adjusted(self, sheet: S, change: Adjustment) -> str:
        """The line of a sheet that gives the number its new value."""

    def reworded_head(self, head: str) -> str:
        """That of `/npc`, with the game's own turns of phrase as its arguments."""
        return head

    def refuse_name(self, head: NpcHead) -> None:
        """If part of a new NPC's name was evidently meant for something else."""
        return

    def check_effect(self, effect: Effect) -> None:
        """Refuses one that cannot change what it is on."""
        return

    @abstractmethod
    def make_weapon(self, **fields: Any) -> Any:
        """Raises ValueError for numbers that no weapon can have."""

    @abstractmethod
    def without(self, sheet: S, name: str) -> S:
        """With the skill or other entry so named removed, if there is one."""

    def text_of_json(self, document: object) -> str | None:
        """A character builder's export, as a sheet. None for any other."""
        return None

    def holding(self, item: str) -> tuple[str, S] | None:
        """For an item that is written with its numbers: its name, and a sheet that has it."""
        return None

    def with_gear_changed(self, before: S, after: S) -> S:
        """`after`, with whatever follows from the gear that was gained or lost."""
        return after

    # Wording

    def condensed(self, events: Iterable[Event]) -> Iterable[Event]:
        """With those that share a line made one. None of them depends on the table."""
        return events

    @abstractmethod
    def describe(self, scene: Scene, who: Character) -> Words:
        """The game's own lines of a sheet."""

    @abstractmethod
    def rollables(self, scene: Scene, who: Character) -> Rollables:
        """For their menu."""

    def defaults(self, sheet: S) -> Words:
        """What stands for all that the sheet does not list, where that needs saying."""
        return None

    def prose(self, sheet: S) -> Sequence[Words]:
        """Whatever else the sheet keeps as text."""
        return ()

    @abstractmethod
    def status(self, scene: Scene, who: Character) -> Words:
        """Wounds and conditions, on one line."""

    def unhurt(self, scene: Scene, who: Character) -> Words:
        """That they have no wounds, where `status` leaves it unsaid."""
        return None

    @abstractmethod
    def describe_weapon(self, weapon: Any) -> Words: ...

    @abstractmethod
    def show_mark(self, place: Place) -> Words: ...

    def show_place(self, scene: Scene, order: Order, place: Place) -> Words:
        """Its mark, as the round stands."""
        return self.show_mark(place)

    def why_idle(self, scene: Scene, place: Place) -> Words:
        """For those who take no turns, and yet are not out."""
        return None

    @abstractmethod
    def goings_on(self, scene: Scene) -> Words:
        """The set pieces under way, for `/status`."""
