"""The one reader: from tokens in any order, with filler among them, to a form's arguments."""

from dataclasses import dataclass, field
from itertools import takewhile
from typing import Any, NamedTuple

from pifia.bot.commands.arguments.argument import (
    Argument,
    AsTyped,
    Fit,
    Form,
    Gap,
    Given,
    Label,
    Match,
    Surroundings,
)
from pifia.bot.table.weapon_names import weapon_name
from pifia.bot.text import lookup
from pifia.bot.text.refusal import RefusedError
from pifia.bot.text.typed_words import word
from pifia.bot.text.words import Words
from pifia.grammar.arguments import Keywords, Tokens, UsageError
from pifia.rules.play.arms import Arm

_PUNCTUATION = frozenset(".&()[]/!¡->–—…'’")
# Past these it is prose, or refused, whatever follows.
_MOST_UNKNOWN = 30


@dataclass
class Reading:
    """`unknown` are the places of the words that fit nothing, and `refusal` is why, if it is known.

    `fits` has how well each of the others did, and for what.
    """

    form: Form
    tokens: Tokens
    clauses: list[dict[str, list[Any]]] = field(default_factory=lambda: [{}])
    unknown: list[int] = field(default_factory=list)
    refusal: RefusedError | UsageError | None = None
    fits: dict[int, tuple[Fit, Argument]] = field(default_factory=dict)
    label: str = ""
    narration: str = ""

    @property
    def missing(self) -> Argument | None:
        required = (each for each in self.form.arguments if each.required)
        return next((each for each in required if each.name not in self.clauses[0]), None)

    @property
    def complete(self) -> bool:
        return not (self.unknown or self.missing)

    @property
    def has_an_exact_word(self) -> bool:
        return any(fit is Fit.EXACT for fit, _ in self.fits.values())

    def word_at(self, place: int) -> str:
        return self.tokens.at(place).word()

    def values(self, table: Surroundings) -> dict[str, Any]:
        settled = [
            self._settled(given, table) for given in self.clauses if given or not self.clauses[1:]
        ]
        if self.form.clauses:
            return {"clauses": settled or [self._settled({}, table)]}
        return settled[0]

    def _settled(self, given: Given, table: Surroundings) -> dict[str, Any]:
        values: dict[str, Any] = {}
        for each in self.form.arguments:
            if isinstance(each, Label):
                values[each.name] = (self.narration if each.any_narration else self.label) or None
            elif isinstance(each, AsTyped):
                values[each.name] = self.tokens.typed
            elif each.name and each.name not in values:
                values[each.name] = each.settle(given.get(each.name, ()), table)
        return values


def read(form: Form, typed: str, table: Surroundings, *, plain: bool = False) -> Reading:
    """Filler starts a name only if nothing else will do. Read `plain`, only the usual is filler."""
    filler = None if form.filler is None else word(*form.filler[: 1 if plain else None])
    reading = _Pass(Reading(form, Tokens(typed)), table, filler).run(names_until=0)
    if reading.unknown:
        return reading
    if reading.missing:
        again = _Pass(Reading(form, Tokens(typed)), table, filler).run(
            names_until=len(reading.tokens)
        )
        return again if again.complete else reading
    # In `/ask lo notice`, the first word is short for Lola.
    first = reading.tokens.at(0).next.text
    if 0 in reading.fits or not first.isalpha() or word("little").get(first):
        return reading
    again = _Pass(Reading(form, Tokens(typed)), table, filler).run(names_until=1)
    new = 0 in again.fits and again.fits[0][1].name not in reading.clauses[0]
    return again if new and again.complete else reading


class _Found(NamedTuple):
    argument: Argument
    match: Match
    end: int


@dataclass
class _Pass:
    reading: Reading
    table: Surroundings
    filler: Keywords[bool] | None
    # The argument that took the last word, where its text began, and the filler since.
    _last: Argument | None = None
    _began: int = 0
    _skipped: list[str] = field(default_factory=list)

    def run(self, *, names_until: int) -> Reading:
        """Before the token `names_until`, the start of a name is a name though it spells filler."""
        reading, tokens = self.reading, self.reading.tokens
        while tokens and len(reading.unknown) < _MOST_UNKNOWN:
            if reading.form.clauses and tokens.separator(";"):
                reading.clauses.append({})
                continue
            best, refusal = self._best()
            skipped = self._past_filler()
            if skipped and not (best and self._is_no_filler(best, skipped, names_until)):
                self._skipped += (tokens.at(at).next.text for at in range(tokens.position, skipped))
                tokens.position = skipped
            elif best and (refusal is None or best.match.fit is Fit.EXACT):
                self._take(best)
            else:
                reading.refusal = reading.refusal if reading.unknown else refusal
                reading.unknown.append(tokens.position)
                tokens.word()
        return reading

    def _is_no_filler(self, best: _Found, skipped: int, names_until: int) -> bool:
        tokens, fit = self.reading.tokens, best.match.fit
        typed = tokens.between(tokens.position, tokens.position + 1)
        if best.end < skipped and not (
            fit is Fit.EXACT and len(typed) == 1 and typed.isupper() and not best.argument.is_a_name
        ):
            return False
        if fit is Fit.EXACT:
            # With someone called A, `a Slade` is still Slade alone.
            alike = best.argument.is_a_name and best.end == skipped and typed.islower()
            return not (alike and self._is_followed_by_its_like(best))
        if len(typed) == 2 and typed.istitle() and (fit is not Fit.ANY_WORD or tokens.position):
            return fit is Fit.ANY_WORD or not self._is_followed_by_its_like(best, of_a_group=True)
        # Alone at the end, `a` is short for Ana.
        last = len(typed) == 1 and skipped == len(tokens)
        return fit is not Fit.ANY_WORD and (last or tokens.position < names_until)

    def _is_followed_by_its_like(self, found: _Found, *, of_a_group: bool = False) -> bool:
        if of_a_group and not word("article", "to").get(self.reading.tokens.next.text):
            return False
        try:
            match = found.argument.read(self.reading.tokens.at(found.end), self.table, {})
        except (RefusedError, UsageError):
            return False
        return match is not None and match.fit is Fit.EXACT

    def _best(self) -> tuple[_Found | None, RefusedError | UsageError | None]:
        """The longest, then the most exact, then the first declared. Any word comes last."""
        given, found, refusal = self.reading.clauses[-1], [], None
        for argument in self.reading.form.arguments:
            if argument.name in given and not (argument.repeats or argument.joins):
                continue
            tokens = self.reading.tokens.ahead()
            try:
                match = argument.read(tokens, self.table, given)
                if match and self._may_take(argument, match):
                    found.append(_Found(argument, match, tokens.position))
            except (RefusedError, UsageError) as error:
                refusal = refusal or error
        found.sort(key=self._rank, reverse=True)
        match found:
            case [first, second, *_] if _are_rival_names(first, second):
                typed = self.reading.tokens.between(self.reading.tokens.position, first.end)
                return None, lookup.ambiguous(typed, [_name(first), _name(second)])
        return next(iter(found), None), refusal

    def _rank(self, found: _Found) -> tuple[bool, bool, int, Fit, bool]:
        """A whole name that comes first is one, though it be a number's too, as Uno is.

        So is a weapon's after `with`, though it be an option's too, as Long is.
        """
        fit, argument = found.match.fit, found.argument
        typed = (
            self.reading.tokens.between(0, found.end) if not self.reading.tokens.position else ""
        )
        leads = argument.is_a_name and argument.required and (len(typed) > 1 or typed.isupper())
        wielded = isinstance(found.match.value, Arm) and any(map(word("with").get, self._skipped))
        return leads and fit is Fit.EXACT, fit > Fit.ANY_WORD, found.end, fit, wielded

    def _may_take(self, argument: Argument, match: Match) -> bool:
        """A name in a sentence is not one more in a list."""
        gap = Gap(self._skipped, self._last is not argument)
        if (
            argument.name not in self.reading.clauses[-1]
            or isinstance(match.value, int)
            or argument.goes_on(gap)
        ):
            return True
        if (
            gap.lists
            and gap.another_argument
            and match.fit is Fit.EXACT
            and not self.reading.form.clauses
        ):
            raise RefusedError("chat-each-their-own")
        return False

    def _past_filler(self) -> int:
        """Where the filler or punctuation that comes next ends, or 0."""
        tokens = self.reading.tokens.ahead()
        if tokens.separator():
            return tokens.position
        if self.filler is None:
            return 0
        if tokens.keyword(self.filler):
            # Not the start of `a1` or `d8`.
            return 0 if tokens.touching and tokens.comes("NUMBER") else tokens.position
        mark = tokens.next.text
        tokens.position += 1
        # `-q` is a flag, and `(-4)` may only restate what came before it.
        flag = mark == "-" and tokens.touching and tokens.next.text != ">"
        means_something = flag or (mark == "(" and tokens.comes("SIGNED"))
        return tokens.position if mark in _PUNCTUATION and not means_something else 0

    def _take(self, found: _Found) -> None:
        tokens, argument, start = self.reading.tokens, found.argument, self.reading.tokens.position
        values = self.reading.clauses[-1].setdefault(argument.name, [])
        self.reading.fits[start] = found.match.fit, argument
        if argument.joins and self._last is argument:
            values[-1] = tokens.between(self._began, found.end)
        else:
            kept = takewhile(str.isalpha, reversed(self._skipped)) if argument.keeps_filler else ()
            self._began = start - len(list(kept))
            values.append(
                tokens.between(self._began, found.end) if argument.joins else found.match.value
            )
        tokens.position, self._last, self._skipped = found.end, argument, []


def _are_rival_names(first: _Found, second: _Found) -> bool:
    alike = (first.end, first.match.fit) == (second.end, second.match.fit)
    named = first.argument.is_a_name and second.argument.is_a_name
    return alike and named and type(first.match.value) is not type(second.match.value)


def _name(found: _Found) -> Words:
    value = found.match.value
    return weapon_name(value) if isinstance(value, Arm) else str(value.name)
