"""Each member's own names for rolls."""

from pifia.bot.table.records import MACROS
from pifia.bot.table.state import State
from pifia.grammar.folding import fold


def macros_of(state: State, member: str) -> dict[str, str]:
    """By the name that a roll finds: with no accents."""
    return {fold(name).text: body for name, body in macros_as_spelled(state, member).items()}


def macros_as_spelled(state: State, member: str) -> dict[str, str]:
    return state.peek(MACROS, member) or {}


def put_macros(state: State, member: str, macros: dict[str, str]) -> None:
    state.put(MACROS, member, macros or None)
