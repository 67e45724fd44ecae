"""The table that each example of `/help` takes for granted."""

from tests.support.databases import start_from
from tests.support.table import SEA, WESTERN

_SPANISH_NAMES = {"Bandit ": "Bandido ", "Soldiers": "Soldados"}
_BY_A_PLAYER = {
    *("roll", "secret", "macro", "sheet", "attack", "benny", "soak", "run", "aim", "drink"),
    *("test", "support", "grapple", "escape", "berserk", "reload"),
    *("drama", "stand", "climb", "descend", "fall", "odds", "auto", "away", "recap", "defend"),
    "plan",
}
_BOTH = [
    ("back|vuelvo", [("ana", "/away")]),
    ("again|luck", [("gm", "/r 2d6")]),
    ("macro", [("ana", "/macro colt d6")]),
    ("effect", [("gm", "/effect Beto -1 fog"), ("gm", "/effect Beto -1 niebla")]),
    ("next|hold", [("gm", "/ini")]),
    ("act", [("gm", "/ini Beto"), ("gm", "/ini Wolves"), ("gm", "/hold")]),
]
# The first that names the command in English, or a word of the example, comes before it.
_BEFORE = {
    "swade": [
        ("soak|absorber|accept", [("gm", "/damage Ana 9")]),
        ("shaken|aturdido|aturdimiento", [("gm", "/set Ana shaken")]),
        ("calm|calma", [("ana", "/sheet Edges: Berserk"), ("ana", "/berserk")]),
        ("berserk", [("ana", "/sheet Edges: Berserk")]),
        ("card|carta", [("gm", "/ini")]),
        ("benny", [("ana", "/attack b1 colt +9")]),
        ("fix", [("ana", "/r notice")]),
        ("escape", [("gm", "/set Ana entangled")]),
        ("reload", [("gm", "/options ammo on"), *[("ana", "/attack Bart colt -9")] * 2]),
        ("advance", [("gm", "/give Ana advance")]),
        ("heal", [("gm", "/set Ana wounds 1")]),
        ("stand", [("gm", "/set Ana prone")]),
        ("aim", [("gm", "/duel Ana Beto Bart")]),
        *_BOTH,
    ],
    "sea": [
        ("earlier|antes", [("gm", "/ini Morris 1 Wilson 5")]),
        ("later|después", [("gm", "/ini Morris 5 Wilson 1")]),
        ("wake|despertar", [("gm", "/set Morris dramatic 4")]),
        ("drama", [("ana", "/attack Wilson +30")]),
        ("fix", [("ana", "/r wits")]),
        ("heal|stand", [("gm", "/set Morris dramatic 1 prone")]),
        ("descend|fall", [("gm", "/set Morris level 3")]),
        ("advance", [("gm", "/give Morris 25 xp")]),
        ("guard", [("gm", "/guard So Wilson")]),
        ("kill", [("gm", "/set Wilson dramatic 4")]),
        ("accept", [("gm", "/set Wilson dramatic 4"), ("ana", "/kill Wilson")]),
        *_BOTH,
    ],
}


def set_the_scene(table, game, command, example):
    """Returns who is to type the example."""
    setting = WESTERN if game == "swade" else SEA
    for english, spanish in _SPANISH_NAMES.items() if table.language == "es" else ():
        setting = [(who, text.replace(english, spanish)) for who, text in setting]
    start_from(table, setting)
    for key, script in _BEFORE[game]:
        if not {command, *example.split()}.isdisjoint(key.split("|")):
            table.set_up(script)
            break
    for_another = example.split()[0] in ("/as", "/como")
    return "ana" if command in _BY_A_PLAYER and not for_another else "gm"
