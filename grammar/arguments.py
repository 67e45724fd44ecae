"""A command's arguments, as tokens to be taken from the left."""

import re
from collections.abc import Hashable, Mapping
from functools import cache, lru_cache
from typing import Generic, NamedTuple, TypeVar

from lark import Lark, Token, Transformer

from pifia.grammar.folding import fold
from pifia.grammar.limits import MAX_LENGTH, MAX_NUMBER
from pifia.grammar.money import cents_in
from pifia.grammar.names import Named, key_of, matches
from pifia.grammar.tokens import at, load_grammar

T = TypeVar("T", bound=Hashable)

_LONGEST_NAME = 12
_LONGEST_CACHED = 60
_IN_NAMES = ("WORD", "NUMBER", "DICE", "SYMBOL")


class UsageError(ValueError):
    """The arguments are not of a shape that the command takes."""


class Keywords(Generic[T]):
    """Values by their spellings, which commas separate."""

    def __init__(self, spellings: Mapping[T, str]) -> None:
        self.named = [(each, v) for v, listed in spellings.items() for each in listed.split(", ")]
        self.by_letters = {key_of(each).replace(" ", ""): value for each, value in self.named}
        self.starts = {key[:end] for key in self.by_letters for end in range(len(key) + 1)}

    def get(self, typed: str) -> T | None:
        return self.by_letters.get(key_of(typed).replace(" ", ""))


class Item(NamedTuple):
    kind: str
    text: str
    start: int
    end: int


class _Builder(Transformer[Token, list[Token]]):
    def start(self, tokens: list[Token]) -> list[Token]:
        return tokens


@cache
def _parser() -> Lark:
    return load_grammar("arguments", _Builder(), ["start"])


def _items(typed: str) -> tuple[Item, ...]:
    source = fold(typed)
    tokens: list[Token] = _parser().parse(source.text)  # type: ignore[assignment]
    return tuple(
        Item(t.type, t.value, source.position(at(t)), source.position(at(t) + len(t)))
        for t in tokens
    )


_cached_items = lru_cache(maxsize=1024)(_items)


class Tokens:
    """Each method takes what it names if that comes next, and otherwise takes nothing."""

    def __init__(self, typed: str) -> None:
        if len(typed) > MAX_LENGTH:
            raise UsageError
        self.typed = typed
        self._items = (_items if len(typed) > _LONGEST_CACHED else _cached_items)(typed)
        self.position = 0

    def __bool__(self) -> bool:
        return self.position < len(self._items)

    def comes(self, *kinds: str) -> bool:
        return bool(self) and self._items[self.position].kind in kinds

    def keyword(self, keywords: Keywords[T]) -> T | None:
        """The longest that comes next."""
        found, joined = None, ""
        for index, item in enumerate(self._items[self.position : self.position + 6], self.position):
            if item.kind not in ("WORD", "NUMBER", "DICE") and item.text not in "'’-°":
                break
            joined += item.text if item.text.isalnum() else key_of(item.text).replace(" ", "")
            if joined not in keywords.starts:
                break
            if item.kind != "SYMBOL" and (value := keywords.by_letters.get(joined)) is not None:
                found = index + 1, value
        if found is None:
            return None
        self.position, value = found
        return value

    def __len__(self) -> int:
        return len(self._items)

    @property
    def next(self) -> Item:
        """At the end, one of no kind."""
        return (
            self._items[self.position] if self else Item("", "", len(self.typed), len(self.typed))
        )

    @property
    def touching(self) -> bool:
        """Whether the next follows the last with no space between."""
        return (
            0 < self.position < len(self) and self._items[self.position - 1].end == self.next.start
        )

    def at(self, position: int) -> "Tokens":
        """For looking elsewhere without moving."""
        other = object.__new__(Tokens)
        other.typed, other._items, other.position = self.typed, self._items, position
        return other

    def ahead(self) -> "Tokens":
        return self.at(self.position)

    def between(self, start: int, end: int) -> str:
        return self.at(start)._span(end - start)

    def number(self, *, signed: bool = False) -> int | None:
        item = self._take("NUMBER", "SIGNED") if signed else self._take("NUMBER")
        return _bounded(item.text) if item else None

    def times(self) -> int | None:
        """`x4` or `×4`."""
        ahead = self._items[self.position : self.position + 2]
        if len(ahead) < 2 or ahead[0].text not in ("x", "*") or ahead[1].kind != "NUMBER":
            return None
        self.position += 1
        return self.number()

    def modifier(self) -> int | None:
        """A number with its sign."""
        item = self._take("SIGNED")
        return _bounded(item.text) if item else None

    def pool_change(self) -> tuple[int, int] | None:
        """The dice rolled and kept of `+2k1`, both with its sign."""
        if not (item := self._take("POOL_CHANGE")):
            return None
        sign = -1 if item.text.startswith("-") else 1
        rolled, kept = map(_bounded, re.findall(r"\d+", item.text))
        return sign * rolled, sign * kept

    def numbers(self, kind: str) -> tuple[int, ...] | None:
        """Those of RANGES, as in `12/24/48`, or of a SQUAD."""
        item = self._take(kind)
        return tuple(map(_bounded, re.findall(r"\d+", item.text))) if item else None

    def money(self) -> int | None:
        """In cents."""
        if not (item := self._take("MONEY")):
            return None
        if (cents := cents_in(item.text)) is None:
            raise UsageError
        return -cents if item.text.startswith("-") else cents

    def entry(self) -> int | None:
        """`#12`, an entry of the log."""
        item = self._take("ENTRY")
        return int(item.text[1:]) if item else None

    def dice(self) -> str | None:
        item = self._take("DICE")
        return "".join(item.text.split()) if item else None

    def separator(self, marks: str = ",;:=") -> bool:
        found = self.comes("SEPARATOR") and self._items[self.position].text in marks
        self.position += found
        return found

    def name(self, named: Named[T]) -> list[T]:
        """The things that the longest run of words could name."""
        longest = 1 if self.comes("QUOTED") else self._run(*_IN_NAMES, most=_LONGEST_NAME)
        for length in range(longest, 0, -1):
            last = self._items[self.position + length - 1]
            after = self._items[self.position + length :][:1]
            # `b7` names nobody, even where `b` would, and the dash of `-q` ends no name.
            cut = any(
                each.start == last.end and (each.kind == "NUMBER" or last.text == "-")
                for each in after
            )
            if not cut and last.text != "+" and (found := matches(self._span(length), named)):
                self.position += length
                return found
        return []

    def word(self) -> str:
        """Up to the next space, as typed."""
        length = int(bool(self))
        while (after := self.at(self.position + length)).touching and not after.comes("SEPARATOR"):
            length += 1
        return self._take_span(length)

    def words(self, *kinds: str) -> str:
        """A quoted text, or a run of words and of any other `kinds`, as typed."""
        if self.comes("QUOTED"):
            return self._take_span(1)[1:-1]
        return self._take_span(self._run("WORD", "SYMBOL", *kinds))

    def rest(self) -> str:
        return self._take_span(len(self._items) - self.position)

    def since(self, position: int) -> str:
        """What has been taken since `position`, as typed."""
        length, self.position = self.position - position, position
        return self._take_span(length)

    def _take(self, *kinds: str) -> Item | None:
        if not self.comes(*kinds):
            return None
        self.position += 1
        return self._items[self.position - 1]

    def _run(self, *kinds: str, most: int = MAX_LENGTH) -> int:
        ahead = self._items[self.position : self.position + most]
        return next((i for i, item in enumerate(ahead) if item.kind not in kinds), len(ahead))

    def _span(self, length: int) -> str:
        items = self._items[self.position : self.position + length]
        return self.typed[items[0].start : items[-1].end] if items else ""

    def _take_span(self, length: int) -> str:
        typed = self._span(length)
        self.position += length
        return typed


def _bounded(digits: str) -> int:
    if abs(value := int(digits.replace(" ", ""))) > MAX_NUMBER:
        raise UsageError
    return value
