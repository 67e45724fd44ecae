"""Cutting a plan's text into actions, the words that join them, and narration."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from enum import Enum, auto
from itertools import islice, pairwise
from typing import NamedTuple

from pifia.bot.commands.arguments.argument import Fit
from pifia.bot.commands.arguments.numbers import take_count
from pifia.bot.commands.arguments.parties import take_party
from pifia.bot.commands.arguments.texts import skip_filler
from pifia.bot.table.view import TableView
from pifia.bot.text.refusal import RefusedError
from pifia.bot.text.typed_words import word, word_table
from pifia.grammar.arguments import Tokens
from pifia.grammar.limits import MAX_LENGTH
from pifia.grammar.names import words_of
from pifia.grammar.sentences import Sentence, sentences, split_at_mark

# Later sentences are narration whatever they say.
_MOST_SENTENCES = 30
_AROUND = " ,.:()-•/"


class Sort(Enum):
    ACTION = auto()
    NARRATION = auto()
    NEXT_TURN = auto()
    SAME_TURN = auto()
    OTHERWISE = auto()
    SPEND = auto()
    ALWAYS = auto()


class Piece(NamedTuple):
    sort: Sort
    text: str = ""
    amount: int = 0


def pieces_of(typed: str, view: TableView, is_an_action: Callable[[str], object]) -> list[Piece]:
    before, label = split_at_mark(typed.strip())
    found = islice(sentences(before, word("abbreviation")), _MOST_SENTENCES)
    pieces: list[Piece] = []
    for sentence, after in pairwise([*found, Sentence("", len(before), False, False)]):
        # The numbers of a list are sentences of their own.
        if sentence.text.isdigit():
            continue
        if not pieces:
            pieces += _cut(sentence.text, view)
        elif more := _as_more_of_the_plan(
            sentence._replace(bare=sentence.bare or _is_listed(before, sentence, pieces)),
            view,
            is_an_action,
        ):
            pieces += more
        else:
            pieces.append(
                Piece(Sort.NARRATION, f"\n{before[sentence.start : after.start].strip()}")
            )
    return pieces + [Piece(Sort.NARRATION, f" # {label}")] * bool(label)


def _is_listed(typed: str, sentence: Sentence, pieces: Sequence[Piece]) -> bool:
    """Whether it follows a list's number, or has the verb that the plan began with."""
    first = next((each.text for each in pieces if each.sort is Sort.ACTION), "")
    line = typed[: sentence.start].rpartition("\n")[2]
    return line.rstrip(". ").isdigit() or words_of(first)[:1] == words_of(sentence.text[:40])[:1]


def _as_more_of_the_plan(
    sentence: Sentence, view: TableView, is_an_action: Callable[[str], object]
) -> list[Piece]:
    """`Then he smiles` is narration, and so is `Wait and see.`"""
    if sentence.spoken or len(sentence.text) > MAX_LENGTH:
        return []
    pieces = list(_cut(sentence.text, view))
    actions = [each.text for each in pieces if each.sort is Sort.ACTION]
    if not actions:
        return pieces
    if pieces[0].sort in (Sort.NEXT_TURN, Sort.OTHERWISE):
        return pieces if is_an_action(actions[0]) or _is_only_a_name(actions[0], view) else []
    if is_an_action(actions[0]) and (sentence.bare or pieces[1:]):
        return [Piece(Sort.NEXT_TURN), *pieces]
    return []


def _cut(text: str, view: TableView) -> Iterator[Piece]:
    tokens, start = Tokens(text), 0
    while tokens:
        end, ahead = tokens.next.start, tokens.ahead()
        if _take_whole_name(tokens, view):
            continue
        if not text[start:end].strip(_AROUND) and _take_subject(tokens, view):
            start = tokens.next.start
            continue
        if (piece := _take_mark(ahead, view)) is None:
            tokens.position += 1
            while tokens.touching and not tokens.comes("SEPARATOR") and not _parts(tokens):
                tokens.position += 1
            continue
        yield from _action(text[start:end])
        yield piece
        start, tokens = ahead.next.start, ahead
    yield from _action(text[start:])


def _take_subject(tokens: Tokens, view: TableView) -> bool:
    """That of `I attack`, but not of `I spend a benny if it fails`."""
    return not _take_spend(tokens.ahead(), view) and bool(tokens.keyword(word("plan-subject")))


def _parts(tokens: Tokens) -> bool:
    """Whether what came last ends a word, though no space follows it."""
    return tokens.at(tokens.position - 1).next.text in ",;("


def _action(text: str) -> Iterator[Piece]:
    if action := re.sub(r"^\s*\d\d?[).-]\s", "", text).lstrip(_AROUND).rstrip(" ,.:(-"):
        yield Piece(Sort.ACTION, action)


def _take_mark(tokens: Tokens, view: TableView) -> Piece | None:
    if tokens.separator(";"):
        return Piece(Sort.SAME_TURN if view.scene.rules.most_actions > 1 else Sort.NEXT_TURN)
    if amount := _take_spend(tokens, view):
        return Piece(Sort.SPEND, amount=amount)
    for sort, key in ((Sort.ALWAYS, "always"), (Sort.NEXT_TURN, "then"), (Sort.OTHERWISE, "or")):
        ahead = tokens.ahead()
        if ahead.keyword(word(f"plan-{key}")) and not (
            ahead.touching and ahead.next.text not in ",;:)"
        ):
            tokens.position = ahead.position
            return Piece(sort)
    return None


def _take_spend(tokens: Tokens, view: TableView) -> int:
    """`a benny if it fails`, or `if I miss, spend 2 drama dice`."""
    ahead = tokens.ahead()
    ahead.keyword(word("and"))
    if first := ahead.keyword(word("plan-if-it-fails")):
        ahead.separator(",:")
    ahead.keyword(word("plan-spend"))
    ahead.keyword(word("plan-up-to"))
    count = take_count(ahead)
    pool = ahead.keyword(word_table("pools"))
    if not (pool and (first or ahead.keyword(word("plan-if-it-fails")))):
        return 0
    if pool != (own := view.scene.rules.pools[0]).name:
        raise RefusedError(f"{own.game}-plan-spends")
    tokens.position = ahead.position
    return count or 1


def _take_whole_name(tokens: Tokens, view: TableView) -> bool:
    """So that no word of `Black or White` is taken for the plan's."""
    ahead = tokens.ahead()
    with suppress(RefusedError):
        if (match := take_party(ahead, view)) and match.fit is Fit.EXACT:
            tokens.position = ahead.position
            return True
    return False


def _is_only_a_name(text: str, view: TableView) -> bool:
    skip_filler(tokens := Tokens(text))
    return _take_whole_name(tokens, view) and not tokens
