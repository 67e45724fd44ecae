"""Real processes: the doctor, the host's limits, two workers, and an outage beside Telegram."""

import pytest

from tests.soak.fleet import Worker
from tests.support import telegram_chat
from tests.support.bot_api import BotApi
from tests.support.discord_api import OTHER, TABLE, THREAD, TOKEN, DiscordApi, unavailable
from tests.support.discord_chat import DIRECT, ask, next_after, say, slash
from tests.support.process import forked
from tests.support.wording import says, wording


@pytest.fixture
def api():
    with DiscordApi(second=0.1) as api:
        yield api
    assert api.violations == []


@pytest.fixture
def log(tmp_path):
    return tmp_path / "workers.log"


@pytest.fixture
def worker(api, log, database_url):
    def worker(beside=None, **settings):
        own = {"PIFIA_DISCORD_TOKEN": TOKEN, "PIFIA_DISCORD_API_URL": api.url}
        alone = {} if beside else {"PIFIA_TELEGRAM_TOKEN": ""}
        given = own | alone | {"PIFIA_DATABASE_URL": database_url} | settings
        return Worker(beside or api, log, **given)

    return worker


def doctor(api, token=TOKEN):
    return forked("doctor", PIFIA_DISCORD_TOKEN=token, PIFIA_DISCORD_API_URL=api.url)


def test_the_doctor_prints_the_invitation_and_changes_nothing(api):
    found = doctor(api)
    assert (found.returncode, found.stdout.count("!"), found.stderr) == (0, 0, "")
    # View, send, attach and history are bits 10, 11, 15 and 16; threads 38, and pins 51.
    assert f"permissions={sum(1 << bit for bit in (10, 11, 15, 16, 38, 51))}" in found.stdout
    assert "scope=bot+applications.commands" in found.stdout
    assert {each.method for each in api.requests} == {"GET"}
    assert not api.gateway.sessions


def test_the_doctor_names_a_missing_intent_and_permission(api):
    api.content_intent, api.guild.withheld = False, {"pin"}
    found = doctor(api).stdout
    assert says(found, "host-discord-intent")
    assert says(found, "host-doctor-permissions", names=wording("host-permission-pin-messages"))


def test_the_doctor_names_a_wrong_token_without_printing_it(api):
    found = doctor(api, "not.the.token")
    assert (found.returncode, says(found.stdout, "host-discord-token")) == (1, True)
    assert "not.the.token" not in found.stdout + found.stderr


@pytest.mark.parametrize("command", ["doctor", "run"])
def test_with_no_network_it_says_so_in_one_line(command):
    found = forked(command, PIFIA_DISCORD_TOKEN=TOKEN)
    assert found.returncode == 1
    assert says((found.stdout + found.stderr).splitlines()[-1], "host-discord-network")
    assert "Traceback" not in found.stderr


def test_allowed_chats_and_fair_use(api, worker, log):
    with worker(PIFIA_ALLOWED_CHATS=TABLE, PIFIA_COMMANDS_A_MINUTE="2"):
        api.wait(lambda: api.gateway.sessions)
        say(api, "!r d6", channel=OTHER)
        api.wait(lambda: says(log.read_text(), "host-not-allowed", chat=OTHER))
        assert ask(api, "!r d6", channel=THREAD).text.startswith("🎲")
        assert ask(api, "!r d6", channel=DIRECT).text.startswith("🎲")
        assert next_after(api, slash, "roll", "d6").text.startswith("🎲")
        assert says(ask(api, "!r d6").text, "chat-too-fast")
    assert len(api.sent) == 4
    assert TOKEN not in log.read_text()


def test_one_worker_connects_and_the_other_takes_over(api, worker, log, postgres):
    database = {"PIFIA_DATABASE_URL": postgres.emptied()}
    with worker(**database) as first:
        api.wait(lambda: api.gateway.sessions)
        with worker(**database):
            api.wait(lambda: says(log.read_text(), "host-standing-by"))
            assert len(api.gateway.sessions) == 1
            assert "d6" in ask(api, "!r d6").text
            first.kill()
            say(api, "!r d8")
            api.messages(2)
            assert "d10" in ask(api, "!r d10").text
    assert [each.text.split("\n")[0].split()[-1] for each in api.sent] == ["d6", "d8", "d10"]


def test_an_outage_of_one_platform_stops_no_other(api, worker, log):
    def down(request):
        raise unavailable()

    api.intercept = down
    with BotApi(second=0.1) as telegram, worker(beside=telegram):
        assert telegram_chat.ask(telegram, "/r d6")["text"].startswith("🎲")
        api.intercept = lambda request: None
        api.wait(lambda: api.gateway.sessions)
        telegram.revoked = True
        api.wait(lambda: says(log.read_text(), "host-telegram-token"))
        assert ask(api, "!r d6").text.startswith("🎲")
