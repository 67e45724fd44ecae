"""`/reload`."""

from pifia.bot.commands.arguments.actors import actors
from pifia.bot.commands.arguments.argument import Flag, Form
from pifia.bot.commands.arguments.attacks import WeaponName
from pifia.bot.commands.arguments.numbers import Number
from pifia.bot.commands.arguments.prose import Manner
from pifia.bot.commands.combat import tell_who_is_left_out
from pifia.bot.commands.command import Command
from pifia.bot.commands.context import Context
from pifia.bot.games.swade.attack import DECLARED
from pifia.grammar.arguments import UsageError
from pifia.rules.play.arms import Arm
from pifia.rules.swade.records import KEY
from pifia.rules.swade.reloading import ReloadOrder, reload


def load(
    context: Context, arm: Arm | None, count: int | None, whole: bool, declared: int | None
) -> None:
    if count == 0:
        raise UsageError
    party, declared = tuple(actors(context.view)), declared and abs(declared)
    tell_who_is_left_out(context)
    context.play(reload, ReloadOrder(party, arm, count, whole, declared, context.sender.is_gm))


RELOAD = Command(
    "reload",
    [
        Form(
            load,
            WeaponName("arm", actors),
            DECLARED,
            Number("count"),
            Flag("whole", ("magazine",)),
            filler=("shots",),
        )
    ],
    Manner.ACTION,
    game=KEY,
)
