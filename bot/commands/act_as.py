"""`/as`: acting for a character, once or from now on."""

from collections.abc import Sequence
from functools import partial

from pifia.bot.commands.arguments.argument import Form
from pifia.bot.commands.arguments.deeds import Deed, WhoAndWhat
from pifia.bot.commands.arguments.parties import names_anyone
from pifia.bot.commands.arguments.prose import Manner
from pifia.bot.commands.arguments.rolls import RollReader
from pifia.bot.commands.command import Command, Group
from pifia.bot.commands.command_names import Commands, folded
from pifia.bot.commands.context import Context
from pifia.bot.commands.roll import ROLL, opens_with_a_macro
from pifia.bot.text.refusal import RefusedError
from pifia.bot.text.words import say
from pifia.grammar.arguments import UsageError
from pifia.grammar.chat import read_invocation
from pifia.rules.play.character import Character


def as_command(commands: Commands) -> Command:
    deed = WhoAndWhat("deed", lambda name: commands.find(folded(name)))
    return Command("as", [Form(partial(_act_as, commands), deed)], Manner.ACTION, group=Group.GM)


def _act_as(commands: Commands, context: Context, deed: Deed) -> None:
    sender = context.sender
    if sender.acting:
        raise UsageError
    context.roster.require_control(*deed.party)
    if not deed.typed.strip(" ."):
        _play_from_now_on(context, deed.party)
        return
    sender.acting, sender.acting_as = deed.party, deed.named
    invocation = read_invocation("/" + deed.typed.lstrip().lstrip("/!"))
    found = invocation and commands.invoked(invocation)
    if found and (found.name.official or not _is_a_roll(context, deed.typed.strip(), found.typed)):
        found.name.run(context, found.typed)
    else:
        ROLL.run(context, deed.typed.strip().lstrip("/!"))


def _is_a_roll(context: Context, typed: str, after_its_name: str) -> bool:
    """A macro is, and so is `shoot colt -2`, which names no target."""
    skill = RollReader(context.game, context.view).opens_a_roll(typed)
    return opens_with_a_macro(context, typed) or (
        skill and not names_anyone(after_its_name, context.view)
    )


def _play_from_now_on(context: Context, party: Sequence[Character]) -> None:
    sender, hero = context.sender, party[0]
    if hero.owner != sender.id or party[1:]:
        raise RefusedError("sheet-as-what", name=hero.typed)
    context.roster.play_as(sender.id, hero)
    context.reply.announce(say("sheet-playing", player=sender.name, name=hero.name))
