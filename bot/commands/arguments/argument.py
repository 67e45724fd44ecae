"""What a command declares: its forms, and the arguments of each."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from enum import IntEnum, auto
from typing import Any, ClassVar, NamedTuple, Protocol, TypeAlias

from pifia.bot.messages import Incoming
from pifia.bot.table.people import People
from pifia.bot.table.records import Setup
from pifia.bot.table.sender import Sender
from pifia.bot.table.view import TableView
from pifia.bot.text.locale import Locale
from pifia.bot.text.typed_words import usual_word, word
from pifia.bot.text.words import Words, say
from pifia.grammar.arguments import Keywords, Tokens

# What has been read for each argument so far, by its name.
Given: TypeAlias = Mapping[str, Sequence[Any]]

# What a handler is given, by name.
Values: TypeAlias = dict[str, Any]


class Surroundings(Protocol):
    """What an argument may look at. `view` refuses a table that has no game."""

    @property
    def view(self) -> TableView: ...
    @property
    def people(self) -> People: ...
    @property
    def sender(self) -> Sender: ...
    @property
    def setup(self) -> Setup: ...
    @property
    def locale(self) -> Locale: ...
    @property
    def message(self) -> Incoming: ...


class Fit(IntEnum):
    """A word goes to the argument that it fits best."""

    ANY_WORD = auto()
    START_OF_A_NAME = auto()
    EXACT = auto()


class Listed(IntEnum):
    """Where a menu lists an option."""

    FIRST = auto()
    USUAL = auto()
    RARE = auto()


class Match(NamedTuple):
    value: Any
    fit: Fit = Fit.EXACT


class Gap(NamedTuple):
    """What lies between two values of one argument: the `filler` just before the second, folded."""

    filler: Sequence[str]
    another_argument: bool

    def has_only(self, *keys: str) -> bool:
        return all(word(*keys).get(each) for each in self.filler if each.isalpha())

    @property
    def lists(self) -> bool:
        return any(each == "," or word("and").get(each) for each in self.filler)


@dataclass(frozen=True)
class Argument:
    """The handler's parameter `name`. Arguments that share one fill it in the order typed.

    `about` names it in help and in the question for it: the message `argument-<about>`.
    """

    name: str
    _: KW_ONLY
    required: bool = False
    repeats: bool = False
    about: str = ""

    # Whether it is a character or a weapon, of which narration is full.
    is_a_name: ClassVar[bool] = False
    # Whether a second value adds to the first, and does not replace it.
    adds_up: ClassVar[bool] = False
    # Whether its words, with any filler between them, make one text.
    joins: ClassVar[bool] = False
    # Whether that text starts with any filler just before it.
    keeps_filler: ClassVar[bool] = False

    def read(self, tokens: Tokens, table: Surroundings, given: Given) -> Match | None:
        """Take it if it comes next. With None, it does not matter how far `tokens` have moved."""
        return None

    def goes_on(self, gap: Gap) -> bool:
        """Whether one that `repeats` may take another value here."""
        return True

    def settle(self, values: Sequence[Any], table: Surroundings) -> Any:
        """What the handler gets."""
        return list(values) if self.repeats else values[0] if values else None

    def spellings(self, table: Surroundings) -> Iterable[str]:
        """What a mistyped word may have been meant for."""
        return ()

    def short_spellings(self) -> Iterable[str]:
        """Those that many a word is like, so that a slip must be closer to them."""
        return ()

    def choices(self, table: Surroundings) -> Iterable[str]:
        """What to offer for it, the most usual first."""
        return ()

    def label(self, choice: str, table: Surroundings) -> str:
        """What a button says for one of its `choices`."""
        return choice

    def listed(self, choice: str, table: Surroundings) -> Listed:
        return Listed.USUAL

    def shown(self, locale: Locale) -> Words:
        return say(f"argument-{self.about}") if self.about else None

    def missing(self) -> Words:
        """The question for it."""
        return say(f"argument-{self.about}.question") if self.about else None


@dataclass(frozen=True)
class WholeText(Argument):
    """All that follows the command, with a grammar of its own. It is alone in its form."""

    def read_text(self, typed: str, table: Surroundings) -> Any:
        """None if it is not of this form. One that is not required is never None."""
        return typed.strip() or (None if self.required else "")


@dataclass(frozen=True)
class Label(Argument):
    """What follows `#`, or with `any_narration`, all that was not read as arguments."""

    any_narration: bool = False


@dataclass(frozen=True)
class AsTyped(Argument):
    """All the arguments, without their label or narration."""


@dataclass(frozen=True)
class Flag(Argument):
    """One of `words`, or of the entry of its own name. A required one picks its form."""

    words: tuple[str, ...] = ()
    first: bool = False

    def read(self, tokens: Tokens, table: Surroundings, given: Given) -> Match | None:
        in_place = not (self.first and tokens.position)
        return Match(True) if in_place and tokens.keyword(self._keywords) else None

    def settle(self, values: Sequence[Any], table: Surroundings) -> bool:
        return bool(values)

    def spellings(self, table: Surroundings) -> Iterable[str]:
        return (spelling for spelling, _ in self._keywords.named)

    def choices(self, table: Surroundings) -> Iterable[str]:
        return [self.shown(table.locale)]

    def label(self, choice: str, table: Surroundings) -> str:
        return clearer(choice, (self.words or (self.name.replace("_", "-"),))[0], table)

    def shown(self, locale: Locale) -> str:
        return usual_word(locale.language, (self.words or (self.name.replace("_", "-"),))[0])

    @property
    def _keywords(self) -> Keywords[bool]:
        return word(*self.words or (self.name.replace("_", "-"),))


def clearer(choice: str, key: str, table: Surroundings) -> str:
    """The message `choice-<key>`, where the word as it is typed would say too little."""
    return table.locale.plain(f"choice-{key}") if table.locale.has(f"choice-{key}") else choice


def verb(*words: str, first: bool = False) -> Flag:
    """A word that picks a form, and that its handler is not given."""
    return Flag("", words, first, required=True)


class Form:
    """One way to type a command: `run` is given the context, and each argument by name.

    It is tried only `when` that holds. `filler` are further words that mean nothing in it; with
    None, no word is filler. In one of `clauses`, semicolons part it into several, and `run` is
    given the list of their values. `unknown` is the refusal for a word that is nobody's name.
    """

    def __init__(
        self,
        run: Callable[..., Any],
        *arguments: Argument,
        when: Callable[[Surroundings], object] | None = None,
        filler: tuple[str, ...] | None = (),
        clauses: bool = False,
        unknown: str | None = None,
    ) -> None:
        self.run, self.arguments, self.when = run, arguments, when
        self.filler = None if filler is None else ("filler", *filler)
        self.clauses, self.unknown = clauses, unknown
