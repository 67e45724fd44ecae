"""`/status`: how things stand."""

from collections.abc import Sequence

from pifia.bot.commands.arguments.argument import Form, WholeText
from pifia.bot.commands.arguments.characters import Who
from pifia.bot.commands.command import Command
from pifia.bot.commands.context import Context
from pifia.bot.commands.narration.decisions import Prompt, prompt_for
from pifia.bot.commands.narration.order import show_order
from pifia.bot.commands.narration.plans import show_readiness
from pifia.bot.commands.narration.pools import show_gm_pool
from pifia.bot.commands.narration.sheets import roll_call
from pifia.bot.commands.pending import Wait, rolls_called_for
from pifia.bot.commands.questions import UnreadError
from pifia.bot.commands.setup import about_the_table
from pifia.bot.text.words import join, lines
from pifia.rules.play.character import Character
from pifia.rules.play.characters import everyone
from pifia.rules.play.decisions import pending_decisions
from pifia.rules.play.turns import current_order


def status(context: Context, party: Sequence[Character]) -> None:
    game, view, scene = context.game, context.view, context.scene
    decisions, called = pending_decisions(scene), []
    if party:
        decisions = [each for each in decisions if each.who in party]
        parts = [roll_call(game, view, party)]
    else:
        called, order = list(rolls_called_for(scene)), current_order(scene)
        characters = roll_call(game, view, sorted(everyone(scene), key=lambda each: each.npc))
        parts = [
            lines(about_the_table(context.setup, view.people), characters, show_gm_pool(scene)),
            lines(show_order(scene, order, game), show_readiness(scene, order)) if order else None,
            game.goings_on(scene),
        ]
    waiting: list[Prompt | Wait] = [*map(prompt_for, decisions), *called]
    prompts = lines(*(each.words for each in waiting))
    context.reply.answer_here(join("\n\n", (*parts, prompts)), context.reader)
    context.reply.offer(*(button for each in waiting for button in each.offers))


def holdings(context: Context, party: list[Character]) -> None:
    """What `/bennies` and the like show: the sender's own, or for a GM, everyone's."""
    own = None if party or context.sender.is_gm else context.roster.current()
    status(context, [own] if own else party)


_PARTY = Who("party", repeats=True)

STATUS = Command("status", [Form(status, _PARTY, filler=("status-filler",))], or_else=("set {}",))


def holdings_command(pool: str | None) -> Command:
    """The name of a pool, or with None of wounds, as a command. It changes nothing."""
    templates = (
        f"{verb} {shape}" for verb in ("give", "set") for shape in (f"{{}} {pool}", f"{pool} {{}}")
    )
    forms = [Form(holdings, _PARTY), Form(_only_shows, WholeText("typed"))]
    return Command("status", forms, or_else=tuple(templates) if pool else ("damage {}",))


def _only_shows(context: Context, typed: str) -> None:
    raise UnreadError("pool-only-shows")
