import gc
import os

import certifi
import pytest
from hypothesis import HealthCheck, settings

from tests.support.bot_api import BotApi
from tests.support.databases import DATABASES
from tests.support.discord_api import DiscordApi
from tests.support.postgres import Postgres

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")

_SERVERS = {"api", "discord_api", "homeserver", "postgres"}


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "homeserver" in item.fixturenames or item.get_closest_marker("synapse"):
            # On one worker, so that only one Synapse is started.
            item.add_marker(pytest.mark.xdist_group("synapse"))
            item.add_marker("server")
        elif _SERVERS.intersection(item.fixturenames):
            item.add_marker("server")
    # The longest test goes first, or the run would end with every other worker idle.
    items.sort(key=lambda item: item.path.name != "test_soak.py")


def pytest_configure():
    gc.set_threshold(20_000)


def pytest_collection_finish():
    # Or every full collection would go through all the modules that have been imported.
    gc.freeze()


@pytest.fixture(autouse=True)
def no_server_unless_marked(request, monkeypatch):
    """For a test that starts one by itself, where its fixtures cannot tell."""

    def refuse(*_, **__):
        pytest.fail("This test uses a server: give it @pytest.mark.server")

    if not request.node.get_closest_marker("server"):
        monkeypatch.setattr(BotApi, "__init__", refuse)
        monkeypatch.setattr(DiscordApi, "__init__", refuse)
        monkeypatch.setattr(Postgres, "__init__", refuse)


@pytest.fixture(scope="session")
def one_certificate(tmp_path_factory):
    """No test speaks TLS, and each HTTP client would load every authority's certificate."""
    first, end, _ = certifi.contents().partition("-----END CERTIFICATE-----")
    file = tmp_path_factory.mktemp("tls") / "authority.pem"
    file.write_text(first + end)
    return file


@pytest.fixture(autouse=True)
def away_from_the_host(monkeypatch, tmp_path, one_certificate):
    """No test, nor a process that it starts, finds the host's settings, data or platforms."""
    for name in list(os.environ):
        if name.upper().startswith(("PIFIA_", "LC_")) or name.upper().endswith("_PROXY"):
            monkeypatch.delenv(name)
    for name in ("HOME", "XDG_DATA_HOME", "XDG_STATE_HOME"):
        monkeypatch.setenv(name, str(tmp_path / "home"))
    monkeypatch.setenv("SSL_CERT_FILE", str(one_certificate))
    monkeypatch.setenv("LANG", "C.UTF-8")
    monkeypatch.setenv("PIFIA_TELEGRAM_API_URL", "http://127.0.0.1:9")
    monkeypatch.setenv("PIFIA_DISCORD_API_URL", "http://127.0.0.1:9")
    monkeypatch.setenv("PIFIA_DATABASE_URL", f"sqlite:///{tmp_path / 'pifia.db'}")
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as server:
        yield server


@pytest.fixture(params=DATABASES)
def either_database(request, tmp_path):
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path / 'pifia.db'}"
    return request.getfixturevalue("postgres").emptied()
