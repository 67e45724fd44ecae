"""Telegram, by long polling."""

from pifia.bot.adapters.telegram._service import serve

__all__ = ["serve"]
