"""The host's settings, from the environment or from `.env` in the working directory."""

import os
import re
from dataclasses import dataclass, field
from io import StringIO
from pathlib import Path

from pifia.bot.adapters.accounts import MatrixAccount, Webhook
from pifia.bot.adapters.host_error import HostError, read_text
from pifia.bot.text.locale import Locale, supported

_COMMANDS_A_MINUTE = 60
_PORT = 8080
_LISTEN = r"((\[[\da-fA-F:]+\]|[\w.-]*):)?\d{1,5}"
_TOKEN = r"\d+:[\w-]+"
_DISCORD_TOKEN = r"(Bot +)?[\w.-]+"
_SERVER_ROOT = r"https?://(\[[\da-fA-F:]+\]|[\w.-]+)(:\d{1,5})?(/[^\s?#]*)?"


@dataclass(frozen=True)
class Settings:
    """Each setting is checked when it is used, so a bad token does not stop `pifia roll`."""

    _values: dict[str, str] = field(repr=False)

    @classmethod
    def load(cls, dotenv: Path | None = Path(".env")) -> "Settings":
        given = _dotenv(dotenv) | {name: value for name, value in os.environ.items() if value}
        # `docker --env-file` and Windows' `set` keep the quotes.
        return cls({name.upper(): _unquoted(value.strip()) for name, value in given.items()})

    @property
    def telegram_token(self) -> str | None:
        return self._matching("PIFIA_TELEGRAM_TOKEN", _TOKEN, "host-setting-token")

    @property
    def telegram_api_url(self) -> str:
        url = self._matching("PIFIA_TELEGRAM_API_URL", _SERVER_ROOT, "host-setting-api-url")
        return (url or "https://api.telegram.org").rstrip("/")

    @property
    def discord_token(self) -> str | None:
        """Some guides write it as its header has it, after `Bot`."""
        token = self._matching("PIFIA_DISCORD_TOKEN", _DISCORD_TOKEN, "host-setting-discord-token")
        return token and token.split()[-1]

    @property
    def discord_api_url(self) -> str:
        url = self._matching("PIFIA_DISCORD_API_URL", _SERVER_ROOT, "host-setting-discord-api-url")
        return re.sub(r"(/api(/v10)?)?/*$", "", url or "https://discord.com")

    @property
    def webhook(self) -> Webhook | None:
        """Its secret is made from the token, so every worker has the same and none lacks one."""
        import hmac

        url = self._matching("PIFIA_TELEGRAM_WEBHOOK_URL", _SERVER_ROOT, "host-setting-webhook")
        secret = hmac.new((self.telegram_token or "").encode(), b"webhook", "sha256").hexdigest()
        return Webhook(url, secret) if url else None

    @property
    def listen(self) -> tuple[str, int] | None:
        given, webhook = (
            self._matching("PIFIA_LISTEN", _LISTEN, "host-setting-listen"),
            self.webhook,
        )
        if webhook and not given:
            # A Bot API server on this machine posts straight to the bot.
            local = re.match(r"http://(?:127\.0\.0\.1|localhost):(\d+)", webhook.url)
            given = local[1] if local else str(_PORT)
        if not given:
            return None
        host, _, port = given.rpartition(":")
        if not 0 < int(port) < 2**16:
            raise HostError("host-setting-listen")
        return host.strip("[]") or "127.0.0.1", int(port)

    @property
    def allowed_chats(self) -> frozenset[str]:
        listed = re.findall(r"""[^\s,;"'\[\]]+""", self._values.get("PIFIA_ALLOWED_CHATS", ""))
        if not all(re.fullmatch(r"-?\d+|[!@].+:.+|![\w-]+", each, re.ASCII) for each in listed):
            raise HostError("host-setting-chats")
        return frozenset(listed)

    @property
    def commands_a_minute(self) -> int:
        given = self._matching("PIFIA_COMMANDS_A_MINUTE", r"\d{1,6}", "host-setting-limit")
        return int(given or _COMMANDS_A_MINUTE)

    @property
    def has_a_platform(self) -> bool:
        return any(
            self._values.get(f"PIFIA_{each}")
            for each in ("TELEGRAM_TOKEN", "DISCORD_TOKEN", "MATRIX_HOMESERVER", "MATRIX_USER")
        )

    @property
    def matrix_account(self) -> MatrixAccount | None:
        server = self._matching("PIFIA_MATRIX_HOMESERVER", _SERVER_ROOT, "host-setting-matrix")
        user, password, token = (
            self._values.get(f"PIFIA_MATRIX_{each}") for each in ("USER", "PASSWORD", "TOKEN")
        )
        if not (server or user or password or token):
            return None
        if not (server and (token or (user and password))):
            raise HostError("host-setting-matrix")
        identity = self._values.get("PIFIA_MATRIX_REPLACE_IDENTITY")
        return MatrixAccount(server.rstrip("/"), user or "", password, token, identity)

    @property
    def secrets(self) -> list[str]:
        """What must never be logged."""
        names = ("PIFIA_TELEGRAM_TOKEN", "PIFIA_MATRIX_PASSWORD", "PIFIA_MATRIX_TOKEN")
        found = [value.rpartition(":")[2] for name in names if (value := self._values.get(name))]
        return found + self._values.get("PIFIA_DISCORD_TOKEN", "").split()[-1:]

    @property
    def database_url(self) -> str:
        return self._values.get("PIFIA_DATABASE_URL") or f"sqlite:///{_user_data() / 'pifia.db'}"

    @property
    def matrix_folder(self) -> Path:
        """Beside a SQLite database, so that one folder has everything."""
        file = self.database_url.partition("?")[0].partition(":///")[2]
        on_disk = self.database_url.startswith("sqlite") and file not in ("", ":memory:")
        return (Path(file).parent if on_disk else _user_data()) / "matrix"

    @property
    def language(self) -> str | None:
        given = self._values.get("PIFIA_LANGUAGE")
        if given and not supported(given):
            raise HostError("host-setting-language")
        return supported(given)

    @property
    def locale(self) -> Locale:
        """For talking to the host: the language set, else the system's."""
        names = ("PIFIA_LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
        tag = next(filter(None, map(self._values.get, names)), None)
        return Locale(supported(tag) or "en")

    def _matching(self, name: str, pattern: str, complaint: str) -> str | None:
        value = self._values.get(name)
        if value and not re.fullmatch(pattern, value, re.ASCII):
            raise HostError(complaint)
        return value or None


def _user_data() -> Path:
    from platformdirs import user_data_path

    return user_data_path("pifia", appauthor=False)


def _dotenv(path: Path | None) -> dict[str, str]:
    # A folder named .env is often a virtual environment.
    if path is None or not path.is_file():
        return {}
    from dotenv import dotenv_values

    values = dotenv_values(stream=StringIO(read_text(path)))
    return {name: value for name, value in values.items() if value}


def _unquoted(value: str) -> str:
    """Only a pair of quotes is taken off, since a password may end in one."""
    return value[1:-1] if value[:1] + value[1:][-1:] in ('""', "''", "“”") else value
