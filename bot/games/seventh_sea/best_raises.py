"""How many raises are worth calling against a squad."""

from functools import lru_cache

from pifia.bot.text.words import Words, say
from pifia.grammar import NotationError, parse
from pifia.rules import odds
from pifia.rules.play.character import Character
from pifia.rules.play.check import Check, with_modifiers
from pifia.rules.play.modifiers import Modifier
from pifia.rules.play.scene import Scene
from pifia.rules.seventh_sea.records import peek_figure

RAISES_OFFERED = range(1, 6)


def bolder(
    scene: Scene, attacker: Character, target: Character, check: Check
) -> tuple[Words, Check] | None:
    """With the raises that fell the most thugs on average, if that is any."""
    squad = peek_figure(scene, target)
    if not squad.sheet.thugs or peek_figure(scene, attacker).sheet.thugs:
        return None
    checks = [check, *(check.but(raises=each) for each in RAISES_OFFERED if each < squad.standing)]
    felled = [(1 + at) * _chance(each.notation, each.modifiers) for at, each in enumerate(checks)]
    best = felled.index(max(felled))
    return (say("sea-raises", count=best), checks[best]) if best else None


@lru_cache(maxsize=1024)
def _chance(notation: str, modifiers: tuple[Modifier, ...]) -> float:
    try:
        return odds(str(with_modifiers(parse(notation).lines[0].roll, modifiers))).success or 0
    except NotationError:
        return 0
