"""What a command has changed of characters, with all that follows from it."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any

from pifia.bot.commands.game import Game
from pifia.bot.commands.narration.counters import COUNTER_WORDS
from pifia.bot.commands.narration.facts import Fact, facts_in
from pifia.bot.commands.narration.pools import show_gm_pool
from pifia.bot.commands.narration.sheets import WOUNDS, show_numbers, show_state
from pifia.bot.text.lookup import name_list
from pifia.bot.text.words import (
    SEES_ALL,
    Secret,
    Words,
    dotted,
    hidden_if,
    join,
    lines,
    say,
    seen_by,
    text,
)
from pifia.rules.play.character import Character
from pifia.rules.play.counters import counters_of
from pifia.rules.play.scene import Scene

_MOST_COMPARED = 8


class Changes:
    """Made before the change, and shown after it. Of a crowd it shows nothing."""

    def __init__(self, game: Game[Any], scene: Scene, party: Sequence[Character]) -> None:
        self._game, self._scene = game, scene
        compared = party if len(party) <= _MOST_COMPARED else ()
        self._before = {who: self._as_now(who) for who in compared}

    def show(self) -> Words:
        """A line for those who changed alike. None if nothing did."""
        changed = [(who, self._of(who)) for who in self._before]
        shown = [
            text("✏️ ", name_list(who for who, _ in alike), ": ", change)
            for change, alike in groupby(changed, lambda each: each[1])
            if change
        ]
        return lines(*shown) if shown else None

    def _of(self, who: Character) -> Words:
        before, after = self._before[who], self._as_now(who)
        whole, public = (
            _difference(seen_by(reader, before), seen_by(reader, after))
            for reader in (SEES_ALL, None)
        )
        return whole if whole == public else Secret(whole, public or "…")

    def _as_now(self, who: Character) -> Words:
        game, scene = self._game, self._scene
        counters = (
            text(COUNTER_WORDS.show(each.name), f" {each.value}")
            for each in counters_of(scene, who).held
        )
        everything = (WOUNDS, *(pool.name for pool in scene.rules.pools))
        return lines(
            show_state(game, scene, who, even_empty=everything),
            hidden_if(who.secret, lines(show_numbers(game, scene, who), *counters)),
            show_gm_pool(scene) if who.npc else None,
        )


def _difference(before: Words, after: Words) -> Words:
    old, new = list(facts_in(before)), []
    for fact in facts_in(after):
        if fact in old:
            old.remove(fact)
        else:
            new.append(fact)
    replaced = [each.subject for each in new]
    gone: list[Words] = []
    for fact in old:
        if fact.subject not in replaced and fact.words not in gone:
            gone.append(fact.words)
    removed = say("sheet-no-longer", what=join(", ", gone)) if gone else None
    return dotted(*_titled(new), removed) if new or gone else None


def _titled(facts: Sequence[Fact]) -> list[Words]:
    runs = ((title, [e.words for e in run]) for title, run in groupby(facts, lambda e: e.title))
    return [say(title, items=join(", ", run)) if title else dotted(*run) for title, run in runs]
