"""7th Sea as the shared commands see it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from types import MappingProxyType

from pifia.bot.commands.arguments.actors import actors
from pifia.bot.commands.arguments.argument import Values
from pifia.bot.commands.game import Game, Procedure

# It registers the words of the game's events.
from pifia.bot.games.seventh_sea import (
    advances,
    display,
    narration,  # noqa: F401
    opposed,
    phrasing,
    pools,
    raises,
    settings,
    squads,
    surgery,
    wounds,
)
from pifia.bot.games.seventh_sea.attack import ATTACK_ARGUMENTS, attack_order
from pifia.bot.games.seventh_sea.best_raises import bolder
from pifia.bot.games.seventh_sea.effects import EFFECT_ARGUMENTS, check_effect
from pifia.bot.games.seventh_sea.narration.condensed import condensed
from pifia.bot.games.seventh_sea.reader import SeaReader
from pifia.bot.games.seventh_sea.rollables import rollables
from pifia.bot.games.seventh_sea.rolls import ROLLS
from pifia.bot.games.seventh_sea.squads import is_a_squad
from pifia.bot.table.view import TableView
from pifia.grammar.names import exactly, words_of
from pifia.rules.play.attacks import Foreseen, ToHit
from pifia.rules.play.character import Character
from pifia.rules.seventh_sea.attack import attack, foresee, foresee_hits
from pifia.rules.seventh_sea.drama import spend_drama
from pifia.rules.seventh_sea.ruleset import SEVENTH_SEA
from pifia.rules.seventh_sea.sheet import Sheet


class SeventhSea(Game[Sheet]):
    rules = SEVENTH_SEA
    reader = SeaReader
    rolls = ROLLS

    plannable = ("attack", "roll", "next", "heal", "stand", "climb", "descend", "kill")

    spending = "drama"

    forms = MappingProxyType(
        {
            "damage": [wounds.DAMAGE],
            "heal": [wounds.HEAL, surgery.EVERYONE, surgery.SURGERY],
            "vs": [opposed.CONTEST],
            "advance": advances.FORMS,
        }
    )
    attack_arguments = ATTACK_ARGUMENTS
    state_arguments = settings.STATE_ARGUMENTS
    rank_arguments = settings.RANK_ARGUMENTS
    weapon_arguments = settings.WEAPON_ARGUMENTS
    effect_arguments = EFFECT_ARGUMENTS

    bolder = staticmethod(bolder)
    check_effect = staticmethod(check_effect)
    condensed = staticmethod(condensed)
    is_a_squad = staticmethod(is_a_squad)
    read_check = staticmethod(pools.read_check)
    spend = staticmethod(spend_drama)
    rollable = staticmethod(pools.rollable)
    is_bare_roll = staticmethod(phrasing.is_bare_roll)
    reworded = staticmethod(phrasing.reworded)
    as_rolled = staticmethod(phrasing.as_rolled)
    reason = staticmethod(raises.reason)
    reworded_head = staticmethod(squads.reworded_head)
    refuse_name = staticmethod(squads.refuse_name)
    states_after = staticmethod(settings.states_after)
    adjusted = staticmethod(settings.adjusted)
    make_weapon = staticmethod(settings.make_weapon)
    describe = staticmethod(display.describe)
    rollables = staticmethod(rollables)
    status = staticmethod(display.status)
    describe_weapon = staticmethod(display.describe_weapon)
    show_mark = staticmethod(display.show_mark)
    show_place = staticmethod(display.show_place)
    why_idle = staticmethod(display.show_guarding)
    goings_on = staticmethod(display.show_contests)

    def is_all_notation(self, label: str | None) -> bool:
        return not words_of(raises.taken_out(label or "")[0])

    def attack(self, view: TableView, clauses: Sequence[Values]) -> Procedure:
        orders = [attack_order(view.scene, each, clauses) for each in actors(view)]
        return partial(attack, orders=orders, by_gm=view.sender.is_gm)

    def foresee(self, view: TableView, clauses: Sequence[Values]) -> list[Foreseen]:
        return [foresee(view.scene, attack_order(view.scene, actors(view)[0], clauses))]

    def to_hit(self, view: TableView, clause: Values, targets: Sequence[Character]) -> list[ToHit]:
        order = attack_order(view.scene, actors(view)[0], [clause])
        return foresee_hits(view.scene, order, targets)

    def without(self, sheet: Sheet, name: str) -> Sheet:
        gone = exactly(name, pools.named_knacks(sheet))
        return replace(sheet, knacks=tuple(knack for knack in sheet.knacks if knack != gone))
