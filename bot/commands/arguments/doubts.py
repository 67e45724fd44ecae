"""What reads as a command, but may well have meant more than that, or less."""

from itertools import islice

from pifia.bot.commands.arguments.argument import Surroundings
from pifia.bot.commands.arguments.characters import Who
from pifia.bot.commands.arguments.prose import MOST_SENTENCES
from pifia.bot.commands.arguments.reader import Reading, read
from pifia.bot.commands.arguments.stray_modifiers import does_it_count, stray_modifiers
from pifia.bot.commands.arguments.texts import Flavour
from pifia.bot.text.typed_words import pattern_of, word, word_table
from pifia.grammar.arguments import Tokens
from pifia.grammar.limits import MAX_LENGTH
from pifia.grammar.sentences import Sentence, sentences, split_at_mark

# Narration is full of the other verbs, so there only an attack is taken for a deed.
_DEEDS = ("attack", "reload", "run", "drink", "heal", "aim", "defend", "grapple", "stand", "climb")


def two_deeds(key: str, typed: str, reading: Reading) -> tuple[str, str] | None:
    """`drink and shoot Bart`, cut in two, if the second deed would be lost."""
    if not (reading.narration or _idle(reading)):
        return None
    first = _sentences(typed)[0].text
    tokens = Tokens(first)
    for place in range(len(tokens)):
        ahead = tokens.at(place)
        ahead.separator(",")
        ahead.keyword(word("and"))
        ahead.keyword(word("then"))
        if ahead.position == place:
            continue
        ahead.keyword(word("doer"))
        verb, start = ahead.position, ahead.next.start
        deed = _deed(ahead.word()) if ahead.comes("WORD") else None
        narrated = deed == "attack" and first[start:] in reading.narration
        if deed not in (None, key) and (narrated or verb in _idle(reading)):
            return first[: tokens.at(place).next.start].strip(), typed.lstrip()[start:]
    return None


def name_apart(typed: str, reading: Reading, table: Surroundings) -> Sentence | None:
    """The `Ana` of `attack Bart. Ana.`, who may be one more, or only spoken of."""
    first, *later = _sentences(typed)
    for each in later:
        taken = not each.bare and f", {each.text}" in reading.tokens.typed
        if not taken or Tokens(each.text).keyword(word("and")):
            continue
        arguments = [argument for _, argument in read(reading.form, each.text, table).fits.values()]
        if arguments and all(isinstance(one, Who) and one.repeats for one in arguments):
            before = read(reading.form, first.text, table).clauses[-1]
            if all(one.name in before for one in arguments):
                return each
    return None


def refuse_a_stray_modifier(reading: Reading, table: Surroundings) -> None:
    """If the command would take it. After `#`, a plain number is only text."""
    narration, given = reading.narration, reading.tokens.typed
    if "+" not in narration and "-" not in narration:
        return
    to_damage = rf"(?: (?:{pattern_of(word('to', 'at', 'of'))} )?{pattern_of(word('damage'))}\b)?"
    strays = stray_modifiers(narration, given, suffix=to_damage, numbers=not reading.label)
    for modifier, rest in strays:
        counted, tail = f"{given} {modifier}", f" # {rest}" if rest else ""
        if read(reading.form, counted[:MAX_LENGTH], table).complete:
            raise does_it_count(modifier, counted + tail, given + tail)


def _sentences(typed: str) -> list[Sentence]:
    found = sentences(split_at_mark(typed)[0], word("abbreviation"))
    return [each._replace(text=each.text[:MAX_LENGTH]) for each in islice(found, MOST_SENTENCES)]


def _idle(reading: Reading) -> list[int]:
    """The places of the words that do nothing."""
    flavour = (at for at, (_, each) in reading.fits.items() if isinstance(each, Flavour))
    return [*reading.unknown, *flavour]


def _deed(verb: str) -> str | None:
    entry = word_table("commands").get(verb) or word_table("verbs").get(verb) or ""
    return key if (key := entry.partition(" ")[0]) in _DEEDS else None
