import pytest


@pytest.fixture
def fight(western):
    """Ana, Beto, Bart and the Bandits, in that order: the 5, 4, 3 and 2 of coins."""
    western.do("gm", "/ini", 5, 4, 3, 2)
    return western


@pytest.fixture
def broke(western):
    """Nobody has a benny, so no wound waits."""
    western.do("gm", "/set all bennies 0")
    western.do("gm", "/set gm bennies 0")
    return western
