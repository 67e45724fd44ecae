"""A Bot API server on loopback, as strict as Telegram's documents say that Telegram is."""

import json
import re
import threading
import time
from collections import defaultdict, deque
from email import policy
from email.parser import BytesParser
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from urllib.parse import parse_qsl

TOKEN = "123456:TEST-token_of_no_real_bot"
ME = {"id": 123456, "is_bot": True, "first_name": "Pifia", "username": "PifiaBot"}
_JSON_FIELDS = {
    *("chat_id", "message_id", "message_thread_id", "user_id", "offset", "timeout", "show_alert"),
    *("entities", "caption_entities", "reply_parameters", "reply_markup", "commands", "scope"),
    *("allowed_updates", "link_preview_options", "results", "cache_time", "is_personal"),
}
_ENTITIES = {"bold", "strikethrough", "code", "pre", "url", "text_mention", "expandable_blockquote"}


class ApiError(Exception):
    def __init__(self, status, description, **parameters):
        self.status = status
        self.body = {"ok": False, "error_code": status, "description": description}
        if parameters:
            self.body["parameters"] = parameters


def too_many_requests(seconds):
    return ApiError(429, f"Too Many Requests: retry after {seconds}", retry_after=seconds)


def utf16(text):
    return len(text.encode("utf-16-le")) // 2


class BotApi:
    """`second` is how long a second of its rate limits lasts.

    `sent` has the messages that it took, and `violations` the limits that were broken.
    `intercept(method, parameters)` runs before each call, and may raise or block.
    """

    def __init__(self, second=1.0):
        self.second = second
        self.clock = time.monotonic
        self.privacy_mode = False
        self.webhook = ""
        self.secret = None
        self.intercept = lambda method, parameters: None
        self.sent = []
        self.violations = []
        self.menus = {}
        self.chat_menus = {}
        self.pending = []
        self.deleted = set()
        self.alerts = []
        self.suggested = []
        self.edits = []
        self.pinned = set()
        self.admins = set()
        self.no_media = set()
        self.revoked = False
        self.files = {}
        self.downloads = 0
        self.changed = threading.Condition()
        self.message_ids = count(1)
        self.update_ids = count(1000)
        self._polls = 0
        self._closed = False
        self._times = defaultdict(lambda: deque(maxlen=30))
        self._server = _Server(("127.0.0.1", 0), _Handler)
        self._server.api = self
        self.url = f"http://127.0.0.1:{self._server.server_port}"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        with self.changed:
            self._closed = True
            self.changed.notify_all()
        self._server.shutdown()
        self._server.server_close()

    def push(self, **update):
        with self.changed:
            self.pending.append({"update_id": next(self.update_ids), **update})
            self.changed.notify_all()

    def wait(self, condition):
        with self.changed:
            deadline = time.monotonic() + 60
            while not condition():
                assert time.monotonic() < deadline, f"Gave up waiting. Sent: {self.sent}"
                self.changed.wait(0.05)

    def messages(self, number):
        self.wait(lambda: len(self.sent) >= number)
        return list(self.sent)

    def call(self, token, method, parameters):
        if token != TOKEN or self.revoked:
            raise ApiError(401, "Unauthorized")
        self.intercept(method, parameters)
        handler = getattr(self, "_" + re.sub("[A-Z]", lambda m: f"_{m[0].lower()}", method))
        with self.changed:
            try:
                return handler(**parameters)
            finally:
                self.changed.notify_all()

    def _require(self, holds, what):
        if not holds:
            self.violations.append(what)
            raise ApiError(400, f"Bad Request: {what}")

    def _get_me(self):
        return ME | {"can_read_all_group_messages": not self.privacy_mode}

    def _delete_webhook(self):
        self.webhook = ""
        return True

    def _set_webhook(self, url, secret_token, allowed_updates):
        self._require(re.fullmatch(r"[\w-]{1,256}", secret_token, re.ASCII), "invalid secret")
        self.webhook, self.secret = url, secret_token
        return True

    def _get_webhook_info(self):
        return {"url": self.webhook, "has_custom_certificate": False, "pending_update_count": 0}

    def _get_updates(self, offset=0, timeout=0, allowed_updates=()):
        if self.webhook:
            raise ApiError(409, "Conflict: can't use getUpdates method while webhook is active")
        self._polls += 1
        mine = self._polls
        self.changed.notify_all()

        def deliverable():
            self.pending[:] = [
                update
                for update in self.pending
                if update["update_id"] >= offset and update.keys() & set(allowed_updates)
            ]
            return self.pending

        self.changed.wait_for(
            lambda: self._closed or self._polls != mine or deliverable(), timeout * self.second
        )
        if self._polls != mine:
            raise ApiError(409, "Conflict: terminated by other getUpdates request")
        return self.pending[:100]

    def _set_my_commands(self, commands, language_code="", scope=None):
        self._require(len(commands) <= 100, "too many commands")
        self._require(re.fullmatch("|[a-z]{2}", language_code), "invalid language code")
        for command in commands:
            self._require(re.fullmatch("[a-z0-9_]{1,32}", command["command"]), "invalid command")
            self._require(1 <= len(command["description"]) <= 256, "invalid description")
        menu = {each["command"]: each["description"] for each in commands}
        if scope:
            self.chat_menus[self._chat_in(scope)] = menu
        else:
            self.menus[language_code] = menu
        return True

    def _delete_my_commands(self, scope):
        self.chat_menus.pop(self._chat_in(scope), None)
        return True

    def _chat_in(self, scope):
        self._require(scope.keys() == {"type", "chat_id"}, "invalid scope")
        self._require(scope["type"] == "chat", "invalid scope")
        return scope["chat_id"]

    def _send_message(self, chat_id, text, entities=(), **options):
        self._check_text(text, entities, 4096)
        return self._accept(chat_id, options, text=text, entities=entities)

    def _send_document(self, chat_id, document, caption, caption_entities=(), **options):
        self._check_text(caption, caption_entities, 1024)
        return self._accept(chat_id, options, text=caption, document=document)

    def _send_photo(self, chat_id, photo, caption, caption_entities=(), **options):
        self._check_text(caption, caption_entities, 1024)
        self._require(photo[1].startswith(b"\x89PNG"), "IMAGE_PROCESS_FAILED")
        return self._accept(chat_id, options, text=caption, document=photo)

    def _answer_callback_query(self, callback_query_id, text="", show_alert=False):
        self._require(utf16(text) <= 200, "answer is too long")
        self.alerts.append(text)
        return True

    def _answer_inline_query(self, inline_query_id, results, cache_time=300, is_personal=False):
        self._require(cache_time == 0 and is_personal, "results would be shown to others")
        self._require(
            len({each["id"] for each in results}) == len(results) <= 50, "invalid results"
        )
        for result in results:
            content = result["input_message_content"]
            self._require(len(result["id"].encode()) <= 64 and result["title"], "invalid result")
            self._check_text(content["message_text"], content.get("entities", ()), 4096)
        self.suggested.append(results)
        return True

    def _edit_message_text(self, text, entities=(), **options):
        self._check_text(text, entities, 4096)
        self._check_buttons(options)
        if "inline_message_id" not in options:
            if options["message_id"] in self.deleted:
                raise ApiError(400, "Bad Request: message to edit not found")
            self._check_rates(options["chat_id"])
        self.edits.append({"text": text, **options})
        return True

    def _pin_chat_message(self, chat_id, message_id, disable_notification):
        if ME["id"] not in self.admins:
            raise ApiError(400, "Bad Request: not enough rights to manage pinned messages")
        self.pinned.add(message_id)
        return True

    def _unpin_chat_message(self, chat_id, message_id):
        self.pinned.discard(message_id)
        return True

    def _get_chat_member(self, chat_id, user_id):
        user = {"id": user_id, "is_bot": False, "first_name": "Someone"}
        status = "creator" if user_id in self.admins else "member"
        return {"status": status, "user": user, "is_anonymous": False}

    def _get_file(self, file_id):
        self._require(len(self.files[file_id]) <= 20 * 2**20, "file is too big")
        return {"file_id": file_id, "file_unique_id": file_id, "file_path": file_id}

    def _check_text(self, text, entities, most):
        self._require(text.strip(), "message text is empty")
        self._require(utf16(text) <= most, "message is too long")
        self._require(len(entities) <= 100, "too many entities")
        end = quote_end = 0
        for entity in entities:
            start, stop = entity["offset"], entity["offset"] + entity["length"]
            self._require(entity["type"] in _ENTITIES, "unsupported entity")
            self._require(end <= start < stop, "entities overlap")
            self._require(stop <= utf16(text), "entity ends after the text")
            nests = entity["type"] in ("bold", "strikethrough") and stop <= quote_end
            self._require(start >= quote_end or nests, "entity cannot be in a quote")
            if entity["type"] == "expandable_blockquote":
                quote_end = stop
            else:
                end = stop

    def _check_buttons(self, options):
        for row in options.get("reply_markup", {}).get("inline_keyboard", ()):
            for button in row:
                does = button.keys() - {"text", "style"}
                self._require(button["text"] and len(does) == 1, "a button does exactly one thing")
                styles = ("danger", "success", "primary")
                self._require(button.get("style", "primary") in styles, "invalid button style")
                if does == {"copy_text"}:
                    self._require(1 <= utf16(button["copy_text"]["text"]) <= 256, "invalid copy")
                else:
                    self._require(1 <= len(button["callback_data"].encode()) <= 64, "invalid data")

    def _accept(self, chat_id, options, **content):
        if "document" in content and chat_id in self.no_media:
            raise ApiError(400, "Bad Request: not enough rights to send documents to the chat")
        answering = options.get("reply_parameters", {})
        gone = answering.get("message_id") in self.deleted
        self._require(
            not gone or answering.get("allow_sending_without_reply"),
            "message to be replied not found",
        )
        self._check_buttons(options)
        self._check_rates(chat_id)
        message_id = next(self.message_ids)
        self.sent.append({"chat_id": chat_id, "message_id": message_id, **content, **options})
        chat = {"id": chat_id, "type": "private" if chat_id > 0 else "supergroup"}
        return {"message_id": message_id, "date": int(time.time()), "chat": chat, "from": ME}

    def _check_rates(self, chat_id):
        now = self.clock()
        limits = [(chat_id, 1, 1), ("all", 30, 1), *[(chat_id, 20, 60)] * (chat_id < 0)]
        for key, most, seconds in limits:
            if sum(now - then < seconds * self.second for then in self._times[key]) >= most:
                self.violations.append(f"over {most} in {seconds} s")
                raise too_many_requests(seconds)
        for key in (chat_id, "all"):
            self._times[key].append(now)


class _Server(ThreadingHTTPServer):
    request_queue_size = 128

    def handle_error(self, request, client_address):
        """A client that hangs up, as a killed bot does, is no error."""


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        token, _, method = self.path.removeprefix("/bot").partition("/")
        api = self.server.api
        length = int(self.headers.get("Content-Length", 0))
        if len(sent := self.rfile.read(length)) < length:
            # The bot stopped halfway through asking, so nothing was asked.
            return
        try:
            result = api.call(token, method, self._parameters(sent))
            status, body = 200, {"ok": True, "result": result}
        except ApiError as error:
            status, body = error.status, error.body
        except (AttributeError, TypeError) as error:
            api.violations.append(f"{method}: {error}")
            status, body = 400, ApiError(400, "Bad Request").body
        self._answer(status, json.dumps(body).encode())

    def do_GET(self):
        api = self.server.api
        api.downloads += 1
        self._answer(200, api.files[self.path.rpartition("/")[2]])

    def _parameters(self, body):
        kind = self.headers.get("Content-Type", "")
        fields = dict(_form_parts(kind, body) if "multipart" in kind else parse_qsl(body.decode()))
        return {name: json.loads(v) if name in _JSON_FIELDS else v for name, v in fields.items()}

    def _answer(self, status, content):
        self.send_response(status)
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, *_):
        pass


def _form_parts(kind, body):
    form = BytesParser(policy=policy.HTTP).parsebytes(f"Content-Type: {kind}\n\n".encode() + body)
    for part in form.iter_parts():
        content, file_name = part.get_payload(decode=True), part.get_filename()
        name = part.get_param("name", header="content-disposition")
        yield name, (file_name, content) if file_name else content.decode()
