"""`/duel` and `/aim`."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import chain

from pifia.bot.commands.arguments.argument import Form, Given, Label, Match, Surroundings, verb
from pifia.bot.commands.arguments.attacks import Target, Targets, WeaponName
from pifia.bot.commands.arguments.characters import Who
from pifia.bot.commands.arguments.decisions import require_current
from pifia.bot.commands.arguments.numbers import Entry
from pifia.bot.commands.arguments.parties import FIRST_FEW
from pifia.bot.commands.arguments.prose import Manner
from pifia.bot.commands.command import Command, Group, command_in
from pifia.bot.commands.context import Context
from pifia.bot.commands.menus.targets import likely_among
from pifia.bot.commands.questions import guess
from pifia.bot.games.swade import stances
from pifia.bot.games.swade.narration.duels import show_undecided
from pifia.bot.table.roster import Party
from pifia.bot.table.view import TableView
from pifia.bot.text.lookup import name_list
from pifia.bot.text.offers import in_rows
from pifia.bot.text.refusal import RefusedError
from pifia.bot.text.words import lines, say
from pifia.grammar.arguments import Tokens, UsageError
from pifia.rules.play.arms import Arm
from pifia.rules.play.attacks import Aimed, foes_of
from pifia.rules.play.character import Character
from pifia.rules.play.characters import with_ids
from pifia.rules.swade.duels import DUEL, MOST_DUELLISTS, Duel
from pifia.rules.swade.records import KEY
from pifia.rules.swade.shootout import duel_under_way
from pifia.rules.swade.standoff import begin_duel, call_off_duel, still_to_aim, take_aim


def call_off(context: Context) -> None:
    context.require_gm()
    context.play(call_off_duel)


def duel(context: Context, guns: dict[Character, Arm | None]) -> None:
    context.require_gm()
    if context.scene.get(DUEL):
        waiting = show_undecided(still_to_aim(context.scene))
        raise RefusedError(lines(say("swade-duel-under-way"), waiting))
    if len(guns) == 1:
        raise _against_whom(context, *guns)
    if not 2 <= len(guns) <= MOST_DUELLISTS:
        raise UsageError
    context.play(begin_duel, guns)


def _against_whom(context: Context, first: Character) -> RefusedError:
    """A secret NPC is offered only in private."""
    scene = context.scene
    foes = [each for each in foes_of(scene, first) if context.message.private or not each.secret]
    answers = (
        guess(command_in(context.locale, "duel {}", f"{context.typed}, {each.typed}"), each.name)
        for each in likely_among(foes, FIRST_FEW)
    )
    refusal = RefusedError("swade-duel-against-whom", name=first.name, typed=first.typed)
    return refusal.asking(in_rows(chain.from_iterable(answers), 2))


def _none_to_call_off(context: Context) -> None:
    raise RefusedError("swade-no-duel-to-cancel")


def _under_way(table: Surroundings) -> Duel | None:
    return table.view.scene.peek(DUEL)


def _waiting_for_targets(table: Surroundings) -> Duel | None:
    standoff = table.view.scene.get(DUEL)
    return None if standoff is None or standoff.draws else standoff


def _no_standoff(table: Surroundings) -> bool:
    return _waiting_for_targets(table) is None


def _too_late(context: Context, **_: object) -> None:
    raise RefusedError("swade-no-standoff")


def aim(
    context: Context, targets: Targets, arm: Arm | None, asked: int | None, label: str | None
) -> None:
    standoff = duel_under_way(context.scene)
    shooter = _shooter(context.view, standoff)
    require_current(asked, standoff.asked)
    context.play(
        take_aim,
        shooter,
        Aimed(targets=targets.characters, shots=targets.shots, arm=arm, label=label),
    )
    chosen = say("swade-aims-at", name=shooter.name, targets=name_list(targets.characters))
    if context.message.choice:
        context.reply.notice = chosen
    else:
        context.reply.answer(chosen if context.message.private else say("swade-aim-in-private"))


def _shooter(view: TableView, standoff: Duel) -> Character:
    """An NPC's target cannot be changed, since the GM may by then have heard a player's."""
    holders = view.roster.holders()
    mine = [each for each in with_ids(view.scene, standoff.aims) if each.id in holders]
    undecided = [each for each in mine if each.id in standoff.undecided]
    if not (open_to := undecided or [each for each in mine if not each.npc]):
        raise RefusedError("swade-aim-final" if mine else "swade-not-in-standoff")
    return open_to[0]


def _about_to_aim(view: TableView) -> list[Character]:
    standoff = view.scene.peek(DUEL)
    return [_shooter(view, standoff)] if standoff else []


@dataclass(frozen=True)
class Duellists(Who):
    """Each with the gun that follows their name, if any."""

    repeats: bool = field(default=True, kw_only=True)

    def read(self, tokens: Tokens, table: Surroundings, given: Given) -> Match | None:
        start = tokens.position
        named = super().read(tokens, table, given)
        parties = [each for each in given.get(self.name, ()) if isinstance(each, Party)]
        weapon, after = WeaponName("", lambda _: parties[-1].characters), tokens.at(start)
        gun = weapon.read(after, table, given) if parties else None
        if gun and (named is None or gun.fit > named.fit):
            tokens.position = after.position
            return gun
        return named

    def settle(
        self, values: Sequence[Party | Arm], table: Surroundings
    ) -> dict[Character, Arm | None]:
        guns: dict[Character, Arm | None] = {}
        for each in values:
            if isinstance(each, Party):
                guns |= dict.fromkeys(table.view.roster.use(each.characters))
            elif guns:
                guns[next(reversed(guns))] = each
        return guns


DUELLING = Command(
    "duel",
    [
        Form(call_off, verb("cancel", first=True), when=_under_way),
        Form(_none_to_call_off, verb("cancel", first=True), filler=None),
        Form(duel, Duellists("guns"), filler=("duel-filler",), when=_under_way),
        Form(duel, Duellists("guns", required=True), filler=("duel-filler",)),
    ],
    Manner.ACTION,
    game=KEY,
    group=Group.GM,
)
AIM = Command(
    "aim",
    [
        Form(
            aim,
            Target("targets", required=True),
            WeaponName("arm", _about_to_aim),
            Entry("asked"),
            Label("label"),
            when=_waiting_for_targets,
            unknown="fight-unknown-word",
        ),
        # A button of a standoff that is over must not cost anyone their turn.
        Form(_too_late, Target("targets"), Entry("asked", required=True), when=_no_standoff),
        Form(
            stances.take_aim,
            *stances.AIM_ARGUMENTS,
            when=_no_standoff,
            unknown="fight-unknown-word",
        ),
    ],
    Manner.ACTION,
    game=KEY,
)
