"""Write a release's scenes: `python -m tests.samples.write tests/samples/<version>`.

Give that folder a `scenes.toml` with every kind of record, every action that can be played again,
and whatever else the release stores anew, and run this with the release installed. It writes
`scenes.sql` and the exports. Then list those kinds and actions in `tests/storage/test_scenes.py`.
"""

import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from pifia.bot import Engine, Person
from tests.support.clock import Clock
from tests.support.dice import NextFaces
from tests.support.messages import drain, incoming
from tests.support.scenes import Stored, scenes_in, take_step
from tests.support.table import Table

# Receipts would only make the dump longer. That of a live status is needed to edit it.
_WITHOUT_RECEIPTS = "DELETE FROM inbox; DELETE FROM outbox WHERE status = 'sent' AND key IS NULL;"


def write(folder):
    scenes, dump = scenes_in(folder), folder / "scenes.sql"
    exported = [scene for scene in scenes if scene.about.get("export")]
    for file in (dump, *(scene.export for scene in exported)):
        if file.exists():
            sys.exit(f"{file} exists, and a sample is never written again.")
    files, dice, clock = {}, NextFaces(), Clock()
    with TemporaryDirectory() as scratch:
        database = Path(scratch, "pifia.db")
        engine = Engine(f"sqlite:///{database}", dice=dice, clock=clock)
        with engine, closing(Stored(database)) as stored:
            # Sending is by chat, so what is to stay unsent comes last.
            for scene in sorted(scenes, key=lambda each: "unsent" in each.about):
                clock.now = Clock().now
                table = Table(engine, dice, scene.chat, scene.language)
                _play(scene, table, clock, stored)
                if scene in exported:
                    replies = table.send(scene.gm, "/export").outcome.replies
                    files[scene.export] = [each.file for each in replies if each.file][-1].content
                    _send_all(engine, scene.chat, scene.gm)
        with closing(sqlite3.connect(database)) as connection:
            connection.executescript(_WITHOUT_RECEIPTS)
            files[dump] = "".join(f"{line}\n" for line in connection.iterdump()).encode()
    for file, content in files.items():
        file.write_bytes(content)


def _play(scene, table, clock, stored):
    for step in scene.steps(scene.about["play"]):
        if "unsent" in step.how:
            _leave_unsent(table, step)
        else:
            take_step(table, clock, step, stored)
            _send_all(table.engine, scene.chat, step.who, scene.gm)


def _send_all(engine, *chats):
    for chat in chats:
        drain(engine, chat, live=True)


def _leave_unsent(table, step):
    table.dice.load(*step.faces)
    sender = Person(step.who, step.who, table.language)
    message = incoming(step.text, sender=sender, chat=table.chat, title=table.chat)
    assert table.engine.handle(message).refused == ("refused" in step.how), step
    assert not table.dice.faces, step
    if "bounced" in step.how:
        table.engine.mark_failed(table.engine.next_outgoing("test", step.who))


if __name__ == "__main__":
    write(Path(sys.argv[1]))
