"""What is said of a character, taken apart so that two sayings can be compared."""

from collections.abc import Iterator
from typing import NamedTuple

from pifia.bot.text.words import Joined, Phrase, Secret, Words

_BETWEEN_FACTS = ("\n", " · ", ", ")


class Fact(NamedTuple):
    """`title` is the key of the list that it is in, if any."""

    words: Words
    title: str | None = None

    @property
    def subject(self) -> object:
        """What stays the same when its number changes: the `Notice` of `Notice d8`."""
        if isinstance(self.words, Joined):
            return self.title, self.words.parts[0]
        return self.title, self.words.key if isinstance(self.words, Phrase) else self.words


def facts_in(words: Words, title: str | None = None) -> Iterator[Fact]:
    """Secrets are opened, so first take out those that the reader may not see."""
    match words:
        case Secret():
            yield from facts_in(words.words, title)
        case Joined(separator, parts) if separator in _BETWEEN_FACTS:
            for part in parts:
                yield from facts_in(part, title)
        case Phrase(key, {"items": Joined() as items}):
            yield from facts_in(items, key)
        case _ if words:
            yield Fact(words, title)
