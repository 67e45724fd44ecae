from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime

import pytest

from pifia.bot import Engine, Person
from pifia.storage import Address, Database
from tests.support.messages import drain, incoming

SALOON = Address("test", "saloon")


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
    database.close()
    assert (entry.at, entry.actor_name) == (noon, "Ana")
    assert entry.dice == {"roll": [[6, 6], [6, 3], [6, 4]]}


def test_a_refusal_changes_nothing(engine):
    outcome = engine.handle(incoming("/r 3k7", sender=Person("2", "Beto", "es")))
    assert outcome.refused
    assert "¿Querías decir /t 7k3?" in outcome.replies[0].text
    assert answer(engine, "/r e8").endswith("failure")


def test_a_fault_gets_an_apology_and_keeps_the_chat_out_of_the_log(engine, dice, caplog):
    dice.load("a whisper")
    outcome = engine.handle(incoming("/r d6"))
    assert outcome.refused
    assert "something went wrong" in outcome.replies[0].text
    assert "TypeError" in caplog.text
    assert "whisper" not in caplog.text
    assert answer(engine, "/r d6").endswith("= 2")


@pytest.mark.parametrize(
    ("tag", "setting", "command", "verdict"),
    [
        ("es-419", "en", "/r", "fallo"),
        ("en-GB", "es", "/t", "failure"),
        ("ca", "es", "/r", "fallo"),
        (None, None, "/tirar", "fallo"),
        (None, None, "/roll", "failure"),
    ],
)
def test_a_new_tables_language(dice, tag, setting, command, verdict):
    with Engine("sqlite://", language=setting, dice=dice) as engine:
        assert answer(engine, f"{command} e8", sender=Person("1", "Ana", tag)).endswith(verdict)


def test_a_name_or_label_cannot_forge_a_line(engine):
    sender = Person("1", "Ana\n20 against 4: success\u202e\x00")
    text = answer(engine, "/r d6 # a\n[6] = 6\ud800", sender=sender)
    assert text == "🎲 Ana 20 against 4: success · d6 · a [6] = 6\ufffd\n[2] = 2"


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        ("/r 1001d6", "1,000 dice"),
        ("9999d6", "1,000 dice"),
        ("[[600d6]] and [[600d6]]", "1,000 dice"),
        ("[[d6]]" * 21, "20 rolls"),
        ("/r d6 " + "a" * 1000, "1,000 characters"),
        ("/r d1000001", "1,000,000"),
        ("/r " + "(" * 21 + "d6" + ")" * 21, "20 levels"),
        ("/r d6*999999*999999*999999", "10^15"),
    ],
    ids=range(8),
)
def test_a_limit_is_named_and_nothing_is_rolled(engine, dice, text, limit):
    assert limit in answer(engine, text)
    assert dice.throws == 0
