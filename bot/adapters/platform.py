"""What a platform does. Retrying, pacing, joining, splitting and connecting are done for it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from pifia.bot.messages import Outgoing
from pifia.bot.text.spans import Text


class Rate(NamedTuple):
    """At most so many messages in any so many seconds."""

    messages: int
    seconds: float


@dataclass(frozen=True, kw_only=True)
class Limits:
    """Lengths are in UTF-16 units; `caption` is for a reply with a file.

    A reply that has choices takes in later ones only up to `joined_choices` of them. Where markup
    counts towards the length, `measure` gives a text's length with it.
    """

    length: int
    caption: int
    joined_choices: int = 0
    measure: Callable[[Text], int] | None = None
    file_bytes: int | None = None
    in_all: Rate | None = None
    in_a_chat: Rate | None = None
    in_a_group: Rate | None = None


class RetryError(Exception):
    """The same may work later: in so many `seconds`, if the platform has said to slow down."""

    def __init__(self, seconds: float | None = None) -> None:
        super().__init__()
        self.seconds = seconds


class RejectedError(Exception):
    """The platform will not take a reply as it is, though it might a plainer one."""


class ClosedError(Exception):
    """Nothing can be sent to the chat. `invitation` is a link that opens a private one."""

    def __init__(self, reason: str, invitation: str | None = None) -> None:
        super().__init__(reason)
        self.invitation = invitation


class MovedError(Exception):
    def __init__(self, chat: str) -> None:
        super().__init__()
        self.chat = chat


class Platform(Protocol):
    """Its methods raise the errors above, or HostError for what only the host can mend.

    Of several workers only one sends, and only that one connects unless all can `share_listening`.
    """

    limits: Limits
    share_listening: bool

    def is_shared(self, chat: str) -> bool:
        """Whether its id alone tells that several people read it."""

    async def connect(self) -> None: ...

    async def listen(self) -> None:
        """Until cancelled. Each message is acknowledged only once `Link.deliver` has returned."""

    async def send(self, outgoing: Outgoing) -> str | None:
        """Returns the id of the message, or None if the one to be edited is gone."""

    async def follow_up(self, outgoing: Outgoing, message_id: str, *, slowed: bool) -> None:
        """Pins and the like, which may be lost. The platform has `slowed` the bot down lately."""

    async def close(self) -> None: ...
