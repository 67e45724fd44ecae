"""`/export`, `/import` and `/forget`."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from datetime import datetime
from functools import partial
from typing import TypeVar, cast

from pifia.bot.commands.arguments.argument import Form
from pifia.bot.commands.arguments.decisions import CONFIRMATION, require_nothing_since
from pifia.bot.commands.arguments.prose import Manner
from pifia.bot.commands.arguments.settings import Import, ImportText
from pifia.bot.commands.command import Command, Group
from pifia.bot.commands.context import Context, PostponedError
from pifia.bot.commands.setup import about_the_table
from pifia.bot.messages import File, Needs
from pifia.bot.table.archive import MOST_BYTES, export
from pifia.bot.table.packed_files import packed_if_large
from pifia.bot.table.records import MACROS
from pifia.bot.table.restore import Staged, staged
from pifia.bot.table.setup import change_setup
from pifia.bot.table.snapshot import Snapshot
from pifia.bot.text.lookup import name_list
from pifia.bot.text.offers import danger, offer
from pifia.bot.text.refusal import RefusedError
from pifia.bot.text.words import Secret, lines, say
from pifia.grammar.arguments import UsageError
from pifia.rules.play.character import CHARACTER
from pifia.rules.play.characters import heroes
from pifia.rules.play.scene import Ruleset
from pifia.storage import Database

T = TypeVar("T")

_MOST_CLAIMS = 12


def export_table(context: Context) -> None:
    games = [game.rules for game in context.games.values()]
    whole, public = _without_the_lock(context, partial(_files, games, context.now))
    reply = context.reply
    if public is None:
        reply.file = whole
        reply.answer(say("data-exported"))
    elif context.sender.is_gm and context.message.private:
        reply.file = whole
        reply.answer(say("data-exported-secrets"))
    else:
        reply.file, reply.private_file = public, whole
        reply.answer(Secret(say("data-exported-secrets"), say("data-exported-public")))


@contextmanager
def _files(
    games: list[Ruleset], now: datetime, database: Database, snapshot: Snapshot
) -> Iterator[tuple[File, File | None]]:
    whole, public = export(database, snapshot, games, now)
    name = f"pifia-{now:%Y-%m-%d-%H%M}.json"
    yield packed_if_large(name, whole), packed_if_large(name, public) if public else None


def import_table(context: Context, typed: Import) -> None:
    if context.setup.game:
        context.require_gm()
    content = _content(context.message.file, typed.pasted)
    games, now = {key: game.rules for key, game in context.games.items()}, context.now
    ready = _without_the_lock(
        context, lambda database, snapshot: staged(database, snapshot, content, games, now)
    )
    in_use = context.transaction.records.has_any(context.table.id, (CHARACTER.name, MACROS.name))
    if in_use and not typed.replacing:
        raise RefusedError("data-not-empty")
    context.go_on_at(ready.take_the_place_of(context.transaction, context.table, now))
    context.journal.number, context.journal.final = ready.number, True
    if context.setup.game:
        change_setup(
            context.state, gms=tuple(dict.fromkeys((*context.setup.gms, context.sender.id)))
        )
    _tell_imported(context, ready)


def _without_the_lock(
    context: Context, work: Callable[[Database, Snapshot], AbstractContextManager[T]]
) -> T:
    """What `work` makes of the table. The command starts again once that is done."""
    if context.prepared is None:
        raise PostponedError(partial(_begun, work, Snapshot(context.transaction, context.table)))
    snapshot, result = context.prepared
    if not snapshot.is_of(context.transaction, context.table):
        raise RefusedError("data-table-changed")
    return cast("T", result)


@contextmanager
def _begun(
    work: Callable[[Database, Snapshot], AbstractContextManager[T]],
    snapshot: Snapshot,
    database: Database,
) -> Iterator[tuple[Snapshot, T]]:
    with work(database, snapshot) as result:
        yield snapshot, result


def _tell_imported(context: Context, ready: Staged) -> None:
    context.reply.announce(say("data-imported", count=len(context.state.every(CHARACTER))))
    if ready.lacking:
        kept = say("data-secrets-kept", names=name_list(ready.kept)) if ready.kept else None
        lost = say("data-secrets-lost", names=name_list(ready.lost)) if ready.lost else None
        context.reply.announce(lines(say("data-imported-public"), kept, lost), gist=False)
    if context.setup.game is None:
        return
    context.reply.announce(about_the_table(context.setup, context.people), gist=False)
    if free := [
        each for each in heroes(context.scene) if not context.people.seated(each.owner or "")
    ]:
        context.reply.announce(say("data-claim", name=free[0].typed), gist=False)
        claims = (offer("data-offer-claim", name=each.name, typed=each.typed) for each in free)
        context.reply.offer(*list(claims)[:_MOST_CLAIMS])


def _content(file: File | None, pasted: str) -> bytes:
    if file is None and not pasted:
        raise UsageError
    content = pasted.encode() if file is None else file.content
    if content is None or len(content) > MOST_BYTES:
        raise RefusedError("data-no-file", limit=MOST_BYTES // 2**20)
    return content


def forget(context: Context, confirm: bool, entry: int | None) -> None:
    if context.setup.game:
        context.require_gm()
    require_nothing_since(entry, context.journal.number)
    if confirm:
        context.forgotten = True
        context.reply.announce(say("data-forgotten"))
    else:
        context.reply.answer(say("data-forget-ask"))
        context.reply.offer(danger(offer("data-offer-forget", entry=context.journal.number)))


EXPORT = Command("export", [Form(export_table)], group=Group.TABLE)
IMPORT = Command(
    "import",
    [Form(import_table, ImportText("typed"))],
    Manner.LINES,
    needs=Needs(file_bytes=MOST_BYTES),
    group=Group.TABLE,
)
FORGET = Command("forget", [Form(forget, *CONFIRMATION)], group=Group.TABLE)
