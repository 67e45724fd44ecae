"""Ana has Vigor d6 and Toughness 5; Beto, Vigor d8 and Toughness 6."""

import pytest

from pifia.bot import Engine
from tests.support.table import WESTERN, Table


def state_of(table, name):
    return table.do("gm", f"/status {name}").splitlines()[0]


@pytest.mark.parametrize(
    ("shaken", "damage", "state"),
    [
        (False, 4, "0 wounds · 0 b"),
        (False, 5, "0 wounds · Shaken"),
        (False, 8, "0 wounds · Shaken"),
        (False, 9, "1 wound · Shaken"),
        (False, 13, "2 wounds · Shaken"),
        (True, 4, "0 wounds · Shaken"),
        (True, 5, "1 wound · Shaken"),
        (True, 9, "1 wound · Shaken"),
        (True, 13, "2 wounds · Shaken"),
    ],
)
def test_w13_toughness_shakes_each_raise_wounds_and_so_does_a_second_shaking(
    broke, shaken, damage, state
):
    broke.do("gm", f"/set Ana shaken {'on' if shaken else 'off'}")
    broke.do("gm", f"/damage Ana {damage}")
    assert state in state_of(broke, "Ana")


def test_w14_the_shaken_roll_spirit_once_as_their_turn_starts_and_may_only_run(fight):
    fight.do("gm", "/set Beto shaken")
    assert "Beto is still Shaken" in fight.do("ana", "/next", 3, 2)
    assert "only free actions" in fight.refuse("beto", "/attack b1")
    fight.do("beto", "/run", 4)
    fight.do("beto", "/hold")
    assert "Spirit" not in fight.do("beto", "/act")
    assert "no longer Shaken" in fight.do("beto", "/benny")
    fight.do("beto", "/attack b1")


def test_w14_a_success_ends_shaken_and_the_turn_goes_on(fight):
    fight.do("gm", "/set Beto shaken")
    assert fight.do("ana", "/next", 4, 2).endswith("Beto is no longer Shaken.")
    fight.do("beto", "/attack b1")


def test_w5_ending_shaken_after_seeing_the_damage_saves_the_wound(western):
    western.do("gm", "/set Ana shaken")
    said = western.send("gm", "/damage Ana 6")
    assert [choice.label for choice in said.choices] == [
        "🍀 Ana: soak",
        "🍀 Ana: end Shaken",
        "Ana: accept",
    ]
    western.tap("ana", said.choices[1])
    assert "0 wounds · Shaken · 0 bennies" in state_of(western, "Ana")


def test_w15_an_extra_is_out_at_one_wound_and_never_waits(western):
    assert western.do("gm", "/damage b1 9").endswith("Bandit 1 is out of the fight")


def test_w15_a_wild_card_bears_three_wounds_and_the_fourth_incapacitates_however_it_came(broke):
    broke.do("gm", "/damage Ana 17")
    assert "Pace 3" in broke.do("ana", "/sheet")
    assert "Ana is incapacitated" in broke.do("gm", "/damage Ana 5")
    for who, typed in [
        ("ana", "/attack b1 colt"),
        ("gm", "/as Ana attack b1 colt"),
        ("ana", "/run"),
    ]:
        assert "out of action" in broke.refuse(who, typed)


def test_w15_wounds_do_not_lower_damage(western):
    western.do("gm", "/set Ana wounds 3")
    assert "Damage [1, 2] + 1 = 4" in western.do("ana", "/attack b1 colt", 7, 1, 1, 2)


@pytest.mark.parametrize(
    ("vigor", "state"),
    [((4, 1), "3 wounds · Shaken"), ((5, 1), "2 wounds · Shaken"), ((6, 3, 1), "1 wound · 0 b")],
)
def test_w16_a_soak_cancels_a_wound_for_the_success_and_each_raise(western, vigor, state):
    western.do("gm", "/set Ana wounds 1 shaken")
    assert "2 wounds for Ana" in western.do("gm", "/damage Ana 13")
    assert "· −1 wound\n" in western.do("ana", "/soak", *vigor)
    assert state in state_of(western, "Ana")


def test_w16_wounds_wait_hit_by_hit_in_order_and_hold_up_nobody_else(fight):
    fight.do("gm", "/give Beto benny")
    first = fight.send("gm", "/damage Beto 10").choices
    fight.do("gm", "/damage Beto 14")
    fight.do("gm", "/damage Beto 6")
    assert "0 wounds" in state_of(fight, "Beto")
    fight.do("ana", "/attack b1 colt")
    assert "/soak" in fight.refuse("beto", "/attack b1")
    assert fight.tap("ana", first[0]).refused
    assert "2 wounds for Beto" in fight.tap("beto", first[0], 4, 1).text
    fight.refuse("beto", first[-1].command)
    # With the last benny gone, the third lands by itself, and then comes the roll to recover.
    assert "Beto is Shaken" in fight.do("beto", "/benny", 8, 1, 1, 2, 1)


def test_a_soak_roll_can_be_rerolled(western):
    western.do("gm", "/give Ana benny")
    western.do("gm", "/damage Ana 9")
    western.do("ana", "/soak", 2, 3)
    western.do("ana", "/benny reroll", 4, 1)
    assert "0 wounds · 0 bennies" in state_of(western, "Ana")


def test_the_gm_can_settle_a_decision_and_a_restart_loses_none(database_url):
    with Engine(database_url) as engine:
        table = Table(engine).set_up([*WESTERN, ("gm", "/damage Ana Bart 10")])
        choices = table.send("ana", "/status").choices
    with Engine(database_url) as engine:
        table = Table(engine)
        assert "Ana takes 1 wound" in table.do("gm", "/accept Ana")
        assert table.tap("ana", choices[0]).refused
        assert "Bart spends a benny" in table.tap("gm", choices[2]).text


@pytest.mark.parametrize(
    ("faces", "state"),
    [
        ((1, 1), "dead"),
        ((5, 2, 1, 1), "incapacitated · bleeding · groin (permanent)"),
        ((6, 1, 2, 1, 1), "incapacitated · groin (until all wounds heal)"),
        ((6, 5, 2, 1, 1), "incapacitated · groin (for 24 hours, or until healed)"),
    ],
)
def test_w17_the_vigor_roll_on_being_incapacitated(broke, faces, state):
    broke.do("gm", "/damage Ana 21", *faces)
    assert f"4 wounds · {state} · 0 b" in state_of(broke, "Ana")


def test_w17_how_long_each_injury_lasts(broke):
    broke.do("gm", "/damage Ana 21", 6, 5, 2, 1, 1)
    broke.do("gm", "/damage Beto 22", 7, 1, 1, 1)
    broke.do("gm", "/damage Bart 22", 2, 3, 1, 1)
    assert "gone" not in broke.do("gm", "/time 23h")
    assert broke.do("gm", "/time 1h").endswith("Ana's injury is gone: groin.")
    assert "groin" not in broke.do("gm", "/heal Beto 3")
    assert "healed: groin" in broke.do("gm", "/heal Beto 1")
    broke.do("gm", "/heal Bart all")
    assert "0 wounds · groin (permanent)" in state_of(broke, "Bart")


def test_a_benny_rerolls_the_roll_on_being_incapacitated(western):
    western.do("gm", "/damage Ana 21")
    western.do("ana", "/accept", 2, 3, 1, 1)
    assert "groin · until all wounds heal" in western.do("ana", "/benny", 6, 1, 1)


@pytest.mark.parametrize(
    ("faces", "injury", "sheet"),
    [
        ((1, 1), "groin", "Pace 5"),
        ((1, 2, 3), "left arm", "Pace 5"),
        ((2, 2, 4), "right arm", "Pace 5"),
        ((2, 3, 2), "torso, Agility drops · d6 → d4", "Agility d4"),
        ((3, 4, 3), "torso, Vigor drops · d8 → d6", "Toughness 5"),
        ((4, 5, 5), "torso, Strength drops · d8 → d6", "Strength d6"),
        ((5, 6, 6), "right leg · lame (minor)", "Pace 4"),
        ((6, 6, 3), "head, a scar", "Pace 5"),
        ((6, 6, 5, 1), "left eye", "Pace 5"),
        ((6, 6, 6), "head, Smarts drops · d6 → d4", "Smarts d4"),
    ],
)
def test_w18_the_injury_table_and_derived_values_follow(broke, faces, injury, sheet):
    assert f": {injury} ·" in broke.do("gm", "/damage Beto 10 powder", *faces)
    assert sheet in broke.do("beto", "/sheet")


def test_w18_lame_is_minor_then_major_then_nothing_more_and_no_die_drops_below_d4(broke):
    for level in ("minor", "major", "major"):
        assert f"lame ({level})" in broke.do("gm", "/damage Beto 10 powder", 5, 5, 1)
    assert "Pace 1" in broke.do("beto", "/sheet")
    broke.do("gm", "/damage Ana 9 powder", 3, 3, 3)
    assert "d4 → d4" in broke.do("gm", "/damage Ana 9 powder", 3, 3, 3)


@pytest.mark.parametrize(
    ("vigor", "outcome"),
    [((5, 2), "Ana dies"), ((6, 1, 2), "Ana holds on"), ((6, 5, 2), "Ana stops bleeding")],
)
def test_w19_the_bleeding_roll_vigor_each_turn(broke, vigor, outcome):
    broke.do("gm", "/damage Ana 21", 2, 3, 1, 1)
    dealt = broke.do("gm", "/ini", 5, 4, 3, 2, *vigor)
    assert outcome in dealt
    assert dealt.endswith("Over to Beto")


@pytest.mark.parametrize(
    ("healing", "left"), [((3, 2), 2), ((4, 2), 1), ((6, 6, 1, 2), 0), ((1, 1), 3)]
)
def test_w19_healing_mends_one_wound_or_two_and_a_fumble_adds_one(western, healing, left):
    western.do("gm", "/set Beto wounds 2")
    western.do("ana", "/heal Beto", *healing)
    assert f"· {left} wound" in state_of(western, "Beto")


def test_w19_healing_stabilises_and_a_fumble_can_incapacitate(broke):
    broke.do("gm", "/set Beto wounds 3")
    assert "Beto is bleeding out" in broke.do("ana", "/heal Beto", 1, 1, 2, 3, 1, 1)
    assert "(3 left) · stops bleeding" in broke.do("ana", "/heal Beto", 4, 1)


def test_w20_the_sources_example_and_w19_the_newest_wound_heals_first(broke):
    assert "left leg · lame (minor)" in broke.do("gm", "/damage Beto 10 powder", 4, 6, 1)
    assert "Vigor drops · d8 → d6" in broke.do("gm", "/damage Beto 14 powder", 3, 4, 4)
    state = state_of(broke, "Beto")
    assert "3 wounds" in state
    assert state.count("until that wound heals") == 2
    assert broke.do("gm", "/heal Beto 2").endswith("(1 left) · healed: torso, Vigor drops")
    assert broke.do("gm", "/heal Beto 1").endswith("healed: left leg")


@pytest.mark.parametrize(
    ("option", "typed", "injured"),
    [
        ("powder", "10", False),
        ("all", "10", True),
        ("off", "10 powder", False),
        ("all", "6", False),
    ],
)
def test_w20_gritty_damage_by_option_and_never_for_being_shaken_twice(
    broke, option, typed, injured
):
    broke.do("gm", f"/options gritty {option}")
    broke.do("gm", "/set Beto shaken")
    reply = broke.do("gm", f"/damage Beto {typed}")
    assert ("takes 1 wound" in reply, "Injury" in reply) == (True, injured)


def test_w20_the_injury_comes_after_the_soak_and_an_incapacitating_hit_rolls_only_one(western):
    western.do("gm", "/damage Beto 10 powder")
    assert "Injury" not in western.do("beto", "/soak", 4, 1)
    assert western.do("gm", "/damage Beto 22 powder").count("Injury") == 1
