"""`/count`: listing counters, and keeping those of things that have no sheet."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from pifia.bot.commands.arguments.argument import Argument, Form, Given, Match, Surroundings, verb
from pifia.bot.commands.arguments.changes import require_few_changes
from pifia.bot.commands.arguments.characters import Who
from pifia.bot.commands.arguments.counters import (
    Tally,
    TallyOf,
    Thing,
    ask_about,
    counter_name,
    named_things,
    refuse_a_slip,
    take_tally_out_of,
)
from pifia.bot.commands.arguments.names import valid_name
from pifia.bot.commands.arguments.parties import names_next
from pifia.bot.commands.arguments.texts import OwnWords
from pifia.bot.commands.command import Command
from pifia.bot.commands.context import Context
from pifia.bot.commands.manage_characters import is_preparation
from pifia.bot.commands.narration.counters import COUNTER_WORDS, holder_name, show_holder
from pifia.bot.table.view import TableView
from pifia.bot.text import lookup
from pifia.bot.text.refusal import RefusedError
from pifia.bot.text.spans import one_line
from pifia.bot.text.words import Words, join, lines, say
from pifia.grammar.arguments import Tokens, UsageError
from pifia.grammar.names import exactly
from pifia.rules.play.character import Character
from pifia.rules.play.characters import everyone
from pifia.rules.play.counters import THINGS, Holder, change_counter, counters_of, remove_counter

_MOST_LISTED = 60


def show(context: Context, party: Sequence[Character] = (), thing: str | None = None) -> None:
    scene, reader = context.scene, context.reader
    named: list[Holder] = [thing] if thing else [*party]
    seen = [each for each in everyone(scene) if not each.secret or (reader and reader.is_gm)]
    holders = named or [*(scene.peek(THINGS) or ()), *seen]
    shown: list[Words] = [line for each in holders if (line := _line(context, each))]
    more = say("chat-more", count=len(shown) - _MOST_LISTED) if shown[_MOST_LISTED:] else None
    listed = lines(join("\n", shown[:_MOST_LISTED]), more) if shown else say("counter-none")
    context.reply.answer_here(listed, reader)


def _line(context: Context, holder: Holder) -> Words:
    """Even whether a secret NPC has any is secret."""
    reader = context.reader
    if isinstance(holder, Character) and holder.secret and not (reader and reader.is_gm):
        return say("pool-has-secret", name=holder.name)
    return show_holder(context.scene, holder)


def count_on_thing(context: Context, thing: str, tallies: list[Tally]) -> None:
    if not exactly(thing, named_things(context.scene)):
        context.require_gm()
        if not context.typed.startswith(('"', "“", "«")):
            seen = [(c.name, c.name) for c in everyone(context.scene) if not c.secret]
            ask_about(thing, [*named_things(context.scene), *seen], context.typed)
        thing = valid_name(thing)
    _change(context, [thing], tallies)


def count_on_party(context: Context, party: list[Character], tallies: list[Tally]) -> None:
    context.roster.require_control(*party)
    require_few_changes(party, len(tallies))
    _change(context, party, tallies, quietly=is_preparation(context, party))


def count_on_whoever_has_it(context: Context, tallies: list[Tally]) -> None:
    for tally in tallies:
        _change(context, [_holder_of(context.view, tally.name)], [tally])


def _holder_of(view: TableView, name: str) -> Holder:
    """The sender's character or a thing. A new one is the sender's own, or for a GM the table's."""
    scene, is_gm = view.scene, view.sender.is_gm and not view.sender.acting
    own: list[Holder] = [] if is_gm else [view.roster.actor()]
    things = [each for each in scene.peek(THINGS) or () if counters_of(scene, each).named(name)]
    found = [each for each in own if counters_of(scene, each).named(name)] or things or own or [""]
    if found[1:]:
        raise lookup.ambiguous(name, list(map(holder_name, found)))
    return found[0]


def _change(
    context: Context, holders: Sequence[Holder], tallies: list[Tally], *, quietly: bool = False
) -> None:
    if any(isinstance(each, str) for each in holders):
        context.require_gm()
    for tally in tallies:
        refuse_a_slip(tally, context.game, context.view, holders, context.typed)
        for each in holders:
            changed = change_counter(
                context.scene, each, tally.name, tally.number, relative=tally.signed
            )
            context.tell(changed, quietly=quietly)
    if any(each.out_of not in (None, each.number) for each in tallies):
        context.reply.answer(say("counter-no-maximum"))


def remove(context: Context, who: Character | None, thing: str | None, typed: str) -> None:
    """With no counter's name, all of a thing's."""
    name = counter_name(typed) if typed else None
    if not (name or thing):
        raise UsageError
    holder = who or thing or _holder_of(context.view, name or "")
    if isinstance(holder, str):
        context.require_gm()
    else:
        context.roster.require_control(holder)
    if name and not counters_of(context.scene, holder).named(name):
        raise RefusedError("counter-unknown", name=holder_name(holder), typed=one_line(typed, 40))
    quietly = is_preparation(context, [who] if who else [])
    context.tell(remove_counter(context.scene, holder, name), quietly=quietly)


@dataclass(frozen=True)
class NewThing(Argument):
    """The words before a counter's name, which is the last one unless it is quoted or known."""

    about: str = field(default="thing", kw_only=True)

    def read(self, tokens: Tokens, table: Surroundings, given: Given) -> Match | None:
        if tokens.position or names_next(tokens, table.view):
            return None
        if tokens.comes("QUOTED"):
            name = tokens.words()
            return Match(name) if tokens.comes("WORD", "QUOTED") else None
        last = 0
        while tokens.comes("WORD", "SYMBOL") and not tokens.ahead().keyword(COUNTER_WORDS.keywords):
            last = tokens.position
            tokens.word()
        apart = tokens.comes("WORD", "QUOTED") or (
            tokens.comes("SEPARATOR", "NUMBER", "SIGNED")
            and tokens.at(tokens.position + 1).comes("WORD")
        )
        # In `Triton hull 20 sails 10`, each number follows its name.
        if tokens.comes("NUMBER") and tokens.at(len(tokens) - 1).comes("NUMBER", "RANGES") and last:
            apart = False
        tokens.position = tokens.position if apart else last
        return Match(tokens.since(0)) if tokens.position else None


@dataclass(frozen=True)
class _CountedTally(TallyOf):
    """Also `hull 15/20`, which to other commands is wounds or a weapon's ranges."""

    def read(self, tokens: Tokens, table: Surroundings, given: Given) -> Match | None:
        ahead = tokens.ahead()
        if (tally := take_tally_out_of(ahead, table.view)) is None:
            return super().read(tokens, table, given)
        tokens.position = ahead.position
        return Match(tally) if self.accepts(tally, table.view, given) else None


@dataclass(frozen=True)
class _LaterTally(_CountedTally):
    """After whoever is to have it."""

    def accepts(self, tally: Tally, view: TableView, given: Given) -> bool:
        return bool(given)


@dataclass(frozen=True)
class _LoneTally(_CountedTally):
    """Of one word, or one that is there already: more words would start with a thing's name."""

    def accepts(self, tally: Tally, view: TableView, given: Given) -> bool:
        held = counters_of(view.scene, _holder_of(view, tally.name)).named(tally.name)
        return bool(held) or tally.quoted or " " not in tally.name


_TALLIES = _LaterTally("tallies", required=True)
ON_A_THING = Form(
    count_on_thing,
    Thing("thing", required=True),
    _TALLIES,
    when=lambda table: table.view.scene.peek(THINGS),
)

COUNT = Command(
    "count",
    [
        Form(remove, verb("remove"), Who("who", whole=True), Thing("thing"), OwnWords("typed")),
        Form(show, Who("party", repeats=True), Thing("thing")),
        ON_A_THING,
        Form(count_on_party, Who("party", whole=True, repeats=True, required=True), _TALLIES),
        Form(count_on_whoever_has_it, _LoneTally("tallies", required=True)),
        Form(count_on_thing, NewThing("thing", required=True), _TALLIES),
    ],
)
