"""How 7th Sea's rolls are headed, and their difficulties named."""

from pifia.bot.commands.narration.checks import RollWording
from pifia.bot.games.seventh_sea.display import added_to, knack_title
from pifia.bot.games.seventh_sea.terms import DIFFICULTY_WORDS, TRAIT_WORDS, surgeons_knack
from pifia.bot.table.weapon_names import weapon_name_by_id
from pifia.bot.text.dice.notation import notation_in_words, pools_in_words
from pifia.bot.text.words import Selector, Words, dotted, hidden_if, join, say
from pifia.rules.dice.pools import PoolResult, harder_by
from pifia.rules.play.check import Check, Rating, Subject, Thrown
from pifia.rules.seventh_sea.attack import OF_AN_ATTACK, WITH_THE_OFF_HAND
from pifia.rules.seventh_sea.pool_checks import OF_BRAWN, OF_DAMAGE, UNNAMED, pool_of_check
from pifia.rules.seventh_sea.ruleset import SEVENTH_SEA
from pifia.rules.seventh_sea.sheet import DIFFICULTIES, TRAITS, difficulty_reached


def _title(check: Check) -> Words:
    subject, roll = check.subject, pool_of_check(check)
    dice = hidden_if(subject.secret, notation_in_words(f"{roll.rolled}k{roll.kept}"))
    crippled = say("roll-word-crippled") if roll.crippled and subject.sort != OF_DAMAGE else None
    if subject.sort == OF_AN_ATTACK:
        title = say("sea-attack-title", target=subject.targets[0])
        return dotted(title, _attacked_with(subject), dice, crippled, _defense(check))
    if subject.sort == OF_BRAWN:
        return dotted(pools_in_words(f"M+{subject.text}"), dice, crippled)
    return dotted(join(" + ", map(_rating_name, subject.ratings)), dice, crippled)


def _rating_name(rating: Rating) -> Words:
    if rating.name in TRAITS:
        return TRAIT_WORDS.show(rating.name)
    return knack_title(rating.name, rating.speciality)


def _attacked_with(subject: Subject) -> Words:
    if subject.weapon is None:
        return say(f"sea-size-{subject.text}")
    off_hand = say("sea-off-hand") if WITH_THE_OFF_HAND in subject.marks else None
    return dotted(weapon_name_by_id(SEVENTH_SEA, subject.weapon), off_hand)


def _defense(check: Check) -> Words:
    subject = check.subject
    if not subject.against:
        return None
    return dotted(
        say("sea-against", defense=Selector(subject.against)),
        hidden_if(check.secret_target, added_to(subject.raised_by)),
    )


def _remark(thrown: Thrown) -> Words:
    """The name of the difficulty; on an open roll, of the highest that it reached."""
    result = thrown.result
    if (
        UNNAMED in thrown.check.perks
        or not isinstance(result, PoolResult)
        or result.felled is not None
    ):
        return None
    if result.difficulty is not None:
        name = DIFFICULTY_WORDS.show(str(result.difficulty))
        return say("sea-difficulty-is", name=name) if result.difficulty in DIFFICULTIES else None
    of_a_surgeon = any(surgeons_knack(each.name) for each in thrown.check.subject.ratings)
    return dotted(_reached(result), say("sea-treats-nobody") if of_a_surgeon else None)


def _reached(result: PoolResult) -> Words:
    reached = difficulty_reached(result.total - harder_by(result.roll))
    if reached is None:
        return say("sea-reaches-none")
    return say("sea-reaches", difficulty=reached, name=DIFFICULTY_WORDS.show(str(reached)))


ROLLS = RollWording(_title, "sea-modifier-{}".format, _remark)
