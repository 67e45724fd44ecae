"""Those whom a command is for when it names none."""

from pifia.bot.table.view import TableView
from pifia.bot.text.refusal import RefusedError
from pifia.rules.play.attacks import MOST_ATTACKERS
from pifia.rules.play.character import Character
from pifia.rules.play.turns import able_to_act, characters_up


def actors(view: TableView) -> list[Character]:
    """Those named with `/as`; for a GM, the next NPC whose turn it is; else the sender's own."""
    scene, acting = view.scene, view.sender.acting
    if acting[1:]:
        return within_the_limit(able_to_act(scene, acting)) or [acting[0]]
    if view.sender.is_gm and not acting:
        up = able_to_act(scene, characters_up(scene)) or characters_up(scene)
        if npcs := [each for each in up if each.npc and not scene.rules.is_out(scene, each)]:
            return npcs[:1]
    return [view.roster.actor()]


def left_out(view: TableView) -> list[Character]:
    """Those named with `/as` who are still up, but cannot act with the rest."""
    scene, taking_part = view.scene, actors(view) if view.sender.acting[1:] else view.sender.acting
    up = (each for each in view.sender.acting if not scene.rules.is_out(scene, each))
    return [each for each in up if each not in taking_part and not scene.rules.can_act(scene, each)]


def within_the_limit(characters: list[Character]) -> list[Character]:
    if len(characters) > MOST_ATTACKERS:
        raise RefusedError("fight-too-many-attackers", limit=MOST_ATTACKERS)
    return characters


def named_or_acting(view: TableView, who: Character | None) -> Character:
    view.roster.require_control(*filter(None, [who]))
    return who or actors(view)[0]
