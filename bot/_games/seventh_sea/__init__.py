"""The simplified 7th Sea."""

from pifia.bot._games.seventh_sea.sea import SeventhSea

__all__ = ["SeventhSea"]
