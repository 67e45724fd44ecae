"""The people at a table."""

from functools import cached_property

from pifia.bot.table.setup import setup_of
from pifia.bot.table.state import State
from pifia.bot.text.spans import Span, Style
from pifia.bot.text.words import Words, bold, say
from pifia.grammar.names import exactly
from pifia.rules.play.character import GM
from pifia.rules.play.players import SKIPPED
from pifia.storage import Member, Table, Transaction


class People:
    """`speaker` is the member whose message is being answered."""

    def __init__(self, transaction: Transaction, table: Table, state: State, speaker: str) -> None:
        self._transaction = transaction
        self._table = table
        self._state = state
        self._speaker = speaker

    @cached_property
    def _members(self) -> dict[str, Member]:
        return {member.id: member for member in self._transaction.members.at(self._table)}

    def seated(self, member: str) -> Member | None:
        return self._transaction.members.get(self._table.id, member)

    def name(self, member: str) -> Words:
        seated = self.seated(member)
        return seated.name if seated else say("table-absent")

    def named(self) -> list[tuple[str, str]]:
        members = self._members.values()
        return [(name, each.id) for each in members for name in (each.name, each.handle) if name]

    def player_called(self, name: str) -> str:
        """Who plays a bare name in the order: its namesake, or else the GM."""
        return exactly(name, self.named()) or GM

    def mention(self, player: str, shown: str) -> Span:
        """`shown`, so that it calls that player, unless they have only just spoken."""
        members = setup_of(self._state).gms if player == GM else (player,)
        if player != SKIPPED and self._speaker not in members:
            for member in filter(None, map(self.seated, members)):
                return Span(shown, Style.MENTION, member.person)
        return bold(shown)

    def told_apart(self, member: str) -> Words:
        found = self._members[member]
        return f"{found.name} (@{found.handle})" if found.handle else found.name
