"""Why a button no longer works."""

from itertools import takewhile

from pifia.bot.table.journal import Journal, replays_of
from pifia.bot.text.refusal import RefusedError
from pifia.storage import LogEntry, Standing


class LapsedError(RefusedError):
    """What entry `number` offered is gone. The log may have a better reason than `why`."""

    def __init__(self, why: str, number: int) -> None:
        super().__init__(why)
        self.number = number

    def explained(self, journal: Journal) -> RefusedError:
        return why_taken_back(journal, self.number) or self


def why_taken_back(journal: Journal, number: int) -> RefusedError | None:
    """None unless that entry has been undone or played again."""
    entry = next(journal.newest_first(min(number, journal.number)), None)
    if entry is None or entry.number != number:
        return None
    if entry.standing == Standing.UNDONE:
        return RefusedError("lapsed-undone", number=number)
    later = _played_again_in(journal, entry)
    return RefusedError("lapsed-replayed", number=later.number) if later else None


def _played_again_in(journal: Journal, entry: LogEntry) -> LogEntry | None:
    actions = {each.id for each in replays_of(entry)}
    since = takewhile(
        lambda each: each.number > entry.number, journal.in_force() if actions else ()
    )
    return next((e for e in since if any(each.id in actions for each in replays_of(e))), None)
