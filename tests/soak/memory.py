"""One worker's memory as it serves ever more commands, in ever new chats."""

import random
import re
import time
from pathlib import Path

from tests.soak.fleet import Worker
from tests.soak.rehearsal import PEOPLE, rehearse
from tests.soak.worker import ForeseeableEngine
from tests.support.bot_api import BotApi
from tests.support.telegram_chat import say

_LENGTH = 100


def megabytes_over(folder, commands):
    """Yields how many have been served and the resident memory, at each tenth of the way."""
    with ForeseeableEngine("sqlite://") as calm:
        scripts = [rehearse(calm, -number, _LENGTH, random.Random(number)) for number in range(10)]
    settings = {"PIFIA_DATABASE_URL": f"sqlite:///{folder}/pifia.db"}
    with BotApi(second=0.01) as api, Worker(api, folder / "worker.log", **settings) as worker:
        for batch in range(1, commands // (10 * _LENGTH) + 1):
            for turn in zip(*(script.commands for script in scripts), strict=True):
                for chat, (_, who, text) in enumerate(turn):
                    user = {"id": PEOPLE[who], "is_bot": False, "first_name": who}
                    say(api, text, user=user, chat=-(10 * batch + chat))
            while api.pending:
                assert worker.process.poll() is None
                time.sleep(0.1)
            api.sent.clear()
            if (served := batch * 10 * _LENGTH) % (commands // 10) == 0:
                status = Path(f"/proc/{worker.process.pid}/status").read_text()
                yield served, int(re.search(r"VmRSS:\s*(\d+)", status)[1]) / 1000
