"""Showing exchanges, in colour where the terminal has it."""

import json

from rich.console import Console
from rich.text import Text

from pifia.bot.adapters.terminal.room import TABLE, Exchange
from pifia.bot.adapters.terminal.transcript import Speaker, Turn
from pifia.bot.text.locale import Locale
from pifia.bot.text.spans import Style, one_line

_STYLES = {
    Style.BOLD: "bold",
    Style.MENTION: "bold",
    Style.STRUCK: "strike dim",
    Style.CODE: "cyan",
    Style.TEMPLATE: "cyan",
}
_INDENT = "  "


class Screen:
    def __init__(self, locale: Locale, *, as_json: bool) -> None:
        self._locale = locale
        self._as_json = as_json
        self._console = Console(soft_wrap=True)
        self._notes = Console(soft_wrap=True, stderr=True)

    def title(self, speaker: Speaker) -> str:
        private = f" ({self._locale.plain('host-play-private')})" if speaker.private else ""
        return f"{speaker.name}{private}: "

    def echo(self, turn: Turn) -> None:
        if not self._as_json:
            said = f"\n{_INDENT}".join(map(one_line, turn.text.split("\n")))
            self._console.print(Text.assemble((self.title(turn.speaker), "bold green"), said))

    def answer(self, exchange: Exchange) -> None:
        if self._as_json:
            print(json.dumps(exchange.as_dict()), flush=True)
            return
        for delivered in exchange.replies:
            if delivered.to != TABLE:
                self._console.print(
                    Text(self._locale.plain("host-play-to", name=delivered.to), "dim")
                )
            spans = ((span.text, _STYLES.get(span.style, "")) for span in delivered.reply.spans)
            self._console.print(Text.assemble(*spans))
            for number, choice in enumerate(delivered.reply.choices, start=1):
                command = (one_line(choice.command, 100), _STYLES[Style.CODE])
                self._console.print(Text.assemble(f"{_INDENT}{number} [{choice.label}] ", command))
            if delivered.reply.file:
                self._console.print(Text(f"{_INDENT}📎 {delivered.reply.file.name}"))
        self._console.print()

    def note(self, words: str) -> None:
        self._notes.print(Text(words, "yellow"))
