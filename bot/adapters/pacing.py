"""Keeping within a platform's rates, and sharing a chat's among replies, a status and menus.

A message counts from when the platform answers, since it may have got there at any time until then.
"""

import asyncio
import time
from bisect import bisect_right
from collections import OrderedDict, deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from pifia.bot.adapters.platform import Platform, Rate
from pifia.bot.engine.sending import Budget
from pifia.bot.messages import Outgoing

# However busy a chat is, its status may be edited this often.
_STATUS_EVERY = 20
# And at once, while no more than this share of the chat's rate has been used.
_QUIET = 0.3
# Menus leave this share of a group's rate to replies, and always room for a few more.
_FOR_REPLIES = 0.4
_SPARE = 2
# A menu that has waited this long takes from that room, and after this long goes before replies.
_MENU_DUE = 20
_MENU_OVERDUE = 60
# How long the bot goes sparingly after a platform with no stated rate has slowed it down.
_SLOWED_FOR = 60
_ANY_NUMBER = 1000


@dataclass
class _Chat:
    """When its messages went, and those of them that were replies, or statuses that were due."""

    sent: deque[float] = field(default_factory=deque)
    replies: deque[float] = field(default_factory=deque)
    statuses: deque[float] = field(default_factory=deque)


class Pacer:
    """Times are in the platform's seconds."""

    def __init__(self, platform: Platform, second: float) -> None:
        self._platform, self._limits, self._second = platform, platform.limits, second
        rates = (self._limits.in_a_chat, self._limits.in_a_group)
        self._memory = max([_STATUS_EVERY, *(each.seconds for each in rates if each)])
        self._in_all = asyncio.Semaphore((self._limits.in_all or Rate(_ANY_NUMBER, 0)).messages)
        self._chats: OrderedDict[str, _Chat] = OrderedDict()
        self._menu_since: dict[str, float] = {}
        self._slowed_until = 0.0

    @property
    def slowed(self) -> bool:
        return self._now() < self._slowed_until

    def slow_down(self) -> None:
        if self._limits.in_all is None:
            self._slowed_until = self._now() + _SLOWED_FOR

    def note_menu(self, chat: str, *, waits: bool) -> None:
        if waits:
            self._menu_since.setdefault(chat, self._now())
        else:
            self._menu_since.pop(chat, None)

    async def budget_of(self, chat: str) -> Budget:
        """Once the chat may have another message at all."""
        past, spacing = self._chats.get(chat) or _Chat(), self._limits.in_a_chat
        if spacing and len(past.sent) >= spacing.messages:
            free_at = past.sent[-spacing.messages] + spacing.seconds
            await asyncio.sleep((free_at - self._now()) * self._second)
        rate = self._limits.in_a_group if self._platform.is_shared(chat) else None
        due = not self._count(past.statuses, _STATUS_EVERY)
        waited = self._now() - self._menu_since.get(chat, self._now())
        overdue = waited >= _MENU_OVERDUE
        if rate is None:
            room = 1 if self.slowed else _ANY_NUMBER
            return Budget(room, 0, due or not self.slowed, overdue=overdue)
        used = self._count(past.sent, rate.seconds)
        kept = max(int(rate.seconds // _STATUS_EVERY) - self._count(past.statuses, rate.seconds), 0)
        status = used < rate.messages and (due or used <= _QUIET * rate.messages)
        to_come = _FOR_REPLIES * rate.messages - self._count(past.replies, rate.seconds)
        menu = rate.messages - used > kept + max(to_come, _SPARE) or waited >= _MENU_DUE
        return Budget(rate.messages - used, kept, status, menu, overdue)

    @asynccontextmanager
    async def sending(self, outgoing: Outgoing) -> AsyncIterator[None]:
        await self._in_all.acquire()
        try:
            yield
        finally:
            in_all = self._limits.in_all
            wait = in_all.seconds * self._second if in_all else 0
            asyncio.get_running_loop().call_later(wait, self._in_all.release)
            self._note(outgoing)

    def _note(self, outgoing: Outgoing) -> None:
        now, past = self._now(), self._chats.pop(outgoing.chat, None) or _Chat()
        self._chats[outgoing.chat] = past
        past.sent.append(now)
        if outgoing.menu:
            self.note_menu(outgoing.chat, waits=False)
        elif not outgoing.live:
            past.replies.append(now)
        elif not self._count(past.statuses, _STATUS_EVERY):
            past.statuses.append(now)
        for times in (past.sent, past.replies, past.statuses):
            while times and times[0] < now - self._memory:
                times.popleft()
        while next(iter(self._chats.values())).sent[-1] < now - self._memory:
            self._chats.popitem(last=False)

    def _count(self, times: deque[float], seconds: float) -> int:
        return len(times) - bisect_right(times, self._now() - seconds)

    def _now(self) -> float:
        return time.monotonic() / self._second
