"""Fights in many chats, while workers die, PostgreSQL crashes and Telegram misbehaves."""

import random
import time
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

from tests.soak.fleet import Worker, nginx
from tests.soak.rehearsal import PEOPLE, check_replies, outcome_of, rehearse
from tests.soak.worker import ForeseeableEngine
from tests.support.bot_api import ApiError, BotApi, too_many_requests
from tests.support.postgres import Postgres
from tests.support.telegram_chat import message_of
from tests.support.webhook import deliver

_SECOND = 0.2
_KILLS_A_CRASH = 10


class UnreliableApi(BotApi):
    """`reached` has each chat's replies, with those that it refused for good."""

    def __init__(self, chance):
        super().__init__(_SECOND)
        self._chance = chance
        self.faults = Counter()
        self.reached = defaultdict(list)

    def call(self, token, method, parameters):
        if "reply_parameters" not in parameters:
            return super().call(token, method, parameters)
        fault = self._chance.choices(
            ("429", "403", "502", "timeout", "answer lost", None), (4, 2, 4, 1, 1, 300)
        )[0]
        self.faults[fault] += 1
        if fault == "timeout":
            time.sleep(31 * self.second)
        if fault in ("429", "502", "timeout"):
            raise too_many_requests(2) if fault == "429" else ApiError(502, "Bad Gateway")
        with self.changed:
            result = fault == "403" or super().call(token, method, parameters)
            answers = parameters["reply_parameters"]["message_id"]
            self.reached[parameters["chat_id"]].append((answers, parameters["text"]))
        if fault:
            raise ApiError(403, "Forbidden") if fault == "403" else ConnectionResetError
        return result


class Storm:
    """The players are held back so that the kills are spread over all their commands."""

    def __init__(self, api, postgres, workers, ports, chance):
        self._api, self._postgres, self._workers = api, postgres, workers
        self._ports, self._chance = ports, chance
        self._allowed = 0.0
        self.counts = Counter()

    def play(self, script):
        chance, posted = random.Random(script.chat), []
        for at, (number, who, text) in enumerate(script.commands):
            while at > self._allowed * len(script.commands):
                time.sleep(0.05)
            time.sleep(chance.random() * 5 * _SECOND)
            user = {"id": PEOPLE[who], "is_bot": False, "first_name": who, "language_code": "en"}
            posted.append(
                {"update_id": number, "message": message_of(number, text, user, script.chat)}
            )
            again = [chance.choice(posted)] if chance.random() < 0.1 else []
            self.counts["redeliveries"] += len(again)
            for update in (posted[-1], *again):
                deliver(lambda: chance.choice(self._ports), self._api.secret, update)

    def rage(self, kills):
        try:
            for number in range(1, kills + 1):
                for worker in self._workers:
                    worker.wait_until_well()
                self._allowed = number / kills
                time.sleep(0.5 + 2 * self._chance.random())
                if number % _KILLS_A_CRASH == 2:
                    self._postgres.crash()
                    self._postgres.start()
                    self.counts["database crashes"] += 1
                self._chance.choice(self._workers).kill()
                self.counts["kills"] += 1
            for worker in self._workers:
                worker.wait_until_well()
        finally:
            self._allowed = 1


def soak(folder, *, chats, length, kills, seed, proxy=False):
    """Returns what happened, having checked that none of it changed any game."""
    chance = random.Random(seed)
    with ForeseeableEngine("sqlite://") as calm:
        scripts = [rehearse(calm, -number, length, chance) for number in range(1, chats + 1)]
    with ExitStack() as running:
        postgres = running.enter_context(Postgres(durable=True))
        api = running.enter_context(UnreliableApi(chance))
        settings = {
            "PIFIA_DATABASE_URL": postgres.url,
            "PIFIA_TELEGRAM_WEBHOOK_URL": "https://localhost/hook",
        }
        workers = [
            running.enter_context(Worker(api, folder / "workers.log", **settings)) for _ in "12"
        ]
        ports = (
            [running.enter_context(nginx(folder, workers))] if proxy else [w.port for w in workers]
        )
        api.wait(lambda: api.secret)
        storm = Storm(api, postgres, workers, ports, chance)
        with ThreadPoolExecutor(chats) as players:
            played = players.map(storm.play, scripts)
            storm.rage(kills)
            list(played)
        engine = running.enter_context(ForeseeableEngine(postgres.url))
        deadline = time.monotonic() + 300
        while engine.waiting_chats("telegram") and time.monotonic() < deadline:
            time.sleep(0.2)
        for worker in workers:
            worker.kill()
        repeats = sum(check_replies(script, api.reached[script.chat]) for script in scripts)
        for script in scripts:
            assert outcome_of(engine, script.chat) == script.outcome, f"Chat {script.chat} differs"
    assert "Traceback" not in (log := (folder / "workers.log").read_text()), log[-2000:]
    assert '  File "' not in log, log[-2000:]
    faults = {name: count for name, count in api.faults.items() if name}
    return {"commands": chats * length, **storm.counts, **faults, "replies repeated": repeats}
