"""What must hold for any text at all. The property tests and the fuzzer share it."""

import json
import random

from pifia.bot.text.dice.errors import explain
from pifia.bot.text.dice.notation import notation_in_words
from pifia.bot.text.dice.rolls import render_rolls
from pifia.bot.text.locale import LANGUAGES, Locale
from pifia.bot.text.spans import fits, one_line, plain
from pifia.grammar import NotationError, parse
from pifia.grammar.chat import is_bare_roll, read_invocation
from pifia.grammar.posts import marks_in
from pifia.rules import roll
from pifia.rules.dice.sources import RandomDice


def check_any_text(text):
    read_invocation(text)
    is_bare_roll(text)
    list(marks_in(text))
    try:
        expression = parse(text)
    except NotationError as error:
        _check_refusal(error, text)
    else:
        _check_roll(expression)


def _check_refusal(error, text):
    assert 0 <= error.position <= len(text)
    for hint in error.hints:
        assert len(parse(one_line(hint, len(hint))).lines) == len(parse(hint).lines)
    for language in LANGUAGES:
        assert fits(Locale(language).render(explain(error, text, command="r")))


def _check_roll(expression):
    if len(str(expression)) <= 1000:
        assert parse(str(expression)) == expression
    results = roll(expression, RandomDice(random.Random(0)))
    assert len(results) == sum(line.times for line in expression.lines)
    for result in results:
        json.dumps(result.as_dict())
        assert parse(result.notation).lines[0].roll == result.roll
    for language in LANGUAGES:
        locale = Locale(language)
        assert fits(locale.render(render_rolls(locale, "Ana", results)))
        shown = plain(locale.render(notation_in_words(results[0].notation)))
        assert len(shown) > 1000 or parse(shown).lines[0].roll == results[0].roll
