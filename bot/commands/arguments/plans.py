"""Reading a plan: its turns, their second choices, and what it spends."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import product
from math import prod
from typing import NamedTuple

from pifia.bot.commands.arguments.argument import Fit
from pifia.bot.commands.arguments.parties import take_party
from pifia.bot.commands.arguments.plan_text import Piece, Sort, pieces_of
from pifia.bot.commands.arguments.texts import skip_filler
from pifia.bot.table.view import TableView
from pifia.bot.text.refusal import RefusedError
from pifia.bot.text.spans import one_line
from pifia.bot.text.typed_words import word
from pifia.grammar.arguments import Tokens, UsageError
from pifia.grammar.limits import MAX_LENGTH
from pifia.rules.play.plans import (
    LONGEST_PLAN,
    MOST_IN_A_TURN,
    MOST_SPENT,
    MOST_STEPS,
    MOST_WAYS,
    Planned,
    Step,
    Way,
)

_ATTACK = "attack"


class Name(NamedTuple):
    """Where it stands in a text, and the ids of those whom it means."""

    start: int
    end: int
    characters: tuple[str, ...]


def names_in(typed: str, view: TableView) -> list[Name]:
    """Its whole names, or failing those, the first word that starts one."""
    tokens = Tokens(typed[:MAX_LENGTH])
    whole: list[Name] = []
    started: list[Name] = []
    while tokens:
        start, ahead = tokens.next.start, tokens.ahead()
        with suppress(RefusedError):
            if match := take_party(ahead, view):
                end = start + len(ahead.since(tokens.position))
                name = Name(start, end, tuple(each.id for each in match.value.characters))
                if match.fit is Fit.EXACT:
                    whole.append(name)
                    tokens.position = ahead.position
                    continue
                started += [name] * (start > 0 and not tokens.ahead().keyword(word("filler")))
        tokens.word()
    return whole or started[:1]


@dataclass(frozen=True)
class PlanReader:
    """`action_in` gives the command that a text starts with, if it is one."""

    view: TableView
    action_in: Callable[[str], Planned | None]

    def read(self, typed: str) -> tuple[Step, ...]:
        if len(typed) > LONGEST_PLAN:
            raise RefusedError("plan-too-long", limit=LONGEST_PLAN)
        turns = _turns(pieces_of(typed, self.view, self.action_in))
        for action in (each for turn in turns for each in turn if each.sort is Sort.ACTION):
            _refuse_a_condition(action.text)
        if len(turns) > MOST_STEPS:
            raise RefusedError("plan-too-many-turns", limit=MOST_STEPS)
        steps, last = [], ""
        for turn in turns:
            actions = []
            for choices in _actions(turn):
                actions.append(self._spelled_out(choices, last))
                last = actions[-1][0]
            steps.append(self._step(actions, turn))
        first = _first_to_repeat(turns)
        return tuple(replace(step, repeats=at >= first) for at, step in enumerate(steps))

    def _step(self, actions: Sequence[Sequence[str]], turn: Sequence[Piece]) -> Step:
        spends = max(each.amount for each in turn)
        if len(actions) > MOST_IN_A_TURN:
            raise RefusedError(f"{self.view.scene.rules.key}-too-many-actions")
        if prod(map(len, actions)) > MOST_WAYS:
            raise RefusedError("plan-too-many-choices", limit=MOST_WAYS)
        if spends > MOST_SPENT:
            raise RefusedError("plan-spends-too-much", limit=MOST_SPENT)
        narration = "".join(each.text for each in turn if each.sort is Sort.NARRATION)
        return Step(tuple(self._way(each, narration) for each in product(*actions)), spends)

    def _way(self, texts: Sequence[str], narration: str) -> Way:
        actions: list[Planned] = []
        for action in filter(None, map(self.action_in, texts)):
            if actions and action.command == actions[-1].command == _ATTACK:
                action = Planned(_ATTACK, f"{actions.pop().typed}; {action.typed}")
            actions.append(action)
        actions[-1] = actions[-1]._replace(typed=actions[-1].typed + narration)
        shown = "; ".join(texts)
        named = tuple(each.characters for each in names_in(shown, self.view))
        return Way(shown, tuple(actions), named)

    def _spelled_out(self, choices: Sequence[str], last: str) -> list[str]:
        """A bare name takes the verb before it, and the options that it shares with its fellows."""
        split: list[tuple[str, str, str]] = []
        for text in choices:
            if name := self._leading_name(text, after=last):
                verb = split[-1][0] if split else last[: self._last_name(last).start]
                split.append((verb, text[name.start : name.end], text[name.end :]))
            elif self.action_in(text):
                name, last = self._last_name(text), text
                split.append((text[: name.start], text[name.start : name.end], text[name.end :]))
            elif last:
                raise RefusedError("plan-unknown", typed=one_line(text, 40))
            else:
                raise UsageError
        return [
            (verb if text.startswith(verb) else _without_article(verb))
            + name
            + (options or _shared_options(split, at))
            for at, (text, (verb, name, options)) in enumerate(zip(choices, split, strict=True))
        ]

    def _leading_name(self, text: str, *, after: str) -> Name | None:
        """That which a text starts with, if the action that it comes `after` has one to replace."""
        if not self._last_name(after).characters:
            return None
        skip_filler(past := Tokens(text))
        for tokens in (past.at(0), past):
            start, position = tokens.next.start, tokens.position
            with suppress(RefusedError):
                match = take_party(tokens, self.view)
                meant = match and (
                    match.fit is Fit.EXACT
                    or (position == past.position and not self.action_in(text))
                )
                if meant:
                    return Name(start, start + len(tokens.since(position)), ())
        return None

    def _last_name(self, text: str) -> Name:
        return (names_in(text, self.view) or [Name(len(text), len(text), ())])[-1]


def _refuse_a_condition(action: str) -> None:
    """It would pass for narration, and the action would be taken whatever happened."""
    tokens = Tokens(action[:MAX_LENGTH])
    while tokens:
        start = tokens.next.start
        if tokens.keyword(word("plan-condition")):
            raise RefusedError("plan-no-conditions", typed=one_line(action[start:], 40))
        tokens.word()


def _without_article(verb: str) -> str:
    """That of `attack the`, which may not suit another name."""
    start, _, last = verb.rstrip().rpartition(" ")
    return f"{start} " if start and word("article").get(last) and not word("to").get(last) else verb


def _shared_options(split: Sequence[tuple[str, str, str]], at: int) -> str:
    """Those of the next choice of the same verb that has any, or else of the last before it."""
    fellows = (*split[at:], *reversed(split[:at]))
    return next((options for verb, _, options in fellows if options and verb == split[at][0]), "")


def _turns(pieces: Sequence[Piece]) -> list[list[Piece]]:
    """What has no action of its own goes with the turn before it."""
    turns: list[list[Piece]] = [[]]
    for piece in pieces:
        if piece.sort is Sort.NEXT_TURN:
            turns += [[]] * _has_an_action(turns[-1])
        else:
            turns[-1].append(piece)
    if not _has_an_action(turns[-1]):
        if not turns[1:]:
            raise UsageError
        turns[-2:] = [turns[-2] + turns[-1]]
    return turns


def _has_an_action(turn: Sequence[Piece]) -> bool:
    return any(each.sort is Sort.ACTION for each in turn)


def _actions(turn: Sequence[Piece]) -> Iterator[list[str]]:
    """Each with its choices. `attack always Bart` is one."""
    choices = [""]
    for piece in (*turn, Piece(Sort.SAME_TURN)):
        if piece.sort is Sort.ACTION:
            choices[-1] = f"{choices[-1]} {piece.text}".strip()
        elif piece.sort is Sort.OTHERWISE:
            choices.append("")
        elif piece.sort is Sort.SAME_TURN and any(choices):
            yield list(filter(None, choices))
            choices = [""]


def _first_to_repeat(turns: Sequence[Sequence[Piece]]) -> int:
    """At the end, `always` is of the whole plan, and elsewhere of its own turn and the later."""
    sorts = [[each.sort for each in turn] for turn in turns]
    first = next((at for at, each in enumerate(sorts) if Sort.ALWAYS in each), len(turns))
    last = sorts[-1]
    at_the_end = first == len(turns) - 1 and last.index(Sort.ALWAYS) > last.index(Sort.ACTION)
    return 0 if at_the_end else first
