"""A fighter's numbers: Combat Fitness, the Martial Art, and the dice of an exchange."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from game.core.dice.modifiers import Modifier, total
from game.core.dice.notation import SIDES, name_dice, signed
from game.core.dice.rng import Rng
from game.core.dice.rolls import WILD_DIE, RolledDie, TraitRoll, acing
from game.engine.systems import modifiers_for
from game.engine.table import Table
from game.rules.duel.distributions import Distribution, acing_totals, certain
from game.rules.duel.state import Bout, Fighter
from game.rules.savage.abilities.boons import is_boon
from game.rules.savage.abilities.conditions import has
from game.rules.savage.abilities.edges import amount
from game.rules.savage.attacks.plans import weapon_tags
from game.rules.savage.attacks.targeting import Shot
from game.rules.savage.character.body import attribute, sheet, trait_die
from game.rules.savage.character.sheet import Character
from game.rules.savage.character.stats import flies, parry
from game.rules.savage.character.traits import ACTION, UNSKILLED, trait_roll
from game.rules.tactics.gm.rulings import TRAIT, ruling_on
from game.rules.tactics.systems.position import base_of
from game.rules.tactics.systems.reach import GANG_UP

BLUFF = "bluff"
# The tags that a style's effects may ask for.
EXCHANGE, OUTMATCHED, OUTBID, THRESHOLD = "exchange", "outmatched", "outbid", "threshold"
CHECKED = "checked"
SURROUNDINGS = ("illumination", "footing")  # the tags of the modifiers that can be mitigated
_BAD_FOOTING = Modifier("Bad footing", -2, ("footing",))


def step_of(character: Character, trait: str) -> int:
    die = trait_die(character, trait)
    return SIDES.index(die.sides) + 1 if die else 1


def combat_fitness(character: Character) -> int:
    return -(-sum(step_of(character, trait) for trait in ("vigor", "smarts", "spirit")) // 3)


def can_hit(table: Table, who: str) -> bool:
    return not has(table, who, "shaken", "stunned", "bound")


def capped(table: Table, who: str, skill: str, roll: TraitRoll) -> TraitRoll:
    """The roll with the Martial Art's die, and any bonus past a d12, capped by Agility."""
    agility = attribute(sheet(table, who), "agility")
    most = max(0, agility.bonus) if agility.sides == SIDES[-1] else 0
    modifiers = (
        replace(each, value=min(each.value, most)) if each.source == skill.title() else each
        for each in roll.modifiers
    )
    return replace(
        roll, sides=min(roll.sides, agility.sides), modifiers=tuple(m for m in modifiers if m.value)
    )


def secret_roll(table: Table, who: str, trait: str, *tags: str) -> TraitRoll:
    """A roll that uses no one-off boon or ruling, since everyone would see that it had been spent."""
    roll, ruling = trait_roll(table, who, trait, *tags), ruling_on(table, who, TRAIT)
    waiting = () if ruling.lasting else ruling.modifiers
    kept = (each for each in roll.modifiers if each.value and not is_boon(each) and each not in waiting)
    return TraitRoll(roll.sides, roll.wild, tuple(kept))


def fitness_roll(table: Table, who: str) -> TraitRoll:
    roll = secret_roll(table, who, "fitness")
    modifiers = tuple(each for each in roll.modifiers if each.source != UNSKILLED)
    return replace(roll, sides=SIDES[combat_fitness(sheet(table, who)) - 1], modifiers=modifiers)


def _circumstances(table: Table, fighter: Fighter, foe: str) -> Iterator[Modifier]:
    who, style = fighter.who, fighter.style
    if foe != fighter.blow.target:
        style = replace(style, called="")
    # No Gang Up: being outnumbered already costs points to engage.
    shot = Shot(who, foe, 1, slot=fighter.slot, weapon=fighter.blow.weapon, style=style)
    yield from (each for each in modifiers_for(table, shot) if GANG_UP not in each.tags)
    if not flies(table, who) and table.board.ground.footing(base_of(table, who)):
        yield _BAD_FOOTING


def art_roll(table: Table, bout: Bout, fighter: Fighter, foe: str, *tags: str) -> TraitRoll:
    """The Martial Art roll against one foe's Parry, with the modifiers of an ordinary attack."""
    weapon = fighter.blow.weapon
    extra = [m for m in _circumstances(table, fighter, foe) if set(m.tags).isdisjoint(fighter.mitigated)]
    action = [ACTION] * (bout.acted and fighter.who == table.clock.acting)
    tags = (*tags, *weapon_tags(weapon), f"against:{foe}", *action)
    roll = trait_roll(table, fighter.who, weapon.skill, *tags, extra=extra, target=parry(table, foe))
    return capped(table, fighter.who, weapon.skill, roll)


class ExchangeRoll(NamedTuple):
    """The dice of an exchange. Every die Aces and all are summed, including the Wild Die."""

    sides: int
    dice: int
    wild: bool
    modifiers: tuple[Modifier, ...]

    def roll(self, rng: Rng) -> tuple[RolledDie, ...]:
        dice = [acing(rng, self.sides) for _ in range(self.dice)]
        return (*dice, acing(rng, WILD_DIE, "Wild")) if self.wild else tuple(dice)

    @property
    def totals(self) -> Distribution:
        dice = acing_totals(self.sides, self.dice) + acing_totals(WILD_DIE, int(self.wild))
        return dice + certain(total(self.modifiers))

    def __str__(self) -> str:
        bonus = f" {signed(total(self.modifiers))}" if total(self.modifiers) else ""
        return f"{name_dice((self.sides,) * self.dice)}{' + Wild Die' * self.wild}{bonus}"


def _stake(fighter: Fighter) -> int:
    """The fighter's pool as the exchange began."""
    return fighter.pool + fighter.bid


def chief_foe(bout: Bout, fighter: Fighter) -> Fighter:
    return max(bout.foes(fighter.side), key=lambda foe: (not foe.struck, _stake(foe)))


def exchange_roll(table: Table, bout: Bout, fighter: Fighter) -> ExchangeRoll:
    """The dice of a fighter that has bid. Frenzy adds its dice to the first exchange."""
    foe = chief_foe(bout, fighter)
    roll = art_roll(table, bout, fighter, foe.who, EXCHANGE, *[OUTMATCHED] * (_stake(foe) > _stake(fighter)))
    frenzy = fighter.style.dice - 1 if bout.exchanges == 1 else 0
    return ExchangeRoll(roll.sides, fighter.bid + frenzy, roll.wild, roll.modifiers)


def prize_of(table: Table, bout: Bout, winner: Fighter) -> int:
    """The points won. Never more than the winner bid, so that the pools shrink with every exchange."""
    outbid = all(winner.bid > foe.bid for foe in bout.foes(winner.side))
    return max(1, min(winner.bid, 1 + amount(sheet(table, winner.who), "prize", [OUTBID] * outbid)))
