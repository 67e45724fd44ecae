"""Short ways to try an attack's options."""

from pifia.rules.swade.attack import attack
from pifia.rules.swade.attack_turn import AttackOrder
from tests.rules.swade.support import ANA, BART, modifiers


def named(*keys, **more):
    return {"circumstances": keys, **more}


def strikes_of(scene, *actions):
    scene.play(attack, AttackOrder((ANA,), actions))
    return next(
        each.action.strikes for each in reversed(scene.played) if hasattr(each.action, "strikes")
    )


def rolls_of(scene, *actions):
    """The modifiers of each of Ana's rolls."""
    return [_by_reason(each.attack) for each in strikes_of(scene, *actions)]


def numbers(scene, weapon, target=BART, **said):
    """The modifiers of Ana's attack and of its damage. The target is left unhurt."""
    before = scene.condition(target)
    (strike,) = strikes_of(scene, scene.action(target, weapon, **said))
    scene.put(scene.rules.conditions, target.id, before)
    return _by_reason(strike.attack), _by_reason(strike.damage.check)


def _by_reason(check):
    found = modifiers(check)
    return {reason: sum(value for each, value in found if each == reason) for reason, _ in found}
