"""Plans as people type them. In what is expected, ` / ` parts turns and ` | ` choices."""

import pytest

from tests.bot.plans.support import plan_of
from tests.support.wording import says

IN_THE_WESTERN = {
    "attack Bart then defend": "attack Bart / defend",
    "attack Bart; attack b1": "attack Bart; attack b1",
    "run; attack Bart, after that defend": "run; attack Bart / defend",
    "attack Bart or b2 henry": "attack Bart henry | attack b2 henry",
    "attack Bart or else defend": "attack Bart | defend",
    "I attack Bart and then Bandit 2": "attack Bart / attack Bandit 2",
    "I will aim Bart, then I shoot Bart": "aim Bart / shoot Bart",
    "attack Bart, benny if it fails": "attack Bart $1",
    "attack Bart, if I miss spend 2 bennies": "attack Bart $2",
    "attack Bart, I spend a benny if it fails": "attack Bart $1",
    "shoot Bart always": "shoot Bart ∞",
    "aim Bart then attack Bart always": "aim Bart ∞ / attack Bart ∞",
    "aim Bart then always attack Bart": "aim Bart / attack Bart ∞",
    "1. attack Bart\n2. defend": "attack Bart / defend",
    "attack Bart. Then he smiles, as if he knew.": "attack Bart",
    "attack Bart # now or never, if ever": "attack Bart",
    "atacar a Bart luego defender": "atacar a Bart / defender",
    "disparo a Bart o si no a Bandit 2, beni si falla": "disparo a Bart | disparo a Bandit 2 $1",
    "voy a atacar a Bart y después correr": "atacar a Bart / correr",
    "notar luego correr": "notar / correr",
}
AT_SEA = {
    "attack soldiers r2; attack Wilson or soldiers": (
        "attack soldiers r2 / attack Wilson | attack soldiers"
    ),
    "attack Wilson then Soldiers, drama if it fails": "attack Wilson / attack Soldiers $1",
    "atacar Wilson a1, drama si falla": "atacar Wilson a1 $1",
    "atacar Wilson o Soldiers a1": "atacar Wilson a1 | atacar Soldiers a1",
    "yo ataco a Wilson; si falla, gasto 2 dados dramáticos": "ataco a Wilson $2",
    "atacar a Wilson luego a los Soldiers siempre": "atacar a Wilson ∞ / atacar a Soldiers ∞",
    "subir 2; atacar Wilson": "subir 2 / atacar Wilson",
    "ingenio df15 luego pasar": "ingenio df15 / pasar",
}
REFUSED = {
    "de ataque": "plan-no-action",
    "always": "plan-no-action",
    "attack Brat": "chat-mistyped",
    "attack Bart then dance": "plan-unknown",
    "atacar Bart o Nadie": "plan-unknown",
    "attack Bart if he moves": "plan-no-conditions",
    "atacar a Bart si se mueve": "plan-no-conditions",
    "defend then attack Bart unless he surrenders": "plan-no-conditions",
    "attack Bart, drama if it fails": "swade-plan-spends",
    "give Ana benny": "plan-not-an-action",
    "defend; attack Bart": "plan-declare-actions",
    "attack Bart, 6 bennies if it fails": "plan-spends-too-much",
    "attack Bart or b1 or b2 or b3 or b4": "plan-too-many-choices",
    " then ".join(["defend"] * 11): "plan-too-many-turns",
    "attack Bart # " + "bang " * 800: "plan-too-long",
}


def read(table, typed):
    """`$2` is what a turn may spend, and `∞` marks one that repeats."""
    table.do("beto", f"/plan {typed}")
    steps = zip(plan_of(table, "Beto"), table.record("plan", "Beto")["steps"], strict=True)
    return " / ".join(
        " | ".join(ways) + f" ${step['spends']}" * bool(step["spends"]) + " ∞" * step["repeats"]
        for ways, step in steps
    )


@pytest.mark.parametrize("typed", IN_THE_WESTERN)
def test_in_the_western(gunfight, typed):
    assert read(gunfight, typed) == IN_THE_WESTERN[typed]


@pytest.mark.parametrize("typed", AT_SEA)
def test_at_sea(swordplay, typed):
    assert read(swordplay, typed) == AT_SEA[typed]


@pytest.mark.parametrize("typed", REFUSED, ids=lambda typed: typed[:40])
def test_one_that_is_refused_leaves_the_old_plan(gunfight, typed):
    gunfight.do("beto", "/plan defend")
    assert says(gunfight.refuse("beto", f"/plan {typed}"), REFUSED[typed])


def test_in_brackets_it_is_told_from_a_wiki_link(gunfight):
    for talk in ("Mira el [[plan de ataque]]", "See the [[plan of the bank]]."):
        assert gunfight.send("beto", talk).outcome.replies == ()
    gunfight.do("beto", "He waits for his moment. [[plan attack Bart]]")
    assert plan_of(gunfight, "Beto") == [["attack Bart"]]


def test_going_down_can_be_planned(swordplay):
    swordplay.do("gm", "/set Beto on level 3")
    assert read(swordplay, "bajar 1 luego pasar") == "bajar 1 / pasar"
