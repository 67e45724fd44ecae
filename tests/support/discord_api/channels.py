"""The routes under /channels, and the writing of messages that interactions share with them."""

import re
from dataclasses import replace

from tests.support.discord_api.bodies import LOADING, SILENT, SUPPRESS_EMBEDS, check_message
from tests.support.discord_api.errors import ApiError, require, too_many_requests
from tests.support.discord_api.gateway import DIRECT_MESSAGES, GUILD_MESSAGES
from tests.support.discord_api.guild import ME, Message

_NONCE_SECONDS = 120
_PARSED_BY_DEFAULT = {"parse": ["users", "roles", "everyone"], "replied_user": True}


class Channels:
    """`closed` gives, by person, the code that refuses a direct message to them.

    `old_edits_left` is how many more edits of messages over an hour old are taken. The rest
    are told to wait `old_edits_wait` real seconds.
    """

    def __init__(self, api):
        self._api, self._guild = api, api.guild
        self.closed = {}
        self.old_edits_left, self.old_edits_wait = 3, 3 * api.second
        self._nonces = {}

    def get(self, request, channel):
        return self._guild.channel_json(self._reach(channel))

    def open_direct(self, request):
        person = self._guild.users.get(str(request.body["recipient_id"]))
        require(person, "Invalid Recipient(s)", code=50033)
        return self._guild.channel_json(self._guild.direct(person))

    def history(self, request, channel):
        place, query = self._reach(channel), request.query
        limit = int(query.get("limit", 50))
        require(1 <= limit <= 100, "invalid limit")
        require(len(query.keys() & {"after", "before", "around"}) <= 1, "more than one bound")
        found = self._guild.history(place) if "history" in self._guild.allowed(place) else []
        if "after" in query:
            found = [each for each in found if int(each.id) > int(query["after"])][:limit]
        else:
            found = [each for each in found if int(each.id) < int(query.get("before", 2**63))]
        content = self._api.content_intent
        return [self._guild.message_json(each, content=content) for each in found[::-1][:limit]]

    def create(self, request, channel):
        place, body = self._reach(channel), request.body
        check_message(body, request.files)
        self._need(place, "threads" if place.parent else "send")
        if request.files:
            self._need(place, "attach")
        if code := place.recipient and self.closed.get(place.recipient["id"]):
            raise ApiError(403, code, "Cannot send messages to this user")
        nonce = str(body.get("nonce"))
        earlier = body.get("enforce_nonce") and self._nonces.get(nonce)
        if earlier and self._api.now() - earlier.at < _NONCE_SECONDS + self._api.leeway:
            return self._guild.message_json(earlier)
        message = self.post(place, body, request.files, answers=self._answered(place, body))
        place.archived = False
        if "nonce" in body:
            self._nonces[nonce] = message
        return self._guild.message_json(message)

    def edit(self, request, channel, message):
        found = self._find(channel, message)
        check_message(request.body, request.files, SUPPRESS_EMBEDS)
        require(found.author is ME, "Cannot edit another's message", code=50005, status=403)
        if found.channel.archived:
            raise ApiError(400, 50083, "Thread is archived")
        if self._api.now() - found.at > 3600:
            if not self.old_edits_left:
                raise too_many_requests(self.old_edits_wait, code=30046)
            self.old_edits_left -= 1
        return self._guild.message_json(self.rewrite(found, request.body, request.files))

    def delete(self, request, channel, message):
        require(self._find(channel, message).author is ME, "Not its own", code=50013, status=403)
        del self._guild.messages[message]

    def pin(self, request, channel, message):
        self._need(self._find(channel, message).channel, "pin")
        pinned = self._guild.pinned
        (pinned.add if request.method == "PUT" else pinned.discard)(message)

    def post(self, channel, body, files, **fields):
        blank = Message(self._guild.new_id(), channel, ME, self._api.now(), **fields)
        return self._write(blank, body, files, "MESSAGE_CREATE")

    def rewrite(self, message, body, files):
        """Filling in a deferred response is the first that anyone reads of it."""
        edited = not message.flags & LOADING
        message = replace(message, edited=edited, flags=message.flags & ~LOADING)
        return self._write(message, body, files, "MESSAGE_UPDATE")

    def announce(self, message, event):
        self._guild.messages[message.id] = message
        if not message.only_for:
            self._api.gateway.dispatch(
                event,
                lambda content: self._guild.message_json(message, content=content, event=True),
                DIRECT_MESSAGES if message.channel.recipient else GUILD_MESSAGES,
            )

    def _write(self, message, body, files, event):
        kept = message.files if body.get("attachments") is None else ()
        message = replace(
            message,
            content=(body.get("content", message.content) or "").strip(),
            components=tuple(body.get("components", message.components) or ()),
            files=(*kept, *(self._guild.attachment(*each) for each in files)),
            flags=message.flags | (body.get("flags") or 0) & (SILENT | SUPPRESS_EMBEDS),
        )
        if not message.flags & LOADING:
            filled = message.content or message.components or message.files
            require(filled, "Cannot send an empty message", code=50006)
            # An edit notifies nobody.
            pinged = self._pinged(message, body) if event == "MESSAGE_CREATE" else ()
            message = replace(message, pinged=frozenset(pinged))
            self._api.shown.append(message)
        self.announce(message, event)
        return message

    def _pinged(self, message, body):
        """Ids, and `everyone` or `here`. A backslash or a code span is no sure guard."""
        by_default = {"parse": ["users"]} if message.interaction else _PARSED_BY_DEFAULT
        allowed = body.get("allowed_mentions")
        allowed = by_default if allowed is None else allowed
        patterns = {"users": r"<@!?(\d+)>", "roles": r"<@&(\d+)>", "everyone": "@(everyone|here)"}
        for kind, pattern in patterns.items():
            for each in re.findall(pattern, message.content):
                if kind in allowed.get("parse", ()) or each in map(str, allowed.get(kind, ())):
                    yield each
        if message.answers and allowed.get("replied_user"):
            yield self._guild.messages[message.answers].author["id"]

    def _answered(self, channel, body):
        if not (reference := body.get("message_reference")):
            return None
        if "history" not in self._guild.allowed(channel):
            raise ApiError(400, 160002, "Cannot reply without permission to read message history")
        key = str(reference["message_id"])
        require(key.isdigit(), f"{key} is no snowflake")
        if any(each.id == key for each in self._guild.history(channel)):
            return key
        require(reference.get("fail_if_not_exists") is False, "Unknown message to reply to")
        return None

    def _reach(self, channel):
        if not (place := self._guild.channels.get(channel)):
            raise ApiError(404, 10003, "Unknown Channel")
        if "view" not in self._guild.allowed(place):
            raise ApiError(403, 50001, "Missing Access")
        return place

    def _find(self, channel, message):
        for each in self._guild.history(self._reach(channel)):
            if each.id == message:
                return each
        raise ApiError(404, 10008, "Unknown Message")

    def _need(self, channel, permission):
        if permission not in self._guild.allowed(channel):
            raise ApiError(403, 50013, "Missing Permissions")
