"""What new or renamed NPCs are called together."""

from pifia.bot.commands.context import Context
from pifia.grammar.plurals import is_plural, plural
from pifia.rules.play.sheet import BaseSheet

# An import takes no longer a name.
_LONGEST = 60


def plural_name(context: Context, name: str, sheet: BaseSheet, *, of_a_group: bool) -> str | None:
    """It is worked out once, in the language that the table has as they are named."""
    language = context.setup.language
    if of_a_group:
        return several if len(several := plural(name, language)) <= _LONGEST else None
    return name if context.game.is_a_squad(sheet) and is_plural(name, language) else None
