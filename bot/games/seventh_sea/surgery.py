"""`/heal` as a surgeon's roll."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import partial
from typing import NoReturn

from pifia.bot.commands.arguments.argument import Flag, Form, Given, Label, Match, Surroundings
from pifia.bot.commands.arguments.characters import ByWhom, Who
from pifia.bot.commands.arguments.loose_rolls import check_as_meant
from pifia.bot.commands.arguments.numbers import Counted
from pifia.bot.commands.arguments.roll_text import labelled
from pifia.bot.commands.arguments.texts import OneOf, Rest
from pifia.bot.commands.context import Context
from pifia.bot.commands.questions import TwoWaysError
from pifia.bot.games.seventh_sea.pools import read_check
from pifia.bot.games.seventh_sea.raises import reason, set_apart, taken_out
from pifia.bot.games.seventh_sea.terms import SURGEON_KNACKS, surgeons_knack
from pifia.bot.text.locale import Locale
from pifia.bot.text.refusal import RefusedError
from pifia.bot.text.typed_words import usual_word, word
from pifia.bot.text.words import Words, say
from pifia.grammar.arguments import Tokens
from pifia.grammar.names import matches
from pifia.rules.play.character import Character
from pifia.rules.play.characters import heroes, sheet_of
from pifia.rules.seventh_sea.pool_checks import pool_check, pool_of_check
from pifia.rules.seventh_sea.sheet import DIFFICULTIES, Knack, Lacking, Sheet
from pifia.rules.seventh_sea.surgery import is_treatable, operate


@dataclass(frozen=True)
class BySurgeon(ByWhom):
    """In `with a raise`, the `a` is not short for Ana."""

    def read(self, tokens: Tokens, table: Surroundings, given: Given) -> Match | None:
        match = super().read(tokens, table, given)
        last = tokens.between(tokens.position - 1, tokens.position)
        return None if last.islower() and word("filler").get(last) else match


@dataclass(frozen=True)
class SurgeonKnack(OneOf):
    """`surgery`, or the end of `wits+surgery`."""

    def read(self, tokens: Tokens, table: Surroundings, given: Given) -> Match | None:
        tokens.position += tokens.next.text == "+"
        return super().read(tokens, table, given)

    def choices(self, table: Surroundings) -> Iterable[str]:
        """None, since the best is used."""
        return ()


@dataclass(frozen=True)
class RaisesFirst(Counted):
    """Before the patient, where a menu puts them. After, they are part of the roll."""

    def read(self, tokens: Tokens, table: Surroundings, given: Given) -> Match | None:
        return None if "patient" in given else super().read(tokens, table, given)

    def shown(self, locale: Locale) -> Words:
        return None


@dataclass(frozen=True)
class Everyone(Flag):
    """It only leads to a question, so no menu offers it."""

    words: tuple[str, ...] = ("everyone",)

    def choices(self, table: Surroundings) -> Iterable[str]:
        return ()


@dataclass(frozen=True)
class RollOptions(Rest):
    """The `a` of `a raise` is no filler."""

    def read(self, tokens: Tokens, table: Surroundings, given: Given) -> Match | None:
        one = tokens.ahead().keyword(word("one"))
        match = super().read(tokens, table, given)
        return Match(match.value) if match and one and taken_out(match.value)[1] else match


def roll_to_heal(
    context: Context,
    patient: Character,
    by: Character | None = None,
    knack: str | None = None,
    raises: int | None = None,
    roll: str = "",
    label: str | None = None,
) -> None:
    scene, roster = context.scene, context.roster
    if matches(roll, roster.named()):
        raise RefusedError("sheet-one-at-a-time")
    if context.sender.is_gm and not (by or roster.current()):
        raise RefusedError("sea-which-surgeon", typed=patient.typed)
    if _is_a_count(roll):
        raise RefusedError("sea-heal-by-raises", typed=patient.typed)
    roster.require_control(surgeon := by or roster.actor())
    lacking = Lacking(usual_word(context.setup.language, knack or "surgery", SURGEON_KNACKS))
    own = pool_check(
        scene, surgeon, "wits", _best_knack(sheet_of(scene, surgeon), knack) or lacking
    )
    roll = f"r{raises} {roll}" if raises else roll
    typed = f"wits {set_apart(labelled(roll, label and reason(label)))}"
    said = check_as_meant(context.game, partial(read_check, scene, surgeon), typed)
    pool = pool_of_check(own)
    notation = said.but(rolled=pool.rolled, kept=pool.kept, unskilled=pool.unskilled).notation
    check = replace(own, notation=notation, label=said.label)
    context.play(operate, surgeon, patient, check, by_gm=context.sender.is_gm)


def ask_who_is_first(context: Context, patients: Iterable[Character] = ()) -> NoReturn:
    scene = context.scene
    waiting = [each for each in patients or heroes(scene) if is_treatable(scene, each)]
    if not waiting:
        raise RefusedError("sea-nobody-to-treat")
    raise TwoWaysError(say("sea-whom-first"), [(f"🩹 {e.name}", e.typed) for e in waiting])


def _is_a_count(roll: str) -> bool:
    """`2` or `all`, which only a GM heals without a roll."""
    tokens = Tokens(set_apart(roll).partition("#")[0])
    number = tokens.number()
    whole = tokens.keyword(word("all-of-it")) and not tokens
    return bool(whole) or (number is not None and number < min(DIFFICULTIES))


def _best_knack(sheet: Sheet, named: str | None) -> Knack | None:
    keys = {each: surgeons_knack(each.name) for each in sheet.knacks}
    held = [each for each, key in keys.items() if key and named in (None, key)]
    return max(held, key=lambda each: each.level, default=None)


SURGERY = Form(
    roll_to_heal,
    Who("patient", required=True),
    BySurgeon("by"),
    SurgeonKnack("knack", SURGEON_KNACKS),
    RaisesFirst("raises", "raises", "raises-after", usual=(1, 2)),
    RollOptions("roll", after=("patient",), last_resort=True, about="roll"),
    Label("label", any_narration=True),
    filler=("surgery-filler",),
)
EVERYONE = Form(
    ask_who_is_first,
    Everyone("", required=True),
    filler=("surgery-filler",),
    when=lambda table: not table.sender.is_gm,
)
