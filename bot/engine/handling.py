"""One message's way through the engine: carried out in a transaction, or refused in a second."""

from dataclasses import dataclass, field, replace
from datetime import datetime

from pifia.bot.commands.context import Context, PostponedError
from pifia.bot.commands.help import greeting
from pifia.bot.commands.narration.refusals import rule_errors_as_refusals
from pifia.bot.engine.anonymous import explained, is_anonymous, refuse_seat_or_secret
from pifia.bot.engine.choices import StoredChoice, read_choice
from pifia.bot.engine.dispatch import Request, recognise
from pifia.bot.engine.fair_use import FairUse
from pifia.bot.engine.guesses import with_working_guesses
from pifia.bot.engine.outbox import Post, post
from pifia.bot.engine.parts import NotMeantError
from pifia.bot.engine.plan_runner import how_plans_stand, save_and_run_plans
from pifia.bot.engine.table_choice import seat
from pifia.bot.engine.timers import set_timers
from pifia.bot.engine.turn_prompt import prompt_the_turn
from pifia.bot.games.registry import GAMES
from pifia.bot.messages import POSTED, Incoming, Outcome, is_posted
from pifia.bot.table.records import SETUP, Setup
from pifia.bot.table.state import State
from pifia.bot.table.tables import address_of, member_id
from pifia.bot.text.locale import Locale, supported
from pifia.bot.text.offers import in_rows
from pifia.bot.text.refusal import RefusedError
from pifia.bot.text.spans import plain
from pifia.bot.text.words import Reader, text
from pifia.rules import DiceSource, ScriptedDice
from pifia.rules.dice.sources import RandomDice
from pifia.rules.play.game_dice import GameDice
from pifia.storage import Address, Database, Transaction


@dataclass
class Handling:
    """`request` is None for a choice, whose command is in the database.

    `once_as` is the inbox's key for something that can arrive from several chats.
    """

    message: Incoming
    request: Request | None
    default_language: str | None
    now: datetime
    fair_use: FairUse = field(default_factory=FairUse)
    once_as: tuple[Address, str] | None = None
    forgotten: bool = False
    _taken: StoredChoice | None = None
    _table_id: int | None = None
    _locale: Locale | None = None
    _reader: Reader | None = None

    def run(self, database: Database, dice: DiceSource) -> Outcome:
        request = self.request
        try:
            with database.transaction() as transaction:
                outcome = self.carry_out(transaction, dice)
        except PostponedError as postponed:
            work, self.request = postponed.work, request
        else:
            if self.forgotten:
                database.empty_journal()
            return outcome
        while True:
            try:
                with (
                    rule_errors_as_refusals(),
                    work(database) as prepared,
                    database.transaction() as transaction,
                ):
                    return self.carry_out(transaction, dice, prepared)
            except PostponedError as postponed:
                work, self.request = postponed.work, request

    def carry_out(
        self, transaction: Transaction, dice: DiceSource, prepared: object = None
    ) -> Outcome:
        admitted = self.fair_use.admits(transaction, self.message)
        if not (admitted and self._claim(transaction, refused=False)):
            return Outcome()
        if turned_away := self._over_the_limit(transaction):
            return turned_away
        if self.message.welcomes:
            return self._welcome(transaction)
        message, request, table_id = self._command(transaction)
        context = self.enter(transaction, message, table_id, dice)
        context.prepared = prepared
        if self._taken:
            self._taken.require_terms(context)
        plans = how_plans_stand(context)
        with rule_errors_as_refusals():
            request.run(context)
        refuse_seat_or_secret(context)
        self.forgotten = context.forgotten
        if context.forgotten:
            replies = post(context)
            transaction.tables.delete(context.table)
            return Outcome(replies)
        last = save_and_run_plans(context, plans, dice)
        prompt_the_turn(context, last)
        if context.setup.pace.minutes:
            set_timers(last)
        notice = plain(context.locale.render(context.reply.notice))
        return Outcome(
            post(context, last), notice=notice or None, pending=context.reply.question is not None
        )

    def enter(
        self,
        transaction: Transaction,
        message: Incoming,
        table_id: int | None,
        dice: DiceSource | None,
    ) -> Context:
        """Lock the message's table. With no `dice`, none can be thrown."""
        setup = Setup(self._first_language())  # type: ignore[arg-type]
        table, member, undecided = seat(transaction, message, table_id, setup, self.now)
        game_dice = GameDice(dice or ScriptedDice(()))
        context = Context(
            message, transaction, table, member, game_dice, self.now, GAMES, undecided
        )
        self._locale, self._reader = context.locale, context.reader
        self._table_id = None if undecided else table.id
        return context

    def ignore(self, database: Database) -> Outcome:
        if self.request and self.request.mistyped:
            with database.transaction() as transaction:
                self._claim(transaction, refused=True)
        return Outcome()

    def refuse(self, database: Database, refusal: RefusedError) -> Outcome:
        if any(each.guess for each in refusal.offers):
            locale = self._locale or Locale("en")
            if not (checked := with_working_guesses(refusal, database, self._try, locale)):
                return self.ignore(database)
            refusal = checked
        with database.transaction() as transaction:
            return self._refuse(transaction, refusal)

    def _try(self, transaction: Transaction, command: str) -> None:
        """With dice of its own, since it will be rolled back."""
        message = replace(self.message, text=command)
        if (request := recognise(message)) is None:
            raise NotMeantError
        request.run(replace(self).enter(transaction, message, None, RandomDice()))

    def _refuse(self, transaction: Transaction, refusal: RefusedError) -> Outcome:
        if not self._claim(transaction, refused=True):
            return Outcome()
        return self._over_the_limit(transaction) or self._tell(
            transaction, explained(self.message, refusal)
        )

    def _welcome(self, transaction: Transaction) -> Outcome:
        """It makes no table, whose language is for its first player to give."""
        office = Post(transaction, None, Locale(self._chat_language(transaction)), self.now)
        choices = office.choices(in_rows((game.offer() for game in GAMES.values()), 2))
        office.answer(self.message, office.locale.render(greeting(self.message)), choices)
        return Outcome(tuple(office.replies))

    def _over_the_limit(self, transaction: Transaction) -> Outcome | None:
        message, limit = self.message, self.fair_use.commands_a_minute
        # Each inline roll is a chat of its own.
        chat = POSTED if is_posted(message.chat) else message.chat
        used = limit and transaction.allowances.spend(
            chat, member_id(message), message.sent_at or self.now
        )
        if used == limit + 1:
            return self._tell(
                transaction, RefusedError("chat-too-fast", name=message.sender.name, limit=limit)
            )
        return Outcome(refused=True) if used > limit else None

    def _tell(self, transaction: Transaction, refusal: RefusedError) -> Outcome:
        locale = self._locale or Locale(self._chat_language(transaction))
        spans = locale.render(text("⚠️ ", refusal.words), self._reader)
        if self.message.choice and not (refusal.asks and refusal.offers):
            return Outcome(refused=True, notice=plain(spans))
        office = Post(transaction, None, locale, self.now)
        # A tap carries its sender's own id, which an anonymous message does not.
        offers = tuple(o for o in refusal.offers if not (o.personal and is_anonymous(self.message)))
        if offers and (table_id := self._surviving_table(transaction)):
            # So that they go when it does.
            offers = tuple(replace(each, table_id=each.table_id or table_id) for each in offers)
        choices = office.choices(offers, member_id(self.message))
        office.answer(self.message, spans, choices, kind="refusal")
        return Outcome(tuple(office.replies), refused=True)

    def _surviving_table(self, transaction: Transaction) -> int | None:
        """One that this message made has been rolled back, and its id may now be another's."""
        if self.message.private:
            seated = transaction.members.get(self._table_id or 0, member_id(self.message))
            return self._table_id if seated else None
        table = transaction.tables.lock(address_of(self.message))
        return table.id if table else None

    def _command(self, transaction: Transaction) -> tuple[Incoming, Request, int | None]:
        if self.request:
            return self.message, self.request, None
        choice = transaction.choices.get(self.message.choice or "")
        if choice is None or not transaction.choices.take(choice):
            raise RefusedError("lapsed-taken" if choice else "lapsed-expired")
        stored = read_choice(choice.command)
        if stored.owner not in (None, member_id(self.message)):
            raise RefusedError("chat-not-your-button")
        message, self._taken = replace(self.message, text=stored.command), stored
        self.request = recognise(message)
        if self.request is None:
            raise RefusedError("chat-stale")
        return message, self.request, choice.table_id

    def _claim(self, transaction: Transaction, *, refused: bool) -> bool:
        message = self.message
        claimed = transaction.inbox.claim(
            *(self.once_as or (address_of(message), message.id)),
            message.text,
            edited=message.edited,
            refused=refused,
            at=self.now,
        )
        if claimed and message.private and not is_posted(message.chat):
            transaction.outbox.release(message.platform, message.sender.id, message.chat)
        return claimed

    def _chat_language(self, transaction: Transaction) -> str:
        table = transaction.tables.lock(address_of(self.message))
        setup = State(transaction, table.id).peek(SETUP) if table else None
        return setup.language if setup else self._first_language()

    def _first_language(self) -> str:
        named = self.request.language if self.request else None
        return supported(self.message.sender.language) or self.default_language or named or "en"
