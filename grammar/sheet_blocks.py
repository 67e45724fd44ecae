"""The stat blocks in one text, each with its title."""

from collections.abc import Hashable, Iterator
from itertools import pairwise
from typing import NamedTuple

from pifia.grammar.arguments import Keywords
from pifia.grammar.sheet_layout import Gap
from pifia.grammar.sheet_parts import (
    Part,
    Parts,
    is_emblem,
    lines_of,
    split_before,
    text_of,
    trimmed,
)
from pifia.grammar.sheet_sections import sections_of

_MOST_WORDS = 7
_RATINGS = ("DIE", "NUMBER", "DOTS")
_NEVER_IN_A_TITLE = ("COLON", "DIE", "POOL", "SIGNED", "RANGES", "MONEY", "DOTS")
# So many traits given again are another character, and not a slip.
_SURELY_ANOTHER = 3
_CLEARLY_A_TITLE = 2
_NUMBERED = 8
_LABELLED = 9


class Terms(NamedTuple):
    """A game's words. `ranks` are those such as `Wild Card`, which a title may end with."""

    headings: Keywords[str]
    traits: Keywords[str]
    ranks: Keywords[str]
    rates_in_dots: bool


class Block(NamedTuple):
    """`name` is those of its `parts` that name it."""

    parts: Parts
    name: Parts = ()

    @property
    def without_name(self) -> Parts:
        named = {each.place for each in self.name}
        named |= {each.place for each in self._title if is_emblem(each.text)}
        return [each for each in self.parts if each.place not in named]

    @property
    def has_emblem(self) -> bool:
        """Whether one stands by its name, and is not the bullet of its other lines."""
        title = self._title
        bullets = {each.bullet for each in self.parts if title and each.place > title[-1].place}
        glyphs = {glyph for each in title for glyph in (each.bullet, each.text)}
        return any(map(is_emblem, glyphs - bullets)) or self._has_an_asterisk

    @property
    def _has_an_asterisk(self) -> bool:
        """It is also a common bullet, and is taken for one if the first traits have it too."""
        if not (title := self._title):
            return False
        rated = (line for line in lines_of(self.parts) if any(e.kind == "DIE" for e in line))
        leads = title[0].bullet == "*" and next(rated, title)[0].bullet != "*"
        return leads or any(each.starred for each in self.name)

    @property
    def _title(self) -> Parts:
        named = {each.place for each in self.name}
        return next((e for e in lines_of(self.parts) if any(p.place in named for p in e)), ())


class _Title(NamedTuple):
    """`score` is how much the `line` looks like one."""

    score: int
    line: int
    name: Parts


def blocks_of(parts: Parts, terms: Terms) -> list[Block]:
    """A block starts at the likeliest title before traits that the last one has given already."""
    headed = {part.place: s.heading for s in sections_of(parts, terms.headings) for part in s.title}
    lines = [each for line in lines_of(parts) for each in _titles_set_apart(line, headed)]
    labels = {line[0].place: end for line in lines if (end := _label_end(line, terms, headed))}
    ends = [labels.get(line[0].place, 0) for line in lines]
    lines = [p for e, end in zip(lines, ends, strict=True) for p in (e[:end], e[end:]) if p]
    # A label may be a heading that is not known, so any other title comes first.
    titles = [
        each._replace(score=-1) if lines[each.line][0].place in labels else each
        for each in _titles(lines, terms, headed)
    ]
    rated = _rated_by_line(lines, terms)
    first_heading = next((i for i, line in enumerate(lines) if line[0].place in headed), len(lines))
    opening = min(
        first_heading,
        next((i for i, line in enumerate(lines) if rated[i] or line[0].kind == "DIE"), 0),
    )
    starts = [max((each for each in titles if each.line < opening), default=_Title(0, 0, ()))]
    seen: set[Hashable] = {
        trait for found in rated[: titles[0].line if titles else 0] for trait in found
    }
    best: _Title | None = None
    for title, end in zip(titles, [*(each.line for each in titles[1:]), len(lines)], strict=False):
        best = max(best or title, title)
        if not (given := {trait for found in rated[title.line : end] for trait in found}):
            continue
        under = lines[min(best.line + 1, len(lines) - 1)][0]
        opens = terms.traits.get(under.text) or headed.get(under.place) in ("traits", "skills")
        clear = opens and best.score > _CLEARLY_A_TITLE
        short = len(seen) <= _SURELY_ANOTHER + 1 or len(given) > 1
        if len(given & seen) >= (1 if clear and short else _SURELY_ANOTHER):
            starts.append(best)
            seen = set()
        seen |= given
        best = None
    cuts = [0, *(each.line for each in starts[1:]), len(lines)]
    return [
        Block([part for line in lines[cuts[i] : cuts[i + 1]] for part in line], title.name)
        for i, title in enumerate(starts)
    ]


def _titles_set_apart(line: Parts, headed: dict[int, str | None]) -> list[Parts]:
    """Some copies lose their line breaks: `SCOUT She rides ahead. Attributes: …`."""
    cuts: dict[int, Gap] = {}
    start = 0
    for index in range(1, len(line) - 1):
        opens = headed.get(line[index].place) == "traits" and line[index + 1].kind == "COLON"
        if opens and line[index - 1].place not in headed:
            cuts[index] = Gap.LINE
            if title := _in_capitals(line, start, index):
                cuts |= {title.start: Gap.PARAGRAPH, title.stop: Gap.LINE}
            start = index
    return lines_of([e._replace(gap=cuts[i]) if i in cuts else e for i, e in enumerate(line)])


def _label_end(line: Parts, terms: Terms, headed: dict[int, str | None]) -> int:
    """Where the traits start in `Mule: Agility d4, Smarts d4, …`; 0 in any other line."""
    colon = next((i for i, each in enumerate(line[: _MOST_WORDS + 1]) if each.kind == "COLON"), 0)
    label, rest = line[:colon], line[colon + 1 :]
    if not (label and rest and terms.traits.get(rest[0].text)):
        return 0
    if any(each.place in headed or terms.headings.get(each.text) for each in label):
        return 0
    return colon + 1 if len(_rated_by_line([rest], terms)[0]) >= _SURELY_ANOTHER else 0


def _in_capitals(line: Parts, start: int, end: int) -> range | None:
    """The first words in capitals that open a sentence and are no part of it."""
    for first in range(start, end):
        if first and line[first - 1].kind != "STOP":
            continue
        last = first
        while last < end and line[last].kind == "WORD" and _is_in_capitals(line[last].text):
            last += 1
        if last > first and line[last].kind == "WORD" and line[last].text[0].isupper():
            return range(first, last)
    return None


def _is_in_capitals(text: str) -> bool:
    return text.isupper() and len(text) > 1


def _rated_by_line(lines: list[Parts], terms: Terms) -> list[set[Hashable]]:
    flat = [(number, part) for number, line in enumerate(lines) for part in line]
    rated: list[set[Hashable]] = [set() for _ in lines]
    name: tuple[int, Part] | None = None
    for number, part in flat:
        if name and part.kind in _RATINGS and (trait := terms.traits.get(name[1].text)):
            rated[name[0]].add(trait)
        if part.kind not in ("COLON", "DASH", "ASIDE"):
            name = (number, part) if part.kind == "WORD" else None
    return rated


def _titles(lines: list[Parts], terms: Terms, headed: dict[int, str | None]) -> Iterator[_Title]:
    has_capitals = any(part.text[0].isupper() for line in lines for part in line)
    for index, line in enumerate(lines):
        above = lines[index - 1][-1] if index else None
        below = lines[index + 1][0] if index + 1 < len(lines) else None
        if headed.get(line[0].place) == "name":
            yield _Title(_LABELLED, index, ())
            continue
        if below is None or line[0].place in headed or not (name := _name_in(line, terms)):
            continue
        marked, first = all(each.marked for each in name), name[0]
        apart, bulleted = line[0].gap is Gap.PARAGRAPH, line[0].gap is Gap.BULLET
        # As the bot shows it: `📜 Bart · NPC`.
        marked |= bulleted and any(each.text == "·" for each in line)
        continues = above is not None and above.kind in ("COMMA", "COLON") and not apart
        lower = has_capitals and first.text[0].islower()
        if (continues or lower or below.kind in _NEVER_IN_A_TITLE) and not marked:
            continue
        goes_on = has_capitals and below.gap is Gap.LINE and below.text[0].islower()
        score = 4 * marked + 2 * apart + _is_in_capitals(text_of(name))
        score += above is None or above.kind != "WORD" or above.place in headed
        score -= 3 * (goes_on and below.place not in headed) + 2 * (bulleted and index > 0)
        # All numbered sections are equal, so the last one, under its chapter, is the title.
        if [e.kind for e in line[:2]] == ["FIGURE", "STOP"] and not terms.headings.get(
            text_of(name)
        ):
            score = _NUMBERED
        if index and _only_describes(line):
            score = min(score, 1)
        if score >= 0:
            yield _Title(score, index, name)


def _only_describes(line: Parts) -> bool:
    """A row of a table, or `Irish, 40 years old`."""
    counts = (a.kind == "NUMBER" and b.gap and b.text.islower() for a, b in pairwise(line))
    return line[-1].text == "|" or any(counts)


def _name_in(line: Parts, terms: Terms) -> Parts:
    """`Rattler` in `Rattler (WC)`. None of it, if the line is no title."""
    numbered = [each.kind for each in line[:2]] in (["FIGURE", "STOP"], ["FIGURE", "WORD"])
    line = line[1 + (line[1].kind == "STOP") :] if numbered else line
    line = line[:-1] if line and line[-1].kind == "COLON" else line
    line = next(iter(split_before(line, lambda i: line[i].text in ("·", "|"))), line)
    semicolon = next((i for i, each in enumerate(line) if each.text == ";"), 0)
    if semicolon and terms.ranks.get(line[semicolon - 1].text):
        line = line[:semicolon]
    # Stars are also how some sheets write ranks.
    if (
        line[1:]
        and is_emblem(line[-1].text)
        and (line[-1].kind != "DOTS" or not terms.rates_in_dots)
    ):
        line = line[:-1]
    if not line or line[-1].kind in ("STOP", "COMMA") or line[-1].text == ";":
        return ()
    pieces = split_before(
        line,
        lambda i: "ASIDE" in (line[i].kind, line[i - 1].kind) or line[i].kind in ("DASH", "COLON"),
    )
    named = [
        each
        for each in pieces
        if not terms.ranks.get(text_of(each)) and not _is_a_number(each) and text_of(each) != "()"
    ]
    name = trimmed([part for each in named for part in each])
    words = sum(each.kind == "WORD" for each in name)
    odd = any(each.kind in _NEVER_IN_A_TITLE for part in name for each in (part, *part.inside))
    rates = any(terms.traits.get(each.text) for each in name[-2:-1]) and name[-1].kind == "NUMBER"
    # The head of a page, as in `CHAPTER 4. BEASTS`.
    odd |= any((a.kind, b.kind) == ("NUMBER", "STOP") for a, b in pairwise(name[1:]))
    if odd or rates or not 0 < words <= _MOST_WORDS or terms.traits.get(text_of(name)):
        return ()
    return name


def _is_a_number(piece: Parts) -> bool:
    return [each.kind for each in piece[0].inside] == ["NUMBER"]
