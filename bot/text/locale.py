"""The bot's words, from the Fluent files in locales/.

A message's id starts with the name of its file, which is read on first use. In a message,
`this` is code and *this* is bold, and the terms `-gm` and `-gm-capital` are what the table's
game calls its GM.
"""

import re
import threading
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from typing import TypeAlias

from fluent.runtime import FluentBundle, FluentResource
from fluent.runtime.types import fluent_number

from pifia.bot.text.spans import Span, Style, Text, inert, plain
from pifia.bot.text.words import (
    Argument,
    Joined,
    Phrase,
    Reader,
    Secret,
    Selector,
    Words,
    may_see,
    say,
)

LANGUAGES = ("en", "es")
LOCALES = Path(__file__).parents[1] / "locales"

# Text, its style, for a mention its person, and whether it is a roll's working.
_Piece: TypeAlias = (
    tuple[str, Style] | tuple[str, Style, str | None] | tuple[str, Style, None, bool]
)

_GM = {"en": "GM", "es": "DJ"}
_FIRST_SLOT = 0xE000
_MARKUP = re.compile(r"([`*\ue000-\ue0ff])")
_STYLES = {"`": Style.CODE, "*": Style.BOLD}
# Fluent compiles a message on first use, and not in a way that two threads can share.
_FLUENT = threading.Lock()


def supported(tag: str | None) -> str | None:
    """The language of a tag such as `es-419` or `es_ES.UTF-8`, if the bot speaks it."""
    language = re.split(r"[-_.]", (tag or "").lower())[0]
    return language if language in LANGUAGES else None


class Locale:
    def __init__(self, language: str, game: str | None = None) -> None:
        self.language, self.game = language, game

    def render(self, words: Words, reader: Reader | None = None) -> Text:
        """`words` as the table may see them, or as `reader` may in private."""
        runs = groupby(self._pieces(words, reader, Style.PLAIN), itemgetter(slice(1, None)))
        return tuple(
            [Span(inert("".join([piece[0] for piece in run])), *look) for look, run in runs]
        )

    def plain(self, key: str, /, **arguments: Argument) -> str:
        return plain(self.render(say(key, **arguments)))

    def opening(self, words: Words, reader: Reader | None, length: int) -> str:
        """As plain text, stopping soon after `length` characters, however many would follow."""
        return plain(_Opening(self, length).render(words, reader))

    def has(self, key: str) -> bool:
        name, _, attribute = key.partition(".")
        bundle = _bundle(self.language, name)
        with _FLUENT:
            return bundle.has_message(name) and (
                not attribute or attribute in bundle.get_message(name).attributes
            )

    def _pieces(self, words: Words, reader: Reader | None, style: Style) -> list[_Piece]:
        """`style` is for the text that has none of its own."""
        if isinstance(words, str):
            return [(words, style)] if words else []
        if isinstance(words, Joined):
            pieces: list[_Piece] = []
            for part in words.parts:
                if part and (shown := self._pieces(part, reader, style)):
                    pieces += (
                        [(words.separator, style), *shown] if pieces and words.separator else shown
                    )
            return [(p[0], p[1], None, True) for p in pieces] if words.working else pieces
        if isinstance(words, Phrase):
            return self._phrase(words, reader, style)
        if isinstance(words, Span) and words.person:
            return [(words.text, words.style, words.person)]
        if isinstance(words, Span):
            return self._pieces(
                words.text, reader, style if words.style is Style.PLAIN else words.style
            )
        if isinstance(words, Secret):
            return self._pieces(
                words.words if may_see(reader, words) else words.instead, reader, style
            )
        return []

    def _phrase(self, phrase: Phrase, reader: Reader | None, around: Style) -> list[_Piece]:
        """Text goes around Fluent, which would drop a long value, and is never read as markup."""
        slots: dict[str, Words] = {}
        values: list[tuple[str, int | str]] = []
        for name, argument in phrase.arguments.items():
            if isinstance(argument, Selector):
                values.append((name, argument.value))
            elif isinstance(argument, int):
                values.append((name, argument))
            else:
                slots[slot := chr(_FIRST_SLOT + len(slots))] = argument
                values.append((name, slot))
        pieces = []
        gm = _gm_word(self.language, self.game)
        for part, style in _template(self.language, phrase.key, tuple(values), gm):
            pieces += self._pieces(
                slots.get(part, part), reader, around if style is Style.PLAIN else style
            )
        return pieces


class _Opening(Locale):
    """Parts that come to nothing are counted too, since nested messages can multiply them."""

    def __init__(self, locale: Locale, length: int) -> None:
        super().__init__(locale.language, locale.game)
        self._characters, self._parts = length, 3 * length

    def _pieces(self, words: Words, reader: Reader | None, style: Style) -> list[_Piece]:
        self._parts -= 1
        if min(self._characters, self._parts) <= 0:
            return []
        if isinstance(words, str):
            words = words[: self._characters]
            self._characters -= len(words)
        return super()._pieces(words, reader, style)


@lru_cache(maxsize=4096)
def _template(
    language: str, key: str, values: tuple[tuple[str, int | str], ...], gm: str = ""
) -> tuple[tuple[str, Style], ...]:
    name, _, attribute = key.partition(".")
    bundle = _bundle(language, name, gm)
    given = {
        variable: fluent_number(int(value), useGrouping=False) if isinstance(value, int) else value
        for variable, value in values
    }
    with _FLUENT:
        message = bundle.get_message(name)
        pattern = message.attributes[attribute] if attribute else message.value
        assert pattern is not None
        formatted, errors = bundle.format_pattern(pattern, given)
    if errors:
        raise LookupError(key, errors)
    return tuple(_styled(str(formatted)))


@lru_cache(maxsize=32)
def _gm_word(language: str, game: str | None) -> str:
    """Empty for the usual one."""
    if game not in _features() or not Locale(language).has(f"{game}-gm"):
        return ""
    return _template(language, f"{game}-gm", ())[0][0]


def _bundle(language: str, name: str, gm: str = "") -> FluentBundle:
    feature = name.partition("-")[0]
    if feature not in _features():  # A key may come from an imported file.
        raise LookupError(name)
    return _load(language, feature, gm or _GM[language])


@cache
def _features() -> set[str]:
    return {path.stem for path in (LOCALES / LANGUAGES[0]).glob("*.ftl")}


@cache
def _load(language: str, feature: str, gm: str) -> FluentBundle:
    bundle = FluentBundle([language], use_isolating=False)
    source = (LOCALES / language / f"{feature}.ftl").read_text(encoding="utf-8")
    terms = f"-gm = {gm}\n-gm-capital = {gm[0].upper()}{gm[1:]}\n"
    bundle.add_resource(FluentResource(terms + source))
    return bundle


def _styled(template: str) -> Iterator[tuple[str, Style]]:
    style = Style.PLAIN
    for part in filter(None, _MARKUP.split(template)):
        if part == "`" or (part == "*" and style is not Style.CODE):
            style = Style.PLAIN if style is _STYLES[part] else _STYLES[part]
        else:
            yield part, style
