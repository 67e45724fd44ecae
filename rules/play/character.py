"""A character, whatever their game."""

from dataclasses import dataclass

from pifia.grammar.names import key_of
from pifia.rules.play.kind import Kind

GM = "gm"


@dataclass(frozen=True)
class Character:
    """An NPC has no `owner`. `group` is the name that several were made under.

    `plural` is what they are called together, or a squad's own name if it is a plural.
    The numbers of one who is `secret`, in any event, are for the GMs alone.
    """

    id: str
    game: str
    name: str
    owner: str | None = None
    secret: bool = False
    group: str | None = None
    plural: str | None = None

    @property
    def group_name(self) -> str:
        """To show for all those made together."""
        return self.plural or self.group or self.name

    @property
    def npc(self) -> bool:
        return self.owner is None

    @property
    def typed(self) -> str:
        """The name as it can safely stand in a command."""
        plain = all(character.isalnum() or character == " " for character in self.name)
        return self.name if plain else key_of(self.name)


CHARACTER: Kind[Character] = Kind("character", Character)
