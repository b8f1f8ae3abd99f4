"""Trait rolls: the dice, and the modifiers that every roll shares."""

from collections.abc import Iterable, Iterator

from game.core.dice import odds
from game.core.dice.modifiers import Modifier, stacked, total
from game.core.dice.notation import Die, name_dice, signed
from game.core.dice.rolls import TraitRoll
from game.engine.systems import System, modifiers_for
from game.engine.table import Table, derived_from
from game.model.components import Mounted, PaceSpent
from game.rules.savage.abilities.auras import situational
from game.rules.savage.abilities.boons import boons_for
from game.rules.savage.abilities.conditions import condition_modifiers, has
from game.rules.savage.abilities.edges import amount, effects, matching
from game.rules.savage.character.body import armor_drag, burden, sheet, trait_die
from game.rules.savage.character.sheet import MENTAL_SKILLS, SKILLS, Character, Edge, Effect
from game.rules.savage.character.stats import wound_penalty
from game.rules.savage.state import Health, Initiative, Turn
from game.rules.tactics.active_effects import ActiveEffects
from game.rules.tactics.gm.rulings import ruled
from game.rules.tactics.systems.contexts import Rolling
from game.rules.tactics.systems.position import mount_of

ACTION = "action"  # the tag of a roll that is one of the turn's actions
NO_BONUS = "no_bonus"  # ignoring penalties gives nothing when there are none
UNMOVING = "unmoving"
MOVES_ON = "moves_on"  # has not moved yet, but means to
UNSKILLED = "Unskilled"
_UNSKILLED = Die(4, -2)


class Attempt(Rolling, frozen=True):
    trait: str
    tags: frozenset[str]


def joker_bonus(table: Table, who: str) -> Iterator[Modifier]:
    initiative = table.world.find(who, Initiative)
    if initiative and initiative.card and initiative.card.is_joker:
        yield Modifier("Joker", 2)


def _training(table: Table, attempt: Attempt) -> Iterator[Modifier]:
    character = sheet(table, attempt.who)
    die = _die(table, attempt.who, attempt.trait)
    yield Modifier(attempt.trait.title(), die.bonus) if die else Modifier(UNSKILLED, _UNSKILLED.bonus)
    yield from effects(character, "roll", attempt.tags)


@derived_from(Character, ActiveEffects, Mounted)
def _die(table: Table, who: str, trait: str) -> Die | None:
    """In the saddle, Riding caps Fighting."""
    traits = (trait, "riding") if trait == "fighting" and mount_of(table, who) else (trait,)
    dice = [trait_die(sheet(table, who), each) for each in traits]
    return min(dice, key=lambda die: (die.sides, die.bonus) if die else (0, 0))


def _health(table: Table, attempt: Attempt) -> Iterator[Modifier]:
    yield Modifier("Wounds", -wound_penalty(table, attempt.who))
    yield Modifier("Fatigue", -min(table.world.of(attempt.who, Health).fatigue, 2))


def _weight(table: Table, attempt: Attempt) -> Iterator[Modifier]:
    nimble = SKILLS.get(attempt.trait, attempt.trait) == "agility"
    if nimble:
        yield Modifier("Armour too heavy", -armor_drag(sheet(table, attempt.who)))
    if (nimble or "fatigue" in attempt.tags) and burden(table, attempt.who) > 1:
        yield Modifier("Encumbered", -2)


def _situation(table: Table, attempt: Attempt) -> Iterator[Modifier]:
    yield from condition_modifiers(table, attempt.who, "roll", attempt.tags)
    yield from situational(table, attempt.who, "roll", attempt.tags)
    yield from joker_bonus(table, attempt.who)
    yield from boons_for(table, attempt.who, attempt.tags)


def _multi_action(table: Table, attempt: Attempt) -> Iterator[Modifier]:
    if attempt.is_action:
        yield Modifier("Multi-Action", -2 * (table.world.of(attempt.who, Turn).declared - 1))


class TraitRolls(System):
    """Adds to a Trait roll what follows from the figure's own state."""

    contexts = (Attempt,)

    def modifiers(self, table: Table, attempt: Attempt) -> Iterator[Modifier]:
        for source in (_training, _health, _weight, _situation, _multi_action):
            yield from source(table, attempt)


def _tags(table: Table, who: str, trait: str, given: Iterable[str]) -> frozenset[str]:
    tags = {trait, *given}
    if ACTION in tags and not table.world.of(who, Turn).taken:
        tags.add("first_action")
    if not table.world.of(who, PaceSpent).inches and MOVES_ON not in tags:
        tags.add(UNMOVING)
    return frozenset(tags)


def _relief(source: str, effect: Effect, modifiers: Iterable[Modifier], tags: frozenset[str]) -> Modifier:
    """Ignoring a penalty is shown as a bonus beside it, so that both can be read."""
    penalty = -total(m for m in modifiers if m.value < 0 and not set(m.tags).isdisjoint(effect.of))
    unneeded = 0 if penalty or NO_BONUS in tags else effect.otherwise
    marks = ("relief", *[UNMOVING] * (UNMOVING in effect.when))
    return Modifier(source, min(effect.value, penalty) or unneeded, marks, effect.group)


def trait_roll(
    table: Table,
    who: str,
    trait: str,
    *tags: str,
    extra: Iterable[Modifier] = (),
    target: int = 4,
    dice: int = 1,
    ignoring: Iterable[Edge] = (),
) -> TraitRoll:
    """`ignoring` adds to the figure's own Edges, for this roll, some that ignore penalties."""
    character, attempt = (
        sheet(table, who),
        Attempt(who, ACTION in tags, trait, _tags(table, who, trait, tags)),
    )
    modifiers = stacked([*extra, *modifiers_for(table, attempt)])
    reliefs = [*((edge, edge.effects[0]) for edge in ignoring), *matching(character, "ignore", attempt.tags)]
    modifiers += stacked(_relief(edge.name, effect, modifiers, attempt.tags) for edge, effect in reliefs)
    sides = (_die(table, who, trait) or _UNSKILLED).sides
    rerolls = max(0, amount(character, "free_reroll", attempt.tags)) if dice == 1 else 0
    return ruled(
        table, who, TraitRoll(sides, character.wild_card, modifiers, target, dice, free_rerolls=rerolls)
    )


def merit(roll: TraitRoll) -> float:
    """For choosing among rolls."""
    return odds.trait_at_least(roll, roll.target)


def best_trait(table: Table, who: str, traits: Iterable[str]) -> str:
    return max(traits, key=lambda trait: merit(trait_roll(table, who, trait)))


def skills_by_merit(table: Table, who: str, *also: str) -> tuple[str, ...]:
    """The figure's skills as a menu lists them, the best first. The Bound have only mental ones."""
    character = sheet(table, who)
    dice = {
        skill: trait_die(character, skill) or _UNSKILLED
        for skill in (*character.traits, *also)
        if skill in (MENTAL_SKILLS if has(table, who, "bound") else SKILLS)
    }
    return tuple(
        skill.title() for skill in sorted(dice, key=lambda skill: -dice[skill].sides - dice[skill].bonus)
    )


def describe(trait: str, roll: TraitRoll, against: str = "") -> str:
    """Such as "Shooting d8 −2 with Wild Die, needs 4"."""
    bonus = f" {signed(total(roll.modifiers))}" if total(roll.modifiers) else ""
    wild = " with Wild Die" if roll.wild else ""
    return f"{trait.title()} {name_dice((roll.sides,) * roll.dice)}{bonus}{wild}, " + (
        f"against {against} {roll.target}" if against else f"needs {roll.target}"
    )
