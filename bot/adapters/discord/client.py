"""The library's client, and its errors as the contract's."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import aiohttp
import discord

from pifia.bot.adapters.host_error import HostError
from pifia.bot.adapters.platform import ClosedError, RejectedError, RetryError

PLATFORM = "discord"
UNKNOWN_CHANNEL = 10003

# Longer waits are the sender's, which lets other things go on meanwhile. It is the least allowed.
_LONGEST_WAIT = 30
_CLOSED_TO_MESSAGES = (50007, 50278)
_OPENING_CHATS_TOO_FAST = 40003
_SESSION_ENDED = 1000


class ForOneSession(discord.Client):
    """Left to itself, the library would begin session after session and never count them."""

    # Told whenever the gateway is reached or lost.
    watcher: Callable[[bool], None] | None = None

    def dispatch(self, event: str, /, *details: Any, **named: Any) -> None:
        if self.watcher and event in ("connect", "resumed", "disconnect"):
            self.watcher(event != "disconnect")
        super().dispatch(event, *details, **named)

    def is_closed(self) -> bool:
        # It closes the socket so when Discord says that a session cannot be resumed.
        return super().is_closed() or getattr(self.ws, "_close_code", None) == _SESSION_ENDED


def new_client(api_url: str, *, reads_content: bool = False, second: float = 1) -> ForOneSession:
    """The library has one address for the whole process."""
    discord.http.Route.BASE = f"{api_url}/api/v10"
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    return ForOneSession(
        intents=discord.Intents(guilds=True, messages=True, message_content=reads_content),
        allowed_mentions=discord.AllowedMentions.none(),
        max_messages=None,
        guild_ready_timeout=second,
        max_ratelimit_timeout=_LONGEST_WAIT,
    )


@contextmanager
def contract_errors() -> Iterator[None]:
    try:
        yield
    except discord.LoginFailure:
        raise HostError("host-discord-token") from None
    except discord.RateLimited as error:
        raise RetryError(error.retry_after) from None
    except discord.HTTPException as error:
        raise _for_a_response(error) from None
    except (discord.GatewayNotFound, aiohttp.ClientError, OSError):
        raise RetryError from None


def _for_a_response(error: discord.HTTPException) -> Exception:
    reason = f"{error.status}, code {error.code}"
    if error.status == 401:
        return HostError("host-discord-token")
    if error.status == 429 or error.status >= 500 or error.code == _OPENING_CHATS_TOO_FAST:
        return RetryError()
    if error.status in (403, 404) or error.code in _CLOSED_TO_MESSAGES:
        return ClosedError(reason)
    return RejectedError(reason)
