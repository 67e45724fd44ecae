"""A choice's command as it is stored: first, any terms on which it can be taken."""

import json
from typing import NamedTuple

from pifia.bot.commands.context import Context
from pifia.bot.commands.menus.turn import turn_mark
from pifia.bot.commands.narration.order import whose_turn
from pifia.bot.text.offers import Offer
from pifia.bot.text.refusal import RefusedError
from pifia.bot.text.words import lines, say
from pifia.rules.play.turns import current_order

_OWNER, _DURING, _GM = "for ", "during ", "for a GM\n"


class StoredChoice(NamedTuple):
    """It is for its `owner` alone, or for a GM, and may last only `during` one turn."""

    command: str
    owner: str | None = None
    during: str | None = None
    for_a_gm: bool = False

    def require_terms(self, context: Context) -> None:
        if self.for_a_gm:
            context.require_gm()
        if self.during is None:
            return
        order = current_order(context.scene) if context.setup.game else None
        if self.during != turn_mark(order):
            now = whose_turn(context.scene, order.current) if order and order.current else None
            raise RefusedError(lines(say("menu-turn-over" if order else "lapsed-fight"), now))


def stored_command(command: str, offer: Offer, asker: str | None) -> str:
    terms = ((_OWNER, asker if offer.personal else None), (_DURING, offer.during))
    marks = "".join(f"{mark}{json.dumps(value)}\n" for mark, value in terms if value is not None)
    return marks + _GM * offer.for_a_gm + command


def read_choice(stored: str) -> StoredChoice:
    terms = []
    for mark in (_OWNER, _DURING):
        value = None
        if stored.startswith(f'{mark}"'):
            line, _, stored = stored.removeprefix(mark).partition("\n")
            value = json.loads(line)
        terms.append(value)
    return StoredChoice(stored.removeprefix(_GM), terms[0], terms[1], stored.startswith(_GM))
