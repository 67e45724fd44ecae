"""The screens of a menu that list things: a character's, and the GM's."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace

from pifia.bot.commands.arguments.amounts import AmountOf
from pifia.bot.commands.arguments.argument import clearer
from pifia.bot.commands.arguments.attacks import WeaponName
from pifia.bot.commands.arguments.prose import Manner
from pifia.bot.commands.command import Command, Group, typed_for
from pifia.bot.commands.game import Rollable
from pifia.bot.commands.menus.drafts import link_to, step_to, steps_from
from pifia.bot.commands.menus.moves import Draft
from pifia.bot.commands.menus.screen import Screen
from pifia.bot.commands.menus.turn import turn_mark
from pifia.bot.commands.narration.order import whose_turn
from pifia.bot.commands.narration.pools import show_gm_pool, show_pools
from pifia.bot.commands.narration.turns import act_offer
from pifia.bot.text.offers import MOST_CHOICES, Offer, danger, offer, primary
from pifia.bot.text.spans import one_line
from pifia.bot.text.typed_words import usual_word
from pifia.bot.text.words import lines, say
from pifia.rules.play.character import Character
from pifia.rules.play.characters import everyone, heroes
from pifia.rules.play.turns import (
    characters_up,
    current_order,
    may_interrupt,
    place_name,
    seen_at_the_table,
)

# With more skills than this, the attributes make room for them.
_FEW_SKILLS = 12
_FEWEST_WEAPONS = 3
# They have a place of their own in the menu, or only show something.
_NOT_LISTED = ("attack", "as", "ini", "next", "plan", "advance")


def show_character(screen: Screen) -> None:
    context, who = screen.context, screen.party[0]
    own, basic, _ = context.game.rollables(context.scene, who)
    attributes = _rolls(screen, basic) if len(own) <= _FEW_SKILLS else [screen.section("traits")]
    more = list(map(screen.section, ("actions", "pools", "skills")))
    order = current_order(context.scene)
    if order and who in characters_up(context.scene):
        more.append(_rendered(screen, offer("slow-offer-end-turn", turn=order.turn_number)))
    if who.npc and context.sender.is_gm:
        to_the_gms = typed_for(context.locale, "", "menu", "#1")
        more.append(Offer(screen.words(say("menu-back")), to_the_gms, once=False, for_a_gm=True))
    weapons = _weapons(screen)
    room = max(MOST_CHOICES - len(own) - len(attributes) - len(more), _FEWEST_WEAPONS + 1)
    if weapons[room:]:
        weapons[room - 1 :] = [screen.section("weapons")]
    screen.show(None, _rolls(screen, own), below=(attributes, weapons, more))


def show_gm(screen: Screen) -> None:
    sections = list(map(screen.section, ("order", "awards", "heroes", "actions")))
    npcs = [each for each in everyone(screen.context.scene) if each.npc]
    screen.show(None if npcs else say("menu-no-npcs"), _menus_of(screen, npcs), below=[sections])


def _show_heroes(screen: Screen) -> None:
    listed = _menus_of(screen, heroes(screen.context.scene))
    screen.show(say("menu-section-heroes" if listed else "sheet-no-heroes"), listed)


def _show_traits(screen: Screen) -> None:
    basic = screen.context.game.rollables(screen.context.scene, screen.party[0]).basic
    screen.show(say("menu-section-traits"), _rolls(screen, basic))


def _show_skills(screen: Screen) -> None:
    others = screen.context.game.rollables(screen.context.scene, screen.party[0]).others
    listed = sorted(_rolls(screen, others), key=lambda each: str(each.label))
    screen.show(say("menu-section-skills"), listed)


def _show_weapons(screen: Screen) -> None:
    screen.show(say("menu-section-weapons"), _weapons(screen))


def _show_actions(screen: Screen) -> None:
    """Those that can be done now."""
    game, group = screen.context.game, Group.PLAY if screen.party else Group.GM
    drafts = (
        Draft(screen.context, each)
        for each in screen.commands
        if (each.manner, each.group) == (Manner.ACTION, group)
        and each.game in (None, game.key)
        and each.key not in (*_NOT_LISTED, game.spending)
    )
    steps = list(filter(None, (_first_step(screen, each) for each in drafts)))
    screen.show(say("menu-section-actions" if steps else "menu-nothing"), steps)


def _show_pools(screen: Screen) -> None:
    context = screen.context
    draft = _draft(screen, context.game.spending)
    spends = steps_from(screen, draft, draft.options() | draft.answers())
    name = _name(screen, draft.command)
    named = [replace(each, label=f"{name}: {each.label}") for each in spends]
    advance = screen.action(_name(screen, _draft(screen, "advance").command), "advance", once=False)
    held = show_pools(context.scene, screen.party[0]) or say("menu-section-pools")
    screen.show(
        held if named else lines(held, say("menu-nothing-to-spend", name=name)), [*named, advance]
    )


def _show_order(screen: Screen) -> None:
    context, language = screen.context, screen.context.setup.language
    scene, order = context.scene, current_order(context.scene)

    def action(key: str, command: str, *arguments: str) -> Offer:
        return screen.action(screen.words(say(key)), command, *arguments)

    always = [
        replace(action("menu-offer-status", "status"), once=False),
        danger(action("menu-offer-end-session", "end", usual_word(language, "session"))),
    ]
    if order is None:
        start = action("menu-offer-fight", "game", usual_word(language, "fight"))
        screen.show(say("menu-no-fight"), [primary(start)], below=[always])
        return
    turn = [action("fight-offer-next", "next", f"#{order.turn_number}")]
    turn += [action("fight-offer-hold", "hold")] * _draft(screen, "hold").works
    turn = [replace(each, during=turn_mark(order)) for each in turn]
    end = danger(action("fight-offer-close", "end", f"#{order.began}"))
    waiting = (place_name(scene, each) for each in order.places if may_interrupt(scene, each))
    absent = [each for each in everyone(scene) if not order.place_of(each.id)]
    joining = (each for each in _visible(screen, absent) if scene.rules.is_present(scene, each))
    parties = {each.group or each.id: each for each in joining}.values()
    others = [
        *map(act_offer, waiting),
        *map(_join_offer, parties),
    ]
    listed = [_rendered(screen, each) for each in others]
    about = whose_turn(scene, order.current) if order.current else None
    screen.show(about, listed, above=[*turn, end], below=[always])


def _join_offer(who: Character) -> Offer:
    """With the rest of their group."""
    name = who.group or who.name
    return offer("menu-offer-join", name=who.plural or name, typed=replace(who, name=name).typed)


def _show_awards(screen: Screen) -> None:
    """A button for each of the game's pools and each hero."""
    context = screen.context
    everybody = usual_word(context.setup.language, "everyone")
    party = heroes(context.scene)
    names = [(one_line(each.name, 18), each.typed) for each in party]
    names[:0] = [(everybody.capitalize(), everybody)] * bool(party[1:])
    by_pool = [
        [
            screen.action(f"{name}: {amount}", "give", typed, amount, once=False)
            for name, typed in names
        ]
        for amount in AmountOf("").choices(context)
    ]
    awards = [each for row in by_pool for each in row]
    about = lines(say("menu-section-awards"), show_gm_pool(context.scene))
    if 0 < len(awards) < MOST_CHOICES - 1:
        screen.show(about, [], below=by_pool)
    else:
        screen.show(about if awards else say("sheet-no-heroes"), awards)


def _menus_of(screen: Screen, characters: Iterable[Character]) -> list[Offer]:
    context = screen.context
    seen = _visible(screen, characters)
    # A secret one's menu is sent in private, so this one must stay.
    return [
        Offer(
            one_line(each.name, 30),
            typed_for(context.locale, each.typed, "menu", "" if each.secret else "#1"),
            once=False,
            for_a_gm=True,
        )
        for each in sorted(seen, key=lambda each: context.game.rules.is_out(context.scene, each))
    ]


def _visible(screen: Screen, characters: Iterable[Character]) -> list[Character]:
    if screen.is_for_a_gm_alone:
        return list(characters)
    return seen_at_the_table(screen.context.scene, characters)


def _rolls(screen: Screen, rollables: Iterable[Rollable]) -> list[Offer]:
    return [
        screen.action(screen.words(each.label), "roll", screen.words(each.name), once=False)
        for each in rollables
    ]


def _weapons(screen: Screen) -> list[Offer]:
    attack, context = _draft(screen, "attack"), screen.context
    names = WeaponName.carried_by(context, screen.party[0])
    if not names[1:]:
        return [link_to(screen, attack, f"⚔️ {_name(screen, attack.command)}…")]
    return [link_to(screen, attack.then(WeaponName.typed(context, e)), f"⚔️ {e}…") for e in names]


def _first_step(screen: Screen, draft: Draft) -> Offer | None:
    """One that can go several ways is not carried out at a tap."""
    name = _name(screen, draft.command)
    if draft.command.group is Group.GM and draft.works:
        return link_to(screen, draft, f"{name}…") if draft.answers() or draft.options() else None
    return step_to(screen, draft, name)


def _draft(screen: Screen, key: str) -> Draft:
    return Draft(screen.context, screen.commands.keyed(key, screen.context.game.key))


def _name(screen: Screen, command: Command) -> str:
    name = command.names(screen.context.setup.language)[0].capitalize()
    return clearer(name, f"command-{command.key}", screen.context)


def _rendered(screen: Screen, each: Offer) -> Offer:
    return replace(each, label=screen.words(each.label), for_a_gm=not screen.party)


OF_A_CHARACTER: Mapping[str, Callable[[Screen], None]] = {
    "traits": _show_traits,
    "skills": _show_skills,
    "weapons": _show_weapons,
    "actions": _show_actions,
    "pools": _show_pools,
}
OF_A_GM: Mapping[str, Callable[[Screen], None]] = {
    "order": _show_order,
    "awards": _show_awards,
    "heroes": _show_heroes,
    "actions": _show_actions,
}
