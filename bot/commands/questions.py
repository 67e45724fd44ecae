"""What to say of a command that was not understood: its usage, a question, or a correction."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain

from pifia.bot.commands.arguments.argument import Argument, Fit, Form, Surroundings, WholeText
from pifia.bot.commands.arguments.characters import Who
from pifia.bot.commands.arguments.parties import names_next
from pifia.bot.commands.arguments.prose import meant_by
from pifia.bot.commands.arguments.reader import Reading
from pifia.bot.text.dice.notation import hint_in_words
from pifia.bot.text.locale import Locale
from pifia.bot.text.lookup import ALIKE, MistypedError
from pifia.bot.text.offers import Offer, in_rows
from pifia.bot.text.refusal import RefusedError
from pifia.bot.text.spans import one_line, plain
from pifia.bot.text.words import Words, code, lines, say
from pifia.grammar.names import key_of, nearest

# Each guess is tried, so a long one would hold the table for several times as long.
_LONGEST_GUESS = 300
# The menu has any further answers.
_MOST_ANSWERS = 8


class UnreadError(RefusedError):
    """What was typed is not of the command's shape. It is `near` if it may be meant as one."""

    unread = True
    near = False


class TwoWaysError(RefusedError):
    """What was typed says two things. Each of `ways` is a label, and arguments that say one."""

    def __init__(self, why: Words, ways: Sequence[tuple[Words, str]]) -> None:
        super().__init__(why)
        self.ways = ways


def guess(command: str, label: Words = None, narration: str = "") -> list[Offer]:
    """The narration goes with it, since it may declare raises."""
    if len(command.partition("\n")[0].partition(" #")[0]) > _LONGEST_GUESS:
        return []
    whole = f"{command} # {one_line(narration)}" if narration else command
    return [Offer(label or label_of(command), whole, guess=True, personal=True)]


def label_of(command: str) -> Words:
    return hint_in_words(command.partition("\n")[0].partition(" # ")[0])


def synopsis(name: str, form: Form, locale: Locale) -> Words:
    """`/give who [amount]`. A text with a grammar of its own is better shown by examples."""
    shown: dict[str, Argument] = {}
    for each in sorted(form.arguments, key=lambda each: form.clauses and not each.is_a_name):
        shown.setdefault(plain(locale.render(each.shown(locale))), each)
    parts = [text if each.required else f"[{text}]" for text, each in shown.items() if text]
    whole = any(isinstance(each, WholeText) for each in form.arguments)
    return code(" ".join((f"/{name}", *parts))) if parts and not whole else None


@dataclass(frozen=True)
class Unread:
    """`invoked` is all that came before the arguments, such as `/as Bart attack`.

    `menu` opens the command's screen. `example` stands for its `usage` where there are buttons.
    """

    invoked: str
    menu: str
    usage: Words
    example: Words
    table: Surroundings

    def refusal(self, reading: Reading) -> RefusedError:
        refusal = self._unknown(reading) if reading.unknown else self._missing(reading)
        refusal.unread = True
        if isinstance(refusal, UnreadError):
            refusal.near |= reading.has_an_exact_word
        return refusal

    def corrected(self, typed: str, error: MistypedError, narration: str = "") -> RefusedError:
        meant = plain(self.table.locale.render(error.meant))
        parts = re.split(rf"(?<!\w){re.escape(error.typed)}(?!\w)", typed)
        return error.offering(
            self.guess(meant.join(parts), narration=narration) if parts[1:] else ()
        )

    def guess(self, *arguments: str, label: Words = None, narration: str = "") -> list[Offer]:
        return guess(" ".join(filter(None, (self.invoked, *arguments))), label, narration)

    def _missing(self, reading: Reading) -> RefusedError:
        missing, typed = reading.missing, reading.tokens.typed
        assert missing is not None
        if isinstance(missing, Who) and (slip := _mistyped_name(reading, missing, self.table)):
            return self.corrected(typed, slip, reading.narration)
        answers = self._answers(missing, f"{typed} ", "", reading.narration)
        question = missing.missing()
        refusal = UnreadError(lines(question, self.example if answers and question else self.usage))
        return refusal.asking(answers)

    def _answers(self, wanted: Argument, before: str, after: str, narration: str) -> list[Offer]:
        choices = list(wanted.choices(self.table))
        guesses = (
            self.guess(
                f"{before}{each}{after}".strip(),
                label=wanted.label(each, self.table),
                narration=narration,
            )
            for each in choices[:_MOST_ANSWERS]
        )
        more = Offer(say("menu-more"), one_line(f"{self.menu} {before}{after}"), personal=True)
        return [*in_rows(chain.from_iterable(guesses), 2), *[more] * bool(choices[_MOST_ANSWERS:])]

    def _unknown(self, reading: Reading) -> RefusedError:
        typed, narration = reading.tokens.typed, reading.narration
        if isinstance(reading.refusal, MistypedError):
            return self.corrected(typed, reading.refusal, narration)
        if isinstance(reading.refusal, RefusedError):
            return reading.refusal
        if reading.refusal:
            return UnreadError(self.usage)
        slip, start = (
            reading.word_at(reading.unknown[0]),
            reading.tokens.at(reading.unknown[0]).next.start,
        )
        before, after = typed[:start], typed[start + len(slip) :]
        if _is_a_name(reading, self.table):
            astray = UnreadError("chat-name-astray", name=one_line(slip, 40))
            return astray.offering(self._without_the_unknown(reading))
        if meant := meant_by(slip, reading, self.table):
            refusal = UnreadError("chat-mistyped", typed=one_line(slip, 40), meant=meant)
            refusal.near = True
            again = re.sub(rf"(?<!\w){re.escape(slip)}(?!\w)", lambda _: meant, after)
            return refusal.offering(self.guess(before + meant + again, narration=narration))
        key = _unknown_key(reading) if slip[0].isalpha() else None
        refusal = UnreadError(say(key, typed=one_line(slip, 40)) if key else self.usage)
        names = (
            a
            for a in reading.form.arguments
            if isinstance(a, Who) and a.name not in reading.clauses[-1]
        )
        if not (key and (wanted := next(names, None))):
            return refusal.offering(self._without_the_unknown(reading))
        return refusal.offering(self._answers(wanted, before, after, narration))

    def _without_the_unknown(self, reading: Reading) -> list[Offer]:
        """Leaving out a word with a figure in it would change the result unseen."""
        typed = reading.tokens.typed
        for place in reversed(reading.unknown):
            slip, start = reading.word_at(place), reading.tokens.at(place).next.start
            if any(map(str.isdigit, slip)) or not reading.fits:
                return []
            typed = f"{typed[:start].rstrip()} {typed[start + len(slip) :].lstrip()}".strip()
        return self.guess(typed, narration=reading.narration)


def _mistyped_name(reading: Reading, wanted: Who, table: Surroundings) -> MistypedError | None:
    """One that was taken for the start of any text, as `Bartt` is for an item in `Bartt $5`."""
    names = [(each, each) for each in wanted.spellings(table)]
    for place, (fit, _) in reading.fits.items():
        slip = reading.word_at(place)
        meant = nearest(slip, names, ALIKE) if fit is Fit.ANY_WORD else None
        if meant and key_of(meant) != key_of(slip):
            return MistypedError(slip, meant)
    return None


def _is_a_name(reading: Reading, table: Surroundings) -> bool:
    """Whether its first unknown word is a character's, where no other is wanted."""
    named = any(isinstance(each, Who) for _, each in reading.fits.values())
    return named and names_next(reading.tokens.at(reading.unknown[0]), table.view, at_once=True)


def _unknown_key(reading: Reading) -> str | None:
    """For a word that may have been meant for a name."""
    wanted = (a for a in reading.form.arguments if a.repeats or a.name not in reading.clauses[0])
    keys = {"who": "sheet-nobody", "player": "table-no-member"}
    return reading.form.unknown or next((keys[a.about] for a in wanted if a.about in keys), None)
