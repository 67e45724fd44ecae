"""Who acts, and what they do."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice
from typing import NamedTuple, cast

from pifia.bot.commands.arguments.argument import Fit, Surroundings, WholeText
from pifia.bot.commands.arguments.characters import Who
from pifia.bot.commands.arguments.parties import next_member, nobody_called, take_party
from pifia.bot.commands.arguments.texts import skip_filler
from pifia.bot.table.roster import Party
from pifia.bot.table.view import TableView
from pifia.bot.text.refusal import RefusedError
from pifia.bot.text.typed_words import word
from pifia.grammar.arguments import Tokens, UsageError
from pifia.grammar.limits import MAX_LENGTH
from pifia.grammar.names import exactly
from pifia.rules.play.character import Character


class Deed(NamedTuple):
    """`named` are the words that name the `party`, and `typed` those that follow."""

    party: tuple[Character, ...]
    named: str
    typed: str


@dataclass(frozen=True)
class WhoAndWhat(WholeText):
    """`Bart attack Ana` or `b2 and b3 notice`. `is_a_command` knows the commands' names."""

    is_a_command: Callable[[str], object]
    about: str = field(default="who", kw_only=True)

    def read_text(self, typed: str, table: Surroundings) -> Deed:
        typed = typed.lstrip()
        line = typed.partition("\n")[0][:MAX_LENGTH]
        tokens, view = Tokens(line[: self._command_at(line, table.view)]), table.view
        if (party := _first(tokens, table)) is None:
            if not tokens:
                raise UsageError
            raise nobody_called(tokens.word(), view)
        characters = [*party.characters]
        while more := self._another(tokens, view, characters[-1:]):
            characters += more.characters
        named = tokens.since(0)
        rest = typed[line.index(named) + len(named) :].lstrip(" ,:;")
        if not characters:
            raise RefusedError("sheet-no-heroes")
        return Deed(tuple(view.roster.use(characters)), named, rest)

    def _command_at(self, line: str, view: TableView) -> int:
        """One with a slash or of one letter, which a name would take as a prefix.

        The `r` of `j r attack` is no command, if that is all of someone's name.
        """
        whole, names = Tokens(line), view.roster.named()
        name = whole.since(0) if whole.name(names) and exactly(whole.since(0), names) else ""
        for found in islice(re.finditer(r"\S+", line), max(len(name.split()), 1), None):
            if found[0][0] in "/!" or (len(found[0]) == 1 and self.is_a_command(found[0])):
                return found.start()
        return len(line)

    def _another(self, tokens: Tokens, view: TableView, last: list[Character]) -> Party | None:
        """Not the start of a name that could be that of a command or a trait."""
        ahead = tokens.ahead()
        ahead.separator(",")
        joined = ahead.keyword(word("and"))
        if not joined and self.is_a_command(ahead.next.text):
            return None
        ahead.keyword(word("article"))
        start = ahead.position
        with suppress(RefusedError):
            match = next_member(ahead, view, [Party("", tuple(last))]) or take_party(ahead, view)
            if match and (joined or match.fit is Fit.EXACT or ahead.since(start)[-1].isdigit()):
                tokens.position = ahead.position
                return cast("Party", match.value)
        return None


def _first(tokens: Tokens, table: Surroundings) -> Party | None:
    """After any filler, but not the `El` of El Tuerto, nor an `a` that is short for Ana."""
    past = tokens.ahead()
    skip_filler(past)
    found = []
    for each in (tokens.ahead(), past)[: 1 + bool(past.position)]:
        start = each.position
        try:
            match = Who("", repeats=True).read(each, table, {})
        except RefusedError:
            if start == past.position:
                raise
            continue
        if match and (not start or len(each.since(start)) > 1):
            found.append((each.position, -start, match.value))
    if not found:
        tokens.position = past.position
        return None
    tokens.position, _, party = max(found, key=lambda each: each[:2])
    return cast("Party", party)
