"""Why notation was refused, where, and what to type instead."""

from pifia.bot._locale import Locale
from pifia.bot._text import Text, code, join, lines, one_line, text
from pifia.grammar import NotationError
from pifia.grammar._errors import Code

_AROUND = 24
_LONGEST_HINT = 200
# The whole text is at fault, so there is nowhere to point.
_NO_PLACE = (Code.EMPTY, Code.TOO_LONG, Code.TOO_MANY_DICE, Code.TOO_MANY_ROLLS, Code.TOO_DEEP)


def explain(locale: Locale, error: NotationError, typed: str, *, in_chat: bool = False) -> Text:
    key = f"notation-{error.code.replace('_', '-')}"
    hints = [one_line(hint) for hint in error.hints if len(hint) <= _LONGEST_HINT]
    if in_chat:
        hints = [locale.plain("notation-as-command", roll=hint) for hint in hints]
    pointless = error.code in _NO_PLACE or (error.code == Code.NO_DICE and ";" not in typed)
    return lines(
        locale.say(key, limit=error.limit or 0),
        None if pointless else _pointer(typed, error.position),
        _suggestion(locale, hints) if hints else _example(locale, key),
    )


def _pointer(typed: str, position: int) -> Text:
    before, after = typed[:position], typed[position:]
    if len(before) > _AROUND:
        before = "…" + before[-_AROUND:]
    return text(code(one_line(f"{before}👉{after}", len(before) + _AROUND)))


def _suggestion(locale: Locale, hints: list[str]) -> Text:
    if len(hints) == 1:
        return locale.say("notation-meant", hint=hints[0])
    return lines(locale.say("notation-meant-one-of"), join("\n", map(code, hints)))


def _example(locale: Locale, key: str) -> Text | None:
    return locale.say(f"{key}.example") if locale.has(f"{key}.example") else None
