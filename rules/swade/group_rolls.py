"""One roll for several Extras."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from pifia.grammar.rolls import WILD_SIDES
from pifia.rules.play.character import Character
from pifia.rules.play.check import Check
from pifia.rules.play.errors import RuleError
from pifia.rules.play.scene import Scene
from pifia.rules.swade.records import peek_figure

AS_A_GROUP = "group"


def as_a_group(scene: Scene, party: Sequence[Character], checks: Sequence[Check]) -> Check:
    """The roll that most of those who stand would make, with a wild die. `checks` are theirs."""
    figures = [peek_figure(scene, each) for each in party]
    if len(party) < 2 or any(each.sheet.wild_card for each in figures):
        raise RuleError("swade-group-of-extras")
    standing = [check for check, figure in zip(checks, figures, strict=True) if not figure.out]
    if not standing:
        raise RuleError("fight-is-out", party[0])
    alike = Counter((each.notation, each.modifiers) for each in standing)
    usual = max(standing, key=lambda each: alike[each.notation, each.modifiers])
    groups = dict.fromkeys(each.group_name for each in party)
    subject = replace(usual.subject, marks=(*usual.subject.marks, AS_A_GROUP))
    secret = any(each.secret for each in party)
    return replace(
        usual.but(wild=WILD_SIDES), name=", ".join(groups), subject=subject, secret=secret
    )
