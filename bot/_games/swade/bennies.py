"""`/benny`."""

from pifia.bot._context import Context
from pifia.bot._games.swade.records import BENNIES
from pifia.bot._table.kinds import Character
from pifia.bot._table.spending import open_roll
from pifia.bot._words import say
from pifia.grammar._arguments import Arguments, Keywords

_USES = Keywords({"roll": "reroll, roll, repetir, tirada"})


def benny(context: Context, arguments: Arguments) -> None:
    use, nth, number = arguments.keyword(_USES), arguments.number(), arguments.entry()
    arguments.end()
    roll = open_roll(context, number, use, nth)
    spend(context, roll.character)
    roll.play_again(context)


def spend(context: Context, character: Character | None) -> None:
    context.pools.add(character, BENNIES, -1)
    name = character.name if character else say("table-gm")
    left = context.pools.amount(character, BENNIES)
    context.voice.announce(say("swade-benny-spent", name=name, left=left))
