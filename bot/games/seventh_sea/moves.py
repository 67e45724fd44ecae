"""`/climb`, `/descend`, `/fall` and `/stand`."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from pifia.bot.commands.arguments.actors import named_or_acting
from pifia.bot.commands.arguments.argument import (
    Argument,
    Fit,
    Flag,
    Form,
    Given,
    Label,
    Match,
    Surroundings,
)
from pifia.bot.commands.arguments.characters import Who
from pifia.bot.commands.arguments.loose_rolls import check_as_meant
from pifia.bot.commands.arguments.numbers import take_number
from pifia.bot.commands.arguments.prose import Manner
from pifia.bot.commands.arguments.roll_text import labelled
from pifia.bot.commands.arguments.texts import Rest
from pifia.bot.commands.command import Command
from pifia.bot.commands.context import Context
from pifia.bot.games.seventh_sea.phrasing import with_a_knack
from pifia.bot.games.seventh_sea.pools import read_check
from pifia.bot.games.seventh_sea.raises import reason, set_apart
from pifia.bot.text.typed_words import word
from pifia.grammar.arguments import Tokens, UsageError
from pifia.rules.play.character import Character
from pifia.rules.play.characters import sheet_of
from pifia.rules.play.check import Check
from pifia.rules.seventh_sea.fights import MOST_LEVELS
from pifia.rules.seventh_sea.levels import FLOOR, Route
from pifia.rules.seventh_sea.moves import climb, fall, stand
from pifia.rules.seventh_sea.records import KEY


@dataclass(frozen=True)
class Levels(Argument):
    """`2`, `to 4`, `to the floor`, or from one level to another, `2 to 4`."""

    upwards: bool
    about: str = field(default="levels", kw_only=True)

    def read(self, tokens: Tokens, table: Surroundings, given: Given) -> Match | None:
        ahead = tokens.ahead()
        first: int | None
        if ahead.keyword(word("one")) and ahead.keyword(word("levels")):
            tokens.position, first, named = ahead.position, 1, False
        else:
            named = bool(tokens.keyword(word("levels")))
            first = take_number(tokens)
            if first is not None and tokens.ahead().keyword(word("raises-after")):
                return None
            tokens.keyword(word("levels"))
        if (end := _take_end(tokens)) is not None:
            if first is not None and (end <= first if self.upwards else end >= first):
                raise UsageError
            return Match(Route(start=first, end=end))
        if first is None:
            return None
        if named:
            return Match(Route(end=first))
        if not 0 < first <= MOST_LEVELS:
            raise UsageError
        return Match(Route(first))

    def choices(self, table: Surroundings) -> Iterable[str]:
        return ("1", "2", "3")


def _take_end(tokens: Tokens) -> int | None:
    ahead = tokens.ahead()
    # `a2` is two raises and `al1` a free one, but `a 2` is a level.
    if not ahead.keyword(word("up-to")) or ahead.touching:
        return None
    ahead.keyword(word("article"))
    ahead.keyword(word("levels"))
    end = FLOOR if ahead.keyword(word("the-floor")) else take_number(ahead)
    tokens.position = tokens.position if end is None else ahead.position
    return end


@dataclass(frozen=True)
class Down(Flag):
    """After the levels it must end the command, or it may be narration."""

    def read(self, tokens: Tokens, table: Surroundings, given: Given) -> Match | None:
        match = super().read(tokens, table, given)
        return None if "route" in given and tokens else match


@dataclass(frozen=True)
class Notation(Argument):
    """With no levels before it, a roll starts as `+5` or `dd1` does."""

    def read(self, tokens: Tokens, table: Surroundings, given: Given) -> Match | None:
        after = tokens.at(tokens.position + 1)
        option = tokens.comes("WORD") and after.touching and after.comes("NUMBER")
        return Match(tokens.rest(), Fit.ANY_WORD) if option or tokens.comes("SIGNED") else None


def climb_along(
    context: Context, named: Character | None, route: Route | None, *, upwards: bool, **how: Any
) -> None:
    who = named_or_acting(context.view, named)
    check = _check(context, who, sheet_of(context.scene, who).best_of("climbing", "leaping"), **how)
    context.play(climb, who, route or Route(1), check, by_gm=context.sender.is_gm, upwards=upwards)


def fall_down(context: Context, named: Character | None, route: Route | None, **how: Any) -> None:
    who = named_or_acting(context.view, named)
    context.play(fall, who, route or Route(), _check(context, who, "break-fall", **how))


def stand_up(context: Context, named: Character | None) -> None:
    context.play(stand, named_or_acting(context.view, named), by_gm=context.sender.is_gm)


def _check(context: Context, who: Character, usual: str, roll: str, label: str | None) -> Check:
    """`with leaping r1`: another knack, and any notation."""
    typed = set_apart(labelled(roll, label and reason(label)))
    return check_as_meant(
        context.game, partial(read_check, context.scene, who), with_a_knack("finesse", usual, typed)
    )


def _moving(run: Callable[..., None], *more: Argument, upwards: bool) -> Form:
    """Only the way up must be said."""
    return Form(
        run,
        *more,
        Who("named", among_words=True),
        Levels("route", upwards, required=upwards),
        Rest("roll", after=("route",) * upwards, opens="with"),
        Rest("roll", after=("route",), last_resort=True, about="roll"),
        *[Notation("roll")] * (not upwards),
        Label("label", any_narration=True),
        filler=("upwards" if upwards else "downwards", "level-filler"),
    )


_UP, _DOWN = (partial(climb_along, upwards=each) for each in (True, False))

STAND = Command(
    "stand", [Form(stand_up, Who("named"), filler=("stand-filler",))], Manner.ACTION, game=KEY
)
CLIMB = Command(
    "climb",
    [
        _moving(_DOWN, Down("", ("downwards",), required=True), upwards=False),
        _moving(_UP, upwards=True),
    ],
    Manner.ACTION,
    game=KEY,
)
DESCEND = Command("descend", [_moving(_DOWN, upwards=False)], Manner.ACTION, game=KEY)
FALL = Command("fall", [_moving(fall_down, upwards=False)], Manner.ACTION, game=KEY)
