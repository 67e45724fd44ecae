"""Taking one turn of a plan: when that turn comes, or as a trial when the plan is made."""

from collections.abc import Sequence

from pifia.bot.commands.arguments.plans import names_in
from pifia.bot.commands.command_names import Commands
from pifia.bot.commands.context import Context
from pifia.bot.commands.narration.refusals import rule_errors_as_refusals
from pifia.bot.commands.trials import trial_of
from pifia.bot.text.refusal import RefusedError
from pifia.bot.text.spans import one_line
from pifia.bot.text.typed_words import section
from pifia.rules.play.character import Character
from pifia.rules.play.plan_turns import end_planned_turn, has_its_turn, trial_turn
from pifia.rules.play.plans import Step, Way


def require_plannable(context: Context, way: Way) -> None:
    """Checked again at its turn, since an imported plan may name any command."""
    for action in way.actions:
        if action.command not in context.game.plannable:
            names = section(context.setup.language, "commands").get(action.command)
            name = names[0] if names else one_line(action.command, 40)
            raise RefusedError("plan-not-an-action", command=name)


def take_way(commands: Commands, context: Context, party: Sequence[Character], way: Way) -> None:
    """It is the whole of their turn. After a refusal, `context` must not be saved."""
    scene = context.scene
    require_plannable(context, way)
    named = [each.characters for each in names_in(way.shown, context.view)]
    if len(named) < len(way.named) or any(map(set.isdisjoint, map(set, way.named), named)):
        raise RefusedError("plan-names-changed")
    still_up = has_its_turn(scene, party[0])
    with rule_errors_as_refusals():
        for at, action in enumerate(way.actions):
            if not still_up():
                raise RefusedError("plan-declare-actions")
            context.reply.take_calls_to_act()
            context.sender.acting = tuple(party)
            context.dice.part = f"{context.journal.number}.{at} " if at else ""
            commands.keyed(action.command, context.game.key).run_as_is(context, action.typed)
        if still_up():
            context.reply.take_calls_to_act()
            context.play(end_planned_turn, party)


def try_steps(commands: Commands, context: Context, who: Character, steps: Sequence[Step]) -> None:
    """Refuses a plan that could not be carried out as things stand. It changes nothing."""
    for index in range(max(len(each.ways) for each in steps)):
        ways = [step.ways[min(index, len(step.ways) - 1)] for step in steps]
        try:
            _try_ways(commands, trial_of(context), who, ways)
        except RefusedError:
            if not ways[1:]:
                raise
            # A later turn may count on an earlier one's success, as going down does on a climb.
            _try_ways(commands, trial_of(context, lucky=True), who, ways)


def _try_ways(commands: Commands, trial: Context, who: Character, ways: Sequence[Way]) -> None:
    for way in ways:
        with trial_turn(trial.scene, who):
            take_way(commands, trial, [who], way)
