"""A table that is one message, which shows the order and rewrites itself."""

from pifia.bot.commands.context import Context
from pifia.bot.commands.narration.order import show_order
from pifia.bot.commands.narration.turns import act_offer
from pifia.bot.text.offers import danger, offer, primary
from pifia.bot.text.words import Joined, Phrase, Words
from pifia.rules.play.turns import current_order, place_name

_IN_THE_ORDER = ("fight-round", "fight-turn")


def as_tracker(context: Context) -> None:
    """Turn what the command said into the whole message."""
    reply, scene = context.reply, context.scene
    order = current_order(scene)
    reply.announced = [each for each in reply.announced if not _repeats_the_order(each)]
    reply.offers = []
    if order is None:
        return
    reply.announced.append(show_order(scene, order, context.game))
    reply.offer(primary(offer("fight-offer-next")))
    if context.game.rules.may_hold:
        reply.offer(offer("fight-offer-hold"))
    for name in (place_name(scene, order.place(key)) for key in order.held):
        reply.offer(act_offer(name))
    reply.offer(danger(offer("fight-offer-close")))


def _repeats_the_order(words: Words) -> bool:
    while isinstance(words, Joined) and words.parts:
        words = words.parts[0]
    return isinstance(words, Phrase) and words.key in _IN_THE_ORDER
