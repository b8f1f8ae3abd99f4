"""Fixed damage: a weapon's value, and the blow that a hit lands with it."""

from msgspec.structs import replace

from game.core.dice import odds
from game.core.dice.modifiers import Modifier, total
from game.core.dice.notation import Damage
from game.core.dice.rolls import RAISE, TraitRoll
from game.engine.previews import Chance
from game.engine.table import Table
from game.rules.duel.state import Bout, Hit
from game.rules.savage.character.body import attribute, sheet
from game.rules.savage.character.stats import wounds_stood
from game.rules.savage.harm.damage import Blow, damage_dice, damage_roll
from game.rules.savage.harm.wounds import blow_outcomes


def fixed(table: Table, blow: Blow) -> Blow:
    """The same blow, with no dice left in its damage."""
    weapon = blow.weapon
    if (value := weapon.fixed_damage) is None:
        strength = attribute(sheet(table, blow.attacker), "strength").bonus * weapon.damage.strength
        value = sum(damage_dice(table, blow)) // 2 + weapon.damage.bonus + strength
    return replace(blow, weapon=replace(weapon, damage=Damage(bonus=value)))


def blow_of(bout: Bout, hit: Hit) -> Blow:
    blow = bout.fighter(hit.attacker).blow
    if hit.target != blow.target:
        blow = replace(blow, target=hit.target, called="", knockout=False)
    return replace(
        blow, bonuses=(*blow.bonuses, Modifier("Margin" if hit.free else "Combat Pool", hit.bonus))
    )


def describe_hit(table: Table, bout: Bout, hit: Hit) -> str:
    roll = damage_roll(table, blow_of(bout, hit))
    return f"{total(roll.modifiers)} against Toughness {roll.target}"


def hit_outcomes(table: Table, bout: Bout, hit: Hit) -> tuple[Chance, ...]:
    blow = blow_of(bout, hit)
    return blow_outcomes(table, blow, [(1.0, (blow,))])


def free_strike_outcomes(
    table: Table, bout: Bout, who: str, target: str, roll: TraitRoll
) -> tuple[Chance, ...]:
    def blow(margin: int) -> Blow:
        return blow_of(bout, Hit(who, target, margin, free=True))

    # Past this margin nothing worse can happen, to a figure or to its gear.
    least = damage_roll(table, blow(0))
    most = max(0, least.target - total(least.modifiers)) + RAISE * (wounds_stood(sheet(table, target)) + 4)
    reaches = [*(odds.trait_at_least(roll, roll.target + margin) for margin in range(most + 1)), 0.0]
    ways = [(reaches[margin] - reaches[margin + 1], (blow(margin),)) for margin in range(most + 1)]
    return blow_outcomes(table, blow(0), ways)
