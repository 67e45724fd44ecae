"""The bot's words, from the Fluent files in locales/.

A message's id starts with the name of its file, which is read on first use. In a message,
`this` is code and *this* is bold.
"""

import re
import threading
from functools import cache
from pathlib import Path

from fluent.runtime import FluentBundle, FluentResource
from fluent.runtime.types import fluent_number

from pifia.bot._text import Span, Style, Text, merged, plain
from pifia.bot._words import Argument, Joined, Phrase, Reader, Secret, Selector, Words, say, seen_by

LANGUAGES = ("en", "es")
LOCALES = Path(__file__).parent / "locales"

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

    def render(self, words: Words, reader: Reader | None = None) -> Text:
        """`words` as the table may see them, or as `reader` may in private."""
        return merged(self._spans(seen_by(reader, words)))

    def plain(self, key: str, /, **arguments: Argument) -> str:
        return plain(self.render(say(key, **arguments)))

    def has(self, key: str) -> bool:
        name, _, attribute = key.partition(".")
        bundle = self._bundle(name)
        with _FLUENT:
            return bundle.has_message(name) and (
                not attribute or attribute in bundle.get_message(name).attributes
            )

    def _spans(self, words: Words) -> list[Span]:
        match words:
            case str():
                return [Span(words)] if words else []
            case Span():
                return [words] if words.text else []
            case Secret():
                return self._spans(words.words)
            case Joined(separator, parts):
                shown = filter(None, map(self._spans, parts))
                return [span for part in shown for span in (Span(separator), *part)][1:]
            case Phrase():
                return self._phrase(words)
        return []

    def _phrase(self, phrase: Phrase) -> list[Span]:
        """Text goes around Fluent, which would drop a long value, and is never read as markup."""
        slots: dict[str, list[Span]] = {}
        values: dict[str, object] = {}
        for name, argument in phrase.arguments.items():
            if isinstance(argument, Selector):
                values[name] = argument.value
            elif isinstance(argument, int):
                values[name] = fluent_number(int(argument), useGrouping=False)
            else:
                values[name] = slot = chr(_FIRST_SLOT + len(slots))
                slots[slot] = self._spans(argument)
        return _styled(self._format(phrase.key, values), slots)

    def _bundle(self, name: str) -> FluentBundle:
        feature = name.partition("-")[0]
        if feature not in _features():  # A key may come from an imported file.
            raise LookupError(name)
        return _load(self.language, feature)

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
def _features() -> set[str]:
    return {path.stem for path in (LOCALES / LANGUAGES[0]).iterdir()}


@cache
def _load(language: str, feature: str) -> FluentBundle:
    bundle = FluentBundle([language], use_isolating=False)
    source = (LOCALES / language / f"{feature}.ftl").read_text(encoding="utf-8")
    bundle.add_resource(FluentResource(source))
    return bundle


def _styled(template: str, slots: dict[str, list[Span]]) -> list[Span]:
    style = Style.PLAIN
    spans: list[Span] = []
    for part in _MARKUP.split(template):
        if part == "`" or (part == "*" and style is not Style.CODE):
            style = Style.PLAIN if style is _STYLES[part] else _STYLES[part]
            continue
        spans += (
            Span(span.text, style) if span.style is Style.PLAIN else span
            for span in slots.get(part, [Span(part)])
        )
    return [span for span in spans if span.text]
