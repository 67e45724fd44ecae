"""The buttons that come with a turn: an attack on each likely target, and the menu."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from pifia.bot.commands.command import typed_for
from pifia.bot.commands.context import Context
from pifia.bot.commands.menus.targets import Attacking, foes_in_sight, likely_among
from pifia.bot.commands.narration.order import whose_turn
from pifia.bot.messages import is_posted
from pifia.bot.table.state import path_of
from pifia.bot.text.locale import Locale
from pifia.bot.text.offers import MOST_CHOICES, Offer, offer
from pifia.bot.text.refusal import RefusedError
from pifia.bot.text.spans import one_line, plain
from pifia.bot.text.typed_words import usual_word
from pifia.bot.text.words import say
from pifia.grammar.arguments import UsageError
from pifia.rules.play.attacks import MOST_ATTACKERS, ToHit
from pifia.rules.play.character import Character
from pifia.rules.play.effects import EFFECTS
from pifia.rules.play.errors import RuleError
from pifia.rules.play.order import Order
from pifia.rules.play.plan_turns import why_unable
from pifia.rules.play.turns import able_to_act, characters_up, current_order

_MOST_TARGETS = 10
_REFUSALS = (RuleError, RefusedError, UsageError)


class _Button(NamedTuple):
    label: str
    command: str


def turn_mark(order: Order | None) -> str:
    """It changes with each turn, and with each action of one."""
    if order is None or order.current is None:
        return ""
    taken = sum(len(each.used) for each in order.acted.values())
    return f"{order.began} {order.turn_number} {order.current.key} {taken}"


def offer_the_turn(asked: Context, last: Context) -> None:
    """With any reply that changes the fight, since the chances may have changed too.

    `last` is the context that was saved last, after any plans that `asked` set off.
    """
    reply = asked.reply
    if is_posted(asked.table.chat) or not last.setup.game:
        return
    changed = bool(reply.announced) and (last is not asked or _changes_the_fight(asked))
    order = current_order(last.scene) if changed or reply.prompts_the_turn else None
    if order and order.current:
        if changed and asked.journal.goes_back:
            reply.announce(whose_turn(last.scene, order.current), gist=False)
        attacks, closing = _turn_offers(last, order)
        closing = [replace(each, of_the_turn=True) for each in closing if each not in reply.offers]
        room = max(MOST_CHOICES - len(reply.offers) - len(closing), 0)
        reply.offers += (*attacks[:room], *closing)


def _changes_the_fight(context: Context) -> bool:
    rules = context.game.rules
    kinds = path_of(rules.orders, ""), path_of(rules.conditions, ""), path_of(EFFECTS, "")
    return any(path.startswith(kinds) for path in context.state.changes.before)


def _turn_offers(context: Context, order: Order) -> tuple[list[Offer], list[Offer]]:
    """The attacks, and what comes after them."""
    scene, locale = context.scene, context.locale
    up = characters_up(scene)
    able = [each for each in able_to_act(scene, up) if not why_unable(scene, each)]
    attacks = _attacks(context, able) if able else []
    who = next((each for each in (*able, *up) if not scene.rules.is_out(scene, each)), None)
    # What waits for them, such as a soak, may yet give them their turn.
    waiting = any((d := scene.rules.decision(scene, each)) and d.pauses_plans for each in up)
    closing = [] if able or waiting else [offer("slow-offer-end-turn", turn=order.turn_number)]
    if who:
        label = say("menu-of", name=one_line(who.name, 30))
        closing.append(Offer(label, typed_for(locale, who.typed, "menu"), once=False))
    mark = turn_mark(order)
    offers = [
        Offer(label, typed, style="plain" if at else "primary", during=mark, of_the_turn=True)
        for at, (label, typed) in enumerate(attacks)
    ]
    return offers, closing


def _attacks(context: Context, able: Sequence[Character]) -> list[_Button]:
    who, locale = able[0], context.locale
    targets = likely_among(foes_in_sight(context.scene, who), _MOST_TARGETS)
    attacking = Attacking(context, who)
    if who.secret or not targets:
        # Even which attacks are open to them would tell of their sheet.
        return [_attack(locale, who.typed, "", e, attacking.label(e, None)) for e in targets]
    try:
        attacking, rolls = attacking.armed(targets)
    except _REFUSALS:
        return []
    if needs := rolls[0].needs:
        name = usual_word(locale.language, needs, "commands")
        return [_Button(name.capitalize(), typed_for(locale, who.typed, needs))]
    others = (replace(attacking, attacker=each) for each in able[1:MOST_ATTACKERS])
    party = [who, *(each.attacker for each in others if _would_roll(each, targets, rolls))]
    names = _named_together(context, party)
    usual = [
        _attack(locale, names, attacking.typed, each, attacking.label(each, roll.check, len(party)))
        for each, roll in zip(targets, rolls, strict=True)
    ]
    return usual if party[1:] else [*usual, *_bolder(attacking, targets, rolls)]


def _bolder(
    attacking: Attacking, targets: Sequence[Character], rolls: Sequence[ToHit]
) -> list[_Button]:
    """On the first target for which there is one. Which it is would tell of a secret Defense."""
    context, who = attacking.context, attacking.attacker
    for target, roll in zip(targets, rolls, strict=True):
        hidden = attacking.hides(target, roll.check)
        if not hidden and (found := context.game.bolder(context.scene, who, target, roll.check)):
            option = plain(context.locale.render(found[0]))
            label = attacking.label(target, found[1], option=option)
            typed = f"{attacking.typed} {option}".strip()
            return [_attack(context.locale, who.typed, typed, target, label)]
    return []


def _would_roll(other: Attacking, targets: Sequence[Character], rolls: Sequence[ToHit]) -> bool:
    """Those of a group who would make the very same rolls attack together."""

    def dice_of(roll: ToHit) -> object:
        return roll.check.subject.weapon, roll.check.notation, roll.check.modifiers, roll.needs

    with suppress(*_REFUSALS):
        theirs = [] if other.attacker.secret else other.to_hit(targets)
        return list(map(dice_of, theirs)) == list(map(dice_of, rolls))
    return False


def _named_together(context: Context, party: list[Character]) -> str:
    group = party[0].group
    if party[1:] and group and able_to_act(context.scene, context.roster.group(group)) == party:
        return replace(party[0], name=group).typed
    return ", ".join(each.typed for each in party)


def _attack(locale: Locale, who: str, typed: str, target: Character, label: str) -> _Button:
    return _Button(label, typed_for(locale, who, "attack", typed, target.typed))
