"""How many raises are worth calling against a squad."""

from pifia.bot.text.words import Words, say
from pifia.rules.play.chance_of_success import chance_of_success
from pifia.rules.play.character import Character
from pifia.rules.play.check import Check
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
    chances = (chance_of_success(each.notation, each.modifiers) or 0 for each in checks)
    felled = [thugs * chance for thugs, chance in enumerate(chances, start=1)]
    best = felled.index(max(felled))
    return (say("sea-raises", count=best), checks[best]) if best else None
