"""Attacks, their damage and opposed rolls."""

from collections.abc import Sequence

from pifia.bot.commands.narration.checks import ShownRoll
from pifia.bot.commands.narration.events import Line, Told, aside, narrate
from pifia.bot.games.swade.rolls import ROLLS, reason_name
from pifia.bot.text.dice.parts import Detail, against, arithmetic, number, success_or_failure
from pifia.bot.text.words import Words, bold, dotted, hidden_if, join, lines, say, text
from pifia.grammar.arithmetic import Operand, symbols
from pifia.rules.dice.sums import SumResult, raises
from pifia.rules.swade.attack import SameActionTwice
from pifia.rules.swade.damage import DamageRolled
from pifia.rules.swade.opposed import OpposedRolled
from pifia.rules.swade.strikes import AttackNotNeeded, AttackRolled, ShotCompared
from pifia.rules.swade.trait_checks import trait_result


@narrate.register
def _same_action(_: SameActionTwice) -> Told:
    yield aside(say("swade-same-action"))


@narrate.register
def _attack_rolled(event: AttackRolled) -> Told:
    shown = ROLLS.show(event.thrown)
    if event.shots == 1 or trait_result(event.thrown).fumble:
        yield shown.line()
    else:
        yield Line(lines(shown.heading(), shown.working(Detail())), shown.gist)


@narrate.register
def _shot_compared(event: ShotCompared) -> Told:
    yield aside(text("→ ", show_shot(event)))


def show_shot(event: ShotCompared) -> Words:
    total, needed = event.total, event.needed
    outcome = success_or_failure(total >= needed, raises(total, needed))
    own = dotted(*map(ROLLS.modifier, event.modifiers))
    shown = hidden_if(
        event.secret_target and not event.secret,
        against(total, str(needed), outcome),
        join(": ", (bold(number(total)), outcome)),
    )
    verdict = hidden_if(event.secret, join(" → ", (own, shown)), outcome)
    return text(event.who.name, ": ", verdict)


@narrate.register
def _not_needed(event: AttackNotNeeded) -> Told:
    yield aside(say("swade-no-need", name=event.attacker, target=event.who.name))


@narrate.register
def _damage_rolled(event: DamageRolled) -> Told:
    total: Words = bold(str(event.amount))
    if event.thrown and event.own:
        total = _working(ROLLS.show(event.thrown), event.own, event.dice_for)
        if event.doubled:
            doubled = text(
                total, " ×2 ", reason_name(event.doubled), " = ", bold(str(event.amount))
            )
            total = hidden_if(event.thrown.check.secret, doubled, bold(str(event.amount)))
    elif event.added:
        total = text(total, " (", dotted(*map(ROLLS.modifier, event.added)), ")")
    toughness = say("swade-against-toughness", toughness=event.toughness, piercing=event.piercing)
    yield aside(
        say("swade-damage", total=join(" ", (total, hidden_if(event.who.secret, toughness))))
    )


@narrate.register
def _opposed(event: OpposedRolled) -> Told:
    yield from (aside(ROLLS.show(side).bare()) for side in event.sides)
    names = [side.check.name for side in event.sides]
    if (winner := event.winner) is None:
        yield Line(say("swade-tie", name=names[0], rival=names[1]))
    else:
        yield Line(
            say("swade-wins", name=names[winner], rival=names[1 - winner], raises=event.raises)
        )


def _working(shown: ShownRoll, own: Operand, dice_for: Sequence[str]) -> Words:
    """`[5, 2] + 1 · raise [3] = 11`, for each attempt."""
    thrown, attempts = shown.thrown, []
    for result in thrown.attempts:
        assert isinstance(result, SumResult)
        groups = iter(result.groups)
        dice = arithmetic(symbols(own), groups, Detail())
        extra = [
            text(reason_name(reason), " ", arithmetic([group.term], iter([group]), Detail()))
            for reason, group in zip(dice_for, groups, strict=True)
        ]
        total = number(result.total) if thrown.attempts[1:] else None
        attempts.append(join(" = ", (dotted(dice, *extra, *shown.named_in(result)), total)))
    working = text(join("; ", attempts), " → " if thrown.attempts[1:] else " = ")
    return text(hidden_if(thrown.check.secret, working), bold(number(thrown.result.total)))
