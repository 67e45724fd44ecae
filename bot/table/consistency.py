"""Whether the records of an export agree with each other, and with the table's limits."""

import re
from collections import defaultdict
from collections.abc import Mapping
from typing import Any, TypeVar

from pydantic_core import to_json

from pifia.bot.table.records import MACROS, MOST_MACROS, REQUESTS, SETUP
from pifia.bot.table.sharing import giving_way
from pifia.bot.table.stored import dumped
from pifia.bot.text.locale import Locale
from pifia.bot.text.spans import one_line, plain
from pifia.bot.text.words import SEES_ALL, abridged
from pifia.grammar.limits import MAX_LENGTH
from pifia.grammar.macros import macro_name
from pifia.grammar.names import key_of
from pifia.rules.play.arms import MOST_WEAPONS
from pifia.rules.play.character import CHARACTER, GM
from pifia.rules.play.characters import are_of_the_game
from pifia.rules.play.clock import CLOCK
from pifia.rules.play.counters import COUNTERS, MOST_THINGS, THINGS
from pifia.rules.play.effects import EFFECTS, MOST_EFFECTS
from pifia.rules.play.kind import Kind
from pifia.rules.play.order import MOST_PASSES, MOST_PLACES, Order
from pifia.rules.play.plans import PLANS
from pifia.rules.play.players import AWAY
from pifia.rules.play.roster import MOST_CHARACTERS, check_names
from pifia.rules.play.scene import Ruleset
from pifia.rules.play.sheet_changes import MOST_SHEET_BYTES, text_bytes
from pifia.rules.play.validation import require

T = TypeVar("T")

_CHARACTER_ID = re.compile(r"[0-9]{7,9}\.[0-9]{3}")
_LONGEST_NAME = 60
# The bytes of all but sheets and macros, which no table in play comes near.
_MOST_HELD = 4_000_000


class Outline:
    """The records so far, each sheet cut down to what is in plain sight to save memory."""

    def __init__(self, games: Mapping[str, Ruleset]) -> None:
        self._games = games
        self._sheets = {rules.sheets for rules in games.values()}
        self._records: dict[Kind[Any], dict[str, Any]] = defaultdict(dict)
        self._held = 0

    def add(self, kind: Kind[Any], key: str, value: Any) -> None:
        require(key not in self._records[kind])
        if kind is MACROS:
            require(len(value) <= MOST_MACROS)
            require(
                all(
                    macro_name(k) and k == k.lower() and len(v) <= MAX_LENGTH
                    for k, v in value.items()
                )
            )
            value = {}
        elif kind in self._sheets:
            # Renaming a weapon can take a sheet past its limit.
            require(text_bytes(value) <= 2 * MOST_SHEET_BYTES)
            value = value.in_plain_sight()
        else:
            self._held += len(to_json(dumped(value, kind.shape)))
            require(self._held <= _MOST_HELD)
        self._records[kind][key] = value

    def peek(self, kind: Kind[T], key: str = "") -> T | None:
        return self.every(kind).get(key)

    def every(self, kind: Kind[T]) -> dict[str, T]:
        return self._records[kind]

    def check(self, amounts: Mapping[tuple[str, str], int]) -> None:
        """Raises ValueError, or the refusal for names that no table may have."""
        self._check_setup()
        self._check_characters()
        self._check_requests()
        self._check_counters()
        require(self.every(PLANS).keys() <= self.every(CHARACTER).keys())
        require((self.peek(CLOCK) or 0) >= 0)
        require(all(len(each) <= MOST_EFFECTS for each in self.every(EFFECTS).values()))
        for rules in self._games.values():
            require(len(self.peek(rules.weapons) or ()) <= MOST_WEAPONS)
            require(all(map(_is_name, self.peek(rules.weapons) or ())))
            if order := self.peek(rules.orders):
                self._check_order(rules, order)
            require(rules.is_consistent(self))
        names = {pool.name for rules in self._games.values() for pool in rules.pools}
        holders = {GM, *self.every(CHARACTER)}
        require(all(holder in holders and name in names for holder, name in amounts))

    def _check_setup(self) -> None:
        setup = self.peek(SETUP)
        if setup is None or setup.game not in (None, *self._games):
            raise ValueError("no setup")
        for key, options in setup.options.items():
            known = self._games[key].options if key in self._games else {}
            require(all(name in known and known[name].allows(v) for name, v in options.items()))
        require(max(len(setup.gms), len(self.peek(AWAY) or ())) <= MOST_CHARACTERS)

    def _check_characters(self) -> None:
        for key, character in giving_way(self.every(CHARACTER).items()):
            rules = self._games.get(character.game)
            require(key == character.id and bool(_CHARACTER_ID.fullmatch(key)))
            require(rules is not None and self.peek(rules.sheets, key) is not None)
            require(character.owner != "" and (character.npc or not character.secret))
            for name in (character.name, character.group, character.plural):
                require(name is None or _is_name(name))
        check_names(self.every(CHARACTER).values())

    def _check_counters(self) -> None:
        require(self.every(COUNTERS).keys() <= self.every(CHARACTER).keys())
        things = self.peek(THINGS) or {}
        require(self.every(THINGS).keys() <= {""} and all(map(_is_name, filter(None, things))))
        require(len(set(map(key_of, things))) == len(things) <= MOST_THINGS)

    def _check_requests(self) -> None:
        for request in giving_way(self.every(REQUESTS).values()):
            require(abridged(request.title) == request.title)
            try:
                for reader in (None, SEES_ALL):
                    shown = plain(Locale("en").render(request.title, reader))
                    require(len(shown) <= 2 * MAX_LENGTH)
            except LookupError:
                raise ValueError("no such message") from None

    def _check_order(self, rules: Ruleset, order: Order) -> None:
        members = [each for place in order.places for each in place.members]
        require(len({place.key for place in order.places}) == len(order.places) <= MOST_PLACES)
        require(len(set(members)) == len(members) and len(order.held) <= MOST_PLACES * MOST_PASSES)
        require(are_of_the_game(self, rules, members))
        require(order.round >= 0 and all(0 < t.pass_number <= MOST_PASSES for t in order.queue))


def _is_name(name: str) -> bool:
    return name == one_line(name, _LONGEST_NAME) and bool(key_of(name).strip())
