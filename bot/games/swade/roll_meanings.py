"""Rolls that mean more than a roll: a Test, the answer to Fear, and a group's."""

import re
from collections.abc import Sequence
from contextlib import suppress
from functools import cache

from pifia.bot.commands.arguments.argument import Fit
from pifia.bot.commands.arguments.decisions import own_decisions
from pifia.bot.commands.arguments.notation import require_few_rolls
from pifia.bot.commands.arguments.numbers import take_modifier
from pifia.bot.commands.arguments.parties import take_party
from pifia.bot.commands.arguments.texts import skip_filler
from pifia.bot.commands.command import Command
from pifia.bot.games.swade.fear import FEAR_ROLL
from pifia.bot.games.swade.manoeuvres import TEST
from pifia.bot.games.swade.terms import TRAIT_WORDS
from pifia.bot.games.swade.traits import read_check
from pifia.bot.table.roster import Party
from pifia.bot.table.view import TableView
from pifia.bot.text.refusal import RefusedError
from pifia.bot.text.typed_words import pattern_of, word, word_table
from pifia.grammar.arguments import Tokens
from pifia.grammar.folding import fold
from pifia.grammar.limits import MAX_LENGTH
from pifia.grammar.names import words_of
from pifia.rules.play.character import Character
from pifia.rules.play.check import Check
from pifia.rules.play.modifiers import Modifier
from pifia.rules.play.scene import Scene
from pifia.rules.swade.blows import SOAK, soak_check
from pifia.rules.swade.fear_table import FEAR
from pifia.rules.swade.group_rolls import as_a_group
from pifia.rules.swade.sheet import SKILLS

_ALWAYS_TESTS = ("taunt", "intimidation")
# Against someone, these are attacks, or are opposed by each other.
_NEVER_TESTS = ("shooting", "fighting", "notice", "stealth")


def command_meant(view: TableView, typed: str) -> tuple[Command, str] | None:
    """With its arguments: `taunt Bart`, `athletics vs Bart`, or `spirit` when Fear waits.

    As in any roll, the name of whoever makes it may come first.
    """
    first, _, rest = typed.partition(" ")
    roller = None if TRAIT_WORDS.key(first) else view.roster.called(first)
    if roller is None or not view.roster.controls(roller):
        return _meant(view, typed)
    acting, view.sender.acting = view.sender.acting, (roller,)
    if (meant := _meant(view, rest)) is None:
        view.sender.acting = acting
    return meant


def _meant(view: TableView, typed: str) -> tuple[Command, str] | None:
    tokens = Tokens(typed[:MAX_LENGTH])
    trait = tokens.keyword(TRAIT_WORDS.keywords)
    if trait == "spirit" and not view.sender.acting[1:] and own_decisions(view, FEAR):
        return FEAR_ROLL, typed
    if trait not in SKILLS or trait in _NEVER_TESTS:
        return None
    if take_modifier(ahead := tokens.ahead()) is not None:
        tokens = ahead
    against = tokens.keyword(word("versus"))
    if not (against or trait in _ALWAYS_TESTS):
        return None
    named = _named_next(tokens, view)
    # Scaring a crowd is a plain roll.
    return (TEST, typed) if named and (against or not named[1:]) else None


def _named_next(tokens: Tokens, view: TableView) -> Sequence[Character]:
    """By a whole name, or by whole words of one."""
    for _ in range(2):
        with suppress(RefusedError):
            if match := take_party(ahead := tokens.ahead(), view):
                party: Party = match.value
                said = words_of(ahead.since(tokens.position))
                in_its_name = set(said) <= set(words_of(party.name))
                if match.fit is Fit.EXACT or (in_its_name and not word("filler").get(said[-1])):
                    return party.characters
        skip_filler(tokens)
    return ()


def soak_meant(view: TableView, typed: str) -> Check | None:
    """`soak`, with any modifier."""
    skip_filler(tokens := Tokens(typed[:MAX_LENGTH]))
    if tokens.keyword(word_table("swade-uses")) != SOAK:
        return None
    bonus = take_modifier(tokens)
    if tokens:
        return None
    check = soak_check(view.scene, view.roster.actor())
    return check.but(Modifier("typed", bonus)) if bonus else check


def read_checks(scene: Scene, party: Sequence[Character], typed: str) -> list[Check]:
    """One each, unless NPCs roll `as a group`."""
    folded = fold(typed.partition("#")[0])
    said = _as_a_group().search(folded.text) if all(each.npc for each in party) else None
    if said is None:
        require_few_rolls(len(party))
        return [read_check(scene, each, typed) for each in party]
    start, end = map(folded.position, said.span())
    typed = f"{typed[:start]} {typed[end:].lstrip(' ,')}".strip()
    return [as_a_group(scene, party, [read_check(scene, each, typed) for each in party])]


@cache
def _as_a_group() -> re.Pattern[str]:
    return re.compile(rf"[ ,]?\b{pattern_of(word('as-a-group'))}\b")
