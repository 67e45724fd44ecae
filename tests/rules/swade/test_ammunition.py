import pytest

from pifia.rules.play.arms import define_weapon, known_arm, own_arms
from pifia.rules.play.counters import counters_of, set_counter
from pifia.rules.swade.ammunition import LOADS, Fired, guns_fired, left_in
from pifia.rules.swade.attack import attack, foresee
from pifia.rules.swade.attack_plans import AttackAction
from pifia.rules.swade.attack_turn import AttackOrder
from pifia.rules.swade.reloading import Reloaded, ReloadOrder, reload
from pifia.rules.swade.sheet import Feature
from pifia.rules.swade.weapons import OwnWeapon, Weapon
from tests.rules.swade.attacking import named
from tests.rules.swade.support import ANA, B1, BART, refused

FAN = "fan-the-hammer"


@pytest.fixture(autouse=True)
def _counted(west):
    west.options["ammo"] = "on"


def left(scene):
    return {gun.id: left_in(scene, ANA, gun) for gun in guns_fired(scene, ANA)}


def load(scene, weapon=None, **said):
    return scene.play(reload, ReloadOrder((ANA,), weapon and known_arm(scene, weapon), **said))


@pytest.mark.parametrize(
    ("weapon", "said", "after"),
    [
        ("colt", {}, 5),
        ("derringer", {}, 1),
        ("winchester", {}, 14),
        ("shotgun", {}, 1),
        ("shotgun", named("both-barrels"), 0),
        ("colt", named(FAN, fanned=4), 2),
        ("colt", named(FAN), 0),
        ("colt", named("double-tap"), 4),
        ("colt", named("rapid-fire"), 1),
        ("derringer", named("rapid-fire"), 0),
    ],
)
def test_what_a_gun_holds_and_an_attack_takes(west, weapon, said, after):
    west.edit(ANA, edges=(Feature("double-tap"), Feature("rapid-fire")))
    assert west.attack(ANA, BART, weapon, **said).one(Fired).left == after
    assert left(west) == {weapon: after}


@pytest.mark.parametrize(("shots", "bullets"), [*enumerate((1, 5, 10, 20, 40, 50), start=1)])
def test_bullets_by_rate_of_fire(west, shots, bullets):
    west.do(
        define_weapon,
        "Gatling",
        Weapon(damage=("2d8",), ranges=(1, 2, 3), rate_of_fire=6, shots=100),
    )
    assert west.attack(ANA, BART, "Gatling", shots=(shots,)).one(Fired).left == 100 - bullets


def test_nothing_is_counted_without_the_option_or_for_a_knife(west):
    west.attack(ANA, BART, "knife", reach="short")
    west.options["ammo"] = "off"
    west.attack(ANA, BART, "colt")
    assert not west.every(LOADS)
    with refused("swade-ammo-off"):
        load(west)


def test_a_turn_that_needs_more_than_is_left_is_refused_whole_but_has_odds(west):
    west.attack(ANA, BART, "shotgun", bonus=-9)
    order = AttackOrder((ANA,), (west.action((BART, B1), "shotgun"),))
    with refused("swade-empty"):
        west.play(attack, order)
    assert (left(west), len(foresee(west, order))) == ({"shotgun": 1}, 2)


def test_a_reroll_fires_no_second_bullet_and_a_shot_not_needed_none(west):
    west.attack(ANA, BART, "colt")
    west.reroll(ANA)
    assert left(west) == {"colt": 5}
    twice = (west.action(B1, "colt", bonus=4, damage=20),) * 2
    west.play(attack, AttackOrder((ANA,), twice))
    assert left(west) == {"colt": 4}


def test_outside_a_fight_every_gun_is_filled(west):
    west.attack(ANA, BART, "colt", **named(FAN))
    west.attack(ANA, BART, "derringer")
    load(west)
    assert left(west) == {}
    with refused("swade-nothing-to-load"):
        load(west)


@pytest.mark.parametrize(
    ("said", "after"), [({}, {"colt": 1}), ({"count": 3}, {"colt": 3}), ({"whole": True}, {})]
)
def test_in_a_fight_a_bullet_or_a_magazine_is_an_action(west, said, after):
    west.attack(ANA, BART, "colt", **named(FAN))
    west.deal(faces=(5, 4, 3, 2))
    assert load(west, **said).next_up == "Beto"
    assert left(west) == after


def test_a_slow_reload_takes_its_actions_over_turns(west):
    musket = OwnWeapon("Musket", Weapon(damage=("2d8",), ranges=(10, 20, 40)), text="Reload 3")
    west.edit(ANA, weapons=(musket,))
    (arm,) = own_arms(west, west.figure(ANA).sheet)
    west.play(attack, AttackOrder((ANA,), (AttackAction(targets=(BART,), arm=arm),)))
    west.deal(ANA, faces=(5,))
    assert (load(west, count=2).one(Reloaded).work, left(west)) == (1, {"Musket": 0})
    assert (load(west).one(Reloaded).left, left(west)) == (1, {})


def test_bullets_come_out_of_a_count_if_one_is_kept(west):
    set_counter(west, ANA, "ammunition", 4)
    west.attack(ANA, BART, "colt", **named(FAN))
    load(west)
    assert (left(west), counters_of(west, ANA).named("ammunition").value) == ({"colt": 4}, 0)
    with refused("swade-no-spare"):
        load(west)
