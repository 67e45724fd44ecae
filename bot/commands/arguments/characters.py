"""Characters: by name, by number in their group, in lists, and with exceptions."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from pifia.bot.commands.arguments.argument import (
    Argument,
    Fit,
    Flag,
    Gap,
    Given,
    Match,
    Surroundings,
)
from pifia.bot.commands.arguments.numbers import take_number
from pifia.bot.commands.arguments.parties import (
    FIRST_FEW,
    names_next,
    next_member,
    nobody_called,
    take_party,
)
from pifia.bot.commands.arguments.texts import skip_filler
from pifia.bot.table.roster import Party
from pifia.bot.table.view import TableView
from pifia.bot.text import lookup
from pifia.bot.text.locale import Locale
from pifia.bot.text.refusal import RefusedError
from pifia.bot.text.typed_words import usual_word, word
from pifia.bot.text.words import Words, text
from pifia.grammar.arguments import Keywords, Tokens
from pifia.grammar.names import words_of
from pifia.rules.play.character import Character
from pifia.rules.play.characters import everyone, heroes
from pifia.rules.play.scene import Scene
from pifia.rules.play.turns import seen_at_the_table


@dataclass(frozen=True)
class Who(Argument):
    """One character; or if it `repeats`, a list, in which `all` is every hero.

    One that is `among_words` shares its form with the sender's own words, which must not be taken
    for the start of a name. One that must be `whole` is never just the start. A list that is
    `together` has nothing in it but names, commas and `and`.
    """

    among_words: bool = False
    whole: bool = False
    together: bool = False
    about: str = field(default="who", kw_only=True)
    is_a_name = True

    def read(self, tokens: Tokens, table: Surroundings, given: Given) -> Match | None:
        start, view = tokens.position, table.view
        listed = given.get(self.name, ()) if self.repeats else ()
        match = next_member(tokens, view, listed) or self._named(tokens, view)
        if match is None:
            return None
        if match.fit is not Fit.EXACT:
            in_place = not self.among_words or self._is_meant(match.value, tokens, start, given)
            if self.whole or not in_place:
                return None
            if start == 0 and _is_an_initial(tokens, view):
                return Match(match.value)
        return self._less_exceptions(tokens, view, match) if self.repeats else match

    def settle(self, values: Sequence[Party], table: Surroundings) -> Any:
        found = (
            table.view.roster.use(each for party in values for each in party.characters)
            if values
            else []
        )
        if self.repeats:
            if values and not found:
                raise RefusedError("sheet-no-heroes")
            return found
        if found[1:]:
            raise lookup.ambiguous(values[0].name, [each.name for each in found])
        return found[0] if found else None

    def spellings(self, table: Surroundings) -> Iterable[str]:
        names = {party.name: None for _, party in table.view.roster.named()}
        return (*names, *(part for name in names for part in name.split() if len(part) > 3))

    def choices(self, table: Surroundings) -> Iterable[str]:
        scene = table.view.scene
        return self.in_sight(scene, sorted(everyone(scene), key=lambda each: each.npc))

    def label(self, choice: str, table: Surroundings) -> str:
        """A name with signs in it is typed without them, in lower case."""
        who = table.view.roster.called(choice) if choice.islower() else None
        return who.name if who else choice

    def in_sight(self, scene: Scene, characters: Iterable[Character]) -> list[str]:
        return [each.typed for each in seen_at_the_table(scene, characters)]

    def goes_on(self, gap: Gap) -> bool:
        # The `a` of `a Tomás` is no article.
        side_by_side = gap.has_only("article") and not any(map(word("to").get, gap.filler))
        joined = side_by_side or (gap.lists and gap.has_only("and", "to", "at", "article"))
        return not self.together or (joined and not gap.another_argument)

    def all_of_them(self, scene: Scene) -> list[Character]:
        return heroes(scene)

    def _named(self, tokens: Tokens, view: TableView) -> Match | None:
        ahead = tokens.ahead()
        if key := ahead.keyword(_collectives()):
            with suppress(RefusedError):
                if (
                    (named := take_party(own := tokens.ahead(), view))
                    and own.position >= ahead.position
                    and named.fit is Fit.EXACT
                ):
                    tokens.position = own.position
                    return named
            tokens.position = ahead.position
            return self._collective(key, tokens, view)
        return take_party(tokens, view)

    def _collective(self, key: str, tokens: Tokens, view: TableView) -> Match | None:
        if key == "myself":
            if (
                tokens.comes("WORD")
                and word("own").get(tokens.at(tokens.position - 1).next.text)
                and tokens.between(tokens.position - 1, tokens.position).isascii()
            ):
                return None
            own = view.roster.played_by(view.sender.id)
            return Match(Party(own.name, (own,))) if own else None
        ahead = tokens.ahead()
        with suppress(RefusedError):
            # `all the bandits` is no more than the group.
            if (
                ahead.keyword(word("article"))
                and (named := take_party(ahead, view))
                and named.value.characters[1:]
            ):
                tokens.position = ahead.position
                return named
        if not self.repeats:
            raise RefusedError("sheet-one-at-a-time")
        found = heroes(view.scene) if key == "heroes" else self.all_of_them(view.scene)
        return Match(Party("", tuple(found)))

    def _less_exceptions(self, tokens: Tokens, view: TableView, match: Match) -> Match:
        party, ahead = match.value, tokens.ahead()
        ahead.separator(",")
        if not (party.characters[1:] or not party.name) or not ahead.keyword(word("except")):
            return match
        left_out: list[Character] = []
        while True:
            if not names_next(ahead, view) or take_party(ahead.ahead(), view) is None:
                skip_filler(ahead)
            named = take_party(ahead, view)
            if named is None or (left_out and self.among_words and named.fit is not Fit.EXACT):
                break
            left_out += named.value.characters
            tokens.position = ahead.position
            if not (
                ahead.separator(",") | bool(ahead.keyword(word("and"))) or names_next(ahead, view)
            ):
                break
        if not left_out and ahead.comes("WORD") and take_number(ahead.ahead()) is None:
            raise nobody_called(ahead.word(), view)
        return Match(Party(party.name, tuple(c for c in party.characters if c not in left_out)))

    def _is_meant(self, party: Party, tokens: Tokens, start: int, given: Given) -> bool:
        """Whether the start of a name is where a name goes, or is a hero's first name."""
        before, typed = tokens.at(max(start - 1, 0)), tokens.since(start)
        if (
            len(typed) > 2
            and not party.characters[0].npc
            and words_of(typed) == words_of(party.name)[:1]
        ):
            return True
        if self.name not in given:
            return start == 0 or bool(before.keyword(word("filler")))
        listed = before.separator(",") or before.keyword(word("and"))
        return given.keys() == {self.name} and bool(listed or typed[-1].isdigit())


@cache
def _collectives() -> Keywords[str]:
    keys = ("everyone", "heroes", "myself")
    return Keywords({key: ", ".join(each for each, _ in word(key).named) for key in keys})


def _is_an_initial(tokens: Tokens, view: TableView) -> bool:
    """The `a` of `/set a wounds 1`, but not that of `/daño a Lola 3` or `/give a gun to Bart`."""
    if len(tokens.since(0)) > 1 or tokens.ahead().keyword(word("filler")):
        return False
    for later in map(tokens.at, range(1, min(len(tokens), FIRST_FEW))):
        if names_next(later, view, at_once=True) or (
            later.keyword(word("to")) and later.name(view.roster.named())
        ):
            return False
    with suppress(RefusedError):
        ahead = tokens.ahead()
        return take_party(ahead, view) is None or len(ahead.since(tokens.position)) == 1
    return False


@dataclass(frozen=True)
class WholeParty(Who):
    """What one name stands for, as a tuple: a character, or all of a group."""

    def settle(self, values: Sequence[Party], table: Surroundings) -> tuple[Character, ...]:
        return tuple(table.view.roster.use(values[0].characters)) if values else ()


@dataclass(frozen=True)
class ByWhom(Who):
    """`by Ana`."""

    def read(self, tokens: Tokens, table: Surroundings, given: Given) -> Match | None:
        match = take_party(tokens, table.view) if tokens.keyword(word("by")) else None
        return match and Match(match.value)

    def shown(self, locale: Locale) -> Words:
        return text(usual_word(locale.language, "by"), " ", super().shown(locale))


@dataclass(frozen=True)
class EveryWound(Flag):
    """`all`, which by itself would mean everyone."""

    words: tuple[str, ...] = ("all-of-it",)

    def read(self, tokens: Tokens, table: Surroundings, given: Given) -> Match | None:
        return super().read(tokens, table, given) if len(tokens) > 1 else None
