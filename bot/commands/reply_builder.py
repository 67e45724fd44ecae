"""What a command says and to whom, gathered while it runs."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from pifia.bot.commands.odds_question import Question
from pifia.bot.messages import File
from pifia.bot.text.offers import Offer
from pifia.bot.text.words import Phrase, Reader, Secret, Words, lines, seen_by
from pifia.rules.play.character import Character
from pifia.rules.play.decisions import pending_decisions
from pifia.rules.play.scene import Scene
from pifia.rules.play.turns import current_order

_CALLS_TO_ACT = ("fight-turn", "fight-goes-on", "slow-turn-open")


def is_a_call_to_act(words: Words) -> bool:
    return isinstance(words, Phrase) and words.key in _CALLS_TO_ACT


def _says_who_is_next(words: Words) -> bool:
    return is_a_call_to_act(words) or words == Phrase("fight-nobody-left", {})


@dataclass
class ReplyBuilder:
    """A command's lines make one message for each of those who are to read it.

    If it is `discreet`, its choices are left out of the table's copy. `notice` is for whoever
    took a choice, alone. One that is `replacing` takes the place of the message that was tapped.
    One that is only a `menu` gives way to the chat's other replies.
    """

    announced: list[Words] = field(default_factory=list)
    answered: list[Words] = field(default_factory=list)
    gist: list[Words] = field(default_factory=list)
    offers: list[Offer] = field(default_factory=list)
    copied_to: set[str] = field(default_factory=set)
    file: File | None = None
    private_file: File | None = None
    discreet: bool = False
    replacing: bool = False
    menu: bool = False
    # Whether it comes with the turn's buttons, though it leaves the fight as it was.
    prompts_the_turn: bool = False
    notice: Words = None
    question: Question | None = None
    # Among what is announced, the line that puts each character's latest decision.
    prompts: dict[Character, Words] = field(default_factory=dict)

    def announce(self, words: Words, *, gist: Words | bool = True) -> None:
        """Tell the table. `gist` is what the history keeps: by default, the same."""
        self.announced.append(words)
        if gist:
            self.gist.append(words if gist is True else gist)

    def answer(self, words: Words, *, gist: Words = None) -> None:
        """Tell the chat that asked."""
        self.answered.append(words)
        if gist:
            self.gist.append(gist)

    def answer_here(self, words: Words, reader: Reader | None) -> None:
        """Answer with only what that chat may see, and send no secrets after it."""
        self.answer(seen_by(reader, words))

    def tell(self, words: Words, *, quietly: bool) -> None:
        """Announce, unless it is the GM's preparation in private, which the table is spared."""
        if quietly:
            self.answer(words, gist=Secret(words))
        else:
            self.announce(words)

    def take_calls_to_act(self) -> list[Words]:
        """For when a plan goes on to act."""
        calls = list(filter(is_a_call_to_act, self.announced))
        self.announced[:] = [each for each in self.announced if not is_a_call_to_act(each)]
        return calls

    def in_order(self, scene: Scene | None) -> tuple[Words, Words]:
        """What the table reads, and what the asker does. What waits for someone comes last."""
        last = self._still_waiting(scene) if scene else []
        first = [each for each in self.announced if not any(each is words for words in last)]
        return lines(*first, *last), lines(*first, *self.answered, *last)

    def _still_waiting(self, scene: Scene) -> list[Words]:
        """A later part of the message may have settled a decision, or ended the fight."""
        decisions = pending_decisions(scene) if self.prompts else ()
        prompts = (self.prompts.get(each.who) for each in decisions)
        waiting: list[Words] = [words for words in prompts if words and words in self.announced]
        calls = list(filter(_says_who_is_next, self.announced))
        return waiting + calls[-1:] if calls and current_order(scene) else waiting

    def offer(self, *offers: Offer) -> None:
        self.offers += [each for each in offers if each not in self.offers]

    def copy_to(self, members: Iterable[str]) -> None:
        """These too get their own copy, if it holds a secret for them."""
        self.copied_to.update(members)
