"""The western's cast, and a scene with a short way to give each usual order.

Dice are `faces`, in the order thrown: the trait die, the wild die, then any damage.
"""

from contextlib import contextmanager
from dataclasses import replace

import pytest

from pifia.rules.play.actions import perform
from pifia.rules.play.arms import known_arm
from pifia.rules.play.character import Character
from pifia.rules.play.characters import everyone, sheet_of
from pifia.rules.play.decisions import pending_decisions
from pifia.rules.play.errors import RuleError
from pifia.rules.play.fight import begin_fight
from pifia.rules.play.order import Entrant
from pifia.rules.play.passing_time import pass_time
from pifia.rules.play.pools import amount_of
from pifia.rules.play.rolls import Checks, Rolled
from pifia.rules.play.sheet_changes import put_sheet
from pifia.rules.play.turn_flow import TurnBegan, pass_turn
from pifia.rules.play.turns import current_order, place_name
from pifia.rules.swade.attack import attack
from pifia.rules.swade.attack_plans import AttackAction
from pifia.rules.swade.attack_turn import AttackOrder
from pifia.rules.swade.damage import DamageOrder, deal_damage
from pifia.rules.swade.records import BENNIES, figure_of
from pifia.rules.swade.ruleset import WESTERN
from pifia.rules.swade.sheet import ATTRIBUTES, SKILLS, Feature, Sheet, Skill
from pifia.rules.swade.spending import spend_benny
from pifia.rules.swade.trait_checks import trait_check
from tests.support.scene import DictScene

DOLLAR = 100


def hero(*gear, edges=(), hindrances=(), **dice):
    """An edge or a hindrance is its key, or a Feature."""

    def features(listed):
        return tuple(Feature(each) if isinstance(each, str) else each for each in listed)

    return Sheet(
        attributes={name: die for name, die in dice.items() if name in ATTRIBUTES},
        skills=tuple(Skill(n, die, SKILLS[n]) for n, die in dice.items() if n not in ATTRIBUTES),
        edges=features(edges),
        hindrances=features(hindrances),
        gear=gear,
    )


def villain(*gear, **traits):
    return replace(hero(*gear, **traits), npc=True)


def extra(*gear, **traits):
    return replace(villain(*gear, **traits), wild_card=False)


def make_cast(scene):
    """Parry and Toughness: Ana 5 and 5, Beto 6 and 6, Bart 5 and 6, a Bandit 5 and 5."""
    ana = hero(
        "colt", "knife", edges=["card-sharp"],
        agility=8, smarts=6, spirit=6, strength=6, vigor=6,
        shooting=8, fighting=6, notice=6, gambling=8, repair=6, healing=6,
    )  # fmt: skip
    beto = hero(
        "henry",
        agility=6, smarts=6, spirit=8, strength=8, vigor=8,
        shooting=6, fighting=8, gambling=4, athletics=6,
    )  # fmt: skip
    return (
        scene.make("Ana", ana, money=100 * DOLLAR),
        scene.make("Beto", beto, money=50 * DOLLAR),
        scene.make("Bart", villain("colt", shooting=8, vigor=8), money=200 * DOLLAR),
        scene.make("Bandit", extra("colt"), count=4),
    )


# The cast has the same ids in every scene, so tables of cases can name it.
ANA, BETO, BART, BANDITS = make_cast(DictScene(WESTERN))
B1, B2, B3, B4 = BANDITS


class Happened(list):
    """The events of one command."""

    def all(self, *types):
        return [each for each in self if isinstance(each, types)]

    def one(self, *types):
        (event,) = self.all(*types)
        return event

    @property
    def next_up(self):
        """Whom the turn passed to, if it did."""
        return next((each.name for each in reversed(self.all(TurnBegan))), None)


class Western(DictScene):
    def __init__(self, **options):
        super().__init__(WESTERN, **options)

    def play(self, *arguments, **keywords):
        return Happened(super().play(*arguments, **keywords))

    def play_again(self, played, **keywords):
        """A turn that has passed stays passed, since the order is no part of an action."""
        order = {key: each for key, each in self.records.items() if key[0] == WESTERN.orders.name}
        played = played._replace(records=played.records | order)
        return Happened(super().play_again(played, **keywords))

    def do(self, rule, *arguments, **keywords):
        """Plays a rule that takes no dice."""
        return self.play(lambda scene, _: rule(scene, *arguments, **keywords), faces=())

    # Setting up

    def set(self, who, **states):
        for name, value in states.items():
            WESTERN.set_state(self, who, name, value)

    def edit(self, who, **fields):
        put_sheet(self, who, replace(sheet_of(self, who), **fields))

    # Looking

    def figure(self, who):
        return figure_of(self, who)

    def condition(self, who):
        return self.figure(who).condition

    def harm(self, who):
        """Their wounds, and whether they are Shaken."""
        return self.condition(who).wounds, self.condition(who).shaken

    def bennies(self, who):
        return amount_of(self, who, BENNIES)

    def modifiers(self, who, trait):
        return modifiers(trait_check(self, who, trait))

    @property
    def up(self):
        return place_name(self, current_order(self).current)

    # Playing

    def deal(self, *party, faces=None):
        """Starts a fight: of everyone, unless some are named."""
        return self.play(begin_fight, entrants(*party or everyone(self)), faces=faces)

    def next(self, turns=1, *, faces=None):
        """The events and the `faces` are those of the last turn passed."""
        for _ in range(turns - 1):
            self.play(pass_turn)
        return self.play(pass_turn, faces=faces)

    def action(self, target=None, weapon=None, **said):
        arm = weapon and known_arm(self, weapon)
        return AttackAction(targets=several(target), arm=arm, **said)

    def attack(self, who, target=None, weapon=None, *, faces=None, by_gm=False, **said):
        order = AttackOrder(several(who), (self.action(target, weapon, **said),), by_gm)
        return self.play(attack, order, faces=faces)

    def damage(self, victim, amount, *, faces=None, **said):
        return self.play(deal_damage, DamageOrder(several(victim), amount, **said), faces=faces)

    def roll(self, who, trait, *, faces=None):
        rolls = Checks((trait_check(self, who, trait),), "table", who.owner)
        return self.play(perform, rolls, faces=faces).one(Rolled).rolls[0]

    def accept(self, who, *, faces=None):
        (decision,) = (each for each in pending_decisions(self) if each.who == who)
        return self.play(WESTERN.accept, decision, faces=faces)

    def reroll(self, who, sort="roll", *, faces=None):
        """Spends a benny on their first roll of that sort in the last action."""
        played = self.played[-1]
        chance = next(c for c in played.chances if (c.holder, c.sort) == (who.id, sort))
        self.pools = played.pools.copy()
        if not chance.free:
            self.do(spend_benny, who)
        return self.play_again(played._replace(pools=self.pools), spend=chance.purpose, faces=faces)

    def wait(self, minutes, *, faces=None):
        return self.play(pass_time, minutes, faces=faces)


def several(characters):
    return (characters,) if isinstance(characters, Character) else tuple(characters or ())


def entrants(*party):
    """Characters, or bare names."""
    return [Entrant(each) if isinstance(each, str) else Entrant(each.name, each) for each in party]


def modifiers(roll):
    """Those of a Check or a Thrown, in order."""
    return [(each.name or each.reason, each.value) for each in roll.modifiers]


def score(thrown):
    """The total, and what it had to meet."""
    return thrown.result.total, thrown.result.target


def sides(thrown):
    return [die.sides for die in thrown.result.dice]


@contextmanager
def refused(code, **facts):
    """Gives pytest's account of the error."""
    with pytest.raises(RuleError) as caught:
        yield caught
    assert caught.value.code == code
    assert {name: caught.value.facts[name] for name in facts} == facts
