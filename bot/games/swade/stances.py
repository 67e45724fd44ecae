"""`/defend`, `/stand`, and `/aim` outside a standoff."""

from pifia.bot.commands.arguments.actors import actors, within_the_limit
from pifia.bot.commands.arguments.argument import Form, Label
from pifia.bot.commands.arguments.attacks import Target, Targets, WeaponName
from pifia.bot.commands.arguments.characters import Who
from pifia.bot.commands.arguments.prose import Manner
from pifia.bot.commands.combat import tell_who_is_left_out
from pifia.bot.commands.command import Command
from pifia.bot.commands.context import Context
from pifia.bot.text.refusal import RefusedError
from pifia.rules.play.character import Character
from pifia.rules.swade.records import KEY
from pifia.rules.swade.stances import aim, defend, stand_up


def take_aim(context: Context, targets: Targets, **_: object) -> None:
    if targets.characters[1:]:
        raise RefusedError("swade-aim-at-one")
    at = next(iter(targets.characters), None)
    tell_who_is_left_out(context)
    context.play(aim, actors(context.view), at, by_gm=context.sender.is_gm)


def start_defending(context: Context, named: list[Character]) -> None:
    """A GM may name the NPCs who defend. Anyone else who is named is the attacker."""
    sender = context.sender
    npcs = [each for each in named if each.npc and sender.is_gm and not sender.acting]
    tell_who_is_left_out(context)
    context.play(defend, within_the_limit(npcs) or actors(context.view), by_gm=sender.is_gm)


def get_up(context: Context, party: list[Character]) -> None:
    context.roster.require_control(*party)
    party = within_the_limit(party or list(context.sender.acting)) or actors(context.view)
    context.play(stand_up, party, by_gm=context.sender.is_gm)


AIM_ARGUMENTS = (Target("targets"), WeaponName("arm", actors), Label("label"))
DEFEND = Command(
    "defend", [Form(start_defending, Who("named", repeats=True))], Manner.ACTION, game=KEY
)
STAND = Command(
    "stand",
    [Form(get_up, Who("party", repeats=True), filler=("stand-filler",))],
    Manner.ACTION,
    game=KEY,
)
