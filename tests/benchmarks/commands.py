"""Commands through the engine, committed to a SQLite file."""

import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from functools import partial
from pathlib import Path
from unittest.mock import patch

from sqlalchemy import event
from sqlmodel import Field, Session, SQLModel, create_engine

from pifia.bot import Engine
from tests.benchmarks.fight import Fight, unlike_the_others
from tests.benchmarks.timing import seconds, side_by_side
from tests.support.messages import incoming

_ENTRIES_A_TABLE = 100


class Counter(SQLModel, table=True):
    id: int = Field(primary_key=True)
    amount: int


class Note(SQLModel, table=True):
    id: int | None = Field(default=None, primary_key=True)
    text: str


def _peer(path):
    """As durable as ours."""
    engine = create_engine(f"sqlite:///{path}")

    @event.listens_for(engine, "connect")
    def configure(connection, _):
        connection.executescript("PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL")

    SQLModel.metadata.create_all(engine)
    with Session(engine) as session, session.begin():
        session.add(Counter(id=1, amount=0))

    def work():
        with Session(engine) as session, session.begin():
            session.get(Counter, 1).amount += 1
            session.add(Note(text="one more"))

    return work


def _rates(folder):
    with Engine(f"sqlite:///{folder}/pifia.db") as engine:
        fight = Fight(engine, "saloon")
        roll, attack, peer = side_by_side(
            partial(seconds, lambda: engine.handle(incoming("/r 2d8!+w-2", chat="dice")), 200),
            partial(fight.seconds_an_attack, 60),
            partial(seconds, _peer(folder / "peer.db"), 200),
        )
    for what, ours, target in (("A roll", roll, 0.5), ("An attack in a fight of ten", attack, 0.2)):
        yield (
            f"{what}, committed to SQLite",
            f"{1 / ours:.0f} a second",
            f"SQLModel {1 / peer:.0f} a second",
            f"{peer / ours:.2f} of its rate",
            str(target),
            peer / ours >= target,
        )


def _prompt(folder):
    with Engine(f"sqlite:///{folder}/prompt.db") as engine:
        fight = Fight(engine, "saloon", a_side=10, sheet=unlike_the_others)
        attacks = partial(fight.seconds_an_attack, 60)

        def unprompted():
            with patch("pifia.bot.engine.handling.prompt_the_turn", lambda *_: None):
                return attacks()

        prompted, bare = side_by_side(attacks, unprompted)
    yield (
        "An attack whose reply prompts the next turn with ten targets",
        f"{prompted * 1e3:.1f} ms",
        f"with no prompt: {bare * 1e3:.1f} ms",
        f"{prompted / bare:.2f}× the time",
        "1.5× at most",
        prompted / bare <= 1.5,
    )


def _fill(path, tables):
    """Copies of one real table, their rows interleaved as years of play would leave them."""
    with Engine(f"sqlite:///{path}") as engine:
        Fight(engine, "chat 1").seconds_an_attack(_ENTRIES_A_TABLE)
    changed = {"id": "n", "table_id": "n", "chat": "'chat ' || n"}
    with closing(sqlite3.connect(path)) as database, database:
        database.execute("DELETE FROM log WHERE number > ?", [_ENTRIES_A_TABLE])
        for name in ("tables", "addresses", "members", "records", "pools", "log", "inbox"):
            columns = [row[1] for row in database.execute(f"PRAGMA table_info({name})")]
            new = {**changed, "id": "id"} if name == "members" else changed
            values = ", ".join(new.get(column, f'"{column}"') for column in columns)
            database.execute(
                "WITH RECURSIVE ids(n) AS (SELECT 2 UNION SELECT n + 1 FROM ids WHERE n < ?) "
                f"INSERT INTO {name} SELECT {values} FROM {name} CROSS JOIN ids",
                [tables],
            )
        assert database.execute("SELECT count(*) FROM log").fetchone() == (
            tables * _ENTRIES_A_TABLE,
        )


def _at_scale(path, tables):
    command = [sys.executable, "-m", "tests.benchmarks.fight", path, str(tables)]
    return [float(each) for each in subprocess.check_output(command).split()]


def _scale(folder):
    sizes = {folder / f"{tables}.db": tables for tables in (1_000, 10_000)}
    for path, tables in sizes.items():
        _fill(path, tables)
    runs = (partial(lambda size: _at_scale(*size)[0], size) for size in sizes.items())
    small, large = side_by_side(*runs, rounds=5)
    megabytes = _at_scale(folder / "10000.db", 10_000)[1]
    yield (
        "That attack with 10,000 tables and a million log rows",
        f"{large * 1e3:.1f} ms, {megabytes:.0f} MB",
        f"with 1,000 and 100,000: {small * 1e3:.1f} ms",
        f"{large / small:.2f}× the time",
        "1.2× at most, under 150 MB",
        large / small <= 1.2 and megabytes < 150,
    )


def rows():
    with tempfile.TemporaryDirectory() as folder:
        yield from _rates(Path(folder))
        yield from _prompt(Path(folder))
        yield from _scale(Path(folder))
