"""A message as Discord's clients show it."""

import re

_MARKUP = re.compile(
    r"""
      \\(?P<escaped>[^0-9A-Za-z\s])
    | ```(?:[\w+.#-]+\n)?\n*(?P<pre>.+?)\n*```
    | (?P<ticks>``?)(?P<code>.*?[^`])(?P=ticks)(?!`)
    | \[(?P<masked>(?:\\.|[^\]\\])+)\]\(<?https?://[^)]*\)
    | <(?P<quiet_link>https?://[^\s>]+)>
    | (?P<link>https?://[^\s<]+[^<.,:;"')\]\s])
    | (?P<mention><(?:@[!&]?|\#)\d+>|@everyone|@here)
    | (?P<widget><(?:t:-?\d+(?::\w)?|a?:\w+:\d+|/[\w -]+:\d+)>)
    | \*\*(?P<bold>(?:\\.|[^\\])+?)\*\*(?!\*)
    | __(?P<underline>(?:\\.|[^\\])+?)__(?!_)
    | \*(?=\S)(?P<italic>(?:\\.|[^\\*])+?)\*
    | \b_(?P<slanted>(?:\\.|[^\\_])+?)_\b
    | ~~(?P<strike>(?:\\.|[^\\])+?)~~
    | \|\|(?P<spoiler>.+?)\|\|
    | ^[ ]*(?:\#{1,3}|-\#|>|>>>|[-*])[ ]+(?P<block>[^\n]*)
    """,
    re.VERBOSE | re.DOTALL | re.MULTILINE,
)
_LITERAL = {"pre", "code", "link", "quiet_link", "mention", "widget"}


def rendered(content):
    """The text that is seen, and each stretch of it that is more than text, with its kind."""
    styled = []

    def show(found):
        kind, inner = found.lastgroup, found[found.lastgroup]
        if kind == "escaped":
            return inner
        text, within = (inner, []) if kind in _LITERAL else rendered(inner)
        styled.extend([(kind, text), *within])
        return text

    return _MARKUP.sub(show, content), styled
