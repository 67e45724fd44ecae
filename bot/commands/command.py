"""What a command is, and running one."""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass
from enum import StrEnum, auto
from itertools import chain
from typing import Any

from pifia.bot.commands.arguments.argument import Form
from pifia.bot.commands.arguments.doubts import name_apart, refuse_a_stray_modifier, two_deeds
from pifia.bot.commands.arguments.prose import Manner, read_form
from pifia.bot.commands.arguments.reader import Reading
from pifia.bot.commands.context import Context
from pifia.bot.commands.game import Game
from pifia.bot.commands.narration.refusals import OutOfTurnError, refusal_for
from pifia.bot.commands.questions import (
    TwoWaysError,
    Unread,
    UnreadError,
    guess,
    synopsis,
)
from pifia.bot.commands.repeating import kept_to_repeat
from pifia.bot.messages import Needs
from pifia.bot.table.lapses import LapsedError
from pifia.bot.text.locale import Locale
from pifia.bot.text.lookup import MistypedError
from pifia.bot.text.offers import LONGEST_LABEL, Offer
from pifia.bot.text.refusal import RefusedError
from pifia.bot.text.spans import one_line
from pifia.bot.text.typed_words import section, usual_word
from pifia.bot.text.words import Words, example, lines, say
from pifia.grammar.arguments import UsageError
from pifia.grammar.limits import MAX_LENGTH
from pifia.grammar.names import words_of
from pifia.rules.play.errors import RuleError
from pifia.rules.play.turns import NotYourTurnError

_MOST_EXAMPLES = 3


class Group(StrEnum):
    """Where `/help` lists a command."""

    PLAY = auto()
    GM = auto()
    TABLE = auto()


@dataclass(frozen=True, eq=False)
class Command:
    """Its `key` finds its names in words.toml. Its `forms` may depend on the table's game.

    It belongs to one `game`, or to every table, and then it may still be `listed_in` one game's
    help alone. One that works `anywhere` does not ask which table a private message is for.
    One whose `manner` is ACTION counts within a post. `or_else` are other commands to offer for
    arguments that it cannot take, which go in place of `{}`.
    """

    key: str
    forms: Sequence[Form] | Callable[[Game[Any]], Sequence[Form]]
    manner: Manner = Manner.ORDER
    _: KW_ONLY
    game: str | None = None
    anywhere: bool = False
    takes_dice: bool = False
    or_else: tuple[str, ...] = ()
    needs: Needs = Needs()
    group: Group = Group.PLAY
    listed_in: str | None = None

    @property
    def text(self) -> str:
        """The message with its summary, `.details` and `.examples`."""
        return f"{self.game}-help-{self.key}" if self.game else f"help-{self.key}"

    def names(self, language: str) -> list[str]:
        """The usual one first."""
        return section(language, "commands")[self.key]

    def examples(self, locale: Locale, game: str | None) -> list[str]:
        """A game may have its own."""
        own = f"{game}-examples-{self.key}"
        key = own if game and locale.has(own) else f"{self.text}.examples"
        return [each.replace(" ¶ ", "\n") for each in locale.plain(key).splitlines()]

    def synopses(self, locale: Locale, game: Game[Any] | None) -> Words:
        forms = (self.forms(game) if game else ()) if callable(self.forms) else self.forms
        name = self.names(locale.language)[0]
        return lines(*dict.fromkeys(synopsis(name, form, locale) for form in forms))

    def forms_at(self, context: Context) -> Sequence[Form]:
        return self.forms(context.game) if callable(self.forms) else self.forms

    def run(self, context: Context, typed: str, *, plain: bool = False) -> None:
        """Read `plain`, it may be a wiki link, and is refused as an UnreadError if it is."""
        if not self.anywhere:
            context.require_table()
        if self.game and self.game != context.game.key:
            raise self._other_game(context.game.key, context.locale)
        try:
            with kept_to_repeat(context, self.key, typed):
                self._carry_out(context, typed, Manner.PLAIN if plain else self.manner)
        except LapsedError as error:
            raise error.explained(context.journal) from None
        except (NotYourTurnError, OutOfTurnError) as error:
            raise self._with_a_plan(context, typed, error) from None
        except RefusedError as error:
            raise self._with_guesses(context, typed, error) from None

    def run_as_is(self, context: Context, typed: str) -> None:
        """With no guesses at what else was meant."""
        self._carry_out(context, typed, self.manner)

    def _with_a_plan(
        self, context: Context, typed: str, error: RuleError | RefusedError
    ) -> RefusedError:
        refusal = refusal_for(error) if isinstance(error, RuleError) else error
        if self.key not in context.game.plannable or self.key in ("next", "hold"):
            return refusal
        locale, acting = context.locale, context.sender.acting_as
        plan = command_in(locale, "plan {}", f"{self.names(locale.language)[0]} {typed}".strip())
        command = command_in(locale, "as {}", f"{acting} {plan[1:]}") if acting else plan
        return refusal.asking(guess(command, say("plan-offer")))

    def _carry_out(self, context: Context, typed: str, manner: Manner) -> None:
        forms = [each for each in self.forms_at(context) if not each.when or each.when(context)]
        reading = None
        try:
            if (reading := read_form(forms, typed, context, manner)) is None:
                raise UsageError
            if self.manner is Manner.ACTION:
                self._refuse_doubts(context, typed, reading)
            if not reading.complete:
                raise self._unread(context).refusal(reading)
            context.typed = typed
            reading.form.run(context, **reading.values(context))
        except UsageError:
            refusal = UnreadError(self._unread(context).usage)
            refusal.near = reading is not None
            raise refusal from None
        except RefusedError as error:
            understood = reading and (reading.complete or reading.has_an_exact_word)
            if manner is Manner.PLAIN and not understood:
                raise UnreadError(error.words) from None
            raise

    def _refuse_doubts(self, context: Context, typed: str, reading: Reading) -> None:
        if deeds := two_deeds(self.key, typed, reading):
            acting, (first, second) = context.sender.acting_as, deeds
            then = (
                command_in(context.locale, "as {}", f"{acting} {second}")
                if acting
                else f"/{second}"
            )
            both = f"{self._unread(context).invoked} {first}".strip(), then
            label = one_line(" · ".join(both), LONGEST_LABEL)
            raise RefusedError("chat-two-deeds").offering(guess("\n".join(both), label))
        if reading.complete and (name := name_apart(typed, reading, context)):
            before, after = typed[: name.start], typed[name.start :].partition(name.text)[2]
            joined = f"{before} {usual_word(context.locale.language, 'and')} {name.text}{after}"
            ways = (
                (say("chat-offer-name-too"), joined),
                (say("chat-offer-name-not"), before + after.removeprefix(".")),
            )
            raise TwoWaysError(say("chat-name-apart", name=one_line(name.text, 40)), ways)
        if reading.complete:
            refuse_a_stray_modifier(reading, context)

    def _with_guesses(self, context: Context, typed: str, error: RefusedError) -> RefusedError:
        if context.message.file or not all(each.guess for each in error.offers):
            return error
        if self.takes_dice and not typed and context.setup.game and context.roster.current():
            menu = typed_for(context.locale, context.sender.acting_as, "menu")
            return error.offering([Offer(say("menu-offer-sheet"), menu, once=False)])
        if isinstance(error, TwoWaysError) and not error.offers:
            ways = (self._unread(context).guess(way, label=label) for label, way in error.ways)
            return error.asking(chain.from_iterable(ways))
        if isinstance(error, MistypedError):
            return error if error.offers else self._unread(context).corrected(typed, error)
        # A text with a grammar of its own has refusals of its own.
        unread = error.unread or (
            self.takes_dice
            and any(len(each) > 3 for each in words_of(typed[:MAX_LENGTH]) if each.isalpha())
        )
        if not (unread and typed) or context.sender.acting_as:
            return error
        others = (guess(command_in(context.locale, each, typed)) for each in self.or_else)
        return error.offering([*chain.from_iterable(others), *error.offers])

    def _unread(self, context: Context) -> Unread:
        locale, acting = context.locale, context.sender.acting_as
        name, game = self.names(locale.language)[0], context.games.get(context.setup.game or "")
        short = min(self.names(locale.language), key=len) if self.takes_dice else name
        invoked = command_in(locale, "as {}", f"{acting} {name}") if acting else f"/{short}"
        examples = self.examples(locale, game.key if game else None)[:_MOST_EXAMPLES]
        shown = list(map(example, examples))
        usage = lines(say("chat-usage", command=name), self.synopses(locale, game), *shown)
        menu = typed_for(locale, acting, "menu", name)
        return Unread(invoked, menu, usage, lines(*shown[:1]), context)

    def _other_game(self, played: str, locale: Locale) -> RefusedError:
        instead = f"{played}-instead-{self.key}"
        name = self.names(locale.language)[0]
        why = say("table-other-game", command=name, game=say(f"{self.game}-name"))
        hint = say(instead if locale.has(instead) else "table-see-help")
        return UnreadError(lines(why, hint))


def command_in(locale: Locale, template: str, typed: str) -> str:
    """`give {} bennies` with the language's own words, and `typed` in its place."""
    key, *rest = template.split()
    if key == "{}":
        return f"/{typed}"
    sections = {each: "pools" if each in section("en", "pools") else "implied" for each in rest}
    words = (
        typed if each == "{}" else usual_word(locale.language, each, sections[each])
        for each in rest
    )
    return " ".join((f"/{usual_word(locale.language, key, 'commands')}", *words))


def typed_for(locale: Locale, who: str, command: str, *arguments: str) -> str:
    """`/as Ana attack Bart` in the table's language, or with no `who`, `/attack Bart`."""
    lead = (usual_word(locale.language, "as", "commands"), who) if who else ()
    words = (*lead, usual_word(locale.language, command, "commands"), *arguments)
    return "/" + " ".join(filter(None, words))
