import pytest

from pifia.bot import Engine
from tests.support.dice import NextFaces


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
