"""Heroes and foes that come with each game, so that a fight can start in three taps."""

from pifia.bot._commands import sheets
from pifia.bot._commands.initiative import initiative
from pifia.bot._context import Context
from pifia.bot._lookup import listing
from pifia.bot._refusal import RefusedError
from pifia.bot._table.aiming import target_offers
from pifia.bot._voice import Offer, offer
from pifia.bot._words import say
from pifia.grammar._arguments import Arguments, Keywords, UsageError

_HEROES = 4


def offers(context: Context) -> list[Offer]:
    """The heroes that nobody has taken."""
    return [
        offer("table-offer-hero", about=say(f"{key}.about"), name=say(key))
        for key in _keys(context)
        if context.roster.called(context.locale.plain(key)) is None
    ]


def take_hero(context: Context, arguments: Arguments) -> None:
    if not arguments:
        context.voice.answer(say("table-pick-hero" if offers(context) else "table-no-heroes-left"))
        context.voice.offer(*offers(context))
        return
    key = arguments.keyword(Keywords({key: context.locale.plain(key) for key in _keys(context)}))
    if key is None or arguments:
        raise UsageError
    if context.roster.called(name := context.locale.plain(key)):
        raise RefusedError("table-hero-taken", name=name).offering(offers(context))
    sheets.sheet(context, f"{name}\n{context.locale.plain(f'{key}.sheet')}")
    if context.turns.order is None:
        context.voice.offer(offer("table-offer-fight"))
    else:
        context.voice.offer(offer("table-offer-join", name=name))


def start_fight(context: Context, arguments: Arguments) -> None:
    """Against the ready-made foes, unless the GM has some of their own standing."""
    arguments.end()
    context.require_gm()
    roster, voice, fighting = context.roster, context.voice, context.game.fighting
    if context.turns.order:
        raise RefusedError("fight-already-in")
    if not roster.heroes():
        raise RefusedError("table-pick-hero").offering(offers(context))
    if all(fighting.is_out(context, each) for each in roster.all() if each.npc):
        sheets.npc(context, context.locale.plain(f"{context.game.key}-ready-foes"))
        voice.answered.clear()
        foes = [
            each.name for each in roster.all() if each.npc and not fighting.is_out(context, each)
        ]
        voice.announce(say("table-foes", names=listing(foes)), gist=False)
    initiative(context, Arguments(""))
    voice.announce(say(f"{context.game.key}-ready-hint"), gist=False)
    voice.offer(*(each for up in context.turns.up()[:1] for each in target_offers(context, up)[:4]))


def _keys(context: Context) -> list[str]:
    return [f"{context.game.key}-ready-{number}" for number in range(1, _HEROES + 1)]
