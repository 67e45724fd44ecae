"""A 7th Sea character, a weapon and the state of a fight, in words."""

from collections.abc import Iterable

from pifia.bot.commands.narration.sheets import titled_list
from pifia.bot.games.seventh_sea.terms import KNACK_WORDS, SKILL_WORDS, TRAIT_WORDS
from pifia.bot.text.dice.notation import pool_dice
from pifia.bot.text.dice.parts import signed
from pifia.bot.text.words import Selector, Words, bold, dotted, hidden_if, join, lines, say, text
from pifia.rules.play.character import Character
from pifia.rules.play.characters import with_ids
from pifia.rules.play.modifiers import Modifier
from pifia.rules.play.order import Order, Place
from pifia.rules.play.scene import Scene
from pifia.rules.play.turns import characters_at, in_play
from pifia.rules.seventh_sea.defense import defense_of
from pifia.rules.seventh_sea.figure import Figure
from pifia.rules.seventh_sea.guards import master_of
from pifia.rules.seventh_sea.levels import FLOOR, level_of
from pifia.rules.seventh_sea.opposed import CONTESTS
from pifia.rules.seventh_sea.records import figure_of, peek_figure
from pifia.rules.seventh_sea.sheet import TRAITS, Knack
from pifia.rules.seventh_sea.weapons import Weapon


def knack_name(knack: Knack) -> Words:
    return knack_title(knack.name, knack.skill)


def knack_title(name: str, skill: str | None) -> Words:
    return text(KNACK_WORDS.show(name), text(" (", SKILL_WORDS.show(skill), ")") if skill else None)


def describe(scene: Scene, who: Character) -> Words:
    figure = figure_of(scene, who)
    sheet = figure.sheet
    held = [text(knack_name(each), f" {each.level}") for each in sheet.knacks]
    knacks = titled_list(
        "sea-knacks", held + [text(KNACK_WORDS.show(k), " 0") for k in sheet.lacks]
    )
    if sheet.thugs:
        return lines(say(f"sea-size-{sheet.thugs.weapon}"), knacks, _defense_now(scene, who))
    return lines(
        dotted(*(text(TRAIT_WORDS.show(name), f" {sheet.trait(name)}") for name in TRAITS)),
        knacks,
        say("sea-defenses", **figure.defenses()),
        _defense_now(scene, who),
    )


def _defense_now(scene: Scene, who: Character) -> Words:
    """Unless it is just the first that the sheet lists."""
    figure, defense = figure_of(scene, who), defense_of(scene, who)
    gone = figure.condition.dead or (figure.sheet.thugs and figure.out)
    if gone or (defense.which == "armed" and not defense.raised_by):
        return None
    shot_at = defense_of(scene, who, firearm=True).number
    differs = defense.raised_by and shot_at != defense.number
    why = join(
        ", ", (say("sea-defense-why", which=Selector(defense.which)), added_to(defense.raised_by))
    )
    now = dotted(
        say("sea-defense-now", number=defense.number, why=why),
        say("sea-defense-now-firearms", number=shot_at) if differs else None,
    )
    return hidden_if(defense.secret, now)


def added_to(raised_by: Iterable[Modifier]) -> Words:
    """What guards and effects add to a Defense."""
    return join(
        ", ",
        (
            f"{signed(each.value)} {each.name}"
            if each.name
            else say("sea-with-guards", bonus=each.value)
            for each in raised_by
        ),
    )


def status(scene: Scene, who: Character) -> Words:
    figure = peek_figure(scene, who)
    condition = figure.condition
    states = {
        "dead": condition.dead,
        "unconscious": figure.unconscious and not condition.dead,
        "crippled": figure.crippled and not figure.out,
        "woken": condition.woken and not condition.dead,
        "surprised": condition.surprised,
        "prone": condition.prone,
        "rising": condition.rising,
        "disarmed": condition.disarmed,
        "off-hand": condition.off_hand,
    }
    master = master_of(scene, who)
    ranked = who.npc and not figure.sheet.thugs
    return dotted(
        say(f"sea-rank-{figure.sheet.rank}") if ranked else None,
        wounds_of(who, figure),
        say("sea-ally") if who.npc and figure.sheet.ally else None,
        *(say(f"sea-state-{name}") for name, holds in states.items() if holds),
        say("sea-guarding", name=master.name) if master and not figure.out else None,
        say("sea-on-level", level=level) if (level := level_of(scene, who)) != FLOOR else None,
    )


def wounds_of(who: Character, figure: Figure) -> Words:
    if thugs := figure.sheet.thugs:
        level = hidden_if(who.secret, str(thugs.level), "?")
        return say("sea-squad", count=figure.standing, level=level)
    dramatic = figure.condition.dramatic
    taken = say("sea-dramatic-wounds", count=dramatic) if dramatic else None
    if figure.out and taken:
        return taken
    count = say("sea-wounds", left=figure.wounds_left, dramatic=dramatic)
    return hidden_if(who.secret, count, taken)


def describe_weapon(weapon: Weapon) -> Words:
    reach = say(
        "sea-reach", reach=weapon.reach or 0, short=signed(weapon.short), long=signed(weapon.long)
    )
    return dotted(
        text("M+" * weapon.brawn, pool_dice(weapon.rolled, weapon.kept)),
        reach if weapon.reach else None,
        say("sea-firearm") if weapon.firearm else None,
        say("sea-with-skill", skill=SKILL_WORDS.show(weapon.skill)) if weapon.skill else None,
    )


def show_mark(place: Place) -> Words:
    actions = say("sea-actions", count=place.passes)
    return hidden_if(place.secret, dotted(bold(place.mark), actions))


def show_place(scene: Scene, order: Order, place: Place) -> Words:
    left = sum(turn.key == place.key for turn in order.queue)
    actions = say("sea-actions-left", count=left) if in_play(scene, place) else None
    return hidden_if(place.secret, dotted(bold(place.mark), actions))


def show_guarding(scene: Scene, place: Place) -> Words:
    standing = (who for who in characters_at(scene, place) if not peek_figure(scene, who).out)
    master = next(filter(None, (master_of(scene, who) for who in standing)), None)
    return say("sea-guarding", name=master.name) if master else None


def show_contests(scene: Scene) -> Words:
    contests = ((each, with_ids(scene, each.rivals)) for each in scene.every(CONTESTS).values())
    return lines(
        *(
            say(
                "sea-contest", name=rivals[0].name, rival=rivals[1].name, difficulty=each.difficulty
            )
            for each, rivals in contests
            if len(rivals) == 2
        )
    )
