"""Telegram, by long polling or by webhook."""

from pifia.bot.adapters.telegram._checkup import check
from pifia.bot.adapters.telegram._service import serve

__all__ = ["check", "serve"]
