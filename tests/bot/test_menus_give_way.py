"""Which goes first, a reply or a menu, and what joining does to buttons."""

from datetime import UTC, datetime
from itertools import count

import pytest

from pifia.bot import Choice, Engine, Incoming, Person, Reply, Span
from pifia.bot.engine.hosting import Hosting
from pifia.bot.engine.outbox import Post
from pifia.bot.engine.sending import Budget
from pifia.bot.text.locale import Locale
from pifia.storage import Address

ROOMY = Budget(20, 0, None)
IDS = count()


class Chat:
    def __init__(self, engine):
        self.engine = engine

    def queue(self, text, kind=None, edits=None, choices=0):
        buttons = tuple(Choice(f"{text}{at}", "Label", "/roll") for at in range(choices))
        with self.engine._database.transaction() as transaction:
            office = Post(transaction, None, Locale("en"), datetime.now(UTC))
            office.send(Address("test", "group"), Reply((Span(text),), buttons), None, edits, kind)

    def sent(self, budget=ROOMY):
        sent = []
        while outgoing := Hosting(self.engine).next_within("test", "group", budget, 0).word():
            self.engine.mark_sent(outgoing, str(outgoing.id))
            sent.append(outgoing.reply)
        return sent

    def texts(self, budget=ROOMY):
        return [each.text for each in self.sent(budget)]


@pytest.fixture
def chat(tmp_path):
    with Engine(f"sqlite:///{tmp_path / 'menus.db'}") as engine:
        yield Chat(engine)


def test_a_reply_passes_any_number_of_menus(chat):
    for _ in range(70):
        chat.queue("menu", "menu")
    chat.queue("roll")
    assert chat.texts() == ["roll", *["menu"] * 70]


def test_replies_are_joined_around_a_menu_and_never_with_it(chat):
    for text, kind in (("one", None), ("menu", "menu"), ("two", None), ("other menu", "menu")):
        chat.queue(text, kind)
    assert chat.texts(Budget(1, 0, None)) == ["one\n\ntwo", "menu", "other menu"]


def test_of_one_menus_edits_only_the_newest_goes(chat):
    for text, message in (("skills", "7"), ("npcs", "8"), ("weapons", "7")):
        chat.queue(text, "menu", edits=message)
    assert chat.texts() == ["npcs", "weapons"]


def test_a_late_edit_does_not_wipe_out_the_reply_that_replaced_its_menu(chat):
    chat.queue("skills", "menu", edits="7")
    chat.queue("roll", edits="7")
    assert chat.texts() == ["roll"]


def test_a_menu_with_no_room_is_kept_until_it_is_overdue(chat):
    chat.queue("menu", "menu")
    chat.queue("one")
    assert chat.texts(ROOMY._replace(menu=False)) == ["one"]
    chat.queue("two")
    assert chat.texts(ROOMY._replace(menu=False, overdue=True)) == ["menu", "two"]


def test_the_last_of_joined_replies_keeps_all_its_buttons(chat):
    chat.queue("one")
    chat.queue("turn", choices=25)
    (reply,) = chat.sent(Budget(1, 0, None))
    assert (reply.text, len(reply.choices)) == ("one\n\nturn", 25)


def joined_after(table, *commands):
    chat = Hosting(table.engine)
    for who, text in commands:
        sender = Person(who, who)
        table.engine.handle(
            Incoming(platform="test", chat="busy", id=str(next(IDS)), sender=sender, text=text)
        )
    sent = []
    while outgoing := chat.next_within("test", "busy", Budget(1, 0, None), 40).word():
        table.engine.mark_sent(outgoing)
        sent.append([each.label for each in outgoing.reply.choices])
    return sent


@pytest.fixture
def two_in_a_fight(table):
    sheets = [(name, f"/sheet {name}\nSkills: Fighting d8\nGear: knife") for name in ("Ann", "Bob")]
    setup = [("gm", "/game western"), *sheets, ("gm", "/npc Slade"), ("gm", "/ini Slade Ann Bob")]
    assert joined_after(table, *setup)[-1][-1] == "☰ Bob"
    return table


def test_joined_attacks_keep_each_reroll_and_only_the_newest_turn(two_in_a_fight):
    (labels,) = joined_after(two_in_a_fight, ("Bob", "/attack Slade"), ("Ann", "/attack Slade"))
    assert [each[0] for each in labels] == ["🍀", "🍀", "⚔", "⚔", "☰"]
    assert labels[-1] == "☰ Slade"


def test_two_rerolls_that_look_alike_are_not_joined(two_in_a_fight):
    assert len(joined_after(two_in_a_fight, *[("Bob", "/roll fighting")] * 2)) == 2
