"""Styled text that belongs to no platform, and fitting it into messages."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import TypeAlias

# Telegram's limits, the tightest of any platform. Of its 100 styled stretches, the rest are
# left to the adapter, which needs one for each label or name that it must keep inert.
MESSAGE_LENGTH = 4096
MESSAGE_STYLES = 75
# Of narration, which is not echoed back whole.
LONGEST_ECHO = 200

_BREAKS = re.compile(r"[\t-\r\x85\u2028\u2029]+")
# Control characters, lone surrogates, and the marks that reorder the text after them.
_UNSAFE = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]")


class Style(StrEnum):
    """More may be added: show one that you do not know as plain.

    A TEMPLATE is a command of several lines, for its reader to copy and change.
    """

    PLAIN = auto()
    BOLD = auto()
    STRUCK = auto()
    CODE = auto()
    LINK = auto()
    MENTION = auto()
    TEMPLATE = auto()


@dataclass(frozen=True, slots=True)
class Span:
    """Text to be shown as it is: nothing inside it is markup. A mention calls `person`.

    What is `working` is a roll's dice and sums, which may be folded away.
    """

    text: str
    style: Style = Style.PLAIN
    person: str | None = None
    working: bool = False


Text: TypeAlias = tuple[Span, ...]


def merged(spans: Iterable[Span]) -> Text:
    """Neighbours of one style as one span."""
    runs: list[Span] = []
    for span in spans:
        if runs and _look(runs[-1]) == _look(span):
            runs[-1] = replace(span, text=runs[-1].text + span.text)
        elif span.text:
            runs.append(span)
    return tuple(runs)


def _look(span: Span) -> tuple[Style, str | None, bool]:
    return span.style, span.person, span.working


def plain(spans: Iterable[Span]) -> str:
    return "".join(span.text for span in spans)


def one_line(typed: str, most: int | None = None) -> str:
    """Someone's words, unable to pass for another line of the reply, and cut to `most`."""
    return shorten(_UNSAFE.sub("", _BREAKS.sub(" ", typed)).strip(), most)


def inert(content: str) -> str:
    """Lines of text, with nothing in them that a terminal or a client would act on."""
    if content.replace("\n", "").isprintable():
        return content
    return "\n".join(_UNSAFE.sub("", _BREAKS.sub(" ", line)) for line in content.split("\n"))


def is_one_line(content: str) -> bool:
    """Whether `one_line` would take nothing out of it."""
    return not (_UNSAFE.search(content) or _BREAKS.search(content))


def shorten(content: str, most: int | None) -> str:
    return content if most is None or len(content) <= most else content[: most - 1] + "…"


def utf16_length(content: str) -> int:
    return len(content.encode("utf-16-le", "surrogatepass")) // 2


def fits(spans: Text) -> bool:
    return utf16_length(plain(spans)) <= MESSAGE_LENGTH


def messages(spans: Text, length: int = MESSAGE_LENGTH) -> Iterator[Text]:
    """`spans` in as few messages as hold them, cut between lines where there is a choice."""
    content, start = plain(spans), 0
    if content.strip() and 2 * len(content) <= length and len(spans) <= MESSAGE_STYLES:
        yield merged(spans)
        return
    while start < len(content):
        end = start + length
        while (over := utf16_length(content[start:end]) - length) > 0:
            end = min(end, len(content)) - (over + 1) // 2
        if end < len(content):
            breaks = (content.rfind(mark, start + length // 4, end) for mark in "\n ")
            end = next((found + 1 for found in breaks if found > 0), end)
        if content[start:end].strip():
            yield _within_styles(_slice(spans, start, end))
        start = end


def _slice(spans: Text, start: int, end: int) -> Text:
    parts = []
    for span in spans:
        if start < len(span.text) and end > 0:
            parts.append(replace(span, text=span.text[max(start, 0) : end]))
        start, end = start - len(span.text), end - len(span.text)
    return merged(parts)


def _within_styles(spans: Text) -> Text:
    """`spans` with only as many styles as one message shows, bold ones kept longest."""
    for style in (Style.CODE, Style.STRUCK, Style.BOLD):
        if sum(span.style is not Style.PLAIN for span in spans) > MESSAGE_STYLES:
            spans = merged(replace(s, style=Style.PLAIN) if s.style is style else s for s in spans)
    return spans
