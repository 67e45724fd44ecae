"""`/lang`."""

from pifia.bot._context import Context
from pifia.bot._locale import supported
from pifia.bot._refusal import RefusedError

_NAMES = {"english": "en", "ingles": "en", "spanish": "es", "espanol": "es", "castellano": "es"}


def choose(context: Context, name: str | None) -> None:
    if name is None:
        context.reply(context.locale.say("chat-language"))
        return
    language = _NAMES.get(name) or supported(name)
    if language is None:
        raise RefusedError("chat-language-unknown")
    context.table.language = language
    context.record(f"lang {language}", [{"kind": "language", "language": language}])
    context.reply(context.locale.say("chat-language-set"))
