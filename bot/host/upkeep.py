"""`pifia doctor`, `pifia backup` and `pifia restore`."""

import asyncio
import shutil
from pathlib import Path

from pifia.bot.adapters.database import database_trouble
from pifia.bot.adapters.findings import Finding, Verdict
from pifia.bot.adapters.host_error import HostError
from pifia.bot.host.serve import extra_adapter
from pifia.bot.host.settings import Settings
from pifia.bot.text.spans import plain
from pifia.bot.text.words import say
from pifia.storage import NotABackupError, NotEmptyError, back_up, look_over, restore


def doctor(settings: Settings) -> int:
    """Print a line for each thing checked, and return the exit status."""
    broken = False
    for check in (_database, _service, _telegram, _matrix, _discord):
        try:
            findings = check(settings)
        except HostError as error:
            findings = [Finding(Verdict.BROKEN, error.words)]
        for verdict, words in findings:
            print(verdict, plain(settings.locale.render(words)))
            broken |= verdict is Verdict.BROKEN
    return int(broken)


def save_backup(settings: Settings, file: Path) -> None:
    with database_trouble():
        try:
            back_up(settings.database_url, file)
        except NotEmptyError:
            raise HostError("host-backup-exists", path=str(file)) from None
        except OSError as error:
            raise HostError(
                "host-play-unsaved", path=str(file), reason=str(error.strerror)
            ) from None
    print(settings.locale.plain("host-play-saved", path=str(file)))


def restore_backup(settings: Settings, file: Path) -> None:
    with database_trouble():
        try:
            count = restore(file, settings.database_url)
        except NotABackupError:
            raise HostError("host-restore-foreign", path=str(file)) from None
        except NotEmptyError:
            raise HostError("host-restore-not-empty") from None
    print(settings.locale.plain("host-restored", count=count))
    _bring_matrix_keys(settings, file.parent / settings.matrix_folder.name)


def _bring_matrix_keys(settings: Settings, found: Path) -> None:
    """Their folder depends on the database, and without them old messages cannot be read."""
    wanted = settings.matrix_folder
    if found.is_dir() and not wanted.exists():
        try:
            shutil.copytree(found, wanted)
        except OSError as error:
            raise HostError("host-play-unsaved", path=str(wanted), reason=str(error)) from None
        print(settings.locale.plain("host-restore-keys-copied", path=str(wanted)))
    elif settings.matrix_account and not (found.exists() and found.samefile(wanted)):
        print(settings.locale.plain("host-restore-keys", path=str(wanted)))


def _database(settings: Settings) -> list[Finding]:
    with database_trouble():
        tables, up_to_date = look_over(settings.database_url)
    if tables is None:
        return [Finding(Verdict.FINE, say("host-doctor-no-database"))]
    older = [] if up_to_date else [Finding(Verdict.NOTE, say("host-doctor-older"))]
    return [Finding(Verdict.FINE, say("host-doctor-database", count=tables)), *older]


def _service(settings: Settings) -> list[Finding]:
    """Reading a setting checks it."""
    _ = settings.language, settings.listen, settings.commands_a_minute
    if not settings.has_a_platform:
        raise HostError("host-no-platform")
    count = len(settings.allowed_chats)
    return [Finding(Verdict.FINE, say("host-doctor-chats", count=count))]


def _telegram(settings: Settings) -> list[Finding]:
    from pifia.bot.adapters import telegram

    token = settings.telegram_token
    return (
        asyncio.run(telegram.check(token, settings.telegram_api_url, settings.webhook))
        if token
        else []
    )


def _matrix(settings: Settings) -> list[Finding]:
    account, folder = settings.matrix_account, settings.matrix_folder
    return asyncio.run(extra_adapter("matrix").check(account, folder)) if account else []


def _discord(settings: Settings) -> list[Finding]:
    token, api_url = settings.discord_token, settings.discord_api_url
    return asyncio.run(extra_adapter("discord").check(token, api_url)) if token else []
