"""For random characters, states and options, the odds are the frequencies of the attack."""

import math
import random
from collections import Counter
from dataclasses import replace

import pytest

from pifia.rules import odds
from pifia.rules.play.errors import RuleError
from pifia.rules.play.game_dice import GameDice
from pifia.rules.play.turns import current_order, put_order
from pifia.rules.swade.attack import attack, foresee
from pifia.rules.swade.attack_edges import ATTACK_FEATURES
from pifia.rules.swade.attack_options import ATTACK_OPTIONS
from pifia.rules.swade.attack_turn import AttackOrder
from pifia.rules.swade.cards import JOKER, Card
from pifia.rules.swade.harm import land
from pifia.rules.swade.sheet import Feature
from pifia.rules.swade.state_changes import give_state
from pifia.rules.swade.strikes import AttackRolled
from pifia.rules.swade.traits import DICE
from pifia.rules.swade.weapons import PRESETS
from tests.rules.swade.support import Western, extra, hero, villain

_TRIALS = 400
_EDGES = sorted({row.key for row in ATTACK_FEATURES} | {"hardy", "brawny"})


class SeededDice:
    def __init__(self, chance):
        self.chance = chance

    def throw(self, sides):
        return self.chance.randint(1, sides)


def random_sheet(chance, make, weapon):
    traits = ("shooting", "fighting", "athletics", "strength", "vigor")
    edges = [Feature(each, text=weapon) for each in chance.sample(_EDGES, 8)]
    sheet = make(weapon, edges=edges, **{each: chance.choice(DICE) for each in traits})
    return replace(sheet, size=chance.choice((0, 0, 0, -2, 4)), armour=chance.randint(0, 2))


def random_attack(chance):
    scene, weapon = Western(), chance.choice(sorted(PRESETS))
    attacker = scene.make("One", random_sheet(chance, chance.choice((hero, extra)), weapon))
    target = scene.make("Two", random_sheet(chance, villain, weapon), secret=chance.random() < 0.3)
    if chance.random() < 0.3:
        scene.deal(attacker, target, faces=(5, 4))
        order = current_order(scene)
        put_order(scene, order.with_place(replace(order.current, mark=Card(JOKER, 1).mark)))
    scene.set(attacker, fatigue=chance.randint(0, 1))
    scene.set(target, shaken=chance.random() < 0.4)
    scene.do(give_state, attacker, chance.choice(("aiming", "distracted", "prone", "vulnerable")))
    scene.do(give_state, target, chance.choice(("vulnerable", "prone", "distracted", "stunned")))
    action = scene.action(
        target,
        weapon,
        circumstances=tuple(each.key for each in chance.sample(ATTACK_OPTIONS, 3)),
        reach=chance.choice((None, None, "medium", "melee")),
        cover=chance.choice((0, 0, 2)),
        allies=chance.randint(0, 2),
        bonus=chance.randint(0, 4),
        damage=chance.randint(-2, 2),
    )
    return scene, AttackOrder((attacker,), (action,)), target


def an_uncertain_attack(chance):
    """One that is allowed, and whose outcome is in doubt."""
    while True:
        scene, order, target = random_attack(chance)
        try:
            (foreseen,) = foresee(scene, order)
        except RuleError:
            continue
        if 0.15 < odds(str(foreseen.check.modified)).success < 0.95:
            return scene, order, target, foreseen


def frequencies(scene, order, target, chance):
    """The attack is ordered once, and its strike then resolved many times over."""
    scene.play(attack, order)
    played = next(each for each in scene.played if hasattr(each.action, "strikes"))
    (strike,), seen = played.action.strikes, Counter()

    def hit(scene, _, victim, blow):
        landing = land(scene.figure(target), blow)
        seen.update({"swade-odds-shake": landing.tells, "swade-odds-wound": landing.wounds > 0})
        yield from ()

    for _ in range(_TRIALS):
        scene.records = dict(played.records)
        events = list(strike.resolve(scene, GameDice(SeededDice(chance)), "attack", hit))
        seen["hit"] += next(e for e in events if isinstance(e, AttackRolled)).thrown.result.success
    return seen


@pytest.mark.parametrize("seed", range(14))
def test_the_odds_are_the_frequencies(seed):
    chance = random.Random(seed)
    scene, order, target, (check, _, harm, _) = an_uncertain_attack(chance)
    chances = odds(str(check.modified))
    expected = {"hit": chances.success}
    # With several dice, the chances of harm are those of the best shot alone.
    if check.roll.count == 1:
        expected |= {key: harm.chance(chances, needed) for key, needed in harm.marks}
    seen = frequencies(scene, order, target, chance)
    for key, share in expected.items():
        spread = math.sqrt(_TRIALS * share * (1 - share))
        assert abs(seen[key] - _TRIALS * share) <= 3.5 * spread + 1, key
