"""`/advance` in the western."""

from pifia.bot.commands.arguments.argument import Flag, Form, verb
from pifia.bot.commands.arguments.characters import Who
from pifia.bot.commands.arguments.numbers import Counted
from pifia.bot.commands.arguments.texts import OneOf, Rest
from pifia.bot.commands.command import typed_for
from pifia.bot.commands.context import Context
from pifia.bot.commands.narration.pools import show_holding
from pifia.bot.commands.narration.refusals import reason_for
from pifia.bot.games.swade.display import show_career
from pifia.bot.games.swade.terms import RANK_WORDS, TRAIT_WORDS
from pifia.bot.games.swade.trait_argument import TraitName
from pifia.bot.table.feature_names import FEATURE_WORDS
from pifia.bot.text.lookup import MistypedError
from pifia.bot.text.offers import Offer, offer, packed
from pifia.bot.text.refusal import RefusedError
from pifia.bot.text.spans import one_line
from pifia.bot.text.words import dotted, hidden_if, lines, say
from pifia.grammar.arguments import UsageError
from pifia.grammar.names import exactly, nearest
from pifia.rules.play.character import Character
from pifia.rules.play.check import Rating
from pifia.rules.play.pools import holding_of
from pifia.rules.swade.advances import (
    AdvanceOrder,
    AgainstTheRulesError,
    advance,
    affordable,
    set_advances_taken,
)
from pifia.rules.swade.feature_keys import EDGE_KEYS
from pifia.rules.swade.own_edges import own_edges
from pifia.rules.swade.ranks import ADVANCES_A_RANK, RANKS
from pifia.rules.swade.records import ADVANCES, peek_figure
from pifia.rules.swade.sheet import Feature

_LONGEST_NAME = 60
_ALIKE = 0.85
_MOST_OFFERED = 20
_QUOTES = '"“”«»'


def show(context: Context, who: Character | None) -> None:
    who, scene = who or context.roster.actor(), context.scene
    career = hidden_if(who.secret, show_career(peek_figure(scene, who).sheet.career))
    held = show_holding(holding_of(scene, who, ADVANCES))
    context.reply.answer(lines(dotted(held, career), say("swade-advance-how")))
    context.reply.offer(*([] if who.secret else packed(_raises(context, who)[:_MOST_OFFERED])))


def _raises(context: Context, who: Character) -> list[Offer]:
    """A button for each trait on the sheet that what they have would raise."""
    locale = context.locale
    offers = []
    for step in affordable(context.scene, who):
        name = _spelled_in_full(context, step.trait)
        label = f"{name} {step.before} → {step.after}"
        offers.append(Offer(label, typed_for(locale, who.typed, "advance", name)))
    return offers


def raise_traits(
    context: Context, who: Character | None, traits: list[Rating], allow: bool
) -> None:
    _spend(context, AdvanceOrder(_whose(context, who), tuple(traits), allowed=allow))


def gain_edge(context: Context, who: Character | None, name: str) -> None:
    """A slip in a known name would buy an edge that does nothing, unless quotes say it is meant."""
    who, edge = _whose(context, who), _feature(name)
    own = [(each.name, each.name) for each in own_edges(context.scene).values()]
    if edge.name in FEATURE_WORDS.keys and edge.name not in EDGE_KEYS:
        raise RefusedError("swade-advance-no-edge", typed=FEATURE_WORDS.show(edge.name))
    defined = exactly(edge.name, own) is not None
    if not (edge.name in EDGE_KEYS or defined or name[0] in _QUOTES):
        known = [(each, each) for key in EDGE_KEYS for each in FEATURE_WORDS.spellings(key)]
        if meant := nearest(edge.name, [*own, *known], _ALIKE):
            raise MistypedError(edge.name, meant)
    context.tell(advance(context.scene, AdvanceOrder(who, edge=edge)))


def gain_known(context: Context, who: Character | None, key: str) -> None:
    """With no word to say which, a hindrance can only be one to lessen."""
    (gain_edge if key in EDGE_KEYS else lessen)(context, who, key)


def lessen(context: Context, who: Character | None, name: str) -> None:
    order = AdvanceOrder(_whose(context, who), hindrance=_feature(name).name)
    context.tell(advance(context.scene, order))


def set_career(context: Context, who: Character, rank: str = "", taken: int = 0) -> None:
    context.require_gm()
    count = RANKS.index(rank) * ADVANCES_A_RANK if rank else abs(taken)
    context.tell(set_advances_taken(context.scene, who, count))


def _whose(context: Context, who: Character | None) -> Character:
    context.roster.require_control(who := who or context.roster.actor())
    return who


def _feature(typed: str) -> Feature:
    """`Dodge`, or with its text: `Trademark Weapon (Colt)`."""
    if key := FEATURE_WORDS.key(typed):
        return Feature(key)
    name, _, more = one_line(typed, 2 * _LONGEST_NAME).replace(":", "(").partition("(")
    name = name.strip(" .," + _QUOTES)
    if not any(map(str.isalpha, name)) or len(name) > _LONGEST_NAME:
        raise UsageError
    return Feature(FEATURE_WORDS.key(name) or name, text=more.strip(" .)"))


def _spend(context: Context, order: AdvanceOrder) -> None:
    if order.allowed:
        context.require_gm()
    try:
        context.tell(advance(context.scene, order))
    except AgainstTheRulesError as error:
        traits = ", ".join(_spelled_in_full(context, each) for each in order.traits)
        allow = offer("swade-offer-allow", typed=order.who.typed, traits=traits)
        refusal = RefusedError(lines(reason_for(error), say("swade-advance-gm-allows")))
        raise refusal.offering([] if order.who.secret else [allow]) from None


def _spelled_in_full(context: Context, trait: Rating) -> str:
    return f"{_spelled(context, trait.name)} {trait.speciality or ''}".strip()


def _spelled(context: Context, trait: str) -> str:
    return context.locale.plain(f"swade-trait-{trait}") if trait in TRAIT_WORDS.keys else trait


_WHO = Who("who", whole=True)
_NAME = Rest("name", after=("",), required=True, about="name")
FORMS = [
    Form(
        raise_traits,
        _WHO,
        TraitName("traits", repeats=True, required=True),
        Flag("allow"),
        filler=("advance-filler",),
    ),
    Form(gain_edge, _WHO, verb("an-edge"), _NAME),
    Form(lessen, _WHO, verb("a-hindrance"), _NAME),
    Form(gain_known, _WHO, OneOf("key", FEATURE_WORDS, required=True)),
    Form(
        set_career,
        Who("who", required=True),
        verb("rank"),
        OneOf("rank", RANK_WORDS, required=True, about="name"),
    ),
    Form(set_career, Who("who", required=True), Counted("taken", after="taken", required=True)),
    # Last, or it would take all that follows a name for narration.
    Form(show, Who("who")),
]
