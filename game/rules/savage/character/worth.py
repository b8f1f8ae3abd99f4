"""What figures are worth against particular foes, from their dice, weapons, Parry and Toughness."""

import math
from collections.abc import Iterator, Sequence

from game.core.dice import odds
from game.core.dice.modifiers import Modifier
from game.core.dice.notation import Die
from game.core.dice.rolls import DamageRoll, TraitRoll
from game.rules.savage.abilities.edges import amount
from game.rules.savage.character.body import armor_at, attribute, trait_die
from game.rules.savage.character.sheet import Character, Weapon
from game.rules.savage.character.stats import scale, sheet_parry, toughness, wounds_stood
from game.rules.savage.gear.weapons import BARE_HANDS
from game.rules.savage.powers.limitations import form_of
from game.rules.savage.powers.power_points import arcane_skill

# Set with an eye on simulated battles; tests/bench/skirmish.py measures the result.
_SHAKEN = 0.35  # in Wounds
_WILD_CARD_BENNIES = 2.5  # in Wounds Soaked
_SHOT = 0.7  # turns of shooting for each turn of melee, less what cover takes
_AREA = 1.2  # figures under a template
_FEW_USES = 0.7
_CAST = 0.6

_LEAST_HARM = 0.002


def _weapons(character: Character) -> Iterator[tuple[Weapon, float]]:
    """All that it can do harm with, and how much each is good for."""
    yield BARE_HANDS, 1.0
    for weapon in character.weapons:
        share = _AREA if weapon.template else 1.0 if weapon.is_melee else _SHOT * math.sqrt(weapon.rof)
        share *= 1 + amount(character, "melee_dice") / 2 if weapon.is_melee else 1
        share *= _FEW_USES if weapon.uses and weapon.uses < 5 else 1
        if not weapon.stun:
            yield weapon, share / (1 + weapon.reload / weapon.shots if weapon.shots else 1)
    for power in character.powers:
        if harm := form_of(power).attack:
            spell = Weapon(
                power.name,
                arcane_skill(character),
                harm.dice,
                (12, 24, 48),
                damage_type=power.trapping or harm.type,
            )
            yield spell, _CAST * (_SHOT if form_of(power).is_shot else _AREA)


def _harm_with(weapon: Weapon, attacker: Character, target: Character) -> float:
    if weapon.damage_type and amount(target, "immune", (weapon.damage_type,)):
        return 0.0
    die = trait_die(attacker, weapon.skill) or Die(4, -2)
    bonus = die.bonus + amount(attacker, "roll", ("attack", weapon.tag))
    bonus += 0 if weapon.template else scale(target) - scale(attacker)
    bonus += 0 if weapon.is_melee else amount(target, "attacked", ("at_range",))
    needed = sheet_parry(target) if weapon.is_melee else 4
    roll = TraitRoll(die.sides, attacker.wild_card, (Modifier("", bonus),), needed)
    hit, raised = odds.success(roll), odds.trait_at_least(roll, needed + 4)
    strength = [attribute(attacker, "strength")] * weapon.damage.strength
    dice = (*weapon.damage.dice, *(die.sides for die in strength))
    more = weapon.damage.bonus + sum(die.bonus for die in strength)
    more += amount(target, "damaged", (weapon.damage_type,))
    stood = toughness(target) - min(weapon.ap, armor_at(target))
    harm = 0.0
    for chance, rolled in ((hit - raised, dice), (raised, (*dice, 6))):
        damage = DamageRoll(rolled, (Modifier("", more),))
        shaken, *wounds = (
            odds.damage_at_least(damage, stood + 4 * n) for n in range(wounds_stood(target) + 2)
        )
        harm += chance * (_SHAKEN * (shaken - wounds[0]) + sum(wounds))
    return harm


def _life(character: Character) -> float:
    return 1 + wounds_stood(character) + character.wild_card * _WILD_CARD_BENNIES


class Scales:
    """Weighs forces against each other, and remembers each pairing."""

    def __init__(self) -> None:
        self._harms: dict[tuple[int, int], tuple[float, Character, Character]] = {}

    def harm(self, attacker: Character, target: Character) -> float:
        """Wounds a turn, with its best weapon."""
        key = id(attacker), id(target)  # a character cannot be hashed; keeping it keeps its id
        if key not in self._harms:
            best = max(share * _harm_with(weapon, attacker, target) for weapon, share in _weapons(attacker))
            self._harms[key] = max(best, _LEAST_HARM), attacker, target
        return self._harms[key][0]

    def _rounds(self, attackers: Sequence[Character], targets: Sequence[Character]) -> float:
        return sum(_life(target) / sum(self.harm(each, target) for each in attackers) for target in targets)

    def ratio(self, foes: Sequence[Character], ours: Sequence[Character]) -> float:
        """The foes' worth over ours. Twice as many of the same are worth about twice as much."""
        return math.sqrt(self._rounds(ours, foes) / self._rounds(foes, ours))
