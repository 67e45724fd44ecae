"""The western as the shared commands see it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from pifia.bot.commands.arguments.argument import Values
from pifia.bot.commands.game import Game, Procedure

# It registers the words of the game's events.
from pifia.bot.games.swade import (
    advances,
    display,
    effects,
    harm,
    narration,  # noqa: F401
    roll_meanings,
    savaged,
    settings,
    traits,
)
from pifia.bot.games.swade.attack import ATTACK_ARGUMENTS, attack_order
from pifia.bot.games.swade.attack_words import starts_with_an_option
from pifia.bot.games.swade.narration.condensed import condensed
from pifia.bot.games.swade.narration.duels import show_undecided
from pifia.bot.games.swade.narration.set_pieces import show_open_game, show_task
from pifia.bot.games.swade.reader import WesternReader
from pifia.bot.games.swade.rollables import rollables
from pifia.bot.games.swade.rolls import ROLLS
from pifia.bot.games.swade.terms import TRAIT_WORDS
from pifia.bot.table.feature_names import FEATURE_WORDS
from pifia.bot.table.view import TableView
from pifia.bot.text.words import Words, lines
from pifia.grammar.arguments import UsageError
from pifia.grammar.names import key_of
from pifia.rules.play.attacks import Foreseen, ToHit
from pifia.rules.play.character import Character
from pifia.rules.play.characters import with_ids
from pifia.rules.play.check import Check
from pifia.rules.play.scene import Scene
from pifia.rules.swade.attack import attack, foresee
from pifia.rules.swade.card_games import GAMBLING
from pifia.rules.swade.ruleset import WESTERN
from pifia.rules.swade.sheet import Sheet
from pifia.rules.swade.spending import spend_benny
from pifia.rules.swade.standoff import still_to_aim
from pifia.rules.swade.task_work import TASK
from pifia.rules.swade.to_hit import foresee_hits
from pifia.rules.swade.weapons import Weapon


class Western(Game[Sheet]):
    rules = WESTERN
    reader = WesternReader
    rolls = ROLLS

    plannable = (
        *("attack", "roll", "next", "hold", "heal", "aim", "defend", "run", "stand", "reload"),
        *("test", "support", "grapple", "escape", "berserk", "drink"),
    )

    spending = "benny"

    forms = harm.FORMS | {"advance": advances.FORMS}
    attack_arguments = ATTACK_ARGUMENTS
    state_arguments = settings.STATE_ARGUMENTS
    rank_arguments = settings.RANK_ARGUMENTS
    weapon_arguments = settings.WEAPON_ARGUMENTS
    effect_forms = effects.EFFECT_FORMS
    effect_arguments = effects.EFFECT_ARGUMENTS

    read_check = staticmethod(traits.read_check)
    spend = staticmethod(spend_benny)
    read_checks = staticmethod(roll_meanings.read_checks)
    command_meant = staticmethod(roll_meanings.command_meant)
    check_for_odds = staticmethod(roll_meanings.soak_meant)
    rollable = staticmethod(traits.rollable)
    states_after = staticmethod(settings.states_after)
    adjusted = staticmethod(settings.adjusted)
    text_of_json = staticmethod(savaged.as_stat_block)
    holding = staticmethod(settings.holding)
    with_gear_changed = staticmethod(settings.with_gear_changed)
    condensed = staticmethod(condensed)
    describe = staticmethod(display.describe)
    rollables = staticmethod(rollables)
    defaults = staticmethod(display.defaults)
    prose = staticmethod(display.prose)
    status = staticmethod(display.status)
    unhurt = staticmethod(display.unhurt)
    describe_weapon = staticmethod(display.describe_weapon)
    show_mark = staticmethod(display.show_card)

    def attack(self, view: TableView, clauses: Sequence[Values]) -> Procedure:
        return partial(attack, order=attack_order(view, clauses))

    def foresee(self, view: TableView, clauses: Sequence[Values]) -> list[Foreseen]:
        return foresee(view.scene, attack_order(view, clauses))

    def to_hit(self, view: TableView, clause: Values, targets: Sequence[Character]) -> list[ToHit]:
        return foresee_hits(view.scene, attack_order(view, [clause]), targets)

    def is_meant_as_attack(self, check: Check) -> bool:
        to_hit = any(each.name in ("shooting", "fighting") for each in check.subject.ratings)
        return to_hit and starts_with_an_option(check.label or "")

    def make_weapon(self, **fields: Any) -> Weapon:
        if "damage" not in fields:
            raise UsageError
        return Weapon(**fields)

    def without(self, sheet: Sheet, name: str) -> Sheet:
        gone = {key_of(name), key_of(TRAIT_WORDS.key(name) or FEATURE_WORDS.key(name) or name)}
        return replace(
            sheet,
            skills=tuple(
                s for s in sheet.skills if gone.isdisjoint(map(key_of, (s.name, s.speciality)))
            ),
            edges=tuple(each for each in sheet.edges if key_of(each.name) not in gone),
            hindrances=tuple(each for each in sheet.hindrances if key_of(each.name) not in gone),
            abilities=tuple(each for each in sheet.abilities if key_of(each.name) not in gone),
            powers=tuple(each for each in sheet.powers if key_of(each) not in gone),
            weapons=tuple(
                each
                for each in sheet.weapons
                if gone.isdisjoint(map(key_of, (each.name, *each.name.split("/"))))
            ),
        )

    def goings_on(self, scene: Scene) -> Words:
        task, game = scene.peek(TASK), scene.peek(GAMBLING)
        return lines(
            show_undecided(still_to_aim(scene)),
            show_task(task) if task else None,
            show_open_game(game, with_ids(scene, game.players)) if game else None,
        )
