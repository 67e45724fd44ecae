"""Bennies, drama dice, money and experience in words."""

from collections.abc import Collection

from pifia.bot.commands.narration.events import Line, Told, narrate
from pifia.bot.text.lookup import name_list
from pifia.bot.text.offers import offer
from pifia.bot.text.words import Selector, Words, dotted, hidden_if, lines, say
from pifia.rules.play.actions import MaySpend
from pifia.rules.play.character import GM, Character
from pifia.rules.play.pool import MONEY, Pool
from pifia.rules.play.pools import AmountGiven, Holding, amount_of, holder_of, holding_of
from pifia.rules.play.scene import Scene
from pifia.rules.play.sheet_changes import ItemGiven

_MOST_HOLDINGS = 8


def pool_key(pool: Pool) -> str:
    return f"{pool.game or 'pool'}-{pool.name}"


def show_amount(pool: Pool, amount: int) -> Words:
    if pool is not MONEY:
        return say(pool_key(pool), count=amount)
    whole, cents = divmod(amount, 100)
    return say("pool-money", whole=str(whole), cents=f"{cents:02}", round=Selector(str(not cents)))


def show_holding(holding: Holding) -> Words:
    """`Ana has 2 bennies`."""
    who, amount = holding.who, show_amount(holding.pool, holding.amount)
    if who is None:
        return say("pool-gm-has", amount=amount)
    has = say("pool-has", name=who.name, amount=amount)
    return hidden_if(who.secret, has, say("pool-has-secret", name=who.name))


def show_gm_pool(scene: Scene) -> Words:
    return show_holding(holding_of(scene, None, scene.rules.pools[0]))


def show_pools(scene: Scene, who: Character, even_empty: Collection[str] = ()) -> Words:
    """Their own that hold something, and those named in `even_empty`."""
    shown = [
        show_amount(pool, amount)
        for pool in scene.rules.pools
        if holder_of(scene, who, pool) != GM
        if (amount := amount_of(scene, who, pool)) or pool.name in even_empty
    ]
    return hidden_if(who.secret, dotted(*shown))


def name_or_gm(who: Character | None) -> Words:
    return who.name if who else say("table-gm")


@narrate.register
def _may_spend(event: MaySpend) -> Told:
    # As text, since a message is formatted anew for each number that it has not met.
    yield offer(
        f"{event.game}-offer-{event.sort}", name=name_or_gm(event.who), entry=str(event.number)
    )


@narrate.register
def _amount_given(event: AmountGiven) -> Told:
    giver, takers = event.giver, event.takers
    hidden = any(each.secret for each in takers) and not giver
    done = say(
        "pool-taken" if event.amount < 0 else "pool-paid" if giver else "pool-given",
        what=hidden_if(hidden, show_amount(event.pool, abs(event.amount)), say("sheet-veiled")),
        name=name_list(takers) if takers else say("table-gm"),
        giver=giver.name if giver else "",
    )
    holdings = event.holdings
    shown = [each for at, each in enumerate(holdings) if at < _MOST_HOLDINGS or each.who == giver]
    yield Line(lines(done, dotted(*map(show_holding, shown))), gist=done)


@narrate.register
def _item_given(event: ItemGiven) -> Told:
    key, giver = ("pool-paid", event.giver.name) if event.giver else ("pool-given", "")
    yield Line(say(key, what=event.item, name=name_list(event.takers), giver=giver))
