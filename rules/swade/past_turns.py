"""Rolling again for the start of a turn that has gone by."""

from collections.abc import Iterable
from dataclasses import replace

from pifia.rules.play.check import Check
from pifia.rules.play.modifiers import Modifier

# These come and go as turns and rounds pass.
_TIMED = ("distracted", "joker", "effect")


def timed(modifiers: Iterable[Modifier]) -> tuple[Modifier, ...]:
    return tuple(each for each in modifiers if each.reason in _TIMED)


def as_it_was(check: Check, then: Iterable[Modifier]) -> Check:
    """With the timed modifiers that it had `then`."""
    lasting = (each for each in check.modifiers if each.reason not in _TIMED)
    return replace(check, modifiers=(*lasting, *timed(then)))
