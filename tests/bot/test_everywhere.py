"""One suite of conversations, over every platform."""

import json
import re

import pytest

from tests.support.phrases import drama, over_to, raises, with_slashes
from tests.support.platforms import NAMES, PLATFORMS
from tests.support.wording import holds, message, says, wording


@pytest.fixture(params=PLATFORMS)
def chat(request):
    return request.param(request)


def play(chat, dice, *exchanges):
    for who, text, faces, *expected in exchanges:
        dice.load(*faces)
        if isinstance(text, int):
            chat.choose(who, text)
        else:
            chat.say(who, text)
        assert holds(with_slashes(chat.hear()), *expected)
        assert not dice.faces


def test_a_gunfight_with_a_choice(chat, dice):
    toughness = wording("swade-against-toughness", toughness=5, piercing=0)
    damage = message("swade-damage", total=re.compile(f".*= 10 {re.escape(toughness)}"))
    play(
        chat,
        dice,
        ("Gema", "!game swade", (), message("table-about", gms="Gema")),
        ("Ana", "!sheet Sue\nVigor d6, Shooting d8, Colt", (), "Toughness 5"),
        ("Gema", "!npc Bandit x2: colt", (), "Bandit 2"),
        ("Gema", "!ini", (1, 1), over_to("Sue")),
        (
            "Ana",
            "!attack b2",
            (5, 1, 5, 4),
            damage,
            "\n",
            message("swade-extra-out", name="Bandit 2"),
        ),
        ("Gema", "!attack Sue", (4, 4, 4, 2, 2), message("swade-may-soak", count=1, name="Sue")),
        ("Ana", 0, (4, 1), message("swade-soaked-all", name="Sue")),
        ("Gema", "!end", (), message("fight-scene-ends")),
    )


def test_swordplay_with_a_secret_and_an_export(chat, dice):
    play(
        chat,
        dice,
        ("Gema", "!game 7sea", (), message("sea-name")),
        ("Ana", "!sheet Inés\nFinesse 2, Attack 1, sword", (), drama(2)),
        ("Gema", "!npc thugs 2@2 Guards", (), message("sea-squad", count=2, level=2)),
        ("Gema", "!ini", (9, 9, 1, 1), over_to("Inés")),
        (
            "Ana",
            "!attack guards r1",
            (7, 6, 1),
            message("roll-against", total=13, target=f"15 (10 + {raises(1)})"),
        ),
        ("Ana", 0, (2,), message("sea-felled", count=2, left=0)),
        ("Ana", "!secret d100", (73,), message("roll-in-secret", name="Ana")),
    )
    assert all("[73] = 73" in chat.hear(name) for name in NAMES)
    chat.say("Gema", "!export", private=True)
    assert says(with_slashes(chat.hear("Gema")), "data-exported-secrets")
    assert json.loads(chat.file("Gema"))["log"][-1]["dice"] == {"roll1": [[100, 73]]}


def test_odds_with_a_chart(chat):
    chat.say("Ana", "!odds 2d6 tn10 chart", private=True)
    assert says(chat.hear("Ana"), "odds-percent", figure="16.7")
    assert chat.file("Ana").startswith(b"\x89PNG")


def tap(chat, dice, *taps):
    """Each takes the first button of the last reply that has those words."""
    for who, label, faces, *expected in taps:
        dice.load(*faces)
        found = [at for at, each in enumerate(chat.labels()) if label in each]
        assert found, (label, chat.labels())
        chat.choose(who, found[0])
        assert holds(with_slashes(chat.hear()), *expected)
        assert not dice.faces


def test_a_gunfight_by_taps_alone(chat, dice):
    assert says(with_slashes(chat.welcome()), "help-welcome")
    tap(
        chat,
        dice,
        ("Gema", wording("swade-name"), (), message("table-about", gms="Gema")),
        ("Ana", "Jimena", (), "📜 Jimena"),
        ("Gema", wording("table-offer-fight"), (1, 1), over_to("Jimena")),
        # 2d6+1 of 10 against Toughness 5.
        ("Ana", "Rustler 2", (5, 1, 5, 4), message("swade-extra-out", name="Rustler 2")),
        ("Gema", "2⚔️ Jimena", (2, 3, 5, 1), over_to("Jimena")),
        ("Ana", "☰", (), "☰ Jimena"),
        ("Ana", "Colt", (), message("menu-options-first")),
        ("Ana", "head", (), "Colt head"),
        # 9 − 4 hits, and 2d6+1+4 is 9.
        ("Ana", "Rustler 1", (9, 1, 2, 2), message("swade-extra-out", name="Rustler 1")),
        ("Gema", "Jimena · Colt", (4, 5, 4, 5, 1), message("swade-may-soak", name="Jimena")),
        ("Ana", "soak", (5, 1), message("swade-soaked-all", name="Jimena")),
        ("Ana", "Rustler 3", (5, 1, 5, 4, 1), message("swade-extra-out", name="Rustler 3")),
        ("Gema", wording("fight-offer-end"), (), message("fight-scene-ends")),
    )


def test_swordplay_by_taps_alone(chat, dice):
    assert says(with_slashes(chat.welcome()), "help-welcome")
    # Her 7k3 of 21 meets Defense 10 with two raises, and so fells three.
    lunge = [
        ("Ana", "☰", (), "☰ Leonor"),
        ("Ana", "Fencing sword", (), message("menu-options-first")),
        ("Ana", raises(2), (), raises(2)),
    ]
    faces = (8, 7, 6, 1, 1, 1, 1)
    tap(
        chat,
        dice,
        ("Gema", wording("sea-name"), (), message("table-about", gms="Gema")),
        ("Ana", "Leonor", (), "📜 Leonor"),
        ("Gema", wording("table-offer-fight"), (5, 5, 5, 1, 1), over_to("Leonor")),
        *lunge,
        ("Ana", "Corsairs", faces, message("sea-felled", count=3, left=3)),
        ("Gema", "⚔️ Leonor", (1, 1, 1, 1, 1), over_to("Leonor")),
        *lunge,
        ("Ana", "Corsairs", faces, message("sea-felled", count=3, left=0)),
        ("Gema", wording("fight-offer-end"), (), message("fight-scene-ends")),
    )
