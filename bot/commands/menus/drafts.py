"""The screen of a command that is being put together, a tap for each argument."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cache

from pifia.bot.commands.arguments.actors import actors
from pifia.bot.commands.arguments.attacks import Target
from pifia.bot.commands.command import typed_for
from pifia.bot.commands.menus.moves import Draft
from pifia.bot.commands.menus.screen import Screen
from pifia.bot.commands.menus.targets import Attacking, foes_in_sight, likely_among
from pifia.bot.commands.menus.turn import turn_mark
from pifia.bot.text.offers import Offer, primary
from pifia.bot.text.refusal import RefusedError
from pifia.bot.text.words import Words, code, lines, say
from pifia.grammar.arguments import UsageError
from pifia.rules.play.attacks import Foreseen, ToHit
from pifia.rules.play.character import Character
from pifia.rules.play.errors import RuleError
from pifia.rules.play.turns import current_order

_TARGETS_ON_EACH_PAGE = 4


def step_to(screen: Screen, draft: Draft, label: str) -> Offer | None:
    """The button that carries a draft out, or that goes on with it. None if it cannot be done."""
    if draft.works:
        return screen.action(label, draft.command.key, draft.typed)
    return link_to(screen, draft, f"{label}…") if draft.can_be_finished() else None


def link_to(screen: Screen, draft: Draft, label: str) -> Offer:
    name = draft.command.names(screen.context.setup.language)[0]
    return screen.link(label, f"{name} {draft.typed}".strip())


def steps_from(screen: Screen, draft: Draft, labels: Mapping[str, str]) -> list[Offer]:
    """Once no more can be tried, the rest are offered untried."""
    steps = []
    for words, label in labels.items():
        step = step_to(screen, draft.then(words), label) if draft.may_try_more else None
        if step or not draft.may_try_more:
            steps.append(step or link_to(screen, draft.then(words), f"{label}…"))
    return steps


def show_draft(screen: Screen, draft: Draft) -> None:
    if draft.command.key == "attack":
        _show_attack(screen, draft)
        return
    words = draft.answers()
    steps = steps_from(screen, draft, words)
    finish = screen.action(screen.words(say("menu-do-it")), draft.command.key, draft.typed)
    above = [primary(finish)] * draft.works
    # An option is added before the tap that carries the command out.
    spare = draft.options() if draft.works or any(each.once for each in steps) else {}
    options = [
        link_to(screen, draft.then(each), _as_an_option(label))
        for each, label in spare.items()
        if each not in words
    ]
    about = draft.question if steps or above else say("menu-nothing")
    screen.show(lines(_so_far(screen, draft), about), [*steps, *options], above=above)


def _show_attack(screen: Screen, draft: Draft) -> None:
    """Each target with its chance, as the options that have been added leave it."""
    context = screen.context
    attacker = actors(context.view)[0]
    if not screen.party:
        context.sender.acting, context.sender.acting_as = (attacker,), attacker.typed
    if not (foes := foes_in_sight(context.scene, attacker)):
        screen.show(lines(_so_far(screen, draft), say("menu-no-foes")), [])
        return
    # What is refused must not depend on a secret, where there is a choice.
    foes.sort(key=lambda each: each.secret)
    asked = Attacking(context, attacker, draft.typed, screen.is_for_a_gm_alone)
    attacking, rolls = asked.armed(foes)
    mark = turn_mark(current_order(context.scene))

    def attack_on(target: Character, roll: ToHit) -> Offer:
        # Those of a group may each have a chance of their own.
        label = attacking.label(target, None if screen.party[1:] else roll.check)
        return replace(screen.action(label, "attack", attacking.typed, target.typed), during=mark)

    attacks = {
        e: attack_on(e, roll) for e, roll in zip(foes, rolls, strict=True) if not roll.refused
    }
    foes = list(attacks)
    likely = likely_among(foes, _TARGETS_ON_EACH_PAGE)
    above = [primary(attacks.pop(each)) for each in likely]
    without = cache(attacking.foresee)
    longer = ((draft.with_option(each), label) for each, label in draft.options(Target).items())
    options = [
        link_to(screen, each, _as_an_option(label))
        for each, label in longer
        if _counts(replace(asked, typed=each.typed), likely, without)
    ]
    about = lines(_so_far(screen, draft), say("menu-options-first"))
    screen.show(about, [*options, *attacks.values()], above=above)


def _counts(
    asked: Attacking, foes: list[Character], without: Callable[[Character], Foreseen]
) -> bool:
    """Whether the attack takes its new option, and is changed by it, where that is no secret."""
    with suppress(RefusedError, UsageError, RuleError):
        attacking, rolls = asked.armed(foes)
        target = next(each for each, roll in zip(foes, rolls, strict=True) if not roll.refused)
        before = without(target)
        return asked.hides(target, before.check) or attacking.foresee(target) != before
    return False


def _as_an_option(words: str) -> str:
    return words if words[0] in "+-" else f"＋{words}"


def _so_far(screen: Screen, draft: Draft) -> Words:
    return code(typed_for(screen.context.locale, "", draft.command.key, draft.typed))
