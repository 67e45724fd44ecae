"""The buttons that come with a turn: an attack on each likely target, and the menu."""

from collections.abc import Sequence
from dataclasses import replace

from pifia.bot.commands.command import typed_for
from pifia.bot.commands.context import Context
from pifia.bot.commands.menus.targets import Attacking, foes_in_sight, likely_among, with_a_weapon
from pifia.bot.messages import is_posted
from pifia.bot.table.state import path_of
from pifia.bot.text.locale import Locale
from pifia.bot.text.offers import MOST_CHOICES, Offer, offer
from pifia.bot.text.refusal import RefusedError
from pifia.bot.text.spans import one_line
from pifia.bot.text.typed_words import usual_word
from pifia.bot.text.words import say
from pifia.rules.play.attacks import MOST_ATTACKERS, Foreseen
from pifia.rules.play.character import Character
from pifia.rules.play.errors import RuleError
from pifia.rules.play.order import Order
from pifia.rules.play.plan_turns import why_unable
from pifia.rules.play.turns import able_to_act, characters_up, current_order

_MOST_TARGETS = 10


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
        attacks, closing = _turn_offers(last, order)
        closing = [each for each in closing if each not in reply.offers]
        room = max(MOST_CHOICES - len(reply.offers) - len(closing), 0)
        reply.offer(*attacks[:room], *closing)


def _changes_the_fight(context: Context) -> bool:
    rules = context.game.rules
    kinds = path_of(rules.orders, ""), path_of(rules.conditions, "")
    return any(path.startswith(kinds) for path in context.state.changes.before)


def _turn_offers(context: Context, order: Order) -> tuple[list[Offer], list[Offer]]:
    """The attacks, and what comes after them."""
    scene, locale = context.scene, context.locale
    up = characters_up(scene)
    able = [each for each in able_to_act(scene, up) if not why_unable(scene, each)]
    attacks = _attacks(context, able) if able else []
    who = next((each for each in (*able, *up) if not scene.rules.is_out(scene, each)), None)
    closing = [] if able else [offer("slow-offer-end-turn", turn=order.turn_number)]
    if who:
        label = say("menu-of", name=one_line(who.name, 30))
        closing.append(Offer(label, typed_for(locale, who.typed, "menu"), once=False))
    mark = turn_mark(order)
    attacks[:1] = [replace(each, style="primary") for each in attacks[:1]]
    return [replace(each, during=mark) for each in attacks], closing


def _attacks(context: Context, able: Sequence[Character]) -> list[Offer]:
    who, locale = able[0], context.locale
    targets = likely_among(foes_in_sight(context.scene, who), _MOST_TARGETS)
    if not targets:
        return []
    attacking = Attacking(context, who)
    if who.secret:
        # Even which attacks are open to them would tell of their sheet.
        labels = [(each, attacking.label(each, None)) for each in targets]
        return [_attack(locale, who.typed, "", *each) for each in labels]
    try:
        attacking, first = with_a_weapon(attacking, targets[0])
    except (RuleError, RefusedError):
        return []
    if first.needs:
        name = usual_word(locale.language, first.needs, "commands")
        return [Offer(name.capitalize(), typed_for(locale, who.typed, first.needs))]
    party = _alike(attacking, able, targets[0], first)
    count = len(party)
    names = _named_together(context, party)
    foreseen = zip(targets, (first, *map(attacking.foreseen, targets[1:])), strict=True)
    return [
        _attack(locale, names, attacking.typed, target, attacking.label(target, each, count))
        for target, each in foreseen
        if each
    ]


def _alike(
    attacking: Attacking, able: Sequence[Character], target: Character, first: Foreseen
) -> list[Character]:
    """Those of a group who would make the very same roll attack together."""

    def roll_of(each: Foreseen | None) -> object:
        return each and (each.check.subject, each.check.modified, each.needs)

    others = (
        each
        for each in able[1:MOST_ATTACKERS]
        if not each.secret
        and roll_of(replace(attacking, attacker=each).foreseen(target)) == roll_of(first)
    )
    return [able[0], *others]


def _named_together(context: Context, party: list[Character]) -> str:
    group = party[0].group
    if party[1:] and group and able_to_act(context.scene, context.roster.group(group)) == party:
        return replace(party[0], name=group).typed
    return ", ".join(each.typed for each in party)


def _attack(locale: Locale, who: str, typed: str, target: Character, label: str) -> Offer:
    return Offer(label, typed_for(locale, who, "attack", typed, target.typed))
