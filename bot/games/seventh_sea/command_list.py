"""7th Sea's own commands."""

from pifia.bot.games.seventh_sea import death, drama, guards, moves, opposed

SEA_COMMANDS = (
    drama.DRAMA_DIE,
    moves.STAND,
    moves.CLIMB,
    moves.DESCEND,
    moves.FALL,
    opposed.SURPRISE,
    guards.GUARD,
    death.KILL,
)
