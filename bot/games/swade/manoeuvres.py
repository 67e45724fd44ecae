"""`/test`, `/support`, `/grapple` and `/escape`."""

from typing import Any

from pifia.bot.commands.arguments.actors import actors
from pifia.bot.commands.arguments.argument import Flag, Form
from pifia.bot.commands.arguments.characters import Who
from pifia.bot.commands.arguments.decisions import DECISION, decision_of, own_decisions
from pifia.bot.commands.arguments.numbers import Bonus, Counted, Entry
from pifia.bot.commands.arguments.prose import Manner
from pifia.bot.commands.arguments.texts import OneOf
from pifia.bot.commands.command import Command
from pifia.bot.commands.context import Context
from pifia.bot.games.swade.attack import DECLARED
from pifia.bot.games.swade.edge_words import EdgeWords
from pifia.bot.games.swade.trait_argument import TraitName
from pifia.bot.text.vocabulary import Vocabulary
from pifia.grammar.arguments import UsageError
from pifia.rules.play.character import Character
from pifia.rules.play.check import Rating
from pifia.rules.swade.grappling import ESCAPE_TRAITS, crush, escape, grapple, release_hold
from pifia.rules.swade.manoeuvres import Manoeuvre
from pifia.rules.swade.records import KEY
from pifia.rules.swade.skill_tests import (
    OF_A_TEST,
    OUTCOMES,
    Outcome,
    OutcomeDecision,
    make_test,
    pick_outcome,
)
from pifia.rules.swade.support import support


def _order(
    context: Context,
    target: Character | None,
    bonus: int,
    declared: int | None,
    said: tuple[str, ...],
) -> Manoeuvre:
    who = actors(context.view)[0]
    return Manoeuvre(
        who, target or who, bonus, declared and abs(declared), context.sender.is_gm, said
    )


def put_to_a_test(context: Context, skill: Rating, outcome: Outcome | None, **how: Any) -> None:
    context.play(make_test, _order(context, **how), skill, outcome)


def pick(context: Context, outcome: Outcome, who: Character | None, asked: int | None) -> None:
    """A player who names someone else has named the Test's target."""
    waiting = own_decisions(context.view, OF_A_TEST)
    theirs = (
        each.who for each in waiting if isinstance(each, OutcomeDecision) and each.target == who
    )
    winner = who if asked else next(theirs, who)
    decision = decision_of(context.view, winner, asked, OF_A_TEST, anyones=True)
    assert isinstance(decision, OutcomeDecision)
    context.tell(pick_outcome(context.scene, decision, outcome))


def give_support(context: Context, traits: list[Rating], using: Rating | None, **how: Any) -> None:
    """With one trait named, it is both the ally's and the helper's."""
    named = [*traits, *filter(None, [using])]
    if len(named) > 2:
        raise UsageError
    context.play(support, _order(context, **how), named[0].name, named[-1])


def support_with(context: Context, using: Rating, **how: Any) -> None:
    give_support(context, [], using, **how)


def wrestle(
    context: Context, crushing: bool, letting_go: bool, allies: int | None, **how: Any
) -> None:
    order = _order(context, **how)
    if letting_go:
        context.tell(release_hold(context.scene, order.who, order.target))
    elif crushing:
        context.play(crush, order)
    else:
        context.play(grapple, order, allies or 0)


def break_free(
    context: Context, trait: Rating | None, target: Character | None, **how: Any
) -> None:
    """Whoever is named can only be the grappler, whom the rule knows."""
    context.play(escape, _order(context, None, **how), trait.name if trait else None)


_OUTCOMES = Vocabulary("swade-state", OUTCOMES)


_TARGET = Who("target", required=True)
_HOW = (Bonus("bonus"), DECLARED, EdgeWords("said"))
_USUAL_TESTS = ("taunt", "intimidation", "athletics", "fighting", "shooting", "persuasion")
_USUAL_SUPPORT = ("shooting", "fighting", "athletics", "notice", "persuasion", "healing")

TEST = Command(
    "test",
    [
        Form(
            pick,
            OneOf("outcome", _OUTCOMES, required=True, about="outcome"),
            Who("who"),
            Entry("asked", required=True),
        ),
        Form(
            pick,
            OneOf("outcome", _OUTCOMES, required=True, about="outcome"),
            *DECISION,
            when=lambda table: own_decisions(table.view, OF_A_TEST),
        ),
        Form(
            put_to_a_test,
            _TARGET,
            TraitName("skill", required=True, usual=_USUAL_TESTS),
            OneOf("outcome", _OUTCOMES, about="outcome"),
            *_HOW,
            filler=("versus", "test-filler"),
        ),
    ],
    Manner.ACTION,
    game=KEY,
)
SUPPORT = Command(
    "support",
    [
        Form(
            give_support,
            _TARGET,
            TraitName("traits", repeats=True, required=True, usual=_USUAL_SUPPORT),
            TraitName("using", led_by="with"),
            *_HOW,
            filler=("roll-filler",),
        ),
        Form(support_with, _TARGET, TraitName("using", led_by="with", required=True), *_HOW),
    ],
    Manner.ACTION,
    game=KEY,
)
GRAPPLE = Command(
    "grapple",
    [
        Form(
            wrestle,
            _TARGET,
            Flag("crushing"),
            Flag("letting_go"),
            Counted("allies", after="grapple-allies"),
            *_HOW,
        )
    ],
    Manner.ACTION,
    game=KEY,
)
ESCAPE = Command(
    "escape",
    [Form(break_free, TraitName("trait", usual=ESCAPE_TRAITS), Who("target", about=""), *_HOW)],
    Manner.ACTION,
    game=KEY,
)
