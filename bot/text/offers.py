"""A button, before it is stored."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

from pifia.bot.text.words import Argument, Words, say

LONGEST_LABEL = 48
MOST_CHOICES = 25
_LETTERS_A_ROW, _MOST_IN_A_ROW = 44, 4

# The usual thing to do is primary, and what kills, forgets or ends is a danger.
ChoiceStyle: TypeAlias = Literal["plain", "primary", "danger"]


@dataclass(frozen=True)
class Offer:
    """A choice still to be stored. One that is not `once` serves several people.

    `table_id` leads it to another table.
    """

    label: Words
    command: Words
    once: bool = True
    secret: bool = False
    table_id: int | None = None
    beside: bool = False
    # A guess at what was meant, which is offered only if it would work.
    guess: bool = False
    # One that does more than its label says is only for whoever typed it.
    personal: bool = False
    style: ChoiceStyle = "plain"
    of_the_turn: bool = False
    # The mark of the turn that it lasts for.
    during: str | None = None
    for_a_gm: bool = False


def offer(key: str, /, **arguments: Argument) -> Offer:
    """The label is the message `key`, and the command its attribute `.command`."""
    return Offer(say(key, **arguments), say(f"{key}.command", **arguments))


def menu_offer() -> Offer:
    """Whoever takes it gets their own menu."""
    return replace(offer("menu-offer-own"), once=False)


def primary(usual: Offer) -> Offer:
    return replace(usual, style="primary")


def danger(grave: Offer) -> Offer:
    return replace(grave, style="danger")


def in_rows(offers: Iterable[Offer], width: int) -> list[Offer]:
    return [replace(each, beside=bool(at % width)) for at, each in enumerate(offers)]


def packed(offers: Sequence[Offer]) -> list[Offer]:
    """In rows. A row's buttons are all as wide, and a phone must show each one's label."""
    placed: list[Offer] = []
    row: list[int] = []
    for each in offers:
        width = len(each.label) + 2 if isinstance(each.label, str) else _LETTERS_A_ROW
        fits = 0 < len(row) < _MOST_IN_A_ROW and max(*row, width) * (len(row) + 1) <= _LETTERS_A_ROW
        row = [*row, width] if fits else [width]
        placed.append(replace(each, beside=fits))
    return placed
