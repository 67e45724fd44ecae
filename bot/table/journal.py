"""The log: writing an entry for each command, undoing one, and taking an action back."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property
from itertools import takewhile, tee
from typing import Any, NamedTuple

from pydantic_core import to_json

from pifia.bot.table.repeats import Repeat
from pifia.bot.table.sender import BY_PLAN, Sender
from pifia.bot.table.setup import setup_of
from pifia.bot.table.state import Changes, State
from pifia.bot.table.stored import dumped, loaded
from pifia.bot.table.tallies import tallies_by_player
from pifia.bot.table.upgrades import ACTION_VERSION, read_action
from pifia.bot.text.locale import Locale
from pifia.bot.text.refusal import RefusedError
from pifia.bot.text.spans import one_line
from pifia.bot.text.words import (
    Reader,
    Words,
    abridged,
    as_json,
    dotted,
    from_json,
    has_secrets,
    lines,
    say,
)
from pifia.rules.play.actions import Action
from pifia.rules.play.game_dice import Amendments, Chance, GameDice
from pifia.storage import LogEntry, Standing, Transaction

# The bytes of earlier changes that one command may go back through.
MOST_TRACED = 2_000_000
_LONGEST_GIST = 200


@dataclass(frozen=True)
class Replay:
    """One action of an entry. `id` stays the same when it is played again, as does its `part`.

    It is `built_on` if a later part of its post changed the same records, outside any action.
    """

    id: str
    name: str
    action: Any
    amendments: Amendments
    chances: tuple[Chance, ...]
    changes: Changes
    version: int = 1
    part: str = ""
    built_on: bool = False


class TakenBack(NamedTuple):
    """Those that `followed` the `action` are in order, each with its part of the post."""

    action: Action
    followed: list[tuple[Action, str]]


@dataclass(frozen=True)
class Trace:
    """What an entry keeps for as long as it can be undone."""

    changes: Changes
    used: tuple[str, ...]
    replays: tuple[Replay, ...] = ()


def trace_of(entry: LogEntry) -> Trace | None:
    return loaded(Trace, entry.changes) if entry.changes else None


def replays_of(entry: LogEntry) -> tuple[Replay, ...]:
    trace = trace_of(entry)
    return trace.replays if trace else ()


def gist_of(entry: LogEntry, locale: Locale, reader: Reader | None = None) -> str:
    """Empty if `reader` may see none of it."""
    try:
        # With some to spare, for the blanks that `one_line` takes out.
        opening = locale.opening(from_json(entry.summary), reader, _LONGEST_GIST + 20)
    except LookupError:  # An imported entry can name any message.
        return ""
    return one_line(opening, _LONGEST_GIST)


def describe_entry(entry: LogEntry, locale: Locale, reader: Reader | None = None) -> Words:
    """On one line."""
    gist = gist_of(entry, locale, reader)
    actor = say("log-gm", name=entry.actor_name) if entry.by_gm else entry.actor_name
    actor = say("plan-of", name=actor) if entry.actor.startswith(BY_PLAN) else actor
    return say("log-entry", number=entry.number, actor=actor, gist=gist or say("log-in-private"))


class Journal:
    def __init__(
        self, transaction: Transaction, table_id: int, state: State, sender: Sender
    ) -> None:
        self._log, self._table_id = transaction.log, table_id
        self._state, self._sender = state, sender
        self._replays: list[Replay] = []
        # For each replay, how many unscoped writes there had been when its part ended.
        self._part_ends: list[int] = []
        self._traces: dict[int, Trace | None] = {}
        self._traced = 0
        self._undone: dict[int, LogEntry] = {}
        self._unread: Iterator[LogEntry] | None = None
        self._taken_back: str | None = None
        self._standing = Standing.IN_FORCE
        self._by_gm = sender.is_gm
        self.rollers: set[str] = set()
        self.repeat: Repeat | None = None
        # Set where the past cannot be reached again, as by an import.
        self.final = False

    @cached_property
    def number(self) -> int:
        """That of the entry which this command will have."""
        return self._log.last_number(self._table_id) + 1

    @property
    def goes_back(self) -> bool:
        """Whether this command undoes others, or replaces the table."""
        return self._standing is Standing.UNDOING or self.final

    def newest_first(self, start: int | None = None) -> Iterator[LogEntry]:
        return self._log.newest_first(self._table_id, start)

    def in_force(self) -> Iterator[LogEntry]:
        return self._log.in_force(self._table_id)

    def last_roll(self, *holders: str) -> LogEntry | None:
        return next((each for each in self.in_force() if set(holders) & set(each.rollers)), None)

    @contextmanager
    def recording(self, action: Action, dice: GameDice) -> Iterator[None]:
        """Keep the action, with what it changes inside the block."""
        replay_id = self._taken_back or f"{self.number}.{len(self._replays)}"
        self._taken_back = None
        with self._state.scope() as changes:
            yield
        chances, stored = tuple(dice.chances), dumped(action)
        self.rollers.update(chance.holder for chance in chances)
        self._replays.append(
            Replay(
                replay_id,
                action.name,
                stored,
                dice.amendments,
                chances,
                changes,
                ACTION_VERSION,
                dice.part,
            )
        )

    def end_part(self) -> None:
        """Of a post."""
        self._part_ends += [len(self._state.unscoped)] * (len(self._replays) - len(self._part_ends))

    def take_back(self, entry: LogEntry, replay: Replay) -> TakenBack:
        """Undo one action, which is the next to be recorded, and what followed from it."""
        action = self._action_of(entry, replay)
        replays = replays_of(entry)
        taken_back, touched = [replay], set(replay.changes.before)
        for later in replays[replays.index(replay) + 1 :]:
            if not touched.isdisjoint(later.changes.before):
                taken_back.append(later)
                touched.update(later.changes.before)
        self._refuse_if_built_on(entry, touched, {each.id for each in taken_back})
        if any(each.built_on for each in taken_back):
            raise RefusedError("log-went-on")
        followed = [(self._action_of(entry, each), each.part) for each in taken_back[1:]]
        for each in reversed(taken_back):
            self._state.revert(each.changes)
        self._taken_back = replay.id
        return TakenBack(action, followed)

    def undo(self, entry: LogEntry) -> None:
        trace = self._trace(entry)
        if trace is None:
            raise RefusedError("log-too-old", entry=self._describe(entry))
        self._refuse_if_built_on(
            entry, set(trace.changes.before), {each.id for each in trace.replays}
        )
        self._state.revert(trace.changes)
        self._undone[entry.number] = entry
        self._standing = Standing.UNDOING

    def close(
        self, now: datetime, dice: GameDice, gist: Sequence[Words], announced: Sequence[Words]
    ) -> None:
        """Save the command's changes, with an entry if it did anything."""
        state, sender, thrown = self._state, self._sender, dice.dice
        state.save()
        # Only now, so that they are written together.
        for entry in self._undone.values():
            entry.standing = Standing.UNDONE
        if not (gist or thrown or state.changes.before or state.changes.pools):
            return
        trace = Trace(state.changes, tuple(sorted(state.used)), tuple(self._finished_replays()))
        undoable = self._standing is Standing.IN_FORCE and not self.final
        tallies = tallies_by_player(state, sender, dice.fresh)
        self._log.append(
            table_id=self._table_id,
            number=self.number,
            at=now,
            actor=BY_PLAN * sender.by_plan + sender.id,
            actor_name=sender.name,
            by_gm=self._by_gm or sender.is_gm,
            secret=has_secrets(lines(*announced, *gist)),
            standing=self._standing,
            summary=as_json(abridged(dotted(*gist))),
            dice=thrown,
            rollers=sorted(self.rollers),
            changes=trace if undoable else None,
            repeat=self.repeat and list(self.repeat),
            tallies={player: list(each) for player, each in tallies.items()} or None,
        )

    def _finished_replays(self) -> Iterator[Replay]:
        self.end_part()
        for replay, end in zip(self._replays, self._part_ends, strict=True):
            untouched = replay.changes.before.keys().isdisjoint(self._state.unscoped[end:])
            yield replay if untouched else replace(replay, built_on=True)

    def _action_of(self, entry: LogEntry, replay: Replay) -> Action:
        action = read_action(replay.name, replay.version, replay.action)
        game = replay.name.rpartition(".")[0]
        if action is None or game not in ("", setup_of(self._state).game):
            raise RefusedError("log-lapsed", number=entry.number)
        return action

    def _recent(self) -> Iterator[LogEntry]:
        """Those in force as the command began. No page of them is read twice."""
        self._unread, again = tee(self._unread or self.in_force())
        return again

    def _trace(self, entry: LogEntry) -> Trace | None:
        """The first can always be read, so that any command can be undone."""
        if entry.number not in self._traces:
            self._traced += len(to_json(entry.changes))
            if self._traces and self._traced > MOST_TRACED:
                raise RefusedError("log-too-much")
            self._traces[entry.number] = trace_of(entry)
        return self._traces[entry.number]

    def _describe(self, entry: LogEntry) -> Words:
        setup = setup_of(self._state)
        return describe_entry(entry, Locale(setup.language, setup.game))

    def _refuse_if_built_on(self, entry: LogEntry, records: set[str], actions: set[str]) -> None:
        for later in takewhile(lambda each: each.number > entry.number, self._recent()):
            if later.number in self._undone:
                continue
            trace = self._trace(later)
            replayed = trace and not actions.isdisjoint(each.id for each in trace.replays)
            if trace is None or replayed or not records.isdisjoint(trace.used):
                raise RefusedError("log-built-on", later=self._describe(later), number=later.number)
