"""Roll & Keep from the sheet."""

from dataclasses import replace

from pifia.grammar import PoolRoll
from pifia.grammar.rolls import Roll
from pifia.rules import PoolResult
from pifia.rules.dice.interpreter import roll_once
from pifia.rules.dice.pools import pool_for
from pifia.rules.play.character import Character
from pifia.rules.play.check import Attempts, Check, Rating, Subject
from pifia.rules.play.game_dice import GameDice
from pifia.rules.play.scene import Scene
from pifia.rules.seventh_sea.corrected_dice import CorrectedCup
from pifia.rules.seventh_sea.modifiers import ATTACK, DAMAGE, POOL, Situation, modifiers_for
from pifia.rules.seventh_sea.records import figure_of
from pifia.rules.seventh_sea.sheet import Knack, Lacking

# Sorts of subject: a trait with any knack; Brawn with the dice in its `text`; and bare dice.
OF_A_TRAIT, OF_BRAWN, OF_DAMAGE = "trait", "brawn", "damage"
# The perk of a roll whose target is no difficulty, and so has no name.
UNNAMED = "unnamed"


def pool_check(scene: Scene, who: Character, trait: str, knack: Knack | Lacking | None) -> Check:
    figure = figure_of(scene, who)
    if isinstance(knack, Lacking):
        knack = figure.sheet.knack(knack.name) or knack
    known = knack if isinstance(knack, Knack) else None
    roll = figure.pool(trait, known, lacking=isinstance(knack, Lacking))
    named = (Rating(knack.name, known.skill if known else None),) if knack else ()
    check = check_of(who, Subject(OF_A_TRAIT, (Rating(trait), *named)), roll)
    rated = (ATTACK if each.name == "attack" else each.name for each in check.subject.ratings)
    return check.but(*modifiers_for(scene, who, Situation(), POOL, *rated))


def brawn_check(scene: Scene, who: Character, rolled: int, kept: int) -> Check:
    """A blade's damage, rolled by itself."""
    figure = figure_of(scene, who)
    dice = figure.sheet.trait("brawn") + rolled
    roll = PoolRoll(dice, min(kept, dice), crippled=figure.crippled)
    check = unnamed(check_of(who, Subject(OF_BRAWN, text=f"{rolled}k{kept}"), roll))
    return check.but(*modifiers_for(scene, who, Situation(), DAMAGE))


def check_of(who: Character, subject: Subject, roll: PoolRoll) -> Check:
    return Check(
        holder=who.id,
        name=who.name,
        subject=replace(subject, secret=who.secret),
        notation=str(roll),
        secret=who.secret,
    )


def damage_check(holder: str | None, roll: PoolRoll, *, secret: bool = False) -> Check:
    subject = Subject(OF_DAMAGE)
    return unnamed(
        Check(holder=holder, name="", subject=subject, notation=str(roll), secret=secret)
    )


def unnamed(check: Check) -> Check:
    return replace(check, perks=(UNNAMED,))


def attempt(dice: GameDice, purpose: str, roll: Roll, check: Check) -> Attempts:
    """Each drama die spent on it is one more kept die."""
    cup, first = dice.cup(purpose), check.modified
    if isinstance(roll, PoolRoll) and isinstance(first, PoolRoll):
        roll = replace(roll, drama_dice=roll.drama_dice + dice.amendments.spent.get(purpose, 0))
        if (was := pool_for(first).rolled) != (now := pool_for(roll).rolled):
            cup = CorrectedCup(dice, purpose, was, now)
    result = roll_once(roll, cup)
    return Attempts((result,), result, None if isinstance(result, PoolResult) else "sea-not-a-pool")


def pool_of_check(check: Check) -> PoolRoll:
    roll = check.roll
    assert isinstance(roll, PoolRoll)
    return roll
