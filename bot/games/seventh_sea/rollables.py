"""What a 7th Sea character's menu can roll."""

from pifia.bot.commands.game import Rollable, Rollables
from pifia.bot.games.seventh_sea.display import knack_name
from pifia.bot.games.seventh_sea.terms import KNACK_WORDS, SKILL_WORDS, TRAIT_WORDS
from pifia.bot.text.words import Words, join, text
from pifia.rules.play.character import Character
from pifia.rules.play.scene import Scene
from pifia.rules.seventh_sea.records import peek_figure
from pifia.rules.seventh_sea.sheet import KNACKS, TRAITS, Knack


def rollables(scene: Scene, who: Character) -> Rollables:
    sheet = peek_figure(scene, who).sheet
    listed = {each.name for each in sheet.knacks}
    return Rollables(
        [Rollable(_as_typed(e), text(knack_name(e), f" {e.level}")) for e in sheet.knacks],
        [
            Rollable(name := TRAIT_WORDS.show(key), text(name, f" {sheet.trait(key)}"))
            for key in TRAITS
        ],
        [Rollable(name := KNACK_WORDS.show(key), name) for key in KNACKS if key not in listed],
    )


def _as_typed(knack: Knack) -> Words:
    skill = SKILL_WORDS.show(knack.skill) if knack.skill else None
    return join(" ", (KNACK_WORDS.show(knack.name), skill))
