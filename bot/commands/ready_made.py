"""Heroes and foes that come with each game, so that a fight can start in three taps."""

from dataclasses import replace

from pifia.bot.commands import sheets
from pifia.bot.commands.arguments.sheets import SheetText
from pifia.bot.commands.context import Context
from pifia.bot.text.locale import Locale
from pifia.bot.text.lookup import listing
from pifia.bot.text.offers import Offer, menu_offer, offer, primary
from pifia.bot.text.refusal import RefusedError
from pifia.bot.text.words import say
from pifia.grammar.arguments import Keywords, UsageError
from pifia.rules.play.character import Character
from pifia.rules.play.characters import everyone, heroes
from pifia.rules.play.fight import begin_fight
from pifia.rules.play.order import Entrant
from pifia.rules.play.scene import Scene
from pifia.rules.play.turns import current_order

_HEROES = 4


def offers(context: Context) -> list[Offer]:
    """The heroes that nobody has taken. A second tap on one is told that it is taken."""
    return [
        replace(offer("table-offer-hero", about=say(f"{key}.about"), name=say(key)), once=False)
        for key in _keys(context.game.key)
        if context.roster.called(context.locale.plain(key)) is None
    ]


def take_hero(context: Context, name: str) -> None:
    if not name:
        context.reply.answer(say("table-pick-hero" if offers(context) else "table-no-heroes-left"))
        context.reply.offer(*offers(context))
        return
    if (key := _names(context.game.key, context.locale).get(name)) is None:
        raise UsageError
    if context.roster.called(name := context.locale.plain(key)):
        raise RefusedError("table-hero-taken", name=name).offering(offers(context))
    sheets.paste_sheet(context, SheetText(name, context.locale.plain(f"{key}.sheet")))
    if current_order(context.scene) is None:
        context.reply.offer(primary(offer("table-offer-fight")), menu_offer())


def start_fight(context: Context) -> None:
    """Against the ready-made foes, unless the GM has some of their own in sight."""
    context.require_gm()
    scene, reply = context.scene, context.reply
    if current_order(context.scene):
        raise RefusedError("fight-already-in")
    if not heroes(scene):
        raise RefusedError("table-pick-hero").offering(offers(context))
    if not _foes(scene):
        sheets.NPC.run(context, context.locale.plain(f"{context.game.key}-ready-foes"))
        reply.answered.clear()
        foes = [each.name for each in _foes(scene)]
        reply.announce(say("table-foes", names=listing(foes)), gist=False)
    context.play(begin_fight, [Entrant(each.name, each) for each in _in_sight(scene)])
    reply.announce(say(f"{context.game.key}-ready-hint"), gist=False)


def _foes(scene: Scene) -> list[Character]:
    return [each for each in _in_sight(scene) if not scene.rules.is_with_heroes(scene, each)]


def _in_sight(scene: Scene) -> list[Character]:
    return [
        each for each in everyone(scene) if scene.rules.is_present(scene, each) and not each.secret
    ]


def _names(game: str, locale: Locale) -> Keywords[str]:
    return Keywords({key: locale.plain(key) for key in _keys(game)})


def _keys(game: str) -> list[str]:
    return [f"{game}-ready-{number}" for number in range(1, _HEROES + 1)]
