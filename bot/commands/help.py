"""`/start`, `/help`, and the answer to a command that does not exist."""

from collections.abc import Sequence
from functools import partial

from pifia.bot.commands.arguments.argument import Form, WholeText
from pifia.bot.commands.arguments.texts import LooseWords
from pifia.bot.commands.command import Command, Group
from pifia.bot.commands.command_names import Commands
from pifia.bot.commands.context import Context
from pifia.bot.messages import Incoming
from pifia.bot.text.locale import Locale
from pifia.bot.text.offers import offer
from pifia.bot.text.refusal import RefusedError
from pifia.bot.text.spans import one_line
from pifia.bot.text.typed_words import word, word_table
from pifia.bot.text.words import Words, code, example, join, lines, say, text
from pifia.grammar.names import key_of

_WITHOUT_A_GAME = (
    "roll",
    "game",
    "odds",
    "secret",
    "macro",
    "ini",
    "thugs",
    "history",
    "import",
    "lang",
)
_ALIKE = 0.7
_COMMON = ("menu", "roll", "attack", "next", "sheet", "status", "recap")


def welcome(context: Context, payload: str) -> None:
    context.reply.answer(greeting(context.message))
    if not (context.setup.game or context.away):
        context.reply.offer(*context.game_offers())
    elif context.setup.game and not (context.undecided or context.sender.is_gm):
        own = context.roster.current()
        context.reply.offer(offer("menu-offer-own" if own else "table-offer-heroes"))


def help_commands(commands: Commands) -> list[Command]:
    forms = [
        Form(partial(show_topic, commands), LooseWords("words")),
        Form(partial(show_help, commands)),
    ]
    start = [Form(welcome, WholeText("payload"))]
    return [
        Command(key, each, anywhere=True, group=Group.TABLE)
        for key, each in (("help", forms), ("start", start))
    ]


def greeting(message: Incoming) -> Words:
    return lines(say("help-welcome"), privacy_note(message))


def show_help(commands: Commands, context: Context) -> None:
    parts = (*_overview(commands, context), say("help-footer"), privacy_note(context.message))
    context.reply.answer(join("\n\n", parts))


def show_topic(commands: Commands, context: Context, words: tuple[str, ...]) -> None:
    """The first word that is a command, the notation or a rule, as in `how do I attack`."""
    game = context.setup.game
    for at, each in enumerate(words):
        name, rules = commands.find(each), _rules_called(game, words[at : at + 2])
        if word("notation").get(each):
            context.reply.answer(say("help-topic-dice"))
        elif rules and not (name and name.official):
            context.reply.answer(join("\n\n", (say(f"topic-{rule}") for rule in rules)))
        elif name and not (words[at + 1 :] and word("filler", "how").get(each)):
            context.reply.answer(_details(context, name.of_game(game)))
        else:
            continue
        return
    raise unknown_command(commands, context.setup.language, words[-1])


def unknown_command(commands: Commands, language: str, name: str) -> RefusedError:
    found = commands.find(commands.nearest(name, _ALIKE) or "")
    if found is None:
        return RefusedError("chat-unknown")
    meant = found.command.names(language)[0]
    return RefusedError("chat-unknown-near", name=one_line(name, 32), meant=meant)


def _rules_called(game: str | None, words: Sequence[str]) -> list[str]:
    """With no game, each game's."""
    names = (" ".join(words), words[0])
    found = (key for each, key in word_table("topics").named if key_of(each) in names)
    return [key for key in dict.fromkeys(found) if key.startswith(game or "")]


def _details(context: Context, command: Command) -> Words:
    locale, game = context.locale, context.setup.game
    return lines(
        _entry(locale.language, command),
        say(f"{command.text}.details"),
        command.synopses(locale, context.games.get(game or "")),
        *map(example, command.examples(locale, game)),
    )


def _overview(commands: Commands, context: Context) -> list[Words]:
    """The few common commands with what they do, then the rest of this game's by name."""
    setup = context.setup
    by_key, entry = {each.key: each for each in commands}, partial(_entry, setup.language)
    if setup.game is None:
        return [lines(*(entry(by_key[key]) for key in _WITHOUT_A_GAME))]
    common = [by_key[key] for key in _COMMON]
    common.insert(3, commands.keyed(context.game.spending, setup.game))
    rest = [
        each
        for each in commands
        if (each.game or each.listed_in) in (None, setup.game)
        and each not in common
        and each.key != "start"
    ]

    def names_in(group: Group) -> Words:
        return join(" ", (code(f"/{c.names(setup.language)[0]}") for c in rest if c.group == group))

    groups = (say(f"help-group-{group}", names=names_in(group)) for group in Group)
    return [lines(*map(entry, common)), lines(*groups)]


def _entry(language: str, command: Command) -> Words:
    names = " ".join(f"/{name}" for name in command.names(language))
    return text(code(names), " — ", say(command.text))


def privacy_note(message: Incoming) -> Words:
    """A platform may have its own way to put that right."""
    own = f"help-commands-only.{message.platform}"
    key = own if message.commands_only and Locale("en").has(own) else "help-commands-only"
    return say(key) if message.commands_only else None
