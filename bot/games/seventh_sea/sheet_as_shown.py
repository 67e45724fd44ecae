"""The lines that only the bot's own showing of a 7th Sea sheet has, when that is pasted back."""

from contextlib import suppress
from dataclasses import dataclass, field

from pifia.bot.text.typed_words import word, word_table
from pifia.bot.text.vocabulary import Vocabulary
from pifia.grammar import WeaponSize
from pifia.grammar.money import cents_in
from pifia.grammar.sheet_layout import Gap
from pifia.grammar.sheet_parts import Part, Parts, has_numbers, items_of, lines_of, text_of
from pifia.rules.seventh_sea.sheet import Rank, Thugs

_SIZE_WORDS = Vocabulary("sea-size", WeaponSize)


@dataclass
class Shown:
    """`rest` is the sheet without those lines, and `unused` what they say of wounds and pools."""

    rest: list[Part] = field(default_factory=list)
    unused: list[str] = field(default_factory=list)
    rank: Rank | None = None
    ally: bool = False
    thugs: Thugs | None = None


def without_state(parts: Parts) -> Shown:
    shown, lines = Shown(), lines_of(parts)
    of_a_squad = any(_squad(item, WeaponSize.NORMAL) for line in lines for item in items_of(line))
    size, below = WeaponSize.NORMAL, False
    for line in lines:
        items = items_of(line)
        if of_a_squad and (key := _SIZE_WORDS.key(text_of(line))):
            size = WeaponSize(key)
        elif any(_is_wounds(each) or _squad(each, size) for each in items[:2]) and _is_state(line):
            for item in items:
                _take(shown, item, size)
            below = True
        elif word("defense-now").get(text_of(line[:2])):
            shown.unused.append(text_of(line))
        elif below:
            # What the bot adds there is no more of the gear.
            apart = [line[0]._replace(gap=max(line[0].gap, Gap.PARAGRAPH)), *line[1:]]
            shown.rest += [] if _points_to_the_notes(line) else apart
        else:
            shown.rest += _with_defenses_turned(line)
    return shown


def _points_to_the_notes(line: Parts) -> bool:
    return any(each.text == "/" for each in line) and bool(word("notes").get(line[-1].text))


def _is_state(line: Parts) -> bool:
    return all(each.text == "·" for each in line if each.kind == "COMMA")


def _take(shown: Shown, item: Parts, size: WeaponSize) -> None:
    if thugs := _squad(item, size):
        shown.rank, shown.thugs = Rank.THUGS, thugs
    elif rank := word_table("sea-ranks").get(text_of(item)):
        shown.rank = Rank(rank)
    elif word_table("sea-sides").get(text_of(item)) == "ally":
        shown.ally = True
    elif [each.kind for each in item] == ["MONEY"]:
        shown.rest += [item[0]._replace(gap=Gap.PARAGRAPH)] * (cents_in(item[0].text) != 0)
    elif has_numbers(item):
        shown.unused.append(text_of(item))


def _is_wounds(item: Parts) -> bool:
    """`20 wounds left`, `4 Dramatic Wounds`, or as it used to be shown, `wounds 20/0`."""
    words = [each for each in item if each.kind != "NUMBER"]
    if len(words) == len(item) - 1 and word("wounds-left").get(" ".join(e.text for e in words)):
        return True
    if item[0].kind == "NUMBER" and word_table("sea-counts").get(text_of(item[1:])) == "dramatic":
        return True
    return len(item) == 2 and item[1].kind == "RANGES" and bool(word("wounds").get(item[0].text))


def _squad(item: Parts, size: WeaponSize) -> Thugs | None:
    """`thugs 6@2`."""
    if [each.kind for each in item] == ["WORD", "NUMBER", "SYMBOL", "NUMBER"]:
        with suppress(ValueError):
            if item[2].text == "@" and word("thugs").get(item[0].text):
                return Thugs(int(item[1].text), int(item[3].text), size)
    return None


def _with_defenses_turned(line: Parts) -> Parts:
    """`Defense: 28 armed · 16 unarmed` as `Defense armed 28`, and so on."""
    defenses = word_table("sea-defenses")
    if defenses.get(line[0].text) != "any":
        return line
    turned: list[Part] = []
    for number, *which in items_of(line[1:]):
        if number.kind != "NUMBER" or not defenses.get(text_of(which)):
            return line
        turned += [line[0]._replace(gap=Gap.PARAGRAPH), *which, number._replace(gap=Gap.SPACE)]
    return turned or line
