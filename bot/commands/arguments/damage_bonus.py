"""A number added to damage by hand."""

from collections.abc import Iterable
from dataclasses import dataclass

from pifia.bot.commands.arguments.argument import Given, Match, Surroundings
from pifia.bot.commands.arguments.numbers import Bonus, take_modifier
from pifia.bot.text.locale import Locale
from pifia.bot.text.typed_words import usual_word, word
from pifia.bot.text.words import Words
from pifia.grammar.arguments import Tokens


@dataclass(frozen=True)
class DamageBonus(Bonus):
    """`damage+2` or `+2 to damage`. In `-1 damage+2`, the first number is the roll's."""

    def read(self, tokens: Tokens, table: Surroundings, given: Given) -> Match | None:
        if tokens.keyword(word("damage")):
            tokens.separator(":=")
            return None if (value := take_modifier(tokens)) is None else Match(value)
        if (value := take_modifier(tokens)) is None:
            return None
        joined = tokens.keyword(word("to", "at", "of"))
        if not tokens.keyword(word("damage")):
            return None
        has_its_own = tokens.comes("SIGNED", "POOL_CHANGE") and (tokens.touching or not joined)
        return None if has_its_own else Match(value)

    def spellings(self, table: Surroundings) -> Iterable[str]:
        return (spelling for spelling, _ in word("damage").named)

    def shown(self, locale: Locale) -> Words:
        return f"{usual_word(locale.language, 'damage')}+N"
