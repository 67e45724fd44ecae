"""Styled text that belongs to no platform."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum, auto
from itertools import groupby
from typing import TypeAlias

# Telegram's limits, the tightest of any platform. Of its 100 styled stretches, the rest are
# left to the adapter, which needs one for each label or name that it must keep inert.
MESSAGE_LENGTH = 4096
MESSAGE_STYLES = 75

_BREAKS = re.compile(r"[\t-\r\x85\u2028\u2029]+")
# Control characters, lone surrogates, and the marks that reorder the text after them.
_UNSAFE = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]")


class Style(StrEnum):
    PLAIN = auto()
    BOLD = auto()
    STRUCK = auto()
    CODE = auto()


@dataclass(frozen=True, slots=True)
class Span:
    """Text to be shown as it is: nothing inside it is markup."""

    text: str
    style: Style = Style.PLAIN


Text: TypeAlias = tuple[Span, ...]
Piece: TypeAlias = str | Span | Text


def text(*pieces: Piece) -> Text:
    """The pieces in a row, neighbours of one style merged."""
    spans = (span for piece in pieces for span in _spans(piece) if span.text)
    return tuple(
        Span("".join(span.text for span in run), style)
        for style, run in groupby(spans, lambda span: span.style)
    )


def join(separator: str, pieces: Iterable[Piece | None]) -> Text:
    """The pieces that are not empty, with `separator` between them."""
    return text(*[part for piece in pieces if piece for part in (separator, piece)][1:])


def lines(*pieces: Piece | None) -> Text:
    return join("\n", pieces)


def code(content: str) -> Span:
    return Span(content, Style.CODE)


def struck(content: str) -> Span:
    return Span(content, Style.STRUCK)


def plain(spans: Iterable[Span]) -> str:
    return "".join(span.text for span in spans)


def one_line(typed: str, most: int | None = None) -> str:
    """Someone's words, unable to pass for another line of the reply, and cut to `most`."""
    return shorten(_UNSAFE.sub("", _BREAKS.sub(" ", typed)).strip(), most)


def shorten(content: str, most: int | None) -> str:
    return content if most is None or len(content) <= most else content[: most - 1] + "…"


def utf16_length(content: str) -> int:
    return len(content.encode("utf-16-le", "surrogatepass")) // 2


def fits(spans: Text) -> bool:
    return utf16_length(plain(spans)) <= MESSAGE_LENGTH


def within_styles(spans: Text) -> Text:
    """`spans` with only as many styles as one message shows, bold ones kept longest."""
    for style in (Style.CODE, Style.STRUCK, Style.BOLD):
        if sum(span.style is not Style.PLAIN for span in spans) > MESSAGE_STYLES:
            spans = text(*(span.text if span.style is style else span for span in spans))
    return spans


def _spans(piece: Piece) -> Text:
    if isinstance(piece, str):
        return (Span(piece),)
    return (piece,) if isinstance(piece, Span) else piece
