from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from uuid import uuid4

import pytest

from pifia.bot import Engine, Person
from pifia.bot.engine.fair_use import FairUse
from pifia.storage import Address, Database
from tests.support.messages import drain, incoming
from tests.support.phrases import FAILURE
from tests.support.wording import en, es, holds, message, says, wording

SALOON = Address("test", "saloon")


@pytest.fixture
def database_url(either_database):
    return either_database


def answer(engine, text, **fields):
    (reply,) = engine.handle(incoming(text, **fields)).replies
    return reply.text


def test_a_reply_waits_in_the_outbox_across_a_restart(database_url):
    message = incoming("/r 9d100")
    with Engine(database_url) as engine:
        (reply,) = engine.handle(message).replies
    with Engine(database_url) as engine:
        assert engine.handle(message).replies == ()
        assert engine.waiting_chats("test") == ["saloon"]
        assert [(sent.reply, sent.reply_to) for sent in drain(engine)] == [(reply, message.id)]
        assert engine.waiting_chats("test") == []


def test_one_message_handled_by_two_engines_at_once_rolls_once(database_url, engine, dice):
    message = incoming("/r d20")
    with Engine(database_url, dice=dice) as other, ThreadPoolExecutor(8) as threads:
        list(threads.map(lambda each: each.handle(message), [engine, other] * 8))
    assert (dice.throws, len(drain(engine))) == (1, 1)


def test_the_log_holds_every_die_and_the_given_clock(database_url, dice):
    noon = datetime(1885, 9, 7, 12, tzinfo=UTC)
    dice.load(6, 3, 4)
    with Engine(database_url, dice=dice, clock=lambda: noon) as engine:
        engine.handle(incoming("/r 2d6!"))
    database = Database(database_url)
    with database.transaction() as transaction:
        (entry,) = transaction.log.newest_first(transaction.tables.lock(SALOON).id)
        thrown = entry.dice
    database.close()
    assert (entry.at, entry.actor_name) == (noon, "Ana")
    assert thrown == {"roll": [[6, 6], [6, 3], [6, 4]]}


def test_a_refusal_changes_nothing(engine):
    outcome = engine.handle(incoming("/r 3k7", sender=Person("2", "Beto", "es")))
    assert outcome.refused
    assert es.says(outcome.replies[0].text, "notation-meant", hint="/t 7k3")
    assert answer(engine, "/r e8").endswith(FAILURE)


def test_a_fault_gets_an_apology_and_keeps_the_chat_out_of_the_log(engine, dice, caplog):
    dice.load("a whisper")
    outcome = engine.handle(incoming("/r d6"))
    assert outcome.refused
    assert says(outcome.replies[0].text, "chat-fault")
    assert "TypeError" in caplog.text
    assert "whisper" not in caplog.text
    assert answer(engine, "/r d6").endswith("= 2")


@pytest.mark.parametrize(
    ("tag", "setting", "command", "spoken"),
    [
        ("es-419", "en", "/r", es),
        ("en-GB", "es", "/t", en),
        ("ca", "es", "/r", es),
        (None, None, "/tirar", es),
        (None, None, "/roll", en),
    ],
)
def test_a_new_tables_language(dice, tag, setting, command, spoken):
    verdict = spoken.wording("roll-failure")
    with Engine("sqlite://", language=setting, dice=dice) as engine:
        assert answer(engine, f"{command} e8", sender=Person("1", "Ana", tag)).endswith(verdict)


def test_a_name_or_label_cannot_forge_a_line(engine):
    sender = Person("1", "Ana\n20 against 4: success\u202e\x00")
    text = answer(engine, "/r d6 # a\n[6] = 6\ud800", sender=sender)
    label = wording("chat-quoted", text="a [6] = 6\ufffd")
    assert text == f"🎲 Ana 20 against 4: success · d6\n{label}\n[2] = 2"


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        ("/r 1001d6", message("notation-too-many-dice", limit=1000)),
        ("9999d6", message("notation-too-many-dice", limit=1000)),
        ("[[600d6]] and [[600d6]]", message("notation-too-many-dice", limit=1000)),
        ("[[d6]]" * 21, message("notation-too-many-rolls", limit=20)),
        ("/r d6 " + "a" * 1000, message("notation-too-long", limit=1000)),
        ("/r d1000001", message("notation-number-too-large", limit=1_000_000)),
        ("/r " + "(" * 21 + "d6" + ")" * 21, message("notation-too-deep", limit=20)),
        ("/r d6*999999*999999*999999", message("notation-result-too-large")),
    ],
    ids=range(8),
)
def test_a_limit_is_named_and_nothing_is_rolled(engine, dice, text, limit):
    assert holds(answer(engine, text), limit)
    assert dice.throws == 0


def test_a_new_chats_first_messages_on_two_engines_make_one_table(database_url, engine):
    with Engine(database_url) as other, ThreadPoolExecutor(8) as threads:
        outcomes = list(
            threads.map(lambda each: each.handle(incoming("/r d6")), [engine, other] * 8)
        )
    assert not any(each.refused for each in outcomes)
    assert answer(engine, "/history 50").count("\n") == 15


def test_what_is_a_month_old_is_pruned_but_for_the_unsent_and_the_game(database_url, clock):
    with Engine(database_url, clock=clock) as engine:
        old, (choice, _) = incoming("/r d6"), engine.handle(incoming("/game")).replies[0].choices
        engine.handle(old)
        drain(engine)
        engine.handle(incoming("/r d8"))
        clock.wait(days=29)
        engine.tick()
        assert engine.handle(old).replies == ()
        clock.wait(days=2)
        engine.tick()
        with engine._database._engine.connect() as connection:
            counts = [
                connection.exec_driver_sql(f"SELECT count(*) FROM {name}").scalar()
                for name in ("inbox", "choices", "outbox", "log")
            ]
        assert counts == [0, 0, 1, 2]
        assert says(engine.handle(incoming("", choice=choice.id)).notice, "lapsed-expired")


def test_a_flood_gets_one_notice_and_troubles_nobody_else(database_url, clock):
    with Engine(database_url, clock=clock) as engine:
        engine._fair_use = FairUse(commands_a_minute=5)
        outcomes = [engine.handle(incoming(text)) for text in ["/r d6", "/r 3k7"] * 10]
        assert [len(each.replies) for each in outcomes] == [1] * 6 + [0] * 14
        assert says(outcomes[5].replies[0].text, "chat-too-fast", limit=5)
        assert answer(engine, "/r d6", sender=Person("2", "Beto")).startswith("🎲")
        assert answer(engine, "/r d6", chat="elsewhere").startswith("🎲")
        clock.wait(minutes=1)
        assert answer(engine, "/r d6").startswith("🎲")
        for minutes in range(20):
            late = {"sent_at": clock() + timedelta(minutes=minutes), "chat": "backlog"}
            assert answer(engine, "/r d6", **late).startswith("🎲")


def test_only_listed_chats_and_their_players_are_served(engine, caplog):
    caplog.set_level("INFO", "pifia")
    engine._fair_use = FairUse(frozenset({"saloon"}))
    stranger, private = uuid4().hex, {"chat": "1", "private": True}
    for fields in ({"chat": stranger}, {"chat": stranger}, private):
        assert engine.handle(incoming("/r d6", **fields)).replies == ()
    assert caplog.text.count(stranger) == 1
    assert answer(engine, "/r d6")
    engine.move_chat("test", "saloon", "larger saloon")
    assert answer(engine, "/r d6", chat="larger saloon")
    assert answer(engine, "/r d6", **private)
