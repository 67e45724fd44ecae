"""What can come next in a command, by its declared arguments, and which of that would work."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice

from pifia.bot.commands.arguments.argument import Argument, Flag, Form, Listed, WholeText
from pifia.bot.commands.arguments.characters import Who
from pifia.bot.commands.arguments.numbers import Entry
from pifia.bot.commands.arguments.prose import Manner
from pifia.bot.commands.arguments.reader import Reading, read
from pifia.bot.commands.command import Command
from pifia.bot.commands.context import Context, PostponedError
from pifia.bot.commands.narration.refusals import rule_errors_as_refusals
from pifia.bot.commands.trials import trial_of
from pifia.bot.text.refusal import RefusedError
from pifia.bot.text.words import Words
from pifia.grammar.arguments import UsageError
from pifia.rules.play.characters import everyone
from pifia.rules.play.effects import EFFECTS

# How many choices are tried for a way to finish, at each step further on.
_TRIED_AHEAD = (12, 2, 2)
# Of each argument's options, so many come before the rest of any.
_USUAL = 8
# Other chats wait meanwhile, and a trial takes longer with each character and each effect.
_MOST_TRIALS, _MOST_WORK = 300, 4000
_LAST_MODIFIER = re.compile(r"(?:^| )[+-]\d+$")


@dataclass
class _Shared:
    """By all the drafts that grew from one."""

    tried: set[str] = field(default_factory=set)
    most_trials: int | None = None
    forms: list[Form] | None = None


@dataclass(frozen=True)
class Draft:
    """A command as far as it has been `typed`, by whoever the sender is acting for."""

    context: Context
    command: Command
    typed: str = ""
    shared: _Shared = field(default_factory=_Shared, compare=False)

    def then(self, words: str) -> "Draft":
        return Draft(self.context, self.command, f"{self.typed} {words}".strip(), self.shared)

    def with_option(self, words: str) -> "Draft":
        """A modifier stays last, since in `-2 dim` it would be that option's own."""
        if not (found := _LAST_MODIFIER.search(self.typed)):
            return self.then(words)
        before = Draft(self.context, self.command, self.typed[: found.start()], self.shared)
        return before.then(words + " " + found[0].strip())

    @property
    def may_try_more(self) -> bool:
        shared, scene = self.shared, self.context.scene
        if shared.most_trials is None:
            size = len(everyone(scene)) + sum(map(len, scene.every(EFFECTS).values()))
            shared.most_trials = min(_MOST_TRIALS, _MOST_WORK // max(size, 1))
        return len(shared.tried) < shared.most_trials

    @cached_property
    def works(self) -> bool:
        """Only an action is tried, since nothing that it does outlasts the trial."""
        self.shared.tried.add(self.typed)
        if not any(each.complete for each in self._readings):
            return False
        if self.command.manner is not Manner.ACTION:
            return True
        trial, sender = trial_of(self.context), self.context.sender
        trial.sender.acting, trial.sender.acting_as = sender.acting, sender.acting_as
        try:
            with rule_errors_as_refusals():
                self.command.run_as_is(trial, self.typed)
        except RefusedError as refusal:
            return refusal.asks and bool(refusal.offers) and not refusal.unread
        except PostponedError:
            pass
        return True

    def can_be_finished(self, tried: tuple[int, ...] = _TRIED_AHEAD) -> bool:
        ahead = islice(self.answers(), tried[0]) if tried and not self.works else ()
        return self.works or any(
            self.may_try_more and self.then(each).can_be_finished(tried[1:]) for each in ahead
        )

    @property
    def question(self) -> Words:
        missing = self._usual_reading and self._usual_reading.missing
        return missing.missing() if missing and not self.works else None

    def answers(self) -> dict[str, str]:
        """For what is missing, with their labels. A word that picks another form comes last."""
        missing = [each.missing for each in reversed(self._readings) if each.missing]
        refused = any(each.complete for each in self._readings) and not self.works
        return (
            self._labelled(each for each in missing if not isinstance(each, Flag))
            | (self.options() if refused else {})
            | self._labelled(each for each in missing if isinstance(each, Flag))
        )

    def choices(self) -> list[str]:
        """All that could be typed next, with none of it tried. Names come first."""
        missing = (each.missing for each in reversed(self._readings) if each.missing)
        spare = self._spare(self._usual_reading) if self._usual_reading else ()
        return list(self._labelled(sorted((*missing, *spare), key=lambda e: not e.is_a_name)))

    def options(self, *but: type[Argument]) -> dict[str, str]:
        """What it can do without, with their labels."""
        reading, table, said = self._usual_reading, self.context, f" {self.typed} "
        spare = (e for e in self._spare(reading) if not isinstance(e, but)) if reading else ()
        ranked = (
            (_place(each.listed(word, table), at), word, each)
            for each in spare
            for at, word in enumerate(self._choices(each))
            if f" {word} " not in said
        )
        in_order = sorted(ranked, key=lambda each: each[0])
        return {word: each.label(word, table) for _, word, each in in_order}

    def _labelled(self, arguments: Iterable[Argument]) -> dict[str, str]:
        return {
            word: each.label(word, self.context)
            for each in arguments
            for word in self._choices(each)
        }

    @cached_property
    def _usual_reading(self) -> Reading | None:
        """As the command itself would pick it."""
        open_ = [each for each in self._readings if not _lacks_its_verb(each)]
        whole = [each for each in open_ if each.complete and (self.typed or each.form.arguments)]
        return next(iter(whole or reversed(open_)), None)

    def _spare(self, reading: Reading) -> Iterator[Argument]:
        for each in reading.form.arguments:
            given = each.name in reading.clauses[-1] and not each.adds_up
            # Most name who acts, which `/as` has settled.
            settled = type(each) is Who and self.context.sender.acting
            if not (each.required or given or settled):
                yield each

    def _choices(self, argument: Argument) -> Iterable[str]:
        with suppress(RefusedError), rule_errors_as_refusals():
            return list(argument.choices(self.context))
        return ()

    @cached_property
    def _readings(self) -> list[Reading]:
        """By each form that knows every word so far."""
        if self.shared.forms is None:
            self.shared.forms = list(filter(self._is_open, self.command.forms_at(self.context)))
        readings = filter(None, map(self._read, self.shared.forms))
        fitting = (each for each in readings if not (each.unknown or _is_for_a_button(each)))
        return [each for each in fitting if not (self.typed and _lacks_its_verb(each))]

    def _is_open(self, form: Form) -> bool:
        with suppress(RefusedError), rule_errors_as_refusals():
            whole = any(isinstance(each, WholeText) for each in form.arguments)
            return not whole and bool(not form.when or form.when(self.context))
        return False

    def _read(self, form: Form) -> Reading | None:
        with suppress(RefusedError, UsageError), rule_errors_as_refusals():
            return read(form, self.typed, self.context)
        return None


def _place(listed: Listed, at: int) -> Listed:
    return Listed.RARE if listed is Listed.USUAL and at >= _USUAL else listed


def _is_for_a_button(reading: Reading) -> bool:
    return any(each.required and isinstance(each, Entry) for each in reading.form.arguments)


def _lacks_its_verb(reading: Reading) -> bool:
    verbs = (each for each in reading.form.arguments if each.required and isinstance(each, Flag))
    return any(each.name not in reading.clauses[0] for each in verbs)
