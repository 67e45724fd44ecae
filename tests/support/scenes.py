"""The scenes of `tests/samples/*/scenes.toml`, whose opening comments explain the format."""

import json
import re
import sqlite3
import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from pifia.bot import Engine
from tests.support.clock import Clock
from tests.support.messages import drain
from tests.support.table import Table, attached

SAMPLES = Path(__file__).parents[1] / "samples"
# A tick takes one default at each table.
_TICKS = 5
# Before a button's command: whose it is, and how long it lasts.
_TERMS = re.compile(r"\A(?:(?:for|during) .*\n)+")


@dataclass
class Step:
    who: str
    how: list[str]
    text: str
    faces: list[int]

    @classmethod
    def read(cls, line, language):
        head, _, rest = line.partition(": ")
        texts, _, faces = rest.partition(" = ")
        text = texts.split(" | ")[-1 if language == "es" else 0].replace(" ¶ ", "\n")
        who, *how = head.split()
        return cls(who, how, text, [int(face) for face in faces.split()])


@dataclass
class Scene:
    folder: Path
    chat: str
    language: str
    about: dict

    def __str__(self):
        return f"{self.folder.name}/{self.chat}"

    @property
    def gm(self):
        return self.about.get("gm", "gm")

    @property
    def export(self):
        return self.folder / f"{self.chat}.json"

    @property
    def twin(self):
        return self.language != self.about.get("languages", ["en"])[0]

    @property
    def sequels(self):
        """At a Spanish twin, only those that differ there."""
        sequels = self.about.get("next", {}).items()
        return {name: each for name, each in sequels if not self.twin or " | " in each["do"]}

    def steps(self, script):
        return [Step.read(line, self.language) for line in script.strip().splitlines()]


def scenes_in(folder):
    document = tomllib.loads((folder / "scenes.toml").read_text("utf-8"))
    scripts, scenes = document.pop("openings"), []
    for name, about in document.items():
        openings = (scripts[each] for each in about.get("after", []))
        scripts[name] = "".join((*openings, about["play"]))
        for number, language in enumerate(about.get("languages", ["en"])):
            chat = f"{name}-{language}" if number else name
            scenes.append(Scene(folder, chat, language, about | {"play": scripts[name]}))
    return scenes


def take_step(table, clock, step, stored=None):
    """It must throw exactly its dice. `stored` has the buttons."""
    before, said = table.dice.throws, None
    table.dice.faces.clear()
    table.dice.load(*step.faces)
    if step.who == "clock":
        clock.now = Clock().now
        clock.wait(hours=int(step.text))
        for _ in range(_TICKS):
            table.engine.tick()
    else:
        said = _send(table, step, stored)
        assert said.refused == ("refused" in step.how), (step, said.outcome)
    assert table.dice.throws - before == len(step.faces), (step, said and said.text)
    return said


def _send(table, step, stored):
    fields = {"private": "privately" in step.how or "alone" in step.how}
    if "privately" in step.how:
        table.do(step.who, "/table")
    if "admin" in step.how:
        fields["admin"] = True
    if step.text.startswith("/import from "):
        source = Table(table.engine, chat=step.text.split()[-1])
        export = source.send(step.who, "/export").file().content
        drain(table.engine, source.chat)
        return table.send(step.who, "/import", **attached(export))
    if "taps" in step.how:
        button = stored.button(step.text, step.who, table.chat)
        return table.send(step.who, choice=button, **fields)
    return table.send(step.who, step.text, **fields)


class Stored:
    """A dump or a database, read with no help from the code under test."""

    def __init__(self, file):
        is_dump = file.suffix == ".sql"
        self._connection = sqlite3.connect(":memory:" if is_dump else file)
        if is_dump:
            self._connection.executescript(file.read_text("utf-8"))
        self._connection.row_factory = sqlite3.Row

    def close(self):
        self._connection.close()

    def copy_to(self, file):
        self._connection.execute("VACUUM INTO ?", [str(file)])

    def rows(self, name, chat=None):
        """Of one chat's table, or of all."""
        query = f"SELECT * FROM {name} WHERE ?1 IS NULL OR table_id IN "
        query += "(SELECT id FROM tables WHERE chat = ?1) ORDER BY rowid"
        return [_decoded(row) for row in self._connection.execute(query, [chat])]

    def unsent(self):
        return [row for row in self.rows("outbox") if row["status"] != "sent"]

    def button(self, command, *chats):
        """The newest that starts so. A refusal's buttons belong to no table."""
        loose = [row for row in self.rows("choices") if row["table_id"] is None]
        rows = loose + [row for chat in chats for row in self.rows("choices", chat)]
        typed = {row["id"]: _TERMS.sub("", row["command"]) for row in rows}
        return [key for key, text in typed.items() if f"{text}$".startswith(command)][-1]


def _decoded(row):
    as_json = {"data", "summary", "dice", "changes", "body"}
    return {
        key: json.loads(value) if key in as_json and isinstance(value, str) else value
        for key, value in dict(row).items()
    }


def holds(later, stored):
    """A later version may add fields, but not lose or change any."""
    if isinstance(stored, dict):
        return isinstance(later, dict) and all(
            key in later and holds(later[key], value) for key, value in stored.items()
        )
    if isinstance(stored, list):
        return len(later) == len(stored) and all(map(holds, later, stored))
    return later == stored


def contents(archive):
    """Records and pools by their paths. Versions are left out, since an upgrade raises them."""
    records = {f"{each['kind']}/{each['key']}": each["data"] for each in archive["records"]}
    pools = {f"{each['holder']}/{each['name']}": each["amount"] for each in archive["pools"]}
    return records, pools


def check_whole(archive, records, pools):
    found, amounts = contents(archive)
    assert amounts == pools
    assert found.keys() == records.keys()
    for path, data in records.items():
        assert holds(found[path], data), (path, found[path], data)


def by_name(archive):
    """`{"Ana": {"condition": …, "bennies": 1}, "table": {"order": …, "up": "Ana"}}`."""
    text = json.dumps(contents(archive))
    for each in archive["records"]:
        if each["kind"] == "character":
            text = text.replace(each["key"], each["data"]["name"])
    (records, pools), state = json.loads(text), {"table": {}}
    for path, data in records.items():
        kind, _, key = path.partition("/")
        state.setdefault(key or "table", {})[kind.rpartition(".")[2]] = data
    for path, amount in pools.items():
        holder, _, name = path.partition("/")
        state.setdefault(holder, {})[name] = amount
    if order := state["table"].get("order"):
        state["table"]["up"] = order["queue"][0][1]
    return state


def as_far_as(expected, found):
    """The part of `found` that `expected` speaks of. What is absent is 0, which equals false."""
    if isinstance(expected, dict):
        return {key: as_far_as(value, (found or {}).get(key)) for key, value in expected.items()}
    if isinstance(expected, list) and isinstance(found, list) and len(found) == len(expected):
        return list(map(as_far_as, expected, found))
    return 0 if found is None else found


def numbers_in(text):
    return {float(each.replace(",", ".")) for each in re.findall(r"\d+(?:[.,]\d+)?", text)}


def check_history(table, gm, log):
    """Only an entry with nothing for its reader may look like one whose message is missing."""
    parts = [entry["summary"]["parts"] for entry in log]
    private = sum(all("secret" in p and not p["instead"] for p in each) for each in parts)
    for language in (table.language, "es" if table.language == "en" else "en"):
        if language != table.language:
            table.do(gm, f"/lang {language}")
        history = table.do(gm, "/history 100")
        assert numbers_in(history) >= {entry["number"] for entry in log}
        assert history.count(_unreadable(language)) <= private, history
        if any(entry["secret"] for entry in log):
            table.do(gm, "/table")
            history = table.do(gm, "/history 100", private=True)
            assert history.count(_unreadable(language)) <= parts.count([]), history


@cache
def _unreadable(language):
    """What the history says in place of a message that it lacks, in this version's words."""
    with Engine("sqlite://") as engine:
        table, lines = Table(engine, language=language), []
        table.do("gm", "/game swade")
        export = json.loads(table.send("gm", "/export").file().content)
        for summary in ("§", {"say": "log-no-such-message", "with": {}}):
            export["log"][0]["summary"] = summary
            table.do("gm", "/import replace", **attached(json.dumps(export).encode()))
            lines.append(table.do("gm", "/history #1"))
    before, after = lines[0].split("§")
    return lines[1].removeprefix(before).removesuffix(after)
