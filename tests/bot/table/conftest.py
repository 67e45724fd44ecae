import pytest

from pifia.bot import Engine
from tests.support.table import Table


@pytest.fixture(params=["sqlite", "postgresql"])
def table(request, dice, clock):
    url = (
        "sqlite://" if request.param == "sqlite" else request.getfixturevalue("postgres").emptied()
    )
    with Engine(url, dice=dice, clock=clock) as engine:
        yield Table(engine, dice)
