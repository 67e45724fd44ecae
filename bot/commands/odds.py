"""`/odds`: of whatever `/roll` or `/attack` takes."""

from contextlib import suppress

from pifia.bot.commands.arguments.argument import Form, Values
from pifia.bot.commands.arguments.notation import refuse_notation
from pifia.bot.commands.arguments.odds_text import OddsOf, OddsText, names_a_foe_or_weapon
from pifia.bot.commands.combat import attack_form
from pifia.bot.commands.command import Command
from pifia.bot.commands.context import Context
from pifia.bot.commands.narration.checks import RollWording
from pifia.bot.commands.narration.refusals import rule_errors_as_refusals
from pifia.bot.commands.odds_question import Asked, Question
from pifia.bot.commands.roll import as_rolled, read_rolls
from pifia.bot.text.dice.notation import notation_in_words
from pifia.bot.text.refusal import RefusedError
from pifia.bot.text.spans import one_line
from pifia.bot.text.words import Reader, dotted, seen_by
from pifia.grammar import Expression, NotationError, parse
from pifia.rules.play.attacks import Foreseen
from pifia.rules.play.check import FREE_REROLL, Check
from pifia.rules.probability.estimate import check_cost
from pifia.rules.probability.harm import Harm

_MOST_ROLLS = 5


def odds(context: Context, about: OddsOf) -> None:
    asked, most = _read(context, about), 1 if about.chart else _MOST_ROLLS
    if len(asked) > most:
        raise RefusedError("odds-too-many", limit=most)
    harms = [each.harm for each in asked if each.harm]
    damages = [text for harm in harms for text in (harm.damage, harm.raised) if text]
    try:
        check_cost(
            parse(text).lines[0].roll for text in (*(each.notation for each in asked), *damages)
        )
    except NotationError as error:
        raise refuse_notation(error, "") from None
    context.reply.question = Question(context.setup.language, tuple(asked), about.chart)


def _read(context: Context, about: OddsOf) -> list[Asked]:
    if about.surely_an_attack:
        return _attack(context, about.typed)
    if context.setup.game and (own := context.game.check_for_odds(context.view, about.typed)):
        return [_asked(context.game.rolls, context.reader, own)]
    try:
        rolls = read_rolls(context, about.typed)
    except RefusedError:
        if not (context.setup.game and names_a_foe_or_weapon(about.typed, context.view)):
            raise
        return _attack(context, about.typed)
    if isinstance(rolls, Expression):
        notations = dict.fromkeys(str(line.roll) for line in as_rolled(context, rolls).lines)
        return [Asked(notation_in_words(one_line(each, 100)), each) for each in notations]
    if "#" not in about.typed and context.game.is_meant_as_attack(rolls[0]):
        return _attack(context, about.after_its_first_word)
    # In `shooting b2`, the name is a target and no label.
    if (
        (label := rolls[0].label)
        and "#" not in about.typed
        and names_a_foe_or_weapon(label, context.view)
    ):
        with suppress(RefusedError):
            return _attack(context, about.after_its_first_word)
    return [_asked(context.game.rolls, context.reader, check) for check in rolls]


def _attack(context: Context, typed: str) -> list[Asked]:
    planned: list[Foreseen] = []

    def foresee(context: Context, clauses: list[Values]) -> None:
        try:
            with rule_errors_as_refusals():
                planned.extend(context.game.foresee(context.view, clauses))
        except RefusedError as refusal:
            # Its buttons would make the attack.
            raise refusal.offering(()) from None

    Command("odds", [attack_form(foresee, context.game)]).run(context, typed)
    asked = []
    for check, targets, harm, typed_target in planned:
        hidden = not _sees_secrets(context.reader) and (
            check.secret_target or any(each.secret for each in targets)
        )
        if hidden and not typed_target:
            raise RefusedError(f"{context.game.key}-odds-secret-target", name=targets[0].name)
        asked.append(_asked(context.game.rolls, context.reader, check, None if hidden else harm))
    return asked


def _asked(
    rolls: RollWording, reader: Reader | None, check: Check, harm: Harm | None = None
) -> Asked:
    if check.secret and not _sees_secrets(reader):
        raise RefusedError("odds-secret", name=check.name)
    heading = dotted(check.name, rolls.title(check), *map(rolls.modifier, check.modifiers))
    again = str(check.but(*check.on_reroll).modified) if check.on_reroll else None
    free = FREE_REROLL in check.perks
    return Asked(seen_by(reader, heading), str(check.modified), harm, again, free)


def _sees_secrets(reader: Reader | None) -> bool:
    return bool(reader and reader.is_gm)


ODDS = Command("odds", [Form(odds, OddsText("about"))], anywhere=True, takes_dice=True)
