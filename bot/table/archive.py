"""A table as a file."""

from collections.abc import Iterable, Iterator
from datetime import datetime
from typing import Any, NamedTuple

import pydantic_core
from pydantic_core import to_json

from pifia.bot.table.records import SHARED
from pifia.bot.table.sharing import giving_way
from pifia.bot.table.snapshot import Snapshot
from pifia.bot.table.upgrades import image_of
from pifia.bot.text.words import as_json, from_json, seen_by
from pifia.rules.play.character import CHARACTER
from pifia.rules.play.kind import Kind
from pifia.rules.play.scene import Ruleset
from pifia.storage import Database, RawEntry

FORMAT = "pifia-table"
VERSION = 1
MOST_BYTES = 20 * 2**20
_EXPORT_BYTES = 19_500_000
# Up to this size it is laid out for people to read.
_SMALL = 300_000


class Copies(NamedTuple):
    """There is no `public` one of a table that has no secrets."""

    whole: bytes
    public: bytes | None


def kinds_by_name(games: Iterable[Ruleset]) -> dict[str, Kind[Any]]:
    of_games = (kind for rules in games for kind in rules.kinds)
    return {kind.name: kind for kind in (*SHARED, *of_games)}


def export(
    database: Database, snapshot: Snapshot, games: Iterable[Ruleset], now: datetime
) -> Copies:
    """The whole state, and as much of the newest log as fits."""
    hidden = {key for key, each in snapshot.every(CHARACTER) if each.secret}
    head = {"format": FORMAT, "version": VERSION, "title": snapshot.table.title}
    head["exported_at"] = now.isoformat()
    whole, public = _Copy(head | {"secrets": True}), _Copy(head | {"secrets": False})
    for written, shown in giving_way(_records(snapshot, games, hidden)):
        whole.add("records", written)
        public.add("records", shown)
    for (holder, name), amount in sorted(snapshot.amounts.items()):
        for copy in [whole] if holder in hidden else [whole, public]:
            copy.add("pools", to_json({"holder": holder, "name": name, "amount": amount}))
    for entry in giving_way(snapshot.newest_first(database)):
        whole.add("log", written := _written(entry))
        public.add("log", _written(in_plain_sight(entry)) if entry.secret else written)
        if whole.room < 0 and public.room < 0:
            break
    return Copies(whole.encoded(), None if public.lists == whole.lists else public.encoded())


def is_veiled(key: str, hidden: Iterable[str]) -> bool:
    """A record is either one character's, under their id, or the whole table's."""
    return not key or key in hidden


def in_plain_sight(entry: RawEntry) -> RawEntry:
    summary = seen_by(None, from_json(pydantic_core.from_json(entry.summary)))
    return entry._replace(summary=to_json(as_json(summary)), dice=b"{}")


class _Copy:
    def __init__(self, head: dict[str, Any]) -> None:
        self._head = to_json(head)[:-1]
        self.lists: dict[str, list[bytes]] = {"records": [], "pools": [], "log": []}
        self.room = _EXPORT_BYTES - len(self._head) - len(to_json(self.lists))

    def add(self, name: str, item: bytes) -> None:
        self.room -= len(item) + 1
        if self.room >= 0 or name != "log":
            self.lists[name].append(item)

    def encoded(self) -> bytes:
        parts = [self._head]
        for name, items in self.lists.items():
            parts.append(f',"{name}":['.encode())
            for item in reversed(items) if name == "log" else items:
                parts += (item, b",")
            parts[len(parts) - bool(items) :] = [b"]"]
        compact = b"".join([*parts, b"}"])
        if len(compact) > _SMALL:
            return compact
        spaced = to_json(pydantic_core.from_json(compact), indent=2)
        return spaced if len(spaced) <= _EXPORT_BYTES else compact


def _records(
    snapshot: Snapshot, games: Iterable[Ruleset], hidden: set[str]
) -> Iterator[tuple[bytes, bytes]]:
    """Each for the GMs, and for everyone."""
    for kind in kinds_by_name(games).values():
        for key, stored in snapshot.every(kind):
            value = kind.sealed(stored) if kind.sealed else stored
            written = _record(kind, key, value)
            if kind.public and (kind.anyones or is_veiled(key, hidden)):
                yield written, _record(kind, key, kind.public(value))
            else:
                yield written, written


def _record(kind: Kind[Any], key: str, value: Any) -> bytes:
    return to_json({"kind": kind.name, "key": key, **image_of(kind, value)._asdict()})


def _written(entry: RawEntry) -> bytes:
    fields = entry._asdict()
    summary, dice = fields.pop("summary"), fields.pop("dice")
    return b'%b,"summary":%b,"dice":%b}' % (to_json(fields)[:-1], summary, dice)
