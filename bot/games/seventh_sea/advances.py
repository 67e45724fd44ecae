"""`/advance` at sea."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from pifia.bot.commands.arguments.argument import Fit, Flag, Form, Given, Match, Surroundings
from pifia.bot.commands.arguments.characters import Who
from pifia.bot.commands.arguments.numbers import Number, take_minutes
from pifia.bot.commands.arguments.texts import OwnWords, skip_filler
from pifia.bot.commands.context import Context
from pifia.bot.commands.narration.pools import show_holding
from pifia.bot.commands.questions import TwoWaysError
from pifia.bot.games.seventh_sea.display import knack_name
from pifia.bot.games.seventh_sea.pools import rollable
from pifia.bot.games.seventh_sea.sheet_knacks import knack_key, skill_of
from pifia.bot.games.seventh_sea.sheet_names import MOST_WORDS, WITH_A_WEAPON
from pifia.bot.games.seventh_sea.terms import KNACK_WORDS, SKILL_WORDS, TRAIT_WORDS
from pifia.bot.text.offers import MOST_CHOICES, Offer, offer
from pifia.bot.text.refusal import RefusedError
from pifia.bot.text.spans import one_line
from pifia.bot.text.typed_words import usual_word, word
from pifia.bot.text.words import lines, say
from pifia.grammar.arguments import Tokens, UsageError
from pifia.grammar.names import exactly, matches, nearest
from pifia.rules.play.character import Character
from pifia.rules.play.characters import sheet_of
from pifia.rules.play.pool import EXPERIENCE
from pifia.rules.play.pools import amount_of, holding_of
from pifia.rules.seventh_sea.experience import buy_rank, next_rank
from pifia.rules.seventh_sea.sheet import LEVELS, TRAITS, Knack, Lacking, Sheet

_LONGEST_NAME = 40
_ALIKE = 0.8


@dataclass(frozen=True)
class RatingName(OwnWords):
    """Words with no figure, in a command that is not about time."""

    def read(self, tokens: Tokens, table: Surroundings, given: Given) -> Match | None:
        if not tokens.comes("WORD") or _has_a_duration(tokens):
            return None
        return Match(tokens.word(), Fit.ANY_WORD)


def _has_a_duration(tokens: Tokens) -> bool:
    return any(take_minutes(tokens.at(at)) for at in range(min(len(tokens), _LONGEST_NAME)))


def show(context: Context, who: Character | None) -> None:
    who = who or context.roster.current()
    held = show_holding(holding_of(context.scene, who, EXPERIENCE)) if who else None
    context.reply.answer(lines(held, say("sea-advance-how")))
    if who and not who.secret:
        context.reply.offer(*islice(_affordable(context, who), MOST_CHOICES))


def _affordable(context: Context, who: Character) -> Iterator[Offer]:
    """Each names its rank, so that an old button cannot buy a dearer one."""
    sheet, held = sheet_of(context.scene, who), amount_of(context.scene, who, EXPERIENCE)
    ratings: list[str | Knack] = [] if sheet.thugs else [*sheet.knacks, *TRAITS]
    for what in ratings:
        rank, cost = next_rank(sheet, what)
        if rank in LEVELS and cost <= held:
            name = TRAIT_WORDS.show(what) if isinstance(what, str) else knack_name(what)
            typed = f"{who.typed} {_spelled(context, what)}"
            yield offer("sea-offer-rank", what=name, typed=typed, rank=rank, cost=cost)


def buy(context: Context, who: Character | None, typed: str, rank: int | None, new: bool) -> None:
    context.roster.require_ownership(who := who or context.roster.actor())
    if len(typed) > _LONGEST_NAME or len(typed.split()) > MOST_WORDS:
        raise UsageError
    sheet, language = sheet_of(context.scene, who), context.setup.language
    found = _found(sheet, typed, whole=new)
    if found[1:]:
        ways = [f"{who.typed} {_spelled(context, each)}" for each in found] * (not who.secret)
        raise TwoWaysError(say("sea-advance-which", typed=typed), [(None, each) for each in ways])
    if not (found or new):
        meant = None if who.secret else nearest(typed, rollable(sheet), _ALIKE)
        ways = [_spelled(context, _as_held(meant))] if meant else []
        ways.append(f"{usual_word(language, 'new-knack')} {typed}")
        raise TwoWaysError(
            say("sea-advance-unknown", typed=typed),
            [(None, f"{who.typed} {each}") for each in ways],
        )
    what = found[0] if found else Knack(one_line(typed[0].upper() + typed[1:]), 1)
    context.play(buy_rank, who, what, rank)


def _found(sheet: Sheet, typed: str, *, whole: bool) -> list[str | Knack]:
    """What it could name, on the sheet or among the knacks of the rules."""
    named = rollable(sheet)
    if knack := _with_its_weapon(typed):
        return [next((k for k in sheet.knacks if knack_key(k) == knack_key(knack)), knack)]
    if exactly(typed, named) is not None:
        return list(map(_as_held, matches(typed, named)))
    tokens = Tokens(typed)
    if tokens.name(named):
        skip_filler(tokens)
        if tokens.name(named):
            raise RefusedError("sea-advance-one")
    return [] if whole else list(map(_as_held, matches(typed, named)))


def _with_its_weapon(typed: str) -> Knack | None:
    """`attack with knife` or `Parry (Fencing)`."""
    tokens = Tokens(typed.replace("(", " ").replace(")", " "))
    name = tokens.keyword(KNACK_WORDS.keywords)
    tokens.keyword(word("with", "of"))
    if name is None or name not in WITH_A_WEAPON or not SKILL_WORDS.key(said := tokens.rest()):
        return None
    return Knack(name, 1, skill_of(name, said, ""))


def _as_held(part: str | Knack | Lacking) -> str | Knack:
    return Knack(part.name, 1) if isinstance(part, Lacking) else part


def _spelled(context: Context, what: str | Knack) -> str:
    plain = context.locale.plain
    if isinstance(what, str):
        return plain(f"sea-trait-{what}")
    name = plain(f"sea-knack-{what.name}") if what.name in KNACK_WORDS.keys else what.name
    skill = plain(f"sea-skill-{what.skill}") if what.skill in SKILL_WORDS.keys else what.skill
    return f"{name} {skill}".strip()


FORMS = [
    Form(
        buy,
        Who("who", among_words=True),
        Flag("new", ("new-knack",)),
        RatingName("typed", required=True, about="name"),
        Number("rank", about=""),
        filler=("rank-filler",),
    ),
    Form(show, Who("who")),
]
