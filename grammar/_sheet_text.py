"""The layout of a pasted character sheet, whatever its game: lines, headings and items."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from pifia.grammar._arguments import Keywords

# Telegram's and Markdown's emphasis, control characters, and characters of no width.
_NOISE = re.compile(
    r"[*`]|(?<!\w)_+|_+(?!\w)|[\x00-\x08\x0e-\x1b\x7f\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]"
)
_BULLET = re.compile(r"(?:\d{1,2}[.)] |[^\w$€(¿¡\"“«'-]|-(?![\d$]))*")
_TITLED = re.compile(
    r"(?P<title>[^\W\d][\w ]{2,30}?) ?(?:\([^()]{0,30}\) ?)?(?::|=|[-–—] |[-=#. ]*$)"
)
_HEADING_AHEAD = re.compile(r"(?<=[;,.|\d)$]) ?(?=(?P<title>[^\W\d][\w ]{2,30}?) ?:)")
_FIGURE = r"\d(?:[\d.,]{0,18}\d)?(?: \d{3}(?:[.,]\d\d?)?(?!\d))*"
_MONEY = rf"(?:[$€] ?{_FIGURE}|(?<![\w.]){_FIGURE} ?(?:[$€]|d[oó]lar(?:es)?\b|dollars?\b))"
_IS_MONEY = re.compile(
    rf"(?:(?:dinero|money|cash|d[oó]lares|dollars) ?[:=]? ?(?:{_MONEY}|{_FIGURE})|{_MONEY})",
    re.IGNORECASE,
)
_ITEM = re.compile(
    rf"(?:{_IS_MONEY.pattern}|\([^()]{{0,200}}\)|[^,;|·•.]|(?<![\d)])\.|\.(?! |$))+", re.IGNORECASE
)
_AND_MONEY = re.compile(rf" (?:y|and) (?={_MONEY}\.?$)", re.IGNORECASE)
_LONGEST_ITEM = 7


class SheetLine(NamedTuple):
    """`text` is what follows the `heading`, if the line has one."""

    number: int
    heading: str | None
    text: str


def sheet_lines(body: str, headings: Keywords[str]) -> Iterator[SheetLine]:
    """A line with several headings comes as several, under one number."""
    for number, line in enumerate(unicodedata.normalize("NFC", body).splitlines(), start=1):
        tidy = " ".join(_NOISE.sub("", line).split())
        starts = [m.end() for m in _HEADING_AHEAD.finditer(tidy) if headings.get(m["title"])]
        cuts = sorted({0, *starts})
        for start, end in zip(cuts, [*cuts[1:], None], strict=True):
            text = without_bullet(tidy[start:end].rstrip(" ;,|"))
            titled = _TITLED.match(text)
            if titled and (heading := headings.get(titled["title"])):
                yield SheetLine(number, heading, without_bullet(text[titled.end() :]))
            elif text:
                yield SheetLine(number, None, text)


def without_bullet(text: str) -> str:
    bullet = _BULLET.match(text)
    return text[bullet.end() if bullet else 0 :].strip()


def items_of(text: str) -> list[str]:
    """A list's items. A comma inside brackets or inside an amount separates nothing."""
    text = _AND_MONEY.sub(", ", text)
    return [item for found in _ITEM.findall(text) if (item := without_bullet(found))]


def is_money(item: str) -> bool:
    return _IS_MONEY.fullmatch(item.rstrip(".")) is not None


def is_prose(item: str) -> bool:
    words = re.sub(r"\([^()]*\)", "", item).split()
    return len(words) > _LONGEST_ITEM or bool(re.search(r"[?!…]|\.\.|\w\w\. \w", item))


def split_head(arguments: str, starts_sheet: Keywords[bool]) -> tuple[str, str]:
    """`Morris` and the sheet: below it, after a colon, or from the first word of a sheet."""
    first, _, below = arguments.partition("\n")
    head, colon, after = first.partition(":")
    for word in re.finditer(r"[^\W\d_]+", head[:200]):
        ahead = first[word.end() :]
        if starts_sheet.get(word[0]) and re.match(r"\s*(:|(\(\w+\)\s*)?[dD]?\d)", ahead):
            return first[: word.start()].strip(" ,;-"), arguments[word.start() :]
    inline = colon and after.strip()
    return head.strip(), f"{after}\n{below}" if inline else below
