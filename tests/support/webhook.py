"""Telegram's side of a webhook."""

import json
import time
from http.client import HTTPConnection, HTTPException


def request(port, method, path, body=None, headers=()):
    """The status and the body, or None and nothing if there was no answer."""
    connection = HTTPConnection("127.0.0.1", port, timeout=40)
    try:
        connection.request(method, path, body, dict(headers))
        response = connection.getresponse()
        return response.status, response.read()
    except (OSError, HTTPException):
        return None, b""
    finally:
        connection.close()


def post(port, secret, body):
    content = body if isinstance(body, bytes) else json.dumps(body)
    return request(port, "POST", "/hook", content, {"X-Telegram-Bot-Api-Secret-Token": secret})[0]


def deliver(pick_a_port, secret, update):
    """Again and again until it is taken, as Telegram does."""
    deadline = time.monotonic() + 180
    while post(pick_a_port(), secret, update) != 200:
        assert time.monotonic() < deadline, "No worker took an update"
        time.sleep(0.2)
