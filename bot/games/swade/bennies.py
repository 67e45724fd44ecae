"""`/benny` and `/soak`."""

from pifia.bot.commands.arguments.actors import named_or_acting
from pifia.bot.commands.arguments.argument import Form
from pifia.bot.commands.arguments.characters import Who
from pifia.bot.commands.arguments.decisions import (
    DECISION,
    decision_of,
    own_decisions,
    require_current,
)
from pifia.bot.commands.arguments.numbers import Entry, Number
from pifia.bot.commands.arguments.prose import Manner
from pifia.bot.commands.arguments.texts import OneOf
from pifia.bot.commands.command import Command
from pifia.bot.commands.context import Context
from pifia.bot.commands.replay import roll_to_spend_on, spend_on
from pifia.bot.table.rerolls import OpenRoll
from pifia.bot.table.view import TableView
from pifia.bot.text.refusal import RefusedError
from pifia.grammar.arguments import UsageError
from pifia.rules.play.character import Character
from pifia.rules.play.characters import with_ids
from pifia.rules.play.scene import Scene
from pifia.rules.play.turns import characters_up
from pifia.rules.swade.blows import SOAK, soak
from pifia.rules.swade.incapacitation import DEATH, cling_to_life
from pifia.rules.swade.initiative import CARD, redraw
from pifia.rules.swade.records import KEY, peek_figure
from pifia.rules.swade.shaken import SHAKEN, end_shaken
from pifia.rules.swade.spending import has_a_benny, spend_benny


def benny(
    context: Context, use: str | None, who: Character | None, nth: int | None, entry: int | None
) -> None:
    """On the decision that waits, else on the last roll, or on what is named."""
    view, journal = context.view, context.journal
    dying = [each for each in own_decisions(view, DEATH) if entry in (None, each.asked)]
    if dying and use in (None, "roll") and (who, nth) == (None, None):
        use, who = DEATH, dying[0].who
    elif (use, who, nth, entry) == (None,) * 4:
        if waiting := own_decisions(view, SOAK, SHAKEN):
            use, view.sender.acting = waiting[0].sort, (waiting[0].who,)
        elif _shaken(view) and not journal.last_roll(*view.roster.holders()):
            use = SHAKEN
    if (nth if use in (SOAK, SHAKEN, DEATH, CARD) else who) is not None:
        raise UsageError
    if use == SOAK:
        soak_blow(context, who, entry)
    elif use == DEATH:
        context.play(cling_to_life, decision_of(view, who, entry, DEATH).who)
    elif use == CARD:
        context.play(redraw, named_or_acting(view, who))
    elif use == SHAKEN:
        context.play(end_shaken, _to_unshake(view, who, entry))
    else:
        _reroll(context, roll_to_spend_on(context, "benny", entry, use, nth))


def _reroll(context: Context, roll: OpenRoll) -> None:
    if not roll.chance.free:
        context.tell(spend_benny(context.scene, roll.character))
    spend_on(context, roll)


def soak_blow(context: Context, who: Character | None, asked: int | None) -> None:
    view = context.view
    victims = [who] if who else with_ids(view.scene, view.roster.holders())
    view.roster.require_control(*victims[: bool(who)])
    if not (asked or own_decisions(view, SOAK)) and len(victims) == 1:
        _refuse_if_unable(view.scene, victims[0])
    context.play(soak, decision_of(view, who, asked, SOAK).who)


def _refuse_if_unable(scene: Scene, who: Character) -> None:
    if not peek_figure(scene, who).sheet.wild_card:
        raise RefusedError("swade-extras-do-not-soak", name=who.name)
    if not has_a_benny(scene, who):
        raise RefusedError("swade-no-benny-to-soak", name=who.name)


def _shaken(view: TableView) -> list[Character]:
    """The sender's, with any whose turn it is first."""
    mine, up = with_ids(view.scene, view.roster.holders()), characters_up(view.scene)
    found = [each for each in mine if peek_figure(view.scene, each).condition.shaken]
    return sorted(found, key=lambda each: each not in up)


def _to_unshake(view: TableView, who: Character | None, asked: int | None) -> Character:
    found = [who] if who else _shaken(view)
    view.roster.require_control(*found[:1])
    if not found or not (condition := peek_figure(view.scene, found[0]).condition).shaken:
        raise RefusedError("swade-not-shaken")
    require_current(asked, condition.asked)
    return found[0]


BENNY = Command(
    "benny",
    [
        Form(
            benny,
            OneOf("use", "swade-uses"),
            Who("who"),
            Number("nth", about=""),
            Entry("entry"),
            filler=("spend-filler",),
        )
    ],
    Manner.ACTION,
    game=KEY,
    or_else=("give {} bennies",),
)
SOAKING = Command(
    "soak",
    [Form(soak_blow, *DECISION, filler=("spend-filler", "damage-filler", "wound-filler"))],
    Manner.ACTION,
    game=KEY,
)
