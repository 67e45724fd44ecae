"""A member of the table, as an argument."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from pifia.bot.commands.arguments.argument import Argument, Fit, Given, Match, Surroundings
from pifia.bot.commands.arguments.parties import take_party
from pifia.bot.text import lookup
from pifia.bot.text.typed_words import word
from pifia.grammar.arguments import Tokens
from pifia.grammar.names import exactly
from pifia.rules.play.character import GM


@dataclass(frozen=True)
class Player(Argument):
    """A member of the table, by id."""

    about: str = field(default="player", kw_only=True)

    def read(self, tokens: Tokens, table: Surroundings, given: Given) -> Match | None:
        start, people = tokens.position, table.people
        if tokens.keyword(word("myself")):
            return Match(table.sender.id)
        found = tokens.name(people.named())
        if found[1:]:
            raise lookup.ambiguous(tokens.since(start), list(map(people.told_apart, found)))
        exact = exactly(tokens.since(start), people.named())
        return Match(found[0], Fit.EXACT if exact else Fit.START_OF_A_NAME) if found else None

    def spellings(self, table: Surroundings) -> Iterable[str]:
        return (name for name, _ in table.people.named())

    def choices(self, table: Surroundings) -> Iterable[str]:
        return list({member: name for name, member in table.people.named()}.values())


@dataclass(frozen=True)
class StandIn(Player):
    """A player, by their own name or their character's."""

    def read(self, tokens: Tokens, table: Surroundings, given: Given) -> Match | None:
        start = tokens.position
        if player := super().read(tokens, table, given):
            return player
        tokens.position = start
        match = take_party(tokens, table.view)
        return match and Match(match.value.characters[0].owner or GM, match.fit)
