"""Whom someone is likely to attack, and the chance to hit each."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from pifia.bot.commands.arguments.argument import Values
from pifia.bot.commands.arguments.attacks import Targets
from pifia.bot.commands.arguments.reader import read
from pifia.bot.commands.combat import attack_form
from pifia.bot.commands.context import Context
from pifia.bot.commands.narration.refusals import rule_errors_as_refusals
from pifia.bot.table.weapon_names import weapon_name, weapon_name_by_id
from pifia.bot.text.dice.odds import percent
from pifia.bot.text.refusal import RefusedError
from pifia.bot.text.spans import one_line, plain
from pifia.grammar import NotationError, parse
from pifia.grammar.arguments import UsageError
from pifia.rules import odds
from pifia.rules.play.attacks import Foreseen, WhichWeaponError, foes_of, last_attack
from pifia.rules.play.character import Character
from pifia.rules.play.check import Check, with_modifiers
from pifia.rules.play.modifiers import Modifier
from pifia.rules.play.scene import Scene
from pifia.rules.play.turns import current_order

# With more foes than this, one stands for each group.
_FEW = 6
# So that a label is never cut where its chance is.
_LONGEST_NAME, _LONGEST_WEAPON = 17, 13


def foes_in_sight(scene: Scene, attacker: Character) -> list[Character]:
    """The last one that they attacked comes first."""
    last, fighting = last_attack(scene, attacker).target, current_order(scene) is not None
    seen = (each for each in foes_of(scene, attacker) if fighting or not each.secret)
    return sorted(seen, key=lambda each: each.id != last)


def likely_among(foes: Sequence[Character], most: int) -> list[Character]:
    firsts: dict[str, Character] = {}
    for each in foes:
        firsts.setdefault(each.group if each.group and foes[_FEW:] else each.id, each)
    return list(firsts.values())[:most]


@dataclass(frozen=True)
class Attacking:
    """An attack that lacks only its target, by whoever the sender is acting for.

    Secret numbers count only where it is `for_a_gm_alone`.
    """

    context: Context
    attacker: Character
    typed: str = ""
    for_a_gm_alone: bool = False

    def foresee(self, target: Character) -> Foreseen:
        """Raises RuleError or RefusedError, as the attack would."""
        values = self._values | {"targets": Targets((target,), (None,))}
        sender = self.context.sender
        acting, sender.acting = sender.acting, (self.attacker,)
        try:
            return self.context.game.foresee(self.context.view, [values])[0]
        finally:
            sender.acting = acting

    def foreseen(self, target: Character) -> Foreseen | None:
        """None if it would be refused."""
        try:
            with rule_errors_as_refusals():
                return self.foresee(target)
        except (RefusedError, UsageError):
            return None

    def label(self, target: Character, foreseen: Foreseen | None, attackers: int = 1) -> str:
        """The chance is that of `/odds`, and is left out where that would be refused."""
        parts = [one_line(target.name, _LONGEST_NAME)]
        if foreseen and (self.for_a_gm_alone or not self.attacker.secret):
            check, context = foreseen.check, self.context
            if check.subject.weapon:
                weapon = weapon_name_by_id(context.game.rules, check.subject.weapon)
                name = plain(context.locale.render(weapon))
                short = name.partition(" ")[0] if len(name) > _LONGEST_WEAPON else name
                parts.append(one_line(short, _LONGEST_WEAPON))
            chance = None if self.hides(target, foreseen) else _chance_of(check)
            if chance is not None:
                parts.append(plain(context.locale.render(percent(chance))))
        return ("⚔️ " if attackers == 1 else f"{attackers}⚔️ ") + " · ".join(parts)

    def hides(self, target: Character, foreseen: Foreseen) -> bool:
        secret = target.secret or foreseen.check.secret or foreseen.check.secret_target
        return secret and not self.for_a_gm_alone

    @cached_property
    def _values(self) -> Values:
        reading = read(attack_form(lambda: None, self.context.game), self.typed, self.context)
        if not reading.complete:
            raise UsageError
        values: Values = reading.values(self.context)["clauses"][0]
        return values


def with_a_weapon(attacking: Attacking, target: Character) -> tuple[Attacking, Foreseen]:
    """With the first that they carry, if they would have to be asked which."""
    try:
        return attacking, attacking.foresee(target)
    except WhichWeaponError as error:
        weapon = plain(attacking.context.locale.render(weapon_name(error.arms[0])))
        armed = replace(attacking, typed=f"{weapon} {attacking.typed}".strip())
        return armed, armed.foresee(target)


def _chance_of(check: Check) -> float | None:
    return _chance(check.notation, check.modifiers)


@lru_cache(maxsize=1024)
def _chance(notation: str, modifiers: tuple[Modifier, ...]) -> float | None:
    try:
        return odds(str(with_modifiers(parse(notation).lines[0].roll, modifiers))).success
    except NotationError:
        return None
