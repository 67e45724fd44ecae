"""Commands at random, for the tables that `WESTERN` and `SEA` set up."""

import re

from pifia.rules.swade.states import STATE_NAMES

_WORDS = {
    "swade": {
        "who": ["Ana", "Beto", "Bart", "b1", "b2", "Bandits", "Doc", "all"],
        "roll": ["notice", "shooting colt -2", "vigor tn6", "d8+w", "2d6!", "aim", "2xd6"],
        "gift": ["benny", "2 bennies", "-1 benny", "$30", "-$40", "1 xp", "shotgun", "knife"],
        "setting": ["wounds 2", "wounds 0", "shaken", "not shaken", "vigor d10", "remove colt"],
        "traits": ["Agility d8, Notice d10", "Edges: Nerves of Steel", "$12", "Vigor d7"],
        "spend": ["/benny"],
        "attack": ["colt", "colt medium", "knife", "shotgun", "colt act2", "henry +4"],
        "damage": ["6", "11", "3d6 powder"],
        "trait": ["strength", "notice"],
        "weapon": ["Gatling 24/48/96 2d8 rof3", "colt 5/10/20 2d6", "remove gatling"],
        "foe": ["Bart", "b1", "b2", "Bandits", "Bear"],
        "hero": ["Ana", "Beto"],
        "one": ["Ana", "Beto", "Bart", "b1", "Bear"],
        "state": [*STATE_NAMES, "shaken", "not prone", "not stunned", "not vulnerable"],
        "changed": ["parry", "toughness", "pace", "damage", "shooting"],
        "option": [
            *("colt", "colt head", "colt drop", "colt fan 3", "colt long dim", "colt disarm"),
            *("colt melee", "colt damage+2", "colt act2", "shotgun both barrels", "colt; colt"),
            *("knife wild", "knife 2 allies", "knife frenzy", "unarmed nonlethal"),
        ],
    },
    "sea": {
        "who": ["Morris", "Beto", "Wilson", "Soldiers", "Doc", "all"],
        "roll": ["finesse+climbing tn15", "wits dd1", "M+2k2", "7k3 r1", "aim", "thugs 6@2"],
        "gift": ["drama", "drama 2", "-1 drama", "$30", "1 xp", "musket", "sword"],
        "setting": ["wounds 5/1", "dramatic 0", "prone", "disarmed", "wits 4", "remove sword"],
        "traits": ["Brawn 4, Climbing 2", "Defense 25", "$12", "Wits 9"],
        "spend": ["/drama", "/drama effect"],
        "attack": ["", "r1", "sword +20", "pistol +30", "trip +20"],
        "damage": ["3", "25", "5k3"],
        "trait": ["brawn", "wits"],
        "weapon": ["cutlass M+3k2 with fencing", "remove cutlass"],
    },
}
_SHARED = [
    *["/r {roll}", "{spend}", "/give {who} {gift}", "/set {who} {setting}"] * 3,
    *("/secret {roll}", "/as {who} roll {roll}", "/as {who} {spend}", "/fix -2", "/fix tn8"),
    *("/sheet {who}\n{traits}", "/npc {who}: {traits}", "/npc Mook x2", "/sheet remove {who}"),
    *("/sheet rename {who} to {who}", "/sheet give {who} to ana", "/as {who}", "/gm ana"),
    *("/macro aim {roll}", "/macro remove aim", "/weapon {weapon}", "/lang es", "/history"),
    *("/status", "/sheet {who}", "/options bennies 2", "/npc hide {who}"),
    *("/plan attack {who} or {who} {attack} then roll {roll}", "/as {who} plan next always"),
]


def random_command(game, chance, templates=_SHARED):
    """Who says it, what, and whether in private."""
    words = _WORDS[game]
    typed = re.sub(
        r"\{(\w+)\}", lambda slot: chance.choice(words[slot[1]]), chance.choice(templates)
    )
    return chance.choice(["gm", "gm", "ana", "beto"]), typed, chance.random() < 0.15
