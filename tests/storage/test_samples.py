"""What each release stored must open, whole, in this one."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from pifia.bot import Engine
from pifia.storage import restore
from tests.support.clock import Clock
from tests.support.dice import NextFaces
from tests.support.messages import drain
from tests.support.table import Table, attached

RELEASES = sorted((Path(__file__).parents[1] / "samples").iterdir())
# What is waiting in each sample, and what settling it says.
GAMES = {
    "western": ("ana", "/soak", (5, 1), "Ana soaks it all"),
    "sea": ("gm", "/kill Wilson confirm", (), "Wilson dies"),
}
pytestmark = pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)


def holds(later, stored):
    """A later version may add fields, but not lose or change any."""
    if isinstance(stored, dict):
        return all(key in later and holds(later[key], value) for key, value in stored.items())
    if isinstance(stored, list):
        return len(later) == len(stored) and all(map(holds, later, stored))
    return later == stored


def check_whole_and_playable(table, export, game):
    stored, opened = json.loads(export.read_bytes()), table.archive()
    opened["log"] = opened["log"][: len(stored["log"])]
    assert holds(opened, {part: stored[part] for part in opened})
    assert "Round 1" in table.do("gm", "/status")
    assert "A fight begins" in table.do("gm", "/history 100")
    who, command, faces, outcome = GAMES[game]
    assert outcome in table.do(who, command, *faces)
    assert "Over to" in table.do("gm", "/next")


def test_its_database(release, either_database, tmp_path):
    file = tmp_path / ("pifia.db" if either_database.startswith("sqlite") else "backup.db")
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript((release / "database.sql").read_text("utf-8"))
    if file.name == "backup.db":
        restore(file, either_database)
    dice, clock = NextFaces(), Clock()
    with Engine(either_database, dice=dice, clock=clock) as engine:
        (unsent,) = drain(engine, "sea")
        assert unsent.reply.choices
        clock.wait(hours=2)
        engine.tick()
        assert "waiting for you" in drain(engine, "western")[0].reply.text
        for game in GAMES:
            table = Table(engine, dice, game)
            check_whole_and_playable(table, release / f"{game}.json", game)
            table.do("gm", "/undo #3")
            assert "Round" not in table.do("gm", "/status")


@pytest.mark.parametrize("game", GAMES)
def test_its_export(release, game):
    dice, export = NextFaces(), release / f"{game}.json"
    with Engine("sqlite://", dice=dice) as engine:
        table = Table(engine, dice)
        table.do("gm", "/import", **attached(export.read_bytes()))
        check_whole_and_playable(table, export, game)
