"""Four players tap through a fight in one group, on a clock that only the test moves."""

from types import SimpleNamespace

import pytest

from pifia.bot.adapters import pacing
from pifia.bot.engine.hosting import Hosting
from tests.support import bot_api
from tests.support.telegram_chat import ANA, GROUP, ask, buttons, tap

PLAYERS = {
    name: ANA | {"id": ANA["id"] + number, "first_name": name}
    for number, name in enumerate(("Lola", "Rosa", "Hank", "Jed"), start=1)
}
ACTIONS, EVERY = 18, 10


class Group:
    """`calls` has each message and edit, with the second in which Telegram took it."""

    def __init__(self, api, engine, monkeypatch):
        self.api, self.engine = api, engine
        self.now, self.calls, self.fruitless = 0, [], 0
        self._last = None
        api.second, api.intercept = 1 / 256, self._note
        clock = SimpleNamespace(monotonic=lambda: self.now * api.second)
        monkeypatch.setattr(pacing, "time", clock)
        api.clock = clock.monotonic
        next_within = Hosting.next_within

        def counted(*arguments):
            self.fruitless += 1
            return next_within(*arguments)

        monkeypatch.setattr(Hosting, "next_within", counted)

    def _note(self, method, parameters):
        if method in ("sendMessage", "editMessageText"):
            # The sender has slept out what was left of the last message's second.
            self.now = self._last = self.now + (self._last == self.now)
            self.calls.append((self.now, parameters))
            self.fruitless = 0

    def settle(self):
        """Until all that may go in this second has gone."""
        self.fruitless = 0
        self.api.wait(lambda: self.fruitless > 3 or not self.engine.waiting_chats("telegram"))

    def until(self, second):
        while self.now < second:
            self.now += 1
            self.settle()

    def tap(self, message, label, user):
        answers = len(self.api.alerts)
        tap(self.api, message, next(b for b in buttons(message) if label in b["text"]), user)
        self.api.wait(lambda: self.api.alerts[answers:])
        assert self.api.alerts[answers:] == [""]
        self.settle()

    def latest(self, opening, since=0):
        """The newest message or edit that starts so, and when it came."""
        for second, call in reversed(self.calls[since:]):
            if call["text"].startswith(opening):
                same = (each for each in reversed(self.api.sent) if each["text"] == call["text"])
                return second, call if "message_id" in call else next(same)
        return None, None


@pytest.fixture
def group(api, engine, running, monkeypatch):
    group = Group(api, engine, monkeypatch)
    api.admins.add(bot_api.ME["id"])
    with running():
        ask(api, "/game western")
        for name, user in PLAYERS.items():
            ask(api, f"/sheet {name}\nSkills: Fighting d8\nGear: knife", user=user)
        ask(api, "/npc Bandit x10: knife")
        group.now += 60
        group.prompt = ask(api, f"/ini Bandit {' '.join(PLAYERS)}")
        group.settle()
        yield group


def play(group, by_menu):
    """How long each attack's reply took, and each menu that was waited for until it came."""
    prompt, start, replies, menus = group.prompt, group.now, [], []
    for action in range(ACTIONS):
        begins, source = start + action * EVERY, prompt
        user = PLAYERS.get(buttons(prompt)[-1]["text"].removeprefix("☰ "), ANA)
        for step, label in enumerate(("☰", "Knife") if action % by_menu == 0 else ()):
            group.until(begins + 2 + 2 * step)
            tapped, calls = group.now, len(group.calls)
            group.tap(source, label, user)
            came, source = group.latest("☰", calls)
            menus.append(came and came - tapped)
            if source is None:
                source = prompt
                break
        group.until(begins + EVERY)
        tapped, calls = group.now, len(group.calls)
        group.tap(source, "%", user)
        came, prompt = group.latest("🎲", calls)
        assert prompt, f"Action {action} had to wait"
        replies.append(came - tapped)
    return replies, menus


def busiest_minute(group):
    assert {call["chat_id"] for _, call in group.calls} == {GROUP}
    times = [second for second, _ in group.calls]
    return max(sum(first <= each < first + 60 for each in times) for first in times)


def test_with_a_menu_now_and_then_nothing_waits(group):
    replies, menus = play(group, by_menu=2)
    assert busiest_minute(group) <= 20
    assert len(menus) == ACTIONS
    assert max(replies + menus) <= 1
    statuses = [second for second, call in group.calls if call["text"].startswith("📌")]
    assert len(statuses) >= ACTIONS * EVERY // 30


def test_with_a_menu_for_every_action_only_menus_wait(group):
    replies, menus = play(group, by_menu=1)
    assert busiest_minute(group) <= 20
    assert max(replies) <= 1
    assert None in menus
    group.until(group.now + 60)
    assert not group.engine.waiting_chats("telegram")
