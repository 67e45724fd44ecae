"""A verb agrees with a group's or a squad's name, where its message has a `.plural`."""

from pifia.bot.text.locale import Locale
from pifia.bot.text.spans import Span
from pifia.bot.text.words import Phrase, Words
from pifia.rules.play.characters import everyone
from pifia.rules.play.scene import Scene


def agreeing(scene: Scene, words: Words) -> Words:
    if not isinstance(words, Phrase) or (several := in_the_plural(words)) is words:
        return words
    name = words.arguments.get("name")
    name = name.text if isinstance(name, Span) else name
    return several if name and any(each.plural == name for each in everyone(scene)) else words


def in_the_plural(phrase: Phrase) -> Phrase:
    key = f"{phrase.key}.plural"
    return Phrase(key, phrase.arguments) if Locale("en").has(key) else phrase
