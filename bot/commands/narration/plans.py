"""Plans in words."""

from collections.abc import Sequence

from pifia.bot.commands.narration.events import Line, Told
from pifia.bot.table.people import People
from pifia.bot.table.view import TableView
from pifia.bot.text.lookup import listing, name_list
from pifia.bot.text.spans import one_line
from pifia.bot.text.words import Secret, Words, code, join, lines, say, text
from pifia.rules.play.character import GM, Character
from pifia.rules.play.order import MOST_PLACES, Order, Place
from pifia.rules.play.plans import PLANS, Plan, PlanStopped, Step, readiness
from pifia.rules.play.players import player_of
from pifia.rules.play.scene import Scene
from pifia.rules.play.turns import place_name, player_at

_LONGEST_SHOWN = 150


def party_name(party: Sequence[Character]) -> Words:
    whole_group = party[1:] and len({each.group or each.id for each in party}) == 1
    return party[0].group_name if whole_group else name_list(party)


def show_plan(party: Sequence[Character], plan: Plan) -> Words:
    name = party_name(party)
    if not plan.steps:
        return say("plan-secret", name=name)
    steps = [_show_step(party[0].game, each) for each in plan.steps]
    numbered = lines(*(text(f"{at}. ", each) for at, each in enumerate(steps, start=1)))
    shown = join(
        "\n" if steps[1:] else " ",
        (say("plan-heading", name=name), numbered if steps[1:] else steps[0]),
    )
    return veiled(plan, text(shown, " 🔒" * plan.secret), say("plan-secret", name=name))


def show_plans(scene: Scene, characters: Sequence[Character]) -> Words:
    parties: dict[Plan, list[Character]] = {}
    for each in characters:
        if plan := scene.peek(PLANS, each.id):
            parties.setdefault(plan, []).append(each)
    return lines(*(show_plan(party, plan) for plan, party in parties.items())) if parties else None


def veiled(plan: Plan, words: Words, instead: Words = None) -> Words:
    return Secret(words, instead, plan.author) if plan.secret else words


def show_readiness(scene: Scene, order: Order) -> Words:
    """Nothing, at a table where nobody has a plan."""
    planned, awaited = (
        [place_name(scene, each) for each in places] for places in readiness(scene, order)
    )
    if not planned:
        return None
    lacking = say("plan-awaited", names=listing(awaited)) if awaited else None
    return join(" · ", (say("plan-ready", names=listing(planned)), lacking))


def call_for_plans(view: TableView, awaited: Sequence[Place], how: Words) -> Words:
    scene, people = view.scene, view.people
    called = [
        people.mention(player_at(scene, each) or GM, place_name(scene, each)) for each in awaited
    ]
    return say("plan-called-for", names=listing(called, MOST_PLACES), how=how)


def called(scene: Scene, people: People, party: Sequence[Character]) -> Words:
    """So that it calls their player."""
    name = party[0].group_name if party[1:] else party[0].name
    return people.mention(player_of(scene, party[0]), name)


def tell_stopped(scene: Scene, people: People, event: PlanStopped) -> Told:
    """That a fallen NPC will do no more goes without saying."""
    if not (event.who.npc and event.why == "out"):
        name = called(scene, people, [event.who])
        yield Line(say("plan-stops", name=name, why=say(f"plan-{event.why}")))


def _show_step(game: str, step: Step) -> Words:
    first, *others = (code(one_line(each.shown, _LONGEST_SHOWN)) for each in step.ways)
    spend = say(f"{game}-plan-spend", count=step.spends) if step.spends else None
    otherwise = (say("plan-otherwise", action=each) for each in others)
    return join(", ", (first, *otherwise, spend, say("plan-always") if step.repeats else None))
