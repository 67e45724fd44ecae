"""Deciding whether a message may be for the bot. This touches no database."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import islice
from typing import NamedTuple

from pifia.bot.commands.arguments.prose import Manner
from pifia.bot.commands.context import Context
from pifia.bot.commands.roll import ROLL, roll_together
from pifia.bot.engine.brackets import bracketed_part
from pifia.bot.engine.command_list import COMMANDS
from pifia.bot.engine.parts import (
    NotMeantError,
    Part,
    command_part,
    holdings_part,
    out_of_place_part,
    own_form_part,
    roll_part,
)
from pifia.bot.engine.unknown import NearMissError, unknown_part
from pifia.bot.messages import Incoming, Needs
from pifia.bot.text.offers import Offer
from pifia.bot.text.refusal import RefusedError
from pifia.bot.text.words import lines
from pifia.grammar.chat import (
    is_bare_roll,
    is_meant_as_roll,
    is_notation,
    notation_at_the_start,
    read_invocation,
)
from pifia.grammar.limits import MAX_LENGTH
from pifia.grammar.posts import (
    Mark,
    Where,
    ends_a_sentence,
    is_in_a_label,
    marks_in,
    without_the_space,
)

MOST_PARTS = 20
_CLOSING = ".,;:?)"
# Wiki links past these are not looked at.
_MOST_MARKS = 100


class Request(NamedTuple):
    """Something to do at a table. `language` is the one that its command's name belongs to.

    One that is `mistyped` is noted even if it gets no answer, so that an edit can put it right.
    """

    run: Callable[[Context], None]
    language: str | None = None
    needs: Needs = Needs()
    mistyped: bool = False


def recognise(message: Incoming) -> Request | None:
    text = message.text
    if not (parts := _parts_of(text)):
        if is_bare_roll(text):
            return Request(partial(ROLL.run, typed=text))
        parts = [part] if (part := own_form_part(text)) else []
    if not parts:
        return None
    invocation = read_invocation(text)
    mistyped = (
        invocation
        and invocation.prefix == "/"
        and not COMMANDS.find(invocation.name)
        and COMMANDS.nearest(invocation.name)
    )
    return Request(partial(_run, parts), parts[0].language, parts[0].needs, bool(mistyped))


def _parts_of(text: str) -> list[Part]:
    if not ("/" in text or "!" in text or "[[" in text):
        return []
    if (joined := without_the_space(text)) and (invocation := read_invocation(joined)):
        invoked = COMMANDS.invoked(invocation)
        return [
            command_part(invoked, joined) if invoked else unknown_part(invocation, Where.MIDDLE)
        ]
    marks = [each for each in islice(marks_in(text), _MOST_MARKS) if _may_count(text, each)]
    parts: list[Part | None] = []
    while marks:
        mark = marks.pop(0)
        if mark.where is Where.BRACKETS:
            parts.append(bracketed_part(text[mark.start + 2 : mark.end - 2]))
            continue
        # Brackets in a command's own sentence are among its arguments.
        while (
            marks
            and marks[0].where is Where.BRACKETS
            and mark.where is not Where.MIDDLE
            and _is_known(text, mark)
            and not ends_a_sentence(text[mark.end : marks[0].start])
        ):
            marks.pop(0)
        while (
            marks
            and mark.where is not Where.MIDDLE
            and is_in_a_label(text[mark.end : marks[0].start])
        ):
            marks.pop(0)
        if mark.where is Where.START and _takes_all(text):
            marks = []
        parts.append(
            _command(text[mark.start : marks[0].start if marks else len(text)], mark.where)
        )
    found = [each for each in parts if each]
    return found if any(each.typed for each in found) else []


def _may_count(text: str, mark: Mark) -> bool:
    if mark.where is not Where.MIDDLE:
        # After a semicolon, an attack goes on.
        return mark.where is not Where.SENTENCE or not text[
            max(mark.start - 3, 0) : mark.start
        ].strip().endswith(";")
    roll = text[mark.end : mark.end + MAX_LENGTH].split(maxsplit=1)[0].rstrip(_CLOSING)
    return is_bare_roll(roll)


def _is_known(text: str, mark: Mark) -> bool:
    invocation = read_invocation(text[mark.start : mark.start + MAX_LENGTH])
    return bool(invocation and COMMANDS.invoked(invocation))


def _takes_all(text: str) -> bool:
    invocation = read_invocation(text)
    invoked = invocation and COMMANDS.invoked(invocation)
    return bool(invoked and invoked.name.command.manner is Manner.LINES)


def _command(typed: str, where: Where) -> Part | None:
    if where is Where.MIDDLE:
        return roll_part(notation_at_the_start(typed[1:]))
    if (invocation := read_invocation(typed)) is None:
        return None
    invoked = COMMANDS.invoked(invocation)
    if (
        where is Where.START
        and not (invoked and invoked.name.official)
        and (part := holdings_part(invocation.body, ""))
    ):
        return part
    if invoked and (where is Where.START or invoked.name.command.manner is Manner.ACTION):
        return command_part(invoked, typed.strip())
    if invoked:
        return out_of_place_part(invocation.name)
    if is_meant_as_roll(invocation.body):
        return roll_part(invocation.body)
    holdings = where is Where.START and holdings_part(invocation.name, invocation.arguments)
    return holdings or unknown_part(invocation, where)


def _run(parts: list[Part], context: Context) -> None:
    """In order. A refusal of one is that of all, and its buttons do them all."""
    if (
        (plain := [each.plain for each in parts if each.plain])
        and len(plain) == len(parts) > 1
        and all(map(is_notation, plain))
    ):
        roll_together(context, plain)
        return
    done: list[Part] = []
    for at, part in enumerate(parts):
        context.sender.acting, context.sender.acting_as = (), ""
        context.dice.part = f"{context.journal.number}.{at} " if done else ""
        try:
            part.run(context)
        except NotMeantError:
            continue
        except RefusedError as refusal:
            offers = (_within(each, done, parts[at + 1 :]) for each in refusal.offers)
            # It must not silence the other parts.
            silent = isinstance(refusal, NearMissError) and parts[1:]
            raise (RefusedError(refusal.words) if silent else refusal).offering(offers) from None
        context.journal.end_part()
        done.append(part)
        if len(done) > MOST_PARTS:
            raise RefusedError("chat-too-many-parts", limit=MOST_PARTS)
    if not done:
        raise NotMeantError


def _within(offer: Offer, before: list[Part], after: list[Part]) -> Offer:
    if offer.table_id or not (before or after):
        return offer
    typed = (
        lines(*(each.typed for each in before)),
        offer.command,
        *(each.typed for each in after),
    )
    return replace(offer, command=lines(*typed), personal=True)
