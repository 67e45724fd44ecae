"""Reading a trait roll from the sheet."""

import re
from collections.abc import Sequence
from dataclasses import replace

from pifia.bot.commands.arguments.notation import read_after
from pifia.bot.games.swade.display import skill_name
from pifia.bot.games.swade.edge_words import take_edge_words
from pifia.bot.games.swade.terms import TRAIT_WORDS
from pifia.bot.table.weapon_names import is_plain_gear, named_arms, named_own_arms
from pifia.bot.text import lookup
from pifia.bot.text.typed_words import pattern_of, word, word_table
from pifia.grammar import TraitRoll
from pifia.grammar.names import Named, exactly, leading, words_of
from pifia.rules.play.arms import Arm
from pifia.rules.play.character import Character
from pifia.rules.play.check import Check, Rating
from pifia.rules.play.scene import Scene
from pifia.rules.swade.armament import in_hand
from pifia.rules.swade.records import figure_of
from pifia.rules.swade.sheet import ATTRIBUTES, SKILLS, Sheet
from pifia.rules.swade.trait_checks import CHEATING, cheating, trait_check


def read_check(scene: Scene, who: Character, typed: str, *, known: bool = True) -> Check:
    """`notice -2`, `shooting with Henry tn6`, `vigor environment`.

    On a sheet that is not `known` to the sender, the start of a name finds nothing of its own.
    """
    named = named_traits(figure_of(scene, who).sheet)
    if not known:
        named = [*lookup.said_in_full(typed, named), *named_traits(Sheet())]
    found, head, rest = leading(typed, named)
    if not found and (others := lookup.said_in_full(typed, _synonyms(named))):
        found, head, rest = leading(typed, others)
    said, rest = take_edge_words(figure_of(scene, who), rest) if known else ((), rest)
    aside, rest = _take_aside(scene, who, rest, known=known)
    line = read_after(head, "d4+w6", rest)
    if line.label and not aside and "#" not in rest:
        aside, left = _take_aside(scene, who, line.label, known=known)
        aside, line = (None, line) if left else (aside, replace(line, label=None))
    if not found and aside != "untrained":
        raise lookup.unknown(head, named, skill_name, "swade-unknown-trait", secret=who.secret)
    trait = _only_trait(who, head, found) if found else Rating(head)
    assert isinstance(line.roll, TraitRoll)
    arm, circumstances = (aside, ()) if isinstance(aside, Arm) else (None, (aside,))
    check = trait_check(scene, who, trait, arm=arm, circumstances=(*circumstances, *said))
    check = cheating(check) if aside == CHEATING else check
    return replace(
        check.but(count=line.roll.count, target=line.roll.target, modifiers=line.roll.modifiers),
        label=line.label,
    )


def _take_aside(
    scene: Scene, who: Character, rest: str, *, known: bool
) -> tuple[Arm | str | None, str]:
    """A weapon or a circumstance, by its whole name; one of their own, by whole words of it."""
    named: Named[Arm | str] = [*word_table("swade-asides").named, *named_arms(scene)]
    lead = rf"{pattern_of(word('with'))}\s+(?:{pattern_of(word('article', 'own'))}\s+)?"
    skipped = re.match(lead, rest, re.IGNORECASE)
    typed = rest[skipped.end() if skipped else 0 :]
    _, words, after = leading(typed, named)
    aside = exactly(words, named) if words else None
    own, its_words, after_it = leading(typed, named_own_arms(scene, [who] if known else []))
    if len(own) == 1 and _is_called(own[0], its_words):
        plain = isinstance(aside, str) or is_plain_gear(scene, [who], words)
        if aside is None or len(its_words) >= len(words) + plain:
            return own[0], after_it
    if isinstance(aside, Arm) and known:
        aside = in_hand(scene, figure_of(scene, who).sheet, aside)
    return (aside, after) if aside else (None, rest)


def _is_called(arm: Arm, typed: str) -> bool:
    said = words_of(typed)
    return set(said) <= set(words_of(arm.id)) and not word("filler").get(said[-1])


def named_traits(sheet: Sheet) -> Named[Rating]:
    named = [(name, Rating(key)) for name, key in TRAIT_WORDS.keywords.named if key in ATTRIBUTES]
    for skill in sheet.skills:
        trait = Rating(skill.name, skill.speciality)
        named += [
            (f"{name} {skill.speciality}", trait) for name in TRAIT_WORDS.spellings(skill.name)
        ]
        named += [(skill.speciality, trait)] if skill.speciality else []
    lacking = SKILLS.keys() - {skill.name for skill in sheet.skills}
    return named + [
        (name, Rating(key)) for name, key in TRAIT_WORDS.keywords.named if key in lacking
    ]


def rollable(sheet: Sheet) -> Named[Rating]:
    named = named_traits(sheet)
    return [*named, *_synonyms(named)]


def _synonyms(named: Named[Rating]) -> Named[Rating]:
    """They come after the usual names, since a sheet may have a skill of its own by one."""
    ratings = dict.fromkeys(rating for _, rating in named)
    spellings = word_table("swade-skill-synonyms").named
    return [(name, each) for name, key in spellings for each in ratings if each.name == key]


def _only_trait(who: Character, typed: str, found: Sequence[Rating]) -> Rating:
    """Where a prefix fits several, those on the sheet come first."""
    own = [each for each in found if each.speciality is not None or each.name in ATTRIBUTES]
    if len(candidates := own or found) > 1:
        raise lookup.ambiguous(typed, list(map(skill_name, candidates)), secret=who.secret)
    return candidates[0]
