"""`/damage` and `/heal` at sea."""

from dataclasses import dataclass

from pifia.bot.commands.arguments.actors import within_the_limit
from pifia.bot.commands.arguments.argument import Form, Given, Match, Surroundings
from pifia.bot.commands.arguments.characters import EveryWound, Who
from pifia.bot.commands.arguments.numbers import DiceSum, Number, take_number
from pifia.bot.commands.context import Context
from pifia.bot.games.seventh_sea.surgery import ask_who_is_first, roll_to_heal
from pifia.bot.text.typed_words import word
from pifia.grammar import NotationError, PoolRoll, parse
from pifia.grammar.arguments import Tokens, UsageError
from pifia.rules.play.character import Character
from pifia.rules.seventh_sea.wounds import deal_damage, heal_party

_ALL = 10**6


def damage(context: Context, victims: list[Character], amount: int | str) -> None:
    context.roster.require_control(*within_the_limit(victims))
    if not amount:
        raise UsageError
    dealt = _pool(amount) if isinstance(amount, str) else amount
    context.play(deal_damage, victims, dealt, by_gm=context.sender.is_gm)


def treat(context: Context, patients: list[Character], count: int | None, every: bool) -> None:
    """With `/as`, it is that character's roll, unless it says how many."""
    if context.sender.acting and count is None and not every:
        if patients[1:]:
            ask_who_is_first(context, patients)
        roll_to_heal(context, patients[0])
        return
    each = _ALL if every else 1 if count is None else count
    context.tell(heal_party(context.scene, within_the_limit(patients), each))


@dataclass(frozen=True)
class _EveryWound(EveryWound):
    def read(self, tokens: Tokens, table: Surroundings, given: Given) -> Match | None:
        return super().read(tokens, table, given) if _is_every_wound(tokens, given) else None


@dataclass(frozen=True)
class _Patients(Who):
    def read(self, tokens: Tokens, table: Surroundings, given: Given) -> Match | None:
        return None if _is_every_wound(tokens, given) else super().read(tokens, table, given)


def _is_every_wound(tokens: Tokens, given: Given) -> bool:
    """`Morris all`, or `all the wounds of Morris`. With no name, `all` is every hero."""
    ahead, idle = tokens.ahead(), word("filler", "wound-filler", "dramatic", "all-of-it")
    if not ahead.keyword(word("all-of-it")):
        return False
    while ahead.keyword(idle) or ahead.separator() or take_number(ahead) is not None:
        pass
    return "patients" in given or bool(ahead)


def _pool(dice: str) -> PoolRoll:
    try:
        roll = parse(dice).lines[0].roll
    except NotationError:
        raise UsageError from None
    if not isinstance(roll, PoolRoll):
        raise UsageError
    return roll


_AMOUNT = (
    Number("amount", required=True, about="damage", usual=range(5, 35, 5)),
    DiceSum("amount", required=True, about="damage"),
)

DAMAGE = Form(
    damage,
    Who("victims", together=True, repeats=True, required=True),
    *_AMOUNT,
    filler=("damage-filler", "wound-filler", "flesh"),
)
HEAL = Form(
    treat,
    _Patients("patients", together=True, repeats=True, required=True),
    Number("count"),
    _EveryWound("every"),
    filler=("wound-filler", "dramatic"),
    when=lambda table: table.sender.is_gm,
)
