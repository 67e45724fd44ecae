"""The gateway: sessions, heartbeats, intents, and the replay of what a session missed."""

import asyncio
import json
import threading
import zlib
from contextlib import suppress
from dataclasses import dataclass, field

from aiohttp import WSMsgType, web

from tests.support.discord_api.guild import GUILD, ME, TOKEN

GUILDS, GUILD_MESSAGES, DIRECT_MESSAGES, CONTENT = 1, 1 << 9, 1 << 12, 1 << 15
_MEMBERS_AND_PRESENCES = 1 << 1 | 1 << 8
_DISPATCH, _HEARTBEAT, _IDENTIFY, _PRESENCE, _RESUME, _RECONNECT = 0, 1, 2, 3, 6, 7
_INVALID_SESSION, _HELLO, _ACK = 9, 10, 11
_HEARTBEAT_SECONDS = 41.25


@dataclass
class Session:
    """`outbox` takes payloads for its connection, or a code to close it with."""

    id: str
    intents: int
    outbox: asyncio.Queue | None
    events: list = field(default_factory=list)


class Gateway:
    """While `open` is cleared, it keeps new connections waiting. It may be `refusing` them."""

    def __init__(self, api):
        self._api = api
        self.url = api.url.replace("http", "ws") + "/gateway"
        self.sessions = {}
        self.identifies, self.resumes, self.heartbeats = [], 0, 0
        self.starts_left, self.starts_reset_in = 1000, 4 * 3600
        self.in_guild, self.refusing = True, False
        self.open = threading.Event()
        self.open.set()
        self._identified_at = None

    @property
    def connected(self):
        return any(each.outbox for each in self.sessions.values())

    def dispatch(self, name, data, intent=0):
        """`data` may be a function of whether the session has the content intent."""
        for session in self.sessions.values():
            if session.intents & intent == intent:
                made = data(bool(session.intents & CONTENT)) if callable(data) else data
                self._add(session, name, made)

    def drop(self, code=4000):
        """Its sessions go on gathering events, to be resumed."""
        self._part_with(code)

    def ask_to_reconnect(self):
        self._part_with({"op": _RECONNECT, "d": None})

    def forget_sessions(self):
        with self._api.changed:
            self.drop()
            self.sessions.clear()

    def _part_with(self, payload):
        with self._api.changed:
            for session in self.sessions.values():
                self._put(session.outbox, payload)
                session.outbox = None

    def _add(self, session, name, data):
        event = {"op": _DISPATCH, "t": name, "s": len(session.events) + 1, "d": data}
        session.events.append(event)
        self._put(session.outbox, event)

    def _put(self, outbox, payload):
        if outbox:
            self._api.loop.call_soon_threadsafe(outbox.put_nowait, payload)

    async def serve(self, request):
        if self.refusing:
            return web.Response(status=503)
        await asyncio.to_thread(self.open.wait)
        if (request.query.get("v"), request.query.get("encoding")) != ("10", "json"):
            self._api.violations.append(f"gateway asked for {request.query_string}")
        socket, outbox = web.WebSocketResponse(max_msg_size=4096), asyncio.Queue()
        await socket.prepare(request)
        packed = request.query.get("compress") == "zlib-stream"
        writer = asyncio.create_task(_write(socket, outbox, packed))
        interval = int(_HEARTBEAT_SECONDS * self._api.second * 1000)
        outbox.put_nowait({"op": _HELLO, "d": {"heartbeat_interval": interval}})
        ended = False
        try:
            ended = await self._read(socket, outbox, interval / 1000)
        finally:
            writer.cancel()
            with self._api.changed:
                for session in [each for each in self.sessions.values() if each.outbox is outbox]:
                    session.outbox = None
                    if ended:
                        del self.sessions[session.id]
        return socket

    async def _read(self, socket, outbox, interval):
        """True if the bot ended its session, rather than only its connection."""
        while True:
            try:
                frame = await socket.receive(timeout=interval + self._api.leeway * self._api.second)
            except TimeoutError:
                self._api.violations.append("no heartbeat")
                await socket.close(code=4009)
                return False
            if frame.type is not WSMsgType.TEXT:
                return frame.type is WSMsgType.CLOSE and frame.data in (1000, 1001)
            payload = json.loads(frame.data)
            with self._api.changed:
                self._put(outbox, self._answer(payload["op"], payload["d"], outbox))
                self._api.changed.notify_all()

    def _answer(self, op, data, outbox):
        if op == _HEARTBEAT:
            self.heartbeats += 1
            return {"op": _ACK}
        if op == _PRESENCE:
            return None
        if op not in (_IDENTIFY, _RESUME):
            self._api.violations.append(f"gateway opcode {op}")
            return 4001
        if data["token"] != TOKEN or self._api.revoked:
            return 4004
        return self._identify(data, outbox) if op == _IDENTIFY else self._resume(data, outbox)

    def _identify(self, data, outbox):
        api, intents = self._api, data["intents"]
        self.identifies.append(intents)
        if not self.starts_left:
            api.violations.append("identified past the day's limit, which resets the token")
            api.revoked = True
            return 4004
        self.starts_left -= 1
        if intents & _MEMBERS_AND_PRESENCES or (intents & CONTENT and not api.content_intent):
            return 4014
        if self._identified_at is not None and api.now() - self._identified_at < 5:
            return {"op": _INVALID_SESSION, "d": False}
        self._identified_at = api.now()
        session = Session(api.guild.new_id(), intents, outbox)
        self.sessions[session.id] = session
        ready = {
            "v": 10,
            "user": ME,
            "session_id": session.id,
            "resume_gateway_url": self.url,
            "guilds": [{"id": GUILD, "unavailable": True}] * self.in_guild,
            "application": {"id": ME["id"], "flags": api.application_flags},
        }
        self._add(session, "READY", ready)
        if self.in_guild and intents & GUILDS:
            self._add(session, "GUILD_CREATE", api.guild.json() | {"unavailable": False})
        return None

    def _resume(self, data, outbox):
        if not (session := self.sessions.get(data["session_id"])):
            return {"op": _INVALID_SESSION, "d": False}
        if (data["seq"] or 0) > len(session.events):
            return 4007
        self.resumes += 1
        session.outbox = outbox
        for event in session.events[data["seq"] or 0 :]:
            self._put(outbox, event)
        self._add(session, "RESUMED", {})
        return None


async def _write(socket, outbox, packed):
    stream = zlib.compressobj()
    with suppress(ConnectionError):
        while not isinstance(payload := await outbox.get(), int):
            if payload and packed:
                data = stream.compress(json.dumps(payload).encode())
                await socket.send_bytes(data + stream.flush(zlib.Z_SYNC_FLUSH))
            elif payload:
                await socket.send_json(payload)
        await socket.close(code=payload)
