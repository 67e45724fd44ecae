"""Numbers, in figures or in words, and what goes with them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from pifia.bot.commands.arguments.argument import Argument, Given, Match, Surroundings
from pifia.bot.text.locale import Locale
from pifia.bot.text.typed_words import section, usual_word, word, word_table
from pifia.bot.text.words import Words
from pifia.grammar.arguments import Keywords, Tokens

_UNITS = ("metres", "squares", "actions-after")


def take_number(tokens: Tokens, *, signed: bool = False) -> int | None:
    if (spelled := tokens.keyword(word_table("numbers"))) is None:
        return tokens.number(signed=signed)
    number, ahead = int(spelled), tokens.ahead()
    ahead.position += ahead.next.text == "-"
    ahead.keyword(word("and"))
    units = (
        int(ahead.keyword(word_table("numbers")) or 0) if number >= 20 and not number % 10 else 0
    )
    if 0 < units < 10:
        tokens.position, number = ahead.position, number + units
    return number


def take_minutes(tokens: Tokens) -> int | None:
    if half := tokens.keyword(word_table("half-hour")):
        return int(half)
    count = take_count(tokens)
    count = tokens.modifier() if count is None else count
    unit = tokens.keyword(word_table("minutes")) if count is not None and count >= 0 else None
    if count is None or not unit:
        return None
    return count * int(unit) + (int(unit) // 2 if tokens.keyword(word("and-a-half")) else 0)


def take_count(tokens: Tokens) -> int | None:
    """Before a noun, where `a` is one."""
    number = take_number(tokens)
    return 1 if number is None and tokens.keyword(word("one")) else number


def take_modifier(tokens: Tokens) -> int | None:
    if (signed := tokens.modifier()) is not None:
        return signed
    sign = -1 if tokens.keyword(word("minus")) else 1 if tokens.keyword(word("plus")) else 0
    number = take_number(tokens) if sign else None
    return None if number is None else sign * number


def take_option(tokens: Tokens, keywords: Keywords[Any], *, measured: bool = False) -> int | None:
    """`dist30`, `dist 30` or `dist: 30`. A single letter must touch its number.

    Unless it is `measured`, a number with a unit is another's, as in `light cover 30 yards`.
    """
    start = tokens.position
    if tokens.keyword(keywords) and (tokens.touching or len(tokens.since(start)) > 1):
        own = tokens.touching | tokens.separator(":=") | measured
        value = take_number(tokens, signed=True)
        if value is not None and (own or not tokens.ahead().keyword(word(*_UNITS))):
            return value
    tokens.position = start
    return None


def usual_modifiers(table: Surroundings) -> list[str]:
    return [f"{each * table.view.scene.rules.usual_modifier:+}" for each in (-2, -1, 1, 2)]


@dataclass(frozen=True)
class Number(Argument):
    about: str = field(default="number", kw_only=True)
    usual: Sequence[int] = field(default=(), kw_only=True)

    def read(self, tokens: Tokens, table: Surroundings, given: Given) -> Match | None:
        return None if (number := take_number(tokens)) is None else Match(number)

    def choices(self, table: Surroundings) -> Iterable[str]:
        return map(str, self.usual)


@dataclass(frozen=True)
class Bonus(Argument):
    """Signed numbers, which add up. With none it is 0."""

    repeats: bool = field(default=True, kw_only=True)
    about: str = field(default="modifier", kw_only=True)

    def read(self, tokens: Tokens, table: Surroundings, given: Given) -> Match | None:
        return None if (value := take_modifier(tokens)) is None else Match(value)

    def settle(self, values: Sequence[int], table: Surroundings) -> int:
        return sum(values)

    def choices(self, table: Surroundings) -> Iterable[str]:
        return usual_modifiers(table)


@dataclass(frozen=True)
class Counted(Argument):
    """A number with the word `before` it, as in `r2`, or `after` it, as in `two raises`."""

    before: str | None = None
    after: str | None = None
    usual: Sequence[int] = field(default=(), kw_only=True)

    def read(self, tokens: Tokens, table: Surroundings, given: Given) -> Match | None:
        if self.before and (value := take_option(tokens, word(self.before))) is not None:
            return Match(value)
        count = take_count(tokens) if self.after else None
        return (
            Match(count) if count is not None and tokens.keyword(word(self.after or "")) else None
        )

    def settle(self, values: Sequence[int], table: Surroundings) -> int | None:
        return values[-1] if values else None

    def spellings(self, table: Surroundings) -> Iterable[str]:
        return (each for each, _ in word(*filter(None, (self.before, self.after))).named)

    def choices(self, table: Surroundings) -> Iterable[str]:
        """The first spelling of a noun may be its singular, and the second its plural."""
        one, *many = section(table.locale.language, "words").get(self.after or "", [""])
        return [f"{each} {many[0] if each > 1 and many else one}" for each in self.usual]

    def shown(self, locale: Locale) -> Words:
        spelling = usual_word(locale.language, self.after or self.before or "")
        return f"N {spelling}" if self.after else f"{spelling}N"


@dataclass(frozen=True)
class Entry(Argument):
    """`#12`, an entry of the log. In a button, it is what makes the button lapse."""

    def read(self, tokens: Tokens, table: Surroundings, given: Given) -> Match | None:
        return None if (number := tokens.entry()) is None else Match(number)


@dataclass(frozen=True)
class DiceSum(Argument):
    about: str = field(default="dice", kw_only=True)

    def read(self, tokens: Tokens, table: Surroundings, given: Given) -> Match | None:
        return Match(dice) if (dice := tokens.dice()) else None


@dataclass(frozen=True)
class Figures(Argument):
    """`12/24/48`."""

    def read(self, tokens: Tokens, table: Surroundings, given: Given) -> Match | None:
        return Match(numbers) if (numbers := tokens.numbers("RANGES")) else None


@dataclass(frozen=True)
class Duration(Argument):
    """`24h`, `un día` or `1h 30 min`, in minutes."""

    repeats: bool = field(default=True, kw_only=True)
    about: str = field(default="duration", kw_only=True)

    def read(self, tokens: Tokens, table: Surroundings, given: Given) -> Match | None:
        return None if (minutes := take_minutes(tokens)) is None else Match(minutes)

    def settle(self, values: Sequence[int], table: Surroundings) -> int | None:
        return sum(values) if values else None

    def choices(self, table: Surroundings) -> Iterable[str]:
        return ("10min", "1h", "8h", "24h")


@dataclass(frozen=True)
class Faces(Argument):
    """`dice 5 3`: real dice, as they fell."""

    def read(self, tokens: Tokens, table: Surroundings, given: Given) -> Match | None:
        faces, named = [], tokens.keyword(word("dice"))
        while named and (face := take_number(tokens)) is not None:
            faces.append(face)
            tokens.separator(",")
            tokens.keyword(word("and"))
        return Match(faces) if faces else None

    def shown(self, locale: Locale) -> Words:
        return f"{usual_word(locale.language, 'dice')} N…"
