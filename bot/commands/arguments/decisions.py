"""Finding the decision that a command answers. With no `sorts`, any will do."""

from collections.abc import Sequence

from pifia.bot.commands.arguments.argument import Flag
from pifia.bot.commands.arguments.characters import Who
from pifia.bot.commands.arguments.numbers import Entry
from pifia.bot.table.lapses import LapsedError
from pifia.bot.table.view import TableView
from pifia.bot.text.refusal import RefusedError
from pifia.rules.play.character import Character
from pifia.rules.play.decision import Decision
from pifia.rules.play.decisions import pending_decisions
from pifia.rules.play.scene import Scene

DECISION = (Who("who"), Entry("asked"))
# A button's confirmation names the next entry, so it lapses once anything else is done.
CONFIRMATION = (Flag("confirm"), Entry("entry"))


def own_decisions(view: TableView, *sorts: str) -> list[Decision]:
    """Those that are the sender's to make: for a GM, a hero's only through `/as`."""

    def is_mine(decision: Decision) -> bool:
        if decision.for_gm or decision.who.npc:
            return view.sender.is_gm
        return view.roster.plays(decision.who)

    if view.sender.acting:
        return _of_sorts(view.scene, sorts, view.sender.acting)
    return list(filter(is_mine, _of_sorts(view.scene, sorts)))


def decision_of(
    view: TableView, who: Character | None, asked: int | None, *sorts: str, anyones: bool = False
) -> Decision:
    """That of the character named, else the sender's own, else with `anyones`, the oldest."""
    if who:
        view.roster.require_control(who)
        found = [each for each in _of_sorts(view.scene, sorts) if each.who == who]
    else:
        found = own_decisions(view, *sorts)
        if not found and anyones and view.sender.is_gm and not view.sender.acting:
            found = _of_sorts(view.scene, sorts)
    require_current(asked, found[0].asked if found else None)
    if not found:
        raise RefusedError("fight-no-decision")
    if found[0].for_gm:
        view.sender.require_gm()
    return found[0]


def require_current(entry: int | None, current: int | None, over: str = "lapsed-decided") -> None:
    """A button names an entry of the log, and lapses when that is no longer the one."""
    if entry is not None and entry != current:
        raise LapsedError(over if current is None else "lapsed-newer", entry)


def require_nothing_since(entry: int | None, next_entry: int) -> None:
    """For a CONFIRMATION."""
    if entry not in (None, next_entry):
        raise RefusedError("lapsed-confirmation")


def _of_sorts(
    scene: Scene, sorts: Sequence[str], among: Sequence[Character] = ()
) -> list[Decision]:
    return [each for each in pending_decisions(scene, among) if not sorts or each.sort in sorts]
