"""What 7th Sea adds to `/effect`: dice, raises, and what an effect changes."""

from dataclasses import dataclass, field

from pifia.bot.commands.arguments.argument import Argument, Given, Match, Surroundings
from pifia.bot.commands.arguments.effects import Changed, ends_a_name
from pifia.bot.commands.arguments.pool_bonuses import PoolDice, take_raises
from pifia.bot.games.seventh_sea.terms import KNACK_WORDS, TRAIT_WORDS
from pifia.bot.table.roster import Party
from pifia.bot.text.refusal import RefusedError
from pifia.bot.text.typed_words import usual_word, word
from pifia.grammar.arguments import Keywords, Tokens
from pifia.rules.dice.pools import RAISE
from pifia.rules.play.characters import sheet_of
from pifia.rules.play.effects import Effect
from pifia.rules.play.pool_bonus import PoolBonus
from pifia.rules.seventh_sea.modifiers import ATTACK, DAMAGE, DEFENSE


@dataclass(frozen=True)
class LastingRaises(Argument):
    """Those of an effect. Free ones are a number like any other."""

    free: bool = False
    repeats: bool = field(default=True, kw_only=True)

    def read(self, tokens: Tokens, table: Surroundings, given: Given) -> Match | None:
        found = take_raises(tokens)
        if found is None or found[1] != self.free:
            return None
        count = found[0].of(0)
        return Match(RAISE * count if self.free else PoolBonus(raises=count))


@dataclass(frozen=True)
class WhatChanges(Argument):
    """Attacks, damage, Defense, a trait or a knack, unless it ends a name: `heart attack`."""

    repeats: bool = field(default=True, kw_only=True)

    def read(self, tokens: Tokens, table: Surroundings, given: Given) -> Match | None:
        if ends_a_name(tokens, given):
            return None
        for named, selector in (("damage", DAMAGE), ("attack-rolls", ATTACK), ("defense", DEFENSE)):
            if tokens.keyword(word(named)):
                return Match(Changed(selector, usual_word(table.locale.language, named)))
        if key := tokens.keyword(TRAIT_WORDS.keywords):
            return Match(Changed(key, table.locale.plain(f"sea-trait-{key}")))
        # These two count only in Defense.
        if (key := tokens.keyword(KNACK_WORDS.keywords)) in ("parry", "footwork"):
            return Match(Changed(DEFENSE, usual_word(table.locale.language, "defense")))
        if key:
            return Match(Changed(key, table.locale.plain(f"sea-knack-{key}")))
        own = tokens.keyword(_own_knacks(table, given))
        return Match(Changed(own, own)) if own else None


def _own_knacks(table: Surroundings, given: Given) -> Keywords[str]:
    parties = (each for each in given.get("party", ()) if isinstance(each, Party))
    sheets = (sheet_of(table.view.scene, who) for party in parties for who in party.characters)
    return Keywords({each.name: each.name for sheet in sheets for each in sheet.knacks})


def check_effect(effect: Effect) -> None:
    pool = effect.pool
    if pool and (DEFENSE in effect.on or (pool.raises and DAMAGE in effect.on)):
        raise RefusedError("sea-effect-misfit")


EFFECT_ARGUMENTS = (
    PoolDice("value", about="pool"),
    LastingRaises("value"),
    LastingRaises("value", free=True),
    WhatChanges("on", about="changed"),
)
