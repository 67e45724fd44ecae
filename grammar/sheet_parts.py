"""A pasted sheet as parts, whatever its game, and the items that they make."""

import itertools
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from itertools import takewhile
from typing import NamedTuple, TypeAlias, TypeVar

from lark import Lark, Token, Transformer

from pifia.grammar.sheet_layout import Gap, paired, tidy, without_layout
from pifia.grammar.tokens import load_grammar

T = TypeVar("T")

VALUES = ("DIE", "POOL", "RANGES", "MONEY", "FIGURE", "SIGNED", "NUMBER", "DOTS")
_MOST_WORDS_IN_AN_ITEM = 7
_LONGEST_ABBREVIATION = 3
_EMBLEMS = "★☆⭐✪✯✭✶✹♠♤♣♥♦🃏☠"
_WORD_PROCESSOR_BULLETS = "\uf0b7\uf0a7\uf0d8\uf0fc\uf076"
_QUOTED_BEFORE, _QUOTED_AFTER, _LONGEST_QUOTE = 3, 2, 12


class Part(NamedTuple):
    """`kind` is a terminal of sheet.lark, or ASIDE: brackets, with the parts `inside` them."""

    kind: str
    text: str
    line: int
    gap: Gap
    marked: bool = False
    # The glyph that stood before it.
    bullet: str = ""
    starred: bool = False
    inside: "tuple[Part, ...]" = ()
    # Its order in the text, by which it is known again.
    place: int = -1


Parts: TypeAlias = Sequence[Part]


class _Builder(Transformer[Token, list[Part]]):
    def start(self, children: list[Token | Part]) -> list[Part]:
        return [each if isinstance(each, Part) else each.value for each in children]

    def aside(self, children: list[Token | Part]) -> Part:
        opening, *inside, _ = self.start(children)
        return opening._replace(kind="ASIDE", text=f"({text_of(inside)})", inside=tuple(inside))


@cache
def _parser() -> Lark:
    return load_grammar("sheet", _Builder(), ["start"], lexer="basic", postlex=_KeepLayout())


class _KeepLayout:
    """Lark drops the terminals that no rule uses, unless a postlexer asks for them."""

    always_accept = ("BREAK", "MARKUP")

    def process(self, stream: Iterable[Token]) -> Iterable[Token]:
        return stream

    def __repr__(self) -> str:
        return "layout"


def parts_of(body: str) -> list[Part]:
    """Any text has them."""
    lexed = _parser().parse_interactive(tidy(body))
    tokens = lexed.lexer_thread.lex(lexed.parser_state)  # type: ignore[no-untyped-call]
    for place, each in enumerate(paired(without_layout(tokens))):
        lexed.parser_state.feed_token(Token(each.kind, Part(*each, (), place)))
    parts: list[Part] = lexed.feed_eof()  # type: ignore[no-untyped-call]
    return parts


def text_of(parts: Parts) -> str:
    """As typed, on one line."""
    return "".join(f" {each.text}" if each.gap else each.text for each in parts).lstrip()


def source_of(parts: Parts) -> str:
    """A text that has those parts."""
    gaps = ("", " ", "\n", "\n\n", "\n• ")
    texts = (f"**{each.text}**" if each.marked else each.text for each in parts)
    before = (
        f"\n{e.bullet} " if is_emblem(e.bullet) or e.bullet == "*" else gaps[e.gap] for e in parts
    )
    last = {each.line: each for each in parts if each.starred}
    after = (" *" if last.get(each.line) is each else "" for each in parts)
    return "".join(map("".join, zip(before, texts, after, strict=True))).strip()


def is_emblem(glyph: str) -> bool:
    """One such as books print by the name of a major character. PDFs give a private-use one."""
    private = "\ue000" <= glyph <= "\uf8ff" and glyph not in _WORD_PROCESSOR_BULLETS
    return len(glyph) == 1 and (private or glyph in _EMBLEMS)


def without_emblem(name: str) -> tuple[str, bool]:
    """And whether it had one at either end. A pair of asterisks is only emphasis."""
    for glyph, rest in ((name[:1], name[1:]), (name[-1:], name[:-1])):
        if is_emblem(glyph) or (glyph == "*" and "*" not in rest):
            return rest.strip(), True
    return name, False


def split_before(parts: Sequence[T], starts: Callable[[int], object]) -> list[Sequence[T]]:
    """`starts` is asked about each place but the first."""
    cuts = [0, *(index for index in range(1, len(parts)) if starts(index)), len(parts)]
    return [parts[start:end] for start, end in itertools.pairwise(cuts) if end > start]


def lines_of(parts: Parts, gap: Gap = Gap.LINE) -> list[Parts]:
    """Split at each gap that is at least `gap`. Brackets are never split."""
    return split_before(parts, lambda index: parts[index].gap >= gap)


def items_of(parts: Parts, gap: Gap = Gap.PARAGRAPH) -> list[Parts]:
    """Split at commas, full stops, bullets and blank lines. A line break is a space."""

    def starts(index: int) -> bool:
        return parts[index].gap >= gap or ends_an_item(parts, index - 1)

    return [item for each in split_before(parts, starts) if (item := trimmed(each))]


def ends_an_item(parts: Parts, index: int) -> bool:
    if parts[index].kind != "STOP":
        return parts[index].kind == "COMMA"
    after = parts[index + 1 : index + 2]
    before = parts[index - 1] if index else parts[index]
    # Not that of `Colt .45`, `Dr. Watt` or `Con. Generales`.
    short = before.kind == "WORD" and len(before.text) <= _LONGEST_ABBREVIATION
    abbreviated = short and before.text[0].isupper()
    return not after or (after[0].gap > (Gap.SPACE if abbreviated else Gap.NONE))


def trimmed(parts: Parts) -> Parts:
    """Without the punctuation at either end."""
    start, end = 0, len(parts)
    while start < end and parts[start].kind in ("COMMA", "COLON", "DASH"):
        start += 1
    while start < end and parts[end - 1].kind in ("COMMA", "STOP"):
        end -= 1
    return parts[start:end]


def has_numbers(parts: Parts) -> bool:
    return any(each.kind in VALUES or has_numbers(each.inside) for each in parts)


def is_prose(parts: Parts) -> bool:
    """Too long for the name of a thing, or an exclamation."""
    words = sum(each.kind == "WORD" for each in parts)
    exclaims = any(each.kind == "STOP" and each.text != "." for each in parts)
    return words > _MOST_WORDS_IN_AN_ITEM or exclaims


def numbers_in(parts: Parts) -> list[str]:
    """Each run of numbers, quoted with the few words around it."""
    quotes: list[str] = []
    for item in items_of(list(_without_long_asides(parts))) if has_numbers(parts) else ():
        spans: list[list[int]] = []
        for index in (index for index, each in enumerate(item) if has_numbers([each])):
            start, end = max(index - _QUOTED_BEFORE, 0), index + 1 + _QUOTED_AFTER
            if spans and start <= spans[-1][1] and end - spans[-1][0] <= _LONGEST_QUOTE:
                spans[-1][1] = end
            else:
                spans.append([start, end])
        quotes += [text_of(trimmed(item[start:end])) for start, end in spans]
    return quotes


def _without_long_asides(parts: Parts) -> Iterator[Part]:
    for part in parts:
        if len(part.inside) > _LONGEST_QUOTE // 2:
            yield part.inside[0]._replace(gap=Gap.SPACE)
            yield from _without_long_asides(part.inside[1:])
        else:
            yield part


def figures_in(parts: Parts) -> list[str]:
    """Its numbers and dice alone."""
    found = ([each.text] if each.kind in VALUES else figures_in(each.inside) for each in parts)
    return [figure for each in found for figure in each]


def quoted_figures(name: Parts, parts: Parts) -> str:
    """`Scent 6 … +2`, where the whole text would be too much to quote."""
    words = takewhile(lambda each: each.kind == "WORD", name[:_QUOTED_BEFORE])
    return f"{text_of(list(words))} {' … '.join(figures_in(parts))}".strip()
