"""Listing, showing, renaming, handing over and removing characters."""

from collections.abc import Sequence
from functools import partial

from pifia.bot.commands.arguments.argument import Form, verb
from pifia.bot.commands.arguments.characters import WholeParty
from pifia.bot.commands.arguments.names import valid_name
from pifia.bot.commands.arguments.players import Player
from pifia.bot.commands.arguments.texts import Rest
from pifia.bot.commands.context import Context
from pifia.bot.commands.group_names import plural_name
from pifia.bot.commands.narration.sheets import roll_call, show_notes
from pifia.bot.table.requests import put_request
from pifia.rules.play.character import Character
from pifia.rules.play.characters import everyone, sheet_of
from pifia.rules.play.roster import hand_over, remove_party, rename_party, set_secrecy, withdraw
from pifia.rules.play.turn_flow import settle


def list_all(context: Context) -> None:
    listed = roll_call(context.game, context.view, everyone(context.scene))
    context.reply.answer_here(listed, context.reader)


def notes(context: Context, party: Sequence[Character]) -> None:
    context.reply.answer(show_notes(context.game, context.scene, _or_own(context, party)[0]))


def rename(context: Context, party: Sequence[Character], name: str) -> None:
    context.roster.require_ownership(*party)
    name, sheet = valid_name(name), sheet_of(context.scene, party[0])
    plural = plural_name(context, name, sheet, of_a_group=len(party) > 1)
    renamed = rename_party(context.scene, party, name, plural)
    context.tell(renamed, quietly=is_preparation(context, party))


def remove(context: Context, party: Sequence[Character]) -> None:
    context.roster.require_ownership(*(party := _or_own(context, party)))
    for character in party:
        put_request(context.scene, character, None)
        context.play(withdraw, character)
    context.tell(remove_party(context.scene, party), quietly=is_preparation(context, party))
    context.play(settle)


def give_away(context: Context, party: Sequence[Character], member: str) -> None:
    context.roster.require_ownership(*party)
    _pass_to(context, party, member)


def claim(context: Context, party: Sequence[Character]) -> None:
    """A hero whose player is not at this table, as after an import, is anyone's to take."""
    for character in (party := _or_own(context, party)):
        if character.owner is None or context.people.seated(character.owner):
            context.roster.require_ownership(character)
    _pass_to(context, party, context.sender.id)


def hide_or_reveal(context: Context, party: Sequence[Character], *, secret: bool) -> None:
    context.require_gm()
    context.tell(
        set_secrecy(context.scene, _or_own(context, party), secret=secret), quietly=context.away
    )


def is_preparation(context: Context, party: Sequence[Character]) -> bool:
    """Whether it is the GM at work on NPCs in private, which the table is spared."""
    return context.away and bool(party) and all(each.npc for each in party)


def _or_own(context: Context, party: Sequence[Character]) -> Sequence[Character]:
    return party or (context.roster.actor(),)


def _pass_to(context: Context, party: Sequence[Character], member: str) -> None:
    context.roster.play_as(member, party[0])
    context.tell(hand_over(context.scene, party, member))


_PARTY, _NAMED = WholeParty("party"), WholeParty("party", required=True)

MANAGING = (
    Form(list_all, verb("list", first=True)),
    Form(notes, verb("notes"), _PARTY),
    Form(
        rename,
        verb("rename"),
        _NAMED,
        Rest("name", after=("", "party"), leads="to", required=True, about="name"),
    ),
    Form(remove, verb("remove"), _PARTY),
    Form(give_away, verb("hand-over"), _NAMED, Player("member", required=True)),
    Form(claim, verb("claim"), _PARTY),
    Form(partial(hide_or_reveal, secret=True), verb("hide"), _PARTY),
    Form(partial(hide_or_reveal, secret=False), verb("reveal"), _PARTY),
)
