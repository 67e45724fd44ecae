"""One command for a whole group."""

import pytest

from tests.support.wording import says


@pytest.mark.parametrize("deed", ["attack Ana -9", "defend", "aim Ana"])
def test_it_names_whoever_cannot_take_part(western, deed):
    western.do("gm", "/npc Rustler x3: colt")
    western.do("gm", "/set Rustler 2 shaken")
    western.do("gm", "/damage Rustler 3 30")
    assert says(western.do("gm", f"/as Rustlers {deed}"), "fight-left-out", names="Rustler 2")


def test_it_names_nobody_when_all_take_part(western):
    assert not says(western.do("gm", "/as Bandits attack Ana -9"), "fight-left-out")


def test_a_warning_is_given_once_for_them_all(western):
    told = western.do("gm", "/as Bandits attack Ana, Beto -9").splitlines()
    assert sum(says(line, "swade-same-action") for line in told) == 1
