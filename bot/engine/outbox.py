"""From what a command said to rows of the outbox, each with only what its readers may see."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Literal, TypeAlias

from pifia.bot.commands.context import Context
from pifia.bot.commands.odds_question import Question
from pifia.bot.engine.anonymous import is_unreachable
from pifia.bot.engine.choices import stored_command
from pifia.bot.engine.inline_table import as_tracker
from pifia.bot.messages import Choice, File, Incoming, Reply, is_posted
from pifia.bot.table.packed_files import as_stored
from pifia.bot.table.state import path_of
from pifia.bot.table.stored import dumped
from pifia.bot.table.tables import address_of
from pifia.bot.text.locale import Locale
from pifia.bot.text.offers import LONGEST_LABEL, MOST_CHOICES, Offer, offer
from pifia.bot.text.spans import Span, Text, inert, messages, one_line, plain
from pifia.bot.text.words import Reader, Words, has_secrets, say
from pifia.rules.play.turns import current_order
from pifia.storage import Address, Member, Transaction

Kind: TypeAlias = Literal["menu", "refusal"] | None


@dataclass
class Post:
    """Queues the replies of one transaction. With no table, they outlive any."""

    transaction: Transaction
    table_id: int | None
    locale: Locale
    now: datetime
    replies: list[Reply] = field(default_factory=list)

    def choices(self, offers: Sequence[Offer], asker: str | None = None) -> tuple[Choice, ...]:
        offers = offers[:MOST_CHOICES]
        commands = [self._text(each.command) for each in offers]
        stored = [
            (o.table_id or self.table_id, stored_command(command, o, asker), o.once)
            for o, command in zip(offers, commands, strict=True)
        ]
        ids = self.transaction.choices.add(stored, self.now)
        return tuple(
            Choice(
                key,
                one_line(self._text(each.label), LONGEST_LABEL),
                command,
                each.secret,
                each.beside,
                each.style,
                each.of_the_turn,
            )
            for key, each, command in zip(ids, offers, commands, strict=True)
        )

    def _text(self, words: Words) -> str:
        return inert(words) if isinstance(words, str) else plain(self.locale.render(words))

    def answer(
        self,
        message: Incoming,
        spans: Text,
        choices: Sequence[Choice],
        file: File | None = None,
        *,
        replacing: bool = False,
        kind: Kind = None,
    ) -> None:
        """To the chat that asked."""
        posted = is_posted(message.chat)
        to = message.sender.id if message.private and not posted else None
        reply_to = None if message.choice or message.welcomes or posted else message.id or None
        if posted and message.private:
            choices = ()
        self.send(
            address_of(message),
            Reply(spans, tuple(choices), file, to),
            reply_to,
            message.tapped if replacing else None,
            kind,
            message.id,
        )

    def ask(self, message: Incoming, question: Question) -> None:
        """The row holds the question until its turn to be sent comes."""
        self.transaction.outbox.add(
            address_of(message),
            table_id=self.table_id,
            person=message.sender.id if message.private else None,
            reply_to=None if message.choice else message.id,
            body={"question": dumped(question), "asked": message.id},
            created_at=self.now,
        )

    def send(
        self,
        address: Address,
        whole: Reply,
        reply_to: str | None = None,
        edits: str | None = None,
        kind: Kind = None,
        asked: str | None = None,
    ) -> None:
        """Only a reply of one message and no file `edits` another."""
        parts = [Reply(spans, to=whole.to) for spans in messages(whole.spans)]
        if parts:
            parts[-1] = Reply(parts[-1].spans, whole.choices, whole.file, whole.to)
        for reply in parts:
            body = body_of(reply, None if parts[1:] or reply.file else edits, kind)
            self.transaction.outbox.add(
                address,
                table_id=self.table_id,
                person=reply.to,
                reply_to=reply_to,
                body=body | {"asked": asked},
                file=as_stored(reply.file) if reply.file else None,
                created_at=self.now,
            )
        self.replies += parts


def body_of(reply: Reply, edits: str | None = None, kind: Kind = None) -> dict[str, Any]:
    return {
        "spans": [[span.text, span.style, span.person, span.working] for span in reply.spans],
        "choices": [
            [c.id, c.label, c.command, c.secret, c.beside, c.style, c.of_the_turn]
            for c in reply.choices
        ],
        "file": reply.file and reply.file.name,
        "edits": edits,
        "kind": kind,
    }


def post(context: Context, last: Context | None = None) -> tuple[Reply, ...]:
    """The table's message, the asker's, and a copy for each who is owed a secret.

    `last` is that of the last plan which the message set off.
    """
    message, reply, locale = context.message, context.reply, context.locale
    office = Post(
        context.transaction, None if context.forgotten else context.table.id, locale, context.now
    )
    if reply.question:
        office.ask(message, reply.question)
    if is_posted(context.table.chat):
        as_tracker(context)
    scene = (last or context).scene if reply.announced and context.setup.game else None
    announced, everything = reply.in_order(scene)
    owed = _secrets_owed(context, announced, everything)
    if withheld := [each for each, _ in owed if is_unreachable(context, each.id)]:
        reply.answer(say("table-anonymous"))
        announced, everything = reply.in_order(scene)
        reply.offer(*[offer("table-offer-gm")] * any(m.id in context.setup.gms for m in withheld))
    choices = office.choices(reply.offers)
    open_choices = () if reply.discreet else choices

    if context.away:
        office.send(context.table.address, Reply(locale.render(announced), open_choices))
    shown = locale.render(everything, context.reader)
    office.answer(
        message,
        shown,
        choices if message.private else open_choices,
        reply.file,
        replacing=reply.replacing,
        kind="menu" if reply.menu else None,
    )
    for member, spans in owed:
        if member not in withheld:
            own = member.id == context.sender.id
            copy = Reply(
                spans, choices if own else (), reply.private_file if own else None, member.person
            )
            asked = message.id if own else None
            office.send(Address(message.platform, member.person), copy, asked=asked)
    _refresh_live_status(last or context)
    return tuple(office.replies)


def _secrets_owed(
    context: Context, announced: Words, everything: Words
) -> list[tuple[Member, Text]]:
    """The reply as each sees it for whom it holds more than this chat may see."""
    reply, locale, sender, title = (
        context.reply,
        context.locale,
        context.sender.id,
        context.table.title,
    )
    readers = reply.copied_to - {sender} if context.message.private else {*reply.copied_to, sender}
    owed = []
    for reader in sorted(readers) if has_secrets(everything) else ():
        words = everything if reader == sender else announced
        theirs = locale.render(words, Reader(reader, reader in context.setup.gms))
        if theirs != locale.render(words) and (member := context.people.seated(reader)):
            heading = (
                (*locale.render(say("chat-at-table", title=title)), Span("\n")) if title else ()
            )
            owed.append((member, (*heading, *theirs)))
    return owed


def _refresh_live_status(context: Context) -> None:
    """That of the fight which is on, and of one that has just ended."""
    table, changes = context.table, context.state.changes
    if (
        context.forgotten
        or table.private
        or is_posted(table.chat)
        or not (changes.before or changes.pools)
    ):
        return
    kinds = (game.rules.orders for game in context.games.values())
    orders = [context.state.original(kind) for kind in kinds if path_of(kind, "") in changes.before]
    orders.append(current_order(context.scene) if context.setup.game else None)
    fights = {order.began for order in orders if order}
    for began in sorted(fights):
        row = {"table_id": table.id, "key": f"fight {began}", "body": {"fight": began}}
        context.transaction.outbox.add(table.address, created_at=context.now, **row)
