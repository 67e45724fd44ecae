"""Which weapon a name means, among the presets and those that the GM has defined."""

from collections.abc import Callable, Iterable
from functools import cache, lru_cache

from pifia.bot.text.spans import one_line
from pifia.bot.text.vocabulary import Vocabulary
from pifia.bot.text.words import Words, say
from pifia.grammar.names import Named, exactly, key_of, mentioned
from pifia.rules.play.arms import BARE_HANDS, Arm, all_arms, defined_weapons, own_arms
from pifia.rules.play.character import Character
from pifia.rules.play.scene import Ruleset, Scene

# Gear is matched on every attack, and an item is seldom longer.
_LONGEST_CACHED = 200


def weapon_name(arm: Arm) -> Words:
    return say(f"{arm.preset_of}-weapon-{arm.id}") if arm.preset_of else one_line(arm.id, 60)


@cache
def weapon_words(rules: Ruleset) -> Vocabulary:
    return Vocabulary(f"{rules.key}-weapon", rules.presets)


def named_arms(scene: Scene) -> list[tuple[str, Arm]]:
    arms = {arm.id: arm for arm in all_arms(scene)}
    spellings = _spellings(scene.rules, tuple(defined_weapons(scene)))
    return [(spelling, arms[arm_id]) for spelling, arm_id in spellings]


def named_own_arms(scene: Scene, holders: Iterable[Character]) -> list[tuple[str, Arm]]:
    """Those with numbers on their sheets. `Bite/Claws` answers to either word."""
    sheets = (scene.peek(scene.rules.sheets, each.id) for each in holders)
    arms = dict.fromkeys(arm for sheet in sheets for arm in own_arms(scene, sheet))
    return [(name, arm) for arm in arms if not arm.preset_of for name in _own_names(arm.id)]


def _own_names(name: str) -> list[str]:
    return list(dict.fromkeys((name, *name.split("/"))))


def is_plain_gear(scene: Scene, holders: Iterable[Character], typed: str) -> bool:
    """Whether it is the whole of an item that one of them has, with no numbers of its own."""
    sheets = filter(None, (scene.peek(scene.rules.sheets, each.id) for each in holders))
    return key_of(typed) in (key_of(item) for sheet in sheets for item in sheet.gear)


def arm_called(scene: Scene, name: str) -> Arm | None:
    return exactly(name, named_arms(scene))


def weapon_mentioned(scene: Scene, text: str) -> str | None:
    """The id of the one that an item of gear, or a sentence, names."""
    return weapon_finder(scene)(text)


def weapon_finder(scene: Scene) -> Callable[[str], str | None]:
    """`weapon_mentioned` for the table as it is now, which needs it no more."""
    rules, defined = scene.rules, tuple(defined_weapons(scene))

    def find(text: str) -> str | None:
        return (_cached_mention if len(text) <= _LONGEST_CACHED else _mention)(rules, defined, text)

    return find


def preset_mentioned(rules: Ruleset, text: str) -> str | None:
    return _mention(rules, (), text)


def _mention(rules: Ruleset, defined: tuple[str, ...], text: str) -> str | None:
    """A make says more than a kind."""
    arm_id = mentioned(text, _makes(rules, defined)) or mentioned(text, _spellings(rules, defined))
    return None if arm_id == BARE_HANDS else arm_id


_cached_mention = lru_cache(maxsize=512)(_mention)


@lru_cache(maxsize=64)
def _makes(rules: Ruleset, defined: tuple[str, ...]) -> Named[str]:
    named = _spellings(rules, defined)
    return [(spelling, arm_id) for spelling, arm_id in named if key_of(spelling) == key_of(arm_id)]


@lru_cache(maxsize=64)
def _spellings(rules: Ruleset, defined: tuple[str, ...]) -> Named[str]:
    """The GM's own first. Their names are no longer those of a preset."""
    words, taken = weapon_words(rules), set(map(key_of, defined))
    own = [(spelling, arm_id) for arm_id in defined for spelling in words.spellings(arm_id)]
    return own + [
        (spelling, key)
        for key in rules.presets
        if key not in defined
        for spelling in words.spellings(key)
        if key_of(spelling) not in taken
    ]


def weapon_name_by_id(rules: Ruleset, arm_id: str) -> Words:
    return weapon_name(Arm(arm_id, None, rules.key if arm_id in rules.presets else None))
