"""Attacks, wounds, healing and death."""

from pifia.bot.commands.narration.decisions import Prompt, answer_button, prompt_for
from pifia.bot.commands.narration.events import Line, Told, aside, narrate, narrate_by_key
from pifia.bot.games.seventh_sea.display import wounds_of
from pifia.bot.games.seventh_sea.rolls import ROLLS
from pifia.bot.text.dice.parts import Detail, number
from pifia.bot.text.offers import danger, offer
from pifia.bot.text.words import bold, dotted, hidden_if, join, say, text
from pifia.rules.seventh_sea.attack_order import WasDisarmed
from pifia.rules.seventh_sea.death import (
    Died,
    DoomDecision,
    Doomed,
    KillingBlowRolled,
    NotUnconscious,
    Spared,
)
from pifia.rules.seventh_sea.strikes import AttackRolled, Outmanoeuvred, SquadHit
from pifia.rules.seventh_sea.surgery import SurgeryRolled
from pifia.rules.seventh_sea.wounds import (
    DamageRolled,
    FellUnconscious,
    Healed,
    ThugsFelled,
    Wounded,
)

narrate_by_key({Died: "sea-dies"})
narrate_by_key({WasDisarmed: "sea-was-disarmed", NotUnconscious: "sea-not-unconscious"}, kept=False)


@prompt_for.register
def _doom_prompt(decision: DoomDecision) -> Prompt:
    who = decision.who
    verdicts = ("confirm", "blow", "spare") if decision.may_roll else ("confirm", "spare")
    *deadly, spare = (answer_button(f"sea-offer-{each}", who, decision.asked) for each in verdicts)
    offers = (*map(danger, deadly), spare)
    return Prompt(say("sea-confirm-death", name=who.name, typed=who.typed), offers)


@narrate.register
def _attack_rolled(event: AttackRolled | KillingBlowRolled) -> Told:
    yield ROLLS.show(event.thrown).line()


@narrate.register
def _outmanoeuvred(event: Outmanoeuvred) -> Told:
    yield Line(say(f"sea-manoeuvre-{event.manoeuvre}", name=event.who.name))


@narrate.register
def _squad_hit(event: SquadHit) -> Told:
    yield aside(say("sea-hits", count=event.hits, each=event.wounds_each))


@narrate.register
def _damage_rolled(event: DamageRolled) -> Told:
    shown = ROLLS.show(event.thrown)
    # The working names a pool that is no longer the title's.
    changed = getattr(event.thrown.result.roll, "changes", ())
    working = text(shown.title, " → " if changed else " ", shown.working(Detail()), " = ")
    total = text(hidden_if(event.thrown.check.secret, working), bold(number(event.amount)))
    yield aside(say("sea-damage", total=total))


@narrate.register
def _wounded(event: Wounded) -> Told:
    who, after = event.who, event.after
    total = after.condition.dramatic
    in_all = say("sea-dramatic-in-all", count=total) if total > event.dramatic else None
    dramatic = join(" ", (say("sea-takes-dramatic", count=event.dramatic), in_all))
    left = None if after.out else say("sea-wounds-left", left=after.wounds_left)
    yield Line(
        dotted(
            say("sea-takes", name=who.name, count=event.damage),
            dramatic if event.dramatic else None,
            hidden_if(who.secret, left),
            say("sea-state-crippled") if event.crippled else None,
        )
    )


@narrate.register
def _fell_unconscious(event: FellUnconscious) -> Told:
    yield Line(say("sea-falls-unconscious", name=event.who.name))
    if event.may_wake:
        yield offer("sea-offer-wake", name=event.who.name, typed=event.who.typed)


@narrate.register
def _thugs_felled(event: ThugsFelled) -> Told:
    yield Line(say("sea-felled", name=event.who.name, count=event.count, left=event.left))


@narrate.register
def _surgery_rolled(event: SurgeryRolled) -> Told:
    yield ROLLS.show(event.thrown).line()
    yield Line(say("sea-treated", name=event.who.name, count=event.count))


@narrate.register
def _healed(event: Healed) -> Told:
    yield Line(text("🩹 ", dotted(event.who.name, wounds_of(event.who, event.after))))


@narrate.register
def _doomed(event: Doomed) -> Told:
    yield Line(None, gist=say("sea-doomed", name=event.who.name))


@narrate.register
def _spared(event: Spared) -> Told:
    yield Line(say("sea-spared", name=event.who.name))
    if event.down_again:
        yield aside(say("sea-falls-unconscious", name=event.who.name))
