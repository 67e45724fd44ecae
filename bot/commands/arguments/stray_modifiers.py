"""A modifier that was written in the narration, where it would not count."""

import re
from collections.abc import Iterator
from itertools import islice

from pifia.bot.commands.arguments.prose import MOST_SENTENCES
from pifia.bot.commands.questions import TwoWaysError
from pifia.bot.text.spans import one_line
from pifia.bot.text.words import say
from pifia.grammar.folding import fold


def stray_modifiers(
    narration: str, given: str, *, label: str = "", suffix: str = "", numbers: bool = True
) -> Iterator[tuple[str, str]]:
    """Each that was not `given` too, with the narration and any `label` that it leaves.

    It is a `+1k1`, or with `numbers`, a `+2` at the end. `suffix` is a pattern for what follows it.
    """
    number = rf"|(?<!\S)([-+]\d+){suffix}(?=[ .!)]*$)" if numbers else ""
    pattern, said = rf"(?<![\w-])([-+] ?\d+[kg]\d+)\b{suffix}{number}", fold(narration)
    for found in islice(re.finditer(pattern, said.text), MOST_SENTENCES):
        if (found[1] or found[2]) not in fold(given).text:
            rest = one_line(f"{said.replace(*found.span(), '').replace('()', '')} {label}")
            yield said.as_typed(*found.span()), " ".join(rest.split()).rstrip(" ,.")


def does_it_count(modifier: str, counted: str, left_out: str) -> TwoWaysError:
    ways = ((say("chat-offer-counted"), counted), (say("chat-offer-name-not"), left_out))
    return TwoWaysError(say("chat-modifier-apart", modifier=modifier), ways)
