"""Rolls that the GM has called for."""

from pifia.bot.table.records import REQUESTS, Request
from pifia.bot.text.locale import Locale
from pifia.bot.text.offers import Offer, offer, primary
from pifia.bot.text.spans import plain
from pifia.bot.text.words import SEES_ALL, Words
from pifia.rules.play.character import Character
from pifia.rules.play.characters import with_ids
from pifia.rules.play.scene import Scene


def button_for(character: Character, request: Request) -> Offer:
    return primary(
        offer("slow-offer-roll", name=character.name, typed=character.typed, entry=request.asked)
    )


def put_request(scene: Scene, character: Character, request: Request | None) -> None:
    scene.put(REQUESTS, character.id, request)


def drop_requests(scene: Scene) -> None:
    """All those of the game being played."""
    for character in with_ids(scene, scene.every(REQUESTS)):
        if character.game == scene.rules.key:
            put_request(scene, character, None)


def is_titled(request: Request, title: Words) -> bool:
    return _shown(request.title) == _shown(title)


def _shown(title: Words) -> str:
    return plain(Locale("en").render(title, SEES_ALL))
