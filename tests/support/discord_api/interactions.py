"""Interactions: their first response, and the webhook that follows it."""

import time
from dataclasses import dataclass, field

from tests.support.discord_api import bodies
from tests.support.discord_api.bodies import EPHEMERAL, LOADING, SILENT, SUPPRESS_EMBEDS
from tests.support.discord_api.errors import ApiError, require
from tests.support.discord_api.guild import GUILD, ME, Channel, Message, bits

COMMAND, TAP, AUTOCOMPLETE, SUBMIT = 2, 3, 4, 5
MESSAGE, DEFERRED, DEFERRED_UPDATE, UPDATE, CHOICES, MODAL = 4, 5, 6, 7, 8, 9
_RESPONSES = {
    COMMAND: {MESSAGE, DEFERRED, MODAL},
    TAP: {MESSAGE, DEFERRED, DEFERRED_UPDATE, UPDATE, MODAL},
    AUTOCOMPLETE: {CHOICES},
    SUBMIT: {MESSAGE, DEFERRED},
}
_FLAGS = EPHEMERAL | SILENT | SUPPRESS_EMBEDS
_TOKEN_SECONDS = 15 * 60


@dataclass
class Interaction:
    """`response` is the type of its first response, and `data` what came with that.

    One that is `overdue` waited for a bot that was away, which is not to blame for being late.
    """

    id: str
    type: int
    person: dict
    channel: Channel
    at: float
    tapped: Message | None
    overdue: bool
    began: float = field(default_factory=time.monotonic)
    response: int | None = None
    data: dict | None = None
    original: str | None = None
    followups: set = field(default_factory=set)

    @property
    def token(self):
        return f"interaction-token-{self.id}"


class Interactions:
    def __init__(self, api):
        self._api, self._guild, self._channels = api, api.guild, api.channels
        self.all = {}

    def begin(self, kind, data, person, channel, locale, tapped=None):
        guild, away = self._guild, not self._api.gateway.connected
        made = Interaction(guild.new_id(), kind, person, channel, self._api.now(), tapped, away)
        self.all[made.token] = made
        event = {
            "id": made.id,
            "application_id": ME["id"],
            "type": kind,
            "token": made.token,
            "version": 1,
            "data": data,
            "locale": locale,
            "entitlements": [],
            "channel_id": channel.id,
            "channel": guild.channel_json(channel),
            "app_permissions": str(bits(self._guild.allowed(channel))),
            "attachment_size_limit": bodies.MOST_BYTES,
            "authorizing_integration_owners": {"0": "0" if channel.recipient else GUILD},
            **({"message": guild.message_json(tapped)} if tapped else {}),
        }
        if channel.recipient:
            event |= {"user": person, "context": 1}
        else:
            member = guild.member_json(person) | {"permissions": str(guild.permissions_of(person))}
            partial = {"id": GUILD, "locale": "en-US", "features": []}
            event |= {"member": member, "context": 0, "guild_id": GUILD, "guild": partial}
            event["guild_locale"] = "en-US"
        self._api.gateway.dispatch("INTERACTION_CREATE", event)
        return made

    def respond(self, request, key, token):
        api, found = self._api, self.all.get(token)
        require(found and found.id == key, "Unknown interaction", code=10062, status=404)
        require(not found.response, "Interaction has already been acknowledged", code=40060)
        waited = time.monotonic() - found.began
        if api.now() - found.at > 3 + api.leeway:
            blamed = not found.overdue and waited > (3 + api.leeway) * api.second
            raise ApiError(404, 10062, "Unknown interaction", violation=blamed)
        kind, data = request.body["type"], request.body.get("data") or {}
        require(kind in _RESPONSES[found.type], f"response {kind} to interaction {found.type}")
        message = self._first_response(found, kind, data, request.files)
        found.response, found.data, found.original = kind, data, message and message.id
        if request.query.get("with_response", "").lower() not in ("1", "true"):
            return None
        about, resource = {"id": key, "type": found.type}, {"type": kind}
        if message:
            about["response_message_id"] = message.id
            about["response_message_loading"] = kind == DEFERRED
            about["response_message_ephemeral"] = bool(message.only_for)
        if kind in (MESSAGE, UPDATE):
            resource["message"] = self._guild.message_json(message)
        return {"interaction": about, "resource": resource}

    def _first_response(self, found, kind, data, files):
        if kind in (CHOICES, MODAL):
            return (bodies.check_choices if kind == CHOICES else bodies.check_modal)(data)
        if kind == DEFERRED_UPDATE:
            return found.tapped
        bodies.check_message(data, files, EPHEMERAL if kind == DEFERRED else _FLAGS)
        if kind == UPDATE:
            return self._channels.rewrite(self._still_there(found.tapped.id), data, files)
        if kind == DEFERRED:
            return self._post(found, {"flags": data.get("flags")}, (), flags=LOADING)
        return self._post(found, data, files)

    def follow_up(self, request, application, token):
        found = self._alive(application, token)
        bodies.check_message(request.body, request.files, _FLAGS)
        original = self._guild.messages.get(found.original)
        if original and original.flags & LOADING:
            # It fills in the deferred response, and is seen by whoever sees that.
            message = self._channels.rewrite(original, request.body, request.files)
        else:
            message = self._post(found, request.body, request.files)
            found.followups.add(message.id)
        return self._guild.message_json(message)

    def message(self, request, application, token, key):
        found = self._alive(application, token)
        key = found.original if key == "@original" else key
        message = self._still_there(key if key in (found.original, *found.followups) else None)
        if request.method == "DELETE":
            del self._guild.messages[key]
            return None
        if request.method == "PATCH":
            bodies.check_message(request.body, request.files, _FLAGS)
            message = self._channels.rewrite(message, request.body, request.files)
        return self._guild.message_json(message)

    def _post(self, found, body, files, **fields):
        only_for = found.person["id"] if (body.get("flags") or 0) & EPHEMERAL else None
        fields |= {"only_for": only_for, "interaction": found.id}
        return self._channels.post(found.channel, body, files, **fields)

    def _still_there(self, key):
        if key not in self._guild.messages:
            raise ApiError(404, 10008, "Unknown Message")
        return self._guild.messages[key]

    def _alive(self, application, token):
        found = self.all.get(token)
        if not (application == ME["id"] and found and found.response):
            raise ApiError(404, 10015, "Unknown Webhook")
        if self._api.now() - found.at > _TOKEN_SECONDS:
            raise ApiError(401, 50027, "Invalid Webhook Token")
        return found
