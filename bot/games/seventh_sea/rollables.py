"""What a 7th Sea character's menu can roll."""

from pifia.bot.commands.game import Rollable, Rollables
from pifia.bot.games.seventh_sea.display import knack_name
from pifia.bot.games.seventh_sea.terms import KNACK_WORDS, SKILL_WORDS, TRAIT_WORDS
from pifia.bot.text.typed_words import word_table
from pifia.bot.text.words import join, text
from pifia.rules.play.character import Character
from pifia.rules.play.scene import Scene
from pifia.rules.seventh_sea.records import peek_figure
from pifia.rules.seventh_sea.sheet import KNACKS, TRAITS, Knack


def rollables(scene: Scene, who: Character) -> Rollables:
    sheet = peek_figure(scene, who).sheet
    listed = {each.name for each in sheet.knacks}
    return Rollables(
        list(map(_rollable, sheet.knacks)),
        [
            Rollable(name := TRAIT_WORDS.show(key), text(name, f" {sheet.trait(key)}"))
            for key in TRAITS
        ],
        [Rollable(name := KNACK_WORDS.show(key), name) for key in KNACKS if key not in listed],
    )


def _rollable(knack: Knack) -> Rollable:
    """Where the rules give it no trait, its button names a usual one, if it has any."""
    skill = SKILL_WORDS.show(knack.skill) if knack.skill else None
    name = join(" ", (KNACK_WORDS.show(knack.name), skill))
    label = text(knack_name(knack), f" {knack.level}")
    usual = None if knack.name in KNACKS else word_table("sea-usual-traits").get(knack.name)
    trait = TRAIT_WORDS.show(usual) if usual else None
    return Rollable(join("+", (trait, name)), join(" + ", (trait, label)))
