"""An attack as it will be rolled: one roll, and a mark for each figure that it is aimed at."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from game.core.dice import odds
from game.core.dice.modifiers import Modifier, stacked, total
from game.core.dice.rolls import RAISE, TraitRoll
from game.engine.systems import modifiers_for
from game.engine.table import Table
from game.model.record import Value
from game.rules.savage.attacks.attack_modifiers import damage_bonuses, has_drop
from game.rules.savage.attacks.illumination import sight_tags
from game.rules.savage.attacks.targeting import EXTREME, Shot, is_aimed
from game.rules.savage.character.sheet import Edge, Effect, Weapon
from game.rules.savage.character.stats import parry
from game.rules.savage.character.traits import ACTION, MOVES_ON, NO_BONUS, trait_roll
from game.rules.savage.gear.weapons import FISTS, at_band
from game.rules.savage.harm.damage import Blow, Blows
from game.rules.savage.turn.verdicts import Goals, grade

_STEADIED = ("called", "range", "scale", "speed", "cover")
SPRAYED = "sprayed"  # the tag of fire that is aimed at nobody in particular


class Mark(Value, frozen=True):
    """What a total of the shared roll means for one target."""

    blow: Blow  # for a plain hit
    needs: int  # the total that hits, its own modifiers allowed for
    obstacle: int = 0  # a miss by no more than this goes through the cover
    cover_armor: int = 0
    least: int | None = None  # below this total nothing is shot at all, as when a power does not activate

    @property
    def goals(self) -> tuple[int, int, int]:
        least = self.needs - self.obstacle if self.least is None else self.least
        return max(self.needs - self.obstacle, least), max(self.needs, least), max(self.needs + RAISE, least)

    @property
    def blows(self) -> tuple[Blow, Blow, Blow]:
        """For each goal: through the cover, a hit, and a raise."""
        return (
            replace(self.blow, cover_armor=self.cover_armor),
            self.blow,
            replace(self.blow, with_raise=True),
        )

    def grade(self, rolled: int) -> int:
        """How many of the goals a total reaches."""
        return grade(self.goals, rolled)


class Plan(NamedTuple):
    """What is rolled, and what the odds are read from. The roll has the first target's modifiers."""

    shot: Shot
    roll: TraitRoll
    marks: tuple[Mark, ...]

    @property
    def goals(self) -> Goals:
        return tuple(mark.goals for mark in self.marks)

    def ways(self) -> Blows:
        """With every die at the first target. The best results land first."""
        mark = self.marks[0]
        through, hit, with_raise = mark.blows
        return [
            (chance, (with_raise,) * raises + (hit,) * hits + (through,) * throughs)
            for (throughs, hits, raises), chance in odds.spread(self.roll, mark.goals).items()
        ]


def weapon_tags(weapon: Weapon) -> tuple[str, ...]:
    return ("attack", weapon.tag, *["mechanical"] * weapon.mechanical)


def _roll(table: Table, shot: Shot, tags: Iterable[str], modifiers: Iterable[Modifier]) -> TraitRoll:
    weapon, dice = shot.weapon, shot.style.dice
    tags = [
        *tags,
        *weapon_tags(weapon),
        *sight_tags(shot.distance),
        f"against:{shot.target}",
        *["one_die"] * (dice == 1),
        *[MOVES_ON] * shot.style.moves_on,
        *[NO_BONUS] * (shot.band == EXTREME),  # its penalty stands, though nothing can cancel it
    ]
    ignoring = []
    sighted = not weapon.is_melee and SPRAYED not in tags
    if sighted and shot.slot is not None:
        tags.append("shot")
    if sighted and ACTION in tags and is_aimed(table, shot.attacker, shot.target):
        effect = Effect("ignore", 6 if weapon.scope else 4, group="aim", of=_STEADIED, otherwise=2)
        ignoring.append(Edge("Aim", effects=(effect,)))
    target = 4 if shot.sight else parry(table, shot.target)
    return trait_roll(
        table,
        shot.attacker,
        weapon.skill,
        *tags,
        extra=modifiers,
        target=target,
        dice=dice,
        ignoring=ignoring,
    )


def _blow(table: Table, shot: Shot) -> Blow:
    weapon, style = at_band(shot.weapon, shot.band), shot.style
    return Blow(
        shot.attacker,
        shot.target,
        weapon,
        called=style.called,
        nonlethal=shot.slot == FISTS if style.nonlethal is None else style.nonlethal,
        bonuses=stacked(damage_bonuses(table, shot)),
        knockout=has_drop(table, shot.attacker, shot.target),
    )


def plan_attack(table: Table, shots: Sequence[Shot], *tags: str, extra: Sequence[Modifier] = ()) -> Plan:
    rolls, marks = [], []
    for shot in shots:
        modifiers = [*modifiers_for(table, shot), *extra]
        rolls.append(_roll(table, shot, tags, modifiers))
        bonus, obstacle = total(rolls[-1].modifiers), 0
        if shot.sight and shot.sight.hidden:
            in_the_open = [modifier for modifier in modifiers if "obstacle" not in modifier.tags]
            obstacle = max(0, total(_roll(table, shot, (*tags, NO_BONUS), in_the_open).modifiers) - bonus)
        needs = rolls[-1].target + total(rolls[0].modifiers) - bonus
        marks.append(Mark(_blow(table, shot), needs, obstacle, shot.sight.armor if shot.sight else 0))
    return Plan(shots[0], rolls[0], tuple(marks))
