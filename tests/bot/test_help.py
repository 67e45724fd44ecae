"""Every example that the bot gives must work."""

import pytest

from pifia.bot import Person, Style
from pifia.bot._commands.table import COMMANDS
from pifia.bot._locale import LANGUAGES, Locale
from pifia.grammar import parse
from pifia.grammar._diagnosis import has_dice
from tests.support.messages import incoming

EXAMPLES = [
    (language, example)
    for language in LANGUAGES
    for command in COMMANDS
    for example in command.examples(Locale(language))
]


@pytest.mark.parametrize(("language", "example"), EXAMPLES)
def test_example(engine, language, example):
    outcome = engine.handle(incoming(example, sender=Person("1", "Ana", language)))
    assert outcome.replies
    assert not outcome.refused


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_notation_in_help_parses(language):
    shown = [s.text for s in Locale(language).say("help-topic-dice") if s.style is Style.CODE]
    assert len(shown) > 20
    for text in shown:
        # The parts of a pool are shown without it.
        parse(text if has_dice(text.lower()) and not text.startswith("+") else f"7k3 {text}")
