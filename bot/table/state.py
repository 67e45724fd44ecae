"""A table's records and pools during one command, and an account of what it used and changed."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, TypeVar

from pydantic_core import from_json

from pifia.bot.table.upgrades import image_of, read_record, read_text
from pifia.bot.text.refusal import RefusedError
from pifia.rules.play.kind import Kind
from pifia.storage import SMALL_TABLE, Image, Transaction, Written

T = TypeVar("T")

# With its history left out, a table of this size still makes an export that can be imported.
MOST_BYTES = 16_000_000
# One command may read or rewrite all of a game's sheets, while other chats wait.
MOST_IN_SHEETS = 1_000_000
MOST_IN_A_POOL = 10**13
_MOST_READ_SINGLY = 50


@dataclass
class Changes:
    """Records by `kind/key` as they were before, and how far each `holder/pool` moved."""

    before: dict[str, Image | None] = field(default_factory=dict)
    pools: dict[str, int] = field(default_factory=dict)


class State:
    """Nothing reaches the database until `save`."""

    def __init__(self, transaction: Transaction, table_id: int) -> None:
        self._transaction = transaction
        self._table_id = table_id
        self._texts = self._transaction.records.all_if_few(self._table_id)
        self._all_read = bool(self._texts)
        self._images: dict[str, Image | None] = {}
        self._values: dict[str, object] = {}
        self._originals: dict[str, object] = {}
        self._amounts: dict[tuple[str, str], int] | None = None
        self._whole_kinds: set[str] = set()
        self._whole_keys: set[str] = set()
        self._listed: dict[str, dict[str, Any]] = {}
        self._sizes: dict[str, int] = {}
        self.changes = Changes()
        self._scopes = [self.changes]
        self.used: set[str] = set()
        # In order, the paths that were written outside every `scope`.
        self.unscoped: list[str] = []

    def get(self, kind: Kind[T], key: str = "") -> T | None:
        """A record that the command builds on."""
        self.used.add(path_of(kind, key))
        return self.peek(kind, key)

    def peek(self, kind: Kind[T], key: str = "") -> T | None:
        """A record that the command only looks at, so that its past may still be undone."""
        path = f"{kind.name}/{key}"
        if path not in self._values:
            if path in self._texts and path not in self._images:
                self._values[path] = read_text(kind, *self._texts[path])
            else:
                self._values[path] = (image := self._image(path)) and read_record(kind, image)
            if path not in self.changes.before:
                self._originals[path] = self._values[path]
        return self._values[path]  # type: ignore[return-value]

    def every(self, kind: Kind[T]) -> dict[str, T]:
        """Peeks at all of a kind, by key."""
        if kind.name not in self._listed:
            self._listed[kind.name] = self._list(kind)
        return dict(self._listed[kind.name])

    def _list(self, kind: Kind[T]) -> dict[str, T]:
        if not (self._all_read or kind.name in self._whole_kinds):
            self._read_kind(kind.name)
        prefix = path_of(kind, "")
        keys = [
            path.removeprefix(prefix)
            for path in {*self._texts, *self._images}
            if path.startswith(prefix)
        ]
        return {key: value for key in sorted(keys) if (value := self.peek(kind, key)) is not None}

    def original(self, kind: Kind[T], key: str = "") -> T | None:
        """A record as it was before this command."""
        path = path_of(kind, key)
        if path not in self._originals:
            image = self.changes.before[path] if path in self.changes.before else self._image(path)
            self._originals[path] = image and read_record(kind, image)
        return self._originals[path]  # type: ignore[return-value]

    def put(self, kind: Kind[T], key: str, value: T | None) -> None:
        """None removes the record."""
        path = path_of(kind, key)
        if path in self._values and self._values[path] == value:
            image = self._image(path)
        else:
            image = None if value is None else image_of(kind, value)
        if kind.is_sheet:
            self._make_room(kind, _size(image) - _size(self._image(path)))
        self._write(path, image)
        self._values[path] = value

    def amount(self, holder: str, pool: str) -> int:
        return self._stored.get((holder, pool), 0) + self.changes.pools.get(f"{holder}/{pool}", 0)

    def amounts(self) -> dict[tuple[str, str], int]:
        return dict(self._stored)

    def add(self, holder: str, pool: str, amount: int) -> None:
        self._move(f"{holder}/{pool}", amount)

    def revert(self, changes: Changes) -> None:
        for path, image in changes.before.items():
            self._write(path, image)
        for path, amount in changes.pools.items():
            self._move(path, -amount)

    @contextmanager
    def scope(self) -> Iterator[Changes]:
        """An account of only what changes inside the block."""
        self._scopes.append(changes := Changes())
        yield changes
        self._scopes.pop()

    def save(self) -> None:
        """Refuses the command if it would leave a pool below zero, or the table too large."""
        records, growth, written = self._transaction.records, 0, []
        for path, before in self.changes.before.items():
            if (after := self._images[path]) != before:
                kind, _, key = path.partition("/")
                written.append(Written(kind, key, after, new=before is None))
                growth += _size(after) - _size(before)
        records.write_all(self._table_id, written)
        surely_fits = self._all_read and SMALL_TABLE + growth <= MOST_BYTES
        if growth > 0 and not surely_fits and records.size(self._table_id) > MOST_BYTES:
            raise RefusedError("table-too-large", megabytes=MOST_BYTES // 10**6)
        moved = {}
        for path, amount in self.changes.pools.items():
            holder, _, pool = path.rpartition("/")
            if self.amount(holder, pool) < 0:
                raise RefusedError("pool-spent-since")
            if self.amount(holder, pool) > MOST_IN_A_POOL:
                raise RefusedError("pool-too-large")
            if amount:
                moved[holder, pool] = amount
        self._transaction.pools.change(self._table_id, moved)

    @property
    def _stored(self) -> dict[tuple[str, str], int]:
        if self._amounts is None:
            self._amounts = self._transaction.pools.at(self._table_id)
        return self._amounts

    def _image(self, path: str) -> Image | None:
        """At a large table, one query brings all of a character, or all of the scene."""
        if path in self._texts and path not in self._images:
            version, text = self._texts[path]
            self._images[path] = Image(version, from_json(text))
        elif not (self._all_read or path in self._images):
            kind, _, key = path.partition("/")
            if kind in self._whole_kinds or key in self._whole_keys:
                return self._images.setdefault(path, None)
            if len(self._whole_keys) < _MOST_READ_SINGLY:
                self._read_key(key)
            else:
                self._read_kind(kind)
        return self._images.setdefault(path, None)

    def _read_key(self, key: str) -> None:
        for kind, image in self._transaction.records.of_key(self._table_id, key).items():
            self._images.setdefault(f"{kind}/{key}", image)
        self._whole_keys.add(key)

    def _read_kind(self, kind: str) -> None:
        for key, image in self._transaction.records.of_kind(self._table_id, kind).items():
            self._images.setdefault(f"{kind}/{key}", image)
        self._whole_kinds.add(kind)

    def _make_room(self, kind: Kind[T], growth: int) -> None:
        """Checked as they grow, so that a long sheet for a large group is refused early."""
        if kind.name not in self._sizes:
            self._sizes[kind.name] = self._transaction.records.size(self._table_id, kind.name)
        self._sizes[kind.name] += growth
        if growth > 0 and self._sizes[kind.name] > MOST_IN_SHEETS:
            raise RefusedError("sheet-all-too-large", megabytes=MOST_IN_SHEETS // 10**6)

    def _write(self, path: str, image: Image | None) -> None:
        for scope in self._scopes:
            scope.before.setdefault(path, self._image(path))
        if not self._scopes[1:]:
            self.unscoped.append(path)
        self._images[path] = image
        self._values.pop(path, None)
        self._listed.pop(path.partition("/")[0], None)
        self.used.add(path)

    def _move(self, path: str, amount: int) -> None:
        for scope in self._scopes if amount else ():
            scope.pools[path] = scope.pools.get(path, 0) + amount


def path_of(kind: Kind[T], key: str) -> str:
    return f"{kind.name}/{key}"


def _size(image: Image | None) -> int:
    return image.size if image else 0
