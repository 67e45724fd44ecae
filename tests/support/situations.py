"""The table that each example of `/help` takes for granted."""

from tests.support.table import SEA, WESTERN

_SPANISH_NAMES = {"Bandit ": "Bandido ", "Soldiers": "Soldados"}
_BY_A_PLAYER = {"roll", "secret", "macro", "sheet", "benny", "drama"}
# The first whose words are all in the example, or in its command's English name, comes before it.
_BEFORE = {
    "swade": [
        ("macro", [("ana", "/macro colt d6")]),
        ("benny", [("ana", "/r notice")]),
        ("fix", [("ana", "/r notice")]),
    ],
    "sea": [
        ("macro", [("ana", "/macro colt d6")]),
        ("drama", [("ana", "/r wits")]),
        ("fix", [("ana", "/r wits")]),
    ],
}


def set_the_scene(table, game, command, example):
    """Returns who is to type the example."""
    for who, text in WESTERN if game == "swade" else SEA:
        for english, spanish in _SPANISH_NAMES.items() if table.language == "es" else ():
            text = text.replace(english, spanish)
        table.do(who, text)
    for key, script in _BEFORE[game]:
        if all(word == command or word in example.split() for word in key.split()):
            table.set_up(script)
            break
    return "ana" if command in _BY_A_PLAYER else "gm"
