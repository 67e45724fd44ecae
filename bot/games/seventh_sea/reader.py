"""Reading a 7th Sea sheet."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import groupby

from pifia.bot.commands.sheet_reader import SheetReader, headings_with
from pifia.bot.games.seventh_sea.display import knack_name
from pifia.bot.games.seventh_sea.sheet_as_shown import without_state
from pifia.bot.games.seventh_sea.sheet_context import (
    RANKS,
    end_of_gear,
    gear_entries,
    heads_a_group,
    in_sentences,
    is_a_cost,
    is_a_defense,
    is_a_knack_after_all,
    is_only_a_knack,
    is_sure,
)
from pifia.bot.games.seventh_sea.sheet_entries import (
    Entry,
    entries_in,
    label_in,
)
from pifia.bot.games.seventh_sea.sheet_knacks import Knacks, knack_key, naming_aside, skill_of
from pifia.bot.games.seventh_sea.sheet_names import (
    MOST_WORDS,
    WITH_A_WEAPON,
    Known,
    Sort,
    is_skill,
    is_word,
)
from pifia.bot.games.seventh_sea.sheet_ranks import unbracketed, with_ranks_after_names
from pifia.bot.games.seventh_sea.terms import KNACK_WORDS, TRAIT_WORDS
from pifia.bot.text.lookup import listing
from pifia.bot.text.typed_words import word_table
from pifia.bot.text.words import say
from pifia.grammar.names import key_of
from pifia.grammar.sheet_layout import Gap
from pifia.grammar.sheet_parts import (
    Parts,
    has_numbers,
    is_prose,
    lines_of,
    parts_of,
    text_of,
    trimmed,
)
from pifia.grammar.sheet_sections import Section, slip_of
from pifia.rules.seventh_sea.figure import Figure
from pifia.rules.seventh_sea.sheet import (
    DEFAULT_LEVEL,
    DEFENSES,
    KNACKS,
    LEVELS,
    TRAITS,
    Rank,
    Sheet,
)

_LISTS = ("traits", "skills", "derived")
_SHORTEST_SLIP = 6
_MOST_DEFENSE = 999
_LONGEST_WEAPON = 3
_OF_WEAPONS = ("POOL", "RANGES", "SIGNED", "DIE")


class SeaReader(SheetReader[Sheet]):
    """Known names are read anywhere. Any other with a rank is a knack only in a list of them."""

    headings = headings_with("sea-headings")
    traits = TRAIT_WORDS

    def __init__(self, body: str | Parts, is_weapon: Callable[[str], bool]) -> None:
        self._traits: dict[str, int] = {}
        self._knacks = Knacks()
        self._stated: dict[str, int] = {}
        self._counted: set[str] = set()
        # The places of the parts that were understood. The rest stay as text.
        self._used: set[int] = set()
        # The skill or label that the entries are under, and whether it has any yet.
        self._group, self._group_is_new = "", False
        self._in_text = self._in_defenses = False
        self._text_line = 0
        self._shown = without_state(parts_of(body) if isinstance(body, str) else body)
        parts = with_ranks_after_names(self._shown.rest)
        self._gives_traits = any(TRAIT_WORDS.key(each.text) for each in parts)
        # A later part of a long sheet may go on with a list, and repeat no heading.
        self._in_a_list = all(map(is_only_a_knack, entries_in(unbracketed(parts))))
        super().__init__(parts, is_weapon)
        self.unused += self._knacks.outranked + self._shown.unused

    @property
    def whole(self) -> bool:
        return len(self._traits) == len(TRAITS) and bool(self._knacks.held)

    def has_traits(self, sheet: Sheet) -> bool:
        return len(sheet.traits) == len(TRAITS)

    def read(self, section: Section) -> None:
        heading, parts = section.heading, section.parts
        if is_a_knack_after_all(section):
            heading, parts = None, [*section.title, *parts]
        if heading:
            self._in_a_list, self._in_text = heading in _LISTS, heading not in _LISTS
            self._in_defenses = heading == "derived"
            self._group = self._group if heading == "skills" and self._group_is_new else ""
        end = end_of_gear(parts, list(entries_in(parts))) if heading == "gear" else 0
        self._read_gear(parts[:end])
        parts = parts[end:]
        self._read_entries(list(entries_in(unbracketed(parts))))
        title = section.title if heading in ("notes", "text") else ()
        self._keep_the_rest([*title, *parts])

    def merged(self, previous: Sheet) -> Sheet:
        knacks, at_zero = (
            self._knacks.regrouped(previous.knacks, whole=self.whole),
            self._knacks.at_zero,
        )
        old = [k for k in previous.knacks if not {knack_key(k), (key_of(k.name), "")} & {*at_zero}]
        sheet = replace(
            previous,
            traits=previous.traits | self._traits,
            knacks=self.replacing(old, knacks, knack_key, knack_name),
        )
        if sheet.npc:
            sheet = self._as_an_npc(sheet)
        missing = [TRAIT_WORDS.show(each) for each in TRAITS if each not in sheet.traits]
        if missing and not sheet.npc:
            self.remarks.append(say("sheet-missing", names=listing(missing), value=DEFAULT_LEVEL))
        return replace(sheet, stated=self._stated_defenses(sheet))

    def _as_an_npc(self, sheet: Sheet) -> Sheet:
        if self._shown.rank and not sheet.thugs:
            rank, ally = self._shown.rank, self._shown.ally or self._shown.rank is Rank.HERO
            sheet = replace(sheet, rank=rank, ally=ally, thugs=self._shown.thugs)
        zero = {name for name, _ in self._knacks.at_zero} | set(map(key_of, sheet.lacks))
        held = {knack.name for knack in sheet.knacks}
        return replace(sheet, lacks=tuple(k for k in KNACKS if key_of(k) in zero and k not in held))

    def _stated_defenses(self, sheet: Sheet) -> dict[str, int]:
        derived = Figure(sheet).derived()
        stated = ({} if self.whole else sheet.stated) | self._stated
        stated = {name: value for name, value in stated.items() if value != derived[name]}
        for name, value in stated.items():
            which = say(f"sea-defense-{name}")
            self.remarks.append(
                say("sheet-disagrees", name=which, stated=value, derived=derived[name])
            )
        return stated

    def _use(self, parts: Parts) -> None:
        self._used.update(each.place for each in parts)

    def _keep_the_rest(self, parts: Parts) -> None:
        def is_used(index: int) -> bool:
            return parts[index].place in self._used

        for used, run in groupby(range(len(parts)), is_used):
            rest = [] if used else [parts[index] for index in run]
            stop = rest[-1:] if rest and rest[-1].kind == "STOP" else []
            rest = [*trimmed(rest), *stop]
            if any(map(str.isalnum, text_of(rest))) or any(e.kind == "DOTS" for e in rest):
                self.keep(rest)

    def _read_entries(self, entries: Sequence[Entry]) -> None:
        known_lines = {each.name[0].line for each in entries if is_sure(each)}
        in_a_sentence = in_sentences(entries)
        for index, entry in enumerate(entries):
            following = entries[index + 1] if index + 1 < len(entries) else None
            self._read_before(entry, following)
            if not entry.rated.value or is_a_cost(entry, following):
                continue
            if not entry.name:
                self._read_unnamed(entry, following)
            elif heads_a_group(entry, following):
                self._open(text_of(entry.name))
            elif entry.known:
                self._read_known(entry, entry.known, in_a_sentence=in_a_sentence[index])
            elif not (in_a_sentence[index] or entry.name[0].line == self._text_line):
                beside_one = entry.name[0].line in known_lines and not self._in_text
                self._read_unknown(entry, in_a_list=self._in_a_list or beside_one)

    def _read_before(self, entry: Entry, following: Entry | None) -> None:
        """A skill or a label, and weapons that stand among the numbers."""
        label, before = label_in(entry.before), entry.before
        rated = entry if entry.rated.value else following
        if label and self._heads_entries(label.name, label.set_apart, entry, rated):
            remarked = any(each.kind == "ASIDE" for each in label.parts)
            self._use(() if remarked else label.parts)
            before = before[: len(before) - len(label.parts)]
        elif label and label.name and label.set_apart:
            self._text_line = label.parts[-1].line
        for line in lines_of(before):
            typed = text_of(line := trimmed(line))
            if self._in_text or not line or is_prose(line):
                continue
            if (trait := TRAIT_WORDS.key(line[0].text)) and trait not in self._traits:
                if line[0] is before[0] and (not line[1:] or line[1].kind == "COLON"):
                    self.problem("sheet-no-rating", line)
            elif all(each.kind != "COLON" for each in line) and self.is_weapon(typed):
                # Over the traits, `Inés de la Espada` is a title.
                title = self._gives_traits and not self.understood and line[_LONGEST_WEAPON:]
                if not title:
                    self._take_gear(line)

    def _heads_entries(self, name: str, set_apart: bool, entry: Entry, rated: Entry | None) -> bool:
        """And if it does, they are under it from here on."""
        known = rated.known if rated else None
        a_knack = known is not None and known.sort is Sort.KNACK
        follows = rated is entry or (rated is not None and not rated.listed)
        if not name:
            return self._in_a_list
        if word_table("sea-defenses").get(name) == "any":
            self._in_defenses = True
            return True
        if is_word(name, "other", "costs") or TRAIT_WORDS.key(name):
            return False
        if not is_skill(name):
            heads = follows and (a_knack or (self._in_a_list and not known))
            heads = heads and rated is not None and rated.level in RANKS
            heads = heads and rated is not None and not (rated is not entry and rated.before)
        elif self.is_weapon(name):
            colon = any(each.kind == "COLON" for each in entry.before)
            of_it = known is not None and a_knack and _is_of_a_weapon(known.key)
            heads = follows and (of_it or (colon and rated is not None and rated.level in RANKS))
        else:
            heads = set_apart and not (self._in_text and entry.listed and rated is not entry)
            heads = heads or (rated is entry and (a_knack or not (self._in_text or known)))
        if heads:
            self._open(name)
        return heads

    def _open(self, group: str) -> None:
        self._group, self._group_is_new, self._text_line = group, True, 0
        self._in_a_list, self._in_text, self._in_defenses = True, False, False

    def _read_unnamed(self, entry: Entry, following: Entry | None) -> None:
        """`$20`, or the `2` of `2 pistols`."""
        value = entry.rated.value
        assert value is not None
        if value.kind == "MONEY" and (not entry.before or value.gap >= Gap.LINE):
            self._use([] if self.without_money([value]) else [value])
        elif following and not (self._in_text or entry.before):
            line = lines_of([value, *following.before])[0]
            if value.kind == "NUMBER" and not following.listed and self.is_weapon(text_of(line)):
                self._take_gear(line)

    def _read_known(self, entry: Entry, known: Known, *, in_a_sentence: bool) -> None:
        labelled = any(each.kind == "COLON" for each in entry.parts)
        # Not the Finesse of `Legendary Trait: Finesse 3`, among the advantages.
        apart = labelled or entry.has_its_own_start or not self._in_text
        apart = apart or (known.sort is Sort.TRAIT and not self._traits and not in_a_sentence)
        if not apart or (in_a_sentence and not (labelled or self._in_a_list)):
            return
        match known.sort:
            case Sort.TRAIT:
                self._read_trait(entry, known.key)
            case Sort.KNACK:
                self._read_knack(entry, known)
            case Sort.DEFENSE if not entry.before or entry.has_its_own_start or labelled:
                self._read_defenses(entry, known.key)
            case Sort.COUNTER if known.key not in self._counted:
                if (number := entry.rated.number) is not None:
                    self._counted.add(known.key)
                    self.count(known.key, number, entry.parts)
                    self._use_rating(entry)
            case Sort.MONEY:
                said = [each for each in entry.parts if each.kind != "ASIDE"]
                if entry.has_its_own_start and not self.without_money(said):
                    self._use(said)

    def _read_unknown(self, entry: Entry, *, in_a_list: bool) -> None:
        typed = text_of(entry.name)
        which = word_table("sea-defenses").get(typed)
        if which and (self._in_defenses or (entry.level or 0) > max(LEVELS)):
            self._read_defenses(entry, which)
        elif self._in_text or len(entry.name) > MOST_WORDS:
            return
        elif (trait := slip_of(typed, TRAIT_WORDS.keywords)) and trait not in self._traits:
            self.read_as(typed, TRAIT_WORDS.show(trait))
            self._read_trait(entry, trait)
        elif in_a_list and entry.level in RANKS:
            long = len(typed) >= _SHORTEST_SLIP and not is_skill(typed)
            if meant := slip_of(typed, KNACK_WORDS.keywords) if long else None:
                self.read_as(typed, KNACK_WORDS.show(meant))
            self._read_knack(entry, Known(Sort.KNACK, meant or typed))

    def _read_trait(self, entry: Entry, trait: str) -> None:
        assert entry.rated.value is not None
        a_bonus = entry.rated.value.text.startswith("+") or entry.rated.value.kind == "POOL"
        if a_bonus or (self._in_text and (trait in self._traits or entry.level not in LEVELS)):
            return
        if entry.level not in LEVELS:
            self.problem("sea-not-a-level", entry.parts)
            return
        self.once(trait, entry.parts)
        self._traits[trait] = entry.level or 0
        self._in_a_list = not self._in_text
        self._use_rating(entry)

    def _read_knack(self, entry: Entry, known: Known) -> None:
        name, level = known.key, entry.level
        if level not in RANKS or level is None:
            # Elsewhere it is a roll's pool or a Defense.
            impossible = level is not None or entry.rated.parts[-1].kind == "DIE"
            if impossible and not (self._in_text or self._in_defenses or is_a_defense(entry)):
                self.problem("sea-not-a-level", entry.parts)
            return
        aside = naming_aside(name, entry.rated)
        said = known.detail or (text_of(aside.inside) if aside else "")
        skill = skill_of(name, said, self._group)
        self.once(("knack", entry.name[0].place), entry.parts)
        self._knacks.add(name, skill, level, entry.parts)
        self._in_a_list, self._in_text, self._group_is_new = True, False, False
        self._use([aside] if aside and not known.detail else [])
        self._use_rating(entry)

    def _read_defenses(self, entry: Entry, which: str) -> None:
        """A bare `Defense` is both of those against blades."""
        value, asides = entry.rated.value, [*entry.rated.asides, *entry.rated.after]
        if value is None or value.kind not in ("NUMBER", "RANGES"):
            return
        for aside in asides[:1] if which == "any" else ():
            if named := word_table("sea-defenses").get(text_of(aside.inside)):
                which = named
                self._use([aside])
        values = list(map(int, value.text.split("/")))
        if len(values) > len(DEFENSES) or max(values) > _MOST_DEFENSE:
            self.problem("sheet-no-rating", entry.parts)
            return
        names = DEFENSES if values[1:] else DEFENSES[:2] if which == "any" else (which,)
        for name, number in zip(names, values if values[1:] else values * 2, strict=False):
            self.once(("defense", name, len(names)), entry.parts)
            self._stated[name] = number
        self._use_rating(entry)

    def _use_rating(self, entry: Entry) -> None:
        """A remark in brackets is kept, with the name that it is about."""
        remarks = [e for e in entry.parts if e.kind == "ASIDE" and e.place not in self._used]
        if remarks:
            self.kept.append(remark := text_of([*entry.name, *remarks]))
            self.unused += [remark] * has_numbers(remarks)
        self._use(entry.parts)

    def _read_gear(self, parts: Parts) -> None:
        talk = False
        for item in gear_entries(parts, self.is_weapon):
            colon = next((at for at, each in enumerate(item) if each.kind == "COLON"), None)
            rest = trimmed(self.without_money(item))
            labelled = colon and item[0].gap >= Gap.LINE and not self.is_weapon(text_of(item))
            # Gear comes last, so what follows a sentence of its own is talk.
            talk = talk or (is_prose(rest) and item[0].gap >= Gap.LINE and item[0] is not parts[0])
            if rest and (
                labelled or ((talk or is_prose(rest)) and not self._is_an_arm(rest, talk))
            ):
                self.keep(rest)
            elif rest:
                self._take_gear(rest)

    def _is_an_arm(self, item: Parts, in_talk: bool) -> bool:
        return self.is_weapon(text_of(item)) and not (in_talk and is_prose(item))

    def _take_gear(self, item: Parts) -> None:
        """A weapon's damage is the table's, whatever is written beside it."""
        if item[-1].place in self._used:
            return
        self.gear.append(typed := text_of(item))
        self._use(item)
        if any(each.kind in _OF_WEAPONS for part in item for each in (part, *part.inside)):
            self.unused.append(typed)


def _is_of_a_weapon(knack: str) -> bool:
    return knack in WITH_A_WEAPON or is_word(knack, "armed-knacks")
