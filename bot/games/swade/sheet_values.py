"""What the traits and derived values on a western sheet mean."""

from functools import lru_cache
from typing import Any

from pifia.bot.commands.narration.counters import COUNTER_WORDS
from pifia.bot.commands.sheet_reader import SheetReader
from pifia.bot.games.swade.terms import DERIVED_WORDS, TRAIT_WORDS
from pifia.bot.text.typed_words import word, word_table
from pifia.grammar.names import key_of
from pifia.grammar.sheet_parts import (
    VALUES,
    Part,
    Parts,
    has_numbers,
    text_of,
)
from pifia.grammar.sheet_ratings import Rated, signed_number
from pifia.grammar.sheet_sections import slip_of
from pifia.rules.swade.sheet import ATTRIBUTES, MOST_MODIFIER, NPC_DIE, SIZES, SKILLS, Skill
from pifia.rules.swade.traits import DICE, Trait

POWER_POINTS = "power-points"


@lru_cache(maxsize=1024)
def value_named(name: str) -> str | None:
    """The key of a trait or of another value that a block states."""
    counter = POWER_POINTS if COUNTER_WORDS.key(name) == POWER_POINTS else None
    other = word_table("swade-sheet-values").get(name)
    return TRAIT_WORDS.key(name) or other or DERIVED_WORDS.key(name) or counter


class SheetValues:
    """`numbers` has Pace, Parry, Toughness, armour and Size, as far as they are given."""

    def __init__(self, reader: SheetReader[Any]) -> None:
        self._reader = reader
        self._last_skill: tuple[str, str | None, Parts] | None = None
        self._seen: dict[object, object] = {}
        self.attributes: dict[str, Trait] = {}
        # Attributes that it is said not to have, as in `Strength n/a`.
        self.lacking: set[str] = set()
        self.skills: list[Skill] = []
        self.numbers: dict[str, int] = {}
        self.running: Trait | None = None
        self.animal = False
        # Whether it says that unlisted skills are an NPC's usual die.
        self.short = False

    def has(self, what: object) -> bool:
        return what in self._seen

    def end_item(self) -> None:
        """No die from here on belongs to the last skill."""
        self._last_skill = None

    def state(self, key: str, value: int, item: Parts) -> None:
        if value not in (SIZES if key == "size" else range(1000)):
            self._reader.problem("sheet-no-rating", item)
        elif self._is_new(key, value, item):
            self.numbers[key] = value

    def goes_on(self, rated: Rated) -> bool:
        """The `d6 (Apache)` of a second language, or the `or 8` of a second Parry."""
        assert rated.value is not None
        if not rated.lead and rated.value.kind == "DIE" and self._last_skill:
            name, linked, waiting = self._last_skill
            if waiting or _specialities([*rated.asides, *rated.after]):
                self._read_skill(name, rated._replace(asides=[*waiting, *rated.asides]), linked)
                return True
        if word("or", among="sheet-words").get(rated.name):
            self._reader.keep(rated.parts)
            return True
        return False

    def read(self, rated: Rated) -> None:
        assert rated.value is not None
        name, is_die = rated.name, rated.value.kind == "DIE"
        key = value_named(name)
        self._last_skill = None
        if key is None and not is_die:
            key = slip_of(name, DERIVED_WORDS.keywords) or ""
            self._reader.read_as(name, DERIVED_WORDS.show(key))
        elif key is None and not word("other-skills", among="sheet-words").get(name):
            key = self._reader.trait_named(name)
        if key != "other" or rated.value.text not in "-−–—":
            self._read_as(key, rated)

    def _read_as(self, key: str | None, rated: Rated) -> None:
        assert rated.value is not None
        if key and key in ATTRIBUTES and rated.value.text in "-−–—":
            self.lacking.add(key)
        elif key is None and TRAIT_WORDS.key(rated.lead[0].text) == "language":
            tongue = rated.lead[1]._replace(kind="ASIDE", inside=tuple(rated.lead[1:]))
            self._read_skill("language", rated._replace(after=[tongue, *rated.after]), "smarts")
        elif key == "unlisted" and sides_of(rated.value) == NPC_DIE and not rated.modifier:
            self.short = True
        elif key in ("other", "unlisted") or (rated.value.text in "-−–—" and key != "pace"):
            self._reader.keep(rated.parts)
        elif key == "running":
            self.running = self._trait(rated) or self.running
            self._is_new("running", self.running, rated.parts)
            self._not_used(rated, [*rated.asides, *rated.after])
        elif key and key not in TRAIT_WORDS.keys:
            self._read_number(key, rated)
        elif key in ATTRIBUTES:
            self._read_attribute(key, rated)
        else:
            self._read_skill(key or rated.name, rated, SKILLS.get(key or ""))

    def _read_number(self, key: str, rated: Rated) -> None:
        assert rated.value is not None
        value, text = rated.number, rated.value.text
        if rated.value.kind == "RANGES":
            value = int(text.partition("/")[0])
            self._reader.unused.append(f"{rated.name} …/{text.partition('/')[2]}")
        elif text in "-−–—":
            value = 0
        if value is None:
            self._reader.problem("swade-not-a-number", rated.parts)
            return
        if key == POWER_POINTS:
            self._seen[key] = value
            self._reader.count(key, value, rated.parts)
        else:
            self.state(key, value, rated.parts)
        asides = [each for each in rated.after if not self._read_aside(key, value, each)]
        self._not_used(rated, [*rated.asides, *asides])

    def _read_aside(self, key: str, value: int, aside: Part) -> bool:
        """The armour in `Toughness 9 (2)`, and the running die in `Pace 8 (d10)`."""
        values = [each for each in aside.inside if each.kind in VALUES]
        label = text_of([each for each in aside.inside if each.kind == "WORD"])
        named = value_named(label) if label else None
        if aside.inside[1:] and aside.inside[1].kind in ("DASH", "COMMA") and key == "toughness":
            label = ""  # As in `(2, vest)`.
            named = None
        if len(values) != 1 or (label and not named):
            return False
        if (
            key == "toughness"
            and named in (None, "armour")
            and values[0].kind in ("NUMBER", "SIGNED")
        ):
            armour = signed_number(values[0].text)
            if 0 <= armour < value:
                self.state("armour", armour, [aside])
                return True
        if key == "pace" and named in (None, "running") and (die := sides_of(values[0])):
            self.running = self.running or Trait(die)
            return self.running == Trait(die)
        return False

    def _read_attribute(self, key: str, rated: Rated) -> None:
        trait, asides = self._trait(rated), [*rated.asides, *rated.after]
        marks = [each for each in asides if word("animal", among="sheet-words").get(each.text)]
        if trait and self._is_new(key, trait, rated.parts):
            self.attributes[key] = trait
            self.animal |= key == "smarts" and bool(marks)
        others = [each for each in asides if each not in marks and _attribute(each) != key]
        if others:
            self._reader.keep([*rated.lead, *others])

    def _read_skill(self, name: str, rated: Rated, linked: str | None) -> None:
        asides = [*rated.asides, *rated.after]
        # Not the `(esp)` of a language.
        taggable = rated.asides if name == "language" else asides
        tag = next((each for each in taggable if _attribute(each)), None)
        linked = _attribute(tag) if tag else linked
        before, after = (
            _specialities([each for each in side if each is not tag])
            for side in (rated.asides, rated.after)
        )
        self._not_used(rated, asides)
        self._last_skill = name, linked, after if before else ()
        speciality = " ".join(text_of(each.inside) for each in before or after)
        if trait := self._trait(rated):
            skill = Skill(name, trait.die, linked, speciality, trait.modifier)
            if self._is_new(skill_key(skill), trait, rated.parts):
                self.skills.append(skill)

    def _trait(self, rated: Rated) -> Trait | None:
        sides = rated.value and sides_of(rated.value)
        if rated.value and rated.value.text in map(str, DICE):
            sides = int(rated.value.text)
            self._reader.read_as(text_of(rated.parts), f"d{sides}")
        if sides and abs(rated.modifier) <= MOST_MODIFIER:
            return Trait(sides, rated.modifier)
        self._reader.problem("swade-not-a-die", rated.parts)
        return None

    def _is_new(self, what: object, value: object, item: Parts) -> bool:
        """The same value may be given again, but not another."""
        if what in self._seen and self._seen[what] == value:
            return False
        self._reader.once(what, item)
        return self._seen.setdefault(what, value) == value

    def _not_used(self, rated: Rated, asides: Parts) -> None:
        if numbered := [each for each in asides if has_numbers([each])]:
            self._reader.keep([*rated.lead, *numbered])


def skill_key(skill: Skill) -> tuple[str, str]:
    return key_of(skill.name), key_of(skill.speciality)


def sides_of(part: Part) -> int | None:
    count, _, sides = part.text.lower().partition("d")
    return int(sides) if part.kind == "DIE" and count in ("", "1") and int(sides) in DICE else None


def _specialities(asides: Parts) -> Parts:
    return [each for each in asides if each.inside and not has_numbers([each])]


def _attribute(aside: Part) -> str | None:
    key = TRAIT_WORDS.key(aside.text)
    return key if key in ATTRIBUTES else None
