"""The exact chance that a check succeeds."""

from functools import lru_cache

from pifia.grammar import NotationError, parse
from pifia.rules import odds
from pifia.rules.play.check import with_modifiers
from pifia.rules.play.modifiers import Modifier


@lru_cache(maxsize=1024)
def chance_of_success(notation: str, modifiers: tuple[Modifier, ...]) -> float | None:
    """None if it has no target, or `odds` would refuse it."""
    try:
        return odds(str(with_modifiers(parse(notation).lines[0].roll, modifiers))).success
    except NotationError:
        return None
