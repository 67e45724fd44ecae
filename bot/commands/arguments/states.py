"""What `/set` changes, as each game declares it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from pifia.bot.commands.arguments.argument import Argument, Fit, Given, Match, Surroundings
from pifia.bot.commands.arguments.numbers import take_count, take_number
from pifia.bot.commands.arguments.texts import skip_filler
from pifia.bot.text.typed_words import word, word_table
from pifia.bot.text.vocabulary import Vocabulary
from pifia.grammar.arguments import Tokens, UsageError

MOST_OF_A_COUNT = 99


class StateChange(NamedTuple):
    """One that is `signed` changes the state by its value. It may `also` set others."""

    name: str
    value: int
    signed: bool = False
    also: tuple[tuple[str, int], ...] = ()


class Adjustment(NamedTuple):
    """Of a number on the sheet: `parry +2`, or if it is not `signed`, `parry to 8`."""

    name: str
    by: int
    signed: bool = True

    def applied(self, now: int) -> int:
        return max(now + self.by, 0) if self.signed else self.by


class Removal(NamedTuple):
    name: str


class Rank(NamedTuple):
    """What an NPC is, as a change to its sheet."""

    apply: Callable[[Any], Any]


@dataclass(frozen=True)
class Count(Argument):
    """`wounds 2`, `two wounds` or `wounds +1`, for a key of the section `among`."""

    among: str = ""
    most: int = MOST_OF_A_COUNT
    repeats: bool = field(default=True, kw_only=True)

    def read(self, tokens: Tokens, table: Surroundings, given: Given) -> Match | None:
        signed = tokens.comes("SIGNED")
        value = tokens.modifier() if signed else take_count(tokens)
        name = tokens.keyword(word_table(self.among))
        # In `a wounds 1`, the first word is no number.
        if name is None or (value is not None and not given and tokens.comes("NUMBER")):
            return None
        if value is None:
            tokens.separator(":=")
            if not tokens.comes("SIGNED", "NUMBER"):
                tokens.keyword(word("to"))
            signed, value = tokens.comes("SIGNED"), take_number(tokens, signed=True)
        if value is None or abs(value) > self.most:
            raise UsageError
        return Match(StateChange(name, value, signed))

    def spellings(self, table: Surroundings) -> Iterable[str]:
        return (spelling for spelling, _ in word_table(self.among).named)


@dataclass(frozen=True)
class Switch(Argument):
    """`prone`, `not prone` or `prone off`. A word of a section of `opposites` switches it off."""

    among: str = ""
    opposites: bool = False
    repeats: bool = field(default=True, kw_only=True)

    def read(self, tokens: Tokens, table: Surroundings, given: Given) -> Match | None:
        # A state's own name may open with a negation: "sin arma".
        name = tokens.keyword(word_table(self.among))
        negated = name is None and bool(tokens.keyword(word("negation")))
        if (name := name or tokens.keyword(word_table(self.among))) is None:
            return None
        ahead = tokens.ahead()
        if ahead.keyword(word("switched-off")) or (ahead.keyword(word("no")) and not ahead):
            tokens.position, negated = ahead.position, True
        elif not tokens.at(tokens.position + 1).keyword(word_table("pools")):
            tokens.keyword(word("switched-on"))
        return Match(StateChange(name, negated == self.opposites))

    def spellings(self, table: Surroundings) -> Iterable[str]:
        return (spelling for spelling, _ in word_table(self.among).named)


@dataclass(frozen=True)
class Adjust(Argument):
    """A term of a vocabulary, with a signed number before or after it."""

    among: tuple[Vocabulary, ...] = ()
    repeats: bool = field(default=True, kw_only=True)

    def read(self, tokens: Tokens, table: Surroundings, given: Given) -> Match | None:
        if (by := tokens.modifier()) is not None:
            skip_filler(tokens)
        name = next(filter(None, (tokens.keyword(each.keywords) for each in self.among)), None)
        tokens.separator(":=")
        by = tokens.modifier() if by is None else by
        # A plain `parry 8` is a line of a sheet, and may have more to it.
        if name and by is None and (tokens.keyword(word("to")) or tokens.comes("WORD")):
            value = take_number(tokens)
            return None if value is None else Match(Adjustment(name, value, signed=False))
        return Match(Adjustment(name, by)) if name and by is not None else None


@dataclass(frozen=True)
class Removed(Argument):
    """`remove` and the name of something on the sheet."""

    repeats: bool = field(default=True, kw_only=True)

    def read(self, tokens: Tokens, table: Surroundings, given: Given) -> Match | None:
        return Match(Removal(tokens.rest())) if tokens.keyword(word("remove")) else None


@dataclass(frozen=True)
class SheetLines(Argument):
    """All that is left, after someone's name or from a trait's, as a part of a sheet."""

    traits: Vocabulary
    repeats: bool = field(default=True, kw_only=True)

    def read(self, tokens: Tokens, table: Surroundings, given: Given) -> Match | None:
        a_trait = tokens.ahead().keyword(self.traits.keywords)
        if not (given or a_trait):
            return None
        return Match(tokens.rest(), Fit.ANY_WORD)


@dataclass(frozen=True)
class RankWord(Argument):
    """A key of the section `among`, which `change` writes on a sheet."""

    among: str
    change: Callable[[Any, str], Any]
    repeats: bool = field(default=True, kw_only=True)

    def read(self, tokens: Tokens, table: Surroundings, given: Given) -> Match | None:
        key = tokens.keyword(word_table(self.among))
        return Match(Rank(lambda sheet: self.change(sheet, key))) if key else None
