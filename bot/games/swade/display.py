"""A western character, a weapon and a card, in words."""

from dataclasses import replace

from pifia.bot.commands.narration.sheets import titled_list
from pifia.bot.games.swade.terms import BONUS_WORDS, RANK_WORDS, TRAIT_WORDS
from pifia.bot.table.feature_names import FEATURE_WORDS
from pifia.bot.table.weapon_names import weapon_name, weapon_name_by_id
from pifia.bot.text.dice.parts import signed
from pifia.bot.text.spans import one_line
from pifia.bot.text.words import Selector, Words, dotted, hidden_if, join, lines, say, text
from pifia.grammar.names import key_of
from pifia.rules.play.character import Character
from pifia.rules.play.check import Rating
from pifia.rules.play.order import Place
from pifia.rules.play.scene import Scene
from pifia.rules.play.turns import current_order
from pifia.rules.swade.ammunition import Gun, guns_fired, left_in
from pifia.rules.swade.armament import numbers_of, trademark_of
from pifia.rules.swade.cards import JOKER, Card
from pifia.rules.swade.fear import fear_caused_by
from pifia.rules.swade.features import rows_of
from pifia.rules.swade.figure import Figure
from pifia.rules.swade.injuries import Injury
from pifia.rules.swade.own_edges import OwnEdge
from pifia.rules.swade.ranks import Career
from pifia.rules.swade.records import figure_of, peek_figure
from pifia.rules.swade.ruleset import WESTERN
from pifia.rules.swade.sheet import ATTRIBUTES, NPC_DIE, RUNNING_DIE, Feature, Sheet, Skill
from pifia.rules.swade.situation import LOAD, OWN_WEAPON
from pifia.rules.swade.states import STATE_NAMES
from pifia.rules.swade.support_rows import support_by_trait
from pifia.rules.swade.traits import Trait
from pifia.rules.swade.weapons import OwnWeapon, Weapon

_LONGEST_REMARK = 60


def skill_name(skill: Skill | Rating) -> Words:
    speciality = f" ({one_line(skill.speciality, 40)})" if skill.speciality else None
    return text(TRAIT_WORDS.show(skill.name), speciality)


def describe(scene: Scene, who: Character) -> Words:
    figure = figure_of(scene, who)
    sheet = figure.sheet
    return lines(
        dotted(*(_attribute(figure, name) for name in ATTRIBUTES)),
        _derived(figure),
        show_career(sheet.career) if sheet.career.advances else None,
        titled_list("swade-skills", map(_skill, sheet.skills)),
        titled_list("swade-edges", (_feature(scene, figure, each) for each in sheet.edges)),
        titled_list("swade-hindrances", (_feature(scene, figure, e) for e in sheet.hindrances)),
        titled_list("swade-abilities", (_feature(scene, figure, e) for e in sheet.abilities)),
        titled_list("swade-only-text", _only_text(figure)),
        titled_list("swade-powers", (one_line(each, 80) for each in sheet.powers)),
        titled_list("swade-natural-weapons", _own_weapons(scene, sheet, natural=True)),
        titled_list("swade-weapons", _own_weapons(scene, sheet, natural=False)),
    )


def show_career(career: Career) -> Words:
    return say("swade-career", rank=RANK_WORDS.show(career.rank), count=career.advances)


def defaults(sheet: Sheet) -> Words:
    """With some skills listed, a short NPC would look like a whole block."""
    short = sheet.npc and sheet.skills and not sheet.whole
    return say("swade-unlisted-skills", die=NPC_DIE) if short else None


def prose(sheet: Sheet) -> list[Words]:
    features = (each for each in sheet.edges + sheet.hindrances + sheet.abilities if each.text)
    long = (each for each in sheet.weapons if len(each.text) > _LONGEST_REMARK)
    return [
        *(text(FEATURE_WORDS.show(each.name), ": ", each.text) for each in features),
        *(text(each.name, ": ", each.text) for each in long),
    ]


def status(scene: Scene, who: Character) -> Words:
    figure = peek_figure(scene, who)
    condition, wild_card = figure.condition, figure.sheet.wild_card
    loads = [show_load(gun, left_in(scene, who, gun)) for gun in guns_fired(scene, who)]
    asleep = condition.unconscious_until is not None
    states: dict[str, bool] = {
        "dead": condition.dead,
        "incapacitated" if wild_card else "out": figure.out and not (condition.dead or asleep),
        "unconscious": asleep and not condition.dead,
        "bleeding": condition.bleeding,
        "shaken": condition.shaken,
        **{name: condition.has(name) and not figure.out for name in STATE_NAMES},
        "drunk": condition.drink is not None,
    }
    return dotted(
        say("swade-wild-card" if wild_card else "swade-extra") if who.npc else None,
        say("swade-wounds", count=condition.wounds) if _bears(figure) else None,
        *(say(f"swade-state-{name}") for name, holds in states.items() if holds),
        hidden_if(
            who.secret, FEATURE_WORDS.show("liquid-courage") if condition.courageous else None
        ),
        FEATURE_WORDS.show("hesitant") if condition.hesitant else None,
        say("swade-heart-left", count=condition.heart_attack) if condition.heart_attack else None,
        *(
            say("swade-has-support", value=signed(value), trait=TRAIT_WORDS.show(trait))
            for trait, value in support_by_trait(condition, current_order(scene), who.id).items()
        ),
        hidden_if(who.secret, FEATURE_WORDS.show("berserk") if condition.berserk else None),
        say("swade-fatigue", count=condition.all_fatigue) if condition.all_fatigue else None,
        *(
            text(injury_name(each), " (", say(f"swade-lasts-{each.lasts}"), ")")
            for each in condition.injuries
        ),
        say("swade-lame", level=figure.lameness) if figure.lameness else None,
        hidden_if(who.secret, dotted(*loads)),
    )


def unhurt(scene: Scene, who: Character) -> Words:
    figure = peek_figure(scene, who)
    return None if figure.out or figure.condition.wounds else say("swade-wounds", count=0)


def _bears(figure: Figure) -> bool:
    return figure.condition.wounds > 0 and (figure.sheet.wild_card or not figure.out)


def show_load(gun: Gun, left: int) -> Words:
    return text(weapon_name_by_id(WESTERN, gun.id), f" {left}/{gun.holds}")


def injury_name(injury: Injury) -> Words:
    return say(f"swade-injury-{injury.hurt}", side=Selector(injury.side or ""))


def describe_weapon(weapon: Weapon) -> Words:
    return dotted(*_numbers(weapon))


def show_card(place: Place) -> Words:
    return card_name(Card.of(place.mark)) if place.mark else None


def card_name(card: Card) -> Words:
    if card.suit == JOKER:
        return say("swade-joker")
    rank = say("swade-rank-french" if card.french else "swade-rank-spanish", number=card.number)
    return say("swade-card", rank=rank, suit=Selector(card.suit))


def show_bonuses(edge: OwnEdge) -> Words:
    bonuses = (
        text(signed(value), " ", (BONUS_WORDS if to in BONUS_WORDS.keys else TRAIT_WORDS).show(to))
        for to, value in edge.bonuses.items()
    )
    return join(", ", (*bonuses, say("swade-edge-sometimes") if edge.sometimes else None))


def _own_edge(figure: Figure, feature: Feature) -> OwnEdge | None:
    return next((e for e in figure.own_edges if key_of(e.name) == key_of(feature.name)), None)


def _only_text(figure: Figure) -> list[Words]:
    sheet = figure.sheet
    return [
        FEATURE_WORDS.show(each.name)
        for each in sheet.edges + sheet.hindrances + sheet.abilities
        if not (rows_of(each) or _own_edge(figure, each))
    ]


def _feature(scene: Scene, figure: Figure, feature: Feature) -> Words:
    asides: list[Words] = [say(f"swade-{feature.severity}") if feature.severity else None]
    rows = rows_of(feature)
    if own := _own_edge(figure, feature):
        asides.append(show_bonuses(own))
    elif any(row.grants(OWN_WEAPON) for row in rows):
        arm = trademark_of(scene, figure.sheet)
        asides.append(weapon_name(arm) if arm else say("swade-which-weapon"))
    elif fear := fear_caused_by(Sheet(abilities=(feature,))):
        asides.append(signed(-fear))
    elif any(row.selects(LOAD) for row in rows):
        asides.append(say("swade-carries-as", die=figure.carrying_strength))
    aside = text(" (", join("; ", asides), ")") if any(asides) else None
    return text(FEATURE_WORDS.show(feature.name), aside)


def _attribute(figure: Figure, name: str) -> Words:
    animal = " (A)" if name == "smarts" and figure.sheet.animal else None
    return text(TRAIT_WORDS.show(name), f" {figure.trait(name)}", animal)


def _skill(skill: Skill) -> Words:
    return text(skill_name(skill), f" {skill.trait}")


def _derived(figure: Figure) -> Words:
    sheet = figure.sheet
    running = figure.running
    values = {"pace": figure.pace, "parry": figure.parry, "toughness": figure.toughness}
    unusual = {
        "armour": sheet.armour,
        "size": figure.size,
        "running-die": running != Trait(RUNNING_DIE) and running,
    }
    shown = values | {name: value for name, value in unusual.items() if value}
    return dotted(*(text(say(f"swade-derived-{k}"), f" {value}") for k, value in shown.items()))


def _own_weapons(scene: Scene, sheet: Sheet, *, natural: bool) -> list[Words]:
    return [show_own_weapon(scene, each) for each in sheet.weapons if each.natural == natural]


def show_own_weapon(scene: Scene, own: OwnWeapon) -> Words:
    """As a book writes it. A gun is taken to use powder, so that goes unsaid."""
    weapon = numbers_of(scene, own)
    if not (weapon.melee or weapon.skill or own.natural):
        weapon = replace(weapon, powder=False)
    remark = own.text if len(own.text) <= _LONGEST_REMARK else None
    return text(one_line(own.name, 60), " (", join(", ", (*_numbers(weapon), remark)), ")")


def _numbers(weapon: Weapon) -> list[Words]:
    added = say(f"swade-{weapon.attribute}-short") if weapon.strength else None
    damage = "/".join(weapon.damage)
    rate = f"1-{weapon.rate_of_fire}" if weapon.singly else weapon.rate_of_fire
    return [
        "/".join(map(str, weapon.ranges)),
        join("" if damage.startswith("-") else "+", (added, damage)),
        say("swade-piercing", count=weapon.piercing) if weapon.piercing else None,
        say("swade-rate-of-fire", count=rate) if weapon.rate_of_fire > 1 else None,
        say("swade-shots-held", count=weapon.shots) if weapon.shots else None,
        say("swade-to-hit", bonus=signed(weapon.to_hit)) if weapon.to_hit else None,
        say("swade-weapon-parry", bonus=signed(weapon.parry)) if weapon.parry else None,
        say("swade-min-strength", die=weapon.min_strength) if weapon.min_strength else None,
        say("swade-powder") if weapon.powder else None,
    ]
