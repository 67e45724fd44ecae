"""From what a command said to rows of the outbox, each with only what its readers may see."""

from collections.abc import Sequence
from dataclasses import astuple, dataclass, field
from datetime import datetime

from pifia.bot._context import Context
from pifia.bot._locale import Locale
from pifia.bot._messages import POSTED, Choice, File, Incoming, Outgoing, Reply
from pifia.bot._rendering.tracker import as_tracker
from pifia.bot._seating import address_of
from pifia.bot._text import Span, Style, Text, messages, one_line, plain
from pifia.bot._voice import Offer
from pifia.bot._words import Reader, lines, say
from pifia.storage import Address, OutboxRow, Transaction

_MOST_CHOICES = 20
_LONGEST_LABEL = 48


@dataclass
class Post:
    """Queues the replies of one transaction. With no table, they outlive any."""

    transaction: Transaction
    table_id: int | None
    locale: Locale
    now: datetime
    replies: list[Reply] = field(default_factory=list)

    def choices(self, offers: Sequence[Offer]) -> tuple[Choice, ...]:
        stored = []
        for each in offers[:_MOST_CHOICES]:
            label, command = (plain(self.locale.render(w)) for w in (each.label, each.command))
            table_id = each.table_id or self.table_id
            choice_id = self.transaction.choices.add(table_id, command, self.now, once=each.once)
            stored.append(Choice(choice_id, one_line(label, _LONGEST_LABEL), command, each.secret))
        return tuple(stored)

    def answer(
        self, message: Incoming, spans: Text, choices: Sequence[Choice], file: File | None = None
    ) -> None:
        """To the chat that asked."""
        posted = message.chat.startswith(POSTED)
        to = message.sender.id if message.private and not posted else None
        reply_to = None if message.choice or posted else message.id
        if posted and message.private:
            choices = ()
        self.send(address_of(message), Reply(spans, tuple(choices), file, to), reply_to)

    def send(self, address: Address, whole: Reply, reply_to: str | None = None) -> None:
        parts = [Reply(spans, to=whole.to) for spans in messages(whole.spans)]
        if parts:
            parts[-1] = Reply(parts[-1].spans, whole.choices, whole.file, whole.to)
        for reply in parts:
            body = {
                "spans": [[span.text, span.style] for span in reply.spans],
                "choices": list(map(astuple, reply.choices)),
                "file": reply.file and reply.file.name,
            }
            row = OutboxRow(
                **address._asdict(),
                table_id=self.table_id,
                person=reply.to,
                reply_to=reply_to,
                body=body,
                file=reply.file.content if reply.file else None,
                created_at=self.now,
            )
            self.transaction.outbox.add(row)
        self.replies += parts


def outgoing_from(row: OutboxRow) -> Outgoing:
    reply = Reply(
        tuple(Span(content, Style(style)) for content, style in row.body["spans"]),
        tuple(Choice(*choice) for choice in row.body["choices"]),
        File(row.body["file"], row.file) if row.body["file"] else None,
        row.person,
    )
    return Outgoing(id=row.id, chat=row.chat, topic=row.topic, reply_to=row.reply_to, reply=reply)


def post(context: Context) -> tuple[Reply, ...]:
    """The table's message, the asker's, and a copy for each who is owed a secret."""
    message, voice, locale = context.message, context.voice, context.locale
    office = Post(
        context.transaction, None if context.forgotten else context.table.id, locale, context.now
    )
    if context.table.chat.startswith(POSTED):
        as_tracker(context)
    choices = office.choices(voice.offers)
    open_choices = () if voice.discreet else choices
    announced, everything = lines(*voice.announced), lines(*voice.announced, *voice.answered)

    if context.away:
        office.send(context.table.address, Reply(locale.render(announced), open_choices))
    shown = locale.render(everything, context.reader)
    office.answer(message, shown, choices if message.private else open_choices, voice.file)

    owed = (
        voice.confidants - {context.member.id}
        if message.private
        else {*voice.confidants, context.member.id}
    )
    for member_id in sorted(owed):
        is_sender = member_id == context.member.id
        words = everything if is_sender else announced
        theirs = locale.render(words, Reader(member_id, member_id in context.setup.gms))
        if theirs != locale.render(words) and (member := context.people.seated(member_id)):
            title = locale.render(say("chat-at-table", title=context.table.title))
            file = voice.private_file if is_sender else None
            spans = (*title, Span("\n"), *theirs) if context.table.title else theirs
            reply = Reply(spans, choices if is_sender else (), file, member.person)
            office.send(Address(message.platform, member.person), reply)
    return tuple(office.replies)
