"""`/give`: the GM awards anything; a player hands over what is theirs."""

from collections.abc import Callable, Sequence
from functools import partial

from pifia.bot.commands.arguments.amounts import Amount, AmountOf
from pifia.bot.commands.arguments.argument import Form, Label, verb
from pifia.bot.commands.arguments.changes import require_few_changes
from pifia.bot.commands.arguments.characters import Who
from pifia.bot.commands.arguments.counters import (
    GivenTally,
    HeldTally,
    Tally,
    Thing,
    counter_name,
    is_counted,
    refuse_a_slip,
)
from pifia.bot.commands.arguments.gifts import Item, Money, checked_item
from pifia.bot.commands.arguments.prose import Manner
from pifia.bot.commands.arguments.texts import Rest
from pifia.bot.commands.command import Command, command_in
from pifia.bot.commands.context import Context
from pifia.bot.commands.manage_characters import is_preparation
from pifia.bot.commands.narration.changes import Changes
from pifia.bot.commands.questions import guess
from pifia.bot.commands.reply_builder import ReplyBuilder
from pifia.bot.text.refusal import RefusedError
from pifia.bot.text.spans import LONGEST_ECHO, one_line
from pifia.bot.text.typed_words import usual_word
from pifia.bot.text.words import say
from pifia.grammar.arguments import UsageError
from pifia.grammar.names import matches
from pifia.rules.play.character import Character
from pifia.rules.play.characters import sheet_of
from pifia.rules.play.counters import THINGS, Holder, counters_of, give_counter, has_room
from pifia.rules.play.events import Events
from pifia.rules.play.pool import MONEY
from pifia.rules.play.pools import give_amount
from pifia.rules.play.scene import Scene
from pifia.rules.play.sheet_changes import give_item, put_sheet


def give(
    context: Context,
    gifts: list[Amount | Tally | str],
    party: Sequence[Character] = (),
    reason: str = "",
    label: str | None = None,
) -> None:
    """With no `party`, it is for the GM, who has only the pool that NPCs share."""
    scene, sender = context.scene, context.sender
    giver = _giver(context)
    tell = partial(context.tell, quietly=sender.is_gm and is_preparation(context, party))
    require_few_changes(party, len(gifts))
    items = any(isinstance(each, str) for each in gifts)
    holders = [*party, *filter(None, [giver])] if items else []
    outcome, changed = Changes(context.game, scene, holders), False
    for gift in gifts:
        if isinstance(gift, str):
            changed |= _give_one(context, tell, party, gift)
        elif isinstance(gift, Tally):
            _check(context, gift, [*party, *filter(None, [giver])])
            tell(_give_counted(scene, giver, party, gift))
        elif gift.number and (party or gift.pool.shared):
            tell(give_amount(scene, giver, party, gift.pool, gift.number))
        else:
            raise UsageError
    _tell_reason(context.reply, reason, label)
    if changed:
        context.reply.answer(outcome.show())


def _give_one(
    context: Context, tell: Callable[[Events], object], party: Sequence[Character], item: str
) -> bool:
    """Returns whether a sheet has new numbers."""
    game, scene, giver = context.game, context.scene, _giver(context)
    before = {each: sheet_of(scene, each) for each in (*party, *filter(None, [giver]))}
    if written := game.holding(item):
        tell(give_item(scene, giver, party, item, written))
    else:
        tell(_give_named(scene, giver, party, checked_item(game, item)))
    changed = bool(written)
    for who, sheet in before.items():
        after = sheet_of(scene, who)
        if (settled := game.with_gear_changed(sheet, after)) != after:
            put_sheet(scene, who, settled)
            changed = True
    return changed


def give_to_thing(
    context: Context, thing: str, gifts: list[Tally], reason: str, label: str | None
) -> None:
    giver = _giver(context)
    for gift in gifts:
        _check(context, gift, [thing, *filter(None, [giver])])
        context.tell(give_counter(context.scene, giver, [thing], gift.name, gift.number))
    _tell_reason(context.reply, reason, label)


def _giver(context: Context) -> Character | None:
    return None if context.sender.is_gm and not context.sender.acting else context.roster.actor()


def _check(context: Context, gift: Tally, holders: Sequence[Holder]) -> None:
    if not gift.number:
        raise UsageError
    if not (gift.quoted or is_counted(gift.typed_name, context.view, holders)):
        checked_item(context.game, gift.typed)
        refuse_a_slip(gift, context.game, context.view, holders, context.typed)


def _give_named(
    scene: Scene, giver: Character | None, party: Sequence[Character], item: str
) -> Events:
    """A piece of gear; failing that, all that the giver has of a counter."""
    if giver and [giver] != list(party) and not party[1:] and not _carried(scene, giver, item):
        held = [each for each in counters_of(scene, giver).held if each.value > 0]
        named = [(name, each) for each in held for name in (each.name, f"{each.value} {each.name}")]
        if len(found := matches(counter_name(item), named)) == 1:
            return give_counter(scene, giver, party, found[0].name, found[0].value)
    return give_item(scene, giver, party, item)


def _give_counted(
    scene: Scene, giver: Character | None, party: Sequence[Character], gift: Tally
) -> Events:
    """It is gear if the giver carries it as gear, or if there is no room for another counter."""
    if giver and [giver] != list(party):
        held = [(each.name, each.name) for each in counters_of(scene, giver).held]
        if len(found := matches(gift.name, held)) == 1:
            gift = gift._replace(typed_name=found[0])
        as_gear = not counters_of(scene, giver).named(gift.name) and _carried(
            scene, giver, gift.typed
        )
    else:
        as_gear = not all(has_room(scene, each, gift.name) for each in party)
    if as_gear and not gift.signed:
        return give_item(scene, giver, party, gift.typed)
    return give_counter(scene, giver, party, gift.name, gift.number)


def _carried(scene: Scene, who: Character, item: str) -> bool:
    return bool(matches(item, [(each, each) for each in sheet_of(scene, who).belongings]))


def pay(
    context: Context,
    price: int | Tally,
    party: list[Character],
    reason: list[str],
    label: str | None,
) -> None:
    """In cents, or from a counter. To nobody at the table, it is just spent."""
    amount = Amount(MONEY, price) if isinstance(price, int) else price
    if amount.number <= 0:
        raise UsageError
    amount = amount if party else amount._replace(number=-amount.number)
    give(context, [amount], party or [context.roster.actor()], ", ".join(reason), label)


def take(
    context: Context, party: list[Character], gifts: list[Amount | Tally | str], label: str | None
) -> None:
    """Gear is taken off a sheet with `/set`."""
    if items := [each for each in gifts if isinstance(each, str)]:
        typed = f"{party[0].typed} {usual_word(context.setup.language, 'remove')} {items[0]}"
        raise RefusedError("pool-take-gear").offering(
            guess(command_in(context.locale, "set {}", typed))
        )
    amounts = [
        each._replace(number=-abs(each.number)) for each in gifts if not isinstance(each, str)
    ]
    give(context, [*amounts], party, label=label)


def _tell_reason(reply: ReplyBuilder, *reasons: str | None) -> None:
    if reason := " ".join(filter(None, reasons)):
        reply.announce(say("chat-quoted", text=one_line(reason, LONGEST_ECHO)))


_AMOUNTS = AmountOf("gifts", usual=1, repeats=True, required=True, about="gift")
_REASON = (Rest("reason", after=("gifts", "party"), opens="for"), Label("label"))

GIVE = Command(
    "give",
    [
        Form(
            pay,
            verb("paying", first=True),
            Money("price", bare_alone=True, required=True),
            HeldTally("price", repeats=False, about=""),
            Who("party", among_words=True, together=True, repeats=True),
            Item("reason", about=""),
            Label("label"),
        ),
        Form(
            take,
            verb("taking", first=True),
            Who("party", among_words=True, together=True, repeats=True, required=True),
            _AMOUNTS,
            HeldTally("gifts", about=""),
            Item("gifts"),
            Label("label"),
        ),
        Form(
            give,
            verb("the-gm"),
            _AMOUNTS,
            Rest("reason", after=("gifts", ""), opens="for"),
            Label("label"),
        ),
        Form(
            give_to_thing,
            Thing("thing", required=True),
            GivenTally("gifts", required=True),
            Rest("reason", after=("gifts", "thing"), opens="for"),
            Label("label"),
            when=lambda table: table.view.scene.peek(THINGS),
        ),
        Form(
            give,
            Who("party", among_words=True, together=True, repeats=True, required=True),
            _AMOUNTS,
            GivenTally("gifts", about="gift"),
            Item("gifts"),
            *_REASON,
        ),
    ],
    Manner.ACTION,
)
