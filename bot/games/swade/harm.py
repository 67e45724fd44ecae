"""`/damage`, `/heal` and `/vs` in the western."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from pifia.bot.commands.arguments.actors import within_the_limit
from pifia.bot.commands.arguments.argument import Argument, Flag, Form, Given, Match, Surroundings
from pifia.bot.commands.arguments.characters import ByWhom, EveryWound, Who
from pifia.bot.commands.arguments.loose_rolls import check_as_meant
from pifia.bot.commands.arguments.numbers import Bonus, Counted, DiceSum, Number
from pifia.bot.commands.arguments.parties import names_anyone
from pifia.bot.commands.arguments.rivals import Rivalry, Sides, rivals_of
from pifia.bot.commands.context import Context
from pifia.bot.games.swade.attack import DECLARED
from pifia.bot.games.swade.edge_words import VictimWords
from pifia.bot.games.swade.traits import read_check
from pifia.bot.table.sender import Sender
from pifia.bot.text.refusal import RefusedError
from pifia.bot.text.typed_words import word
from pifia.grammar.arguments import Tokens, UsageError
from pifia.rules.play.actions import perform
from pifia.rules.play.character import Character
from pifia.rules.play.scene import Scene
from pifia.rules.swade.damage import DamageOrder, deal_damage
from pifia.rules.swade.healing import HealOrder, heal, heal_all_outright, is_ailing
from pifia.rules.swade.opposed import Opposed
from pifia.rules.swade.weapons import damage_sum

_EVERY_WOUND = 99


@dataclass(frozen=True)
class Patients(Who):
    """One name, a group or everyone. Beside a name or `wounds`, `all` is every wound."""

    def read(self, tokens: Tokens, table: Surroundings, given: Given) -> Match | None:
        if self.name in given:
            return None
        if (ahead := tokens.ahead()).keyword(word("all-of-it")) and not ahead.comes("NUMBER"):
            rest = ahead.rest()
            wounds = not tokens.position and any(map(word("wounds").get, rest.split()))
            if wounds or names_anyone(rest, table.view):
                return None
        return super().read(tokens, table, given)

    def in_sight(self, scene: Scene, characters: Iterable[Character]) -> list[str]:
        return super().in_sight(scene, (each for each in characters if is_ailing(scene, each)))


def damage_arguments(*, required: bool) -> tuple[Argument, ...]:
    """Those of `damage_order`. The amount is `required` unless there is a usual one."""
    return (
        Who("victims", together=True, repeats=True, required=True),
        Number("amount", required=required, about="damage", usual=range(4, 20, 2)),
        DiceSum("amount", about="damage", required=required),
        Counted("piercing", "piercing", repeats=True),
        Flag("powder"),
        Flag("area"),
        VictimWords("circumstances"),
    )


def damage_order(
    sender: Sender,
    victims: list[Character],
    amount: int | str,
    piercing: int | None,
    powder: bool,
    area: bool,
    circumstances: tuple[str, ...],
) -> DamageOrder:
    try:
        damage_sum(amount) if isinstance(amount, str) else None
    except ValueError:
        raise UsageError from None
    hit = tuple(within_the_limit(victims))
    return DamageOrder(hit, amount, abs(piercing or 0), powder, sender.is_gm, area, circumstances)


def damage(context: Context, victims: list[Character], **how: Any) -> None:
    context.roster.require_control(*victims)
    context.play(deal_damage, damage_order(context.sender, victims, **how))


def treat(
    context: Context,
    patients: list[Character],
    wounds: int | None,
    every: bool,
    healer: Character | None,
    **how: Any,
) -> None:
    """The sender's character rolls Healing. A GM with none, or who gives a number, just heals."""
    sender, wounds = context.sender, _EVERY_WOUND if every else wounds
    said = healer or any(how.values())
    # A GM's own hero could not treat several.
    as_a_hero = sender.acting or not sender.is_gm or (context.roster.current() and not patients[1:])
    if wounds is None and (said or as_a_hero):
        if patients[1:]:
            raise RefusedError("sheet-one-at-a-time")
        context.roster.require_control(healer := healer or context.roster.actor())
        declared = how["declared"] and abs(how["declared"])
        order = HealOrder(
            healer, patients[0], how["bonus"], how["medicine"], declared, sender.is_gm
        )
        context.play(heal, replace(order, no_kit=how["no_kit"]))
        return
    sender.require_gm()
    if said or wounds == 0:
        raise UsageError
    if patients[1:] and not any(is_ailing(context.scene, each) for each in patients):
        raise RefusedError("fight-none-hurt")
    context.tell(heal_all_outright(context.scene, patients, wounds or 1))


def oppose(context: Context, sides: Rivalry) -> None:
    view = context.view
    first, second = (
        check_as_meant(
            context.game,
            partial(read_check, view.scene, who, known=view.roster.may_know(who)),
            roll,
        )
        for who, roll in rivals_of(view, sides)
    )
    context.play(perform, Opposed((first, second)))


_TREATMENT = (
    Number("wounds"),
    EveryWound("every"),
    Bonus("bonus"),
    DECLARED,
    Flag("medicine"),
    Flag("no_kit"),
    ByWhom("healer"),
)

FORMS = {
    "damage": [Form(damage, *damage_arguments(required=True), filler=("damage-filler",))],
    "heal": [
        Form(
            treat,
            Patients("patients", repeats=True, required=True),
            *_TREATMENT,
            filler=("wound-filler",),
        )
    ],
    "vs": [Form(oppose, Sides("sides"))],
}
