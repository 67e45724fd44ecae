"""Game time, and the effects that last for some of it, in words."""

from pifia.bot.commands.narration.events import Line, Told, may_leave_out, narrate
from pifia.bot.text.dice.pools import show_bonus
from pifia.bot.text.lookup import name_list
from pifia.bot.text.words import Words, join, say, text
from pifia.rules.play.effects import Effect, EffectCast, EffectEnded
from pifia.rules.play.passing_time import TimePassed
from pifia.rules.play.units import DAY, HOUR

may_leave_out(EffectEnded)


def span_of(minutes: int) -> Words:
    days, rest = divmod(minutes, DAY)
    hours, rest = divmod(rest, HOUR)
    parts = (
        say("fight-days", count=days) if days else None,
        f"{hours} h" if hours else None,
        f"{rest} min" if rest or not minutes else None,
    )
    return join(" ", parts)


def show_effect(effect: Effect, now: int) -> Words:
    left: Words = None
    if effect.rounds is not None:
        left = say("fight-rounds", count=effect.rounds)
    elif effect.until is not None:
        left = span_of(effect.until - now)
    return text(
        show_bonus(effect.value, effect.pool),
        f" {effect.name}",
        text(" (", left, ")") if left else None,
    )


@narrate.register
def _time_passed(event: TimePassed) -> Told:
    yield Line(say("fight-time-passes", span=span_of(event.minutes), total=span_of(event.now)))


@narrate.register
def _effect_cast(event: EffectCast) -> Told:
    yield Line(text("🌫 ", name_list(event.party), ": ", show_effect(event.effect, event.minute)))


@narrate.register
def _effect_ended(event: EffectEnded) -> Told:
    yield Line(say("fight-effect-ends", name=event.who.name, effect=event.name), gist=event.lifted)
