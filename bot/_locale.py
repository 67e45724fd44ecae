"""The bot's words, from the Fluent files in locales/.

A message's id starts with the name of its file, which is read on first use. In a message,
`this` is code and *this* is bold.
"""

import re
import threading
from enum import Enum
from functools import cache
from pathlib import Path
from typing import TypeAlias

from fluent.runtime import FluentBundle, FluentResource
from fluent.runtime.types import fluent_number

from pifia.bot._text import Piece, Span, Style, Text, plain, text

LANGUAGES = ("en", "es")
LOCALES = Path(__file__).parent / "locales"

Argument: TypeAlias = int | Enum | Piece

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
    def __init__(self, language: str) -> None:
        self.language = language

    def say(self, key: str, /, **arguments: Argument) -> Text:
        """The message `key` or `key.attribute`.

        Numbers and enums go to Fluent, which may select on them. Text goes around it, so
        that it is neither read as markup nor dropped for its length.
        """
        slots: dict[str, Piece] = {}
        values: dict[str, object] = {}
        for name, argument in arguments.items():
            if isinstance(argument, Enum):
                values[name] = str(argument.value)
            elif isinstance(argument, int):
                values[name] = fluent_number(int(argument), useGrouping=False)
            else:
                values[name] = slot = chr(_FIRST_SLOT + len(slots))
                slots[slot] = argument
        return _styled(self._format(key, values), slots)

    def plain(self, key: str, /, **arguments: Argument) -> str:
        return plain(self.say(key, **arguments))

    def has(self, key: str) -> bool:
        name, _, attribute = key.partition(".")
        bundle = self._bundle(name)
        with _FLUENT:
            return bundle.has_message(name) and (
                not attribute or attribute in bundle.get_message(name).attributes
            )

    def _bundle(self, name: str) -> FluentBundle:
        return _load(self.language, name.partition("-")[0])

    def _format(self, key: str, values: dict[str, object]) -> str:
        name, _, attribute = key.partition(".")
        bundle = self._bundle(name)
        with _FLUENT:
            message = bundle.get_message(name)
            pattern = message.attributes[attribute] if attribute else message.value
            assert pattern is not None
            formatted, errors = bundle.format_pattern(pattern, values)
        if errors:
            raise LookupError(key, errors)
        return str(formatted)


@cache
def _load(language: str, feature: str) -> FluentBundle:
    bundle = FluentBundle([language], use_isolating=False)
    source = (LOCALES / language / f"{feature}.ftl").read_text(encoding="utf-8")
    bundle.add_resource(FluentResource(source))
    return bundle


def _styled(template: str, slots: dict[str, Piece]) -> Text:
    style = Style.PLAIN
    spans: list[Span] = []
    for part in _MARKUP.split(template):
        if part == "`" or (part == "*" and style is not Style.CODE):
            style = Style.PLAIN if style is _STYLES[part] else _STYLES[part]
            continue
        spans += (
            Span(span.text, style) if span.style is Style.PLAIN else span
            for span in text(slots.get(part, part))
        )
    return text(*spans)
