"""From rows of the outbox to what an adapter sends."""

import logging
from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime

from pifia.bot.commands.odds_question import Question
from pifia.bot.engine.outbox import Post, body_of
from pifia.bot.engine.process_log import log_fault
from pifia.bot.messages import Choice, Outgoing, Reply
from pifia.bot.table.packed_files import from_stored
from pifia.bot.table.records import SETUP
from pifia.bot.table.state import State
from pifia.bot.table.stored import loaded
from pifia.bot.text.locale import LANGUAGES, Locale
from pifia.bot.text.spans import Span, Style, messages
from pifia.bot.text.words import Words, join, say
from pifia.storage import Queued, Transaction

logger = logging.getLogger(__name__)


def outgoing_from(row: Queued) -> Outgoing:
    """Slow for a question, so that one is not passed inside a transaction."""
    if "question" in row.body:
        reply = replace(_answer(loaded(Question, row.body["question"])), to=row.person)
    else:
        reply = Reply(
            tuple(
                Span(content, Style(style), *rest) for content, style, *rest in row.body["spans"]
            ),
            tuple(Choice(*choice) for choice in row.body["choices"]),
            from_stored(row.body["file"], row.file) if row.body["file"] else None,
            row.person,
        )
    return Outgoing(
        id=row.id,
        chat=row.chat,
        topic=row.topic,
        reply_to=row.reply_to,
        reply=reply,
        edits=row.body.get("edits"),
        menu=row.body.get("kind") == "menu",
        refusal=row.body.get("kind") == "refusal",
        asked=row.body.get("asked"),
    )


def joined(first: Outgoing, behind: Iterable[Queued], most_choices: int) -> Outgoing:
    """With as many of the replies behind it in its topic as fit one message.

    The last may bring any number of choices. Earlier ones are kept, but for a past turn's.
    """
    whole = first
    for row in (each for each in behind if each.topic == first.topic):
        if "spans" not in row.body:
            break
        later = outgoing_from(row)
        spans = (*whole.reply.spans, Span("\n\n"), *later.reply.spans)
        kept = _still_offered(whole.reply, later.reply)
        choices = kept + later.reply.choices
        one, *rest = messages(spans)
        apart = any(each.edits or each.reply.file for each in (first, later))
        apart |= later.reply.to != first.reply.to
        apart |= bool(kept) and (len(choices) > most_choices or _look_alike(kept, later.reply))
        if apart or rest or _styles(one) < _styles(spans):
            break
        reply = Reply(one, choices, to=first.reply.to)
        whole = replace(whole, reply=reply, joined=(*whole.joined, row.id), refusal=False)
    return whole


def _still_offered(earlier: Reply, later: Reply) -> tuple[Choice, ...]:
    new_turn = any(each.of_the_turn for each in later.choices)
    return tuple(each for each in earlier.choices if not (new_turn and each.of_the_turn))


def _look_alike(kept: Iterable[Choice], later: Reply) -> bool:
    """Whether two buttons with one label would do different things, as two rerolls do."""
    commands = {each.label: each.command for each in later.choices}
    return any(commands.get(each.label, each.command) != each.command for each in kept)


def simplify(transaction: Transaction, outgoing: Outgoing, no_file: Words = None) -> bool:
    """As a new message, then without its file, then as bare text. False if it has been dropped.

    `no_file` says why the file cannot go, if that is known.
    """
    row, reply = transaction.outbox.get(outgoing.id), outgoing.reply
    if row is None or row.key:
        transaction.outbox.mark_failed(outgoing.id)
        return False
    if row.body.get("edits"):
        transaction.outbox.change(row.id, body=row.body | {"edits": None})
        return True
    # Those that it had been joined with are still there, and follow by themselves.
    reply = outgoing_from(row).reply if outgoing.joined else reply
    if reply.file:
        why = _locale_of(transaction, row).render(no_file or say("chat-file-refused"))
        plainer = replace(reply, spans=(*reply.spans, Span("\n"), *why), file=None)
    else:
        plainer = Reply((Span(reply.text),), to=reply.to)
    if plainer == reply and row.reply_to is None:
        transaction.outbox.mark_failed(row.id)
        return False
    reply_to = row.reply_to if reply.file else None
    body = body_of(plainer, kind=row.body.get("kind")) | {"asked": row.body.get("asked")}
    transaction.outbox.change(row.id, body=body, file=None, reply_to=reply_to)
    return True


def invite(transaction: Transaction, row: Queued, link: str | None, now: datetime) -> None:
    """Tell a table that a private message waits for one of its players."""
    table = transaction.tables.lock_by_id(row.table_id or 0)
    if table is None or table.private:
        return
    member = transaction.members.get(table.id, f"{row.platform}:{row.person}")
    setup = State(transaction, table.id).peek(SETUP)
    if member and setup:
        locale = Locale(setup.language)
        own = f"chat-open-private.{row.platform}"
        how = say(own if locale.has(own) else "chat-open-private", name=member.name)
        words = join(" ", (how, Span(link or "", Style.LINK)))
        Post(transaction, table.id, locale, now).send(table.address, Reply(locale.render(words)))


def _styles(spans: Iterable[Span]) -> int:
    return sum(span.style is not Style.PLAIN for span in spans)


def _answer(question: Question) -> Reply:
    try:
        return question.answer()
    except Exception as error:
        log_fault(logger, "Odds could not be worked out", error)
        return Reply(Locale(question.language).render(say("chat-fault")))


def _locale_of(transaction: Transaction, row: Queued) -> Locale:
    setup = State(transaction, row.table_id or 0).peek(SETUP)
    return Locale(setup.language, setup.game) if setup else Locale(LANGUAGES[0])
