"""What the parts of the adapter share."""

from dataclasses import dataclass
from datetime import timedelta

from telegram import Bot
from telegram.error import RetryAfter

from pifia.bot._engine import Engine
from pifia.bot._locale import Locale
from pifia.bot.adapters._background import EngineCaller

PLATFORM = "telegram"


@dataclass(frozen=True)
class Link:
    """`locale` is the host's. `second` is how long a second lasts: tests shorten it."""

    bot: Bot
    engine: Engine
    call: EngineCaller
    locale: Locale
    second: float


def seconds_to_wait(error: RetryAfter) -> float:
    wait = error.retry_after
    return wait.total_seconds() if isinstance(wait, timedelta) else wait
