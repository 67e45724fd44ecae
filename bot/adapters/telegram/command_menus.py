"""Telegram's command menus: all commands for any chat, and the common ones of each table."""

import asyncio
from contextlib import suppress
from functools import partial

from telegram import Bot, BotCommandScopeChat

from pifia.bot.adapters.link import Link
from pifia.bot.adapters.platform import ClosedError, MovedError, RejectedError
from pifia.bot.adapters.telegram.client import PLATFORM, contract_errors
from pifia.bot.engine.command_list import COMMANDS
from pifia.bot.messages import Outgoing, is_posted
from pifia.bot.text.locale import LANGUAGES, Locale

# However much is said in a chat, its menu is looked at no more often than this.
_EVERY = 5
_MOST_REMEMBERED = 10_000


class CommandMenus:
    """Whatever changes a table's game or language is answered, so a reply is the cue to look."""

    def __init__(self, link: Link, bot: Bot) -> None:
        self._link, self._bot = link, bot
        self._to_look_at: dict[str, str | None] = {}
        self._replied = asyncio.Event()
        self._shown: dict[str, int] = {}

    def after(self, outgoing: Outgoing) -> None:
        if not is_posted(outgoing.chat):
            self._to_look_at[outgoing.chat] = outgoing.reply.to
            self._replied.set()

    async def run(self) -> None:
        link = self._link
        # Another worker may have changed them since this one last led.
        self._shown.clear()
        try:
            for code in (None, *LANGUAGES):
                await link.persist(partial(self._publish, code))
        except RejectedError:
            link.report("host-telegram-menus")
        while await self._replied.wait():
            self._replied.clear()
            for chat in list(self._to_look_at):
                await link.persist(partial(self._refresh, chat, self._to_look_at.pop(chat)))
            await link.sleep(_EVERY)

    async def _publish(self, code: str | None) -> None:
        """With no `code`, it is in the host's language, for speakers of any other."""
        menu = COMMANDS.menu(Locale(code) if code else self._link.locale)
        with contract_errors(self._bot):
            await self._bot.set_my_commands(menu, language_code=code)

    async def _refresh(self, chat: str, person: str | None) -> None:
        link, scope = self._link, BotCommandScopeChat(int(chat))
        menu = await link.call(link.hosting.common_commands, PLATFORM, chat, person)
        if self._shown.get(chat) == hash(menu):
            return
        with suppress(RejectedError, ClosedError, MovedError), contract_errors(self._bot):
            if menu:
                await self._bot.set_my_commands(menu, scope)
            else:
                await self._bot.delete_my_commands(scope)
        if len(self._shown) >= _MOST_REMEMBERED:
            self._shown.clear()
        self._shown[chat] = hash(menu)
