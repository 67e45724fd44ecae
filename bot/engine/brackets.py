"""What is between `[[ ]]`: a roll, an action, or a link to a wiki's page."""

from functools import partial

from pifia.bot.commands.arguments.npc_head import is_an_order
from pifia.bot.commands.arguments.parties import names_anyone
from pifia.bot.commands.arguments.prose import Manner
from pifia.bot.commands.arguments.roll_text import tidied
from pifia.bot.commands.arguments.rolls import RollReader
from pifia.bot.commands.arguments.skill_attacks import attack_by_its_skill
from pifia.bot.commands.combat import ATTACK
from pifia.bot.commands.command_names import Invoked
from pifia.bot.commands.context import Context
from pifia.bot.commands.questions import UnreadError
from pifia.bot.commands.roll import opens_with_a_macro, read_rolls, roll_aloud
from pifia.bot.engine.command_list import COMMANDS
from pifia.bot.engine.parts import NotMeantError, Part, act_as, attack_or_roll, is_someones_roll
from pifia.bot.table.view import TableView
from pifia.bot.table.weapon_names import named_arms
from pifia.bot.text.refusal import RefusedError
from pifia.bot.text.typed_words import word
from pifia.grammar import Expression
from pifia.grammar.chat import has_an_option, is_meant_as_roll, read_invocation
from pifia.grammar.limits import MAX_LENGTH
from pifia.grammar.names import Named, exactly, key_of, leading, matches
from pifia.rules.play.characters import everyone, sheet_of


def bracketed_part(inside: str) -> Part | None:
    typed, inside = f"[[{inside}]]", inside.strip()
    if is_meant_as_roll(inside):
        return Part(partial(roll_aloud, typed=inside), typed, plain=inside)
    if len(inside) > MAX_LENGTH or not inside.lstrip("/!")[:1].isalnum():
        return None
    return Part(partial(_bracketed, inside), typed)


def _bracketed(inside: str, context: Context) -> None:
    marked, body = inside[0] in "/!", inside.lstrip("/!")
    invocation = read_invocation(f"/{body}")
    invoked = invocation and COMMANDS.invoked(invocation)
    if invoked and invoked.name.command.manner is not Manner.ACTION:
        invoked = None
    if invoked and marked:
        invoked.name.run(context, invoked.typed)
    elif marked or opens_with_a_macro(context, body):
        roll_aloud(context, body)
    elif context.setup.game and not _is_a_name(context.view, body):
        _action_or_roll(context, invocation.name if invocation else "", invoked, body)
    else:
        raise NotMeantError


def _action_or_roll(context: Context, name: str, invoked: Invoked | None, body: str) -> None:
    reader = RollReader(context.game, context.view)
    a_roll = reader.opens_a_roll(body)
    # By itself or with a modifier, `shoot` is the skill.
    if invoked and not (a_roll and not names_anyone(invoked.typed, context.view)):
        _action(context, invoked, noun=bool(word("also-a-thing").get(name)))
    elif _is_a_title(context, body):
        raise NotMeantError
    elif a_roll or reader.is_nearly_a_roll(body) or is_someones_roll(reader, body):
        attack_or_roll(context, body)
    elif is_an_order(body, context.view):
        act_as(context, body)
    else:
        raise NotMeantError


def _action(context: Context, invoked: Invoked, *, noun: bool) -> None:
    """Its name may only be the first word of a page's."""
    command, typed = invoked.name.command, invoked.typed
    if command.takes_dice:
        reader = RollReader(context.game, context.view)
        a_roll = (
            is_meant_as_roll(typed)
            or reader.opens_a_roll(tidied(typed))
            or reader.is_nearly_a_roll(typed)
        )
        if _is_a_title(context, typed) or not (a_roll or opens_with_a_macro(context, typed)):
            raise NotMeantError
    if noun and not typed:
        raise NotMeantError
    try:
        invoked.name.run(context, typed, plain=noun and not command.takes_dice)
    except UnreadError as error:
        if error.near or (command is ATTACK and not noun):
            raise
        raise NotMeantError from None


def _is_a_title(context: Context, typed: str) -> bool:
    """`Shooting Star Mine` is no roll of Shooting, nor is `Sword of the dawn` one of Fencing."""
    if has_an_option(typed) or attack_by_its_skill(typed, context.view) or set(typed) & set(",#:+"):
        return False
    try:
        rolls = read_rolls(context, typed)
        label = None if isinstance(rolls, Expression) else rolls[0].label
    except RefusedError:
        label = leading(typed, context.game.rollable(context.scene.rules.blank(npc=False)))[2]
    if context.game.is_all_notation(label):
        return False
    roster, a_weapon = context.roster, context.scene.weapon_in(typed.partition(" ")[0])
    names = (each for each in (label or "").split() if each[0].isupper())
    return bool(a_weapon) or any(not matches(each, roster.named()) for each in names)


def _is_a_name(view: TableView, typed: str) -> bool:
    """A character's, a weapon's, or that of an item that someone has."""
    gear = (
        item
        for each in everyone(view.scene)
        if not each.secret
        for item in sheet_of(view.scene, each).belongings
    )
    named: Named[object] = [*view.roster.named(), *named_arms(view.scene)]
    return exactly(typed, named) is not None or key_of(typed) in map(key_of, gear)
