"""Ana shoots d8 and fights d6. Bandits have Parry 5 and Toughness 5; Bart 5 and 6."""

from dataclasses import replace

import pytest

from pifia.rules.play.actions import MaySpend
from pifia.rules.play.arms import define_weapon, known_arm
from pifia.rules.play.attacks import NotCarried
from pifia.rules.play.fight import step_in
from pifia.rules.play.pools import add_amount
from pifia.rules.play.rolls import Checks, Rolled, roll_as_an_action
from pifia.rules.play.turn_flow import StillToAct, take_action
from pifia.rules.play.turns import acted_by, current_order
from pifia.rules.swade.attack import SameActionTwice, attack
from pifia.rules.swade.attack_turn import AttackOrder
from pifia.rules.swade.blows import ExtraOut, Unharmed
from pifia.rules.swade.damage import DamageRolled
from pifia.rules.swade.records import BENNIES
from pifia.rules.swade.running import Ran, run
from pifia.rules.swade.strikes import AttackNotNeeded, AttackRolled, ShotCompared
from pifia.rules.swade.trait_checks import trait_check
from pifia.rules.swade.weapons import Weapon
from tests.rules.swade.support import (
    ANA,
    B1,
    B2,
    B3,
    B4,
    BART,
    BETO,
    extra,
    modifiers,
    refused,
    score,
    sides,
    villain,
)


def aim(events):
    """The attack roll."""
    return events.one(AttackRolled).thrown


def used(events):
    """The skill, the weapon and the targets."""
    subject = aim(events).check.subject
    return subject.ratings[0].name, subject.weapon, *subject.targets


def dealt(events):
    """Each damage, and the Toughness that it met."""
    return [(each.amount, each.toughness) for each in events.all(DamageRolled)]


def notice_as_an_action(scene, dice, who):
    acted = yield from take_action(scene, dice, who, "notice", by_gm=False)
    rolls = Checks((trait_check(scene, who, "notice"),), "table", who.owner)
    yield from roll_as_an_action(scene, dice, who, acted, rolls)


def test_an_attack_rolls_to_hit_then_damage_and_passes_the_turn(fight):
    fight.set(ANA, wounds=1)
    events = fight.attack(ANA, B2, "colt", reach="medium", faces=(8, 3, 4, 5, 2, 3))
    assert used(events) == ("shooting", "colt", "Bandit 2")
    assert modifiers(aim(events)) == [("range", -2), ("wounds", -1)]
    assert (sides(aim(events)), score(aim(events)), aim(events).result.raises) == (
        [8, 6],
        (8, 4),
        1,
    )
    assert dealt(events) == [(11, 5)]
    assert ExtraOut(B2) in events
    assert events.next_up == "Beto"


def test_w9_each_extra_action_is_minus_two_to_all_and_has_its_own_wild_die(fight):
    order = AttackOrder((ANA,), (fight.action(B3, "colt"), fight.action(B4, "knife")))
    events = fight.play(attack, order, faces=(5, 2, 5, 1))
    rolls = [each.thrown for each in events.all(AttackRolled)]
    assert [(sides(each), modifiers(each), score(each)) for each in rolls] == [
        ([8, 6], [("actions", -2)], (3, 4)),
        ([6, 6], [("actions", -2)], (3, 5)),
    ]
    assert not events.all(SameActionTwice)
    assert events.next_up == "Beto"


def test_w9_three_actions_are_minus_four_and_the_same_twice_is_only_a_warning(fight):
    first = fight.attack(ANA, B1, "colt", declared=3, faces=(7, 1))
    assert (score(aim(first)), first[-1]) == ((3, 4), StillToAct(ANA))
    second = fight.play(notice_as_an_action, ANA)
    assert modifiers(second.one(Rolled).rolls[0]) == [("actions", -4)]
    third = fight.attack(ANA, faces=(7, 1))
    assert SameActionTwice(ANA) in third
    assert third.next_up == "Beto"


def test_w9_actions_are_declared_first_and_three_at_most(fight):
    with refused("swade-too-many-actions"):
        fight.attack(ANA, B1, "colt", declared=4)
    fight.attack(ANA, B1, "colt", declared=2, faces=(1, 2))
    with refused("fight-declared", count=2):
        fight.attack(ANA, B1, declared=3)


def test_w9_running_adds_a_d6_that_does_not_explode_at_minus_two_to_actions(fight):
    assert fight.play(run, [ANA], by_gm=False, faces=[6]) == [Ran(ANA, pace=6, face=6)]
    with refused("swade-already-running"):
        fight.play(run, [ANA], by_gm=False)
    shot = aim(fight.attack(ANA, B1, "colt", faces=(5, 1)))
    assert (modifiers(shot), score(shot)) == ([("running", -2)], (3, 4))
    assert modifiers(aim(fight.attack(BETO, B1, running=True))) == [("running", -2)]


def test_w9_a_plain_roll_is_no_action(fight):
    fight.roll(ANA, "notice")
    assert (fight.up, acted_by(fight, ANA).used) == ("Ana", ())


def test_w9_a_roll_that_is_an_action_waits_for_its_turn(fight):
    with refused("swade-not-your-turn", name="Ana"):
        fight.play(notice_as_an_action, BETO)


def test_w10_melee_is_fighting_against_parry(west):
    events = west.attack(ANA, BETO, "knife", faces=(5, 1))
    assert used(events) == ("fighting", "knife", "Beto")
    assert (sides(aim(events)), score(aim(events))) == ([6, 6], (5, 6))


def test_w10_thrown_is_athletics(west):
    events = west.attack(ANA, BETO, "knife", reach=4, faces=(3, 1))
    assert used(events) == ("athletics", "knife", "Beto")
    assert modifiers(aim(events)) == [("range", -2), ("untrained", -2)]
    assert (sides(aim(events)), score(aim(events))) == ([4, 6], (-1, 4))


@pytest.mark.parametrize(
    ("reach", "total"),
    [
        *[(None, 3), ("short", 3), ("medium", 1), ("long", -1), ("extreme", -5)],
        *[(12, 3), (13, 1), (24, 1), (25, -1), (48, -1), (49, -5), (192, -5)],
    ],
)
def test_w10_range_by_word_or_distance(west, reach, total):
    assert score(aim(west.attack(ANA, B1, "colt", reach=reach, faces=(3, 2)))) == (total, 4)


def test_w10_cover(west):
    shot = aim(west.attack(ANA, B1, "colt", cover=4, faces=(3, 2)))
    assert (modifiers(shot), score(shot)) == ([("cover", -4)], (-1, 4))


@pytest.fixture
def gatling(west):
    west.do(define_weapon, "Gatling", Weapon(damage=("2d8",), ranges=(24, 48, 96), rate_of_fire=3))
    return "Gatling"


def test_w10_rate_of_fire_is_split_among_targets_at_minus_two_with_one_wild_die(west, gatling):
    # The wild die, 6 + 1, takes the place of the 1.
    events = west.attack(ANA, [B1, B2], gatling, shots=(2, None), faces=(5, 1, 7, 6, 1, 2, 2, 4, 5))
    assert (sides(aim(events)), modifiers(aim(events))) == ([8, 8, 8, 6], [("recoil", -2)])
    shots = [(each.who, each.total, each.needed) for each in events.all(ShotCompared)]
    assert shots == [(B1, 3, 4), (B1, 5, 4), (B2, 5, 4)]
    assert dealt(events) == [(4, 5), (9, 5)]
    assert events.all(Unharmed, ExtraOut) == [Unharmed(B1), ExtraOut(B2)]


def test_w10_one_shot_has_no_recoil_and_the_rate_of_fire_is_the_most(west, gatling):
    assert modifiers(aim(west.attack(ANA, B1, gatling, shots=(1,), faces=(3, 1)))) == []
    with refused("swade-too-many-shots", count=3):
        west.attack(ANA, [B1, B3], gatling, shots=(2, 2))


def test_w12_damage_explodes_and_any_number_of_raises_adds_one_d6(west):
    events = west.attack(ANA, B1, "colt", faces=(8, 8, 1, 2, 6, 1, 1, 6, 2))
    assert aim(events).result.raises == 3
    damage = events.one(DamageRolled).thrown.result
    assert ([die.faces for die in damage.dice], damage.total) == ([(6, 1), (1,), (6, 2)], 17)


@pytest.mark.parametrize(("armour", "toughness", "piercing"), [(0, 5, 0), (1, 5, 2), (3, 6, 2)])
def test_w12_piercing_lowers_armour_only(west, armour, toughness, piercing):
    west.edit(B1, armour=armour)
    damage = west.attack(BETO, B1, "henry", faces=(4, 1, 2, 2)).one(DamageRolled)
    assert (damage.toughness, damage.piercing) == (toughness, piercing)


@pytest.mark.parametrize(
    ("weapon", "reach", "faces", "dice", "damage"),
    [
        ("derringer", None, (5, 1, 1, 2), [4, 4], 3),
        ("colt", None, (5, 1, 1, 2), [6, 6], 4),
        ("henry", None, (5, 1, 1, 2), [8, 8], 2),
        ("winchester", None, (5, 1, 1, 2), [8, 8], 2),
        # Each of the shotgun's rolls comes to 4 with its +2.
        ("shotgun", None, (2, 1, 1, 1, 1), [6, 6, 6], 3),
        ("shotgun", "medium", (4, 1, 1, 1), [6, 6], 2),
        ("shotgun", "long", (6, 1, 1), [6], 1),
        ("knife", None, (5, 1, 1, 2), [6, 4], 3),
        ("unarmed", None, (5, 1, 3), [6], 3),
    ],
)
def test_w30_the_preset_weapons(west, weapon, reach, faces, dice, damage):
    rolled = west.attack(ANA, B1, weapon, reach=reach, faces=faces).one(DamageRolled)
    assert (sides(rolled.thrown), rolled.amount) == (dice, damage)


def test_target_weapon_and_range_are_remembered_and_nothing_else(west):
    first = west.attack(ANA, B1, "colt", reach="medium", cover=2, bonus=-1)
    assert modifiers(aim(first)) == [("range", -2), ("cover", -2), ("typed", -1)]
    again = west.attack(ANA)
    assert used(again) == ("shooting", "colt", "Bandit 1")
    assert modifiers(aim(again)) == [("range", -2)]
    assert used(west.attack(ANA, weapon="knife")) == ("fighting", "knife", "Bandit 1")


def test_with_no_weapon_named_it_is_the_only_one_or_bare_hands(west):
    assert used(west.attack(BETO, B1)) == ("shooting", "henry", "Bandit 1")
    assert used(west.attack(west.make("Drunk", extra()), ANA)) == ("fighting", "unarmed", "Ana")
    with refused("fight-which-weapon") as refusal:
        west.attack(ANA, B1)
    assert [arm.id for arm in refusal.value.arms] == ["colt", "knife"]


def test_a_weapon_that_is_not_carried_is_only_noted(west):
    events = west.attack(BETO, B1, "shotgun", reach="long")
    assert events[0] == NotCarried(BETO, known_arm(west, "shotgun"))
    assert modifiers(aim(events)) == [("range", -4), ("weapon", +2)]


def test_a_groups_turn_ends_when_all_who_can_have_acted(fight):
    fight.play(step_in, current_order(fight).place_of(B1.id), by_gm=True)
    assert fight.attack(B1, ANA, by_gm=True, faces=[3])[-1] == StillToAct(B2)
    fight.set(B3, shaken=True)
    volley = fight.attack([B2, B4], BETO, by_gm=True, faces=(3, 2))
    assert [each.thrown.check.name for each in volley.all(AttackRolled)] == ["Bandit 2", "Bandit 4"]
    assert volley.next_up == "Ana"


def test_nobody_shoots_at_someone_who_has_just_fallen(west):
    volley = west.attack([ANA, BETO], B1, "colt", by_gm=True, faces=(4, 1, 5, 5))
    assert volley.all(ExtraOut, AttackNotNeeded) == [ExtraOut(B1), AttackNotNeeded(B1, "Beto")]


@pytest.mark.parametrize(
    ("target", "weapon", "reach", "code", "facts"),
    [
        (None, None, None, "fight-whom", {}),
        (B4, "colt", None, "swade-target-out", {}),
        (ANA, "colt", None, "fight-not-yourself", {}),
        (B1, "colt", 193, "fight-too-far", {"most": 192}),
        (B1, "unarmed", "long", "fight-melee-only", {}),
    ],
)
def test_an_attack_that_cannot_be_made(west, target, weapon, reach, code, facts):
    west.damage(B4, 20)
    with refused(code, **facts):
        west.attack(ANA, target, weapon, reach=reach)


def test_a_target_who_is_out_comes_with_the_foes_who_are_not(west):
    west.damage(B4, 20)
    with refused("swade-target-out") as refusal:
        west.attack(ANA, B4, "colt")
    assert (refusal.value.who, refusal.value.foes) == (B4, [BART, B1, B2, B3])


def test_w5_a_benny_turns_a_miss_into_a_hit(fight):
    fight.attack(ANA, B1, "colt", faces=(3, 2))
    events = fight.reroll(ANA, faces=(5, 1, 5, 4))
    assert (dealt(events), events[-1]) == ([(10, 5)], ExtraOut(B1))
    assert (fight.up, fight.bennies(ANA)) == ("Beto", 0)


@pytest.mark.parametrize(
    ("reroll", "stands", "fumble"), [((2, 1), 3, False), ((5, 1), 5, False), ((1, 1), 1, True)]
)
def test_w5_the_better_roll_stands_unless_the_reroll_is_a_fumble(west, reroll, stands, fumble):
    west.roll(ANA, "notice", faces=(3, 2))
    result = west.reroll(ANA, faces=reroll).one(Rolled).rolls[0].result
    assert (result.total, result.fumble) == (stands, fumble)


def test_w5_a_benny_is_offered_for_the_roll_and_the_damage_but_not_for_a_fumble(west):
    hit = west.attack(ANA, B1, "colt", faces=(4, 1, 1, 1))
    assert [(each.who, each.sort) for each in hit.all(MaySpend)] == [(ANA, "roll"), (ANA, "damage")]
    assert not west.attack(ANA, faces=(1, 1)).all(MaySpend)


def test_w5_a_benny_keeps_the_damage_dice_and_can_reroll_them(west):
    add_amount(west, ANA, BENNIES, 1)
    assert dealt(west.attack(ANA, B1, "colt", faces=(4, 1, 2, 1))) == [(4, 5)]
    assert dealt(west.reroll(ANA, faces=(8, 1, 1, 1))) == [(5, 5)]
    events = west.reroll(ANA, "damage", faces=(4, 4, 1))
    assert (dealt(events), events[-1]) == ([(10, 5)], ExtraOut(B1))


def test_a_reroll_that_fells_whoever_is_up_moves_the_turn_on(west):
    lookout = west.make("Lookout", extra())
    west.deal(ANA, lookout, BETO, faces=(4, 3, 2))
    assert west.attack(ANA, lookout, "colt", faces=(3, 2)).next_up == "Lookout"
    assert west.reroll(ANA, faces=(5, 1, 5, 5)).next_up == "Beto"


def test_the_gms_correction_applies_to_the_attack_and_keeps_its_dice(west):
    west.attack(ANA, B1, "colt", faces=(5, 1, 5, 5))
    missed = aim(west.play_again(west.played[-1], bonus=-2, faces=()))
    assert (modifiers(missed), score(missed), west.harm(B1)) == ([("gm", -2)], (3, 4), (0, False))
    assert dealt(west.play_again(west.played[-1], bonus=-1, faces=())) == [(11, 5)]


def test_flat_damage_can_be_corrected(west):
    west.damage(B2, 12)
    events = west.play_again(west.played[-1], bonus=-8, faces=())
    assert events == [DamageRolled(B2, 4, toughness=5, piercing=0), Unharmed(B2)]


def test_a_secret_npcs_parry_and_dice_are_marked_as_secret(west):
    sheet = replace(villain("colt", shooting=12), stated={"parry": 17, "toughness": 19})
    slade = west.make("Slade", sheet, secret=True)
    stab = west.attack(ANA, slade, "knife", bonus=13, faces=(5, 1, 1, 1))
    assert (score(aim(stab)), dealt(stab)) == ((18, 17), [(2, 19)])
    assert (aim(stab).check.secret, aim(stab).check.secret_target) == (False, True)
    shot = west.attack(slade, ANA, by_gm=True, faces=(7, 1, 1, 2))
    assert (score(aim(shot)), dealt(shot)) == ((7, 4), [(4, 5)])
    assert aim(shot).check.secret
    assert shot.one(DamageRolled).thrown.check.secret
