import pytest

from tests.bot.plans.support import GUNFIGHT, SWORDPLAY, begin


@pytest.fixture
def gunfight(western):
    return begin(western, GUNFIGHT)


@pytest.fixture
def swordplay(sea):
    return begin(sea, SWORDPLAY)
