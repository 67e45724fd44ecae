"""A command that is not carried out."""

from collections.abc import Callable

from pifia.bot._locale import Argument, Locale
from pifia.bot._text import Text, text


class RefusedError(Exception):
    """Raised anywhere in a command, it undoes the command and becomes the reply."""

    def __init__(self, why: str | Callable[[Locale], Text], /, **arguments: Argument) -> None:
        """`why` is a message's key, or a function that words a longer answer."""
        super().__init__(why)
        self._why = why
        self._arguments = arguments

    def explain(self, locale: Locale) -> Text:
        if isinstance(self._why, str):
            return text("⚠️ ", locale.say(self._why, **self._arguments))
        return text("⚠️ ", self._why(locale))
