import pytest


@pytest.fixture
def fight(sea):
    """Morris 16, Wilson 12, Beto 7, Soldiers 3. All but Beto have two actions."""
    sea.do("gm", "/ini", 8, 8, 7, 6, 6, 2, 1)
    return sea
