"""`/drama`."""

from pifia.bot.commands.arguments.argument import Form, Label, verb
from pifia.bot.commands.arguments.characters import Who
from pifia.bot.commands.arguments.numbers import Entry, Number
from pifia.bot.commands.arguments.places import InOrder, PlaceName
from pifia.bot.commands.arguments.prose import Manner
from pifia.bot.commands.arguments.texts import OneOf, Rest
from pifia.bot.commands.command import Command
from pifia.bot.commands.context import Context
from pifia.bot.commands.replay import roll_to_spend_on, spend_on
from pifia.bot.table.roster import Roster
from pifia.bot.text.spans import LONGEST_ECHO, one_line
from pifia.rules.play.character import Character
from pifia.rules.play.turns import require_order
from pifia.rules.seventh_sea.drama import move_action, spend_drama, wake
from pifia.rules.seventh_sea.records import KEY, peek_figure


def on_a_roll(context: Context, use: str | None, nth: int | None, entry: int | None) -> None:
    """With no more said, someone who is unconscious wakes."""
    own = context.roster.current() if (use, nth, entry) == (None,) * 3 else None
    if own and peek_figure(context.scene, own).unconscious:
        wake_up(context, own)
        return
    roll = roll_to_spend_on(context, "drama", entry, use, nth)
    context.tell(spend_drama(context.scene, roll.character))
    spend_on(context, roll)


def wake_up(context: Context, who: Character | None) -> None:
    context.play(wake, _spender(context.roster, who))


def for_an_effect(context: Context, effect: str, label: str | None) -> None:
    roster = context.roster
    context.tell(
        spend_drama(context.scene, roster.current() if context.sender.is_gm else roster.actor())
    )
    context.reply.announce(one_line(f"{effect} {label or ''}", LONGEST_ECHO))


def act_earlier(context: Context, who: Character | None) -> None:
    require_order(context.scene)
    context.play(move_action, _spender(context.roster, who), earlier=True)


def act_later(context: Context, after: InOrder | None) -> None:
    require_order(context.scene)
    context.play(
        move_action, context.roster.actor(), earlier=False, after=after.place if after else None
    )


def _spender(roster: Roster, who: Character | None) -> Character:
    roster.require_control(character := who or roster.actor())
    return character


_SPENDING = ("spend-filler",)

DRAMA_DIE = Command(
    "drama",
    [
        Form(
            for_an_effect,
            verb("drama-effect"),
            Rest("effect", after=("",)),
            Label("label", any_narration=True),
            filler=_SPENDING,
        ),
        Form(wake_up, verb("wake"), Who("who"), filler=_SPENDING),
        Form(act_earlier, verb("earlier"), Who("who"), filler=_SPENDING),
        Form(
            act_later,
            verb("later"),
            PlaceName("after"),
            filler=(*_SPENDING, "than"),
            unknown="fight-no-place",
        ),
        Form(
            on_a_roll,
            OneOf("use", "sea-uses"),
            Number("nth", about=""),
            Entry("entry"),
            filler=_SPENDING,
        ),
    ],
    Manner.ACTION,
    game=KEY,
    or_else=("give {} drama",),
)
