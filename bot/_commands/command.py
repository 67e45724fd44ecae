"""What a command is, and looking one up."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any, Generic, TypeVar

from pifia.bot._context import Context
from pifia.bot._locale import LANGUAGES, Locale
from pifia.bot._refusal import RefusedError
from pifia.bot._text import Text, code, lines
from pifia.grammar._arguments import UsageError
from pifia.grammar._folding import fold

Arguments = TypeVar("Arguments")


@dataclass(frozen=True)
class Command(Generic[Arguments]):
    """`en` and `es` are its names, the usual one first. `read` types its arguments for `handle`.

    Its summary, details and examples are the message `help-<first English name>`.
    """

    en: tuple[str, ...]
    es: tuple[str, ...]
    read: Callable[[str], Arguments]
    handle: Callable[[Context, Arguments], None]
    takes_dice: bool = False

    @property
    def key(self) -> str:
        return self.en[0]

    def names(self, language: str) -> tuple[str, ...]:
        return self.es if language == "es" else self.en

    def language_of(self, name: str) -> str | None:
        """The language that a folded name gives away, if only one has it."""
        found = [each for each in LANGUAGES if name in map(folded, self.names(each))]
        return found[0] if len(found) == 1 else None

    def summary(self, locale: Locale) -> str:
        return locale.plain(f"help-{self.key}")

    def examples(self, locale: Locale) -> list[str]:
        return locale.plain(f"help-{self.key}.examples").splitlines()

    def run(self, context: Context, arguments: str) -> None:
        try:
            self.handle(context, self.read(arguments))
        except UsageError:
            raise RefusedError(self._usage) from None

    def _usage(self, locale: Locale) -> Text:
        usage = locale.say("chat-usage", command=self.names(locale.language)[0])
        return lines(usage, *map(code, self.examples(locale)[:3]))


class Commands:
    def __init__(self, *commands: Command[Any]) -> None:
        self._commands = commands
        self._by_name = {
            folded(name): command for command in commands for name in command.en + command.es
        }

    def __iter__(self) -> Iterator[Command[Any]]:
        return iter(self._commands)

    def find(self, name: str) -> Command[Any] | None:
        return self._by_name.get(name)

    def menu(self, locale: Locale) -> list[tuple[str, str]]:
        """Each command's usual name, without accents, and its summary."""
        return [(folded(each.names(locale.language)[0]), each.summary(locale)) for each in self]

    def nearest(self, name: str) -> Command[Any] | None:
        close = get_close_matches(name, self._by_name, n=1, cutoff=0.7)
        return self._by_name[close[0]] if close else None


def folded(name: str) -> str:
    return fold(name).text
