"""`/status`: how things stand."""

from collections.abc import Sequence
from functools import partial

from pifia.bot.commands.arguments.argument import Form, WholeText
from pifia.bot.commands.arguments.characters import Who
from pifia.bot.commands.command import Command
from pifia.bot.commands.context import Context
from pifia.bot.commands.narration.decisions import Prompt, prompt_for
from pifia.bot.commands.narration.order import whose_turn
from pifia.bot.commands.narration.pools import show_gm_pool
from pifia.bot.commands.narration.sheets import WOUNDS, roll_call
from pifia.bot.commands.narration.standing import (
    gm_pool_if_any,
    show_fight,
    show_goings_on,
    show_groups,
)
from pifia.bot.commands.pending import Wait, rolls_called_for
from pifia.bot.commands.questions import UnreadError
from pifia.bot.commands.setup import about_the_table
from pifia.bot.text.words import Words, dotted, lines, say
from pifia.rules.play.character import Character
from pifia.rules.play.characters import everyone
from pifia.rules.play.decisions import pending_decisions
from pifia.rules.play.turns import current_order


def status(context: Context, party: Sequence[Character]) -> None:
    """Besides a line for each character or group, it takes at most four."""
    game, view, scene = context.game, context.view, context.scene
    if party:
        _answer(context, roll_call(game, view, party), party)
        return
    context.reply.prompts_the_turn = True
    order, characters = current_order(scene), everyone(scene)
    apart = [each for each in characters if not (order and order.place_of(each.id))]
    shown = lines(
        show_fight(game, view, order, context.reader)
        if order
        else about_the_table(context.setup, view.people),
        show_groups(game, view, apart, context.reader),
        None if characters or order else say("sheet-empty-list"),
        None if order else gm_pool_if_any(scene),
        show_goings_on(game, scene, order),
    )
    _answer(
        context, shown, turn=whose_turn(scene, order.current) if order and order.current else None
    )


def holdings(asked: str, context: Context, party: list[Character]) -> None:
    """What `/bennies` and the like show: the sender's own, or for a GM, everyone's."""
    scene = context.scene
    own = None if party or context.sender.is_gm else context.roster.current()
    party = [own] if own else party
    characters = party or sorted(everyone(scene), key=lambda each: each.npc)
    gm_pool = show_gm_pool(scene) if asked == scene.rules.pools[0].name and not party else None
    _answer(
        context, lines(roll_call(context.game, context.view, characters, [asked]), gm_pool), party
    )


def _answer(
    context: Context, shown: Words, party: Sequence[Character] = (), turn: Words = None
) -> None:
    """With what waits for `party`, or with none, for anyone."""
    scene = context.scene
    waiting: list[Prompt | Wait] = [*map(prompt_for, pending_decisions(scene, party))]
    waiting += () if party else rolls_called_for(scene)
    prompts = dotted(*(each.words for each in waiting))
    context.reply.answer_here(lines(shown, prompts, turn), context.reader)
    context.reply.offer(*(button for each in waiting for button in each.offers))


_PARTY = Who("party", repeats=True)

STATUS = Command("status", [Form(status, _PARTY, filler=("status-filler",))], or_else=("set {}",))


def holdings_command(pool: str | None) -> Command:
    """The name of a pool, or with None of wounds, as a command. It changes nothing."""
    templates = (
        f"{verb} {shape}" for verb in ("give", "set") for shape in (f"{{}} {pool}", f"{pool} {{}}")
    )
    forms = [Form(partial(holdings, pool or WOUNDS), _PARTY), Form(_only_shows, WholeText("typed"))]
    return Command("status", forms, or_else=tuple(templates) if pool else ("damage {}",))


def _only_shows(context: Context, typed: str) -> None:
    raise UnreadError("pool-only-shows")
