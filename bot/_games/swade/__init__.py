"""The Savage Worlds western."""

from pifia.bot._games.swade.western import Western

__all__ = ["Western"]
