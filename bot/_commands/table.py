"""The command table. Dispatch, `/help` and the platforms' menus all come from it."""

from pifia.bot._commands import (
    acting,
    clock,
    combat,
    data,
    giving,
    guide,
    history,
    initiative,
    macros,
    odds,
    rolling,
    setting,
    setup,
    sheets,
    status,
    weapons,
)
from pifia.bot._commands.command import Command, Commands
from pifia.bot._games.registry import GAMES
from pifia.bot._messages import Needs
from pifia.bot._table.archive import MOST_BYTES

_SHEET_FILE = Needs(file_bytes=sheets.MOST_FILE_BYTES)

COMMANDS = Commands(
    rolling.ROLL,
    Command("thugs", "matones", rolling.thugs, str.strip, anywhere=True, takes_dice=True),
    Command("secret", "oculta", rolling.secret, str.strip, takes_dice=True),
    Command("odds", "prob", odds.odds, str.strip, anywhere=True, takes_dice=True),
    Command("macro", "macro", macros.macro, str.strip),
    Command("game", "partida", setup.game),
    Command("sheet", "ficha", sheets.sheet, str, needs=_SHEET_FILE),
    Command("status", "estado", status.status),
    Command("attack", "atacar", combat.attack, str.strip),
    Command("accept", "aceptar", combat.accept),
    Command("ini", "ini", initiative.initiative),
    Command("next", "siguiente", initiative.next_turn),
    Command("hold", "esperar", initiative.hold),
    Command("act", "actuar", initiative.act),
    Command("end", "fin", initiative.end),
    Command("vs", "enfrentada", combat.oppose, str.strip),
    *(command for game in GAMES.values() for command in game.commands),
    Command("damage", "daño", combat.damage),
    Command("heal", "curar", combat.heal),
    Command("effect", "efecto", clock.effect),
    Command("time", "tiempo", clock.time),
    Command("npc", "pnj", sheets.npc, str, needs=_SHEET_FILE),
    Command("weapon", "arma", weapons.weapon),
    Command("give", "dar", giving.give),
    Command("set", "fijar", setting.set_values),
    Command("as", "como", acting.act_as, str.strip),
    Command("history", "historial", history.history),
    Command("undo", "deshacer", history.undo),
    Command("fix", "corregir", history.fix),
    Command("gm", "dj", setup.gm, needs=Needs(admin=True)),
    Command("options", "opciones", setup.options),
    Command("table", "mesa", setup.table, anywhere=True),
    Command("export", "exportar", data.export_table),
    Command("import", "importar", data.import_table, str.strip, needs=Needs(file_bytes=MOST_BYTES)),
    Command("forget", "olvidar", data.forget),
    Command("help", "ayuda", guide.show_help, anywhere=True),
    Command("lang", "idioma", setup.language, anywhere=True),
    Command("start", "start", guide.welcome, str, anywhere=True),
)
