"""Something that waits for one person, and holds up nobody else."""

from dataclasses import dataclass, field
from typing import ClassVar

from pifia.rules.play.character import Character


@dataclass(frozen=True)
class Decision:
    """`asked` is the command that put it. It is for its character's player, unless `for_gm`.

    Each sort is a subclass with what there is to choose from. It is never stored: a game finds
    it in its records, so that it outlives a restart and an undo restores it.
    """

    sort: ClassVar[str]
    pauses_plans: ClassVar[bool] = True
    who: Character
    asked: int
    for_gm: bool = field(default=False, kw_only=True)
