"""What passes between an adapter and the engine."""

from dataclasses import dataclass

from pifia.bot._text import Span, plain


@dataclass(frozen=True, slots=True)
class Person:
    """`id` is unique on the platform. `language` is a tag such as `es-419`, where known."""

    id: str
    name: str
    language: str | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Incoming:
    """A message that someone wrote.

    `id` is unique in its `chat`, and the same on a redelivery or an edit. `topic` names a part
    of the chat that is a table of its own. `private` is a chat between the sender and the bot;
    `addressed` is a command that names this bot. `commands_only` says that the platform may be
    keeping ordinary messages of this chat from the bot.
    """

    platform: str
    chat: str
    id: str
    sender: Person
    text: str
    topic: str = ""
    private: bool = False
    addressed: bool = False
    edited: bool = False
    commands_only: bool = False


@dataclass(frozen=True, slots=True)
class Reply:
    """One message from the bot, short enough for any platform."""

    spans: tuple[Span, ...]

    @property
    def text(self) -> str:
        return plain(self.spans)


@dataclass(frozen=True, slots=True)
class Outcome:
    """What came of a message. `refused` means that a command was not carried out."""

    replies: tuple[Reply, ...] = ()
    refused: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Outgoing:
    """A reply waiting to be sent. `reply_to` is the message that it answers."""

    id: int
    chat: str
    topic: str
    reply_to: str | None
    reply: Reply
