"""Keeping within Telegram's rates."""

import asyncio
import time
from collections import deque

# Messages can reach Telegram closer together than they left.
_MARGIN = 1.05


class Window:
    """At most `count` events in any `seconds`."""

    def __init__(self, count: int, seconds: float) -> None:
        self._times: deque[float] = deque(maxlen=count)
        self._seconds = seconds * _MARGIN

    @property
    def idle(self) -> bool:
        return not self._times or self._times[-1] + self._seconds <= time.monotonic()

    async def opening(self) -> None:
        while len(self._times) == self._times.maxlen:
            wait = self._times[0] + self._seconds - time.monotonic()
            if wait <= 0:
                return
            await asyncio.sleep(wait)

    def record(self) -> None:
        self._times.append(time.monotonic())


class Pacer:
    """1 message a second in a chat, 20 a minute in a group, and 30 a second in all."""

    def __init__(self, second: float) -> None:
        self._second = second
        self._overall = Window(30, second)
        self._chats: dict[str, list[Window]] = {}

    async def turn(self, chat: str) -> None:
        for window in (*self._chats.get(chat, ()), self._overall):
            await window.opening()
        self._overall.record()

    def sent(self, chat: str) -> None:
        if chat not in self._chats:
            group = [Window(20, 60 * self._second)] if chat.startswith("-") else []
            self._chats[chat] = [Window(1, self._second), *group]
        for window in self._chats[chat]:
            window.record()

    def forget_idle_chats(self) -> None:
        self._chats = {
            chat: windows
            for chat, windows in self._chats.items()
            if not all(window.idle for window in windows)
        }
