"""Reading `/attack`."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from pifia.bot.commands.arguments.actors import actors
from pifia.bot.commands.arguments.argument import Argument, Flag, Given, Match, Surroundings, Values
from pifia.bot.commands.arguments.attacks import aim_arguments, aimed
from pifia.bot.commands.arguments.damage_bonus import DamageBonus
from pifia.bot.commands.arguments.numbers import Counted, take_option
from pifia.bot.commands.arguments.texts import OneOf
from pifia.bot.games.swade.attack_words import Options, as_fields
from pifia.bot.games.swade.edge_words import EdgeWords
from pifia.bot.table.view import TableView
from pifia.bot.text.locale import Locale
from pifia.bot.text.refusal import RefusedError
from pifia.bot.text.typed_words import usual_word, word, word_table
from pifia.bot.text.words import Words
from pifia.grammar.arguments import Tokens
from pifia.rules.swade.attack_plans import AttackAction
from pifia.rules.swade.attack_turn import AttackOrder
from pifia.rules.swade.weapon_use import MOST_ACTIONS, MOST_COVER

METRES_A_SQUARE = 2


@dataclass(frozen=True)
class Cover(Argument):
    """`cover2`, or in the book's words, `light cover`."""

    repeats: bool = field(default=True, kw_only=True)

    def read(self, tokens: Tokens, table: Surroundings, given: Given) -> Match | None:
        before = tokens.keyword(word_table("swade-cover"))
        ahead = tokens.ahead()
        numbered = take_option(ahead, word("cover"))
        if numbered is None and not ahead.keyword(word("some-cover")):
            return None
        after = ahead.keyword(word_table("swade-cover")) if numbered is None else None
        cover = abs(numbered) if numbered is not None else int(after) if after else None
        if before and cover is not None:
            # In `medium cover 2`, the first word is the range.
            return None
        cover = int(before) if before else cover
        if cover is None or cover > MOST_COVER:
            raise RefusedError("swade-cover", most=MOST_COVER)
        tokens.position = ahead.position
        return Match(cover)

    def settle(self, values: Sequence[int], table: Surroundings) -> int:
        return values[-1] if values else 0

    def spellings(self, table: Surroundings) -> Iterable[str]:
        return (each for each, _ in (*word("cover").named, *word_table("swade-cover").named))

    def choices(self, table: Surroundings) -> Iterable[str]:
        cover = table.locale.plain("menu-cover")
        return [f"{cover} {each}" for each in (2, 4)]

    def shown(self, locale: Locale) -> Words:
        return f"{usual_word(locale.language, 'cover')}N"


DECLARED = Counted("declared", "actions", "actions-after", repeats=True, usual=(2,))
ATTACK_ARGUMENTS = (
    OneOf("times", "swade-times", about="", rare=("2", "3")),
    Cover("cover"),
    DECLARED,
    Flag("running", repeats=True),
    *aim_arguments("swade-ranges", METRES_A_SQUARE),
    DamageBonus("damage"),
    Options("options"),
    EdgeWords("edges"),
)


def attack_order(view: TableView, clauses: Sequence[Values]) -> AttackOrder:
    """An action for each attack that semicolons set apart, or for each of its `times`."""
    clauses = [each for each in clauses for _ in range(int(each["times"] or 1))]
    if len(clauses) > MOST_ACTIONS:
        raise RefusedError("swade-too-many-actions")
    actions = [_action(aimed(each)) for each in clauses]
    actions = [replace(each, declared=each.declared and abs(each.declared)) for each in actions]
    return AttackOrder(tuple(actors(view)), tuple(actions), view.sender.is_gm)


def _action(values: Values) -> AttackAction:
    del values["times"]
    options = as_fields(values.pop("options"))
    options["circumstances"] += values.pop("edges")
    return AttackAction(**values, **options)
