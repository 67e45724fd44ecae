"""What must hold through any fight, played at random."""

import random
import re
from collections import Counter

import pytest

from pifia.bot import Engine
from pifia.rules.dice.sources import RandomDice
from pifia.rules.swade.states import STATE_NAMES
from tests.support.commands import random_command
from tests.support.phrases import whose_turn
from tests.support.table import SEA, WESTERN, Table, attached
from tests.support.wording import holds, message, says, wording

SEEDS = range(4)
STEPS = 120
BOTH = [
    *["/attack {who} {attack}", "/as {who} attack {who} {attack}", "/next", "{spend}"] * 4,
    *(
        "/ini",
        "/ini {who}",
        "/hold",
        "/act",
        "/accept",
        "/accept {who}",
        "/fix -2",
        "/fix +4",
        "/undo",
    ),
    *(
        "/damage {who} {damage}",
        "/heal {who}",
        "/heal {who} 2",
        "/as {who} {spend}",
        "/r {roll} act1",
    ),
    *("/effect {who} -2 smoke 2 rounds", "/vs {who} {trait} {who}", "/status", "/history"),
    *("/plan attack {who} {attack} then attack {who} or {who}", "/plan go", "/plan cancel"),
    "/as {who} plan attack {who} {attack} always",
]
GUNFIGHT = [
    *BOTH,
    *(
        "/soak",
        "/soak {who}",
        "/benny shaken",
        "/benny damage",
        "/run",
        "/give all benny",
        "/drink",
    ),
    *("/duel {who} {who}", "/duel Ana Beto Doc", "/aim {who}", "/aim {who}", "/as {who} aim {who}"),
    *("/taunt {who} +2", "/test vulnerable", "/support {who} shooting", "/grapple {who} +2"),
    *("/as {who} escape", "/fear {who} -6", "/r spirit", "/options healing on", "/time 5d"),
    *("/gamble 10 {who} {who} {who}", "/gamble cheat", "/dynamite hurry", "/task", "/time 30h"),
]
HEROES = ("Ana", "Beto")
FOES = ("Bart", "Bear", *(f"Bandit {number}" for number in range(1, 5)))
FIGHTERS = (*HEROES, *FOES)
EVERYONE = ", ".join(FIGHTERS)
PUBLISHED_TABLE = [
    ("gm", "/options published"),
    ("gm", "/set Ana Edges: Level Headed, Frenzy, Elan, Dead Shot, Combat Reflexes, Block"),
    ("gm", "/set Beto Edges: Quick, Berserk, Dodge, No Mercy, Tough as Nails"),
    ("gm", "/set Bart Hindrances: Hesitant"),
    ("gm", "/give Beto shotgun"),
    ("gm", "/npc Bear: fighting d8; Size 2; Special Abilities: Hardy, Resilient, Claws: Str+d6"),
    ("gm", "/npc hide Bear"),
]
# Of these, a correction or a benny plays the dice again.
ROLLED = [
    *["/attack {foe} {option}", "/attack {hero} {option}", "/as {one} attack {one} {option}"] * 3,
    *("/as {one} test {one} taunt +4 vulnerable", "/as {one} test {one} intimidation +4"),
    *("/as {one} grapple {one} +4", "/as {one} escape", "/as {one} support {one} shooting"),
    *("/as {one} roll spirit", "/damage {one} {damage}"),
]
PUBLISHED = [
    *ROLLED,
    *["/next", "/accept", "/set {one} {state}"] * 3,
    *("/aim {one}", "/defend", "/stand", "/run", "/reload", "/as {one} reload", "/hold", "/act"),
    *("/effect {one} {state}", "/effect {one} +2 {changed} 2 rounds", "/fear {one} -2", "/card"),
    *("/soak", "/benny", "/benny card", "/benny shaken", "/give all benny", "/heal {one} 2"),
    *("/fix +4", "/fix -4", "/undo", "/ini remove {one}", "/ini {one}"),
]
SWORDPLAY = [
    *BOTH,
    "/drama effect a lucky rope",
    *("/drama earlier", "/drama later", "/drama wake", "/drama damage", "/kill {who}", "/stand"),
    *(
        "/guard Soldiers Wilson",
        "/guard Soldiers off",
        "/climb 2",
        "/fall 3",
        "/surprise {who} vs {who}",
    ),
]


@pytest.fixture(params=SEEDS)
def chance(request):
    return random.Random(request.param)


@pytest.fixture
def table(chance, caplog):
    with Engine("sqlite://", dice=RandomDice(chance)) as engine:
        yield Table(engine)
    # A fault in a plan or in a turn's buttons shows only there.
    assert caplog.get_records("call") == []


def play(table, game, chance, templates, steps=STEPS):
    """Each command that was carried out, with its reply and the table before and after."""
    before = table.archive()
    for _ in range(steps):
        who, typed, private = random_command(game, chance, templates)
        said = table.send(who, typed, private=private)
        if said.buttons and chance.random() < 0.3:
            yield who, typed, said, before, (before := table.archive())
            choice = chance.choice(said.choices or said.buttons)
            who, typed, said = who, choice.command, table.tap(who, choice)
        after = table.archive()
        assert not said.refused or after == before, typed
        yield who, typed, said, before, after
        before = after


def keep_the_sheets(table):
    """So that no undo takes back a sheet, and its pools with it."""
    table.do("gm", "/import replace", **attached(table.send("gm", "/export").file("gm").content))


def records(archive, kind):
    return {each["key"]: each["data"] for each in archive["records"] if each["kind"] == kind}


def total(archive, pool):
    return sum(each["amount"] for each in archive["pools"] if each["name"] == pool)


def end_and_move(table):
    table.do("gm", "/end")
    while not table.send("gm", "/accept").refused:
        pass
    assert "⏳" not in table.do("gm", "/status")
    assert says(table.refuse("gm", "/next"), "fight-none")
    copy = Table(table.engine, chat="copy")
    copy.do("gm", "/import", **attached(table.send("gm", "/export").file("gm").content))
    assert copy.state() == table.state()


def test_a_gunfight(table, chance):
    table.set_up(WESTERN)
    table.do(
        "gm", "/npc villain Doc: shooting d12, parry 77, toughness 88, colt, $50", private=True
    )
    keep_the_sheets(table)
    table.do("gm", "/ini")
    acted, shooting = 0, message("swade-attack-title", skill="shooting")
    for _, typed, said, before, after in play(table, "swade", chance, GUNFIGHT):
        assert total(after, "money") == 40_000, typed
        out = records(after, "swade.deck")[""]["out"] if records(after, "swade.deck") else []
        assert len(set(out)) == len(out), typed
        for order in records(after, "swade.order").values():
            assert Counter(p["mark"] for p in order["places"] if p["mark"]) <= Counter(out), typed
        names = records(before, "character")
        for key, condition in records(before, "swade.condition").items():
            if (
                condition["wounds"] > 3
                and typed.startswith(("/attack", "/as"))
                and "benny" not in typed
            ):
                assert not holds(said.text, f"{names[key]['name']} · ", shooting), typed
        for secret in ("77", "88", "d12"):
            assert secret not in said.text + said.to("beto"), typed
        assert not says(said.text, "swade-aims-at"), typed
        for aim in message("swade-aims-at").find(said.to("beto")):
            assert aim["name"] == "Beto", typed
        acted += says(said.text, "swade-damage")
    assert acted
    end_and_move(table)


@pytest.fixture
def published(table, chance):
    table.set_up([*WESTERN, *PUBLISHED_TABLE])
    for name, state in zip(FIGHTERS, chance.sample(STATE_NAMES, len(FIGHTERS)), strict=True):
        table.do("gm", f"/set {name} {state}")
    table.do("gm", "/ini")
    assert anyones_states(table)
    return table


def shown(table, states):
    """Which of them is shown for each fighter."""
    rows = [row.split(" · ") for row in table.do("gm", "/sheet list").splitlines()]
    named = {wording(f"swade-state-{state}"): state for state in states}
    found = {name: next(row for row in rows if row[0].startswith(name)) for name in FIGHTERS}
    return {name: {named[each] for each in row if each in named} for name, row in found.items()}


def anyones_states(table):
    return set().union(*shown(table, STATE_NAMES).values())


def accept_everything(table):
    for _ in range(100):
        if table.send("gm", "/accept").refused:
            return
    pytest.fail("The decisions never end.")


def play_a_round(table):
    """To the start of the next, with nobody doing anything. Those who hold take their turn."""
    order = table.record("swade.order")
    for place in (each for each in order["places"] if each["key"] in order["held"]):
        table.send("gm", f"/act {place['name']}")
    for _ in range(30):
        accept_everything(table)
        if says(table.do("gm", "/next"), "fight-round"):
            return
    pytest.fail("The round never ends.")


def fight_it_out(table, chance):
    for _ in range(200):
        accept_everything(table)
        down = shown(table, ("dead", "incapacitated", "out", "unconscious"))
        sides = [[each for each in side if not down[each]] for side in (HEROES, FOES)]
        if not all(sides):
            return
        attacker, target = map(chance.choice, chance.sample(sides, 2))
        table.send("gm", f"/as {attacker} attack {target} knife wild +4 damage+8")
    pytest.fail("The fight never ends.")


def test_every_state_ends_and_so_does_the_fight(published, chance):
    table = published
    for _, typed, _, _, after in play(table, "swade", chance, PUBLISHED, steps=70):
        order, out = records(after, "swade.order")[""], records(after, "swade.deck")[""]["out"]
        assert len(set(out)) == len(out), typed
        assert Counter(p["mark"] for p in order["places"] if p["mark"]) <= Counter(out), typed
        for place in (each for each in order["places"] if each["key"] in order["held"]):
            held = [records(after, "swade.condition").get(key, {}) for key in place["members"]]
            assert not all(each.get("shaken") and not each["wounds"] for each in held), typed

    # With nobody acting, the Stunned come round, and only the prone stay as they are.
    accept_everything(table)
    table.do("gm", f"/set {EVERYONE} wounds 0 fatigue 0 not dead not unconscious")
    table.do("gm", f"/set {EVERYONE} not bound not entangled")
    table.do("gm", f"/effect {EVERYONE} +20 vigor")
    table.send("gm", f"/ini {EVERYONE}")
    for _ in range(12):
        play_a_round(table)
        if not (left := anyones_states(table) - {"prone"}):
            break
    assert not left

    table.do("gm", f"/effect {EVERYONE} remove")
    fight_it_out(table, chance)
    end_and_move(table)
    assert not anyones_states(table)


def test_undo_puts_everything_back(published, chance):
    table, undone = published, 0
    for _ in range(40):
        who, typed, _ = random_command("swade", chance, PUBLISHED)
        before = table.archive()
        if typed == "/undo" or table.send(who, typed).refused or table.archive() == before:
            continue
        table.do("gm", "/undo")
        assert table.state() == before | {"log": None}, typed
        table.send(who, typed)
        undone += 1
    assert undone > 5


def test_playing_a_roll_again_leaves_states_ammunition_and_cards_right(published, chance):
    """A correction that is taken back changes nothing, and a benny fires no further shot."""

    def kept():
        archive = table.archive()
        kinds = ("swade.loads", "swade.deck", "swade.order")
        return [records(archive, kind) for kind in kinds], shown(table, STATE_NAMES)

    table, replayed = published, 0
    for _ in range(30):
        table.send("gm", random_command("swade", chance, PUBLISHED)[1])
        _, typed, _ = random_command("swade", chance, ROLLED)
        if table.send("gm", typed).refused:
            continue
        before = kept()
        if table.send("gm", "/fix +0").refused:
            continue
        assert kept() == before, typed
        replayed += 1
        if not table.send(chance.choice(["gm", "ana", "beto"]), "/benny reroll").refused:
            assert kept()[0][0] == before[0][0], typed
    assert replayed > 5


def test_swordplay(table, chance):
    table.set_up(SEA)
    table.do("gm", "/npc villain Doc: defense 77, sword", private=True)
    keep_the_sheets(table)
    table.do("gm", "/ini")
    spent, gms = 0, re.compile(f"Wilson|Doc|Soldiers|{re.escape(wording('table-gm'))}")
    gm_spends = message("sea-drama-spent", name=gms).pattern
    for who, typed, said, before, after in play(table, "sea", chance, SWORDPLAY):
        by_the_gm = bool(re.match(gm_spends, said.text or said.to(who)))
        if "/undo" not in typed:
            assert total(after, "drama") == total(before, "drama") - by_the_gm, typed
        was = records(before, "sea.condition")
        for key, condition in records(after, "sea.condition").items():
            assert condition["felled"] <= 6, typed
            if condition["dead"] and not was.get(key, {}).get("dead"):
                assert who == "gm", typed
                assert typed.startswith(("/kill", "/accept", "/fix", "/drama", "/as", "/undo")), (
                    typed
                )
        assert "77" not in said.text, typed
        spent += says(said.text, "sea-drama-spent")
    assert spent
    end_and_move(table)


def test_everyone_standing_gets_exactly_panache_actions_a_round(table, chance):
    panache = {name: chance.randint(1, 5) for name in ("Ana", "Beto", "Chus", "Dani")}
    table.do("gm", "/game 7sea")
    for name, level in panache.items():
        table.do("gm", f"/sheet {name}: Panache {level}")
    table.do("gm", "/give all drama 30")
    table.do("gm", "/ini")
    for _ in range(3):
        taken, reply = Counter(), ""
        while not says(reply, "fight-round"):
            table.send(
                "gm",
                f"/as {chance.choice(list(panache))} drama {chance.choice(['earlier', 'later'])}",
            )
            name = whose_turn(table.do("gm", "/ini"))
            taken[name] += 1
            reply = table.do("gm", chance.choice(["/next", f"/as {name} roll wits act1"]))
        assert taken == panache
