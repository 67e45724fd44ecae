"""The `pifia` command as a real process."""

import os
import socket
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from tests.support.bot_api import TOKEN

PIFIA = Path(sys.executable).with_name("pifia")


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def pifia(*arguments, stdin="", program=PIFIA, **settings):
    return subprocess.run(
        [program, *map(str, arguments)],
        input=stdin,
        env=os.environ | settings,
        capture_output=True,
        encoding="utf-8",
        timeout=120,
    )


@contextmanager
def serving(api, *arguments, program=PIFIA, **settings):
    settings |= {"PIFIA_TELEGRAM_TOKEN": TOKEN, "PIFIA_TELEGRAM_API_URL": api.url}
    with subprocess.Popen(
        [program, *arguments], env=os.environ | settings, stderr=subprocess.PIPE, encoding="utf-8"
    ) as process:
        try:
            yield process
        finally:
            process.kill()
