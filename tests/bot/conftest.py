from contextlib import closing
from functools import partial

import pytest

from pifia.bot import Engine
from pifia.bot.adapters.telegram import serve
from tests.support import discord_chat
from tests.support.adapter_thread import in_a_thread
from tests.support.bot_api import TOKEN, BotApi
from tests.support.clock import Clock
from tests.support.databases import DATABASES, connect_warm, start_from
from tests.support.dice import NextFaces
from tests.support.discord_api import DiscordApi
from tests.support.matrix_chat import Matrix
from tests.support.synapse import synapse
from tests.support.table import SEA, WESTERN, Table


@pytest.fixture(autouse=True)
def warm_databases(monkeypatch):
    """Opening one from nothing is left to tests/storage and to the processes that tests start."""
    monkeypatch.setattr("pifia.storage.database.connect", connect_warm)


@pytest.fixture
def dice():
    return NextFaces()


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def database_url(tmp_path):
    return f"sqlite:///{tmp_path / 'pifia.db'}"


@pytest.fixture(params=DATABASES)
def either_database(request, tmp_path):
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path / 'pifia.db'}"
    return request.getfixturevalue("postgres").cleared()


@pytest.fixture
def engine(database_url, dice):
    with Engine(database_url, dice=dice) as engine:
        yield engine


@pytest.fixture
def table(dice, clock):
    with Engine("sqlite://", dice=dice, clock=clock) as engine:
        yield Table(engine, dice)


@pytest.fixture
def western(table):
    return start_from(table, WESTERN)


@pytest.fixture
def sea(table):
    return start_from(table, SEA)


@pytest.fixture(scope="session")
def homeserver(tmp_path_factory):
    with synapse(tmp_path_factory.mktemp("synapse")) as url:
        yield url


@pytest.fixture
def matrix(homeserver, engine, tmp_path):
    with closing(Matrix(homeserver, engine, tmp_path)) as matrix:
        matrix.start()
        yield matrix


@pytest.fixture
def api():
    with BotApi(second=0.02) as api:
        yield api
    assert api.violations == []


@pytest.fixture
def running(api, engine):
    return partial(in_a_thread, serve, engine, TOKEN, api)


@pytest.fixture
def bot(running):
    with running():
        yield


@pytest.fixture
def discord_api():
    with DiscordApi(second=0.02) as api:
        yield api
    assert api.violations == []


@pytest.fixture
def discord_bot(discord_api, engine):
    with discord_chat.running(discord_api, engine):
        yield
