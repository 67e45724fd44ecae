"""Carrying out the plans whose turns a message has brought, each as an entry of its own."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from pifia.bot.commands.context import Context
from pifia.bot.commands.narration.plans import called, party_name, veiled
from pifia.bot.commands.narration.refusals import refusal_for, rule_errors_as_refusals
from pifia.bot.commands.plan_steps import take_way
from pifia.bot.commands.replay import spend_on
from pifia.bot.commands.reply_builder import is_a_call_to_act
from pifia.bot.commands.trials import on_behalf_of
from pifia.bot.engine.command_list import COMMANDS
from pifia.bot.engine.process_log import log_fault
from pifia.bot.table.rerolls import open_roll
from pifia.bot.text.offers import offer
from pifia.bot.text.refusal import RefusedError
from pifia.bot.text.words import Words, lines, say, text
from pifia.rules import DiceSource, ScriptError
from pifia.rules.play.character import GM, Character
from pifia.rules.play.plan_turns import (
    decision_before_plans,
    due_to_act,
    is_a_round_on,
    standstill,
    why_unable,
)
from pifia.rules.play.plans import PLANS, Plan, Way, stop_plans_of_the_fallen
from pifia.rules.play.players import player_of
from pifia.rules.play.turns import current_order, require_order
from pifia.storage import Member, StorageError

logger = logging.getLogger(__name__)

# Other chats wait meanwhile, so a very large round takes more than one message.
MOST_TURNS = 60


def how_plans_stand(context: Context) -> object:
    """To be taken before a command, and given to `save_and_run_plans` after it."""
    return standstill(context.scene) if context.setup.game else None


def save_and_run_plans(context: Context, before: object, dice: DiceSource) -> Context:
    """What they do joins the reply of `context`. Returns the context that changed the table last.

    Only a command that moves the fight on sets them off, so an undone plan stays undone.
    """
    if not (context.setup.game and context.scene.every(PLANS)):
        context.save()
        return context
    going_back = context.journal.goes_back
    if not going_back:
        context.tell(stop_plans_of_the_fallen(context.scene))
    context.save()
    runner = _Runner(context, dice, context)
    if going_back:
        runner.offer_to_go_on("plan-waits")
    elif context.plans_go_on or before != standstill(context.scene):
        runner.run()
    return runner.last


@dataclass
class _Runner:
    """`asked` is the context of the message, and `last` the one that was saved last."""

    asked: Context
    dice: DiceSource
    last: Context
    _unable: set[Character] = field(default_factory=set)

    def run(self) -> None:
        start, taken = current_order(self.last.scene), 0
        own_offers = self.asked.reply.offers[:]
        while start and (party := self._next_party()):
            scene = self.last.scene
            if decision := decision_before_plans(scene):
                self._tell(say("plan-paused", name=party_name(party), other=decision.who.name))
                return
            if taken == MOST_TURNS or (taken and is_a_round_on(start, require_order(scene))):
                self.offer_to_go_on("plan-round-done")
                return
            # Those of an earlier plan are for rolls that have been built on by now.
            self.asked.reply.offers[:] = own_offers
            self._take_turn(party)
            taken += 1

    def offer_to_go_on(self, key: str) -> None:
        if party := due_to_act(self.last.scene):
            self._tell(say(key, name=party_name(party)))
            self.asked.reply.offer(offer("plan-offer-go-on"))

    def _next_party(self) -> list[Character]:
        """Those of a group who have the same attack to make, with no second choice, go together."""
        scene = self.last.scene
        due = [each for each in due_to_act(scene) if each not in self._unable]
        able = [each for each in due if scene.rules.can_act(scene, each)]
        if not able:
            return due[:1]
        plan = self._plan_of(able[0])
        step = plan.steps[0] if plan.steps else None
        commands = [a.command for way in step.ways for a in way.actions] if step else []
        if commands != ["attack"] or (step and step.spends):
            return able[:1]
        return [each for each in able if self._plan_of(each) == plan]

    def _take_turn(self, party: Sequence[Character]) -> None:
        scene, who, plan = self.last.scene, party[0], self._plan_of(party[0])
        if error := why_unable(scene, who):
            self._unable.add(who)
            self._stop(party, plan, refusal_for(error).words, for_good=not plan.is_standing)
            return
        if not plan.steps:
            self._stop(party, replace(plan, secret=False), say("plan-not-in-the-file"))
            return
        reasons: list[Words] = []
        for way in plan.steps[0].ways:
            try:
                self._take(party, plan, way)
            except RefusedError as refusal:
                reasons += [refusal.words] * (refusal.words not in reasons)
            else:
                self._spend(party, plan.steps[0].spends)
                return
        self._stop(party, plan, lines(*reasons))

    def _take(self, party: Sequence[Character], plan: Plan, way: Way) -> None:
        context = self._context_for(party[0])
        scene, attacks = context.scene, any(each.command == "attack" for each in way.actions)
        if attacks and scene.rules.is_disarmed(scene, party[0]) and not plan.disarmed:
            raise RefusedError("plan-disarmed")
        context.reply.announce(
            say("plan-runs", name=called(scene, context.people, party)), gist=False
        )
        try:
            take_way(COMMANDS, context, party, way)
        except (RefusedError, StorageError, ScriptError):
            raise
        except Exception as error:
            # Else every message that brought this turn would fail too.
            log_fault(logger, "A plan failed", error)
            raise RefusedError("chat-fault") from None
        for each in party:
            scene.put(PLANS, each.id, plan.after_a_turn())
        context.tell(stop_plans_of_the_fallen(scene))
        self._save(context, takes_the_turn=True)

    def _spend(self, party: Sequence[Character], most: int) -> None:
        for _ in range(most):
            context = self._context_for(party[0])
            context.sender.acting, entry = tuple(party), self.last.journal.number
            try:
                roll = open_roll(context.journal, context.roster, entry, "roll", None)
            except RefusedError:
                return
            if not roll.chance.failed:
                return
            try:
                with rule_errors_as_refusals():
                    context.tell(context.game.spend(context.scene, roll.character))
                    spend_on(context, roll)
            except RefusedError as refusal:
                self._tell(refusal.words)
                return
            context.tell(stop_plans_of_the_fallen(context.scene))
            self._save(context)

    def _stop(
        self, party: Sequence[Character], plan: Plan, why: Words, *, for_good: bool = True
    ) -> None:
        """A standing plan outlasts a turn in which its character cannot act."""
        context = self._context_for(party[0])
        scene = context.scene
        name, key = called(scene, context.people, party), "plan-stops" if for_good else "plan-skips"
        context.reply.announce(say(key, name=name, why=veiled(plan, why)), gist=for_good)
        context.reply.copy_to([plan.author])
        for each in party if for_good else ():
            scene.put(PLANS, each.id, None)
        self._save(context)

    def _save(self, context: Context, *, takes_the_turn: bool = False) -> None:
        """The reply ends with the last call to act, since a plan has answered any before it."""
        context.save()
        whole, reply = self.asked.reply, context.reply
        calls = whole.take_calls_to_act()
        first, *rest = reply.announced
        whole.announced += (text("\n" * (takes_the_turn and bool(whole.announced)), first), *rest)
        if not (takes_the_turn or any(map(is_a_call_to_act, rest))):
            whole.announced += calls
        whole.prompts |= reply.prompts
        whole.offers[:0] = [each for each in reply.offers if each not in whole.offers]
        whole.copy_to((*reply.copied_to, context.member.id))
        self.last = context

    def _tell(self, words: Words) -> None:
        self.asked.reply.announce(words, gist=False)

    def _plan_of(self, who: Character) -> Plan:
        plan = self.last.scene.peek(PLANS, who.id)
        assert plan is not None
        return plan

    def _context_for(self, who: Character) -> Context:
        """As whoever plays them now, who after an import may not have spoken here yet."""
        last = self.last
        player = player_of(last.scene, who)
        player = next(iter(last.setup.gms), player) if player == GM else player
        absent = Member(last.table.id, player, who.name, None, picked=False, recent=[])
        return on_behalf_of(self.asked, last.people.seated(player) or absent, self.dice)
