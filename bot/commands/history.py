"""`/history`, `/undo` and `/fix`."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice, takewhile

from pifia.bot.commands.arguments.argument import Form
from pifia.bot.commands.arguments.damage_bonus import DamageBonus
from pifia.bot.commands.arguments.numbers import Bonus, Counted, Entry, Faces, Number
from pifia.bot.commands.arguments.pool_bonuses import PoolCorrection, fixed_further
from pifia.bot.commands.command import Command, Group
from pifia.bot.commands.context import Context
from pifia.bot.commands.replay import play_again
from pifia.bot.commands.reply_builder import ReplyBuilder
from pifia.bot.table.journal import Journal, Replay, describe_entry, replays_of
from pifia.bot.table.sender import Sender
from pifia.bot.text.locale import Locale
from pifia.bot.text.lookup import listing
from pifia.bot.text.refusal import RefusedError
from pifia.bot.text.spans import one_line
from pifia.bot.text.words import Reader, Secret, Words, lines, say
from pifia.grammar.arguments import UsageError
from pifia.rules.play.actions import Action
from pifia.rules.play.character import CHARACTER
from pifia.rules.play.game_dice import Correction
from pifia.rules.play.pool_bonus import PoolFix
from pifia.rules.play.roster import check_names
from pifia.storage import LogEntry, Standing

_USUAL_LINES = 10
_MOST_LINES = 100
_MOST_DICE_SHOWN = 100


def history(context: Context, number: int | None, count: int | None) -> None:
    entries = context.journal.newest_first(number)
    shown = list(islice(entries, 1 if number else min(count or _USUAL_LINES, _MOST_LINES)))
    if not shown or number not in (None, shown[0].number):
        raise RefusedError("log-no-entry" if number else "log-empty")
    dice = (
        _dice_of(shown[0], sees_secrets=bool(context.reader and context.sender.is_gm))
        if number
        else None
    )
    context.reply.answer(
        lines(*(_line(each, context.locale, context.reader) for each in reversed(shown)), dice)
    )


def _line(entry: LogEntry, locale: Locale, reader: Reader | None) -> Words:
    line = describe_entry(entry, locale, reader)
    return say("log-undone-mark", entry=line) if entry.standing == Standing.UNDONE else line


def _dice_of(entry: LogEntry, *, sees_secrets: bool) -> Words:
    dice = [f"d{sides}: {face}" for throws in entry.dice.values() for sides, face in throws]
    if not dice or (entry.secret and not sees_secrets):
        return None
    return say("log-dice", dice=listing(dice, _MOST_DICE_SHOWN))


def undo(context: Context, number: int | None, steps: int | None) -> None:
    chosen = _to_undo(context.journal, context.sender, number, steps)
    for entry in chosen:
        if not context.sender.is_gm and (entry.dice or entry.by_gm):
            raise RefusedError("log-roll-stands" if entry.dice else "table-gm-only")
        context.journal.undo(entry)
    check_names(context.state.every(CHARACTER).values())
    _tell_undone(context.reply, context.locale, chosen)


def _to_undo(
    journal: Journal, sender: Sender, number: int | None, steps: int | None
) -> list[LogEntry]:
    """The last so many, or all back to one that is named. A player reaches only their own."""
    if steps == 0 or (number and steps):
        raise UsageError
    entries = (each for each in journal.in_force() if sender.is_gm or each.actor == sender.id)
    if number:
        chosen = list(takewhile(lambda each: each.number >= number, entries))
        if not chosen or chosen[-1].number != number:
            raise RefusedError("log-no-entry")
    else:
        chosen = list(islice(entries, steps or 1))
        if len(chosen) < (steps or 1):
            raise RefusedError("log-nothing-to-undo", count=len(chosen))
    return chosen


def _tell_undone(reply: ReplyBuilder, locale: Locale, entries: Sequence[LogEntry]) -> None:
    for entry in entries[:_USUAL_LINES]:
        reply.announce(say("log-undone", entry=describe_entry(entry, locale)), gist=False)
    numbers = listing([f"#{entry.number}" for entry in entries], _USUAL_LINES)
    reply.gist.append(say("log-undone", entry=numbers))
    if entries[_USUAL_LINES:]:
        reply.announce(say("chat-more", count=len(entries) - _USUAL_LINES), gist=False)


def fix(
    context: Context,
    number: int | None,
    nth: int | None,
    bonus: int,
    damage: int,
    target: int | None,
    faces: list[int] | None,
    pool: Sequence[PoolFix],
) -> None:
    context.require_gm()
    entry, replay = _action(context.journal, context.locale, number)
    change = one_line(context.typed.replace(f"#{number}", ""), 60)
    only_names_a_roll = nth and not (bonus or damage or faces or pool) and target is None
    if not any(map(str.isalnum, change)) or only_names_a_roll or (target or 0) < 0:
        raise UsageError
    replay, later = (replay, None) if nth is None else _nth_roll(entry, nth)
    before = replay.amendments
    if later:
        if damage or faces or pool:
            raise RefusedError("log-later-roll")
        correction = before.later.get(later, Correction()).further(bonus, target)
        amendments = replace(before, later=before.later | {later: correction})
    else:
        first = Correction(before.bonus, before.target).further(bonus, target)
        amendments = replace(
            before,
            bonus=first.bonus,
            target=first.target,
            damage=before.damage + damage,
            pool=fixed_further(before.pool, pool),
        )
    fixed = say("log-fixed", number=entry.number, change=change)
    veiled = Secret(fixed, say("log-fixed-secretly", number=entry.number))
    context.reply.announce(veiled if entry.secret else fixed)
    play_again(context, entry, replay, amendments, faces or ())
    if damage and amendments.damage and not context.dice.corrected_damage:
        raise RefusedError("log-no-damage")
    thrown = context.dice.pools_thrown
    if pool and not thrown:
        raise RefusedError("log-not-a-pool")
    if any(each.damage for each in pool) and "damage" not in thrown:
        raise RefusedError("log-no-damage")


def _action(journal: Journal, locale: Locale, number: int | None) -> tuple[LogEntry, Replay]:
    """The last entry with dice, or the one named."""
    for entry in journal.in_force():
        replay = next(filter(_is_fixable, replays_of(entry)), None)
        if entry.number == number or (number is None and (replay or entry.rollers)):
            if replay is None:
                raise RefusedError("log-cannot-fix", entry=describe_entry(entry, locale))
            return entry, replay
    raise RefusedError("log-no-entry" if number else "log-nothing-to-fix")


def _nth_roll(entry: LogEntry, nth: int) -> tuple[Replay, str | None]:
    """Not counting damage. Its purpose is given unless it is the first of its action."""
    rolls: list[tuple[Replay, str | None]] = []
    for replay in filter(_is_fixable, replays_of(entry)):
        made = (each for each in replay.chances if not each.free)
        rolls += [
            (replay, c.purpose if n else None) for n, c in enumerate(made) if c.sort == "roll"
        ]
    if not 1 <= nth <= len(rolls):
        raise RefusedError("log-no-such-roll", count=len(rolls))
    return rolls[nth - 1]


def _is_fixable(replay: Replay) -> bool:
    return Action.known.get(replay.name, Action).fixable


_ENTRY = Entry("number", about="entry")

HISTORY = Command(
    "history", [Form(history, _ENTRY, Number("count"), filler=("undo-filler",))], group=Group.TABLE
)
UNDO = Command(
    "undo", [Form(undo, _ENTRY, Number("steps"), filler=("undo-filler",))], group=Group.GM
)
FIX = Command(
    "fix",
    [
        Form(
            fix,
            _ENTRY,
            Counted("nth", "fix-roll"),
            Bonus("bonus"),
            DamageBonus("damage"),
            Counted("target", "fix-target", repeats=True),
            Faces("faces"),
            PoolCorrection("pool"),
        )
    ],
    group=Group.GM,
)
