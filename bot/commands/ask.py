"""`/ask`: the GM calls for a roll."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass

from pifia.bot.commands.arguments.argument import Form, Label, Surroundings, verb
from pifia.bot.commands.arguments.characters import Who
from pifia.bot.commands.arguments.decisions import require_current
from pifia.bot.commands.arguments.notation import require_few_rolls
from pifia.bot.commands.arguments.numbers import Entry
from pifia.bot.commands.arguments.parties import nobody_called
from pifia.bot.commands.arguments.prose import Manner
from pifia.bot.commands.arguments.roll_text import labelled, with_a_target
from pifia.bot.commands.arguments.rolls import RollReader
from pifia.bot.commands.arguments.texts import OwnWords
from pifia.bot.commands.command import Command, Group
from pifia.bot.commands.context import Context
from pifia.bot.commands.plan import ask_for_plans
from pifia.bot.commands.repeating import kept_to_repeat
from pifia.bot.commands.reply_builder import ReplyBuilder
from pifia.bot.table.records import REQUESTS, Request
from pifia.bot.table.requests import button_for, put_request
from pifia.bot.table.view import TableView
from pifia.bot.text.lookup import MistypedError
from pifia.bot.text.refusal import RefusedError
from pifia.bot.text.spans import one_line
from pifia.bot.text.words import code, join, say
from pifia.grammar.arguments import UsageError
from pifia.grammar.chat import starts_with_a_name
from pifia.grammar.names import words_of
from pifia.rules.play.actions import perform
from pifia.rules.play.character import Character
from pifia.rules.play.characters import heroes
from pifia.rules.play.check import Check
from pifia.rules.play.players import SKIPPED, player_of
from pifia.rules.play.rolls import Checks

MOST_CALLED_FOR = 100


@dataclass(frozen=True)
class RollAskedFor(OwnWords):
    def choices(self, table: Surroundings) -> list[str]:
        return table.locale.plain(f"menu-rolls-in-{table.view.scene.rules.key}").split(", ")


def ask(context: Context, party: list[Character], roll: str, label: str | None) -> None:
    """With no name, every hero."""
    context.require_gm()
    scene, rolls = context.scene, RollReader(context.game, context.view)
    if not (party := party or heroes(scene)):
        raise RefusedError("sheet-no-heroes")
    typed = _as_meant(
        rolls,
        party[0],
        labelled(roll, label and context.game.reason(label)),
        context.locale.plain("slow-target"),
    )
    able = [c for c in party if not scene.rules.is_out(scene, c) and player_of(scene, c) != SKIPPED]
    require_few_rolls(len(able or party) * len(_checks(rolls, party[0], typed)), MOST_CALLED_FOR)
    requests = {each: _request(rolls, each, typed) for each in able or party}
    for character, request in requests.items():
        put_request(scene, character, request)
    _call_for(context.reply, context.view, requests, typed)


def answer(context: Context, asked: int) -> None:
    character = context.roster.actor()
    request = context.scene.peek(REQUESTS, character.id)
    require_current(asked, request.asked if request else None, "lapsed-request")
    assert request is not None
    with kept_to_repeat(context, "roll", request.typed):
        answer_request(context, character, request)


def _or_a_name(view: TableView, typed: str, refusal: RefusedError) -> RefusedError:
    """What is no roll may start with a mistyped name."""
    first, *more = words_of(typed) or ("",)
    if isinstance(refusal, MistypedError) or not (more and starts_with_a_name(typed)):
        return refusal
    unknown = nobody_called(typed[: len(first)], view)
    return unknown if isinstance(unknown, MistypedError) else refusal


def answer_request(context: Context, who: Character, request: Request) -> None:
    put_request(context.scene, who, None)
    checks = _checks(RollReader(context.game, context.view), who, request.typed)
    context.play(perform, Checks(tuple(checks), "table", context.sender.id))


def _as_meant(rolls: RollReader, who: Character, typed: str, target: str) -> str:
    """Where a GM calls for `wits 15`, the number can only be the `target`."""
    rolls.view.sender.acting = (who,)
    for strictly in (typed, with_a_target(typed, target)):
        with suppress(RefusedError):
            rolls.read(strictly)
            return strictly
    try:
        _checks(rolls, who, typed)
    except RefusedError as refusal:
        raise _or_a_name(rolls.view, typed, refusal) from None
    return typed


def _checks(rolls: RollReader, who: Character, typed: str) -> list[Check]:
    rolls.view.sender.acting = (who,)
    checks = rolls.checks(typed)
    if any(check.holder != who.id for check in checks):
        raise UsageError
    return checks


def _request(rolls: RollReader, who: Character, typed: str) -> Request:
    """The roll may come to be made by the clock, which spends nothing of anyone's."""
    scene, checks = rolls.view.scene, _checks(rolls, who, typed)
    if any(map(scene.rules.cost_of, checks)):
        raise RefusedError("slow-ask-spends")
    return Request(scene.number, typed, rolls.game.rolls.title(checks[0]))


def _call_for(
    reply: ReplyBuilder, view: TableView, requests: Mapping[Character, Request], typed: str
) -> None:
    called = (view.people.mention(player_of(view.scene, each), each.name) for each in requests)
    reply.announce(say("slow-asked", names=join(", ", called), roll=code(one_line(typed, 200))))
    reply.offer(*(button_for(*each) for each in requests.items()))


ASK = Command(
    "ask",
    [
        Form(answer, Entry("asked", required=True)),
        Form(ask_for_plans, verb("plan-filler"), filler=("everyone",)),
        Form(
            ask,
            Who("party", among_words=True, together=True, repeats=True),
            RollAskedFor("roll", required=True, about="roll"),
            Label("label"),
            filler=("roll-filler",),
        ),
    ],
    Manner.ACTION,
    group=Group.GM,
)
