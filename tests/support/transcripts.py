"""Transcripts as tests. `#> ` lines give the replies to the message above them.

`#>` alone is a blank line of a reply, and `#> …` stands for any run of lines. A message with
no such lines must draw no reply. Scripted dice must be used up exactly. The attacks and the menu
that come with every turn are shown only in a transcript that takes a choice by its number.
"""

import re
from collections import defaultdict
from pathlib import Path

from pifia.bot.adapters.terminal.room import TABLE, Room
from pifia.bot.adapters.terminal.transcript import Speaker, read_transcript
from tests.support.turn_buttons import but_for_the_turn

TRANSCRIPTS = Path(__file__).parents[1] / "transcripts"


class UnscriptedError(BaseException):
    """Not an Exception, which the engine would answer with an apology."""


class _NoDice:
    def throw(self, sides):
        raise UnscriptedError(f"a d{sides} was thrown that the transcript does not give")


def shown(exchange, *, every_button=False):
    lines = []
    for delivered in exchange.replies:
        if delivered.to != TABLE:
            lines.append(f"(to {delivered.to})")
        lines += delivered.reply.text.split("\n")
        choices = (list if every_button else but_for_the_turn)(delivered.reply.choices)
        lines += [f"[{choice.label}]" for choice in choices]
    return lines


def play(transcript):
    """Each exchange, with the lines that the transcript expects of it."""
    turns = read_transcript(transcript, Speaker("you"))
    expected = defaultdict(list)
    for number, line in enumerate(transcript.split("\n"), start=1):
        if line.startswith("#>"):
            expected[max(turn.line for turn in turns if turn.line < number)].append(line[3:])
    with Room("sqlite://", None, unscripted=_NoDice()) as room:
        for turn in turns:
            exchange = room.say(turn)
            assert room.unused_dice == 0, f"line {turn.line}: dice left over"
            yield exchange, expected[turn.line]


def is_tapped(transcript):
    return bool(re.search(r"^\w+: \d+$", transcript, re.MULTILINE))


def check(transcript):
    for exchange, expected in play(transcript):
        got = shown(exchange, every_button=is_tapped(transcript))
        pattern = "".join("(.*\n)*" if line == "…" else re.escape(f"{line}\n") for line in expected)
        if not re.fullmatch(pattern, "".join(f"{line}\n" for line in got)):
            raise AssertionError("\n".join((f"line {exchange.turn.line} gave:", *got)))
        assert exchange.refused == any(line.startswith("⚠️") for line in got)
