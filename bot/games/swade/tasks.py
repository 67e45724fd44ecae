"""`/task` and `/dynamite`."""

from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from pifia.bot.commands.arguments.argument import (
    Argument,
    Flag,
    Form,
    Given,
    Label,
    Match,
    Surroundings,
    verb,
)
from pifia.bot.commands.arguments.characters import Who
from pifia.bot.commands.arguments.loose_rolls import check_as_meant
from pifia.bot.commands.arguments.numbers import Entry, take_number
from pifia.bot.commands.arguments.prose import Manner
from pifia.bot.commands.arguments.roll_text import labelled
from pifia.bot.commands.arguments.texts import OneOf, OwnWords, Remark, skip_filler
from pifia.bot.commands.command import Command
from pifia.bot.commands.context import Context
from pifia.bot.games.swade.harm import damage_arguments, damage_order
from pifia.bot.games.swade.narration.set_pieces import show_task
from pifia.bot.games.swade.terms import TRAIT_WORDS
from pifia.bot.games.swade.traits import read_check
from pifia.bot.table.lapses import why_taken_back
from pifia.bot.text.refusal import RefusedError
from pifia.bot.text.typed_words import word
from pifia.grammar.arguments import Tokens, UsageError
from pifia.grammar.chat import names_a_skill
from pifia.rules.play.character import Character
from pifia.rules.play.check import Check
from pifia.rules.play.scene import Scene
from pifia.rules.swade.records import KEY
from pifia.rules.swade.task_work import (
    BLAST_DICE,
    DYNAMITE_SKILL,
    HURRIED_DYNAMITE,
    TASK,
    advance_task,
    begin_task,
    blast,
    call_off_task,
    set_dynamite,
    work_at_task,
)
from pifia.rules.swade.tasks import SIZES, Task


@dataclass(frozen=True)
class TaskSize(Argument):
    """`6/4`: so many successes in so many rounds. Unless it must be `exact`, also `6 4` or `6`."""

    exact: bool = False
    about: str = field(default="task-size", kw_only=True)

    def read(self, tokens: Tokens, table: Surroundings, given: Given) -> Match | None:
        size = tokens.numbers("RANGES")
        # In `stop it in 3 rounds`, the number is no count of successes.
        if size is None and not self.exact and (needed := take_number(tokens)) is not None:
            if tokens.keyword(word("rounds")):
                raise UsageError
            size = needed, _rounds(tokens) or SIZES.get(needed, 0)
        if size and (len(size) != 2 or not all(0 < each < 100 for each in size)):
            raise UsageError
        return Match(size) if size else None

    def choices(self, table: Surroundings) -> list[str]:
        return [f"{needed}/{rounds}" for needed, rounds in SIZES.items()]


def _rounds(tokens: Tokens) -> int | None:
    """The rest of `6 4`, or of `6 successes in 4 rounds`."""
    tokens.keyword(word("task-tokens"))
    skip_filler(ahead := tokens.ahead())
    if (rounds := take_number(ahead)) is None:
        return None
    ahead.keyword(word("rounds"))
    tokens.position = ahead.position
    return rounds


def _says_how(tokens: Tokens) -> object:
    """Whether a number or a skill comes next, and so is not part of what the task is for."""
    if tokens.next.text[:1].isdigit():
        return True
    if take_number(ahead := tokens.ahead()) is not None:
        return ahead.keyword(word("rounds", "task-tokens"))
    return tokens.keyword(word("with")) and tokens.keyword(TRAIT_WORDS.keywords)


def begin(
    context: Context,
    size: tuple[int, int] | None,
    skill: str | None,
    crew: list[Character],
    purpose: str = "",
) -> None:
    context.require_gm()
    task = Task(skill=skill, crew=tuple(each.id for each in crew))
    context.tell(
        begin_task(context.scene, replace(task, needed=size[0], rounds=size[1]) if size else task)
    )


def call_off(context: Context) -> None:
    context.require_gm()
    context.tell(call_off_task(context.scene))


def next_round(context: Context) -> None:
    context.require_gm()
    context.tell(advance_task(context.scene, _under_way(context.scene).next_round()))


def work(context: Context, who: Character | None, roll: str, label: str | None) -> None:
    context.roster.require_control(worker := who or context.roster.actor())
    check = _check(context, worker, _under_way(context.scene).skill, labelled(roll, label))
    context.play(work_at_task, worker, check, by_gm=context.sender.is_gm)


def explode(context: Context, amount: int | str | None, entry: int | None, **how: Any) -> None:
    context.require_gm()
    if entry and (refusal := why_taken_back(context.journal, entry)):
        raise refusal
    context.play(
        blast, damage_order(context.sender, amount=BLAST_DICE if amount is None else amount, **how)
    )


def _check(context: Context, worker: Character, skill: str | None, typed: str) -> Check:
    """With the skill that is typed, else the task's own."""
    if not names_a_skill(typed):
        if skill is None:
            raise RefusedError("swade-task-which-skill")
        typed = f"{TRAIT_WORDS.spellings(skill)[0]} {typed}"
    return check_as_meant(context.game, partial(read_check, context.scene, worker), typed)


def _under_way(scene: Scene) -> Task:
    task = scene.peek(TASK)
    assert task is not None
    return task


def _none_is_on(context: Context) -> None:
    raise RefusedError("swade-no-task")


def _is_on(table: Surroundings) -> bool:
    return table.view.scene.peek(TASK) is not None


def dynamite(
    context: Context, hurry: bool, who: Character | None, roll: str, label: str | None
) -> None:
    scene, roster, under_way = context.scene, context.roster, context.scene.peek(TASK)
    hurrying = bool(under_way and under_way.dynamite)
    if hurry and not hurrying:
        if under_way:
            raise RefusedError(show_task(under_way))
        context.tell(begin_task(scene, HURRIED_DYNAMITE))
        if not (who or roster.current()):
            return
    roster.require_control(worker := who or roster.actor())
    check = _check(context, worker, DYNAMITE_SKILL, labelled(roll, label))
    context.play(
        work_at_task if hurry or hurrying else set_dynamite,
        worker,
        check,
        by_gm=context.sender.is_gm,
    )


_SKILL_AND_CREW = (
    OneOf("skill", TRAIT_WORDS, about="skill"),
    Who("crew", repeats=True),
)
_ROLL = (OwnWords("roll", about="roll"), Label("label"))
TASKS = Command(
    "task",
    [
        Form(call_off, verb("cancel", first=True), when=_is_on),
        Form(next_round, verb("next-round", first=True), when=_is_on, filler=("next-round",)),
        Form(_none_is_on, verb("cancel", first=True), filler=None),
        Form(_none_is_on, verb("next-round", first=True), filler=("next-round",)),
        Form(begin, TaskSize("size", exact=True, required=True), *_SKILL_AND_CREW, when=_is_on),
        Form(work, Who("who", whole=True), *_ROLL, when=_is_on),
        Form(
            begin,
            TaskSize("size"),
            *_SKILL_AND_CREW,
            Remark("purpose", about="", ends=_says_how),
            when=lambda table: not _is_on(table),
        ),
    ],
    Manner.ACTION,
    game=KEY,
)
DYNAMITE = Command(
    "dynamite",
    [
        Form(
            explode,
            verb("blast"),
            *damage_arguments(required=False),
            Entry("entry"),
            filler=("damage-filler",),
        ),
        Form(dynamite, Flag("hurry"), Who("who", among_words=True), *_ROLL),
    ],
    Manner.ACTION,
    game=KEY,
)
