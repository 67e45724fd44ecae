"""From what the rules do not allow to a refusal. A RuleError's code is the key of its message."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import singledispatch

from pifia.bot.commands.narration.agreement import in_the_plural
from pifia.bot.commands.narration.counters import show_held
from pifia.bot.commands.narration.pools import show_holding
from pifia.bot.table.weapon_names import weapon_name
from pifia.bot.text.lookup import listing
from pifia.bot.text.offers import Offer, offer
from pifia.bot.text.refusal import RefusedError
from pifia.bot.text.words import Words, hidden_if, say
from pifia.rules.play.arms import Arm
from pifia.rules.play.attacks import TargetError, WhichWeaponError
from pifia.rules.play.character import Character
from pifia.rules.play.counters import CounterShortError
from pifia.rules.play.errors import RuleError
from pifia.rules.play.pools import ShortError
from pifia.rules.play.turns import NotYourTurnError

_MOST_TARGETS = 6


class OutOfTurnError(RefusedError):
    """What was asked for could be planned."""


@contextmanager
def rule_errors_as_refusals() -> Iterator[None]:
    try:
        yield
    except RuleError as error:
        raise refusal_for(error) from None


@singledispatch
def refusal_for(error: RuleError) -> RefusedError:
    """One that has buttons, or more to say, is of a subclass that is registered here."""
    return RefusedError(reason_for(error))


def reason_for(error: RuleError) -> Words:
    who = {"name": error.who.name, "typed": error.who.typed} if error.who else {}
    reason = say(error.code, **who, **{name: _fact(each) for name, each in error.facts.items()})
    return in_the_plural(reason) if error.who and error.who.plural == error.who.name else reason


def target_offers(attacker: Character, foes: Sequence[Character]) -> list[Offer]:
    first = (
        offer("fight-offer-target", name=attacker.typed, target=each.typed)
        for each in foes[:_MOST_TARGETS]
    )
    more = offer("menu-offer-targets", name=attacker.typed)
    return [*first, *[more] * bool(foes[_MOST_TARGETS:])]


@refusal_for.register
def _not_your_turn(error: NotYourTurnError) -> RefusedError:
    return OutOfTurnError(reason_for(error))


@refusal_for.register
def _target(error: TargetError) -> RefusedError:
    return RefusedError(reason_for(error)).offering(target_offers(error.attacker, error.foes))


@refusal_for.register
def _which_weapon(error: WhichWeaponError) -> RefusedError:
    names = listing(list(map(weapon_name, error.arms)))
    return RefusedError(error.code, names=hidden_if(error.attacker.secret, names, "🔒"))


@refusal_for.register
def _short(error: ShortError) -> RefusedError:
    return RefusedError(error.code, has=show_holding(error.holding))


@refusal_for.register
def _counter_short(error: CounterShortError) -> RefusedError:
    return RefusedError(error.code, has=show_held(error.holder, error.counter))


def _fact(fact: object) -> int | Words:
    if isinstance(fact, Arm):
        return weapon_name(fact)
    if isinstance(fact, list):
        return listing([each.name for each in fact])
    assert isinstance(fact, int | str)
    return fact
