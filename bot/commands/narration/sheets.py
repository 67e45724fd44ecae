"""The parts of a sheet that every game shows alike."""

from collections.abc import Collection, Iterable, Sequence
from typing import Any

from pifia.bot.commands.game import Game
from pifia.bot.commands.narration.counters import show_on_sheet
from pifia.bot.commands.narration.pools import show_pools
from pifia.bot.commands.narration.time import show_effect
from pifia.bot.table.people import People
from pifia.bot.table.view import TableView
from pifia.bot.text.lookup import listing, name_list
from pifia.bot.text.spans import one_line
from pifia.bot.text.words import Words, bold, dotted, hidden_if, lines, say, text
from pifia.rules.play.character import GM, Character
from pifia.rules.play.characters import sheet_of
from pifia.rules.play.clock import minute_now
from pifia.rules.play.effects import EFFECTS
from pifia.rules.play.players import player_of
from pifia.rules.play.scene import Scene

WOUNDS = "wounds"
MOST_DESCRIBED = 60
_MOST_IN_A_LIST = 60


def titled_list(key: str, items: Iterable[Words]) -> Words:
    listed = list(items)
    return say(key, items=listing(listed, _MOST_IN_A_LIST)) if listed else None


def show_sheet(game: Game[Any], view: TableView, party: Sequence[Character]) -> Words:
    """A group is shown by its first, with a line for each of the others."""
    first, scene = party[0], view.scene
    sheet = sheet_of(scene, first)
    more = len(sheet.notes) + len(game.prose(sheet))
    name = first.group_name if party[1:] else first.name
    numbers = lines(
        show_numbers(game, scene, first), show_on_sheet(scene, first), game.defaults(sheet)
    )
    return lines(
        text("📜 ", dotted(bold(name), _whose(view.people, first))),
        hidden_if(first.secret, numbers, say("sheet-secret")),
        roll_call(game, view, party) if party[1:] else show_state(game, scene, first),
        hidden_if(first.secret, say("sheet-has-notes", name=first.typed) if more else None),
    )


def show_numbers(game: Game[Any], scene: Scene, who: Character) -> Words:
    """It is for the caller to hide a secret NPC's."""
    sheet = sheet_of(scene, who)
    return lines(
        one_line(sheet.concept, 200),
        game.describe(scene, who),
        titled_list("sheet-gear", (one_line(item, 80) for item in sheet.gear)),
    )


def show_notes(game: Game[Any], scene: Scene, character: Character) -> Words:
    sheet = sheet_of(scene, character)
    kept = lines(sheet.concept, *game.prose(sheet), *sheet.gear, *sheet.notes)
    kept = lines(kept, show_on_sheet(scene, character))
    heading = text("📜 ", bold(character.name))
    return lines(heading, hidden_if(character.secret, kept, say("sheet-secret")))


def roll_call(
    game: Game[Any],
    view: TableView,
    characters: Sequence[Character],
    even_empty: Collection[str] = (),
) -> Words:
    if not characters:
        return say("sheet-empty-list")
    shown = characters[:MOST_DESCRIBED]
    return lines(
        *(
            dotted(show_name(view.people, c), show_state(game, view.scene, c, even_empty))
            for c in shown
        ),
        only_named(characters[MOST_DESCRIBED:]),
    )


def only_named(others: Sequence[Character]) -> Words:
    return say("sheet-only-named", names=name_list(others, len(others))) if others else None


def show_state(
    game: Game[Any], scene: Scene, character: Character, even_empty: Collection[str] = ()
) -> Words:
    """`even_empty` has the pools, or WOUNDS, that were asked about."""
    effects = scene.peek(EFFECTS, character.id) or ()
    away = say("slow-away") if player_of(scene, character) != (character.owner or GM) else None
    shown = (show_effect(each, minute_now(scene)) for each in effects)
    unhurt = game.unhurt(scene, character) if WOUNDS in even_empty else None
    pools = show_pools(scene, character, even_empty)
    return dotted(game.status(scene, character), unhurt, *shown, pools, away)


def show_name(people: People, character: Character) -> Words:
    owner = character.owner and people.name(character.owner)
    same = isinstance(owner, str) and owner.casefold() == character.name.casefold()
    name = text(bold(character.name), text(" (", owner, ")") if owner and not same else None)
    return text(name, " 🔒" * character.secret)


def _whose(people: People, character: Character) -> Words:
    if character.owner is None:
        return say("sheet-npc")
    return say("sheet-played-by", player=people.name(character.owner))
