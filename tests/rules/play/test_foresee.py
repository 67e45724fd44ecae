import pytest

from pifia.rules.swade.attack import attack, foresee
from pifia.rules.swade.attack_turn import AttackOrder
from pifia.rules.swade.strikes import AttackRolled
from tests.rules.swade.support import ANA, B1, BART, BETO, modifiers


@pytest.mark.parametrize("who", [ANA, BETO], ids=["in turn", "out of turn"])
def test_foreseeing_an_attack_changes_nothing(fight, monkeypatch, who):
    # Even writing a record back as it was would count as a change in the log.
    for name in ("put", "add", "replayable"):
        monkeypatch.setattr(fight, name, lambda *written: pytest.fail(f"wrote {written}"))
    actions = fight.action(B1, "colt", reach="medium", running=True), fight.action(BART, "knife")
    assert len(foresee(fight, AttackOrder((who,), actions))) == 2


def test_what_is_foreseen_is_what_is_rolled(fight):
    fight.set(ANA, wounds=1)
    order = AttackOrder((ANA,), (fight.action(B1, "colt", reach="medium", declared=2),))
    (foreseen,) = foresee(fight, order)
    assert modifiers(foreseen.check) == [("range", -2), ("actions", -2), ("wounds", -1)]
    assert foreseen.check == fight.play(attack, order).one(AttackRolled).thrown.check


@pytest.mark.parametrize(("shaken", "needed"), [(False, [6, 10]), (True, [6, 6])])
def test_the_damage_that_it_takes_to_shake_and_to_wound(west, shaken, needed):
    west.set(BART, shaken=shaken)
    (foreseen,) = foresee(west, AttackOrder((ANA,), (west.action(BART, "colt"),)))
    assert [damage for _, damage in foreseen.harm.marks] == needed
