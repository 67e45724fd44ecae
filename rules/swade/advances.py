"""Spending an advance."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from pifia.grammar.names import key_of
from pifia.rules.play.character import Character
from pifia.rules.play.check import Rating
from pifia.rules.play.errors import RuleError
from pifia.rules.play.events import CharacterEvent, Events
from pifia.rules.play.pools import add_amount, amount_of
from pifia.rules.play.scene import Scene
from pifia.rules.play.sheet_changes import put_sheet
from pifia.rules.swade.features import rows_of
from pifia.rules.swade.figure import Figure
from pifia.rules.swade.own_edges import own_edges_on
from pifia.rules.swade.ranks import MOST_ADVANCES, Career
from pifia.rules.swade.records import ADVANCES, figure_of, peek_figure
from pifia.rules.swade.sheet import ATTRIBUTES, MOST_MODIFIER, SKILLS, Feature, Sheet, Skill
from pifia.rules.swade.traits import DICE, Trait

# Costs are in halves of an advance, which is what a skill below its attribute takes.
_HALF, _WHOLE = 1, 2


@dataclass(frozen=True)
class AdvanceOrder:
    """It raises `traits`, or gains an `edge`, or lessens the `hindrance` of that name.

    One that the GM has `allowed` need not keep to the rules.
    """

    who: Character
    traits: tuple[Rating, ...] = ()
    edge: Feature | None = None
    hindrance: str | None = None
    allowed: bool = False


class Raised(NamedTuple):
    """A new skill has no `before`."""

    trait: Rating
    before: Trait | None
    after: Trait


@dataclass(frozen=True)
class Advanced(CharacterEvent):
    """`lessened` is the hindrance as it was, and `left` the advances still to spend."""

    raised: tuple[Raised, ...]
    edge: Feature | None
    lessened: Feature | None
    career: Career
    new_rank: bool
    left: int
    # The rules know nothing of the edge.
    only_text: bool = False


@dataclass(frozen=True)
class CareerSet(CharacterEvent):
    career: Career


class AgainstTheRulesError(RuleError):
    """The GM can allow it."""


def advance(scene: Scene, order: AdvanceOrder) -> Events:
    who = order.who
    before = figure_of(scene, who).sheet
    sheet, career = before, before.career
    raised, cost, lessened = [], 0, None
    for trait in order.traits:
        cost += _cost_of(sheet, trait)
        sheet, step = _raise(sheet, trait)
        raised.append(step)
    if order.edge:
        sheet, cost = _with_edge(sheet, who, order.edge), cost + _WHOLE
    if order.hindrance:
        (sheet, lessened), cost = _lessen(sheet, who, order.hindrance), cost + _WHOLE

    if career.half_left and cost == _HALF:
        career = replace(career, half_left=False)
    else:
        if not amount_of(scene, who, ADVANCES):
            raise RuleError("swade-no-advance", who)
        # A half that was left over pays for one more cheap skill.
        halves = _WHOLE + career.half_left - cost
        if not order.allowed:
            _require_by_the_rules(who, career, raised, too_much=halves < 0)
        add_amount(scene, who, ADVANCES, -1)
        number = min(career.advances + 1, MOST_ADVANCES)
        of_an_attribute = any(each.name in ATTRIBUTES for each in order.traits)
        career = Career(number, number if of_an_attribute else career.attribute_at, halves > 0)
    put_sheet(scene, who, replace(_with_stated_moved(scene, before, sheet), career=career))
    new_rank, left = career.rank != before.career.rank, amount_of(scene, who, ADVANCES)
    edge = order.edge
    only_text = bool(edge and not (rows_of(edge) or own_edges_on(scene, Sheet(edges=(edge,)))))
    yield Advanced(who, tuple(raised), edge, lessened, career, new_rank, left, only_text)


def affordable(scene: Scene, who: Character) -> list[Raised]:
    """Each trait on their sheet that they can now raise by the rules, the skills first."""
    sheet = peek_figure(scene, who).sheet
    career = sheet.career
    budget = _WHOLE if amount_of(scene, who, ADVANCES) else _HALF * career.half_left
    traits = [Rating(each.name, each.speciality) for each in sheet.skills]
    traits += [Rating(each) for each in ATTRIBUTES if career.may_raise_an_attribute]
    steps = (_raise(sheet, each)[1] for each in traits if _cost_of(sheet, each) <= budget)
    return [each for each in steps if each.before and each.before.die != DICE[-1]]


def set_advances_taken(scene: Scene, who: Character, count: int) -> Events:
    """For a character who comes from another table."""
    career = Career(min(count, MOST_ADVANCES))
    put_sheet(scene, who, replace(figure_of(scene, who).sheet, career=career))
    yield CareerSet(who, career)


def _require_by_the_rules(
    who: Character, career: Career, raised: list[Raised], *, too_much: bool
) -> None:
    if too_much:
        raise AgainstTheRulesError("swade-advance-too-much", who)
    if any(each.trait.name in ATTRIBUTES for each in raised) and not career.may_raise_an_attribute:
        raise AgainstTheRulesError("swade-advance-attribute", who)
    if any(each.before and each.before.die == DICE[-1] for each in raised):
        raise AgainstTheRulesError("swade-advance-past-d12", who)


def _cost_of(sheet: Sheet, trait: Rating) -> int:
    if trait.name in ATTRIBUTES:
        return _WHOLE
    if (skill := sheet.skill(*trait)) is None:
        return _HALF
    return _HALF if skill.attribute and skill.die < sheet.attribute(skill.attribute) else _WHOLE


def _raise(sheet: Sheet, trait: Rating) -> tuple[Sheet, Raised]:
    name = trait.name
    if name in ATTRIBUTES:
        now = _a_step_up(was := sheet.trait(name))
        modifiers = sheet.modifiers | ({name: now.modifier} if now.modifier != was.modifier else {})
        sheet = replace(sheet, attributes=sheet.attributes | {name: now.die}, modifiers=modifiers)
        return sheet, Raised(trait, was, now)
    old = sheet.skill(*trait)
    now = _a_step_up(old.trait) if old else Trait(DICE[0])
    skill = replace(
        old or Skill(name, now.die, SKILLS.get(name)), die=now.die, modifier=now.modifier
    )
    skills = [skill if each == old else each for each in sheet.skills]
    listed = tuple(skills if skill in skills else (*skills, skill))
    return replace(sheet, skills=listed), Raised(trait, old.trait if old else None, now)


def _a_step_up(trait: Trait) -> Trait:
    if trait.die == DICE[-1]:
        return Trait(trait.die, min(trait.modifier + 1, MOST_MODIFIER))
    return trait.stepped(1)


def _with_edge(sheet: Sheet, who: Character, edge: Feature) -> Sheet:
    if any((key_of(e.name), e.text) == (key_of(edge.name), edge.text) for e in sheet.edges):
        raise RuleError("swade-advance-has-it", who)
    return replace(sheet, edges=(*sheet.edges, edge))


def _lessen(sheet: Sheet, who: Character, name: str) -> tuple[Sheet, Feature]:
    """A major one becomes minor, and any other goes."""
    old = next((each for each in sheet.hindrances if key_of(each.name) == key_of(name)), None)
    if old is None:
        raise RuleError("swade-advance-lacks-it", who)
    kept = (each for each in sheet.hindrances if each != old or old.severity == "major")
    hindrances = tuple(replace(each, severity="minor") if each == old else each for each in kept)
    return replace(sheet, hindrances=hindrances), old


def _with_stated_moved(scene: Scene, before: Sheet, after: Sheet) -> Sheet:
    """A stated Pace, Parry or Toughness moves as the derived one does. No Pace stays none."""
    was, now = (
        Figure(each, own_edges=own_edges_on(scene, each)).derived() for each in (before, after)
    )
    stated = {
        name: value and min(max(value + now[name] - was[name], 1), 999)
        for name, value in after.stated.items()
    }
    return replace(after, stated=stated)
