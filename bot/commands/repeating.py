"""Noting what `/again` is to repeat."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from pifia.bot.commands.context import Context
from pifia.bot.table.repeats import Repeat

# From a private chat, these are seen by nobody else.
_OPEN_ROLLS = ("roll", "thugs")
_DEEDS = ("attack", "vs", "test", "support", "grapple", "escape", "heal", "task", "climb")
_REPEATED = (*_OPEN_ROLLS, "secret", *_DEEDS)
_MAKES_IT_LAPSE = re.compile(r"(^| )#\d+$")


@contextmanager
def kept_to_repeat(context: Context, command: str, typed: str) -> Iterator[None]:
    """Around a command, which counts only if it throws dice."""
    sender, purposes = context.sender, len(context.dice.thrown)
    acting, acting_as = tuple(each.id for each in sender.acting), sender.acting_as
    yield
    if command in _REPEATED and len(context.dice.thrown) > purposes:
        typed = _MAKES_IT_LAPSE.sub("", typed) if context.message.choice else typed
        unseen = context.away and command in _OPEN_ROLLS
        context.journal.repeat = Repeat(command, typed, acting, acting_as, context.away, unseen)
