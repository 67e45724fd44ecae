"""What the bot has to say, as data: in no language yet, and with its secrets marked.

A `Locale` turns it into text. The log stores it, so a phrase's key and arguments must go on
meaning the same.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from enum import Enum
from typing import Any, NamedTuple, TypeAlias

from pifia.bot.text.spans import Span, Style

_MOST_PARTS = 250


@dataclass(frozen=True, slots=True)
class Selector:
    """An argument that picks a variant of its message."""

    value: str


@dataclass(frozen=True, slots=True)
class Phrase:
    key: str
    arguments: Mapping[str, "int | Selector | Words"]


@dataclass(frozen=True, slots=True)
class Joined:
    """The parts that come to something, with `separator` between them."""

    separator: str
    parts: tuple["Words", ...]
    working: bool = False


@dataclass(frozen=True, slots=True)
class Secret:
    """For the GMs and `owner`, in private. Everyone else gets `instead`."""

    words: "Words"
    instead: "Words" = None
    owner: str | None = None


Words: TypeAlias = str | Span | Phrase | Joined | Secret | None
Argument: TypeAlias = int | Enum | Selector | Words


class Reader(NamedTuple):
    """A member reading in private."""

    member: str
    is_gm: bool


SEES_ALL = Reader("", is_gm=True)


def say(key: str, /, **arguments: Argument) -> Phrase:
    """The message `key` or `key.attribute`."""
    return Phrase(
        key,
        {
            name: Selector(str(value.value)) if isinstance(value, Enum) else value
            for name, value in arguments.items()
        },
    )


def text(*parts: Words) -> Joined:
    return Joined("", parts)


def join(separator: str, parts: Iterable[Words]) -> Joined:
    return Joined(separator, tuple(parts))


def lines(*parts: Words) -> Joined:
    return Joined("\n", parts)


def dotted(*parts: Words) -> Joined:
    return Joined(" · ", parts)


def foldable(working: Words) -> Words:
    """A roll's dice and sums, without its verdict. The log does not keep the mark."""
    return working and Joined("", (working,), working=True)


def code(content: str) -> Span:
    return Span(content, Style.CODE)


def example(command: str) -> Span:
    return Span(command, Style.TEMPLATE if "\n" in command else Style.CODE)


def bold(content: str) -> Span:
    return Span(content, Style.BOLD)


def struck(content: str) -> Span:
    return Span(content, Style.STRUCK)


def hidden_if(hidden: bool, words: Words, instead: Words = None) -> Words:
    return Secret(words, instead) if hidden else words


def may_see(reader: Reader | None, secret: Secret) -> bool:
    """The one rule for secrets. With no `reader`, it is the table that is looking."""
    return reader is not None and (reader.is_gm or reader.member == secret.owner)


def seen_by(reader: Reader | None, words: Words) -> Words:
    """`words` with nothing left in them that `reader` may not see."""
    match words:
        case Secret():
            if may_see(reader, words):
                return replace(words, words=seen_by(reader, words.words))
            return seen_by(reader, words.instead)
        case Joined(separator, parts):
            return Joined(separator, tuple(seen_by(reader, part) for part in parts), words.working)
        case Phrase(key, arguments):
            return Phrase(
                key,
                {
                    name: value if isinstance(value, int | Selector) else seen_by(reader, value)
                    for name, value in arguments.items()
                },
            )
    return words


def has_secrets(words: int | Selector | Words) -> bool:
    parts = [words]
    for part in parts:
        if type(part) is Joined:
            parts += part.parts
        elif type(part) is Phrase:
            parts += part.arguments.values()
        elif type(part) is Secret:
            return True
    return False


def abridged(words: Words) -> Words:
    """The first parts, enough for a long line: so many in plain sight, and as many secret."""
    left = {False: _MOST_PARTS, True: _MOST_PARTS}

    def cut(part: Any, *, hidden: bool) -> Any:
        if part is None:
            return None
        if isinstance(part, Secret):
            left[True] -= 1
            if left[True] <= 0:
                return cut(part.instead, hidden=hidden)
            secret, instead = cut(part.words, hidden=True), cut(part.instead, hidden=hidden)
            return Secret(secret, instead, part.owner)
        left[hidden] -= 1
        if left[hidden] < 0 and not isinstance(part, int | Selector):
            return None
        if isinstance(part, Joined):
            return Joined(part.separator, tuple([cut(each, hidden=hidden) for each in part.parts]))
        if isinstance(part, Phrase):
            return Phrase(part.key, {k: cut(v, hidden=hidden) for k, v in part.arguments.items()})
        return part

    start: Words = cut(words, hidden=False)
    return start


def as_json(words: int | Selector | Words) -> Any:
    match words:
        case str() | int():
            return words
        case Span(content, Style.MENTION):
            return content
        case Span(content, style):
            return {"text": content, "style": style.value}
        case Selector(value):
            return {"is": value}
        case Phrase(key, arguments):
            return {"say": key, "with": {name: as_json(v) for name, v in arguments.items()}}
        case Joined(separator, parts):
            return {"join": separator, "parts": [as_json(part) for part in parts if part]}
        case Secret():
            hidden, instead = as_json(words.words), as_json(words.instead)
            return {"secret": hidden, "instead": instead, "owner": words.owner}
    return words


def from_json(data: Any) -> Words:
    """Raises ValueError for what `as_json` cannot have written."""
    match data:
        case None | str():
            return data
        case {"text": str(content), "style": style}:
            return Span(content, Style(style))
        case {"say": str(key), "with": dict(arguments)}:
            return Phrase(key, {name: _argument(value) for name, value in arguments.items()})
        case {"join": str(separator), "parts": list(parts)}:
            return Joined(separator, tuple(map(from_json, parts)))
        case {"secret": hidden, "instead": instead, "owner": str() | None as owner}:
            return Secret(from_json(hidden), from_json(instead), owner)
    raise ValueError("not words")


def _argument(data: Any) -> int | Selector | Words:
    match data:
        case int():
            return data
        case {"is": str(value)}:
            return Selector(value)
    return from_json(data)
