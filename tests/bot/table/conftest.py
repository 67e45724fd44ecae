import pytest

from pifia.bot import Engine
from tests.support.table import Table


@pytest.fixture(params=["sqlite", "postgresql"])
def table(request, dice):
    url = (
        "sqlite://" if request.param == "sqlite" else request.getfixturevalue("postgres").emptied()
    )
    with Engine(url, dice=dice) as engine:
        yield Table(engine, dice)
