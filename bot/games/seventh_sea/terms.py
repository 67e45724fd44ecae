"""7th Sea's terms, whose spellings are in the locales."""

from pifia.bot.text.typed_words import word_table
from pifia.bot.text.vocabulary import Vocabulary
from pifia.rules.seventh_sea.sheet import DIFFICULTIES, KNACKS, TRAITS
from pifia.rules.seventh_sea.weapons import PRESETS

TRAIT_WORDS = Vocabulary("sea-trait", TRAITS)
KNACK_WORDS = Vocabulary("sea-knack", KNACKS)
SKILL_WORDS = Vocabulary("sea-skill", dict.fromkeys(each.skill for each in PRESETS.values()))
DIFFICULTY_WORDS = Vocabulary("sea-difficulty", map(str, DIFFICULTIES))
SURGEON_KNACKS = "sea-surgeon-knacks"


def surgeons_knack(name: str) -> str | None:
    """Its key, if it is one that treats wounds."""
    return word_table(SURGEON_KNACKS).get(name)
