"""People playing at a table, through the engine."""

import json
from dataclasses import dataclass, replace
from pathlib import Path

from pifia.bot import File, Outcome, Person
from tests.support.databases import stored
from tests.support.messages import drain, incoming
from tests.support.turn_buttons import but_for_the_turn
from tests.support.wording import en, es

SHEETS = Path(__file__).parents[1] / "sheets"
FAULTS = (en.wording("chat-fault"), es.wording("chat-fault"))

WESTERN = [
    ("gm", "/game swade"),
    (
        "ana",
        "/sheet Ana\nAgility d8, Smarts d6, Spirit d6, Strength d6, Vigor d6\n"
        "Skills: Shooting d8, Fighting d6, Notice d6, Gambling d8, Repair d6, Healing d6\n"
        "Edges: Card Sharp\nGear: Colt, knife, $100",
    ),
    (
        "beto",
        "/sheet Beto\nAgility d6, Smarts d6, Spirit d8, Strength d8, Vigor d8\n"
        "Skills: Shooting d6, Fighting d8, Gambling d4, Athletics d6\nGear: Henry, $50",
    ),
    ("gm", "/npc villain Bart: shooting d8, vigor d8, colt, $200"),
    ("gm", "/npc Bandit x4: colt"),
]
SEA = [
    ("gm", "/game 7sea"),
    (
        "ana",
        "/sheet Morris\nBrawn 3, Finesse 3, Wits 3, Resolve 2, Panache 2\n"
        "Knacks: Attack (Fencing) 4, Parry (Fencing) 4, Footwork 2, Climbing 3\n"
        "Gear: sword, pistol",
    ),
    ("beto", "/sheet Beto\nBrawn 2, Finesse 2, Wits 2, Resolve 2, Panache 1\nGear: knife"),
    ("gm", "/npc villain Wilson: finesse 3, attack 3, parry 3, sword"),
    ("gm", "/npc thugs 6@2 swords Soldiers"),
]


@dataclass
class Said:
    outcome: Outcome

    @property
    def refused(self):
        return self.outcome.refused

    @property
    def text(self):
        """All that the table got."""
        return self.to(None)

    @property
    def choices(self):
        """Without the attacks and the menu that come with every turn."""
        return [each for reply in self.outcome.replies for each in but_for_the_turn(reply.choices)]

    @property
    def buttons(self):
        return [choice for reply in self.outcome.replies for choice in reply.choices]

    def to(self, person):
        return "\n".join(reply.text for reply in self.outcome.replies if reply.to == person)

    def file(self, person=None):
        return next(each.file for each in self.outcome.replies if each.file and each.to == person)


class Table:
    def __init__(self, engine, dice=None, chat="saloon", language="en"):
        self.engine, self.dice, self.chat, self.language = engine, dice, chat, language
        self._exported_from = self._export = None

    def set_up(self, script):
        for who, text in script:
            self.do(who, text)
        return self

    def send(self, who, text="", *faces, private=False, **fields):
        """Any `faces` must be used up exactly."""
        if faces:
            self.dice.load(*faces)
            before = self.dice.throws
        sender = Person(who, who, self.language)
        place = {"chat": who} if private else {"chat": self.chat, "title": self.chat}
        message = incoming(text, sender=sender, private=private, **place | fields)
        outcome = self.engine.handle(message)
        if outcome.pending:
            outcome = replace(outcome, replies=(drain(self.engine, place["chat"])[-1].reply,))
        said = Said(outcome)
        everything = said.text + said.to(who) + (said.outcome.notice or "")
        assert not any(fault in everything for fault in FAULTS), text
        if faces:
            assert self.dice.throws - before == len(faces), everything
        return said

    def do(self, who, text, *faces, private=False, **fields):
        """What the asking chat gets for a command that is carried out."""
        said = self.send(who, text, *faces, private=private, **fields)
        answer = said.to(who if private else None)
        assert not said.refused, answer
        return answer

    def refuse(self, who, text, *, private=False, **fields):
        """Why a command is refused, having checked that it changed nothing."""
        before = self.archive()
        said = self.send(who, text, private=private, **fields)
        assert said.refused, said.text
        assert self.archive() == before
        return said.to(who if private else None)

    def tap(self, who, choice, *faces, **fields):
        return self.send(who, "", *faces, choice=choice.id, **fields)

    def archive(self, gm="gm"):
        """The fullest export that `gm` gets. It is asked for again only if a row has changed."""
        if (source := (gm, self.chat, stored(self.engine))) != self._exported_from:
            files = [each.file for each in self.send(gm, "/export").outcome.replies if each.file]
            self._exported_from, self._export = source, files[-1].content
        document = json.loads(self._export)
        return {key: document[key] for key in ("records", "pools", "log")}

    def state(self):
        return self.archive() | {"log": None}

    def record(self, kind, name=None):
        records = self.archive()["records"]
        ids = {each["data"]["name"]: each["key"] for each in records if each["kind"] == "character"}
        key = ids[name] if name else ""
        return next((r["data"] for r in records if (r["kind"], r["key"]) == (kind, key)), None)


def attached(content, name="file.txt"):
    return {"file": File(name, content)}
