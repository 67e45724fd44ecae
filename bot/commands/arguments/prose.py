"""Reading a command out of a post: which sentences are its arguments, and which narration."""

from collections.abc import Sequence
from enum import Enum, auto
from itertools import islice

from pifia.bot.commands.arguments.argument import Argument, Fit, Flag, Form, Surroundings, WholeText
from pifia.bot.commands.arguments.numbers import take_number
from pifia.bot.commands.arguments.reader import Reading, read
from pifia.bot.text import lookup
from pifia.bot.text.typed_words import word
from pifia.grammar.arguments import Tokens, UsageError
from pifia.grammar.limits import MAX_LENGTH
from pifia.grammar.names import key_of, nearest
from pifia.grammar.sentences import Sentence, sentences, split_at_mark

# Later sentences are narration whatever they say.
MOST_SENTENCES = 12
# So are those after very long arguments, whose tokens are read again with each sentence.
_MOST_READ_AGAIN = 400
_FEWEST_NARRATED = 3
_MOST_IN_A_BARE_NAME = 3
# One letter in four may be wrong among arguments, and one in six where it may be narration.
_ALIKE, _ALIKE_IN_PROSE = 0.75, 0.83


class Manner(Enum):
    """How much of what follows a command may be something other than its arguments."""

    # Narration may follow them.
    ACTION = auto()
    # They may come in several sentences, and end with a label.
    ORDER = auto()
    # They are one text, whatever its lines and stops.
    LINES = auto()
    # Between `[[ ]]`, where they must not be mistaken for a wiki link.
    PLAIN = auto()


def read_form(
    forms: Sequence[Form], typed: str, table: Surroundings, manner: Manner
) -> Reading | None:
    """The first that fits, or whose verb is there; else the last that needs no verb."""
    last = None
    for form in forms:
        match form.arguments:
            case [WholeText() as whole]:
                if (value := whole.read_text(typed, table)) is not None:
                    return Reading(form, Tokens(""), [{whole.name: [value]}])
                continue
        if manner is Manner.LINES:
            reading = read(form, typed, table)
        else:
            reading = _read_prose(form, typed, table, manner)
        if reading.narration and not reading.fits and form is not forms[-1]:
            continue
        if not any(each.required and isinstance(each, Flag) for each in form.arguments):
            last = reading
        elif not _has_its_verb(reading):
            continue
        if reading.complete or last is not reading:
            return reading
    return last


def _has_its_verb(reading: Reading) -> bool:
    """After a word that fits nothing, it may be part of a new name."""
    places = (
        at for at, (_, each) in reading.fits.items() if each.required and isinstance(each, Flag)
    )
    return any(all(at < unknown for unknown in reading.unknown) for at in places)


def _read_prose(form: Form, typed: str, table: Surroundings, manner: Manner) -> Reading:
    before, label = split_at_mark(typed)
    first, *later = islice(sentences(before, word("abbreviation")), MOST_SENTENCES)
    reading, narration = read(form, first.text, table, plain=manner is Manner.PLAIN), []
    if manner is Manner.ACTION and (cut := _start_of_narration(reading)) is not None:
        narration.append(first.text[cut:])
        reading = read(form, first.text[:cut], table)
    read_again = 0
    for sentence in later:
        closed = read_again > _MOST_READ_AGAIN
        read_again += len(reading.tokens)
        if longer := None if closed else _with_sentence(reading, sentence, table):
            reading = longer
        else:
            narration.append(sentence.text)
    if len(later) + 1 == MOST_SENTENCES:
        narration.append(before[later[-1].start + len(later[-1].text) :].lstrip(". \n"))
    guessed = manner is Manner.PLAIN and reading.fits and not reading.has_an_exact_word
    if (guessed or (narration and manner is not Manner.ACTION)) and not reading.unknown:
        reading.unknown, reading.refusal = [0], UsageError()
    reading.label, reading.narration = label, ". ".join(filter(None, (*narration, label)))
    return reading


def _start_of_narration(reading: Reading) -> int | None:
    """Several words that follow the arguments, and hold nothing that could change the action."""
    if not reading.unknown or reading.missing or isinstance(reading.refusal, UsageError):
        return None
    tokens, start = reading.tokens, reading.unknown[0]
    exact = {at: argument for at, (fit, argument) in reading.fits.items() if fit is Fit.EXACT}
    named = {argument.name for at, (_, argument) in reading.fits.items() if at < start}
    # Before any name, a name among them may be the one that was meant.
    if any(not (each.is_a_name and each.name in named) for at, each in exact.items() if at > start):
        return None
    cut = tokens.at(start).next.start
    tail = tokens.typed[cut:]
    before = tokens.typed[:cut].rstrip()
    if before.endswith("(") and named and not _has_a_number(tail):
        return len(before) - 1
    set_apart = before.endswith(",")
    few = len(tail.split()) < _FEWEST_NARRATED - set_apart or not reading.unknown[1:]
    nameless = not named and any(each.is_a_name for each in reading.form.arguments)
    # In `/run and shoot Bart`, the shot must not be lost.
    another = tokens.at(start).keyword(word("attacking", "shooting"))
    # In `hand shaking like a leaf`, the first word is no called shot.
    began = start - 1 in exact and word("everyday").get(tokens.at(start - 1).next.text)
    return None if few or nameless or another or began or _has_a_number(tail) else cut


def _has_a_number(narration: str) -> bool:
    """In figures, or in words and straight after the arguments."""
    return any(map(str.isdigit, narration)) or take_number(Tokens(narration)) is not None


def _with_sentence(reading: Reading, sentence: Sentence, table: Surroundings) -> Reading | None:
    """If it reads wholly as arguments, or would but for one slip."""
    typed = f"{reading.tokens.typed}, {sentence.text}" if len(reading.tokens) else sentence.text
    if sentence.spoken or len(typed) > MAX_LENGTH:
        return None
    alone = read(reading.form, sentence.text, table)
    if _only_mentions(reading, alone, sentence):
        return None
    longer = read(reading.form, typed, table)
    if reading.unknown:
        return None if longer.unknown else longer
    # After `Ana 5`, `Beto 6` is arguments that cannot be taken, and must not be lost.
    if longer.unknown and alone.fits and sentence.opens_with_a_figure and not alone.unknown:
        return longer
    fits = [fit for fit, _ in _added(reading, longer)]
    short = len(sentence.text.split()) <= _MOST_IN_A_BARE_NAME or not len(reading.tokens)
    open_to = sentence.bare or reading.missing
    least = Fit.EXACT if not open_to else Fit.ANY_WORD if short else Fit.START_OF_A_NAME
    if longer.unknown[1:] or any(fit < least for fit in fits):
        return None
    if _is_a_phrase(reading, longer, sentence):
        return None
    if longer.unknown:
        slip = longer.word_at(longer.unknown[0])
        few = len(sentence.text.split()) <= _MOST_IN_A_BARE_NAME + 1
        near = longer.refusal or (few and meant_by(slip, longer, table, _ALIKE_IN_PROSE))
        return longer if near or any(map(str.isdigit, slip)) else None
    filler = longer.clauses == reading.clauses
    return longer if fits or filler or sentence.opens_with_a_figure else None


def _added(reading: Reading, longer: Reading) -> list[tuple[Fit, Argument]]:
    return [each for at, each in longer.fits.items() if at >= len(reading.tokens)]


def _only_mentions(reading: Reading, alone: Reading, sentence: Sentence) -> bool:
    """After a name, `For Ana.`, `Ana runs.` and `Ana has a colt and 3 men.` add nothing."""
    named = {
        at: each.is_a_name and each.name in reading.clauses[-1]
        for at, (_, each) in alone.fits.items()
    }
    only_names = bool(named) and all(named.values())
    if only_names and alone.tokens.at(0).keyword(word("for")):
        return True
    if sentence.bare or not alone.unknown:
        return False
    long = len(sentence.text.split()) > _MOST_IN_A_BARE_NAME + 1
    figures = any(map(str.isdigit, sentence.text))
    return (only_names and not figures) or (long and named.get(0, False))


def _is_a_phrase(reading: Reading, longer: Reading, sentence: Sentence) -> bool:
    """`He runs` is no item or fighter. `Bottle of rum` may be, when only names came before it."""
    added = _added(reading, longer)
    if not (len(reading.tokens) and any(fit is Fit.ANY_WORD for fit, _ in added)):
        return False
    *before, last = sentence.text.split()
    cased = before and before[0].istitle() and last.isalpha() and last.islower()
    if not cased or word("and").get(before[-1]):
        return False
    one_text = not added[1:] or all(each.joins for _, each in added)
    wanted = all(each.is_a_name for _, each in reading.fits.values())
    return not (one_text and wanted) or bool(word("filler").get(last))


def meant_by(
    slip: str, reading: Reading, table: Surroundings, closely: float = _ALIKE
) -> str | None:
    """It must be `closely` like a short spelling."""
    spellings = [(each, each) for a in reading.form.arguments for each in a.spellings(table)]
    meant = nearest(slip, spellings, lookup.ALIKE) if len(slip) > 3 or slip.isalpha() else None
    short = [(each, each) for a in reading.form.arguments for each in a.short_spellings()]
    if slip.isalpha() and (meant is None or " " in meant):
        meant = nearest(slip, short, closely) or meant
    # A word that is spelled right is out of its place.
    return None if meant and key_of(meant) == key_of(slip) else meant
