"""What is only layout in a pasted sheet: line breaks, bullets, numbering and Markdown."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator
from enum import IntEnum
from typing import NamedTuple

from lark import Token

_INVISIBLE = re.compile(
    r"[\x00-\x08\x0e-\x1b\x7f\x80-\x84\x86-\x94\x96-\x9f\xad\u200b\u200e\u200f\u202a-\u202e"
    r"\u2060-\u2069\ufeff\ufe0f]"
)
_LIGATURES = {code: unicodedata.normalize("NFKC", chr(code)) for code in range(0xFB00, 0xFB07)}
_LINK = re.compile(r"\[([^\[\]\n]{1,80})\]\((?:https?:|[/#.])[^()\s]{0,300}\)")
_IMAGE = re.compile(r"!\[([^\[\]\n]{0,80})\]\(([^()\n]{1,300})\)")
_WILD_IMAGE = re.compile(r"wild[-_ ]?card|comod[ií]n|(?<![a-z])wc(?![a-z])", re.IGNORECASE)
_ESCAPED = re.compile(r"\\(?=[-+*_.()\[\]#])")
_BULLET = re.compile("[•▪▫◦‣⁃►▸➢➤◆◊\x95\ue000-\uf8ff]")
_STARTS_TEXT = "¿¡\"“«'‘+/&"
_NO_BULLETS = ("WORD", "DIE", "POOL", "RANGES", "MONEY", "FIGURE", "SIGNED", "NUMBER", "STOP")
_LONGEST_ASIDE = 150
_DEEPEST = 3


class Gap(IntEnum):
    """What stands before a part."""

    NONE = 0
    SPACE = 1
    LINE = 2
    PARAGRAPH = 3
    BULLET = 4


class Placed(NamedTuple):
    """A `marked` token is in bold or italics, or in a Markdown heading.

    One that is `starred` is on a line with an asterisk that is neither a bullet nor half of a pair.
    """

    kind: str
    text: str
    line: int
    gap: Gap
    marked: bool
    bullet: str
    starred: bool = False


def tidy(body: str) -> str:
    """The same lines, with single spaces and nothing invisible."""
    body = _INVISIBLE.sub("", unicodedata.normalize("NFC", body)).translate(_LIGATURES)
    body = _IMAGE.sub(lambda found: " ♠ " if _WILD_IMAGE.search(found[0]) else "", body)
    body = _ESCAPED.sub("", _LINK.sub(r"\1", body))
    return "\n".join(" ".join(line.split()) for line in body.splitlines())


def without_layout(lexed: Iterable[Token]) -> list[Placed]:
    tokens = list(lexed)
    numbering = _numbering(tokens)
    placed: list[Placed] = []
    gap, end, marked, heading = Gap.PARAGRAPH, 0, False, False
    bullet = ""
    stars: Counter[int] = Counter()
    for index, token in enumerate(tokens):
        kind, text = token.type, token.value
        if token.start_pos != end:
            gap = max(gap, Gap.SPACE)
        end = token.end_pos or 0
        if kind == "BREAK":
            gap = max(gap, Gap.LINE if text == "\n" else Gap.PARAGRAPH)
            marked = heading = False
        elif kind == "MARKUP" and not (text == "*" and gap >= Gap.LINE and _spaced(tokens, index)):
            marked = not marked
            stars[token.line or 1] += text.count("*")
            inside_a_name = text == "_" and gap is Gap.NONE and not _spaced(tokens, index)
            gap = Gap.SPACE if inside_a_name and tokens[index + 1].type == "WORD" else gap
        elif gap >= Gap.LINE and text in "#>|=" and (text != "=" or not _value_next(tokens, index)):
            heading = heading or text == "#"
            gap = max(gap, Gap.LINE if text == ">" else Gap.PARAGRAPH)
        elif gap >= Gap.LINE and text.startswith("---") and _ends_an_item(tokens, index):
            gap = Gap.PARAGRAPH
        elif index in numbering or _is_bullet(tokens, index, gap):
            gap, bullet = Gap.BULLET, "" if index in numbering else text
        elif text != "|" or not _value_next(tokens, index):
            text = text.replace("-\n", "").replace("\n", " ")
            placed.append(Placed(kind, text, token.line or 1, gap, marked or heading, bullet))
            gap, bullet = Gap.NONE, ""
    return [each._replace(starred=True) if stars[each.line] % 2 else each for each in placed]


def _spaced(tokens: list[Token], index: int) -> bool:
    """Whether no token touches this one's end."""
    after = tokens[index + 1 : index + 2]
    return not after or after[0].type == "BREAK" or after[0].start_pos != tokens[index].end_pos


def _value_next(tokens: list[Token], index: int) -> bool:
    """As in the next cell of a table."""
    after = tokens[index + 1 : index + 3]
    if not after or after[0].type not in ("DIE", "NUMBER", "DOTS"):
        return False
    return not after[1:] or after[1].type != "WORD"


def _is_bullet(tokens: list[Token], index: int, gap: Gap) -> bool:
    token = tokens[index]
    if token.type == "SYMBOL" and _BULLET.match(token):
        return True
    if gap < Gap.LINE or token.type in (*_NO_BULLETS, "OPEN", "CLOSE", "COLON"):
        return False
    if token.type == "DOTS":
        return token == "•" or (len(token) == 1 and not _ends_an_item(tokens, index))
    # A dash that a wrapped line happens to start with, as in `Pace:` and then `—;`.
    closed = all(each.type in ("COMMA", "STOP") for each in tokens[index + 1 : index + 2])
    alone = token.type == "DASH" and len(token) == 1 and closed
    return not alone and token not in _STARTS_TEXT and token not in ",;"


def _ends_an_item(tokens: list[Token], index: int) -> bool:
    return all(each.type in ("BREAK", "COMMA", "STOP") for each in tokens[index + 1 : index + 2])


def _numbering(tokens: list[Token]) -> set[int]:
    """The places of `1.` and `2)`, unless they only end what the line above was saying."""
    found: set[int] = set()
    opened, last = -_LONGEST_ASIDE, 0
    starts = [index for index in range(len(tokens) - 2) if _looks_numbered(tokens, index)]
    following = dict(zip(starts, [*(int(tokens[each]) for each in starts[1:]), 0], strict=False))
    for index, token in enumerate(tokens):
        if token.type == "OPEN":
            opened = index
        elif token.type == "CLOSE" and index not in found:
            opened = -_LONGEST_ASIDE
        elif index in following and index - opened >= _LONGEST_ASIDE:
            number = int(token)
            wanted = index > 1 and tokens[index - 2].type in ("WORD", "COLON")
            first = number == 1 and (following[index] in (1, 2) or not wanted)
            if first or (last and (number == last + 1 or number == last == 1)):
                found |= {index, index + 1}
                last = number
    return found


def _looks_numbered(tokens: list[Token], index: int) -> bool:
    return (
        tokens[index].type == "NUMBER"
        and (index == 0 or tokens[index - 1].type == "BREAK")
        and tokens[index + 1] in (".", ")")
    )


def paired(placed: list[Placed]) -> Iterator[Placed]:
    """A bracket with no partner nearby is a symbol like any other."""
    pairs: set[int] = set()
    opened: list[int] = []
    for index, each in enumerate(placed):
        if each.kind == "OPEN":
            opened = [*opened[1 - _DEEPEST :], index]
        elif each.kind == "CLOSE" and opened and index - (start := opened.pop()) <= _LONGEST_ASIDE:
            pairs |= {start, index}
    for index, each in enumerate(placed):
        lone = each.kind in ("OPEN", "CLOSE") and index not in pairs
        yield each._replace(kind="SYMBOL") if lone else each
