"""Commands typed into any chat as a query, and carried out only once their message is posted.

Nothing is rolled for a suggestion, or a player could retype it until it came out well.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from pifia.bot.commands.context import Context
from pifia.bot.commands.roll import ROLL, preview
from pifia.bot.engine.command_list import COMMANDS
from pifia.bot.engine.engine import Engine, storable
from pifia.bot.engine.handling import Handling
from pifia.bot.messages import POSTED, Incoming, Outcome, Person
from pifia.bot.table.macros import macros_as_spelled
from pifia.bot.text.locale import Locale
from pifia.bot.text.refusal import RefusedError
from pifia.bot.text.spans import Text, one_line, plain
from pifia.bot.text.words import Words, dotted, say, text
from pifia.grammar.chat import read_invocation
from pifia.storage import Address, Draft

_AT_A_TABLE = ("ini", "next", "hold", "act", "end")
_MOST_SUGGESTIONS = 30


@dataclass(frozen=True)
class Suggestion:
    """`message` is what is posted. One with no `draft` only says what is wrong."""

    title: str
    description: str
    message: Text
    button: str = ""
    draft: str | None = None


@dataclass(frozen=True)
class _Idea:
    title: Words
    description: Words
    command: str | None = None
    at_table: bool = False


class _NothingToSaveError(Exception):
    def __init__(self, ideas: list[_Idea], locale: Locale) -> None:
        self.ideas, self.locale = ideas, locale


class Inline:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._database = engine._database

    def suggest(self, platform: str, asker: Person, query: str) -> list[Suggestion]:
        message = storable(
            Incoming(platform=platform, chat=POSTED, id="", sender=asker, text=query, private=True)
        )
        now = self._engine._clock()
        try:
            with self._database.transaction() as transaction:
                if not self._engine._fair_use.admits(transaction, message):
                    return []
                context = Handling(message, None, self._engine._language, now).enter(
                    transaction, message, None, None
                )
                raise _NothingToSaveError(_ideas(context, message.text.strip()), context.locale)
        except _NothingToSaveError as found:
            return self._offer(found.ideas[:_MOST_SUGGESTIONS], found.locale, message, now)

    def is_for_a_table(self, draft_id: str) -> bool:
        draft = self._draft(draft_id)
        return bool(draft and draft.at_table)

    def post(self, platform: str, draft_id: str, where: str | Incoming) -> Outcome:
        """A draft was posted: as the message with id `where`, or as one that the bot can see.

        Each platform tells of it in up to three ways, and it is carried out once, for its author.
        """
        draft = self._draft(draft_id)
        if draft is None:
            return Outcome(
                refused=True, notice=Locale(self._engine._language or "en").plain("chat-stale")
            )
        author = Person(draft.person, draft.name, draft.language)
        if isinstance(where, str):
            message = Incoming(platform=platform, chat=POSTED + where, id="posted", sender=author)
        elif draft.at_table and where.sender.id == author.id:
            message = where
        else:
            return Outcome()
        message = replace(
            message, text=draft.command, private=message.private or not draft.at_table
        )
        once = (Address(platform, POSTED), draft.id) if draft.at_table else None
        return self._engine._handle(message, once)

    def _draft(self, draft_id: str) -> Draft | None:
        with self._database.transaction() as transaction:
            return transaction.drafts.get(draft_id)

    def _offer(
        self, ideas: Sequence[_Idea], locale: Locale, message: Incoming, now: datetime
    ) -> list[Suggestion]:
        asker, suggestions = message.sender, []
        with self._database.transaction() as transaction:
            for idea in ideas:
                title, description = (
                    one_line(plain(locale.render(w)), 200) for w in (idea.title, idea.description)
                )
                if idea.command is None:
                    suggestions.append(
                        Suggestion(title, description, locale.render(dotted(title, description)))
                    )
                    continue
                draft = Draft(
                    platform=message.platform,
                    person=asker.id,
                    name=asker.name,
                    language=asker.language,
                    command=idea.command,
                    at_table=idea.at_table,
                    created_at=now,
                )
                placeholder = locale.render(text(dotted(asker.name, title), " …"))
                button = locale.plain("chat-inline-go" if idea.at_table else "chat-inline-roll")
                suggestions.append(
                    Suggestion(
                        title, description, placeholder, button, transaction.drafts.add(draft)
                    )
                )
        return suggestions


def _ideas(context: Context, query: str) -> list[_Idea]:
    if not query:
        macros = sorted(macros_as_spelled(context.state, context.sender.id))
        seats = context.transaction.members.seats(context.sender.id)
        recent = [typed for _, member in seats for typed in member.recent]
        usual = dict.fromkeys((*recent, *macros)) or context.locale.plain(
            "chat-inline-examples"
        ).split(", ")
        return [
            idea
            for typed in list(usual)[:_MOST_SUGGESTIONS]
            if (idea := _roll(context, typed)).command
        ]
    invocation = read_invocation(query if query[0] in "/!" else f"/{query}")
    name = COMMANDS.find(invocation.name) if invocation and not invocation.glued else None
    command = name.command if name and name.official else None
    if invocation and command and command.key in _AT_A_TABLE:
        title = text("⚔️ ", one_line(invocation.body, 100))
        return [_Idea(title, say(command.text), f"/{invocation.body}", at_table=True)]
    named = invocation and command is ROLL and invocation.arguments
    return [_roll(context, named or query.lstrip("/!"))]


def _roll(context: Context, typed: str) -> _Idea:
    try:
        return _Idea(
            text("🎲 ", preview(context, typed)),
            say("chat-inline-pick", typed=one_line(typed, 60)),
            f"/roll {typed}",
        )
    except RefusedError as refusal:
        why, _, more = plain(context.locale.render(refusal.words)).partition("\n")
        return _Idea(f"⚠️ {why}", more or why)
