"""What a command has at hand while it runs."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from pifia.bot._locale import Locale
from pifia.bot._messages import Incoming, Reply
from pifia.bot._text import Text
from pifia.rules import DiceSource
from pifia.storage import Table, Transaction


@dataclass
class Context:
    message: Incoming
    transaction: Transaction
    table: Table
    dice: DiceSource
    now: datetime
    replies: list[Reply] = field(default_factory=list)

    @property
    def locale(self) -> Locale:
        return Locale(self.table.language)

    def reply(self, spans: Text) -> None:
        self.replies.append(Reply(spans))

    def record(self, action: str, events: list[dict[str, Any]]) -> None:
        self.transaction.log.append(
            self.table,
            at=self.now,
            actor=self.message.sender.id,
            actor_name=self.message.sender.name,
            action=action,
            events=events,
        )
