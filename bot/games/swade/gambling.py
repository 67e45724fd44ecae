"""`/gamble`."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial

from pifia.bot.commands.arguments.argument import Flag, Form, Given, Match, Surroundings, verb
from pifia.bot.commands.arguments.characters import Who
from pifia.bot.commands.arguments.decisions import require_current
from pifia.bot.commands.arguments.gifts import Money
from pifia.bot.commands.arguments.numbers import Entry
from pifia.bot.commands.arguments.prose import Manner
from pifia.bot.commands.command import Command
from pifia.bot.commands.context import Context
from pifia.bot.commands.game import Procedure
from pifia.bot.commands.narration.pools import name_or_gm
from pifia.bot.commands.replay import spend_on
from pifia.bot.games.swade.narration.set_pieces import show_open_game
from pifia.bot.table.rerolls import open_roll
from pifia.bot.table.roster import Party, Roster
from pifia.bot.table.view import TableView
from pifia.bot.text.refusal import RefusedError
from pifia.bot.text.typed_words import word
from pifia.bot.text.words import say
from pifia.grammar.arguments import Tokens, UsageError
from pifia.rules.play.character import Character
from pifia.rules.play.characters import with_ids
from pifia.rules.swade.card_games import GAMBLING, call_off_game, play_cards, seat_players
from pifia.rules.swade.gambling import OpenGame
from pifia.rules.swade.records import KEY
from pifia.rules.swade.trait_checks import CHEATING


@dataclass(frozen=True)
class Gamblers(Who):
    """Each with whether they cheat, which is said after their name. None is the sender's own."""

    repeats: bool = field(default=True, kw_only=True)

    def read(self, tokens: Tokens, table: Surroundings, given: Given) -> Match | None:
        return Match(None) if tokens.keyword(word("cheat")) else super().read(tokens, table, given)

    def settle(
        self, values: Sequence[Party | None], table: Surroundings
    ) -> dict[Character | None, bool]:
        players: dict[Character | None, bool] = {}
        for each in values:
            if each is None:
                players[next(reversed(players), None)] = True
            else:
                players |= dict.fromkeys(table.view.roster.use(each.characters), False)
        return players


def deal(context: Context, entry: int | None) -> None:
    game = _own_game(context.view, entry)
    context.play(play_cards, game.stake, game.players)


def call_off(context: Context, entry: int | None) -> None:
    _own_game(context.view, entry)
    context.tell(call_off_game(context.scene))


def gamble(
    context: Context,
    stake: int | None,
    named: dict[Character | None, bool],
    join: bool,
    entry: int | None,
) -> None:
    view, scene, game = context.view, context.scene, context.scene.peek(GAMBLING)
    # `cheat #12` is about a roll that has been made, whatever game is open.
    if named == {None: True} and not (stake or join) and (entry or not game):
        roll = open_roll(context.journal, view.roster, entry, CHEATING, None)
        context.reply.announce(say("swade-cheats", name=name_or_gm(roll.character)))
        spend_on(context, roll)
        return
    players = {who or view.roster.actor(): cheats for who, cheats in named.items()}
    if stake and stake > 0:
        context.play(_opening(view, stake, players))
    elif game and stake is None:
        require_current(entry, game.opened)
        context.tell(seat_players(scene, game, _newcomers(view.roster, game, players)))
    else:
        require_current(None if game else entry, None, "lapsed-card-game")
        raise UsageError


def _too_late(context: Context, entry: int) -> None:
    require_current(entry, None, "lapsed-card-game")


def _opening(view: TableView, stake: int, players: dict[Character, bool]) -> Procedure:
    """Nobody's money is staked by another player, so for them it only opens the game."""
    roster, sender = view.roster, view.sender
    if len(players) > 1 and all(map(roster.controls, players)):
        by_id = {each.id: cheats for each, cheats in players.items()}
        return partial(play_cards, stake=stake, players=by_id)
    if (game := view.scene.peek(GAMBLING)) and not (sender.is_gm or game.opener == sender.id):
        raise RefusedError(show_open_game(game, with_ids(view.scene, game.players)))
    own = {each: cheats for each, cheats in players.items() if roster.controls(each)}
    if not own and (character := roster.current()):
        own = {character: False}
    return lambda scene, _: seat_players(scene, OpenGame(stake, sender.id, {}), own)


def _newcomers(
    roster: Roster, game: OpenGame, named: dict[Character, bool]
) -> dict[Character, bool]:
    players = named or {roster.actor(): False}
    roster.require_control(*players)
    if all(game.players.get(each.id) == cheats for each, cheats in players.items()):
        raise RefusedError("lapsed-already-in")
    return players


def _own_game(view: TableView, entry: int | None) -> OpenGame:
    """An old button must not lead into a later game, at another stake."""
    game = view.scene.peek(GAMBLING)
    assert game is not None
    require_current(entry, game.opened)
    if not (view.sender.is_gm or game.opener == view.sender.id):
        raise RefusedError("swade-opener-only")
    return game


def _is_open(table: Surroundings) -> bool:
    return table.view.scene.peek(GAMBLING) is not None


def _is_over(table: Surroundings) -> bool:
    return not _is_open(table)


GAMBLE = Command(
    "gamble",
    [
        Form(deal, verb("deal", first=True), Entry("entry"), when=_is_open),
        Form(call_off, verb("cancel", first=True), Entry("entry"), when=_is_open),
        Form(_too_late, verb("deal", first=True), Entry("entry", required=True), when=_is_over),
        Form(gamble, Money("stake"), Flag("join"), Gamblers("named"), Entry("entry")),
    ],
    Manner.ACTION,
    game=KEY,
)
