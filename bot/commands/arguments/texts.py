"""Words: one of a set, or the sender's own."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from pifia.bot.commands.arguments.argument import (
    Argument,
    Fit,
    Given,
    Listed,
    Match,
    Surroundings,
    WholeText,
    clearer,
)
from pifia.bot.text.locale import Locale
from pifia.bot.text.spans import plain
from pifia.bot.text.typed_words import usual_word, word, word_table
from pifia.bot.text.vocabulary import Vocabulary
from pifia.bot.text.words import Words
from pifia.grammar.arguments import Keywords, Tokens
from pifia.grammar.names import words_of

_LONGEST_LOOSE = 100


@dataclass(frozen=True)
class OneOf(Argument):
    """A key of a section of words.toml, or of the terms that a function gives."""

    among: str | Vocabulary | Callable[[Surroundings], Vocabulary] = ""
    # The keys that a menu lists last.
    rare: tuple[str, ...] = ()

    def read(self, tokens: Tokens, table: Surroundings, given: Given) -> Match | None:
        return None if (key := tokens.keyword(self._keywords(table))) is None else Match(key)

    def settle(self, values: Sequence[Any], table: Surroundings) -> Any:
        """Of several, the last."""
        return values[-1] if values else None

    def spellings(self, table: Surroundings) -> Iterable[str]:
        return (spelling for spelling, _ in self._keywords(table).named)

    def choices(self, table: Surroundings) -> Iterable[str]:
        if isinstance(self.among, str):
            return self._usual(table.locale)
        terms = self._terms(table)
        return [plain(table.locale.render(terms.show(each))) for each in terms.keys]

    def label(self, choice: str, table: Surroundings) -> str:
        if not isinstance(self.among, str):
            return choice
        return clearer(choice, f"{self.among}-{self._keywords(table).get(choice)}", table)

    def listed(self, choice: str, table: Surroundings) -> Listed:
        return Listed.RARE if self._keywords(table).get(choice) in self.rare else Listed.USUAL

    def shown(self, locale: Locale) -> Words:
        return super().shown(locale) or "|".join(self._usual(locale))

    def _usual(self, locale: Locale) -> list[str]:
        name = self.among if isinstance(self.among, str) else ""
        keys = dict.fromkeys(key for _, key in word_table(name).named) if name else ()
        return [usual_word(locale.language, key, name) for key in keys]

    def _keywords(self, table: Surroundings) -> Keywords[Any]:
        return (
            word_table(self.among) if isinstance(self.among, str) else self._terms(table).keywords
        )

    def _terms(self, table: Surroundings) -> Vocabulary:
        assert not isinstance(self.among, str)
        return self.among if isinstance(self.among, Vocabulary) else self.among(table)


@dataclass(frozen=True)
class OwnWords(Argument):
    """Whatever no other argument takes, as typed. With none it is empty."""

    joins = True

    def read(self, tokens: Tokens, table: Surroundings, given: Given) -> Match | None:
        return Match(tokens.word(), Fit.ANY_WORD)

    def settle(self, values: Sequence[str], table: Surroundings) -> str:
        return " ".join(values)


@dataclass(frozen=True)
class Flavour(OwnWords):
    """They change nothing, as what is drunk does not."""


@dataclass(frozen=True)
class Remark(OwnWords):
    """Several words that change nothing, up to a comma. No name is sought in them.

    One word alone may be a mistyped name, unless it follows the argument that it comes `after`.
    They stop short of whatever `ends` finds.
    """

    after: str = ""
    ends: Callable[[Tokens], object] = lambda _: False

    def read(self, tokens: Tokens, table: Surroundings, given: Given) -> Match | None:
        ahead, said = tokens.ahead(), []
        while ahead and not ahead.comes("SEPARATOR") and not self.ends(ahead.ahead()):
            said.append(ahead.word())
        led_to = tokens.position and word("filler").get(tokens.at(tokens.position - 1).next.text)
        plain = said and said[0].isalnum() and not (said[0].istitle() and tokens.position)
        if not (said and self.after in given) and not (plain and (said[1:] or led_to)):
            return None
        tokens.position = ahead.position
        return Match(" ".join(said), Fit.ANY_WORD)


@dataclass(frozen=True)
class OwnName(OwnWords):
    """For something new, such as `in the dark`."""

    keeps_filler = True


@dataclass(frozen=True)
class Rest(Argument):
    """All that follows the arguments that it comes `after`, but for a word that `leads` to it.

    With `opens`, it must start with that word. One that is a `last_resort` yields to any other.
    """

    after: tuple[str, ...] = ()
    leads: str | None = None
    opens: str | None = None
    last_resort: bool = False

    def read(self, tokens: Tokens, table: Surroundings, given: Given) -> Match | None:
        opened = not self.opens or tokens.ahead().keyword(word(self.opens))
        if not (opened and all(name in given for name in self.after)):
            return None
        start = tokens.position
        if (tokens.separator() or (self.leads and tokens.keyword(word(self.leads)))) and not tokens:
            tokens.position = start
        return Match(tokens.rest(), Fit.ANY_WORD if self.last_resort else Fit.EXACT)

    def settle(self, values: Sequence[str], table: Surroundings) -> str:
        return " ".join(values)


@dataclass(frozen=True)
class LooseWords(WholeText):
    """Each word, folded, for a handler that looks for one that it knows among them."""

    def read_text(self, typed: str, table: Surroundings) -> tuple[str, ...] | None:
        return words_of(typed[:_LONGEST_LOOSE]) or None


def skip_filler(tokens: Tokens) -> None:
    while tokens.separator(",") or tokens.keyword(word("filler")):
        pass
