"""Actions, which can be played again with their old dice, and the rolls made in them."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import ClassVar

from pifia.grammar import PoolRoll
from pifia.grammar.rolls import Roll
from pifia.rules import PoolResult, Result, TraitResult
from pifia.rules.play.character import CHARACTER, Character
from pifia.rules.play.check import Check, Thrown, with_modifiers
from pifia.rules.play.errors import RuleError
from pifia.rules.play.events import Event, Events
from pifia.rules.play.game_dice import Amendments, Chance, GameDice
from pifia.rules.play.modifiers import Modifier
from pifia.rules.play.pool_bonus import PoolBonus, PoolFix
from pifia.rules.play.pools import amount_of
from pifia.rules.play.reminders import remind
from pifia.rules.play.scene import Scene

_NO_FIX = PoolFix()


class Action(ABC):
    """Something done with dice, with every name and modifier settled.

    Subclasses are frozen dataclasses. Their `name`, their fields and the purposes of their dice
    are stored, so a change to any needs an upgrade.
    """

    name: ClassVar[str]
    # Whether the GM could mean it by the last roll.
    fixable: ClassVar[bool] = True
    known: ClassVar[dict[str, type["Action"]]] = {}

    def __init_subclass__(cls) -> None:
        Action.known[cls.name] = cls

    @abstractmethod
    def resolve(self, scene: Scene, dice: GameDice) -> Events: ...

    def follow_again(self, scene: Scene, dice: GameDice) -> Events:
        """Do what is now due in its place, since what it followed has been played again.

        One that somebody chose cannot be, as they might now choose otherwise.
        """
        raise RuleError("log-went-on")


@dataclass(frozen=True)
class MaySpend(Event):
    """On a roll of that `sort` in command `number`. With no `who`, the GM may."""

    game: str
    who: Character | None
    sort: str
    number: int


def perform(
    scene: Scene, dice: GameDice, action: Action, amendments: Amendments | None = None
) -> Events:
    dice.begin(amendments or Amendments())
    with scene.replayable(action, dice):
        yield from action.resolve(scene, dice)
    yield from remind(scene, dice.unnamed_in)
    yield from _open_spends(scene, dice.chances)


def throw(
    scene: Scene,
    dice: GameDice,
    check: Check,
    purpose: str,
    sort: str = "roll",
    *,
    compared: bool = False,
    enough: int | None = None,
    margin_counts: bool = False,
    more: PoolBonus | None = None,
    other_raises: int = 0,
) -> Thrown:
    """Roll, with whatever has been spent on this purpose or corrected in it.

    One that is `compared` with another's roll cannot fail by itself. A pool has `more` dice for
    raises that its check does not know of, and `other_raises` that a correction leaves alone.
    Nothing is gained past `enough` successes and raises, nor by a pool that has succeeded, unless
    its `margin_counts`.
    """
    check = scene.rules.use_up(scene, check)
    roll, modifiers = check.roll, check.modifiers
    fixed = dice.correction(purpose)
    fix = dice.amendments.pool if dice.is_first(purpose) else _NO_FIX
    if fixed.bonus or fix.dice:
        modifiers += (Modifier("gm", fixed.bonus, pool=fix.dice or None),)
    roll = _with_raises_fixed(roll, fix, other_raises) if fix.changes_the_roll else roll
    roll = roll if fixed.target is None else replace(roll, target=fixed.target)
    if sort == "damage":
        correction, added = dice.damage_correction(check.holder), dice.damage_dice(check.holder)
        modifiers += (Modifier("gm", correction, pool=added),) if correction or added else ()
    if isinstance(roll, PoolRoll):
        dice.pools_thrown.add(sort)
        roll = more.added_to(roll) if more else roll
    roll = with_modifiers(roll, modifiers)
    with dice.rolling_for(check.holder, secret=check.secret):
        attempts = scene.rules.attempt(dice, purpose, roll, check)
    if check.unnamed:
        dice.unnamed_in.append(check)
    if check.holder:
        failed = attempts.stands.success is False and not compared
        dice.chances.append(Chance(check.holder, purpose, sort, failed, attempts.barred))
        if _is_enough(attempts.stands, enough, margin_counts=margin_counts):
            dice.nothing_to_gain(purpose)
    return Thrown(check, attempts.made, attempts.stands, modifiers, attempts.mark, attempts.paid)


def _is_enough(result: Result, enough: int | None, *, margin_counts: bool) -> bool:
    if isinstance(result, TraitResult):
        return enough is not None and result.success and 1 + result.raises >= enough
    return isinstance(result, PoolResult) and bool(result.success) and not margin_counts


def _with_raises_fixed(roll: Roll, fix: PoolFix, others: int) -> PoolRoll:
    if not isinstance(roll, PoolRoll):
        raise RuleError("log-not-a-pool")
    called, free = fix.raises.of(roll.raises - others), fix.free.of(roll.free_raises)
    if min(called, free) < 0:
        raise RuleError("log-no-raises")
    return replace(roll, raises=others + called, free_raises=free)


def _open_spends(scene: Scene, chances: Iterable[Chance]) -> Events:
    """One for each sort of roll, to each holder who can pay for it and might gain by it."""
    offered, pool = set(), scene.rules.pools[0]
    for chance in chances:
        character = scene.peek(CHARACTER, chance.holder)
        hero = character if character and scene.rules.is_a_hero(scene, character) else None
        if chance.barred or chance.futile or (hero, chance.sort) in offered:
            continue
        if chance.free or amount_of(scene, character, pool):
            offered.add((hero, chance.sort))
            yield MaySpend(scene.rules.key, hero, chance.sort, scene.number)
