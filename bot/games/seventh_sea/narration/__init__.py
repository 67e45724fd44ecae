"""7th Sea's events and decisions in words. Each module registers its own."""

from pifia.bot.games.seventh_sea.narration import condensed, contests, harm, turns

__all__ = ["condensed", "contests", "harm", "turns"]
