"""Parsing and reading a pasted sheet once each, and with no lock held if it is long."""

from collections.abc import Callable, Sequence
from contextlib import nullcontext
from typing import Any

from pifia.bot.commands.arguments.sheets import SheetText, weapon_test
from pifia.bot.commands.context import Context, PostponedError
from pifia.bot.commands.sheet_reader import ImpossibleValuesError, SheetReader
from pifia.grammar.sheet_blocks import Block
from pifia.grammar.sheet_parts import Part, Parts, parts_of

_LONGEST_UNDER_LOCK = 8_000


class SheetWork:
    """What has been made of one text so far. It lasts while its command is postponed."""

    def __init__(self, context: Context, pasted: SheetText) -> None:
        self.pasted, self.game = pasted, context.game
        self._is_weapon = weapon_test(context.scene)
        self._blocks: list[Block] = []
        self._read: dict[tuple[Part, ...], SheetReader[Any] | ImpossibleValuesError] = {}

    @classmethod
    def of(cls, context: Context, pasted: SheetText) -> "SheetWork":
        begun = context.prepared
        return begun if begun and begun.game is context.game else cls(context, pasted)

    def blocks(self) -> list[Block]:
        if not self._blocks:
            self._do(self._parse)
        return list(self._blocks)

    def read(self, texts: Sequence[Parts]) -> list[SheetReader[Any] | ImpossibleValuesError]:
        keys = [tuple(each) for each in texts]
        if unread := [each for each in keys if each not in self._read]:
            self._do(lambda: self._read_each(unread))
        return [self._read[each] for each in keys]

    def _do(self, work: Callable[[], None]) -> None:
        def done(_: object) -> "nullcontext[SheetWork]":
            work()
            return nullcontext(self)

        if len(self.pasted.body) > _LONGEST_UNDER_LOCK:
            raise PostponedError(done)
        work()

    def _parse(self) -> None:
        self._blocks = self.game.reader.blocks_in(parts_of(self.pasted.body))

    def _read_each(self, texts: Sequence[tuple[Part, ...]]) -> None:
        for parts in texts:
            try:
                self._read[parts] = self.game.reader(list(parts), self._is_weapon)
            except ImpossibleValuesError as error:
                self._read[parts] = error
