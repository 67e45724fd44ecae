"""Each player's open dice, as the log keeps them for `/luck`."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from pifia.bot.table.sender import Sender
from pifia.bot.table.state import State
from pifia.rules.play.character import CHARACTER, GM
from pifia.rules.play.game_dice import Throw
from pifia.rules.probability.luck import Tally, added, tally_of


def tallies_by_player(
    state: State, sender: Sender, throws: Mapping[str | None, Sequence[Throw]]
) -> dict[str, Tally]:
    """`throws` are by holder. A hero's are its owner's, whoever had them thrown."""
    by_player: dict[str, list[Throw]] = defaultdict(list)
    for holder, thrown in throws.items():
        if holder in (None, GM):
            by_player[holder or sender.id] += thrown
        elif (who := state.peek(CHARACTER, holder or "")) and not who.secret:
            by_player[who.owner or GM] += thrown
    tallies = {player: tally_of(thrown) for player, thrown in by_player.items()}
    return {player: each for player, each in tallies.items() if each.dice}


def totals(stored: Iterable[Mapping[str, Sequence[Any]]]) -> dict[str, Tally]:
    by_player: dict[str, list[Tally]] = defaultdict(list)
    for entry in stored:
        for player, tally in entry.items():
            by_player[player].append(Tally(*tally))
    return {player: added(each) for player, each in by_player.items()}
