"""Traits with modifiers, and weapons with their numbers on the sheet.

Bandits have Parry 5 and Toughness 5. An Extra throws no wild die.
"""

from dataclasses import replace

import pytest

from pifia.rules.play.arms import Arm, define_weapon, known_arm, rename_weapon
from pifia.rules.play.attacks import NotCarried
from pifia.rules.play.sheet_changes import give_item
from pifia.rules.swade.attack import attack, foresee
from pifia.rules.swade.attack_plans import AttackAction
from pifia.rules.swade.attack_turn import AttackOrder
from pifia.rules.swade.condition import Condition
from pifia.rules.swade.damage import DamageRolled
from pifia.rules.swade.features import counted_once
from pifia.rules.swade.figure import Figure
from pifia.rules.swade.injuries import Hurt, Injury, Lasts
from pifia.rules.swade.running import Ran, run
from pifia.rules.swade.sheet import Feature, Sheet, Skill
from pifia.rules.swade.standoff import begin_duel
from pifia.rules.swade.strikes import AttackRolled
from pifia.rules.swade.traits import Trait
from pifia.rules.swade.weapons import OwnWeapon, Weapon
from tests.rules.swade.support import ANA, B1, B2, BETO, extra, modifiers, refused, score, sides


def gun(name="Needle gun", **fields):
    return OwnWeapon(name, Weapon(**{"damage": ("2d10",), "ranges": (30, 60, 120)} | fields))


def blade(name="Sabre", damage="d6", *, natural=False, **fields):
    return OwnWeapon(name, Weapon(damage=(damage,), strength=True, **fields), natural)


def foe(west, *gear, dice=None, **fields):
    return west.make("Foe", replace(extra(*gear, **dice or {}), **fields))


def rolled(events):
    return events.one(AttackRolled).thrown


def damage(events):
    """The sides of its dice, and its amount."""
    event = events.one(DamageRolled)
    return sides(event.thrown), event.amount


# Traits


@pytest.mark.parametrize(("trait", "total"), [("strength", 7), ("persuasion", 4)])
def test_a_modifier_counts_in_a_roll(west, trait, total):
    skills = (Skill("persuasion", 6, "spirit", modifier=-1),)
    who = foe(west, dice={"strength": 12}, modifiers={"strength": 2}, skills=skills)
    assert score(west.roll(who, trait, faces=[5])) == (total, 4)


@pytest.mark.parametrize(
    ("die", "modifier", "value"),
    [(12, 0, 8), (12, 1, 8), (12, 2, 9), (12, 5, 10), (12, -2, 8), (8, 2, 6), (4, -2, 4)],
)
def test_half_a_modifier_counts_in_parry_and_toughness_only_past_d12(die, modifier, value):
    skills = (Skill("fighting", die, modifier=modifier),)
    figure = Figure(Sheet(attributes={"vigor": die}, modifiers={"vigor": modifier}, skills=skills))
    assert (figure.parry, figure.toughness) == (value, value)


@pytest.mark.parametrize(
    ("start", "steps", "end"),
    [
        ((12, 2), +1, "d12+3"),
        ((12, 2), -1, "d12+1"),
        ((12, 1), -1, "d12"),
        ((12, 1), -2, "d10"),
        ((12, 0), +1, "d12"),
        ((6, -1), +1, "d8-1"),
        ((4, -1), -1, "d4-1"),
        ((8, 2), -1, "d6+2"),
    ],
)
def test_steps(start, steps, end):
    assert str(Trait(*start).stepped(steps)) == end


def test_an_injury_takes_a_point_past_d12_and_a_stated_toughness_follows():
    sheet = Sheet(attributes={"vigor": 12}, modifiers={"vigor": 2}, stated={"toughness": 14})
    hurt = Figure(
        sheet, Condition(injuries=(Injury(hurt=Hurt("vigor"), side=None, lasts=Lasts.WOUND),))
    )
    assert (str(hurt.trait("vigor")), hurt.toughness) == ("d12+1", 13)


def test_size_and_armour_add_to_toughness_unless_it_is_stated():
    sheet = Sheet(attributes={"vigor": 8}, size=2, armour=1)
    stated = Figure(replace(sheet, stated={"toughness": 11}))
    assert (Figure(sheet).toughness, Figure(sheet).toughness_against(4)) == (9, 8)
    assert (stated.toughness, stated.toughness_against(4)) == (11, 10)


@pytest.mark.parametrize(("whole", "die", "penalty"), [(True, 4, -2), (False, 6, 0)])
def test_only_a_whole_block_leaves_an_npc_untrained(west, whole, die, penalty):
    thrown = west.roll(foe(west, whole=whole), "healing", faces=[3])
    assert (sides(thrown), thrown.result.total) == ([die], 3 + penalty)


def test_running_throws_the_sheets_die_and_needs_a_pace(west):
    who = foe(west, running_die=10, running_modifier=-1, stated={"pace": 8})
    (event,) = west.play(run, [who], by_gm=True, faces=[9])
    assert (event, event.distance) == (Ran(who, 8, 9, -1), 16)
    west.edit(who, stated={"pace": 0})
    with refused("swade-no-pace"):
        west.play(run, [who], by_gm=True)


def test_an_edge_that_a_skill_holds_is_taken_out_once():
    edges = (Feature("alertness", counted=True), Feature("Keen Nose", counted=True))
    sheet = counted_once(Sheet(skills=(Skill("notice", 12, modifier=3),), edges=edges))
    assert (sheet.skills[0].modifier, [each.counted for each in sheet.edges]) == (1, [False, True])
    assert counted_once(sheet) == sheet


# Weapons


@pytest.mark.parametrize(
    ("weapon", "dice", "amount"),
    [(blade(damage="d6+1"), [12, 6], 3 + 2 + 4 + 1), (blade(attribute="agility"), [8, 6], 3 + 4)],
)
def test_melee_damage_adds_the_attribute_with_its_modifier(west, weapon, dice, amount):
    traits = {"strength": 12, "agility": 8}
    who = foe(west, dice=traits, modifiers={"strength": 2}, weapons=(weapon,))
    assert damage(west.attack(who, B1, faces=(5, 3, 4))) == (dice, amount)


def test_an_own_gun_has_its_own_ranges_damage_piercing_and_bonus(west):
    who = foe(west, weapons=(gun(damage=("3d8", "2d8", "d8"), piercing=2, to_hit=1),))
    west.edit(B1, armour=3)
    events = west.attack(who, B1, reach=45, faces=(5, 7, 2))
    assert modifiers(rolled(events)) == [("range", -2), ("weapon", 1)]
    assert (damage(events), events.one(DamageRolled).toughness) == (([8, 8], 9), 6)


def test_the_odds_are_of_the_same_roll_and_damage(west):
    who = foe(west, dice={"strength": 12}, modifiers={"strength": 2}, weapons=(blade(to_hit=1),))
    (seen,) = foresee(west, AttackOrder((who,), (AttackAction(targets=(B1,)),)))
    assert seen.check == rolled(west.attack(who, B1)).check
    assert seen.harm.damage == "d12!+2+d6!"


@pytest.mark.parametrize("named", [None, "colt"])
def test_their_own_comes_before_a_preset_and_is_remembered(west, named):
    who = foe(west, weapons=(gun("colt"),))
    for target, weapon in ((B1, named), (B2, None)):
        events = west.attack(who, target, weapon, faces=(4, 9, 1))
        assert damage(events) == ([10, 10], 10)
        assert not events.all(NotCarried)


def test_each_of_several_attackers_uses_their_own(west):
    who = foe(west, weapons=(gun("colt"),))
    events = west.attack((who, B2), BETO, "colt", faces=(4, 1, 1, 4, 1, 1))
    assert [sides(each.thrown) for each in events.all(DamageRolled)] == [[10, 10], [6, 6]]


def test_a_duel_is_fought_with_their_own(broke):
    who = foe(broke, weapons=(blade(), gun()))
    # Even stares; draws of 7 and 2; a hit for 9.
    events = broke.play(begin_duel, {who: None, B1: None}, faces=(3, 3, 6, 1, 2, 4, 7, 2))
    assert damage(events) == ([10, 10], 9)


def test_a_beast_uses_its_first_natural_weapon_unless_another_is_named(west):
    bite, claws = blade("Bite", "d8", natural=True), blade("Claws", "d4", natural=True)
    who = foe(west, weapons=(bite, claws))
    assert damage(west.attack(who, B1, faces=(5, 1, 1))) == ([6, 8], 2)
    order = AttackOrder((who,), (AttackAction(arm=Arm("Claws", claws.weapon)),))
    assert damage(west.play(attack, order, faces=(5, 1, 1))) == ([6, 4], 2)


def test_someone_with_a_gun_as_well_is_asked(west):
    with refused("fight-which-weapon"):
        west.attack(foe(west, "colt", weapons=(blade("Bite", natural=True),)), B1)


def test_bare_hands_may_have_numbers_of_their_own(west):
    who = foe(west, "colt", weapons=(blade("Unarmed", "d4", natural=True),))
    assert damage(west.attack(who, B1, faces=(4, 1, 1))) == ([6, 6], 3)
    assert damage(west.attack(who, B1, "unarmed", faces=(5, 1, 1))) == ([6, 4], 2)


@pytest.mark.parametrize(
    ("singly", "asked", "shots"), [(True, (), 1), (True, (2,), 2), (False, (), 2)]
)
def test_a_rate_of_one_to_two_fires_once_unless_asked(west, singly, asked, shots):
    who = foe(west, weapons=(gun(rate_of_fire=2, singly=singly),))
    assert west.attack(who, B1, shots=asked).one(AttackRolled).shots == shots


@pytest.mark.parametrize(
    ("strength", "edges", "expected"),
    [(4, (), [("min-strength", -2)]), (4, ("soldier",), [("min-strength", -1)]), (10, (), [])],
)
def test_a_gun_is_minus_one_for_each_step_of_strength_short(west, strength, edges, expected):
    who = foe(west, dice={"strength": strength, "edges": edges}, weapons=(gun(min_strength=8),))
    assert modifiers(rolled(west.attack(who, B1))) == expected


@pytest.mark.parametrize(
    ("weapon", "skill"),
    [
        (blade(ranges=(12, 24, 48), skill="shooting"), "shooting"),
        (gun(skill="athletics"), "athletics"),
    ],
)
def test_a_bow_is_shot_and_dynamite_is_thrown(west, weapon, skill):
    check = rolled(west.attack(foe(west, weapons=(weapon,)), B1)).check
    assert check.subject.ratings[0].name == skill


def test_a_weapons_parry_counts_unless_parry_is_stated(west):
    who = foe(west, weapons=(blade("Axe", parry=-1), gun()))
    assert west.figure(who).parry == 4
    west.do(define_weapon, "Rapier", blade(parry=1).weapon)
    west.edit(who, gear=("Rapier",))
    assert west.figure(who).parry == 6
    west.edit(who, stated={"parry": 8})
    assert west.figure(who).parry == 8


def test_a_trademark_weapon_may_be_their_own(west):
    who = foe(west, edges=(Feature("trademark-weapon", text="her needle gun"),), weapons=(gun(),))
    assert modifiers(rolled(west.attack(who, B1))) == [("trademark-weapon", 1)]


def test_a_weapon_is_handed_over_with_its_numbers_and_a_bite_is_not(west):
    bite = blade("Bite", natural=True)
    who = foe(west, weapons=(bite, gun()))
    west.edit(ANA, weapons=(gun(damage=("2d4",)),))
    west.do(give_item, who, [ANA], "needle")
    assert west.figure(who).sheet.weapons == (bite,)
    assert west.figure(ANA).sheet.weapons == (gun(damage=("2d4",)), gun("Needle gun 2"))
    with refused("sheet-has-no"):
        west.do(give_item, who, [ANA], "bite")


@pytest.mark.parametrize(("recovered", "dice"), [(True, [4, 4, 4]), (False, [10, 10])])
def test_only_a_recovered_weapon_gives_way_to_the_gms(west, recovered, dice):
    who = foe(west, weapons=(replace(gun("Gatling"), recovered=recovered),))
    west.do(define_weapon, "Gatling", gun(damage=("3d4",)).weapon)
    west.do(rename_weapon, known_arm(west, "Gatling"), "Maxim")
    assert damage(west.attack(who, B1, faces=(4, *[1] * len(dice))))[0] == dice
