"""The typed messages that cost the most. Each sets its table up, at `share` of its full size."""

from functools import partial

from pifia.bot import Person
from pifia.bot.commands.arguments.sheets import MOST_LINES, MOST_PIECES
from pifia.rules.play.sheet_changes import MOST_IN_A_LIST
from pifia.storage.log import UNDOABLE
from tests.support.messages import incoming
from tests.support.names import made_up

_HABIT = "\nHindrances: Habit (major)"


def _by_gm(text):
    return incoming(text, chat="heavy", sender=Person("gm", "gm", "en"))


def _after(engine, *texts, game="swade"):
    """The last of them, once the others have been carried out."""
    for text in (f"/game {game}", *texts[:-1]):
        outcome = engine.handle(_by_gm(text))
        assert not outcome.refused, outcome
    return _by_gm(texts[-1])


def _each(pattern, count):
    return [pattern.format(made_up(n)) for n in range(int(count))]


def _sheet(opening, pattern, count, engine, share, game="swade"):
    body = "".join(_each(pattern, count * share))
    return _after(engine, f"/sheet Ana\n{opening}{body}", game=game)


def _crowd(texts, engine, share):
    """499 NPCs with sheets that nearly fill the room for them, in a fight."""
    skills = ", ".join(_each("{} d6", 16))
    crowd = f"/npc Bandit x{int(499 * share)}: {skills}{_HABIT}"
    effects = _each("/effect Bandits +1 {} 3 rounds", 10)
    return _after(engine, "/sheet Ana\nVigor d6", crowd, *effects, "/ini", *texts)


def _month_of_habits(engine, share):
    drinkers = f"/npc villain Drinker x{int(20 * share)}: vigor d12{_HABIT}"
    return _after(engine, drinkers, "/time 30d")


def _long_sheet_for_a_group(engine, share):
    notes = "\n".join(_each("He once lived in {}, which he does not care to recall.", 1000))
    return _after(engine, f"/npc Bandit x{int(499 * share)}\n{notes}")


def _longest_undo(engine, share):
    changes = [f"/set Bandits vigor d{4 + 2 * (n % 2)}" for n in range(int(UNDOABLE * share))]
    return _after(engine, "/npc Bandit x10", *changes, f"/undo {len(changes)}")


_IN_A_CROWD = {
    "`/time 30d`": ["/time 30d"],
    "`/time 1d`": ["/time 1d"],
    "`/set`": ["/set Bandits shaken, vigor d8"],
    "`/give`": ["/give Bandits hat and $1"],
    "`/status`": ["/status"],
    "`/menu actions`": ["/menu actions"],
    "`/menu test`": ["/menu test"],
    "`/menu attack`": ["/as Ana menu attack"],
    "`/end`": ["/end adventure"],
    "`/undo`": ["/npc remove Bandits", "/undo"],
    "A search for a name": ["/vs Ana vigor " + "b " * 480],
}

CASES = {
    "A sheet of 64,000 `(`": partial(_sheet, "Edges: a", "(", 64_000),
    "A sheet of 13,000 lines": partial(_sheet, "", "abc\n", 13_000),
    "A sheet of 7,200 skills": partial(_sheet, "Skills: ", "{} d6 ", 7_200),
    "A sheet with all its lines": partial(_sheet, "Edges:\n", "{0} {0} x y z\n", MOST_LINES - 1),
    "A sheet with all its items": partial(_sheet, "Skills: ", "{}, ", MOST_PIECES - 1, game="7sea"),
    "A sheet with all its skills": partial(_sheet, "Skills: ", "{} d6, ", MOST_IN_A_LIST),
    "A long sheet for 499 NPCs": _long_sheet_for_a_group,
    "`/time 30d` with 20 habits": _month_of_habits,
    "`/undo 200`": _longest_undo,
    **{f"{name} with 499 NPCs": partial(_crowd, texts) for name, texts in _IN_A_CROWD.items()},
}
