"""Telling the buttons that come with every turn from those of the reply itself."""

import re
from itertools import dropwhile

_ATTACK = re.compile(r"\d*⚔️ (?!\w+: )")


def but_for_the_turn(choices):
    """Those are its attacks, and after them, last of all, the menu of whoever is up."""
    if not (choices and choices[-1].label.startswith("☰ ")):
        return list(choices)
    return list(dropwhile(lambda each: _ATTACK.match(each.label), choices[-2::-1]))[::-1]
