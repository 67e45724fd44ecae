"""A roll that someone has made, in words."""

import json
from collections.abc import Callable
from dataclasses import dataclass

from pifia.bot.commands.narration.events import Line
from pifia.bot.text.dice.notation import notation_in_words
from pifia.bot.text.dice.parts import Detail, number
from pifia.bot.text.dice.pools import show_bonus
from pifia.bot.text.dice.rolls import show, show_label, stopped_note, together
from pifia.bot.text.spans import one_line
from pifia.bot.text.words import (
    Secret,
    Words,
    bold,
    dotted,
    foldable,
    from_json,
    hidden_if,
    join,
    lines,
    say,
    text,
)
from pifia.rules import Result
from pifia.rules.play.check import NOTATION, WORDED, Check, Thrown
from pifia.rules.play.modifiers import Modifier

_OF_EVERY_GAME = ("gm", "effect", "typed")


@dataclass(frozen=True)
class ShownRoll:
    """`named` has each modifier with its reason, and `remark` is the game's own."""

    thrown: Thrown
    title: Words
    named: tuple[Words, ...]
    remark: Words = None
    named_on_reroll: tuple[Words, ...] = ()

    def heading(self) -> Words:
        return text("🎲 ", dotted(self.thrown.check.name, self.title))

    def label(self, detail: Detail = Detail(label=40)) -> Words:
        return show_label(self.thrown.check.label, detail)

    def working(self, detail: Detail, separator: str = "\n") -> Words:
        """The dice of every attempt, for those who may see them."""
        attempts = self.thrown.attempts
        shown = [show(each, detail, self.named_in(each)).working for each in attempts]
        if attempts[1:]:
            totals = (f" → {number(each.total)}" for each in attempts)
            numbers = (f"{index}) " for index in range(1, len(shown) + 1))
            shown = list(map(text, numbers, shown, totals))
        return hidden_if(self.thrown.check.secret, foldable(join(separator, shown)))

    def named_in(self, attempt: Result) -> tuple[Words, ...]:
        paid = self.thrown.attempts[len(self.thrown.attempts) - self.thrown.paid :]
        return self.named + (self.named_on_reroll if any(e is attempt for e in paid) else ())

    def verdict(self, detail: Detail) -> Words:
        check, result = self.thrown.check, self.thrown.result
        shown = show(result, detail, self.named_in(result))
        full, total = dotted(shown.verdict, self.remark), bold(number(result.total))
        if check.secret:
            return Secret(
                full, dotted(shown.outcome, self.remark) if self.remark else shown.outcome or total
            )
        return hidden_if(check.secret_target, full, join(": ", (total, shown.outcome)))

    def words(self, detail: Detail = Detail()) -> Words:
        check, result = self.thrown.check, self.thrown.result
        if self.thrown.attempts[1:] or check.secret or check.secret_target or self.remark:
            body: Words = lines(self.working(detail), self.verdict(detail))
        else:
            body = together(result, show(result, detail, self.named))
        return lines(self.heading(), self.label(detail), body, stopped_note(self.thrown.attempts))

    def brief(self) -> Words:
        """On one line, with its verdict."""
        return dotted(text(self.heading(), ": ", self.outcome()), self.label())

    def outcome(self) -> Words:
        """The dice and the verdict, on one line."""
        return join(" → ", (self.working(Detail(), "; "), self.verdict(Detail())))

    def bare(self) -> Words:
        """On one line, for a roll that is compared with another's and with no target."""
        thrown = self.thrown
        standing = bold(number(thrown.result.total))
        ending = (
            text("; ", say("roll-stands", total=standing))
            if thrown.attempts[1:]
            else text(" → ", standing)
        )
        total = text(self.working(Detail(), "; "), ending)
        fumble = say("roll-fumble") if getattr(thrown.result, "fumble", False) else None
        shown = dotted(hidden_if(thrown.check.secret, total), fumble, self.remark)
        return dotted(join(": ", (self.heading(), shown)), self.label())

    @property
    def gist(self) -> Words:
        brief = Detail(dice=0, label=40, totals=3)
        label = one_line(self.thrown.check.label or "", brief.label)
        return text(dotted(self.heading(), label), " → ", self.verdict(brief))

    def line(self) -> Line:
        """In full, with its gist for the history."""
        return Line(self.words(), self.gist)


@dataclass(frozen=True)
class RollWording:
    """How one game words its rolls. `reason_key` gives the message for a modifier's reason."""

    own_title: Callable[[Check], Words]
    reason_key: Callable[[str], str]
    remark: Callable[[Thrown], Words]

    def title(self, check: Check) -> Words:
        if check.subject.sort == NOTATION:
            return notation_in_words(check.subject.text)
        if check.subject.sort == WORDED:
            return from_json(json.loads(check.subject.text))
        return self.own_title(check)

    def modifier(self, modifier: Modifier) -> Words:
        reason = modifier.reason
        key = f"roll-modifier-{reason}" if reason in _OF_EVERY_GAME else self.reason_key(reason)
        why = say(key, count=abs(modifier.value), name=modifier.name)
        return join(" ", (show_bonus(modifier.value, modifier.pool), why))

    def show(self, thrown: Thrown) -> ShownRoll:
        named = tuple(map(self.modifier, thrown.modifiers))
        again = tuple(map(self.modifier, thrown.check.on_reroll))
        return ShownRoll(thrown, self.title(thrown.check), named, self.remark(thrown), again)
