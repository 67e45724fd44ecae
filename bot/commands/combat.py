"""`/attack`, `/damage`, `/heal`, `/vs` and `/accept`, each as the table's game plays it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import takewhile
from typing import Any

from pifia.bot.commands.arguments.actors import left_out
from pifia.bot.commands.arguments.argument import Form, Values
from pifia.bot.commands.arguments.attacks import WeaponName
from pifia.bot.commands.arguments.decisions import DECISION, decision_of
from pifia.bot.commands.arguments.parties import without_names
from pifia.bot.commands.arguments.prose import Manner
from pifia.bot.commands.command import Command, Group, command_in
from pifia.bot.commands.context import Context
from pifia.bot.commands.game import Game
from pifia.bot.commands.narration.refusals import refusal_for
from pifia.bot.commands.questions import guess
from pifia.bot.table.weapon_names import weapon_name
from pifia.bot.text.lookup import name_list
from pifia.bot.text.offers import Offer, offer
from pifia.bot.text.refusal import RefusedError
from pifia.bot.text.spans import plain
from pifia.bot.text.words import say, text
from pifia.rules.play.attacks import TargetError, WhichWeaponError
from pifia.rules.play.character import Character
from pifia.rules.play.errors import RuleError


def attack_form(run: Callable[..., None], game: Game[Any]) -> Form:
    return Form(
        run,
        *game.attack_arguments,
        filler=("attack-filler",),
        clauses=True,
        unknown="fight-unknown-word",
    )


def tell_who_is_left_out(context: Context) -> None:
    if unable := left_out(context.view):
        context.reply.announce(say("fight-left-out", names=name_list(unable)), gist=False)


def attack(context: Context, clauses: list[Values]) -> None:
    tell_who_is_left_out(context)
    try:
        context.play(context.game.attack(context.view, clauses))
    except WhichWeaponError as error:
        names = (plain(context.locale.render(weapon_name(arm))) for arm in error.arms)
        offers = (
            offer(
                "fight-offer-weapon",
                name=error.attacker.typed,
                weapon=each,
                rest=WeaponName.put_before(context, each, context.typed),
            )
            for each in names
        )
        overheard = error.attacker.secret and context.reader is None
        in_private = [offer("menu-offer-weapons", name=error.attacker.typed)]
        raise refusal_for(error).asking(in_private if overheard else offers) from None
    except TargetError as error:
        raise _which_target(context, error, clauses[0]) from None
    except (RuleError, RefusedError) as error:
        refusal = refusal_for(error) if isinstance(error, RuleError) else error
        raise refusal.offering(refusal.offers or _by_the_first_named(context, clauses)) from None


def _which_target(context: Context, error: TargetError, said: Values) -> RefusedError:
    """With no target named, each button keeps the rest of what was typed."""
    refusal = refusal_for(error)
    if said["targets"].characters:
        return refusal
    offers = [
        replace(each, command=text(each.command, " ", context.typed)) for each in refusal.offers
    ]
    if said["with_a_gun"] and context.locale.has(skill := f"{context.game.key}-offer-shooting"):
        bonus = f"{said['bonus']:+}" if said["bonus"] else ""
        offers.append(offer(skill, name=error.attacker.typed, bonus=bonus))
    return refusal.asking(offers)


def _by_the_first_named(context: Context, clauses: list[Values]) -> list[Offer]:
    """In a GM's `/attack Bart Ana`, Bart may be the attacker."""
    named = clauses[0]["targets"].characters
    side_of = partial(context.game.rules.is_with_heroes, context.scene)
    npcs = list(takewhile(lambda each: each.npc and side_of(each) == side_of(named[0]), named))
    if context.sender.acting or not (context.sender.is_gm and npcs and named[len(npcs) :]):
        return []
    names, language = " ".join(each.typed for each in npcs), context.setup.language
    rest = without_names(context.typed, context.view, len(npcs))
    return guess(command_in(context.locale, "as {}", f"{names} {ATTACK.names(language)[0]} {rest}"))


def accept(context: Context, who: Character | None, asked: int | None) -> None:
    context.play(context.game.rules.accept, decision_of(context.view, who, asked, anyones=True))


ATTACK = Command("attack", lambda game: [attack_form(attack, game)], Manner.ACTION)
ACCEPT = Command(
    "accept", [Form(accept, *DECISION, filler=("damage-filler", "wound-filler"))], Manner.ACTION
)
OPPOSE = Command("vs", lambda game: game.forms["vs"], Manner.ACTION)
DAMAGE = Command(
    "damage", lambda game: game.forms["damage"], Manner.ACTION, or_else=("set {}",), group=Group.GM
)
HEAL = Command("heal", lambda game: game.forms["heal"], Manner.ACTION)
