"""Plans through restarts, exports and workers, and who can see a secret one."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from pifia.bot import Engine, Person
from pifia.bot.engine.inline import Inline
from tests.bot.plans.support import GUNFIGHT, begin, plan_of, ran
from tests.support.messages import drain, incoming
from tests.support.table import WESTERN, Table, attached
from tests.support.turn_buttons import but_for_the_turn
from tests.support.wording import says

SECRET = "/plan attack Bandit 1 then attack Bart -3 # xyzzy"


@pytest.fixture
def database_url(either_database):
    return either_database


@pytest.fixture
def stored_fight(engine, dice):
    table = begin(Table(engine, dice).set_up(WESTERN), GUNFIGHT)
    table.do("beto", "/plan attack Bart then defend")
    return table


@pytest.fixture
def secret(gunfight):
    assert gunfight.send("beto", SECRET, private=True).text == ""
    return gunfight


def test_it_outlives_a_restart(stored_fight, database_url, dice):
    stored_fight.engine.close()
    with Engine(database_url, dice=dice) as engine:
        assert ran(Table(engine, dice).do("ana", "/next", 3, 2)) == ["Beto"]


@pytest.mark.parametrize("same_message", [True, False])
def test_it_runs_once_with_two_workers(stored_fight, engine, database_url, dice, same_message):
    drain(engine)
    texts = ["/next", "/plan go"] * 4
    fields = {"id": "again"} if same_message else {}
    messages = [
        incoming("/next" if same_message else text, sender=Person("ana", "ana"), **fields)
        for text in texts
    ]
    thrown = dice.throws
    with Engine(database_url, dice=dice) as other, ThreadPoolExecutor(8) as threads:
        list(threads.map(Engine.handle, [engine, engine, other, other] * 2, messages))
    assert ran("\n".join(each.reply.text for each in drain(engine))) == ["Beto"]
    assert dice.throws - thrown == 2


def imported(table, content, chat):
    copy = Table(table.engine, table.dice, chat)
    copy.do("gm", "/import replace", **attached(content))
    return copy


def test_an_open_plan_runs_after_an_import(gunfight):
    gunfight.do("beto", "/plan attack Bart")
    copy = imported(gunfight, gunfight.send("gm", "/export").file().content, "copy")
    assert ran(copy.do("gm", "/next", 3, 2)) == ["Beto"]


def test_the_gms_copy_keeps_a_secret_plan_and_keeps_it_secret(secret):
    copy = imported(secret, secret.send("gm", "/export").file("gm").content, "copy")
    assert copy.state() == secret.state()
    assert "Bart" not in copy.do("ana", "/plan Beto")
    assert ran(copy.do("gm", "/next", 3, 2)) == ["Beto"]


def test_the_groups_copy_leaves_a_secret_plan_as_it_was_at_its_own_table(secret):
    before = secret.record("plan", "Beto")
    same = imported(secret, secret.send("gm", "/export").file().content, secret.chat)
    assert same.record("plan", "Beto") == before
    assert ran(same.do("gm", "/next", 3, 2)) == ["Beto"]


def test_at_another_table_it_says_that_it_lacked_the_plan(secret):
    copy = imported(secret, secret.send("gm", "/export").file().content, "copy")
    assert says(copy.do("gm", "/next"), "plan-not-in-the-file")
    assert plan_of(copy, "Beto") is None


def with_the_plan(table, change):
    table.do("beto", "/plan attack Bart")
    document = json.loads(table.send("gm", "/export").file().content)
    (record,) = (each for each in document["records"] if each["kind"] == "plan")
    (step,) = record["data"]["steps"]
    change(record, step, step["ways"][0])
    return attached(json.dumps(document).encode())


@pytest.mark.parametrize(
    "change",
    [
        lambda record, step, way: record.update(key="nobody"),
        lambda record, step, way: record["data"].update(steps=[step] * 11),
        lambda record, step, way: record["data"].pop("author"),
        lambda record, step, way: step.update(ways=[]),
        lambda record, step, way: step.update(ways=[way] * 5),
        lambda record, step, way: step.update(spends=-1),
        lambda record, step, way: step.update(spends=6),
        lambda record, step, way: way.update(actions=[]),
        lambda record, step, way: way.update(actions=[["attack"]]),
        lambda record, step, way: way.update(shown="x" * 9_000),
        lambda record, step, way: way.update(actions=[["roll", "x" * 9_000], ["next", ""]]),
    ],
)
def test_a_spoiled_plan_refuses_the_import(gunfight, change):
    file = with_the_plan(gunfight, change)
    assert says(gunfight.refuse("gm", "/import replace", **file), "data-damaged")


@pytest.mark.parametrize(
    "action",
    [
        *(["nothing", ""], ["attack", "?!"], ["undo", ""], ["plan", "go"], ["export", ""]),
        *(["set", "Beto vigor d12"], ["climb", "2"]),
    ],
)
def test_an_imported_plan_that_is_no_action_stops_at_its_turn(gunfight, action):
    file = with_the_plan(gunfight, lambda record, step, way: way.update(actions=[action]))
    gunfight.do("gm", "/import replace", **file)
    reply = gunfight.do("ana", "/next")
    assert says(reply, "plan-stops", name="Beto")
    assert not ran(reply)


def seen(said, *people):
    """Every text, button and file that reaches the table or one of `people`.

    But for the attacks of a turn, which name every foe.
    """
    replies = [each for each in said.outcome.replies if each.to in (None, *people)]
    files = [each.file.content.decode() for each in replies if each.file]
    buttons = [
        f"{each.label} {each.command}"
        for reply in replies
        for each in but_for_the_turn(reply.choices)
    ]
    return "\n".join((*(each.text for each in replies), *buttons, *files))


def assert_kept(text):
    assert not any(each in text for each in ("xyzzy", "Bart -3", "attack Bandit 1")), text


def assert_nothing_tells(table):
    numbers = [each["number"] for each in table.archive()["log"][-3:]]
    reading = ("/plan", "/plan Beto", "/plan all", "/as Beto plan", "/status", "/status Beto")
    reading += ("/history 50", "/recap", "/sheet Beto", "/export", "/ini", "/ask plans")
    for typed in (*reading, *(f"/history #{each}" for each in numbers)):
        for who, private in (("ana", False), ("ana", True), ("gm", False), ("beto", False)):
            assert_kept(seen(table.send(who, typed, private=private), "ana"))
    for each in drain(table.engine, live=True):
        assert_kept(each.reply.text)


def test_a_secret_plan_is_shown_to_its_owner_and_the_gm(secret):
    for who in ("beto", "gm"):
        assert "Bart -3" in secret.do(who, "/plan", private=True)


@pytest.mark.parametrize(
    "then",
    [
        [],
        [("ana", "/next")],
        [("ana", "/next"), ("gm", "/undo")],
        [("gm", "/undo")],
        [("beto", "/undo")],
        [("beto", "/plan cancel"), ("beto", "/undo")],
        [("beto", "/plan defend")],
        [("gm", "/end")],
    ],
    ids=str,
)
def test_and_to_nobody_else(secret, then):
    for who, typed in then:
        assert_kept(seen(secret.send(who, typed), "ana"))
    assert_nothing_tells(secret)


def test_why_it_stopped_is_secret_too(secret):
    secret.do("gm", "/damage Bandit 1 20")
    said = secret.send("ana", "/next")
    assert "Bandit 1" in said.to("beto")
    assert "Bandit 1" not in seen(said, "ana")
    assert "Bandit 1" not in secret.do("ana", "/history 1")
    assert_nothing_tells(secret)


@pytest.mark.parametrize("who", ["ana", "beto", "gm"])
def test_inline_mode_posts_nothing_of_it(secret, who):
    """What is posted there can be read by anyone."""
    inline = Inline(secret.engine)
    for query in ("", "plan", "/plan Beto", "status", "history", "recap", "sheet Beto", "ini"):
        suggestions = inline.suggest("test", Person(who, who), query)
        assert suggestions
        assert_kept(repr(suggestions))
