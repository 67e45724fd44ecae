"""The few commands that a chat's own menu shows, on platforms that have one."""

from pifia.bot.commands.command_names import folded
from pifia.bot.engine.command_list import COMMANDS
from pifia.bot.engine.table_choice import tables_in_private
from pifia.bot.games.registry import GAMES
from pifia.bot.table.records import SETUP
from pifia.bot.table.state import State
from pifia.bot.text.locale import Locale
from pifia.storage import Transaction

_WITHOUT_A_GAME = ("roll", "again", "game", "odds", "secret", "history", "help", "lang")
# None stands for the command that spends the game's pool.
_IN_A_GAME = (
    *("menu", None, "attack", "roll", "again", "next", "status", "sheet"),
    *("odds", "undo", "recap", "ini", "npc", "help"),
)


def common_commands(
    transaction: Transaction, platform: str, chat: str, person: str | None
) -> tuple[tuple[str, str], ...]:
    """Names and summaries, or none for a chat with no table. A private chat is `person`'s.

    Where a chat leads to several tables, it has the commands of each one's game.
    """
    tables = tables_in_private(transaction, f"{platform}:{person}") if person else ()
    found = (
        State(transaction, table.id).peek(SETUP)
        for table in tables or transaction.tables.in_chat(platform, chat)
    )
    setups = [each for each in found if each]
    entries: dict[str, str] = {}
    for setup in [each for each in setups if each.game] or setups:
        own = {each.key: each for each in COMMANDS if each.game in (None, setup.game)}
        game = GAMES.get(setup.game or "")
        keys = [key or game.spending for key in _IN_A_GAME] if game else _WITHOUT_A_GAME
        for command in (own[key] for key in keys if key in own):
            name = folded(command.names(setup.language)[0])
            entries.setdefault(name, Locale(setup.language, setup.game).plain(command.text))
    return tuple(entries.items())
