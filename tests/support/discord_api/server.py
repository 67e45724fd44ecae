"""The HTTP server, and the routes that belong to no channel or interaction."""

import asyncio
import json
import re
import socket
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field

from aiohttp import web

from tests.support.discord_api.bodies import LOADING, check_commands
from tests.support.discord_api.channels import Channels
from tests.support.discord_api.errors import ApiError
from tests.support.discord_api.gateway import Gateway
from tests.support.discord_api.guild import GUILD, ME, OWNER, PERMISSIONS, TOKEN, Guild, bits
from tests.support.discord_api.interactions import Interactions
from tests.support.discord_api.rates import Rates

_CONTENT_LIMITED = 1 << 19


@dataclass
class Request:
    """`name` is that of the method that serves it, and `status` that of its answer."""

    method: str
    path: str
    query: dict
    body: object = None
    files: list = field(default_factory=list)
    name: str = ""
    status: int | None = None


class DiscordApi:
    """`second` is how long its seconds last. A deadline has `leeway` more of them, since a busy
    machine would miss a shortened one.

    `shown` has each message of the bot as it was posted or edited, and `violations` the limits
    that were broken. `intercept(request)` runs before each request, and `intercept_answer` once it
    has taken effect; they may raise or block.
    """

    def __init__(self, second=1.0):
        self.second, self.leeway = second, 0 if second >= 1 else 10 / second
        self.content_intent = True
        self.revoked = False
        self.intercept = self.intercept_answer = lambda request: None
        self.shown, self.violations, self.requests, self.commands = [], [], [], []
        self.downloads = 0
        self.changed = threading.Condition()
        self._skipped = 0
        self._socket = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._socket.getsockname()[1]}"
        self.guild, self.gateway = Guild(self.url), Gateway(self)
        self.channels = Channels(self)
        self.interactions = Interactions(self)
        self._rates = Rates(self)
        self._routes = self._all_routes()
        self.loop = asyncio.new_event_loop()
        self._threads = ThreadPoolExecutor(16)

    def __enter__(self):
        application = web.Application(client_max_size=25 * 2**20)
        application.router.add_get("/gateway{slash:/?}", self.gateway.serve)
        application.router.add_get("/attachments/{key}/{name}", self._download)
        application.router.add_route("*", "/{path:.*}", self._serve)
        self._runner = web.AppRunner(application, access_log=None, shutdown_timeout=0.05)
        self.loop.run_until_complete(self._runner.setup())
        self.loop.run_until_complete(web.SockSite(self._runner, self._socket).start())
        self._thread = threading.Thread(target=self.loop.run_forever, daemon=True)
        self._thread.start()
        return self

    def __exit__(self, *_):
        self.gateway.open.set()
        asyncio.run_coroutine_threadsafe(self._stop(), self.loop).result()
        self.loop.call_soon_threadsafe(self.loop.stop)
        self._thread.join()
        self.loop.close()
        self._threads.shutdown(wait=False)

    async def _stop(self):
        await self._runner.cleanup()
        left = asyncio.all_tasks() - {asyncio.current_task()}
        for task in left:
            task.cancel()
        await asyncio.gather(*left, return_exceptions=True)

    def now(self):
        return time.monotonic() / self.second + self._skipped

    def skip(self, seconds):
        """Messages, tokens and limits age by so much."""
        self._skipped += seconds

    def wait(self, condition):
        with self.changed:
            deadline = time.monotonic() + 60
            while not (found := condition()):
                assert not self.violations, self.violations
                assert time.monotonic() < deadline, [each.content for each in self.shown[-5:]]
                self.changed.wait(0.02)
            return found

    @property
    def sent(self):
        return [each for each in self.shown if not each.edited]

    @property
    def loading(self):
        """Deferred responses that still say that the bot is thinking."""
        return [each for each in list(self.guild.messages.values()) if each.flags & LOADING]

    def messages(self, number):
        self.wait(lambda: len(self.sent) >= number)
        return self.sent

    @property
    def application_flags(self):
        return _CONTENT_LIMITED if self.content_intent else 0

    def _all_routes(self):
        channels, interactions = self.channels, self.interactions
        return [
            ("GET", "/users/@me", self.me),
            ("GET", "/users/#", self.user),
            ("GET", "/users/@me/guilds", self.guilds),
            ("POST", "/users/@me/channels", channels.open_direct),
            ("GET", "(?:/oauth2)?/applications/@me", self.application),
            ("GET", "/gateway(?:/bot)?", self.gateway_address),
            ("GET|PUT", f"/applications/{ME['id']}/commands", self.global_commands),
            ("GET", "/channels/#", channels.get),
            ("GET", "/channels/#/messages", channels.history),
            ("POST", "/channels/#/messages", channels.create),
            ("PATCH", "/channels/#/messages/#", channels.edit),
            ("DELETE", "/channels/#/messages/#", channels.delete),
            ("PUT|DELETE", "/channels/#/messages/pins/#", channels.pin),
            ("POST", "/interactions/#/([^/]+)/callback", interactions.respond),
            ("POST", "/webhooks/#/([^/]+)", interactions.follow_up),
            ("GET|PATCH|DELETE", "/webhooks/#/([^/]+)/messages/([^/]+)", interactions.message),
        ]

    def me(self, request):
        return ME

    def guilds(self, request):
        guild = {"id": GUILD, "name": "Dry Gulch", "icon": None, "owner": False, "features": []}
        granted = PERMISSIONS.keys() - self.guild.withheld
        return [guild | {"permissions": str(bits(granted))}] * self.gateway.in_guild

    def user(self, request, person):
        if person not in self.guild.users:
            raise ApiError(404, 10013, "Unknown User")
        return self.guild.users[person]

    def application(self, request):
        return {
            "id": ME["id"],
            "name": "Pifia",
            "description": "",
            "icon": None,
            "owner": OWNER,
            "bot_public": True,
            "bot_require_code_grant": False,
            "verify_key": "0" * 64,
            "flags": self.application_flags,
        }

    def gateway_address(self, request):
        gateway = self.gateway
        limit = {"total": 1000, "remaining": gateway.starts_left, "max_concurrency": 1}
        limit["reset_after"] = gateway.starts_reset_in * 1000
        more = {"shards": 1, "session_start_limit": limit} if request.path.endswith("bot") else {}
        return {"url": gateway.url, **more}

    def global_commands(self, request):
        if request.method == "PUT":
            check_commands(request.body)
            own = {"application_id": ME["id"], "version": "1", "type": 1}
            self.commands = [own | each | {"id": self.guild.new_id()} for each in request.body]
        return self.commands

    async def _download(self, http):
        self.downloads += 1
        content = self.guild.files.get(http.match_info["key"])
        return web.Response(status=404) if content is None else web.Response(body=content)

    async def _serve(self, http):
        request = Request(http.method, http.path, dict(http.query))
        try:
            await _read_body(http, request)
        except ConnectionError:
            # The bot stopped halfway through asking, so nothing was asked.
            return web.Response(status=400)
        answering = self.loop.run_in_executor(self._threads, self._answer, request, http.headers)
        body, headers = await answering
        # The library takes a 429 without this header for a ban by Discord's proxy.
        headers["Via"] = "1.1 google"
        if body is None:
            return web.Response(status=204, headers=headers)
        headers["Content-Type"] = "application/json"
        return web.Response(status=request.status, body=json.dumps(body).encode(), headers=headers)

    def _answer(self, request, sent_headers):
        headers = {}
        try:
            handler, arguments = self._route(request)
            request.name = handler.__name__
            authorized = not re.match("/api/v10/(interactions|webhooks|gateway$)", request.path)
            if authorized and (self.revoked or sent_headers.get("Authorization") != f"Bot {TOKEN}"):
                raise ApiError(401, 0, "401: Unauthorized")
            self.intercept(request)
            with self.changed:
                resource = arguments[: 1 if authorized else 2]
                headers = self._rates.take(request.name, resource, authorized=authorized)
                body = handler(request, *arguments)
                self.changed.notify_all()
            self.intercept_answer(request)
            request.status = 204 if body is None else 200
        except ApiError as error:
            self.violations += [f"{request.name}: {error}"] * error.violation
            request.status, body, headers = error.status, error.body, headers | error.headers
        except (AttributeError, KeyError, TypeError, ValueError) as error:
            self.violations.append(f"{request.name}: {error!r}")
            request.status, body = 400, {"code": 50035, "message": "Invalid Form Body"}
        with self.changed:
            self.requests.append(request)
            self.changed.notify_all()
        return body, headers

    def _route(self, request):
        for methods, pattern, handler in self._routes:
            found = re.fullmatch("/api/v10" + pattern.replace("#", r"(\d+)"), request.path)
            if found and request.method in methods.split("|"):
                return handler, found.groups()
        raise ApiError(404, 0, f"no route {request.method} {request.path}", violation=True)


async def _read_body(http, request):
    if http.content_type == "multipart/form-data":
        async for part in await http.multipart():
            if part.name == "payload_json":
                request.body = json.loads(await part.read())
            else:
                request.files.append((part.filename, bytes(await part.read())))
    elif content := await http.read():
        request.body = json.loads(content) if http.content_type == "application/json" else None
