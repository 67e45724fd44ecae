"""Matrix, on matrix-nio. It needs the extra `matrix`."""

from pifia.bot.adapters.matrix._checkup import check
from pifia.bot.adapters.matrix._service import serve

__all__ = ["check", "serve"]
