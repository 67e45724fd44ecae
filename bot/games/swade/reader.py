"""Reading a western sheet or stat block."""

from collections.abc import Callable
from dataclasses import replace

from pifia.bot.commands.sheet_reader import SheetReader, headings_with
from pifia.bot.games.swade.display import skill_name
from pifia.bot.games.swade.features import Entry, read_features, severity_in
from pifia.bot.games.swade.savaged import BUILDER
from pifia.bot.games.swade.sheet_features import SheetFeatures
from pifia.bot.games.swade.sheet_gear import SheetGear
from pifia.bot.games.swade.sheet_sections import page_heads, rejoined
from pifia.bot.games.swade.sheet_value_finder import ValueFinder
from pifia.bot.games.swade.sheet_values import SheetValues, skill_key
from pifia.bot.games.swade.terms import DERIVED_WORDS, TRAIT_WORDS
from pifia.bot.text.gear_numbers import weapon_in, with_their_numbers
from pifia.bot.text.lookup import listing
from pifia.bot.text.typed_words import word, word_table
from pifia.bot.text.words import say
from pifia.grammar.names import key_of
from pifia.grammar.sheet_layout import Gap
from pifia.grammar.sheet_lists import pieces_of
from pifia.grammar.sheet_parts import (
    Part,
    Parts,
    has_numbers,
    is_prose,
    items_of,
    lines_of,
    numbers_in,
    text_of,
    trimmed,
)
from pifia.grammar.sheet_sections import Section
from pifia.rules.swade.features import counted_once
from pifia.rules.swade.figure import Figure
from pifia.rules.swade.sheet import ATTRIBUTES, DERIVED, Sheet

_LISTS_OF_VALUES = (None, "traits", "skills", "derived")
_LISTS_OF_THINGS = ("gear", "weapon", "armour", "natural", "powers")


class WesternReader(SheetReader[Sheet]):
    headings = headings_with("swade-headings")
    traits = TRAIT_WORDS
    ranks = word_table("swade-sheet-ranks")
    rates_in_dots = False

    def __init__(self, body: str | Parts, is_weapon: Callable[[str], bool]) -> None:
        self._values = SheetValues(self)
        self._things = SheetGear(self)
        self._finder = ValueFinder(self, self._values)
        self._features = SheetFeatures(self, self._values, self._things)
        self._headed: set[str | None] = set()
        self._wild_card = False
        super().__init__(body, is_weapon)
        self._armour = self._settle_armour()

    @property
    def whole(self) -> bool:
        listed = bool(self._values.skills) or "skills" in self._headed
        return (
            len(self._values.lacking | self._values.attributes.keys()) == len(ATTRIBUTES) and listed
        )

    @property
    def understood(self) -> bool:
        return super().understood or bool(self._things.weapons)

    def has_traits(self, sheet: Sheet) -> bool:
        return len(sheet.attributes) == len(ATTRIBUTES)

    def sections(self, parts: Parts) -> list[Section]:
        heads = [each for line in page_heads(parts) for each in line]
        self.keep(heads)
        places = {each.place for each in heads}
        found = rejoined(super().sections([each for each in parts if each.place not in places]))
        self._headed = {each.heading for each in found}
        self._features.from_builder = BUILDER in text_of(parts).lower()
        return found

    def read(self, section: Section) -> None:
        heading, parts = section.heading, self._without_standalone_lines(section.parts)
        if heading in _LISTS_OF_VALUES:
            flavour = heading is None and "traits" in self._headed
            for run in self._finder.read_list(parts, listed=heading is not None, flavour=flavour):
                self._read_loose(run, flavour=flavour)
            return
        parts = self._finder.take_stats(parts, prose=heading not in _LISTS_OF_THINGS)
        if heading in ("edges", "hindrances", "abilities"):
            for entry in read_features(parts, listed=True, severity=severity_in(section.title)):
                self._read_entry(entry, heading)
        elif heading == "powers":
            self._features.read_powers(parts)
        elif heading in _LISTS_OF_THINGS:
            self._things.read_list(parts, worn=heading == "armour", natural=heading == "natural")
        elif heading == "wealth":
            self.read(Section(None, [*self.without_money(parts[:1]), *parts[1:]]))
        elif heading == "shown":
            self.keep(parts[len(lines_of(parts)[0]) :] if parts else ())
        else:
            self.keep([*section.title, *parts] if heading == "text" and parts else parts)

    def merged(self, previous: Sheet) -> Sheet:
        values = self._values
        modifiers = previous.modifiers | {k: v.modifier for k, v in values.attributes.items()}
        running = values.running or (previous.running_die, previous.running_modifier)
        sheet = replace(
            previous,
            attributes=previous.attributes | {k: v.die for k, v in values.attributes.items()},
            modifiers={name: value for name, value in modifiers.items() if value},
            animal=values.animal if "smarts" in values.attributes else previous.animal,
            edges=self._features.merged(previous.edges, "edges"),
            hindrances=self._features.merged(previous.hindrances, "hindrances"),
            abilities=self._features.merged(previous.abilities, "abilities"),
            powers=self.replacing(previous.powers, self._features.powers, key_of, str),
            armour=previous.armour if self._armour is None else self._armour,
            size=values.numbers.get("size", previous.size),
            running_die=running[0],
            running_modifier=running[1],
            whole=(previous.whole or self.whole) and not values.short,
            wild_card=self._is_wild_card(previous),
        )
        skills = (
            values.skills
            if self._features.from_builder
            else map(self._features.without_edges, values.skills)
        )
        sheet = replace(
            sheet, skills=self.replacing(previous.skills, skills, skill_key, skill_name)
        )
        sheet = counted_once(sheet)
        for weapon in self._things.weapons.values():
            sheet = sheet.with_weapon(weapon)
        missing = [TRAIT_WORDS.show(each) for each in ATTRIBUTES if each not in sheet.attributes]
        stated = self._stated(sheet)
        if missing and (values.lacking or not sheet.npc):
            die = f"d{Sheet(npc=sheet.npc).attribute(ATTRIBUTES[0])}"
            self.remarks.append(say("sheet-missing", names=listing(missing), value=die))
        return replace(sheet, stated=stated)

    def _is_wild_card(self, previous: Sheet) -> bool:
        if previous.npc and self.ranked:
            return self._wild_card
        if previous.npc and self.has_emblem:
            self.remarks.append(say("swade-emblem"))
            return True
        return previous.wild_card

    def _stated(self, sheet: Sheet) -> dict[str, int]:
        """Those that the rules would not give. An NPC's Pace is whatever its block says."""
        derived = Figure(sheet).derived()
        given = {name: value for name, value in self._values.numbers.items() if name in DERIVED}
        stated = ({} if self.whole else sheet.stated) | given
        stated = {name: value for name, value in stated.items() if value != derived[name]}
        self.remarks += [
            say(
                "sheet-disagrees",
                name=DERIVED_WORDS.show(name),
                stated=value,
                derived=derived[name],
            )
            for name, value in stated.items()
            if not (name == "pace" and sheet.npc and len(sheet.attributes) == len(ATTRIBUTES))
        ]
        return stated

    def _settle_armour(self) -> int | None:
        """The best that is worn adds to the best hide. A stated total holds them already."""
        best = [max(each) for each in (self._things.worn, self._features.hides) if each]
        total = sum(each.value for each in best) if best else None
        stated = self._values.numbers.get("armour", total)
        counted = best if stated == total else [each for each in best if each.value == stated][:1]
        everything = (*self._things.worn, *self._features.hides)
        self.unused += [each.quoted for each in everything if each not in counted]
        return stated

    def _without_standalone_lines(self, parts: Parts) -> Parts:
        """Take those that mean the same under any heading: a rank, a state, an edge's needs."""
        rest: list[Part] = []
        lines = lines_of(parts)
        for line, below in zip(lines, [*lines[1:], None], strict=False):
            first = next(iter(items_of(line)), line)
            label = text_of([each for each in first if each.kind == "WORD"])
            is_state = word("wounds", among="sheet-words").get(label) and has_numbers(first)
            wrapped = line[0].gap is Gap.LINE and bool(rest) and rest[-1].kind in ("COMMA", "COLON")
            wrapped = wrapped or bool(
                below and below[0].text[0].islower() and line[0].text.istitle()
            )
            is_rank = self.ranks.get(text_of(first)) and not wrapped
            shown = line[len(first) : len(first) + 1] and line[len(first)].text == "·"
            if line[0].text == "·" and not has_numbers(line):
                continue  # Whose it is, after the name on a shown sheet.
            if word("requirements", among="sheet-words").get(line[0].text):
                self.keep(line)
            elif (
                (is_rank and len(first) == len(trimmed(line)))
                or (shown and (is_state or is_rank))
                or (not wrapped and _is_unhurt_state(line))
            ):
                for item in items_of(line):
                    self.unused += numbers_in(self._without_rank(self.without_money(item)))
            else:
                rest += line
        return rest

    def _without_rank(self, item: Parts) -> Parts:
        """`Wild Card` alone, or in brackets or after a dash at either end."""
        dash = max((i for i, each in enumerate(item) if each.kind in ("DASH", "COLON")), default=0)
        for start, end in ((0, len(item)), (dash, len(item)), (len(item) - 1, len(item)), (0, 1)):
            words = item[start:end]
            set_apart = end - start == len(item) or (words and words[0].kind != "WORD")
            if words and set_apart and (rank := self.ranks.get(text_of(words))):
                self.ranked, self._wild_card = True, self._wild_card or rank == "wild"
                return [*item[:start], *item[end:]]
        return item

    def _read_loose(self, run: Parts, *, flavour: bool) -> None:
        """What stands among the values: weapons, edges that are known, money, and talk."""
        talking = False
        for line in lines_of(run):
            pieces = with_their_numbers(pieces_of(line, self.is_weapon))
            talking = talking and line[0].gap is Gap.LINE
            entries = [] if talking else list(read_features(line, listed=False))
            if entries and all(each.feature for each in entries):
                for entry in entries:
                    self._read_entry(entry, None)
                continue
            talking = talking or any(map(is_prose, pieces))
            rest = [p for e in pieces for p in self._loose_piece(e, flavour, talking)]
            if entries[:1] and self._features.awaits_text() and rest and not flavour:
                self._features.add_text(rest)
            elif not word("none", among="sheet-words").get(text_of(rest)):
                self.keep(rest)
            talking = talking and line[-1].kind != "STOP"

    def _loose_piece(self, piece: Parts, flavour: bool, talking: bool) -> Parts:
        """What is left of it."""
        if talking:
            return piece
        item = trimmed(self._without_rank(self.without_money(trimmed(piece))))
        if not item:
            return ()
        if has_numbers(item) and self._things.read_attack(item, natural=False):
            return ()
        armed = weapon_in(item) if flavour else self.is_weapon(text_of(item))
        if self._things.read_item(item, talking=not armed or (flavour and not has_numbers(item))):
            return ()
        entry = next(read_features(item, listed=False), None)
        if entry and entry.feature and len(entry.parts) == len(item):
            self._read_entry(entry, None)
            return ()
        return piece if len(item) == len(trimmed(piece)) else item

    def _read_entry(self, entry: Entry, heading: str | None) -> None:
        parts, feature = entry
        if self.ranks.get(feature.name if feature else text_of(parts)):
            self._without_rank([parts[0]._replace(text=feature.name)] if feature else parts)
            self.unused += numbers_in(parts)
        else:
            self._features.read_entry(entry, heading)


def _is_unhurt_state(line: Parts) -> bool:
    """The last line of a shown sheet, when no wounds open it: `Shaken · 1 benny · $40`."""
    if any(each.kind == "COMMA" and each.text != "·" for each in line):
        return False
    items = items_of(line)
    pools = (word_table("pools").get(text_of(e[1:])) for e in items if e[0].kind == "NUMBER")
    states = (word_table("swade-switches").get(text_of(each)) for each in items)
    return any(each not in (None, "money") for each in pools) or bool(items[1:] and any(states))
