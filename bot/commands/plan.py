"""`/plan`: making one, showing it, dropping it, and asking for those that are lacking."""

import re
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from pifia.bot.commands.arguments.actors import actors, within_the_limit
from pifia.bot.commands.arguments.argument import Form, WholeText, verb
from pifia.bot.commands.arguments.attacks import WeaponName
from pifia.bot.commands.arguments.characters import Who
from pifia.bot.commands.arguments.parties import take_party
from pifia.bot.commands.arguments.plans import PlanReader
from pifia.bot.commands.arguments.prose import Manner
from pifia.bot.commands.arguments.rolls import RollReader
from pifia.bot.commands.arguments.skill_attacks import attack_by_its_skill
from pifia.bot.commands.command import Command
from pifia.bot.commands.command_names import Commands
from pifia.bot.commands.context import Context
from pifia.bot.commands.narration.plans import call_for_plans, party_name, show_plan, show_plans
from pifia.bot.commands.plan_steps import require_plannable, try_steps
from pifia.bot.commands.questions import TwoWaysError, UnreadError
from pifia.bot.text.lookup import MistypedError
from pifia.bot.text.refusal import RefusedError
from pifia.bot.text.spans import plain
from pifia.bot.text.typed_words import word
from pifia.bot.text.words import Phrase, Secret, say
from pifia.grammar.arguments import Tokens, UsageError
from pifia.grammar.chat import read_invocation
from pifia.grammar.limits import MAX_LENGTH
from pifia.rules.play.character import Character
from pifia.rules.play.plan_turns import due_to_act
from pifia.rules.play.plans import PLANS, Plan, Planned, planners, readiness, set_plan
from pifia.rules.play.turns import current_order, require_order


def plan_command(commands: Commands) -> Command:
    party = Who("party", repeats=True)
    forms = [
        Form(cancel, verb("plan-cancel"), party, filler=("plan-filler",)),
        Form(go_on, verb("plan-go-on"), filler=("plan-filler",)),
        Form(ask_for_plans, verb("plan-ask"), filler=("plan-filler", "everyone")),
        Form(show, party, filler=("plan-filler", "list", "sheet-filler")),
        Form(partial(make, commands), WholeText("typed")),
    ]
    return Command("plan", forms, Manner.ACTION)


def make(commands: Commands, context: Context, typed: str) -> None:
    scene, read = context.scene, partial(_action_in, commands, context)
    party, typed = _planning_for(context, typed, read)
    context.sender.acting = (party[0],)
    try:
        steps = PlanReader(context.view, read).read(typed)
    except UsageError:
        # In brackets, it is then taken for a wiki link.
        raise UnreadError("plan-no-action", how=say(f"{context.game.key}-plan-how")) from None
    order = current_order(scene)
    if outside := next((each for each in party if order and not order.place_of(each.id)), None):
        raise RefusedError("fight-not-in-it", name=outside.typed)
    for way in (each for step in steps for each in step.ways):
        require_plannable(context, way)
    # One stands for each group.
    for who in {each.group or each.id: each for each in party}.values():
        try:
            try_steps(commands, context, who, steps)
        except RefusedError as refusal:
            raise _of_the_plan(refusal, context, read) from None
    plan = Plan(steps, context.sender.id, secret=context.away)
    set_plan(scene, party, plan)
    shown = show_plan(party, plan)
    if plan.secret:
        context.reply.answer(shown, gist=shown)
    else:
        context.reply.announce(shown)
    if order is None:
        context.reply.answer(say("plan-no-fight-yet"))
    context.plans_go_on |= not set(party).isdisjoint(due_to_act(scene))


def _of_the_plan(
    refusal: RefusedError, context: Context, read: partial[Planned | None]
) -> RefusedError:
    """An action's own buttons would take it now, so they become those of a mended plan."""
    typed = context.typed
    match refusal.words:
        case Phrase("chat-mistyped", {"typed": str(slip), "meant": str(meant)}):
            return MistypedError(slip, meant)
        case Phrase("fight-which-weapon"):
            words = re.finditer(r"\w+", typed[:MAX_LENGTH])
            verbs = (w for w in words if (action := read(w[0])) and action.command == "attack")
            if found := next(verbs, None):
                names = (plain(context.locale.render(each.label)) for each in refusal.offers)
                before, after = typed[: found.end()], typed[found.end() :]
                ways = [(e, f"{before} {WeaponName.put_before(context, e, after)}") for e in names]
                return TwoWaysError(refusal.words, ways)
    return refusal.offering(())


def _planning_for(
    context: Context, typed: str, read: partial[Planned | None]
) -> tuple[list[Character], str]:
    """Those of `/as`, or named before the first action, but for any who are out."""
    party, tokens = list(context.sender.acting), Tokens(typed[:MAX_LENGTH].partition("\n")[0])
    with suppress(RefusedError):
        unnamed = party or read(typed) or word("little").get(tokens.next.text)
        named = None if unnamed else take_party(tokens, context.view)
        if named and read(rest := typed[tokens.next.start :].lstrip(" ,:\n")):
            party, typed = named.value.characters, rest
    context.roster.require_control(*party)
    party = context.roster.use(party or actors(context.view))
    standing = [each for each in party if not context.scene.rules.is_out(context.scene, each)]
    if not standing:
        raise RefusedError("fight-is-out", name=party_name(party))
    return within_the_limit(standing), typed


def _action_in(commands: Commands, context: Context, text: str) -> Planned | None:
    invocation = read_invocation(f"/{text.lstrip('/!')}")
    if invocation and (invoked := commands.invoked(invocation)):
        name = invoked.name
        return Planned(name.command.key, name.with_implied(context.setup.language, invoked.typed))
    if attack := attack_by_its_skill(text, context.view):
        return Planned("attack", attack)
    with suppress(RefusedError):
        if RollReader(context.game, context.view).opens_a_roll(text):
            return Planned("roll", text)
    return None


def show(context: Context, party: Sequence[Character]) -> None:
    """With no name, the sender's own; a GM's are all."""
    named = party or context.sender.acting
    mine = [each for each in planners(context.scene) if context.roster.controls(each)]
    if not (shown := show_plans(context.scene, named or mine)):
        context.reply.answer(say("plan-none", how=say(f"{context.game.key}-plan-how")))
    context.reply.answer(shown)


def cancel(context: Context, party: Sequence[Character]) -> None:
    """With no name, those of the sender's heroes, and a GM's NPCs."""
    scene, holders = context.scene, context.roster.holders()
    context.roster.require_control(*party)
    party = party or [each for each in planners(scene) if each.id in holders]
    if not (plans := {each: plan for each in party if (plan := scene.peek(PLANS, each.id))}):
        raise RefusedError("plan-none", how=say(f"{context.game.key}-plan-how"))
    set_plan(scene, list(plans), None)
    dropped = say("plan-dropped", name=party_name(list(plans)))
    if context.away and all(each.secret for each in plans.values()):
        context.reply.answer(dropped, gist=Secret(dropped, owner=context.sender.id))
    else:
        context.reply.announce(dropped)


def go_on(context: Context) -> None:
    require_order(context.scene)
    if not due_to_act(context.scene):
        raise RefusedError("plan-none-waits")
    context.plans_go_on = True


def ask_for_plans(context: Context) -> None:
    if not (awaited := readiness(context.scene, require_order(context.scene)).awaited):
        raise RefusedError("plan-all-in")
    how = say(f"{context.game.key}-plan-how")
    context.reply.announce(call_for_plans(context.view, awaited, how), gist=False)
