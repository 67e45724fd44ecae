"""What an NPC is, and whose side it is on."""

from dataclasses import dataclass, field, replace
from functools import partial

from pifia.bot.commands.arguments import states
from pifia.bot.commands.arguments.argument import Argument, Given, Match, Surroundings
from pifia.bot.text.typed_words import word, word_table
from pifia.grammar.arguments import Tokens
from pifia.rules.seventh_sea.sheet import Rank, Sheet


def with_rank(sheet: Sheet, rank: str) -> Sheet:
    """A henchman stays on the side that it was on."""
    ally = rank == Rank.HERO or (sheet.ally and rank != Rank.VILLAIN)
    return replace(sheet, rank=Rank(rank), thugs=None, ally=ally)


def on_side(sheet: Sheet, *, ally: bool) -> Sheet:
    """A villain who changes sides is a hero, and the other way about."""
    if sheet.rank in (Rank.HERO, Rank.VILLAIN):
        return with_rank(sheet, Rank.HERO if ally else Rank.VILLAIN)
    return replace(sheet, ally=ally)


@dataclass(frozen=True)
class RankOf(states.RankWord):
    def read(self, tokens: Tokens, table: Surroundings, given: Given) -> Match | None:
        hero = tokens.ahead().keyword(word_table(self.among)) == Rank.HERO
        named = hero and tokens.position and _is_part_of_a_name(tokens, given)
        return None if named else super().read(tokens, table, given)


@dataclass(frozen=True)
class Side(Argument):
    """`ally`, or in `/set`, also `enemy`."""

    repeats: bool = field(default=True, kw_only=True)

    def read(self, tokens: Tokens, table: Surroundings, given: Given) -> Match | None:
        if "@" in tokens.typed:
            tokens.keyword(word("thugs", "squad"))
        if _is_part_of_a_name(tokens, given):
            return None
        negated = bool(tokens.keyword(word("negation")))
        side = tokens.keyword(word_table("sea-sides"))
        ally = (side == "ally") != negated
        if side is None or not (ally or "party" in given):
            return None
        return Match(states.Rank(partial(on_side, ally=ally)))


def _is_part_of_a_name(tokens: Tokens, given: Given) -> bool:
    """In the head of `/npc`, a word that has a capital, or stands in the middle of the name."""
    capital = tokens.typed[tokens.next.start :][:1].isupper()
    inside = "name" in given and tokens.at(tokens.position + 1).comes("WORD")
    return "party" not in given and (capital or inside)
