"""What passes between an adapter and the engine."""

from dataclasses import dataclass, field
from datetime import datetime

from pifia.bot.text.offers import ChoiceStyle
from pifia.bot.text.spans import Span, plain

# Starts the id of a chat that is one posted message, which the bot can only rewrite.
POSTED = "posted:"


def is_posted(chat: str) -> bool:
    return chat.startswith(POSTED)


@dataclass(frozen=True, slots=True)
class Person:
    """`id` is unique on the platform. `language` is a tag such as `es-419`, where known.

    `handle` is a name by which others can mention them, without its `@`. One who is
    `anonymous` speaks as a group or a channel, and is given no secret and no GM's seat.
    """

    id: str
    name: str
    language: str | None = None
    handle: str | None = None
    anonymous: bool = False


@dataclass(frozen=True, slots=True)
class File:
    """`content` is None for an attachment that was too large, or could not be fetched."""

    name: str
    content: bytes | None = field(repr=False)

    @property
    def is_picture(self) -> bool:
        return self.name.endswith(".png")


@dataclass(frozen=True, slots=True, kw_only=True)
class Incoming:
    """A message that someone wrote, or with `choice`, the id of a choice that they took.

    `id` is unique in its `chat`, and the same on a redelivery or an edit. `topic` names a part
    of the chat that is a table of its own. `private` is a chat between the sender and the bot;
    `addressed` is a command that names this bot. `commands_only` says that the platform may be
    keeping ordinary messages of this chat from the bot. `admin` and `file` matter only when
    `Engine.needs` asks for them. `sent_at` keeps a backlog from being taken for a flood.
    One that `welcomes` is no message, but the news that its sender has added the bot to the chat.

    `tapped` is the id of the message that a choice was on. Give it only if you can edit that
    message, since a reply may then replace it.
    """

    platform: str
    chat: str
    id: str
    sender: Person
    text: str = ""
    choice: str | None = None
    topic: str = ""
    title: str = ""
    private: bool = False
    addressed: bool = False
    edited: bool = False
    commands_only: bool = False
    admin: bool = False
    file: File | None = None
    sent_at: datetime | None = None
    welcomes: bool = False
    tapped: str | None = None


@dataclass(frozen=True, slots=True)
class Needs:
    """What is worth fetching for a message.

    `admin`: whether its sender runs the chat. `file_bytes`: its attachment, up to this size.
    """

    admin: bool = False
    file_bytes: int = 0


@dataclass(frozen=True, slots=True)
class Choice:
    """A button. Handing back its `id` and typing its `command` do the same.

    Others must not be able to see who takes one that is `secret`. One that is `beside` the choice
    before it shares its row. Its `style` is `plain`, `primary` or `danger`; more may be added.
    Those `of_the_turn` give way to the next turn's when replies are joined.
    """

    id: str
    label: str
    command: str
    secret: bool = False
    beside: bool = False
    style: ChoiceStyle = "plain"
    of_the_turn: bool = False


@dataclass(frozen=True, slots=True)
class Reply:
    """One message from the bot, short enough for any platform.

    `to` is the id of the person that it is for, in private. With none it is for the table.
    """

    spans: tuple[Span, ...]
    choices: tuple[Choice, ...] = ()
    file: File | None = None
    to: str | None = None

    @property
    def text(self) -> str:
        return plain(self.spans)

    @property
    def rows(self) -> list[list[Choice]]:
        rows: list[list[Choice]] = []
        for choice in self.choices:
            rows += [] if rows and choice.beside else [[]]
            rows[-1].append(choice)
        return rows


@dataclass(frozen=True, slots=True)
class Outcome:
    """What came of a message. `refused` means that a command was not carried out.

    `replies` have been queued; so has a `pending` one, which is still to be worked out.
    `notice` is not queued: it is for the one who took a choice, alone.
    """

    replies: tuple[Reply, ...] = ()
    refused: bool = False
    notice: str | None = None
    pending: bool = False

    @property
    def queued(self) -> bool:
        """Whether there is something new to send."""
        return bool(self.replies) or self.pending


@dataclass(frozen=True, slots=True, kw_only=True)
class Outgoing:
    """A reply waiting to be sent. `reply_to` is the message that it answers.

    For a private reply to something said elsewhere, `chat` is its reader's id. `joined` are the ids
    of later replies that it has taken in.

    It `edits` the message of that id, if it has one: an earlier wording of a fight's status, which
    is `live`, or the message that was tapped. It is then to be pinned or unpinned as `pin` says, if
    that is not None.

    A `menu` and a `refusal` concern only whoever asked, and may be shown to them alone. Any reply
    that is for whoever asked, their copy of a secret included, has their Incoming's id in `asked`.
    """

    id: int
    chat: str
    topic: str
    reply_to: str | None
    reply: Reply
    joined: tuple[int, ...] = ()
    live: bool = False
    edits: str | None = None
    pin: bool | None = None
    menu: bool = False
    refusal: bool = False
    asked: str | None = None
