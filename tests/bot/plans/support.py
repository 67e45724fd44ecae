"""Fights whose order is that of their names. With no dice loaded, every attack misses."""

from tests.support.wording import message

GUNFIGHT = ("/ini Ana Beto Bart Bandit", 1, 11, 9, 1)
SWORDPLAY = ("/ini Morris Beto Wilson Soldiers", 9, 9, 9, 4, 4, 1, 1)


def begin(table, fight):
    table.do("gm", *fight)
    return table


def ran(reply):
    """Whose plans were carried out, in order."""
    return [each["name"] for each in message("plan-runs").find(reply)]


def plan_of(table, name):
    """Each coming turn's choices."""
    plan = table.record("plan", name)
    return plan and [[way["shown"] for way in step["ways"]] for step in plan["steps"]]
