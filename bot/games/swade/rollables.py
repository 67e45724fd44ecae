"""What a western character's menu can roll."""

from pifia.bot.commands.game import Rollable, Rollables
from pifia.bot.games.swade.display import skill_name
from pifia.bot.games.swade.terms import TRAIT_WORDS
from pifia.bot.text.words import Words, join, text
from pifia.rules.play.character import Character
from pifia.rules.play.scene import Scene
from pifia.rules.swade.records import peek_figure
from pifia.rules.swade.sheet import ATTRIBUTES, SKILLS, Skill

# Most NPCs are made with no skills, and roll these all the same.
_OF_ANY_NPC = ("notice", "stealth", "athletics")


def rollables(scene: Scene, who: Character) -> Rollables:
    figure = peek_figure(scene, who)
    skills = figure.sheet.skills
    listed = {each.name for each in skills}
    usual = [key for key in _OF_ANY_NPC if who.npc and key not in listed]
    own = [Rollable(_as_typed(each), text(skill_name(each), f" {each.trait}")) for each in skills]
    return Rollables(
        [*own, *map(_unlisted, usual)],
        [
            Rollable(name := TRAIT_WORDS.show(key), text(name, f" {figure.trait(key)}"))
            for key in ATTRIBUTES
        ],
        [_unlisted(key) for key in SKILLS if key not in (*listed, *usual)],
    )


def _unlisted(key: str) -> Rollable:
    return Rollable(name := TRAIT_WORDS.show(key), name)


def _as_typed(skill: Skill) -> Words:
    return join(" ", (TRAIT_WORDS.show(skill.name), skill.speciality))
