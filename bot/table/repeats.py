"""A roll or an attack, as the log keeps it for `/again`."""

from typing import NamedTuple


class Repeat(NamedTuple):
    """`acting` has the ids of those whom `/as` named, in the words `acting_as`.

    One that was typed `in_private` may have been `unseen` by the table, too.
    """

    command: str
    typed: str
    acting: tuple[str, ...] = ()
    acting_as: str = ""
    in_private: bool = False
    unseen: bool = False
