"""Tables that each release left in the middle of something must go on in this one.

Nothing here depends on how a message is worded.
"""

import json
from collections import Counter
from contextlib import ExitStack, closing
from functools import cache

import pytest

from pifia.bot import Engine
from pifia.storage import restore
from tests.support.clock import Clock
from tests.support.dice import NextFaces
from tests.support.messages import drain
from tests.support.scenes import (
    SAMPLES,
    Stored,
    as_far_as,
    by_name,
    check_history,
    check_whole,
    contents,
    holds,
    numbers_in,
    scenes_in,
    take_step,
)
from tests.support.table import Table, attached

RELEASES = sorted(file.parent for file in SAMPLES.glob("*/scenes.toml"))
SCENES = [scene for release in RELEASES for scene in scenes_in(release)]
# A Spanish twin differs only in its buttons and in what was typed.
ORIGINALS = [scene for scene in SCENES if not scene.twin]
SEQUELS = [(scene, name) for scene in SCENES for name in scene.sequels]

KINDS_OF_0_1_0 = {
    *("setup", "character", "playing", "macros", "last-attack", "effects", "clock", "request"),
    *("standing-orders", "away", "swade.sheet", "swade.condition", "swade.weapons", "swade.order"),
    *("swade.deck", "swade.duel", "swade.gambling", "swade.task", "sea.sheet", "sea.condition"),
    *("sea.weapons", "sea.order", "sea.guards", "sea.contest"),
}
ACTIONS_OF_0_1_0 = {
    *("checks", "swade.attack", "swade.damage", "swade.take-the-blow", "swade.go-on-landing"),
    *("swade.bleed", "swade.recover", "swade.time", "swade.stare", "swade.draw", "swade.shoot-on"),
    *("swade.gamble", "swade.task", "swade.dynamite", "swade.heal", "swade.opposed", "sea.attack"),
    *("sea.damage", "sea.climb", "sea.fall", "sea.opposed", "sea.killing-blow"),
}
KINDS_OF_0_2_0 = KINDS_OF_0_1_0 | {
    *("plan", "counters", "things", "reminded", "swade.edges", "swade.loads", "swade.uses"),
    *("sea.standing", "sea.treated"),
}
ACTIONS_OF_0_2_0 = ACTIONS_OF_0_1_0 | {
    *("swade.test", "swade.support", "swade.grapple", "swade.escape", "swade.fear", "swade.rest"),
    *("swade.come-round", "swade.calm-down", "swade.cling-to-life", "swade.start-unrolled"),
    "sea.surgery",
}
# Where a rule has been corrected since, what a sequel now takes to reach its end.
FURTHER_STEPS = {("bleeding", "fix"): "ana: /accept"}


class Copy:
    """A release's database, served by this version."""

    def __init__(self, stored, url):
        self.stored, self.dice, self.clock = stored, NextFaces(), Clock()
        self.engine = Engine(url, dice=self.dice, clock=self.clock)

    def close(self):
        self.engine.close()

    def table(self, scene):
        return Table(self.engine, self.dice, scene.chat, scene.language)


@pytest.fixture(scope="module")
def stored():
    with ExitStack() as stack:
        yield {each: stack.enter_context(closing(Stored(each / "scenes.sql"))) for each in RELEASES}


@pytest.fixture(scope="module")
def copy_for(stored, tmp_path_factory):
    """Tests with the same `use` share a copy, each at a table of its own: opening one is slow."""
    with ExitStack() as stack:

        @cache
        def copy_for(release, use):
            stored[release].copy_to(file := tmp_path_factory.mktemp("scenes") / "pifia.db")
            return stack.enter_context(closing(Copy(stored[release], f"sqlite:///{file}")))

        yield copy_for


def as_stored(stored, scene):
    return contents({part: stored.rows(part, scene.chat) for part in ("records", "pools")})


def without_features(scene, records):
    """Edges that the release did not know may have become known, and have other names."""
    if not scene.about.get("unknown_edges"):
        return records
    return {
        path: data | {"edges": [{"text": edge["text"]} for edge in data["edges"]]}
        if path.startswith("swade.sheet/")
        else data
        for path, data in records.items()
    }


def check_sequel(copy, scene, name):
    expected, table = dict(scene.sequels[name]), copy.table(scene)
    further = FURTHER_STEPS.get((scene.chat.removesuffix("-es"), name), "")
    for step in scene.steps(expected.pop("do")) + scene.steps(further):
        said = take_step(table, copy.clock, step, copy.stored)
    if shows := expected.pop("shows", None):
        everything = "\n".join(reply.text for reply in said.outcome.replies)
        assert numbers_in(everything) >= set(shows), everything
    if hides := expected.pop("hides", None):
        assert numbers_in(said.text).isdisjoint(hides), said.text
    if offers := expected.pop("offers", None):
        assert len(said.choices) >= offers
    if expected:
        assert as_far_as(expected, by_name(table.archive(scene.gm))) == expected, (scene.chat, name)


def check_unsent(copy, scene):
    rows = {row["id"]: row for row in copy.stored.unsent()}
    for chat, expected in scene.about["unsent"].items():
        if any(row["status"] == "parked" and row["chat"] == chat for row in rows.values()):
            assert not drain(copy.engine, chat)
            copy.table(scene).do(chat, "/start", private=True)
        sent = [each for each in drain(copy.engine, chat, live=True) if each.id in rows]
        assert len(sent) == len(expected), [each.reply.text for each in sent]
        for outgoing, wanted in zip(sent, expected, strict=True):
            reply, row = outgoing.reply, rows[outgoing.id]
            assert (reply.to, outgoing.reply_to) == (row["person"], row["reply_to"])
            assert numbers_in(reply.text) >= set(wanted.get("shows", ())), reply.text
            assert (reply.file and reply.file.name.rpartition(".")[2]) == wanted.get("file")
            assert (outgoing.live, bool(outgoing.edits)) == (wanted.get("live", False),) * 2
            assert outgoing.menu == wanted.get("menu", False)
            assert outgoing.refusal == wanted.get("refusal", False)
            assert {each.style for each in reply.choices} >= set(wanted.get("styles", ()))
            if "spans" in row["body"]:
                check_as_stored(reply, row)


def check_as_stored(reply, row):
    """An earlier release stored only the first fields of a span or a button."""
    spans = [[each.text, each.style, each.person, each.working] for each in reply.spans]
    choices = [
        [c.id, c.label, c.command, c.secret, c.beside, c.style, c.of_the_turn]
        for c in reply.choices
    ]
    for found, kept in ((spans, row["body"]["spans"]), (choices, row["body"]["choices"])):
        assert [each[: len(old)] for each, old in zip(found, kept, strict=True)] == kept
    assert (reply.file and reply.file.content) == row["file"]


def test_the_first_release_is_sampled_in_full(stored):
    release = SAMPLES / "0.1.0"
    assert {row["kind"] for row in stored[release].rows("records")} == KINDS_OF_0_1_0
    # Only a table's last entry is sure to be open to a replay.
    last = {row["table_id"]: row["changes"] for row in stored[release].rows("log")}
    replays = [each["replays"][0] for each in last.values() if each and each["replays"]]
    assert {each["name"] for each in replays} == ACTIONS_OF_0_1_0


def test_the_second_release_is_sampled_in_full(stored):
    release = stored[SAMPLES / "0.2.0"]
    assert {row["kind"] for row in release.rows("records")} == KINDS_OF_0_2_0
    last = {row["table_id"]: row["changes"] for row in release.rows("log")}
    replays = [[replay["name"] for replay in each["replays"]] for each in last.values() if each]
    # These two only ever come after another action of the same entry.
    later = {name for names in replays for name in names} & {"swade.rest", "swade.start-unrolled"}
    assert {names[0] for names in replays if names} | later == ACTIONS_OF_0_2_0


@pytest.mark.parametrize("scene", ORIGINALS, ids=str)
def test_it_opens_whole_and_its_history_reads(scene, copy_for):
    copy = copy_for(scene.folder, "reading")
    table, log = copy.table(scene), copy.stored.rows("log", scene.chat)
    archive, (records, pools) = table.archive(scene.gm), as_stored(copy.stored, scene)
    check_whole(archive, without_features(scene, records), pools)
    kept = ("number", "actor", "by_gm", "secret", "standing", "dice")
    assert holds(archive["log"], [{key: entry[key] for key in kept} for entry in log])
    if log:
        check_history(table, scene.gm, log)


@pytest.mark.parametrize(("scene", "name"), SEQUELS, ids=str)
def test_it_goes_on(scene, name, copy_for):
    check_sequel(copy_for(scene.folder, list(scene.sequels).index(name)), scene, name)


@pytest.mark.parametrize("scene", [s for s in ORIGINALS if s.about.get("undo", True)], ids=str)
def test_it_is_undone(scene, copy_for):
    """By one step, and then back to the start of the game."""
    copy = copy_for(scene.folder, "undoing")
    table, (records, pools) = copy.table(scene), as_stored(copy.stored, scene)
    log = [each for each in copy.stored.rows("log", scene.chat) if each["standing"] == "in_force"]
    pools = Counter(pools)
    for entry in log[:0:-1]:
        changes = entry["changes"]["changes"]
        records |= {path: image and image[1] for path, image in changes["before"].items()}
        pools.subtract(changes["pools"])
        if entry in (log[-1], log[1]):
            table.do(scene.gm, f"/undo #{entry['number']}")
            left = {path: data for path, data in records.items() if data is not None}
            check_whole(table.archive(scene.gm), without_features(scene, left), +pools)


@pytest.mark.parametrize("scene", [s for s in SCENES if "unsent" in s.about], ids=str)
def test_what_was_unsent_is_sent(scene, copy_for):
    check_unsent(copy_for(scene.folder, "sending"), scene)


@pytest.mark.parametrize("scene", [s for s in SCENES if s.about.get("export")], ids=str)
def test_its_export_is_imported(scene, copy_for):
    copy, content = copy_for(scene.folder, "sending"), scene.export.read_bytes()
    table = Table(copy.engine, copy.dice, f"imported-{scene.chat}", scene.language)
    export = json.loads(content)
    table.do(scene.gm, "/import", **attached(content))
    records, pools = contents(export)
    check_whole(table.archive(scene.gm), without_features(scene, records), pools)
    check_history(table, scene.gm, export["log"])


@pytest.mark.server
@pytest.mark.parametrize("either_database", ["postgresql"], indirect=True)
@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)
def test_every_table_goes_on_once_restored(release, either_database, stored, tmp_path):
    stored[release].copy_to(backup := tmp_path / "backup.db")
    restore(backup, either_database)
    with closing(Copy(stored[release], either_database)) as copy:
        for scene in scenes_in(release):
            if "unsent" in scene.about:
                check_unsent(copy, scene)
            if scene.sequels and not scene.twin:
                check_sequel(copy, scene, next(iter(scene.sequels)))
