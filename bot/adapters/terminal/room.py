"""The terminal as a platform: one group, and a private chat for each speaker."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self
from uuid import uuid4

from pifia.bot.adapters.database import open_engine
from pifia.bot.adapters.host_error import read_bytes
from pifia.bot.adapters.terminal.transcript import Turn
from pifia.bot.messages import File, Incoming, Person, Reply
from pifia.bot.text.spans import Span
from pifia.rules import DiceSource, ScriptedDice
from pifia.rules.dice.sources import RandomDice

PLATFORM = "terminal"
TABLE = "table"


@dataclass(frozen=True)
class Delivered:
    """`to` is "table" or a speaker's name."""

    to: str
    reply: Reply

    def as_dict(self) -> dict[str, Any]:
        reply = self.reply
        choices = [{"label": each.label, "command": each.command} for each in reply.choices]
        shown = {"to": self.to, "text": reply.text, "choices": choices}
        if reply.file and reply.file.content:
            text = {} if reply.file.is_picture else {"text": reply.file.content.decode()}
            return shown | {"file": {"name": reply.file.name, **text}}
        return shown


@dataclass(frozen=True)
class Exchange:
    turn: Turn
    refused: bool
    replies: tuple[Delivered, ...]

    def as_dict(self) -> dict[str, Any]:
        return {
            "from": self.turn.speaker.name,
            "text": self.turn.text,
            "refused": self.refused,
            "replies": [each.as_dict() for each in self.replies],
        }


class _LoadedDice:
    """Scripted faces while they last, then `unscripted` ones."""

    def __init__(self, unscripted: DiceSource) -> None:
        self.script = ScriptedDice(())
        self._unscripted = unscripted

    def throw(self, sides: int) -> int:
        return (self.script if self.script.remaining else self._unscripted).throw(sides)


class Room:
    def __init__(
        self, database_url: str, language: str | None, unscripted: DiceSource | None = None
    ) -> None:
        self._dice = _LoadedDice(unscripted or RandomDice())
        self._engine = open_engine(database_url, language, self._dice)
        self._names: dict[str, str] = {}
        # Each chat's latest choices, by their numbers.
        self._offered: dict[str, dict[str, str]] = {}
        self._last_file = File("", None)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._engine.close()

    @property
    def unused_dice(self) -> int:
        """How many of the last turn's faces were left over."""
        return self._dice.script.remaining

    def say(self, turn: Turn) -> Exchange:
        """Raises ScriptError, having changed nothing, if a face does not fit its die."""
        speaker = turn.speaker
        person = f"@{speaker.name.casefold()}"
        name = self._names.setdefault(person, speaker.name)
        self._dice.script = ScriptedDice(turn.dice)
        chat = person if speaker.private else TABLE
        outcome = self._engine.handle(
            Incoming(
                platform=PLATFORM,
                chat=chat,
                id=uuid4().hex,
                sender=Person(person, name),
                text=turn.text,
                choice=self._offered.get(chat, {}).get(turn.text),
                private=speaker.private,
                file=self._attachment(turn.file) if turn.file is not None else None,
            )
        )
        replies = tuple(self._deliver())
        if outcome.notice:
            replies += (Delivered(name, Reply((Span(outcome.notice),), to=person)),)
        elif not replies:
            # After talk, a number is more talk.
            self._offered.pop(chat, None)
        return Exchange(turn, outcome.refused, replies)

    def _attachment(self, path: str) -> File:
        """With no path, the last file that the bot sent."""
        return File(path, read_bytes(Path(path))) if path else self._last_file

    def _deliver(self) -> Iterator[Delivered]:
        for chat in self._engine.waiting_chats(PLATFORM):
            while outgoing := self._engine.next_outgoing(PLATFORM, chat):
                self._engine.mark_sent(outgoing)
                if choices := outgoing.reply.choices:
                    self._offered[chat] = {str(n): c.id for n, c in enumerate(choices, start=1)}
                self._last_file = outgoing.reply.file or self._last_file
                yield Delivered(self._names.get(chat, chat.removeprefix("@")), outgoing.reply)
