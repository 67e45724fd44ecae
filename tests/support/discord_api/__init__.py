"""Discord on loopback, REST and gateway, as strict as its documents say that it is."""

from tests.support.discord_api.errors import ApiError, too_many_requests, unavailable
from tests.support.discord_api.guild import ANA, BETO, GEMA, ME, OTHER, TABLE, THREAD, TOKEN
from tests.support.discord_api.server import DiscordApi

__all__ = [
    "ANA",
    "BETO",
    "GEMA",
    "ME",
    "OTHER",
    "TABLE",
    "THREAD",
    "TOKEN",
    "ApiError",
    "DiscordApi",
    "too_many_requests",
    "unavailable",
]
