"""`pifia odds`: one expression, no database."""

import json
from pathlib import Path

from pifia.bot.adapters.host_error import HostError
from pifia.bot.host.roll_once import refuse_notation
from pifia.bot.text.dice.chart import draw
from pifia.bot.text.dice.notation import notation_in_words
from pifia.bot.text.dice.odds import show_odds
from pifia.bot.text.locale import Locale
from pifia.bot.text.spans import plain
from pifia.bot.text.words import lines, text
from pifia.grammar import NotationError
from pifia.rules import odds


def odds_once(locale: Locale, expression: str, chart: Path | None, *, as_json: bool) -> int:
    """Print the odds, and return the exit status."""
    try:
        chances = odds(expression)
    except NotationError as error:
        return refuse_notation(locale, error, expression, as_json=as_json)
    title = notation_in_words(str(chances.roll))
    if chart:
        try:
            chart.write_bytes(draw(chances, plain(locale.render(title)), locale))
        except OSError as error:
            raise HostError(
                "host-play-unsaved", path=str(chart), reason=str(error.strerror)
            ) from None
    words = lines(text("📊 ", title), show_odds(chances))
    print(json.dumps(chances.as_dict()) if as_json else plain(locale.render(words)))
    return 0
