"""A process log that holds no token and nobody's words."""

import logging
import traceback
from collections.abc import Iterable


def log_fault(logger: logging.Logger, what: str, error: BaseException) -> None:
    """Log where an error happened but not its message, which may quote the chat."""
    frames = "".join(traceback.format_tb(error.__traceback__)).rstrip()
    logger.error("%s: %s\n%s", what, type(error).__name__, frames)


class _Redacting(logging.Formatter):
    def __init__(self, secrets: Iterable[str]) -> None:
        super().__init__("%(asctime)s %(message)s", "%Y-%m-%d %H:%M:%S")
        self._secrets = [each for each in secrets if each]

    def format(self, record: logging.LogRecord) -> str:
        line = super().format(record)
        for secret in self._secrets:
            line = line.replace(secret, "[secret]")
        return line


def start_logging(secrets: Iterable[str]) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Redacting(secrets))
    # Libraries stay at WARNING: at INFO httpx logs each URL, and the URL holds the token.
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    logging.getLogger("pifia").setLevel(logging.INFO)
    # They quote whole server responses, chat text included; the adapters report the same faults.
    for library in ("telegram", "nio", "discord", "aiohttp", "sqlalchemy", "psycopg"):
        logging.getLogger(library).setLevel(logging.CRITICAL + 1)
