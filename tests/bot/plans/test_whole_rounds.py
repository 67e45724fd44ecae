"""Whole rounds by plans: in any order, as if typed in turn, and in few messages."""

import random
import re

import pytest

from pifia.bot import Engine
from pifia.bot.adapters.terminal.transcript import Speaker, read_transcript
from pifia.rules.dice.sources import RandomDice
from tests.bot.plans.support import ran
from tests.support.dice import NextFaces
from tests.support.phrases import whose_turn
from tests.support.table import SEA, WESTERN, Table
from tests.support.telegram_chat import ANA, GROUP, say
from tests.support.transcripts import TRANSCRIPTS
from tests.support.wording import es

BOARDING = (TRANSCRIPTS / "planes.es.txt").read_text("utf-8")
HEROES = {"Ana": "ana", "Morris": "ana", "Beto": "beto"}
GAMES = {
    "swade": (
        [*WESTERN[:-1], ("gm", "/npc Slim: colt"), ("gm", "/npc Jed: colt")],
        (("Ana", "Beto"), ("Bart", "Slim", "Jed")),
        ("attack {} unarmed", "attack {} unarmed wild", "attack {} {gun}", "attack {} {gun} -1"),
        ("defend", "next", "roll notice act1"),
    ),
    "sea": (
        SEA,
        (("Morris", "Beto"), ("Wilson", "Soldiers")),
        ("attack {} {blade}", "attack {} {blade} +10"),
        ("next", "roll wits tn15 act1"),
    ),
}


def how_it_stands(table):
    """The records and pools but for plans, less the numbers of log entries that they hold."""
    state = table.state()
    text = repr([state["pools"], [r for r in state["records"] if r["kind"] != "plan"]])
    return re.sub(r"'(asked|began|clock|started)': [\[']?\d+", "", text)


def board(chance=None):
    turns = read_transcript(BOARDING, Speaker("you"))
    setting, posts = turns[:-6], turns[-6:]
    assert len({each.speaker.name for each in posts}) == 6
    if chance:
        chance.shuffle(posts)
    dice = NextFaces()
    dice.load(*map(int, " ".join(re.findall(r"^= (.*)", BOARDING, re.MULTILINE)).split()))
    with Engine("sqlite://", dice=dice) as engine:
        table = Table(engine, dice, language="es")
        for turn in (*setting, *posts):
            table.do(turn.speaker.name.replace("Gema", "gm"), turn.text)
        assert not dice.faces
        return how_it_stands(table)


def test_the_boardings_messages_give_the_same_table_in_any_order():
    as_transcribed = board()
    for seed in range(4):
        assert board(random.Random(seed)) == as_transcribed


def random_plans(game, chance):
    """For each character, each turn's choices."""
    _, sides, attacks, others = GAMES[game]

    def step(name, foes):
        if chance.random() < 0.2:
            return [chance.choice(others)]
        gun = "henry" if name == "Beto" else "colt"
        attack, blade = chance.choice(attacks), "sword" * (name == "Morris")
        targets = chance.sample(foes, chance.randint(1, 2))
        return [attack.format(each, gun=gun, blade=blade).strip() for each in targets]

    return {
        name: [step(name, foes) for _ in range(3)]
        for side, foes in (sides, sides[::-1])
        for name in side
    }


def type_a_turn(table, game, name, steps):
    """Whether they had something to do. A step that cannot be done drops the rest."""
    shaken = (table.record(f"{game}.condition", name) or {}).get("shaken")
    for way in steps.pop(0) if steps and not shaken else ():
        if not table.send(HEROES.get(name, "gm"), f"/as {name} {way}").refused:
            return True
    steps.clear()
    return False


def fight(game, seed, *, by_plans):
    """Four rounds, in which every wound is accepted. Also gives how many steps were taken."""
    plans, taken = random_plans(game, random.Random(seed)), 0
    with Engine("sqlite://", dice=RandomDice(random.Random(seed))) as engine:
        table = Table(engine).set_up(GAMES[game][0])
        for name in list(plans) if by_plans else ():
            typed = " then ".join(" or ".join(step) for step in plans.pop(name))
            table.do(HEROES.get(name, "gm"), f"/as {name} plan {typed}")
        taken += len(ran(table.do("gm", "/ini")))
        while table.record(f"{game}.order")["round"] < 5:
            said = table.send("gm", "/accept")
            if said.refused and by_plans:
                said = table.send("gm", "/plan go")
            if said.refused:
                name = whose_turn(table.do("gm", "/ini"))
                if type_a_turn(table, game, name, plans.get(name, [])):
                    taken += 1
                    continue
                said = table.send("gm", "/next")
                assert not said.refused
            taken += len(ran(said.text))
        return taken, how_it_stands(table)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("game", GAMES)
def test_a_fight_by_plans_ends_as_the_same_actions_typed_in_turn(game, seed):
    taken, planned = fight(game, seed, by_plans=True)
    assert (taken, planned) == fight(game, seed, by_plans=False)
    assert taken > 3


def test_twenty_planned_hits_take_at_most_three_messages(api, running, engine, dice):
    def do(who, text):
        return table.do(who, text, platform="telegram")

    table, gm = Table(engine, dice, str(GROUP), "es"), str(ANA["id"])
    heroes = {"1": "Morris", "2": "Inés de Alvarado", "3": "Pedro", "4": "Lucía", "5": "Nuño"}
    foes = ("Wilson", "Rufo", "Contramaestre", "Hicks", "Capitana Salazar")
    sheet = "Brawn 3, Finesse 4, Wits 1, Resolve 5, Panache 2, Attack 3, Parry 1, sword"
    do(gm, "/game 7sea")
    for (player, hero), foe in zip(heroes.items(), foes, strict=True):
        do(player, f"/sheet {hero}: {sheet}")
        do(gm, f"/npc villain {foe}: {sheet}")
        do(player, f"/plan attack {foe} r1; attack {foe}")
        do(gm, f"/as {foe} plan attack {hero} always")
    while waiting := engine.next_outgoing("telegram", table.chat):
        engine.mark_sent(waiting)
    dice.load(*[8] * 400)
    with running():
        say(api, "/ini")
        api.wait(lambda: any(es.says(each["text"], "fight-round", number=2) for each in sent(api)))
    assert sum(len(es.message("plan-runs").find(each["text"])) for each in sent(api)) == 20
    assert len(sent(api)) <= 3
    called = [e["user"]["id"] for each in sent(api) for e in each["entities"] if "user" in e]
    assert all(called.count(int(player)) >= 2 for player in heroes)


def sent(api):
    """All but the live status."""
    return [each for each in api.sent if not each["text"].startswith("📌")]
