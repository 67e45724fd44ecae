"""`/give`: the GM awards anything; a player hands over what is theirs."""

from dataclasses import replace

from pifia.bot._commands.sheets import store
from pifia.bot._context import Context
from pifia.bot._lookup import listing
from pifia.bot._refusal import RefusedError
from pifia.bot._table.kinds import Character
from pifia.bot._table.pools import MONEY, THE_GM, Pool, keywords
from pifia.bot._table.roster import EVERYONE
from pifia.bot._text import one_line
from pifia.bot._words import Words, dotted, hidden_if, lines, say
from pifia.grammar._arguments import Arguments, UsageError
from pifia.grammar._names import key_of, matches, nearest

_LONGEST_ITEM = 80


def give(context: Context, arguments: Arguments) -> None:
    # In `/dar a Ana`, but not in `/dar a beni`, the `a` is a word and no prefix of a name.
    led = arguments.flag("to, a, al") and (
        arguments.flag(f"{THE_GM}, {EVERYONE}") or arguments.name(context.roster.named())
    )
    arguments.position = int(bool(led))
    to_gm = arguments.flag(THE_GM)
    party = [] if to_gm else context.roster.some(arguments)
    giver = None if context.is_gm and not context.acting else context.roster.actor()
    if not arguments:
        raise UsageError
    while arguments:
        if amount := read_amount(context, arguments, default=1):
            _give_amount(context, giver, party, *amount)
        elif party:
            _give_item(context, giver, party, arguments.words("NUMBER", "DICE"))
        else:
            raise UsageError
        arguments.separator()


def read_amount(
    context: Context, arguments: Arguments, default: int | None
) -> tuple[Pool, int] | None:
    """`50$`, `2 xp` or `drama 2`. `default` is for a pool that is named with no number."""
    if (cents := arguments.money()) is not None:
        return MONEY, cents
    start = arguments.position
    count = 1 if arguments.flag("a, an, one, un, una") else arguments.number(signed=True)
    pool = arguments.keyword(keywords(context.game.pools))
    if pool is None:
        arguments.position = start
        return None
    if count is None:
        arguments.separator(":=")
        if pool is MONEY and (cents := arguments.money()) is not None:
            return MONEY, cents
        count = arguments.number(signed=True)
    count = default if count is None and pool is not MONEY else count
    if count is None:
        raise UsageError
    return pool, count * 100 if pool is MONEY else count


def _give_amount(
    context: Context, giver: Character | None, party: list[Character], pool: Pool, amount: int
) -> None:
    if amount == 0 or not (party or pool.shared):
        raise UsageError
    spending = party == [giver] and amount < 0
    if giver and not spending:
        if pool is not MONEY or amount < 0 or giver in party:
            raise RefusedError("pool-gm-awards")
        context.pools.add(giver, pool, -amount * len(party))
    # NPCs share the GM's pool, which a gift to several of them fills once.
    shared = not party or (pool.shared and all(each.npc for each in party))
    takers: list[Character | None] = [None] if shared else [*party]
    for taker in takers:
        context.pools.add(taker, pool, amount)
    veiled = any(each.secret for each in party) and not giver
    what = hidden_if(veiled, pool.words(abs(amount)), say("sheet-veiled"))
    names = listing([each.name for each in party]) if party else say("table-gm")
    shown = [*takers[:8], *([giver] if giver and not spending else [])]
    holdings = dotted(*(context.pools.holding(each, pool) for each in shown))
    key = "pool-taken" if amount < 0 else "pool-paid" if giver else "pool-given"
    done = say(key, what=what, name=names, giver=giver.name if giver else "")
    _tell(context, party, done, holdings)


def _give_item(
    context: Context, giver: Character | None, party: list[Character], item: str
) -> None:
    item = one_line(item)
    if not any(map(str.isalpha, item)) or len(item) > _LONGEST_ITEM:
        raise UsageError
    _refuse_pool_names(context, item)
    game = context.game
    if giver and party != [giver]:
        sheet = game.sheet(context, giver)
        owned = matches(item, [(each, each) for each in sheet.gear])
        if len(owned) != 1 or party[1:]:
            raise RefusedError("sheet-has-no", name=giver.name, typed=item)
        (item,) = owned
        store(context, giver, replace(sheet, gear=tuple(e for e in sheet.gear if e != item)))
    for taker in party:
        sheet = game.sheet(context, taker)
        store(context, taker, replace(sheet, gear=(*sheet.gear, item)))
    names = listing([each.name for each in party])
    paid = giver and party != [giver]
    key, by = ("pool-paid", giver.name) if giver and paid else ("pool-given", "")
    _tell(context, party, say(key, what=item, name=names, giver=by), None)


def _refuse_pool_names(context: Context, item: str) -> None:
    """So that a mistyped benny, or the other game's, does not end up among the gear."""
    word = " ".join(each for each in key_of(item).split() if not each.isdigit())
    every = tuple(pool for game in context.games.values() for pool in game.pools)
    if nearest(word, keywords(every).named, 0.8):
        pools = listing([say(f"{pool.text}.example") for pool in context.game.pools])
        raise RefusedError("pool-unknown", typed=item, pools=pools)


def _tell(context: Context, party: list[Character], done: Words, after: Words) -> None:
    if context.away and party and all(each.npc for each in party) and context.is_gm:
        context.voice.tell(lines(done, after), quietly=True)
    else:
        context.voice.announce(lines(done, after), gist=done)
