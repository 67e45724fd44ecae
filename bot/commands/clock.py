"""`/effect` and `/time`."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from pifia.bot.commands.arguments.argument import Form, verb
from pifia.bot.commands.arguments.effects import AFFECTED, Changed, EffectBonus
from pifia.bot.commands.arguments.numbers import Bonus, Counted, Duration
from pifia.bot.commands.arguments.pool_bonuses import PoolDice
from pifia.bot.commands.arguments.prose import Manner
from pifia.bot.commands.arguments.texts import OwnName, OwnWords
from pifia.bot.commands.command import Command, Group
from pifia.bot.commands.context import Context
from pifia.bot.commands.game import Game
from pifia.bot.commands.narration.sheets import MOST_DESCRIBED, only_named
from pifia.bot.commands.narration.time import show_effect, span_of
from pifia.bot.text import lookup
from pifia.bot.text.refusal import RefusedError
from pifia.bot.text.spans import one_line
from pifia.bot.text.words import Words, dotted, lines, say, text
from pifia.grammar.arguments import UsageError
from pifia.rules.play.character import Character
from pifia.rules.play.characters import everyone
from pifia.rules.play.clock import minute_now
from pifia.rules.play.effects import EFFECTS, Effect, cast_effect, lift_effects
from pifia.rules.play.passing_time import pass_time
from pifia.rules.play.pool_bonus import PoolBonus
from pifia.rules.play.scene import Scene


def show_effects(context: Context) -> None:
    context.reply.answer(_all_effects(context.scene))


def cast(
    context: Context,
    party: list[Character],
    value: tuple[int, PoolBonus],
    rounds: int | None,
    minutes: int | None,
    name: str,
    on: Sequence[Changed] = (),
) -> None:
    context.require_gm()
    number, pool = value
    if not (number or pool) or rounds == 0:
        raise UsageError
    until = None if not minutes or rounds else minute_now(context.scene) + minutes
    name, changed = one_line(name, 40), one_line(", ".join(dict.fromkeys(e.name for e in on)), 60)
    called = f"{name} ({changed})" if name and on else name or changed
    selectors = tuple(dict.fromkeys(each.selector for each in on))
    called = called or context.locale.plain("fight-effect")
    effect = Effect(called, number, rounds, until, selectors, pool or None)
    context.game.check_effect(effect)
    context.tell(cast_effect(context.scene, party, effect))


def lift(context: Context, party: list[Character], name: str, **_: object) -> None:
    context.require_gm()
    context.tell(lift_effects(context.scene, party, _names_to_lift(context.scene, party, name)))


def show_clock(context: Context) -> None:
    context.reply.answer(say("fight-clock", total=span_of(minute_now(context.scene))))


def let_time_pass(context: Context, minutes: int) -> None:
    context.require_gm()
    if not minutes:
        raise UsageError
    context.play(pass_time, minutes)


def _names_to_lift(scene: Scene, party: Sequence[Character], called: str) -> list[str]:
    """With no name, all of them."""
    theirs = (each for who in party for each in scene.peek(EFFECTS, who.id) or ())
    names = list(dict.fromkeys(each.name for each in theirs))
    if not names:
        raise RefusedError("fight-no-effect", typed=called or "…")
    if called:
        return [lookup.one(called, [(n, n) for n in names], str, "fight-no-effect")]
    return names


def _all_effects(scene: Scene) -> Words:
    effects, now = scene.every(EFFECTS), minute_now(scene)
    affected = [each for each in everyone(scene) if each.id in effects]
    if not affected:
        raise UsageError
    listed = (
        text(each.name, ": ", dotted(*(show_effect(e, now) for e in effects[each.id])))
        for each in affected[:MOST_DESCRIBED]
    )
    return lines(*listed, only_named(affected[MOST_DESCRIBED:]))


@cache
def _forms(game: Game[Any]) -> list[Form]:
    return [
        Form(show_effects),
        *game.effect_forms,
        Form(
            lift,
            verb("remove", "lift"),
            AFFECTED,
            Bonus("value", about=""),
            PoolDice("dice"),
            OwnWords("name", about="name"),
        ),
        Form(
            cast,
            AFFECTED,
            EffectBonus("value", required=True),
            *game.effect_arguments,
            Counted("rounds", after="rounds"),
            Duration("minutes"),
            OwnName("name", about="name"),
            filler=("during",),
        ),
    ]


EFFECT = Command("effect", _forms, Manner.ACTION, group=Group.GM)
PASSING_TIME = Form(let_time_pass, Duration("minutes", required=True), filler=("time-filler",))
TIME = Command(
    "time",
    [Form(show_clock), PASSING_TIME],
    Manner.ACTION,
    or_else=("advance {}",),
    group=Group.GM,
)
