"""Staging an export as a table of its own, which is checked as it goes in."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime
from itertools import groupby
from typing import Any

from pifia.bot.table import state
from pifia.bot.table.archive import kinds_by_name
from pifia.bot.table.archive_reader import (
    Pool,
    check_format,
    contents,
    damage_refused,
    read_entry,
    read_stored,
)
from pifia.bot.table.consistency import Outline
from pifia.bot.table.kept_secrets import (
    born_in,
    counterparts,
    filled_in,
    holds_secrets,
    originals,
    tells_a_secret,
)
from pifia.bot.table.sharing import batches, one_of_many
from pifia.bot.table.snapshot import Snapshot
from pifia.bot.table.upgrades import image_of
from pifia.bot.text.refusal import RefusedError
from pifia.rules.play.character import CHARACTER, Character
from pifia.rules.play.roster import MOST_CHARACTERS
from pifia.rules.play.scene import Ruleset
from pifia.rules.play.validation import require
from pifia.storage import Database, Image, RawEntry, StorageError, Table, Transaction, Written

_MOST_POOLS = 10 * MOST_CHARACTERS


@dataclass
class Staged:
    """`number` is for the next entry of its log.

    It is `lacking` if it came from the group's copy, unless the table had all that was missing and
    there is no secret NPC. Their numbers were `kept` from the table, or else are `lost`.
    """

    table_id: int
    number: int
    lacking: bool
    kept: list[Character]
    lost: list[Character]
    replaced: int | None = None

    def take_the_place_of(self, transaction: Transaction, table: Table, now: datetime) -> Table:
        self.replaced = table.id
        return transaction.staging.switch(table, self.table_id, now)


@contextmanager
def staged(
    database: Database,
    snapshot: Snapshot,
    content: bytes,
    games: Mapping[str, Ruleset],
    now: datetime,
) -> Iterator[Staged]:
    """Afterwards, whichever of it and the table that it was to replace is not in use is deleted."""
    with damage_refused():
        check_format(content)
    with database.transaction() as transaction:
        table_id = transaction.staging.begin(now)
    ready = None
    try:
        with damage_refused():
            ready = _Stage(database, snapshot, table_id, games).fill(content)
        yield ready
    finally:
        # Pruning deletes what is left.
        with suppress(StorageError):
            _discard(database, table_id)
            if ready and ready.replaced:
                _discard(database, ready.replaced)


def _discard(database: Database, table_id: int) -> None:
    more = True
    while more:
        with one_of_many(database) as transaction:
            more = transaction.staging.discard_some(table_id)


def _require_room(size: int) -> None:
    if size > state.MOST_BYTES:
        raise RefusedError("table-too-large", megabytes=state.MOST_BYTES // 10**6)


class _Stage:
    def __init__(
        self, database: Database, snapshot: Snapshot, table_id: int, games: Mapping[str, Ruleset]
    ) -> None:
        self._database, self._snapshot, self._table_id = database, snapshot, table_id
        self._games, self._kinds = games, kinds_by_name(games.values())
        self._outline = Outline(games)
        self._size = 0
        self._amounts: dict[tuple[str, str], int] = {}
        self._times: dict[int, datetime] = {}
        # What says whether it has its secrets: its own word, or else what it holds.
        self._has_secrets: bool | None = None
        self._told_of: set[str] = set()
        self._log_hides = self._log_tells = False
        # Whether it has a place for a secret that the table cannot fill.
        self._gaps = False

    def fill(self, content: bytes) -> Staged:
        add = {
            "records": self._add_records,
            "pools": self._add_pools,
            "log": self._add_entries,
            "secrets": self._add_mark,
        }
        for name, run in groupby(contents(content), lambda piece: piece.name):
            add[name](piece.value for piece in run)
        self._outline.check(self._amounts)
        characters = self._outline.every(CHARACTER).values()
        hidden = [each for each in characters if each.secret]
        public = self._is_public({each.id for each in hidden})
        kept = self._keep_secrets(hidden) if public else {}
        with one_of_many(self._database) as transaction:
            transaction.staging.add_pools(self._table_id, self._amounts)
        # A new character's id is made from its entry's number.
        number = max([0, *self._times, *map(born_in, characters)]) + 1
        lost = [each for each in hidden if public and each.id not in kept]
        lacking = public and (bool(hidden) or self._gaps)
        return Staged(self._table_id, number, lacking, [c for c in hidden if c.id in kept], lost)

    def _add_records(self, items: Iterable[Any]) -> None:
        for batch in batches(map(self._noted_record, items), lambda row: row[2].size):
            with one_of_many(self._database) as transaction:
                transaction.staging.add_records(self._table_id, batch)

    def _noted_record(self, item: Any) -> tuple[str, str, Image]:
        kind, key, value, image = read_stored(item, self._kinds)
        self._outline.add(kind, key, value)
        # New fields must not take what an earlier release stored past the limit.
        self._size += min(Image(item["version"], item["data"]).size, image.size)
        _require_room(self._size)
        if tells_a_secret(kind, value):
            self._told_of.add(key)
        return kind.name, key, image

    def _add_pools(self, items: Iterable[Any]) -> None:
        for pool in map(Pool.model_validate, items):
            require((pool.holder, pool.name) not in self._amounts)
            require(len(self._amounts) < _MOST_POOLS)
            self._amounts[pool.holder, pool.name] = pool.amount
            self._told_of.add(pool.holder)

    def _add_entries(self, items: Iterable[Any]) -> None:
        entries = map(self._noted_entry, items)
        for batch in batches(entries, lambda entry: len(entry.summary) + len(entry.dice)):
            ours = originals(self._database, self._snapshot, batch)
            self._gaps |= any(each.secret and each.number not in ours for each in batch)
            rows = [ours.get(each.number, each) for each in batch]
            with one_of_many(self._database) as transaction:
                transaction.staging.add_entries(self._table_id, rows)

    def _noted_entry(self, item: Any) -> RawEntry:
        entry = read_entry(item)
        require(entry.number not in self._times)
        self._times[entry.number] = entry.at
        if entry.secret and self._has_secrets is None and not self._log_tells:
            self._log_hides, self._log_tells = True, holds_secrets(entry)
        return entry

    def _add_mark(self, items: Iterable[Any]) -> None:
        for mark in items:
            require(isinstance(mark, bool))
            self._has_secrets = mark

    def _is_public(self, hidden: set[str]) -> bool:
        """With no mark, it is if it has places for secrets and every one is empty."""
        if self._has_secrets is not None:
            return not self._has_secrets
        tells = self._log_tells or not hidden.isdisjoint(self._told_of)
        return bool(hidden or self._log_hides) and not tells

    def _keep_secrets(self, hidden: list[Character]) -> dict[str, str]:
        twins = counterparts(self._database, self._snapshot, hidden, self._times)
        for batch in batches(self._kept_records(twins), lambda row: row[2].size):
            with one_of_many(self._database) as transaction:
                written = (Written(*record, new=False) for record in batch)
                transaction.records.write_all(self._table_id, written)
        with self._database.transaction() as transaction:
            _require_room(transaction.records.size(self._table_id))
        names = {name for _, name in self._snapshot.amounts}
        for key, twin in twins.items():
            ours = ((name, self._snapshot.amounts.get((twin, name))) for name in names)
            self._amounts |= {(key, name): amount for name, amount in ours if amount}
        return twins

    def _kept_records(self, twins: Mapping[str, str]) -> Iterator[tuple[str, str, Image]]:
        for kind in self._kinds.values():
            own = {key: key for key in self._outline.every(kind)} if kind.anyones else {}
            for key, twin in {"": "", **own, **twins}.items():
                if kind.public and (shown := self._outline.peek(kind, key)) is not None:
                    ours = self._snapshot.get(kind, twin)
                    self._gaps |= ours is None or kind.public(ours) != shown
                    value = filled_in(kind, shown, ours, self._games.values())
                    if value != shown:
                        yield kind.name, key, image_of(kind, value)
