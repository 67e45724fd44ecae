"""Whom someone is likely to attack, and the chance to hit each."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from pifia.bot.commands.arguments.argument import Values
from pifia.bot.commands.arguments.attacks import Targets, WeaponName
from pifia.bot.commands.arguments.reader import read
from pifia.bot.commands.combat import attack_form
from pifia.bot.commands.context import Context
from pifia.bot.table.weapon_names import weapon_name, weapon_name_by_id
from pifia.bot.text.dice.odds import percent
from pifia.bot.text.locale import Locale
from pifia.bot.text.offers import LONGEST_LABEL
from pifia.bot.text.spans import one_line, plain
from pifia.grammar.arguments import UsageError
from pifia.rules.play.attacks import Foreseen, ToHit, WhichWeaponError, foes_of, last_attack
from pifia.rules.play.chance_of_success import chance_of_success
from pifia.rules.play.character import Character
from pifia.rules.play.check import Check
from pifia.rules.play.modifiers import Modifier
from pifia.rules.play.scene import Ruleset, Scene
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
    """An attack that lacks only its target. Secret numbers count only `for_a_gm_alone`.

    Its methods raise RuleError, RefusedError or UsageError, as the attack would.
    """

    context: Context
    attacker: Character
    typed: str = ""
    for_a_gm_alone: bool = False

    def to_hit(self, targets: Sequence[Character]) -> list[ToHit]:
        with self._acting():
            return self.context.game.to_hit(self.context.view, self._values, targets)

    def foresee(self, target: Character) -> Foreseen:
        with self._acting():
            values = self._values | {"targets": Targets((target,), (None,))}
            return self.context.game.foresee(self.context.view, [values])[0]

    def armed(self, targets: Sequence[Character]) -> tuple["Attacking", list[ToHit]]:
        """With the first weapon that they carry, if they would have to be asked which."""
        try:
            return self, self.to_hit(targets)
        except WhichWeaponError as error:
            name = plain(self.context.locale.render(weapon_name(error.arms[0])))
            weapon = WeaponName.typed(self.context, name)
            armed = replace(self, typed=f"{weapon} {self.typed}".strip())
            return armed, armed.to_hit(targets)

    def label(
        self, target: Character, check: Check | None, attackers: int = 1, option: str = ""
    ) -> str:
        """The chance is that of `/odds`, and is left out where that would be refused."""
        parts: list[str] = []
        if check and (self.for_a_gm_alone or not self.attacker.secret):
            language, rules = self.context.setup.language, self.context.game.rules
            weapon = check.subject.weapon and _weapon(language, rules, check.subject.weapon)
            hidden = self.hides(target, check)
            chance = None if hidden else _chance(language, check.notation, check.modifiers)
            # The range is remembered from their last attack, and nothing else would say so.
            far = "".join(f" 📏−{-e.value}" for e in check.modifiers if e.reason == "range")
            parts += filter(None, (option or (weapon and weapon + far), chance))
        sign = "⚔️ " if attackers == 1 else f"{attackers}⚔️ "
        rest = "".join(f" · {each}" for each in parts)
        room = min(LONGEST_LABEL - len(sign + rest), _LONGEST_NAME)
        return sign + one_line(target.name, room) + rest

    def hides(self, target: Character, check: Check) -> bool:
        return (target.secret or check.secret or check.secret_target) and not self.for_a_gm_alone

    @contextmanager
    def _acting(self) -> Iterator[None]:
        sender = self.context.sender
        acting, sender.acting = sender.acting, (self.attacker,)
        try:
            yield
        finally:
            sender.acting = acting

    @cached_property
    def _values(self) -> Values:
        reading = read(attack_form(lambda: None, self.context.game), self.typed, self.context)
        if not reading.complete:
            raise UsageError
        values: Values = reading.values(self.context)["clauses"][0]
        return values


@lru_cache(maxsize=256)
def _weapon(language: str, rules: Ruleset, arm_id: str) -> str:
    name = plain(Locale(language).render(weapon_name_by_id(rules, arm_id)))
    return one_line(name.partition(" ")[0] if name[_LONGEST_WEAPON:] else name, _LONGEST_WEAPON)


@lru_cache(maxsize=1024)
def _chance(language: str, notation: str, modifiers: tuple[Modifier, ...]) -> str | None:
    success = chance_of_success(notation, modifiers)
    return None if success is None else plain(Locale(language).render(percent(success)))
