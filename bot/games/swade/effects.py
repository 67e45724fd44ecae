"""What the western adds to `/effect`: a state by its name, and what an effect changes."""

from dataclasses import dataclass, field
from difflib import get_close_matches

from pifia.bot.commands.arguments.argument import (
    Argument,
    Fit,
    Flag,
    Form,
    Given,
    Match,
    Surroundings,
)
from pifia.bot.commands.arguments.effects import AFFECTED, Changed, ends_a_name
from pifia.bot.commands.arguments.numbers import Bonus, Counted, Duration
from pifia.bot.commands.arguments.states import StateChange, Switch
from pifia.bot.commands.arguments.texts import OwnWords
from pifia.bot.commands.context import Context
from pifia.bot.commands.narration.sheets import roll_call
from pifia.bot.commands.set_values import set_values
from pifia.bot.games.swade.terms import DERIVED_WORDS, TRAIT_WORDS
from pifia.bot.table.roster import Party
from pifia.bot.text.typed_words import usual_word, word, word_table
from pifia.bot.text.words import say
from pifia.grammar.arguments import Keywords, Tokens, UsageError
from pifia.grammar.names import key_of
from pifia.rules.play.character import Character
from pifia.rules.play.characters import sheet_of
from pifia.rules.play.effects import EFFECTS, lift_effects
from pifia.rules.play.holding import lose_holds
from pifia.rules.swade.situation import ATTACK, DAMAGE, PACE, PARRY, TOUGHNESS
from pifia.rules.swade.state_changes import impose_state, lift_state
from pifia.rules.swade.states import STATE_NAMES, TIMED

_ALIKE = 0.85
_SELECTORS = {"pace": PACE, "parry": PARRY, "toughness": TOUGHNESS}


def set_states(
    context: Context,
    party: list[Character],
    changes: list[StateChange],
    lifting: bool,
    value: int,
    rounds: int | None,
    minutes: int | None,
    reason: str,
) -> None:
    """A state has its own numbers, so one that is typed beside it adds nothing."""
    context.require_gm()
    if rounds == 0:
        raise UsageError
    scene, wanted = context.scene, {each.name: each.value and not lifting for each in changes}
    states = [each for each in STATE_NAMES if each in wanted]
    for who in party:
        for state in states:
            if wanted[state]:
                context.tell(impose_state(scene, who, state, rounds or 1))
            else:
                context.tell(lift_state(scene, who, state))
                context.tell(lift_effects(scene, [who], _effects_called(context, who, state)))
    context.tell(lose_holds(scene))
    given = {each for each in states if wanted[each]}
    if given and (value or minutes or (rounds and not given <= set(TIMED))):
        context.reply.answer(say("swade-state-own-numbers"))
    if len(given) < len(states) and not context.reply.announced:
        context.reply.answer(roll_call(context.game, context.view, party))


def _set_as_gm(
    context: Context, party: list[Character], changes: list[StateChange], lifting: bool
) -> None:
    """An effect that was cast under such a name is lifted in its place."""
    context.require_gm()
    called = [
        n for who in party for each in changes for n in _effects_called(context, who, each.name)
    ]
    if lifting and called:
        context.tell(lift_effects(context.scene, party, called))
        return
    set_values(context, party, [each._replace(value=0) if lifting else each for each in changes])


def _effects_called(context: Context, who: Character, state: str) -> list[str]:
    effects = context.scene.peek(EFFECTS, who.id) or ()
    return [each.name for each in effects if word_table("swade-switches").get(each.name) == state]


@dataclass(frozen=True)
class NamedState(Switch):
    """Not being Shaken, drunk or the like. A slip in `vulnerable` must not make it a bonus."""

    def read(self, tokens: Tokens, table: Surroundings, given: Given) -> Match | None:
        typed = tokens.ahead()
        if (match := super().read(tokens, table, given)) is None and _is_nearly_vulnerable(typed):
            tokens.position = typed.position
            return Match(StateChange("vulnerable", True), Fit.START_OF_A_NAME)
        return match if match and match.value.name in STATE_NAMES else None


def _is_nearly_vulnerable(tokens: Tokens) -> bool:
    """`venerable` and `invulnerable` are words of their own."""
    typed = key_of(tokens.word())
    spellings = [each for each, key in word_table("swade-switches").named if key == "vulnerable"]
    return any(typed[:2] == each[:2] for each in get_close_matches(typed, spellings, 1, _ALIKE))


@dataclass(frozen=True)
class WhatChanges(Argument):
    """Parry, Toughness, Pace, attacks, damage or a trait, unless it ends a name: `holy spirit`."""

    repeats: bool = field(default=True, kw_only=True)

    def read(self, tokens: Tokens, table: Surroundings, given: Given) -> Match | None:
        plain = table.locale.plain
        if ends_a_name(tokens, given):
            return None
        if key := tokens.keyword(DERIVED_WORDS.keywords):
            key = "toughness" if key == "armour" else key
            return Match(Changed(_SELECTORS[key], plain(f"swade-derived-{key}")))
        if key := tokens.keyword(TRAIT_WORDS.keywords):
            return Match(Changed(key, plain(f"swade-trait-{key}")))
        if tokens.keyword(word("damage", among="swade-uses")):
            return Match(Changed(DAMAGE, usual_word(table.locale.language, "damage", "swade-uses")))
        if tokens.keyword(word("attack-rolls")):
            return Match(Changed(ATTACK, usual_word(table.locale.language, "attack-rolls")))
        own = tokens.keyword(_own_skills(table, given))
        return Match(Changed(own, own)) if own else None


def _own_skills(table: Surroundings, given: Given) -> Keywords[str]:
    parties = (each for each in given.get("party", ()) if isinstance(each, Party))
    sheets = (sheet_of(table.view.scene, who) for party in parties for who in party.characters)
    return Keywords({each.name: each.name for sheet in sheets for each in sheet.skills})


_LIFTING = Flag("lifting", ("remove", "lift"))
_SWITCH = Switch("changes", "swade-switches", required=True, about="state")

EFFECT_ARGUMENTS = (WhatChanges("on", about="changed"),)
EFFECT_FORMS = (
    Form(
        set_states,
        AFFECTED,
        _LIFTING,
        NamedState("changes", "swade-switches", required=True, about="state"),
        Bonus("value", about=""),
        Counted("rounds", after="rounds"),
        Duration("minutes"),
        OwnWords("reason"),
        filler=("during",),
    ),
    # With a number, `-1 drunk` is an effect like any other.
    Form(_set_as_gm, AFFECTED, _LIFTING, _SWITCH),
)
