from pathlib import Path

import pytest

from pifia.bot.adapters.host_error import HostError
from pifia.bot.host.settings import Settings
from tests.support.wording import message


@pytest.mark.parametrize(
    "content",
    [
        b"PIFIA_TELEGRAM_TOKEN=1:a-B_c",
        b'# mine\r\nexport PIFIA_TELEGRAM_TOKEN = "1:a-B_c" \r\nPIFIA_LANGUAGE=\r\nOTHER=1',
        "pifia_telegram_token=1:a-B_c".encode("utf-8-sig"),
        "PIFIA_TELEGRAM_TOKEN=1:a-B_c\r\n".encode("utf-16"),
    ],
)
def test_dotenv_as_people_save_it(content):
    Path(".env").write_bytes(content)
    settings = Settings.load()
    assert (settings.telegram_token, settings.language) == ("1:a-B_c", None)
    assert "a-B_c" not in repr(settings)


def test_the_environment_wins(monkeypatch):
    Path(".env").write_text("PIFIA_LANGUAGE=en")
    monkeypatch.setenv("PIFIA_LANGUAGE", "es-MX")
    assert Settings.load().language == "es"


def test_the_default_database_is_in_the_users_data_folder(monkeypatch, tmp_path):
    monkeypatch.delenv("PIFIA_DATABASE_URL")
    assert Settings.load().database_url.startswith(f"sqlite:///{tmp_path / 'home'}")


@pytest.mark.parametrize(
    ("name", "value", "key"),
    [
        ("telegram_token", "my token", "host-setting-token"),
        ("telegram_api_url", "localhost:8081", "host-setting-api-url"),
        ("discord_token", "my token", "host-setting-discord-token"),
        ("discord_api_url", "localhost:8082", "host-setting-discord-api-url"),
        ("language", "fr", "host-setting-language"),
        ("listen", "99999", "host-setting-listen"),
        ("allowed_chats", "my group", "host-setting-chats"),
        ("commands_a_minute", "many", "host-setting-limit"),
    ],
)
def test_a_bad_value_is_named(monkeypatch, name, value, key):
    monkeypatch.setenv(f"PIFIA_{name.upper()}", value)
    settings = Settings.load()
    with pytest.raises(HostError) as caught:
        getattr(settings, name)
    explained = caught.value.explain(settings.locale)
    assert explained == message(key)
    assert f"PIFIA_{name.upper()}" in explained


@pytest.mark.parametrize("root", ["http://127.0.0.1:8082/", "http://127.0.0.1:8082/api/v10"])
def test_discords_settings_as_guides_write_them(monkeypatch, root):
    monkeypatch.setenv("PIFIA_DISCORD_TOKEN", "Bot abc.d-e.f_g")
    monkeypatch.setenv("PIFIA_DISCORD_API_URL", root)
    settings = Settings.load()
    assert settings.has_a_platform
    assert (settings.discord_token, settings.secrets) == ("abc.d-e.f_g", ["abc.d-e.f_g"])
    assert settings.discord_api_url == "http://127.0.0.1:8082"
