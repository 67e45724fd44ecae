"""The member whose command is being carried out."""

from pifia.bot.table.setup import setup_of
from pifia.bot.table.state import State
from pifia.bot.text.refusal import RefusedError
from pifia.rules.play.character import Character
from pifia.storage import Member

# In the log, it starts the actor of what a member's plan did.
BY_PLAN = "plan:"


class Sender:
    """`acting` are the characters that `/as` named, in the words `acting_as`."""

    def __init__(self, member: Member, state: State, *, by_plan: bool = False) -> None:
        self.member, self.id, self.name = member, member.id, member.name
        self.by_plan = by_plan
        self.acting: tuple[Character, ...] = ()
        self.acting_as = ""
        self._state = state

    @property
    def is_gm(self) -> bool:
        return self.id in setup_of(self._state).gms

    def require_gm(self) -> None:
        if not self.is_gm:
            raise RefusedError("table-gm-only")
