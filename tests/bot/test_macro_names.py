import pytest


@pytest.mark.parametrize(("name", "plain"), [("puñalada", "punalada"), ("daño_2", "dano_2")])
def test_a_macro_is_shown_with_its_accents_and_found_without(sea, name, plain):
    assert name in sea.do("ana", f"/macro {name} 4k2")
    assert name in sea.do("ana", "/macro")
    assert "4k2" in sea.do("ana", f"/r {plain}")
