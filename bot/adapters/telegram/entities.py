"""Spans as text and entities. With no markup to parse, nothing needs escaping."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from telegram import MessageEntity, User

from pifia.bot.text.spans import Span, Style, plain, utf16_length

_MOST_ENTITIES = 100
# A closed quote still shows this many rows, of about so many characters on a phone.
_ROWS_SHOWN, _COLUMNS = 3, 40
_TYPES = {
    Style.BOLD: MessageEntity.BOLD,
    Style.MENTION: MessageEntity.BOLD,
    Style.STRUCK: MessageEntity.STRIKETHROUGH,
    Style.CODE: MessageEntity.CODE,
    Style.TEMPLATE: MessageEntity.CODE,
    Style.LINK: MessageEntity.URL,
}
_IN_A_QUOTE = (MessageEntity.BOLD, MessageEntity.STRIKETHROUGH)
# Telegram turns these words into commands, tags, mentions and links, unless they are code.
_LIVE = re.compile(r"(?<!\w)(?:[/#]\w|\$[A-Z])|@[A-Za-z]|\w\.[^\W\d]{2}|\d\.\d+\.\d+\.\d|://")
_WORD = re.compile(r"\S+")


def entities_of(spans: Sequence[Span]) -> list[MessageEntity]:
    guards: list[MessageEntity] = []
    styles: list[MessageEntity] = []
    offset = 0
    for span in spans:
        length = utf16_length(span.text)
        if span.style is Style.PLAIN:
            guards += _guards(span.text, offset)
        elif span.person and span.person.isdigit():
            user = User(int(span.person), span.text, is_bot=False)
            guards.append(MessageEntity(MessageEntity.TEXT_MENTION, offset, length, user=user))
        elif span.style is not Style.LINK and _LIVE.search(span.text):
            guards.append(MessageEntity(MessageEntity.CODE, offset, length))
        else:
            styles.append(MessageEntity(_TYPES[span.style], offset, length))
        offset += length
    if len(guards) > _MOST_ENTITIES:
        start = guards[_MOST_ENTITIES - 1].offset
        guards[_MOST_ENTITIES - 1 :] = [MessageEntity(MessageEntity.CODE, start, offset - start)]
    # A quote may hold styles, but is not promised to hold code or a mention.
    apart = [each for each in guards + styles if each.type not in _IN_A_QUOTE]
    folds = [fold for fold in _folds(spans) if not any(_overlap(fold, each) for each in apart)]
    entities = (guards + folds + styles)[:_MOST_ENTITIES]
    return sorted(entities, key=lambda entity: (entity.offset, -entity.length))


def _folds(spans: Sequence[Span]) -> Iterator[MessageEntity]:
    """Each stretch of working that starts a line, and is long enough for some to be hidden."""
    offset, starts_a_line = 0, True
    for working, run in groupby(spans, lambda span: span.working):
        content = plain(run)
        rows = sum(-(-len(line) // _COLUMNS) for line in content.split("\n"))
        if working and starts_a_line and rows > _ROWS_SHOWN:
            yield MessageEntity(MessageEntity.EXPANDABLE_BLOCKQUOTE, offset, utf16_length(content))
        offset, starts_a_line = offset + utf16_length(content), content.endswith("\n")


def _overlap(one: MessageEntity, other: MessageEntity) -> bool:
    return one.offset < other.offset + other.length and other.offset < one.offset + one.length


def _guards(content: str, offset: int) -> Iterator[MessageEntity]:
    """For each line, one stretch of code from its first live word to its last."""
    for line in content.splitlines(keepends=True):
        if live := [word for word in _WORD.finditer(line) if _LIVE.search(word[0])]:
            start, end = (utf16_length(line[:at]) for at in (live[0].start(), live[-1].end()))
            yield MessageEntity(MessageEntity.CODE, offset + start, end - start)
        offset += utf16_length(line)
