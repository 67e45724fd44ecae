"""Discord, through its gateway."""

from pifia.bot.adapters.discord.doctor import check
from pifia.bot.adapters.discord.platform import serve

__all__ = ["check", "serve"]
