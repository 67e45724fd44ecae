"""Between Matrix events and the engine's messages and replies."""

import json
import re
from html import escape
from typing import Any, NamedTuple
from urllib.parse import quote, unquote

from pifia.bot.messages import Choice, Reply
from pifia.bot.text.spans import Span, Style, plain

KEYS = (*(f"{digit}\ufe0f\u20e3" for digit in range(1, 10)), "🔟")

# Marks a message that has numbered choices.
HAS_CHOICES = "pifia.choices"

_TAGS = {Style.BOLD: "strong", Style.STRUCK: "del", Style.CODE: "code"}
_TYPED = (Style.CODE, Style.TEMPLATE)
# Element swallows commands that start with a slash.
_SLASH = re.compile(r"(?<!\S)/(?=[^\W\d])")
_QUOTED_REPLY = re.compile(r"\A(?:>.*\n)+\n?")
# How Element X writes a mention.
_MENTION = re.compile(
    r"\[(?:\\.|[^][\\\n]){0,255}\]"
    r"\(https://matrix\.to/#/(?:@|%40)([^\s:)]{1,255}?)(?::|%3[Aa])[^\s)]{1,255}\)"
)
# An event is 65,536 bytes at most, and encryption adds a third.
_MOST_BYTES = 45_000


class Said(NamedTuple):
    """`id` is that of the first wording. `answers` is the event that it replies to."""

    id: str
    text: str
    edited: bool
    answers: str | None


def read_text(event: dict[str, Any]) -> Said | None:
    """None for a notice, which is how bots speak, and for whatever has no words."""
    content = event["content"]
    relation = content.get("m.relates_to") or {}
    edited = relation.get("rel_type") == "m.replace"
    content = content.get("m.new_content", {}) if edited else content
    kind, body = content.get("msgtype"), content.get("body")
    captioned = kind in ("m.file", "m.image") and content.get("filename") not in (None, body)
    if not isinstance(body, str) or not (kind in ("m.text", "m.emote") or captioned):
        return None
    answers = relation.get("m.in_reply_to", {}).get("event_id")
    text = _QUOTED_REPLY.sub("", body) if answers else body
    # Quoted, since a handle may be a long run of words and numbers.
    text = _MENTION.sub(lambda found: f'"@{unquote(found[1])}"', text)
    real_reply = None if relation.get("is_falling_back") else answers
    return Said(relation["event_id"] if edited else event["event_id"], text, edited, real_reply)


def choice_number(key: str) -> int | None:
    """Counted from 0, in digits or as an emoji, whose invisible marks differ between clients."""
    digits = key.strip().replace("🔟", "10").rstrip("\ufe0f\u20e3")
    return int(digits) - 1 if re.fullmatch(r"[1-9][0-9]?", digits) else None


def open_choices(reply: Reply) -> list[Choice]:
    """Everyone sees a reaction or a number, so a secret choice has neither."""
    return [choice for choice in reply.choices if not choice.secret]


def content_of(reply: Reply) -> dict[str, Any]:
    spans, choices = list(reply.spans), open_choices(reply)
    for number, choice in enumerate(choices):
        key = KEYS[number] if number < len(KEYS) else f"{number + 1}."
        spans += [Span(f"\n{key} {choice.label}: "), Span(choice.command[:100], Style.CODE)]
    spans = [Span(_SLASH.sub("!", s.text), Style.CODE) if s.style in _TYPED else s for s in spans]
    called = sorted({span.person for span in spans if span.person})
    bare = {
        # The default push rules silence every notice.
        "msgtype": "m.text" if called or reply.to else "m.notice",
        "body": plain(spans),
        # With its mentions given, a name or an @room in the text calls nobody else.
        "m.mentions": {"user_ids": called} if called else {},
        HAS_CHOICES: bool(choices),
    }
    html = {"format": "org.matrix.custom.html", "formatted_body": "".join(map(_html, spans))}
    return bare | html if len(json.dumps(bare | html)) <= _MOST_BYTES else bare


def edit_of(event_id: str, reply: Reply) -> dict[str, Any]:
    relation = {"rel_type": "m.replace", "event_id": event_id}
    # The short body is for clients that show an edit as a message of its own.
    fallback = content_of(Reply((Span("* " + reply.text.partition("\n")[0]),)))
    return fallback | {"m.new_content": content_of(reply), "m.relates_to": relation}


def thread_of(event: dict[str, Any]) -> str | None:
    relation = event["content"].get("m.relates_to") or {}
    return relation.get("event_id") if relation.get("rel_type") == "m.thread" else None


def relation_to(event_id: str, thread: str | None) -> dict[str, Any]:
    within = {"rel_type": "m.thread", "event_id": thread, "is_falling_back": False}
    return {"m.relates_to": {"m.in_reply_to": {"event_id": event_id}} | (within if thread else {})}


def _html(span: Span) -> str:
    content = escape(span.text).replace("\n", "<br>").replace("  ", " &nbsp;")
    if span.person:
        return f'<a href="https://matrix.to/#/{quote(span.person)}">{content}</a>'
    tag = _TAGS.get(span.style)
    return f"<{tag}>{content}</{tag}>" if tag else content
