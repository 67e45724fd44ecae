"""`/auto` and `/away`: for play that takes days."""

from collections.abc import Sequence
from functools import cache

from pifia.bot.commands.arguments.argument import Flag, Form, Surroundings
from pifia.bot.commands.arguments.characters import WholeParty
from pifia.bot.commands.arguments.players import StandIn
from pifia.bot.commands.arguments.texts import OneOf, Remark
from pifia.bot.commands.command import Command
from pifia.bot.commands.context import Context
from pifia.bot.commands.narration.players import show_standing_order
from pifia.bot.commands.pending import waits
from pifia.bot.table.sender import Sender
from pifia.bot.table.view import TableView
from pifia.bot.text.refusal import RefusedError
from pifia.bot.text.vocabulary import Vocabulary
from pifia.bot.text.words import Words, lines, say
from pifia.grammar.arguments import UsageError
from pifia.rules.play.character import GM, Character
from pifia.rules.play.characters import everyone
from pifia.rules.play.players import (
    SKIPPED,
    TURN,
    Answer,
    give_standing_order,
    leave_to,
    order_given_by,
    player_of,
)
from pifia.rules.play.scene import Ruleset, Scene
from pifia.rules.play.turn_flow import settle


def show_standing_orders(context: Context) -> None:
    sorts = _sorts(context.game.rules)
    context.reply.answer(_standing_orders(context.scene, _players(context.sender)[0], sorts))


def auto(context: Context, sort: str, answer: Answer) -> None:
    players = _players(context.sender)
    context.roster.require_ownership(*context.sender.acting)
    quietly = context.away and players[0] == GM
    context.tell(give_standing_order(context.scene, players, sort, answer), quietly=quietly)
    context.play(settle)


def _players(sender: Sender) -> list[str]:
    return [each.owner or GM for each in sender.acting] or [*[GM] * sender.is_gm, sender.id]


@cache
def _sorts(rules: Ruleset) -> Vocabulary:
    return Vocabulary("slow-order", (*rules.standing_orders, TURN))


def _standing_orders(scene: Scene, player: str, sorts: Vocabulary) -> Words:
    listed = (show_standing_order(each, order_given_by(scene, player, each)) for each in sorts.keys)
    return lines(*listed, say("slow-auto-how", example=sorts.show(sorts.keys[0])))


def away(
    context: Context,
    back: bool,
    skip: bool,
    stand_in: str | bool | None,
    reason: str,
    party: Sequence[Character] = (),
) -> None:
    """With no stand-in, the GM plays them."""
    characters = _leaving(context.view, party)
    if reason and stand_in == characters[0].owner:
        # The `me` of `me voy de viaje`.
        stand_in = None
    player = SKIPPED if skip else stand_in if isinstance(stand_in, str) else GM
    if back + skip + bool(stand_in) > 1:
        raise UsageError
    gone = [each for each in characters if player_of(context.scene, each) != each.owner]
    if back and reason:
        # `back on Monday` is leaving. From one who is away already, it could be either.
        if gone:
            raise RefusedError("slow-back-or-not")
        back = False
    if back:
        characters = gone or characters
    for character in characters:
        context.tell(leave_to(context.scene, character, None if back else player))
    # Nobody is left to answer for them.
    while lapsed := [w.default for w in waits(context.view) if w.player == SKIPPED and w.default]:
        lapsed[0](context)


def _leaving(view: TableView, named: Sequence[Character]) -> list[Character]:
    """Those of `/as`, those that a GM names first, or else all of the sender's."""
    named = view.sender.acting or named
    if any(each.npc or not (view.sender.is_gm or each.owner == view.sender.id) for each in named):
        raise RefusedError("slow-not-away", name=named[0].name)
    own = [each for each in everyone(view.scene) if each.owner == view.sender.id]
    if not (named or own):
        raise UsageError if view.sender.is_gm else RefusedError("sheet-none")
    return list(named or own)


def _names_whom(table: Surroundings) -> bool:
    return table.sender.is_gm and not table.sender.acting


_SORT = OneOf("sort", lambda table: _sorts(table.view.scene.rules), required=True, about="decision")
_HOW = (
    Flag("back"),
    Flag("skip"),
    StandIn("stand_in"),
    Flag("stand_in", ("the-gm",)),
    Remark("reason", after="back", about=""),
)

AUTO = Command(
    "auto",
    [Form(show_standing_orders), Form(auto, _SORT, OneOf("answer", "answers", required=True))],
)
AWAY = Command(
    "away",
    [
        Form(away, WholeParty("party"), *_HOW, when=_names_whom),
        Form(away, *_HOW, when=lambda table: not _names_whom(table)),
    ],
)
