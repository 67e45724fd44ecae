"""Spans as Markdown, in which nothing of their text is markup."""

import re

from pifia.bot.text.spans import Span, Style, Text, merged, utf16_length

_MARKS = {Style.BOLD: "**", Style.MENTION: "**", Style.STRUCK: "~~"}
# What is markup anywhere; what starts a link or an emoji; and what starts a heading or a list.
_MARKUP = re.compile(
    r"[\\*_~`|<]|(?<=\])\(|:(?=//|\w+:)|^\(|(?:^|(?<=^ ))[#>+-]|(?<=\d)\.(?= )", re.MULTILINE
)
_NO_WIDTH = "\u200b"


def markdown(spans: Text) -> str:
    unfolded = merged(Span(each.text, each.style, each.person) for each in spans)
    return "".join(map(_written, unfolded))


def length_of(spans: Text) -> int:
    return utf16_length(markdown(spans))


def template_in(content: str) -> str:
    """The first block of code in a message that the bot wrote."""
    return content.partition("```\n")[2].partition("\n```")[0].replace(_NO_WIDTH, "")


def _written(span: Span) -> str:
    text = span.text
    if span.style is Style.LINK:
        return f"<{text}>"
    if span.style in (Style.CODE, Style.TEMPLATE):
        return _code(text)
    # `allowed_mentions` keeps these from calling anyone, but not from looking as if they did.
    text = re.sub("@(?=everyone|here)", f"@{_NO_WIDTH}", _MARKUP.sub(r"\\\g<0>", text))
    mark = _MARKS.get(span.style, "") if text.strip() else ""
    return f"{mark}{text}{mark}" + (f" <@{span.person}>" if span.person else "")


def _code(text: str) -> str:
    """Nothing can be escaped in code, so a backtick is kept from any other."""
    if "\n" in text:
        return f"```\n{text.replace('`', f'`{_NO_WIDTH}')}\n```"
    return f"`` {text.replace('`', f'`{_NO_WIDTH}')} ``" if "`" in text else f"`{text}`"
