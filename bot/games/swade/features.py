"""Edges, hindrances and special abilities as people write them: listed, or each with its text."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from pifia.bot.table.feature_names import FEATURE_WORDS
from pifia.bot.text.gear_numbers import with_their_numbers
from pifia.bot.text.typed_words import word, word_table
from pifia.bot.text.vocabulary import is_spelling_of
from pifia.grammar.sheet_layout import Gap
from pifia.grammar.sheet_lists import pieces_of
from pifia.grammar.sheet_parts import (
    Part,
    Parts,
    is_prose,
    items_of,
    lines_of,
    split_before,
    text_of,
    trimmed,
)
from pifia.rules.swade.sheet import Feature

Severity = Literal["minor", "major"] | None

_MOST_WORDS = 4
_MOST_WORDS_IN_A_LIST = 6
_LONGEST_NAME = 60
_OWN_REMARKS = ("swade-not-automated", "swade-which-weapon")


class Entry(NamedTuple):
    """With no `feature`, its parts are only text."""

    parts: Parts
    feature: Feature | None = None


class _Head(NamedTuple):
    """A name such as `Size 2`, then its brackets, and the `mark` at `end` that leads to a text."""

    name: Parts
    asides: Parts
    end: int
    mark: str | None

    @property
    def words(self) -> int:
        return sum(each.kind == "WORD" for each in self.name)

    @property
    def severity(self) -> Severity:
        return severity_in(self.asides)


def read_features(parts: Parts, *, listed: bool, severity: Severity = None) -> Iterator[Entry]:
    """Unless `listed` under a heading, only one that is known, or has a severity, counts."""
    for paragraph in _paragraphs(parts):
        head = _head(paragraph, 0)
        if head.mark == "COLON" and len(head.name) == 1 and (given := severity_in(head.name)):
            paragraph, severity = paragraph[head.end + 1 :], given
        elif _is_talk(paragraph, head):
            yield Entry(paragraph)
            continue
        for piece in _pieces(paragraph):
            if piece and not (listed and word("none", among="sheet-words").get(text_of(piece))):
                yield Entry(piece, _feature(piece, severity, listed=listed))


def _is_talk(paragraph: Parts, head: _Head) -> bool:
    """Sentences of their own, with no name before them."""
    if not paragraph or paragraph[0].gap <= Gap.LINE or head.mark != "COMMA" or head.asides:
        return False
    titled = any(each.text[0].isupper() for each in head.name[1:])
    ended = paragraph[-1].kind == "STOP" and is_prose(paragraph)
    return head.words >= _MOST_WORDS and ended and not titled


def severity_in(parts: Parts) -> Severity:
    words = (each for part in parts for each in (part, *part.inside) if each.kind == "WORD")
    found = next(filter(None, (word_table("swade-severities").get(e.text) for e in words)), None)
    return "minor" if found == "minor" else "major" if found else None


def is_known(name: str) -> bool:
    first = name.partition(" ")[0].partition("/")[0]
    return bool(FEATURE_WORDS.key(name) or word_table("swade-abilities").get(first))


def _head(parts: Parts, start: int) -> _Head:
    end, last = start, min(len(parts), start + 2 * _MOST_WORDS_IN_A_LIST)
    while end < last and (end == start or parts[end].gap <= Gap.LINE) and _is_of_a_name(parts, end):
        end += 1
    name = parts[start:end]
    while end < min(len(parts), last + 2) and parts[end].kind == "ASIDE":
        end += 1
    mark = parts[end].kind if end < len(parts) and parts[end].gap <= Gap.LINE else None
    return _Head(name, parts[start + len(name) : end], end, mark)


def _is_of_a_name(parts: Parts, index: int) -> bool:
    part = parts[index]
    if part.kind == "DASH":
        return part.text == "-" and not part.gap
    return part.kind in ("WORD", "NUMBER", "SIGNED") or part.text in ("/", "&", "'", "’", "¡", "!")


def _paragraphs(parts: Parts) -> Iterator[Parts]:
    start, bulleted = 0, bool(parts) and parts[0].gap is Gap.BULLET
    own = _head(parts, 0)
    for index in range(1, len(parts)):
        part, before = parts[index], parts[index - 1]
        if part.gap > Gap.LINE:
            opens = True
        elif part.kind != "WORD" or not (part.gap is Gap.LINE or before.kind in ("STOP", "COMMA")):
            continue
        elif bulleted or before.kind == "COLON":
            opens = part.gap is Gap.LINE and part.marked and not before.marked
        elif index < own.end:
            # A name that was wrapped, unless either half is one by itself.
            halves = text_of(parts[start:index]), text_of(_head(parts, index).name)
            opens = own.mark == "COLON" and any(map(is_known, halves))
            opens = opens and not FEATURE_WORDS.key(text_of(own.name))
        else:
            opens = _opens(_head(parts, index), before, in_a_text=_has_text(own))
        if opens:
            yield parts[start:index]
            start, own = index, _head(parts, index)
    yield parts[start:]


def _opens(head: _Head, before: Part, *, in_a_text: bool) -> bool:
    if not 0 < head.words <= _MOST_WORDS:
        return False
    name, in_a_list = text_of(head.name), before.text == ","
    if head.mark == "COLON" or (head.mark == "DASH" and is_known(name)):
        unsure = in_a_list or (before.kind == "WORD" and name[0].islower())
        return is_known(name) or bool(head.severity) or not unsure or not in_a_text
    if head.severity and head.mark == "WORD":
        return True
    ends = head.mark in (None, "COMMA", "STOP") or bool(head.asides)
    # Not the end of the sentence in `Bite: Str+d4; Grab.`
    in_a_row = before.text == ";" and name[0].isupper() and head.mark != "STOP"
    is_an_edge = FEATURE_WORDS.key(name) or in_a_row
    numbered = is_known(name) and head.name[-1].kind != "WORD" and not in_a_list
    stands_alone = (ends and (is_an_edge or numbered)) or _is_a_numbered_line(head.name)
    return in_a_text and bool(head.severity or stands_alone)


def _is_a_numbered_line(name: Parts) -> bool:
    """`Size 2`, with the next ability's name on the line below."""
    first, *below = lines_of(name)
    numbered = first[0].gap is Gap.LINE and first[-1].kind != "WORD" and is_known(text_of(first))
    return bool(numbered and below and below[0][0].text[0].isupper())


def _has_text(head: _Head) -> bool:
    return head.mark in ("COLON", "DASH") or (head.mark == "WORD" and bool(head.asides))


def _pieces(paragraph: Parts) -> Iterator[Parts]:
    """From the first that has a text, or is followed by a sentence, they are all one."""
    pieces = with_their_numbers(
        [each for piece in pieces_of(paragraph, is_known) for each in _loosely_listed(piece)]
    )
    for place, piece in enumerate(pieces):
        head = _head(piece, 0)
        continued = pieces[place + 1 :] and _is_a_sentence(pieces[place + 1], head)
        on_its_line = not _has_text(head) or (
            head.mark == "WORD" and piece[head.end].gap is Gap.LINE
        )
        if continued or not on_its_line or _is_a_sentence(piece, None):
            yield [part for each in pieces[place:] for part in each]
            return
        yield trimmed(piece)


def _is_a_sentence(piece: Parts, previous: _Head | None) -> bool:
    head = _head(piece, 0)
    if head.severity or FEATURE_WORDS.key(text_of(head.name)) or _known_start(piece):
        return False
    if previous and previous.name and previous.severity and piece[0].text[0].islower():
        return head.words > (2 if previous.name[0].text[0].isupper() else 3)
    listed = piece[-1].kind == "COMMA" or (previous and previous.mark == "COMMA") or not previous
    return head.words > (_MOST_WORDS_IN_A_LIST if listed else _MOST_WORDS)


def _loosely_listed(piece: Parts) -> list[Parts]:
    """`Alertness - Quick - Brave`, or `Loyal (minor) and Habit (major)`."""

    def parts_two(index: int) -> bool:
        part = piece[index]
        spaced = part.gap and (part.kind == "DASH" or part.text == "/")
        return bool(spaced or word("and", among="sheet-words").get(part.text))

    def starts(index: int) -> bool:
        after_a_severity = piece[index].kind == "WORD" and severity_in(piece[index - 1 : index])
        bracketed = after_a_severity and piece[index - 1].kind == "ASIDE" and not parts_two(index)
        return parts_two(index - 1) or bool(bracketed and _head(piece, index).severity)

    runs = split_before(piece, starts)
    at, names = 0, []
    for run in runs:
        at += len(run)
        names.append(run[:-1] if at < len(piece) and parts_two(at - 1) else run)
    heads = [_head(each, 0) for each in names]
    if len(runs) < 2 or any(not 0 < e.words <= _MOST_WORDS or _has_text(e) for e in heads):
        return [piece]
    known = any(each.severity or FEATURE_WORDS.key(text_of(each.name)) for each in heads[1:])
    capitals = len(runs) > 2 and all(each[0].text[0].isupper() for each in names)
    return names if known or capitals or any(each.text == "/" for each in piece) else [piece]


def _feature(piece: Parts, severity: Severity, *, listed: bool) -> Feature | None:
    head = _head(piece, 0)
    # The next line of a column is its text, and no more of its name.
    if (
        head.words > _MOST_WORDS
        and (lines := split_before(head.name, lambda i: piece[i].gap > 1))[1:]
    ):
        head = _Head(lines[0], (), len(lines[0]), None)
    name, rest = head.name, piece[head.end :]
    given = head.severity
    if len(name) > 1 and not given and (given := severity_in(name[-1:])):
        name = name[:-1]
    key = FEATURE_WORDS.key(text_of(name))
    if key is None and listed and (length := _known_start(piece)):
        key = FEATURE_WORDS.key(text_of(piece[:length])) or ""
        return Feature(key, given or severity, text_of(piece[length:]))
    most = _MOST_WORDS_IN_A_LIST if not rest or head.mark == "COLON" else _MOST_WORDS
    fits = 0 < head.words <= most and len(text_of(name)) <= _LONGEST_NAME
    if not (fits and (key or name[0].kind == "WORD") and (listed or key or given)):
        return None
    text = text_of(
        rest[1:] if rest and rest[0].kind in ("COLON", "DASH", "STOP", "COMMA") else rest
    )
    said = " ".join(filter(None, (*map(_said_in, head.asides), text.rstrip(",;"))))
    return Feature(key or text_of(name), given or severity, said)


def _said_in(aside: Part) -> str:
    """Neither a severity alone, nor what the bot itself adds when it shows a sheet."""
    items = items_of(aside.inside)
    own = [e for e in items if not any(is_spelling_of(key, text_of(e)) for key in _OWN_REMARKS)]
    if all(len(each) == 1 and severity_in(each) for each in own):
        return ""
    return text_of(aside.inside) if own == items else ", ".join(map(text_of, own))


def _known_start(piece: Parts) -> int:
    """How many words name the edge in `Trademark Weapon Colt`, with nothing to set it apart."""
    head = _head(piece, 0)
    lengths = (n for n in (3, 2) if n < len(head.name) and FEATURE_WORDS.key(text_of(piece[:n])))
    return next(lengths, 0)
