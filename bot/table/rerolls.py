"""Finding the roll that a benny or a drama die is to go into."""

from dataclasses import dataclass, replace
from itertools import takewhile

from pifia.bot.table.journal import Journal, Replay, replays_of
from pifia.bot.table.lapses import LapsedError
from pifia.bot.table.roster import Roster
from pifia.bot.text.refusal import RefusedError
from pifia.rules.play.character import Character
from pifia.rules.play.game_dice import Amendments, Chance
from pifia.storage import LogEntry


@dataclass(frozen=True)
class OpenRoll:
    """A roll that may still be changed. `character` is None for one of the GM's own."""

    entry: LogEntry
    replay: Replay
    chance: Chance
    character: Character | None

    @property
    def with_one_more(self) -> Amendments:
        amendments, purpose = self.replay.amendments, self.chance.purpose
        spent = amendments.spent | {purpose: amendments.spent.get(purpose, 0) + 1}
        return replace(amendments, spent=spent)


def open_roll(
    journal: Journal, roster: Roster, number: int | None, sort: str | None, nth: int | None
) -> OpenRoll:
    """The sender's last roll, or their roll in entry `number`, which must still be their last."""
    if journal.rollers:
        raise RefusedError("chat-spend-apart")
    mine = roster.holders()
    entry = _numbered(journal, number, mine) if number else journal.last_roll(*mine)
    if entry is None:
        raise RefusedError("pool-no-roll")
    found = [
        (replay, chance)
        for replay in replays_of(entry)
        for chance in replay.chances
        if chance.holder in mine and (chance.sort == sort if sort else not chance.free)
    ]
    if not (found := found if nth is None else found[nth - 1 : nth]):
        raise RefusedError("pool-not-that-roll")
    # With no more said, it goes where it is most wanted: on the first that failed.
    replay, chance = min(
        found,
        key=lambda each: (
            each[1].barred is not None,
            not each[1].failed,
            bool(sort) and each[1].futile,
        ),
    )
    if chance.barred:
        raise RefusedError(chance.barred)
    holder = chance.holder
    if journal.last_roll(holder) is not entry or _undone_since(journal, entry, replay, holder):
        raise LapsedError("pool-rolled-since", entry.number)
    return OpenRoll(entry, replay, chance, roster.get(holder))


def _undone_since(journal: Journal, entry: LogEntry, replay: Replay, holder: str) -> bool:
    """Whether they have made another roll, and it is only by an undo that this is their last."""
    since = takewhile(lambda each: each.number > entry.number, journal.newest_first())
    later = (each for each in since if holder in each.rollers)
    return any(all(other.id != replay.id for other in replays_of(each)) for each in later)


def _numbered(journal: Journal, number: int, mine: list[str]) -> LogEntry:
    entry = next((each for each in journal.in_force() if each.number == number), None)
    if entry is None:
        raise LapsedError("lapsed-old-roll" if number < journal.number else "log-no-entry", number)
    if not set(entry.rollers) & set(mine):
        raise RefusedError("pool-not-your-roll")
    return entry
