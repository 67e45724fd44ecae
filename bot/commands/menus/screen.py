"""One screen of a menu: its buttons in rows and pages, and whose they are."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from pifia.bot.commands.command import typed_for
from pifia.bot.commands.command_names import Commands
from pifia.bot.commands.context import Context
from pifia.bot.text.offers import MOST_CHOICES, Offer, packed
from pifia.bot.text.spans import plain
from pifia.bot.text.typed_words import usual_word
from pifia.bot.text.words import Secret, Words, bold, dotted, lines, say, text
from pifia.rules.play.character import Character

SECTIONS = "menu-sections"
# Back, and the pages before and after.
_MOST_FOR_MOVING = 3


@dataclass(frozen=True)
class Screen:
    """It is of those whom the sender is acting for, or with none, the GM's own.

    `at` are the words after `/menu` that lead to it.
    """

    context: Context
    commands: Commands
    at: str = ""
    page: int = 1

    @property
    def party(self) -> Sequence[Character]:
        return self.context.sender.acting

    @property
    def is_for_a_gm_alone(self) -> bool:
        reader = self.context.reader
        return bool(reader and reader.is_gm) or self._is_secret

    def words(self, words: Words) -> str:
        return plain(self.context.locale.render(words))

    def link(self, label: str, at: str, page: int = 1) -> Offer:
        """Its page is what has it take this screen's place."""
        return self.action(label, "menu", at, f"#{page}", once=False)

    def section(self, key: str) -> Offer:
        name = usual_word(self.context.setup.language, key, SECTIONS)
        return self.link(self.words(say(f"menu-section-{key}")) + "…", name)

    def action(self, label: str, command: str, *arguments: str, once: bool = True) -> Offer:
        """`/as` keeps a character's from everyone but their player and the GMs."""
        who = self.context.sender.acting_as
        typed = typed_for(self.context.locale, who, command, *arguments)
        return Offer(label, typed, once, for_a_gm=not who and self.context.sender.is_gm)

    def show(
        self,
        about: Words,
        listed: Sequence[Offer],
        *,
        above: Sequence[Offer] = (),
        below: Iterable[Sequence[Offer]] = (),
    ) -> None:
        """What is `listed` is paged. The rest is on every page."""
        groups = list(below)
        room = MOST_CHOICES - len(above) - sum(map(len, groups))
        if len(listed) > room - bool(self.at):
            room -= _MOST_FOR_MOVING
        pages = max(-(-len(listed) // room), 1)
        page = min(self.page, pages)
        shown = (above, listed[(page - 1) * room : page * room], *groups, self._moving(page, pages))
        title = text("☰ ", bold(self._whose) if self.party else say("menu-of-the-gm"))
        heading = lines(dotted(title, f"{page}/{pages}" if pages > 1 else None), about)
        self._send(heading, [each for group in shown for each in packed(group)])

    def _moving(self, page: int, pages: int) -> list[Offer]:
        back = [self.link(self.words(say("menu-back")), "")] if self.at else []
        near = (("◀️", page - 1), ("▶️", page + 1))
        return [*back, *(self.link(sign, self.at, to) for sign, to in near if 0 < to <= pages)]

    def _send(self, heading: Words, offers: Sequence[Offer]) -> None:
        reply = self.context.reply
        if self._is_secret and not self.context.reader:
            heading, reply.discreet = Secret(heading, say("menu-in-private")), True
        reply.menu = not (reply.announced or reply.answered)
        reply.answer(heading)
        reply.offer(*offers)

    @property
    def _is_secret(self) -> bool:
        return any(each.secret for each in self.party)

    @property
    def _whose(self) -> str:
        first = self.party[0]
        return first.group_name if self.party[1:] else first.name
