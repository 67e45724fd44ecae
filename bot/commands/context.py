"""What a command's handler is given. It passes on to other functions only the parts they use."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Concatenate, ParamSpec

from pifia.bot.commands.game import Game
from pifia.bot.commands.narration.narrator import Narrator
from pifia.bot.commands.reply_builder import ReplyBuilder
from pifia.bot.messages import Incoming, is_posted
from pifia.bot.table.journal import Journal
from pifia.bot.table.people import People
from pifia.bot.table.records import Setup
from pifia.bot.table.roster import Roster
from pifia.bot.table.scene import StoredScene
from pifia.bot.table.sender import Sender
from pifia.bot.table.setup import setup_of
from pifia.bot.table.state import State
from pifia.bot.table.view import TableView
from pifia.bot.text.locale import Locale
from pifia.bot.text.offers import Offer, in_rows
from pifia.bot.text.refusal import RefusedError
from pifia.bot.text.words import Reader
from pifia.rules.play.events import Event, Events
from pifia.rules.play.game_dice import GameDice
from pifia.rules.play.scene import Scene
from pifia.storage import Database, Member, Table, Transaction

P = ParamSpec("P")


class PostponedError(Exception):
    """The command is rolled back, and run again inside `work`, which is begun with no lock held."""

    def __init__(self, work: Callable[[Database], AbstractContextManager[Any]]) -> None:
        super().__init__()
        self.work = work


@dataclass
class Context:
    """`undecided` has the tables that a private message could be for, if it is not known which.

    `prepared` is what the work of a command that was postponed gave. In a plan that is being
    carried out, `set_off_by` is the member whose message did so.
    """

    message: Incoming
    transaction: Transaction
    table: Table
    member: Member
    dice: GameDice
    now: datetime
    games: Mapping[str, Game[Any]]
    undecided: Sequence[Table] = ()
    reply: ReplyBuilder = field(default_factory=ReplyBuilder)
    forgotten: bool = False
    prepared: Any = None
    # All that followed the name of the command in hand.
    typed: str = ""
    set_off_by: str | None = None
    # Whether plans are to go on, though the command may have left the fight as it was.
    plans_go_on: bool = False

    def __post_init__(self) -> None:
        self.go_on_at(self.table)

    def go_on_at(self, table: Table) -> None:
        """One that has taken the place of the last, of which all that was read is dropped."""
        self.table, self.member = table, self.member._replace(table_id=table.id)
        self.state = State(self.transaction, self.table.id)
        self.sender = Sender(self.member, self.state, by_plan=self.set_off_by is not None)
        speaker = self.set_off_by or self.member.id
        self.people = People(self.transaction, self.table, self.state, speaker)
        self.journal = Journal(self.transaction, self.table.id, self.state, self.sender)
        self._views: dict[str, TableView] = {}

    @property
    def setup(self) -> Setup:
        return setup_of(self.state)

    @property
    def locale(self) -> Locale:
        return Locale(self.setup.language, self.setup.game)

    @property
    def game(self) -> Game[Any]:
        if (key := self.setup.game) is None:
            self.require_table()
            if is_posted(self.table.chat):
                raise RefusedError("chat-inline-no-table")
            raise RefusedError("table-no-game").offering(self.game_offers())
        return self.games[key]

    @property
    def view(self) -> TableView:
        """Refuses a table that has no game, as `scene` and `roster` do."""
        game = self.game
        if game.key not in self._views:
            scene = self.scene_of(game)
            roster = Roster(scene, self.people, self.sender)
            self._views[game.key] = TableView(scene, roster, self.people, self.sender)
        return self._views[game.key]

    @property
    def scene(self) -> Scene:
        return self.view.scene

    @property
    def roster(self) -> Roster:
        return self.view.roster

    @property
    def away(self) -> bool:
        """Whether the command came from a private chat that is not the table itself."""
        return self.message.private and not self.table.private

    @property
    def reader(self) -> Reader | None:
        """Whose secrets may be shown in the chat that asked."""
        is_gm = self.sender.is_gm and not is_posted(self.message.chat)
        return Reader(self.sender.id, is_gm) if self.message.private else None

    def scene_of(self, game: Game[Any]) -> StoredScene:
        return StoredScene(game.rules, self.state, self.journal)

    def game_offers(self) -> list[Offer]:
        return in_rows((game.offer() for game in self.games.values()), 2)

    def require_gm(self) -> None:
        self.view.sender.require_gm()

    def require_table(self) -> None:
        """Ask which table a private command is for. Each answer sends it there."""
        if self.undecided:
            offers = (
                Offer(table.title or "?", self.message.text, table_id=table.id)
                for table in self.undecided
            )
            raise RefusedError("table-which").offering(() if self.message.file else offers)

    def play(
        self,
        rule: Callable[Concatenate[Scene, GameDice, P], Events],
        *order: P.args,
        **more: P.kwargs,
    ) -> None:
        """Carry out a rule that may throw dice, and tell its events."""
        self.tell(rule(self.scene, self.dice, *order, **more))

    def tell(self, events: Iterable[Event], *, quietly: bool = False) -> None:
        Narrator(self.reply, self.game, self.view, self.setup, quietly).tell(events)

    def save(self) -> None:
        if self.reply.discreet:  # It holds a roll that the table did not see.
            self.dice.fresh.clear()
        self.journal.close(self.now, self.dice, self.reply.gist, self.reply.announced)
