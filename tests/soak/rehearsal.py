"""Fights played once with no faults, to learn what each must say and come to."""

import json
from dataclasses import dataclass, field

from pifia.bot import Incoming, Person
from tests.support.phrases import whose_turn
from tests.support.table import SEA, WESTERN

PEOPLE = {"gm": 1, "ana": 2, "beto": 3}
_CASTS = (
    (WESTERN, {"Ana": "ana", "Beto": "beto"}, ["Bart", "Bandits"], "benny", " colt"),
    (SEA, {"Morris": "ana", "Beto": "beto"}, ["Wilson", "Soldiers"], "drama", " sword"),
)


@dataclass
class Script:
    """`commands` are in the order they arrive, which is not always that of their ids."""

    chat: int
    commands: list = field(default_factory=list)
    replies: list = field(default_factory=list)
    outcome: dict = None


def _say(engine, chat, number, who, text):
    sender = Person(str(PEOPLE[who]), who, "en")
    return engine.handle(
        Incoming(platform="telegram", chat=str(chat), id=str(number), sender=sender, text=text)
    )


def outcome_of(engine, chat):
    """Every record and pool, and every entry of the log with its dice."""
    document = json.loads(_say(engine, chat, "last", "gm", "/export").replies[0].file.content)
    log = [entry | {"at": None} for entry in document["log"]]
    return {"records": document["records"], "pools": document["pools"], "log": log}


def rehearse(engine, chat, length, chance):
    script, (setting, heroes, foes, pool, weapon) = Script(chat), _CASTS[chat % 2]
    numbers = list(range(1, length + 1))
    for at in chance.sample(range(length - 1), length // 10):
        numbers[at : at + 2] = numbers[at + 1], numbers[at]
    ahead, up, offered = [*setting, ("gm", "/ini")], None, []
    for number in numbers:
        hero, foe = chance.choice(list(heroes)), chance.choice(foes)
        attack = (
            (heroes[up], f"/attack {foe}{weapon}") if up in heroes else ("gm", f"/attack {hero}")
        )
        usual = [
            *[attack] * 6,
            *[(chance.choice(list(PEOPLE)), each.command) for each in offered],
            *(("gm", "/next"), ("gm", f"/give {hero} {pool}"), (heroes[hero], f"/{pool}")),
            *((heroes[hero], "/r 2d6"), ("gm", f"/give {hero} $3"), ("gm", "/ini")),
            ("gm", f"/heal {chance.choice([hero, foes[0]])} 3"),
        ]
        who, text = ahead.pop(0) if ahead else chance.choice(usual)
        (reply,) = _say(engine, chat, number, who, text).replies
        up = whose_turn(reply.text) or up
        # A menu gives way to later replies, so it has no fixed place among them.
        offered = [
            each for each in reply.choices if not {"menu", "/menu"} & {*each.command.split()}
        ]
        script.commands.append((number, who, text))
        script.replies.append(reply.text)
    script.outcome = outcome_of(engine, chat)
    return script


def check_replies(script, sent):
    """`sent` must be the script's replies in order, some joined. Counts those sent again."""
    place = {number: at for at, (number, _, _) in enumerate(script.commands)}
    last = reached = repeats = 0
    for answers, text in sent:
        start = end = place[answers]
        while len(joined := "\n\n".join(script.replies[start:end])) < len(text) and end < len(
            place
        ):
            end += 1
        assert joined == text, f"Chat {script.chat} got other words for message {answers}"
        assert start <= reached, f"Chat {script.chat} lost the reply before message {answers}"
        assert start >= last, f"Chat {script.chat} got a reply out of order"
        repeats += start < reached
        last, reached = start, max(reached, end)
    assert reached == len(place), f"Chat {script.chat} lost its last replies"
    return repeats
