"""Tapping through a table's buttons by their labels."""

import re

from tests.support.wording import wording

GUNFIGHT = ("/ini Ana Beto Bart Bandits", 1, 11, 1, 1)
SWORDPLAY = ("/ini Morris Beto Wilson Soldiers", 9, 9, 9, 4, 4, 1, 1)
BACK, NEXT_PAGE = wording("menu-back"), "▶️"


def section(key):
    return wording(f"menu-section-{key}")


def labels(said):
    return [each.label for each in said.buttons]


def button(said, label):
    """The first that has those words in its label."""
    found = [each for each in said.buttons if label in each.label]
    assert found, labels(said)
    return found[0]


def follow(table, who, said, *taps, **fields):
    for label in taps:
        said = table.tap(who, button(said, label), tapped="menu", **fields)
        assert not said.refused, (label, said.outcome.notice or said.text)
    return said


def attacks(said):
    return [each for each in said.buttons if re.match(r"\d*⚔️ .*[^…]$", each.label)]


def chance_on(choice):
    return (re.findall(r"[<>]?[\d.]+%", choice.label) or [None])[0]


def every_screen(table, who, first, most=60, **fields):
    """Each that can be reached from the `first`, nearest first."""
    screens, seen = [first], set()
    for said in screens:
        yield said
        for each in said.buttons:
            if re.search(r"\bmenu\b", each.command) and each.command not in seen:
                seen.add(each.command)
                if len(screens) < most:
                    screens.append(table.tap(who, each, tapped="menu", **fields))
