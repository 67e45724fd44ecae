"""Looking a command up by any of its names."""

import re
from collections.abc import Iterator
from dataclasses import replace
from difflib import get_close_matches
from functools import cached_property
from itertools import product
from typing import NamedTuple

from pifia.bot.commands.command import Command
from pifia.bot.commands.context import Context
from pifia.bot.commands.questions import (
    label_of,
)
from pifia.bot.text.locale import LANGUAGES, Locale
from pifia.bot.text.offers import Offer
from pifia.bot.text.refusal import RefusedError
from pifia.bot.text.typed_words import section, usual_word, word, word_table
from pifia.grammar.chat import Invocation, is_meant_as_roll, read_invocation
from pifia.grammar.folding import fold

_ALIKE = 0.8
_LONGEST_OPENING = 10


class Name(NamedTuple):
    """What a name stands for. Each game may have a command of that key.

    It is `official` if `/help` lists it, and `language` is the only one that has it.
    """

    commands: tuple[Command, ...]
    implied: str
    official: bool
    language: str | None
    spelling: str

    @property
    def command(self) -> Command:
        return self.commands[0]

    def of_game(self, game: str | None) -> Command:
        return next((each for each in self.commands if each.game in (None, game)), self.command)

    def with_implied(self, language: str, typed: str) -> str:
        implied = self.implied and usual_word(language, self.implied, "implied")
        return f"{implied} {typed}".strip(" ") if implied else typed

    def run(self, context: Context, typed: str, *, plain: bool = False) -> None:
        language = context.setup.language
        command = self.of_game(context.setup.game)
        try:
            command.run(context, self.with_implied(language, typed), plain=plain)
        except RefusedError as error:
            if not self.implied:
                raise
            in_full = f"{command.names(language)[0]} {self.with_implied(language, '')}"
            raise error.offering(self._as_typed(each, in_full) for each in error.offers) from None

    def _as_typed(self, offer: Offer, in_full: str) -> Offer:
        """A correction of `/shoot` says that, and not `/attack shooting`."""
        if not (offer.guess and isinstance(offer.command, str)):
            return offer
        command = re.sub(rf"\b{re.escape(in_full)}\b", self.spelling, offer.command, count=1)
        before, after = (label_of(each) for each in (offer.command, command))
        return replace(
            offer, label=after if offer.label == before else offer.label, command=command
        )


class Invoked(NamedTuple):
    name: Name
    typed: str


class Commands:
    def __init__(self) -> None:
        self._commands: list[Command] = []

    def add(self, *commands: Command) -> None:
        self._commands += commands

    def __iter__(self) -> Iterator[Command]:
        return iter(self._commands)

    def find(self, name: str) -> Name | None:
        """By a folded name."""
        return self._names.get(name)

    def keyed(self, key: str, game: str) -> Command:
        """Raises RefusedError if that game has none, as an imported plan may claim."""
        for each in self._commands:
            if each.key == key and each.game in (None, game):
                return each
        raise RefusedError("chat-stale")

    def invoked(self, invocation: Invocation) -> Invoked | None:
        """By its name, which may come after an opening such as `start`, or touch its dice."""
        name, typed = self.find(invocation.name), invocation.arguments
        if invocation.glued:
            return (
                Invoked(name, typed)
                if name and name.command.takes_dice and is_meant_as_roll(typed)
                else None
            )
        opened = self._openings.get(invocation.name, ())
        inner = invocation
        while opened and (after := read_invocation(f"/{inner.arguments}")) and not after.glued:
            inner, found = after, self.find(after.name)
            if found and found.command.key in opened:
                return Invoked(found, inner.arguments)
            if (
                not word("article", "own").get(inner.name)
                or len(invocation.arguments) - len(inner.arguments) > _LONGEST_OPENING
            ):
                break
        return Invoked(name, typed) if name else None

    def menu(self, locale: Locale) -> list[tuple[str, str]]:
        """Each command's usual name, without accents, and its summary."""
        named = {folded(each.names(locale.language)[0]): each for each in reversed(self._commands)}
        return [(name, locale.plain(each.text)) for name, each in reversed(named.items())]

    def nearest(self, name: str, likeness: float = _ALIKE) -> str | None:
        """Another first letter makes another word, as `/poll` is."""
        alike = (each for each in self._names if each[0] == name[:1] or likeness < _ALIKE)
        swapped = {
            name[:at] + name[at + 1] + name[at] + name[at + 2 :] for at in range(len(name[:30]) - 1)
        }
        close = sorted(swapped & self._names.keys()) if len(name) > 3 else []
        return next(iter(close or get_close_matches(name[:30], list(alike), 1, likeness)), None)

    @cached_property
    def _openings(self) -> dict[str, list[str]]:
        """The keys of the commands that each may come before."""
        found: dict[str, list[str]] = {}
        for spelling, keys in word_table("openings").named:
            found.setdefault(folded(spelling), []).extend(keys.split())
        return found

    @cached_property
    def _names(self) -> dict[str, Name]:
        names: dict[str, Name] = {}
        for part, language in product(("verbs", "commands"), LANGUAGES):
            for entry, spellings in section(language, part).items():
                key, _, implied = entry.partition(" ")
                commands = tuple(each for each in self._commands if each.key == key)
                for spelling in spellings:
                    name = folded(spelling)
                    shared = name in names and names[name].language != language
                    names[name] = Name(
                        commands,
                        implied,
                        part == "commands",
                        None if shared else language,
                        spelling,
                    )
        return names


def folded(name: str) -> str:
    return fold(name).text
