"""What each part of a post asks for. Whether some are meant for the bot depends on the table."""

from collections.abc import Callable
from functools import partial
from itertools import chain
from typing import NamedTuple

from pifia.bot.commands.arguments.rolls import RollReader
from pifia.bot.commands.arguments.skill_attacks import attack_by_its_skill, fought_in
from pifia.bot.commands.combat import ATTACK
from pifia.bot.commands.command import command_in
from pifia.bot.commands.command_names import Invoked
from pifia.bot.commands.context import Context
from pifia.bot.commands.questions import TwoWaysError, guess
from pifia.bot.commands.roll import ROLL, read_rolls, roll_aloud
from pifia.bot.commands.status import holdings_command
from pifia.bot.engine.command_list import COMMANDS
from pifia.bot.games.registry import GAMES
from pifia.bot.messages import Needs
from pifia.bot.text.lookup import MistypedError
from pifia.bot.text.refusal import RefusedError
from pifia.bot.text.typed_words import word, word_table
from pifia.bot.text.words import say
from pifia.grammar import Expression
from pifia.grammar.sentences import split_at_mark


class NotMeantError(Exception):
    """It is talk, or another bot's. It is raised before anything has been changed."""


class Part(NamedTuple):
    """`typed` gives the same again, on a line of its own. `plain` is notation between `[[ ]]`."""

    run: Callable[[Context], None]
    typed: str
    language: str | None = None
    needs: Needs = Needs()
    plain: str | None = None


def command_part(invoked: Invoked, typed: str) -> Part:
    name = invoked.name
    return Part(partial(name.run, typed=invoked.typed), typed, name.language, name.command.needs)


def roll_part(roll: str) -> Part:
    return Part(partial(ROLL.run, typed=roll), f"/roll {roll}")


def holdings_part(name: str, typed: str) -> Part | None:
    """`/bennies` shows them, and spends none."""
    pool = word_table("pools").get(name)
    if pool is None and not word("wounds").get(name):
        return None
    return Part(partial(_at_a_game, holdings_command(pool).run, typed), f"/{name} {typed}")


def own_form_part(text: str) -> Part | None:
    """A whole message that is a roll as one of the games writes it."""
    games = [key for key, game in GAMES.items() if game.is_bare_roll(text)]
    return Part(partial(_own_form, games, text), text) if games else None


def out_of_place_part(name: str) -> Part:
    """Of a command that counts only at the start of a message, in a post that does other things."""

    def run(context: Context) -> None:
        context.reply.answer(say("chat-only-first", command=name))
        raise NotMeantError

    return Part(run, "")


def _at_a_game(run: Callable[[Context, str], None], typed: str, context: Context) -> None:
    if not (context.setup.game or context.message.private or context.message.addressed):
        raise NotMeantError
    run(context, typed)


def attack_or_roll(context: Context, typed: str) -> None:
    """In `shooting at Bart`, Bart is a target and no label."""
    if attack := attack_by_its_skill(typed, context.view):
        ATTACK.run(context, attack)
    elif foe := fought_in(typed, context.view):
        ways = (
            guess(command_in(context.locale, each, rest))
            for each, rest in (("attack {}", foe), ("roll {}", typed))
        )
        raise RefusedError("fight-attack-or-roll").asking(chain.from_iterable(ways))
    else:
        roll_aloud(context, typed)


def _own_form(games: list[str], text: str, context: Context) -> None:
    """From someone with no character, or with words after it, it is talk about a roll."""
    reader = RollReader(context.game, context.view) if context.setup.game in games else None
    if reader is None or reader.character() is None:
        raise NotMeantError
    try:
        rolls = read_rolls(context, text)
    except (TwoWaysError, MistypedError):
        rolls = []
    except RefusedError:
        raise NotMeantError from None
    marked = split_at_mark(text)[1]
    if isinstance(rolls, Expression) or not (
        marked or all(context.game.is_all_notation(each.label) for each in rolls)
    ):
        raise NotMeantError
    ROLL.run(context, text)


def act_as(context: Context, order: str) -> None:
    name = COMMANDS.find("as")
    assert name is not None
    name.run(context, order)


def is_someones_roll(reader: RollReader, typed: str) -> bool:
    """`Bart notice`."""
    first, _, rest = typed.partition(" ")
    return bool(reader.view.roster.called(first)) and reader.opens_a_roll(rest)
