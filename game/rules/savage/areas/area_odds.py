"""What an area attack may do to each figure: landing by landing, then Evasion, then damage."""

from collections import defaultdict

from game.core.areas.scatter import Scatter
from game.core.areas.templates import Template
from game.core.dice import odds
from game.core.dice.modifiers import Modifier
from game.core.dice.rolls import TraitRoll
from game.core.sight.sight_lines import look
from game.engine.previews import AreaOdds, TargetOdds
from game.engine.table import Table
from game.model.components import TABLE
from game.rules.savage.abilities.conditions import has
from game.rules.savage.character.sheet import Weapon
from game.rules.savage.character.traits import trait_roll
from game.rules.savage.harm.breaking import breakages
from game.rules.savage.harm.damage import Blow
from game.rules.savage.harm.fallen import fallen_odds
from game.rules.savage.harm.wounds import blow_outcomes
from game.rules.tactics.systems import templates
from game.rules.tactics.systems.position import base_of, is_down, side_of

_MEDIUM_COVER = 0.25  # of a base hidden


def shelter(table: Table, who: str, template: Template, target: str) -> int:
    """Terrain shields a figure from a blast once it gives Medium Cover."""
    own = None if template.is_blast else templates.source_of(table, who)
    sight = look(table.board, template.origin, base_of(table, target), own)
    return sight.armor if sight.hidden >= _MEDIUM_COVER else 0


def evasion_roll(table: Table, who: str) -> TraitRoll:
    return trait_roll(table, who, "agility", "evasion", extra=[Modifier("Evasion", -2)])


def evasion_bar(table: Table, who: str) -> str:
    """The condition that keeps it from Evading, if any."""
    return next((condition.title() for condition in ("stunned", "bound") if has(table, who, condition)), "")


def evasion_chance(table: Table, who: str, weapon: Weapon) -> float:
    return odds.success(evasion_roll(table, who)) if weapon.evadable and not evasion_bar(table, who) else 0.0


def area_blow(who: str, target: str, weapon: Weapon, with_raise: bool, cover_armor: int) -> Blow:
    """With no thrower, it is nobody's doing."""
    return Blow(who or target, target, weapon, with_raise, cover_armor, accident=who == TABLE)


def area_odds_of(
    table: Table, who: str, weapon: Weapon, scatter: Scatter, raised: float, side: str
) -> AreaOdds:
    """`raised` is the chance of landing on target with a raise. The odds are before Bennies and Soak."""
    aimed, chances = scatter.aimed, scatter.chances.tolist()
    figures = templates.exposed(table, who, aimed, down_too=not weapon.stun)
    catches = scatter.catches([base_of(table, figure) for figure in figures])
    landings = defaultdict[int, list[int]](list)
    # By figure, then by whether there is a raise and what armour its cover gives.
    ways = defaultdict[int, dict[tuple[bool, int], float]](lambda: defaultdict(float))
    for landing, number, hidden in zip(*(column.tolist() for column in catches), strict=True):
        armor = shelter(table, who, scatter.landings[landing], figures[number]) if hidden else 0
        landings[number].append(landing)
        with_raise = 0 if landing else raised
        ways[number][False, armor] += chances[landing] - with_raise
        if with_raise:
            ways[number][True, armor] += with_raise
    order = [(number, figures[number]) for number in sorted(ways)]
    targets = {
        figure: _target_odds(table, who, figure, weapon, ways[number], side) for number, figure in order
    }
    headings = ("Stunned",) if weapon.stun else ("Shaken", "Wound", "Out")
    catching = {figure: landings[number] for number, figure in order}
    return AreaOdds(scatter, targets, catching, headings, breakages(table, who, weapon, scatter))


def _target_odds(
    table: Table, who: str, target: str, weapon: Weapon, ways: dict[tuple[bool, int], float], side: str
) -> TargetOdds:
    caught, friend = sum(ways.values()), side_of(table, target) == side
    if is_down(table, target):
        each = [(p, *fallen_odds(table, area_blow(who, target, weapon, *way))) for way, p in ways.items()]
        wounded, dead = sum(p * hurt for p, hurt, _ in each), sum(p * dies for p, _, dies in each)
        return TargetOdds(caught, 0.0, wounded, dead, friend, down=True)
    stays = 1 - evasion_chance(table, target, weapon)
    blows = [(chance * stays, (area_blow(who, target, weapon, *way),)) for way, chance in ways.items()]
    _, *harm = (outcome.chance for outcome in blow_outcomes(table, blows[0][1][0], blows))
    shaken, wounded, out = (*harm, 0.0, 0.0)[:3]
    return TargetOdds(caught, shaken, wounded, out, friend)
