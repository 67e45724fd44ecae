"""Reading a Roll & Keep pool from the sheet."""

import re
from dataclasses import replace

from pifia.bot.commands.arguments.notation import read_after
from pifia.bot.games.seventh_sea.display import knack_name
from pifia.bot.games.seventh_sea.raises import pool_with_reason
from pifia.bot.games.seventh_sea.terms import (
    DIFFICULTY_WORDS,
    KNACK_WORDS,
    SKILL_WORDS,
    TRAIT_WORDS,
    surgeons_knack,
)
from pifia.bot.text import lookup
from pifia.bot.text.dice.errors import is_half_a_pool
from pifia.bot.text.offers import in_rows, offer
from pifia.bot.text.refusal import RefusedError
from pifia.bot.text.typed_words import pattern_of, word
from pifia.bot.text.words import Words
from pifia.grammar import NotationError, PoolRoll, parse
from pifia.grammar.folding import fold
from pifia.grammar.names import Named, exactly, leading, mentioned, nearest
from pifia.rules.play.character import Character
from pifia.rules.play.characters import everyone
from pifia.rules.play.check import Check
from pifia.rules.play.scene import Scene
from pifia.rules.seventh_sea.pool_checks import brawn_check, pool_check, pool_of_check
from pifia.rules.seventh_sea.records import figure_of, peek_figure
from pifia.rules.seventh_sea.sheet import (
    KNACKS,
    TRAITS,
    Knack,
    Lacking,
    Sheet,
)

_DAMAGE = re.compile(
    r"(?P<trait>[^\W\d]+)\s*\+\s*(?P<rolled>\d\d?)\s*[kg]\s*(?P<kept>[1-9]\d?)(?!\d)", re.IGNORECASE
)
_KEEPING = re.compile(r"[kg]\s+", re.IGNORECASE)
_PLUS_A_NAME = re.compile(r"\+\s*(?=[^\W\d]+(?!\w))")


Part = str | Knack | Lacking


def named_knacks(sheet: Sheet) -> Named[Knack | Lacking]:
    named: list[tuple[str, Knack | Lacking]] = []
    for knack in sheet.knacks:
        skills = SKILL_WORDS.spellings(knack.skill)
        for name in KNACK_WORDS.spellings(knack.name):
            named += [(name, knack), *((f"{name} {skill}", knack) for skill in skills)]
            named += [(f"{name} {word} {s}", knack) for word in ("de", "con") for s in skills if s]
        named += [(skill, knack) for skill in skills if skill and knack.name == "attack"]
    lacking = KNACKS.keys() - {knack.name for knack in sheet.knacks}
    return named + [
        (name, Lacking(key)) for name, key in KNACK_WORDS.keywords.named if key in lacking
    ]


def _read_pool(scene: Scene, who: Character, typed: str, *, known: bool) -> tuple[Check, str]:
    """`finesse+climbing` or `M+2k2`, and what follows it."""
    if is_half_a_pool(typed):
        raise RefusedError("notation-half-a-pool")
    figure = figure_of(scene, who)
    damage = _DAMAGE.match(typed)
    if damage and (damage["trait"] in "Mm" or TRAIT_WORDS.key(damage["trait"]) == "brawn"):
        check = brawn_check(scene, who, int(damage["rolled"]), int(damage["kept"]))
        return check, typed[damage.end() :]
    own = named_knacks(figure.sheet)
    if not known:
        own = [*lookup.said_in_full(typed, own), *(e for e in own if KNACK_WORDS.key(e[0]))]
    named: Named[Part] = [*TRAIT_WORDS.keywords.named, *own]
    first, rest = _part(who, typed, named, may_lack=False)
    parts = [first]
    if plus := _PLUS_A_NAME.match(rest):
        second, rest = _part(who, rest[plus.end() :], named, may_lack=isinstance(first, str))
        parts.append(second)
    elif words := leading(unjoined := _without_and(rest), named)[1]:
        # With the plus left out, only a whole name is taken for the other half of the pool.
        other = exactly(words, named)
        if other and isinstance(other, str) != isinstance(first, str):
            second, rest = _part(who, unjoined, named, may_lack=False)
            parts.append(second)
    traits = [part for part in parts if isinstance(part, str)]
    knacks = [part for part in parts if not isinstance(part, str)]
    if traits[1:] or knacks[1:]:
        raise RefusedError("sea-trait-and-knack")
    if not traits and surgeons_knack(knacks[0].name):
        _ask_whether_it_treats(scene, who, typed, rest)
    trait = traits[0] if traits else _trait_by_the_rules(who, knacks[0], typed)
    if keeping := _KEEPING.match(rest):
        kept, _, after = leading(rest[keeping.end() :], TRAIT_WORDS.keywords.named)
        rest = after if kept == [trait] else rest
    return pool_check(scene, who, trait, knacks[0] if knacks else None), rest


def _trait_by_the_rules(who: Character, knack: Knack | Lacking, typed: str) -> str:
    """For most knacks it is the GM's to say, and so is asked."""
    if trait := KNACKS.get(knack.name):
        return trait
    answers = (
        offer("sea-offer-trait", name=who.typed, trait=_name(each), roll=typed) for each in TRAITS
    )
    raise RefusedError("sea-which-trait", knack=_name(knack)).asking(in_rows(answers, 3))


def _ask_whether_it_treats(scene: Scene, who: Character, typed: str, rest: str) -> None:
    """`surgery on Morris` would succeed as a plain roll, and heal nobody."""
    hurt = (each for each in everyone(scene) if peek_figure(scene, each).condition.dramatic)
    if patient := mentioned(rest, [(each.name, each) for each in hurt]):
        treat = offer("sea-offer-treat", name=who.typed, patient=patient.name, roll=typed)
        roll = offer("sea-offer-only-roll", name=who.typed, roll=typed)
        raise RefusedError("sea-roll-or-treat", typed=patient.typed).asking(
            replace(each, guess=True) for each in (treat, roll)
        )


def read_check(scene: Scene, who: Character, typed: str, *, known: bool = True) -> Check:
    """On a sheet that is not `known` to the sender, the start of a name finds no own knack."""
    check, rest = _read_pool(scene, who, typed, known=known)
    head = typed.removesuffix(rest).strip()
    line = read_after(head, "1k1", _with_difficulty(rest))
    own, more = pool_of_check(check), line.roll
    assert isinstance(more, PoolRoll)
    roll = replace(
        more,
        rolled=own.rolled,
        kept=own.kept,
        crippled=own.crippled or more.crippled,
        unskilled=own.unskilled or more.unskilled,
    )
    roll = pool_with_reason(roll, line.label, head)
    return replace(check, notation=str(roll), label=one_label(line.label))


def rollable(sheet: Sheet) -> Named[Part]:
    return [*TRAIT_WORDS.keywords.named, *named_knacks(sheet)]


def one_label(label: str | None) -> str | None:
    """Without the mark that `set_apart` left inside it."""
    return label and label.replace(" # ", " ")


def _without_and(typed: str) -> str:
    return re.sub(
        rf"^{pattern_of(word('and', 'plus', 'with'))}\s+|^m[aá]s\s+", "", typed, flags=re.IGNORECASE
    )


def _part(who: Character, typed: str, named: Named[Part], *, may_lack: bool) -> tuple[Part, str]:
    found, head, rest = leading(typed, named)
    own = [each for each in found if not isinstance(each, Lacking)] or found
    if own[1:]:
        raise lookup.ambiguous(head, list(map(_name, own)), secret=who.secret)
    if own:
        return own[0], rest
    if may_lack and nearest(head, named, 0.8) is None:
        return Lacking(head), rest
    raise lookup.unknown(head, named, _name, "sea-unknown-trait", secret=who.secret)


def _name(part: Part) -> Words:
    if isinstance(part, str):
        return TRAIT_WORDS.show(part)
    return knack_name(part) if isinstance(part, Knack) else KNACK_WORDS.show(part.name)


def _with_difficulty(rest: str) -> str:
    """`very hard r1` as `tn25 r1`, unless the words are inside a label."""
    source, named = fold(rest), DIFFICULTY_WORDS.keywords.named
    for found in re.finditer(r"\b(?:(?:df|tn|vs)\s+)?(?=[^\W\d])", source.text):
        _, words, after = leading(source.as_typed(found.end(), len(source.text)), named)
        before = source.as_typed(0, found.start())
        if (
            words
            and (difficulty := exactly(words, named))
            and _is_open(before)
            and not _sets_target(after)
        ):
            return f"{before} tn{difficulty} {after}"
    return rest


def _is_open(options: str) -> bool:
    try:
        (line,) = parse(f"1k1 {options}").lines
    except NotationError:
        return False
    return line.label is None and line.roll.target is None and not options.rstrip().endswith("#")


def _sets_target(options: str) -> bool:
    return bool(re.match(r"(df|tn|vs|dif)\s*\d", options, re.IGNORECASE))
