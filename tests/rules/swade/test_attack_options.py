"""Ana: Shooting d8, Fighting d6, Strength d6. Bart: Parry 5, Toughness 6, Vigor d8."""

import pytest

from pifia.rules.play.arms import define_weapon
from pifia.rules.swade.attack import FannedUnskilled, OptionsIdle, attack
from pifia.rules.swade.attack_options import ATTACK_OPTIONS
from pifia.rules.swade.attack_turn import AttackOrder
from pifia.rules.swade.blows import soak
from pifia.rules.swade.damage import DamageRolled
from pifia.rules.swade.incapacitation import Incapacitated
from pifia.rules.swade.knockouts import GripTested, KnockedOut, KnockoutResisted
from pifia.rules.swade.scale import more_wounds, scale_of
from pifia.rules.swade.state_changes import give_state
from pifia.rules.swade.strikes import AttackRolled, ShotCompared, Strayed
from pifia.rules.swade.weapons import OwnWeapon, Weapon
from tests.rules.swade.attacking import named, numbers, rolls_of
from tests.rules.swade.support import ANA, B1, BART, BETO, modifiers, refused, score

CASES = [
    ("colt", named("arm"), {"arm": -2}, {}),
    ("colt", named("leg"), {"leg": -2}, {}),
    ("colt", named("hand"), {"hand": -4}, {}),
    ("colt", named("head"), {"head": -4}, {"head": 4}),
    ("knife", named("vitals"), {"vitals": -4}, {"vitals": 4}),
    ("colt", named("face"), {"face": -5}, {"face": 4}),
    ("colt", named("joint"), {"joint": -6}, {}),
    ("colt", named("disarm"), {"arm": -2}, {}),
    ("colt", named("disarm", "hand"), {"hand": -4}, {}),
    ("knife", named("wild"), {"wild": 2}, {"wild": 2}),
    ("knife", named("allies", allies=2), {"gang-up": 2}, {}),
    ("knife", named(allies=7), {"gang-up": 4}, {}),
    ("knife", named("defenders", allies=6, defenders=3), {"gang-up": 3}, {}),
    ("knife", named(allies=1, defenders=3), {}, {}),
    ("colt", named(allies=2), {}, {}),
    ("colt", named("drop"), {"drop": 4}, {"drop": 4}),
    ("knife", named("unarmed-foe"), {"unarmed-foe": 2}, {}),
    ("knife", named("unarmed-foe", "drop"), {"drop": 4}, {"drop": 4}),
    ("unarmed", named("unarmed-foe"), {}, {}),
    ("colt", named("unarmed-foe"), {}, {}),
    ("colt", named("dim"), {"dim": -2}, {}),
    ("knife", named("dark"), {"dark": -4}, {}),
    ("colt", named("pitch-dark"), {"pitch-dark": -6}, {}),
    ("colt", named("offhand"), {"offhand": -2}, {}),
    ("colt", named("mounted"), {"mounted": -2}, {}),
    ("knife", named("mounted"), {}, {}),
    ("knife", named("nonlethal"), {"nonlethal": -1}, {}),
    ("knife", named("nonlethal", "blunt"), {}, {}),
    ("unarmed", named("nonlethal"), {}, {}),
    ("shotgun", named("both-barrels"), {"weapon": 2}, {"both-barrels": 4}),
    ("shotgun", named("slugs"), {}, {}),
    ("colt", named("fan-the-hammer", fanned=4), {"fan-the-hammer": -4}, {}),
    ("colt", named(damage=3), {}, {"typed": 3}),
    ("colt", named("point-blank", "engaged", "still", "cold"), {}, {}),
]


@pytest.mark.parametrize(("weapon", "said", "to_hit", "damage"), CASES)
def test_an_option_has_its_published_numbers(west, weapon, said, to_hit, damage):
    assert numbers(west, weapon, **said) == (to_hit, damage)


def test_every_option_that_needs_no_edge_has_a_case():
    tried = {key for _, said, *_ in CASES for key in said["circumstances"]}
    assert {each.key for each in ATTACK_OPTIONS if not each.edge} == tried


@pytest.mark.parametrize(
    ("state", "weapon", "said", "to_hit"),
    [
        ("vulnerable", "colt", {}, {"vulnerable": 2}),
        ("entangled", "knife", {}, {"vulnerable": 2}),
        ("vulnerable", "colt", named("drop"), {"drop": 4}),
        ("vulnerable", "knife", named("unarmed-foe"), {"unarmed-foe": 2, "vulnerable": 2}),
        ("prone", "colt", {}, {"prone-target": -4}),
        ("prone", "colt", {"cover": 2}, {"prone-target": -4}),
        ("prone", "colt", {"cover": 6}, {"cover": -6}),
        ("prone", "colt", {"reach": 3}, {"prone-target": -4}),
        ("prone", "colt", {"reach": 2}, {}),
        ("prone", "colt", named("point-blank"), {}),
        ("prone", "colt", {"reach": "melee"}, {}),
        ("prone", "knife", {}, {}),
    ],
)
def test_the_state_of_the_target(west, state, weapon, said, to_hit):
    west.do(give_state, BART, state)
    assert numbers(west, weapon, **said)[0] == to_hit


@pytest.mark.parametrize(
    ("said", "comes_to"),
    [
        ({}, +2),
        ({"reach": "medium"}, 0),
        ({"reach": "long"}, 0),
        ({"reach": "extreme"}, -4),
        (named("arm", cover=2), 0),
        (named("head", reach="medium"), -2),
        (named("dark"), -2),
        (named("offhand", "mounted", reach="medium"), -4),
        ({"declared": 3}, -2),
    ],
)
def test_aim_gives_the_better_of_its_two_uses_once(west, said, comes_to):
    west.do(give_state, ANA, "aiming", other=BART)
    assert sum(numbers(west, "colt", **said)[0].values()) == comes_to
    assert "aim" not in numbers(west, "colt", **said)[0]


def test_aim_is_for_a_shot_at_its_target_in_the_first_action(west):
    west.do(give_state, ANA, "aiming", other=BART)
    assert numbers(west, "knife")[0] == numbers(west, "colt", B1)[0] == {}
    shots = rolls_of(west, west.action(BART, "colt"), west.action(BART, "derringer"))
    assert shots == [{"aim": 2, "actions": -2}, {"actions": -2}]


@pytest.mark.parametrize(
    ("size", "scale", "wounds"),
    [(-4, -6, 0), (-3, -4, 0), (-2, -2, 0), (-1, 0, 0), (3, 0, 0), (4, 2, 1), (7, 2, 1),
     (8, 4, 2), (11, 4, 2), (12, 6, 3), (30, 6, 3)],
)  # fmt: skip
def test_size_gives_scale(size, scale, wounds):
    assert (scale_of(size), more_wounds(size)) == (scale, wounds)


@pytest.mark.parametrize(
    ("ours", "theirs", "said", "comes_to"),
    [(0, 8, (), 4), (0, -3, (), -4), (4, 0, (), -2), (-2, 4, (), 4), (0, 8, ("head",), -4),
     (4, 0, ("arm",), -4), (0, -4, ("arm",), -6)],
)  # fmt: skip
def test_scale_is_the_targets_or_its_parts_less_the_attackers(west, ours, theirs, said, comes_to):
    west.edit(ANA, size=ours)
    west.edit(BART, size=theirs)
    assert sum(numbers(west, "colt", **named(*said))[0].values()) == comes_to


@pytest.mark.parametrize(
    ("weapon", "said", "code"),
    [
        ("colt", named("head", "arm"), "swade-one-of"),
        ("colt", named("dim", "dark"), "swade-one-of"),
        ("colt", named("disarm", "head"), "swade-one-of"),
        ("colt", named("wild"), "swade-only-melee"),
        ("colt", named("nonlethal"), "swade-only-melee"),
        ("knife", named("both-barrels"), "swade-only-ranged"),
        ("colt", named("both-barrels"), "swade-not-with-that"),
        ("henry", named("fan-the-hammer"), "swade-not-with-that"),
        ("colt", named("fan-the-hammer", fanned=7), "swade-too-many-shots"),
        ("knife", named("frenzy"), "swade-needs-the-edge"),
        ("henry", {"reach": "melee"}, "swade-too-long-for-melee"),
    ],
)
def test_what_cannot_be_done_is_refused(west, weapon, said, code):
    with refused(code):
        west.attack(ANA, BART, weapon, **said)


def test_an_option_that_does_not_count_is_told(west):
    events = west.attack(ANA, BART, "colt", **named("unarmed-foe", "dim", allies=2))
    assert events.one(OptionsIdle).keys == ("unarmed-foe", "allies")


def test_claws_count_as_a_weapon(west):
    west.edit(BART, weapons=(OwnWeapon("Claws", Weapon(damage=("d4",), strength=True), True),))
    assert numbers(west, "knife", **named("unarmed-foe"))[0] == {}


def test_a_pistol_in_melee_is_against_parry_and_a_knife_fight_is_not_remembered_for_it(west):
    def needed(*arguments, **said):
        return west.attack(ANA, *arguments, **said).one(AttackRolled).thrown.result.target

    assert [needed(BETO, "colt", reach="melee"), needed(), needed(BART)] == [6, 6, 4]
    assert [needed(BETO, "knife", reach="melee"), needed(BETO, "colt")] == [6, 4]


@pytest.mark.parametrize(("weapon", "word"), [("knife", "wild"), ("colt", "engaged")])
def test_it_leaves_the_attacker_vulnerable_through_a_reroll(fight, weapon, word):
    fight.attack(ANA, BART, weapon, **named(word))
    fight.reroll(ANA)
    fight.next(2)
    fight.next(faces=(5, 4, 3, 2))
    assert fight.up == "Ana"
    assert fight.condition(ANA).has("vulnerable")
    fight.next()
    assert not fight.condition(ANA).has("vulnerable")


def test_a_wild_attack_lasts_the_turn_and_the_drop_one_action(fight):
    fight.attack(ANA, BART, "knife", faces=(1, 2), **named("wild", declared=3, bonus=-9))
    events = fight.attack(ANA, (BART, B1), "unarmed", **named("drop", bonus=-9))
    first, second = (dict(modifiers(each.thrown)) for each in events.all(AttackRolled))
    assert (first["wild"], first["drop"], second["wild"], second.get("drop")) == (2, 4, 2, None)


def test_slugs_do_the_same_at_any_range_and_a_gap_ignores_armour(west):
    west.edit(BART, armour=4)
    said = named("slugs", "joint", reach="long", bonus=10)
    damage = west.attack(ANA, BART, "shotgun", faces=(4, 1, 9, 8), **said).one(DamageRolled)
    assert (damage.amount, damage.toughness, damage.piercing) == (17, 6, 4)


def test_fanning_rolls_a_die_a_shot_and_counts_the_strays(west):
    said = named("fan-the-hammer", fanned=4)
    events = west.attack(ANA, BART, "colt", faces=(7, 2, 1, 5, 1), **said)
    assert [each.total for each in events.all(ShotCompared)] == [3, -2, -3, 1]
    assert events.one(Strayed).count == 2
    assert events.all(FannedUnskilled)


def test_each_target_of_split_fire_has_its_own_modifiers(west):
    west.do(give_state, B1, "prone")
    said = named("fan-the-hammer", fanned=2, bonus=4)
    events = west.attack(ANA, (BART, B1), "colt", faces=(5, 5, 1, 1, 1), **said)
    assert [(each.who, each.total) for each in events.all(ShotCompared)] == [(BART, 5), (B1, 1)]


@pytest.mark.parametrize(
    ("part", "vigor", "out"), [((), 4, False), ((), 3, True), (("head",), 5, True)]
)
def test_the_drop_knocks_out_whom_it_shakes(broke, part, vigor, out):
    said = named("drop", *part, bonus=0 if part else -4, damage=-4 if part else 0)
    events = broke.attack(ANA, BART, "colt", faces=(4, 1, 1, 1, vigor, 1), **said)
    assert events.all(KnockoutResisted)
    assert broke.figure(BART).out == out
    broke.wait(29)
    assert broke.figure(BART).out == out
    broke.wait(1)
    assert not broke.figure(BART).out


def test_a_blow_that_is_soaked_whole_knocks_nobody_out(west):
    west.attack(ANA, BART, "colt", faces=(1, 3, 3, 3), **named("drop"))
    assert not west.play(soak, BART, faces=(5, 1)).all(KnockoutResisted)


@pytest.mark.parametrize(("part", "strength", "total"), [("arm", 5, 3), ("hand", 5, 1)])
def test_a_disarm_calls_for_strength_at_the_same_penalty(broke, part, strength, total):
    said = named("disarm", part, bonus=2)
    events = broke.attack(ANA, BART, "colt", faces=(7, 1, 3, 3, strength, 1), **said)
    assert score(events.one(GripTested).strength) == (total, 4)
    assert not broke.attack(ANA, B1, "colt", faces=(7, 1, 1, 1), **said).all(GripTested)


@pytest.mark.parametrize(("victim", "wounds"), [(BART, 3), (B1, 0)])
def test_a_nonlethal_blow_puts_out_for_hours_in_place_of_incapacitating(broke, victim, wounds):
    said = named("nonlethal", damage=30)
    events = broke.attack(ANA, victim, "unarmed", faces=(5, 1, 2, 3), **said)
    assert events.one(KnockedOut).minutes == 180
    assert not events.all(Incapacitated)
    with refused("swade-is-unconscious"):
        broke.attack(victim, ANA, "colt", by_gm=True)
    broke.wait(180)
    assert (broke.figure(victim).out, broke.condition(victim).wounds) == (False, wounds)


@pytest.mark.parametrize(("cap", "dice"), [("off", [6, 10]), ("on", [6, 6])])
def test_a_weapons_die_is_capped_at_strength_as_an_option(west, cap, dice):
    west.options["weapon_cap"] = cap
    west.do(define_weapon, "Maul", Weapon(damage=("d10+1",), strength=True))
    damage = west.attack(ANA, BART, "Maul", faces=(5, 1, 2, 2)).one(DamageRolled)
    assert ([die.sides for die in damage.thrown.result.dice], damage.amount) == (dice, 5)


@pytest.mark.parametrize(("area", "amount"), [(False, 9), (True, 5)])
def test_a_blast_does_less_to_the_prone(west, area, amount):
    west.do(give_state, BART, "prone")
    assert west.damage(BART, 9, area=area).one(DamageRolled).amount == amount


def test_a_correction_to_damage_is_for_the_first_attackers_hits(west):
    order = AttackOrder((ANA, BETO), (west.action(BART, "colt"),), by_gm=True)
    west.play(attack, order, faces=(5, 1, 1, 1) * 2)
    events = west.play_again(west.played[-1], faces=(), damage=2)
    assert [each.amount for each in events.all(DamageRolled)] == [5, 3]
