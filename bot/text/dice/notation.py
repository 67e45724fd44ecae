"""Notation as each language writes it: `7k3 tn15 r1`, or `7g3 DF15 a1`. It still parses."""

import re

from pifia.bot.text.words import Words, join, say, text

_POOL = re.compile(r"(\d+x)?\d+k\d")
_OPTION = re.compile(r"(tn|r|f)(\d+)")
# What a repair puts into a typed roll.
_REPAIRED = re.compile(r"(?<= )tn\d+\b|^thugs\b")


def notation_in_words(notation: str) -> Words:
    """From canonical text."""
    return say("roll-notation", notation=join(" ", map(_word, notation.split())))


def pool_dice(rolled: int, kept: int) -> Words:
    return text(str(rolled), say("roll-keep"), str(kept))


def pools_in_words(pools: str) -> Words:
    """`7k3+1k1`."""
    first, *others = pools.split("k")
    return text(first, *(text(say("roll-keep"), each) for each in others))


def hint_in_words(hint: str) -> Words:
    """What was typed stays as it was, and so does a marked label."""
    roll, mark, label = hint.partition("#")
    first, *others = _REPAIRED.split(roll)
    if not others:
        return hint
    return text(first, *map(text, map(_word, _REPAIRED.findall(roll)), others), mark + label)


def _word(word: str) -> Words:
    if option := _OPTION.fullmatch(word):
        return text(say(f"roll-option-{option[1]}"), option[2])
    if word.isalpha() and len(word) > 3:
        return say(f"roll-word-{word}")
    return pools_in_words(word) if _POOL.match(word) else word
