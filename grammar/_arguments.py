"""Typed arguments for the commands that take something other than dice."""

from functools import cache
from typing import Any, cast

from lark import Lark, Token, Transformer, UnexpectedInput

from pifia.grammar._folding import fold
from pifia.grammar._limits import MAX_LENGTH
from pifia.grammar._tokens import load_grammar


class UsageError(ValueError):
    """The arguments are not of a shape that the command takes."""


class _Builder(Transformer[Token, Any]):
    def optional_word(self, children: list[Token | None]) -> str | None:
        return children[0] and children[0].value


@cache
def _parser() -> Lark:
    return load_grammar("arguments", _Builder(), ["optional_word"])


def optional_word(arguments: str) -> str | None:
    """One folded word, or nothing."""
    if len(arguments) > MAX_LENGTH:
        raise UsageError
    try:
        return cast("str | None", _parser().parse(fold(arguments).text, start="optional_word"))
    except UnexpectedInput:
        raise UsageError from None
