"""Finding the rolls in what someone wrote, and where their narration starts."""

from collections.abc import Callable
from contextlib import suppress
from itertools import islice
from typing import Any, NamedTuple, TypeAlias, cast

from pifia.bot.commands.arguments.prose import MOST_SENTENCES
from pifia.bot.commands.arguments.roll_text import labelled, tidied
from pifia.bot.commands.arguments.stray_modifiers import does_it_count, stray_modifiers
from pifia.bot.commands.game import Game
from pifia.bot.commands.questions import TwoWaysError
from pifia.bot.text.lookup import MistypedError
from pifia.bot.text.refusal import RefusedError
from pifia.bot.text.spans import LONGEST_ECHO, one_line, shorten
from pifia.bot.text.typed_words import word
from pifia.grammar import Expression, parse
from pifia.grammar.chat import is_meant_as_roll, starts_with_a_name
from pifia.grammar.errors import NotationError
from pifia.grammar.folding import fold
from pifia.grammar.labels import NOTATION
from pifia.grammar.limits import MAX_LENGTH
from pifia.grammar.macros import split_rolls
from pifia.grammar.sentences import Sentence, sentences, split_at_mark
from pifia.rules.play.check import Check

# A shorter word on a line of its own is not taken for the start of a trait's name.
_SHORTEST_NAME = 5

Rolls: TypeAlias = Expression | list[Check]


class LooseRolls(NamedTuple):
    """`strictly` reads a text that is rolls and nothing else."""

    strictly: Callable[[str], Rolls]
    game: Game[Any] | None = None

    def read(self, typed: str) -> Rolls:
        before, label = split_at_mark(typed)
        first, *later = islice(sentences(before, word("abbreviation")), MOST_SENTENCES)
        if not (later or len(typed) > MAX_LENGTH) or _is_plain_or_several(typed):
            return self.as_meant(typed)
        try:
            roll, rolls = first.text, self.as_meant(first.text)
        except RefusedError:
            if len(typed) > MAX_LENGTH:
                raise
            with suppress(RefusedError):
                return self.as_meant(typed)
            raise
        narration = []
        for sentence in later:
            if longer := self._with_sentence(roll, rolls, sentence):
                roll, rolls = longer
            else:
                narration.append(sentence.text)
        if len(later) + 1 == MOST_SENTENCES:
            narration.append(before[later[-1].start + len(later[-1].text) :])
        self._refuse_a_stray_modifier(roll, narration, label)
        reason = " ".join(filter(None, (". ".join(narration), label)))
        reason = self.game.reason(reason) if self.game else shorten(reason, LONGEST_ECHO)
        return self.as_meant(labelled(roll, one_line(reason))) if reason else rolls

    def _refuse_a_stray_modifier(self, roll: str, narration: list[str], label: str) -> None:
        for modifier, rest in stray_modifiers(". ".join(narration), roll, label=label):
            if self._takes(roll, modifier):
                counted = labelled(f"{roll} {modifier}", rest)
                raise does_it_count(modifier, counted, labelled(roll, rest))

    def _takes(self, roll: str, modifier: str) -> bool:
        with suppress(RefusedError):
            return _meanings(self.as_meant(f"{roll} {modifier}")) != _meanings(self.as_meant(roll))
        return False

    def as_meant(self, typed: str) -> Rolls:
        """As typed, unless it is refused so, or would leave part of the roll in its label."""
        try:
            rolls = self.strictly(typed)
        except TwoWaysError:
            raise
        except RefusedError as refusal:
            return self._reworded(typed, refusal)
        marked = split_at_mark(typed)[1] or None
        if _label(rolls) not in (None, marked) and (other := tidied(typed)) != typed:
            with suppress(RefusedError):
                better = self.strictly(other)
                if _label(better) == marked and _meanings(better) != _meanings(rolls):
                    return better
        return rolls

    def _reworded(self, typed: str, refusal: RefusedError) -> Rolls:
        if len(typed) > MAX_LENGTH:
            raise refusal
        own = self.game.reworded if self.game else str
        for other in dict.fromkeys((typed, tidy := tidied(typed), own(tidy), tidied(own(typed)))):
            try:
                if other != typed:
                    return self.strictly(other)
            except TwoWaysError:
                raise
            except RefusedError as error:
                better = isinstance(error, MistypedError) or error.offers
                refusal = error if better and not refusal.offers else refusal
        raise refusal

    def _with_sentence(
        self, roll: str, rolls: Rolls, sentence: Sentence
    ) -> tuple[str, Rolls] | None:
        """If it reads wholly as more of the roll, or is a line with another."""
        refusal = None
        for joint in () if sentence.spoken else (" ", "; ") if sentence.bare else (" ",):
            if (
                joint == " "
                and sentence.bare
                and not starts_with_a_name(sentence.text)
                and is_meant_as_roll(sentence.text)
            ):
                continue
            try:
                more = self.as_meant(longer := f"{roll}{joint}{sentence.text}")
            except RefusedError as error:
                refusal = refusal or error
                continue
            wholly = _label(more) == (_label(rolls) if joint == " " else None)
            named = joint != " " and starts_with_a_name(sentence.text)
            if (wholly and not (named and len(sentence.text) < _SHORTEST_NAME)) or (
                (sentence.opens_with_a_figure or sentence.text[0] == "+") and not named
            ):
                return longer, more
        if refusal and sentence.opens_with_a_figure and NOTATION.match(fold(sentence.text).text):
            raise refusal
        return None


def _is_plain_or_several(typed: str) -> bool:
    try:
        parse(typed)
    except NotationError:
        return (
            bool(split_rolls(typed[:MAX_LENGTH].partition("\n")[0])[1:])
            and "." not in typed.partition(";")[0]
        )
    return True


def _label(rolls: Rolls) -> str | None:
    return (rolls.lines[-1] if isinstance(rolls, Expression) else rolls[-1]).label


def _meanings(rolls: Rolls) -> list[object]:
    if isinstance(rolls, Expression):
        return [each.notation for each in rolls.lines]
    return [(each.notation, each.subject) for each in rolls]


def check_as_meant(game: Game[Any], read: Callable[[str], Check], typed: str) -> Check:
    """One roll from a sheet, for a command that has more than a roll."""
    return cast("list[Check]", LooseRolls(lambda text: [read(text)], game).as_meant(typed))[0]
