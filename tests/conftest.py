import os

import pytest
from hypothesis import HealthCheck, settings

from tests.support.postgres import Postgres

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def away_from_the_host(monkeypatch, tmp_path):
    """No test, nor a process that it starts, finds the host's settings, data or Telegram."""
    for name in list(os.environ):
        if name.upper().startswith(("PIFIA_", "LC_")) or name.upper().endswith("_PROXY"):
            monkeypatch.delenv(name)
    for name in ("HOME", "XDG_DATA_HOME", "XDG_STATE_HOME"):
        monkeypatch.setenv(name, str(tmp_path / "home"))
    monkeypatch.setenv("LANG", "C.UTF-8")
    monkeypatch.setenv("PIFIA_TELEGRAM_API_URL", "http://127.0.0.1:9")
    monkeypatch.setenv("PIFIA_DATABASE_URL", f"sqlite:///{tmp_path / 'pifia.db'}")
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as server:
        yield server


@pytest.fixture(params=["sqlite", "postgresql"])
def either_database(request, tmp_path):
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path / 'pifia.db'}"
    return request.getfixturevalue("postgres").emptied()
