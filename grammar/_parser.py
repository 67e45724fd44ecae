"""Text in, AST or a helpful refusal out."""

from functools import lru_cache

from pifia.grammar._diagnosis import diagnose
from pifia.grammar._errors import Code, NotationError
from pifia.grammar._folding import fold
from pifia.grammar._hints import hints
from pifia.grammar._limits import MAX_LENGTH
from pifia.grammar._reader import read
from pifia.grammar._rolls import Expression


@lru_cache(maxsize=512)
def parse(text: str) -> Expression:
    """Read dice notation, or raise NotationError. Whatever parses can be rolled."""
    if len(text) > MAX_LENGTH:
        raise NotationError(Code.TOO_LONG, MAX_LENGTH, MAX_LENGTH)
    source = fold(text)
    try:
        return read(source)
    except NotationError as fault:
        code = diagnose(fault.code, fault.position, source.text)
        meant = hints(code, fault.position, fault.limit, source)
        raise NotationError(code, source.position(fault.position), fault.limit, meant) from None
