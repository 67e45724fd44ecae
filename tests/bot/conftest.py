import pytest

from pifia.bot import Engine
from tests.support.dice import NextFaces
from tests.support.table import SEA, WESTERN, Table


@pytest.fixture
def dice():
    return NextFaces()


@pytest.fixture
def database_url(tmp_path):
    return f"sqlite:///{tmp_path / 'pifia.db'}"


@pytest.fixture
def engine(database_url, dice):
    with Engine(database_url, dice=dice) as engine:
        yield engine


@pytest.fixture
def table(dice):
    with Engine("sqlite://", dice=dice) as engine:
        yield Table(engine, dice)


@pytest.fixture
def western(table):
    return table.set_up(WESTERN)


@pytest.fixture
def sea(table):
    return table.set_up(SEA)
