"""Which characters a name means, and whom the sender may act for."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from pifia.bot.table.people import People
from pifia.bot.table.records import PLAYING
from pifia.bot.table.sender import Sender
from pifia.bot.text import lookup
from pifia.bot.text.offers import offer
from pifia.bot.text.refusal import RefusedError
from pifia.bot.text.words import lines, say
from pifia.grammar.names import Named, exactly
from pifia.rules.play.character import CHARACTER, GM, Character
from pifia.rules.play.characters import everyone
from pifia.rules.play.players import player_of
from pifia.rules.play.scene import Scene
from pifia.rules.play.turns import characters_up

T = TypeVar("T")

LONGEST_NAME = 40


@dataclass(frozen=True)
class Party:
    """What one name stands for: a character, or a group made together."""

    name: str
    characters: tuple[Character, ...] = field(hash=False)


class Roster:
    def __init__(self, scene: Scene, people: People, sender: Sender) -> None:
        self._scene = scene
        self._people = people
        self._sender = sender
        self._named: tuple[list[Character], list[tuple[str, Party]]] = [], []

    def get(self, character_id: str) -> Character | None:
        return self._scene.get(CHARACTER, character_id)

    def use(self, characters: Iterable[Character]) -> list[Character]:
        """Each once, as something that the command builds on."""
        return [each for each in dict.fromkeys(characters) if self.get(each.id)]

    def called(self, name: str) -> Character | None:
        """By its whole name."""
        return self._used(exactly(name, [(each.name, each) for each in everyone(self._scene)]))

    def group(self, name: str) -> list[Character]:
        groups = [(spelling, each) for spelling, each in self.named() if each.characters[1:]]
        party = exactly(name, groups)
        return self.use(party.characters) if party else []

    def played_by(self, member: str) -> Character | None:
        """The one they chose last, else their newest."""
        chosen = self._scene.peek(PLAYING, member)
        character = self._scene.peek(CHARACTER, chosen) if chosen else None
        if character and (character.owner, character.game) == (member, self._scene.rules.key):
            return character
        return next(
            (each for each in reversed(everyone(self._scene)) if each.owner == member), None
        )

    def play_as(self, member: str, character: Character) -> None:
        self._scene.put(PLAYING, member, character.id)

    def current(self) -> Character | None:
        """Whom the sender acts for: of their own, the one whose turn it is comes first."""
        acting = self._sender.acting
        if acting[1:]:
            raise lookup.ambiguous(acting[0].group or "", [c.name for c in acting])
        if acting:
            return acting[0]
        up = (each for each in characters_up(self._scene) if self.plays(each))
        return self._used(next(up, None) or self.played_by(self._sender.id))

    def actor(self) -> Character:
        if character := self.current():
            return character
        if self._sender.is_gm:
            up = [each.name for each in characters_up(self._scene) if not each.npc]
            turn = say("sheet-hero-is-up", name=up[0]) if up else None
            raise RefusedError(lines(say("sheet-none-gm"), turn))
        raise RefusedError("sheet-none").offering([offer("table-offer-heroes")])

    def controls(self, character: Character) -> bool:
        return self._sender.is_gm or self.plays(character)

    def may_know(self, character: Character) -> bool:
        """Whether what is on its sheet is the sender's to find out."""
        return self._sender.is_gm or not character.secret

    def plays(self, character: Character) -> bool:
        """Whether it is the sender's hero, or one that they stand in for."""
        mine = (self._sender.id, GM) if self._sender.is_gm else (self._sender.id,)
        return not character.npc and (
            character.owner in mine or player_of(self._scene, character) in mine
        )

    def holders(self) -> list[str]:
        """Whose rolls and pools are the sender's. A GM reaches a hero's only through `/as`."""
        if self._sender.acting:
            return [each.id for each in self._sender.acting]
        is_gm = self._sender.is_gm
        mine = [c.id for c in everyone(self._scene) if self.plays(c) or (c.npc and is_gm)]
        return [*mine, GM] if is_gm else mine

    def require_control(self, *characters: Character) -> None:
        for character in characters:
            if not self.controls(character):
                raise RefusedError("sheet-not-yours", name=character.name)

    def require_ownership(self, *characters: Character) -> None:
        """For what outlasts play, and so is not for a stand-in to do."""
        self.require_control(*characters)
        for character in () if self._sender.is_gm else characters:
            if character.owner != self._sender.id:
                raise RefusedError("sheet-only-standing-in", name=character.name)

    def named(self) -> Named[Party]:
        if (present := everyone(self._scene)) != self._named[0]:
            self._named = present, _parties(present)
        return self._named[1]

    def players(self) -> list[tuple[str, Party]]:
        return [
            (name, Party(character.name, (character,)))
            for name, member in self._people.named()
            if (character := self.played_by(member))
        ]

    def _used(self, character: Character | None) -> Character | None:
        return character and self.get(character.id)


def _parties(present: list[Character]) -> list[tuple[str, Party]]:
    groups: dict[str, list[Character]] = {}
    for each in present:
        if each.group:
            groups.setdefault(each.group, []).append(each)
    named = [(each.name, Party(each.name, (each,))) for each in present]
    for name, members in groups.items():
        party = Party(name if members[1:] else members[0].name, tuple(members))
        named += [(spelling, party) for spelling in spellings_of(members[0])]
    return named


def whole_groups(found: Sequence[T]) -> list[T]:
    """A prefix of a group's name is a prefix of its members' too, and means the group."""
    parties = [each for each in found if isinstance(each, Party)]
    grouped = {each for party in parties if party.characters[1:] for each in party.characters}
    parts = {each for each in parties if not each.characters[1:] and each.characters[0] in grouped}
    return [each for each in found if each not in parts]


def spellings_of(member: Character) -> list[str]:
    """Of their group."""
    return list(dict.fromkeys((*plurals(member.group or member.name), member.group_name)))


def plurals(name: str) -> tuple[str, ...]:
    first, space, rest = name.partition(" ")
    endings = ("s", "es")
    return (
        name,
        *(f"{name}{ending}" for ending in endings),
        *(f"{first}{ending}{space}{rest}" for ending in endings),
        name.replace("man", "men"),
    )
