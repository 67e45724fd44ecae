"""`/drama`."""

from pifia.bot._context import Context
from pifia.bot._games.seventh_sea.records import DRAMA
from pifia.bot._table.kinds import Character
from pifia.bot._table.spending import open_roll
from pifia.bot._text import one_line
from pifia.bot._words import say
from pifia.grammar._arguments import Arguments, Keywords

_USES = Keywords({"roll": "roll, tirada", "effect": "effect, advantage, efecto, ventaja"})


def drama(context: Context, arguments: Arguments) -> None:
    use = arguments.keyword(_USES)
    if use == "effect":
        spend(context, None if context.is_gm and not context.acting else context.roster.actor())
        context.voice.announce(one_line(arguments.rest().lstrip("# "), 200))
        return
    nth, number = arguments.number(), arguments.entry()
    arguments.end()
    roll = open_roll(context, number, use, nth)
    spend(context, roll.character)
    roll.play_again(context)


def spend(context: Context, character: Character | None, count: int = 1) -> None:
    """A hero's goes to the GM's pool. One from that pool is gone."""
    context.pools.add(character, DRAMA, -count)
    if character and not character.npc:
        context.pools.add(None, DRAMA, count)
    name = character.name if character else say("table-gm")
    left = context.pools.amount(character, DRAMA)
    context.voice.announce(say("sea-drama-spent", name=name, count=count, left=left))
