import pytest


@pytest.fixture
def drinker(western):
    western.do("beto", "/sheet Beto\nEdges: Liquid Courage\nHindrances: Habit (major)")
    return western


def test_w27_fatigue_is_minus_one_a_level_and_the_third_incapacitates(western):
    western.do("gm", "/set Ana fatigue 2")
    assert "−2 Fatigue\n3 against 4" in western.do("ana", "/r notice", 5, 1)
    western.do("gm", "/set Ana fatigue 3")
    assert "out of action" in western.refuse("ana", "/attack b1 colt")


def test_w27_each_day_without_a_dose_is_vigor_or_fatigue_which_only_the_dose_removes(drinker, dice):
    drinker.do("gm", "/time 23h")
    assert dice.throws == 0
    assert "needs a dose" not in drinker.do("gm", "/time 1h", 4, 1)
    assert drinker.do("gm", "/time 2 days", 3, 1, 4, 1).endswith("Beto needs a dose: Fatigue 2.")
    assert "Fatigue is gone" in drinker.do("beto", "/drink dose")
    assert "Fatigue" not in drinker.do("gm", "/time 23h") + drinker.do("gm", "/status Beto")


def test_w27_medicine_lifts_a_level_for_four_hours_once_a_day(drinker):
    drinker.do("gm", "/time 24h", 2, 1)
    drinker.do("ana", "/heal Beto medicine", 4, 1)
    assert "Fatigue" not in drinker.do("gm", "/status Beto")
    assert drinker.do("gm", "/time 4h").endswith("medicine wears off: Fatigue 1.")
    assert "once a day" in drinker.refuse("ana", "/heal Beto medicine")


def test_w27_a_long_wait_stops_at_incapacitation(drinker):
    assert drinker.do("gm", "/time 30d", 2, 1, 2, 1, 2, 1).endswith("incapacitated by Fatigue.")


@pytest.mark.parametrize(
    ("trait", "blurred"),
    [
        ("agility", 1),
        ("smarts", 1),
        ("shooting", 1),
        ("riding", 1),
        ("spirit", 0),
        ("persuasion", 0),
    ],
)
def test_w28_drunk_is_minus_one_to_agility_smarts_and_their_skills_once(western, trait, blurred):
    western.do("ana", "/drink")
    western.do("ana", "/drink")
    assert western.do("ana", f"/r {trait}").count("−1 drunk") == blurred


def test_w28_liquid_courage_starts_a_round_later_lasts_an_hour_and_leaves_fatigue(drinker):
    drinker.do("gm", "/set Beto wounds 2")
    drinker.do("gm", "/ini Beto")
    drinker.do("beto", "/drink")
    assert "Vigor d8" in drinker.do("beto", "/sheet")
    assert "Liquid Courage for Beto" in drinker.do("beto", "/next")
    assert "Vigor d10\nPace 5 · Parry 6 · Toughness 7" in drinker.do("beto", "/sheet")
    assert "−2 wounds · +1 Liquid Courage · −1 drunk\n" in drinker.do("beto", "/r shooting")
    assert "⏳" not in drinker.do("gm", "/time 59min")
    assert "Fatigue for 4 hours" in drinker.do("gm", "/time 1min")
    assert "−2 wounds · −1 Fatigue\n" in drinker.do("beto", "/r shooting")
    assert drinker.do("gm", "/time 4h").endswith("Beto's hangover is over.")


def test_w28_liquid_courage_needs_vigor_d8(western):
    western.do("ana", "/sheet Ana\nEdges: Liquid Courage")
    assert "Courage" not in western.do("ana", "/drink")


def test_an_effect_lasts_its_rounds_its_time_or_until_lifted(western):
    western.do("gm", "/ini Ana")
    for typed in ("-2 smoke 2 rounds", "+1 blessed 1h", "-1 bad leg"):
        western.do("gm", f"/effect Ana {typed}")
    assert "−2 smoke · +1 blessed · −1 bad leg\n3 against 4" in western.do("ana", "/r notice", 5, 1)
    assert "smoke" not in western.do("ana", "/next")
    assert "Over for Ana: smoke" in western.do("ana", "/next")
    assert "Over for Ana: blessed" in western.do("gm", "/time 1h")
    western.do("gm", "/effect Ana remove bad")
    assert western.do("ana", "/r notice", 5, 1).endswith("5 against 4: success")
