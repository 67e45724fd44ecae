"""A fight of ten. As a program, it attacks at many tables of a database, and prints the cost."""

import random
import re
import sys
from functools import partial
from pathlib import Path
from statistics import mean

from pifia.bot import Engine, Person
from tests.benchmarks.timing import seconds
from tests.support.messages import incoming
from tests.support.phrases import whose_turn

_HEROES = ("Ana", "Beto", "Cora", "Dario", "Eva", "Kit", "Lola", "Max", "Nora", "Olga")
_FOES = ("Fargo", "Gus", "Hank", "Ike", "Jed", "Pike", "Quinn", "Rex", "Slade", "Tex")
# So tough that the fight never ends, and every hit rolls its damage.
_SHEET = """Agility d8, Smarts d6, Spirit d6, Strength d6, Vigor d8
Skills: Shooting d8
Toughness 60
Gear: Colt"""


def unlike_the_others(name):
    """For melee, with a Parry of their own, so that no two targets share a chance."""
    parry = 2 + (*_HEROES, *_FOES).index(name) % 10
    return f"Skills: Fighting d12\nParry {parry}\nToughness 60\nGear: knife"


class Fight:
    def __init__(self, engine, chat, *, begun=False, a_side=5, sheet=lambda _: _SHEET):
        self._engine, self._chat = engine, chat
        self._heroes, self._foes = _HEROES[:a_side], _FOES[:a_side]
        if not begun:
            self._say("gm", "/game swade")
            for name in self._heroes:
                self._say(name, f"/sheet {name}\n{sheet(name)}")
            for name in self._foes:
                self._say("gm", f"/npc villain {name}\n{sheet(name)}")
        self._say("gm", "/ini")

    def seconds_an_attack(self, times):
        """Whoever's turn it is attacks, so each passes the turn and every tenth deals a round."""
        return seconds(self._attack, times)

    def _attack(self):
        if self._up in _HEROES:
            self._say(self._up, f"/attack {random.choice(self._foes)}")
        else:
            self._say("gm", f"/attack {random.choice(self._heroes)}")

    def _say(self, who, text):
        message = incoming(text, chat=self._chat, sender=Person(who, who))
        outcome = self._engine.handle(message)
        assert not outcome.refused, outcome
        self._up = whose_turn(outcome.replies[0].text)


if __name__ == "__main__":
    with Engine(f"sqlite:///{sys.argv[1]}") as opened:
        chats = random.sample(range(1, int(sys.argv[2]) + 1), 220)
        fights = map(partial(Fight, opened, begun=True), (f"chat {each}" for each in chats))
        times = [fight.seconds_an_attack(1) for fight in fights][20:]
    peak = re.search(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())
    print(mean(times), int(peak[1]) / 1000)
