"""The board's systems, with the numbers that Savage Worlds gives them."""

from game.core.dice.modifiers import Modifier, stacked
from game.rules.savage.abilities.conditions import has
from game.rules.savage.abilities.edges import effects
from game.rules.savage.abilities.uses import foes_awaiting
from game.rules.savage.attacks.attack_modifiers import own_cover
from game.rules.savage.attacks.free_attacks import withdrawal
from game.rules.savage.attacks.illumination import night_sight
from game.rules.savage.attacks.targeting import BANDS, EXTREME
from game.rules.savage.character.body import sheet
from game.rules.savage.character.stats import flies
from game.rules.savage.gear.weapons import melee_weapon, reach_of, weapon_of
from game.rules.savage.movement.falling import face_hazard
from game.rules.savage.movement.mounts import KeepSaddle, saddle_roll
from game.rules.savage.movement.pace import allowance, move_refusal
from game.rules.savage.turn.holding import interrupts_on_the_way
from game.rules.tactics.systems.cover import CoverSystem, Level
from game.rules.tactics.systems.movement import MovementSystem
from game.rules.tactics.systems.position import PositionSystem
from game.rules.tactics.systems.ranges import RangeSystem
from game.rules.tactics.systems.reach import GangUp, ReachSystem
from game.rules.tactics.systems.templates import TemplateSystem

COVER: dict[Level, int] = {"none": 0, "light": -2, "medium": -4, "heavy": -6, "near_total": -8}

BOARD = (
    PositionSystem(
        rider_harmed=saddle_roll,
        is_prone=lambda table, who: has(table, who, "prone"),
        unseat=lambda rider: [KeepSaddle(rider, rolled=False)],
    ),
    MovementSystem(
        is_crawling=lambda table, who: has(table, who, "prone"),
        is_flying=flies,
        hazard=face_hazard,
        refusal=move_refusal,
        allowance=allowance,
        interruptions=interrupts_on_the_way,
        running_penalty=Modifier("Running", -2, ("running",)),
    ),
    RangeSystem(
        bands=(
            *(Modifier(f"{BANDS[band].title()} range", -2 * band, ("range",)) for band in range(EXTREME)),
            Modifier("Extreme range", -8),  # not tagged "range", since Aim cancels none of it
        ),
        with_scope={EXTREME: Modifier("Extreme range", -6)},
    ),
    ReachSystem(
        outnumbering=GangUp(
            most=4,
            can_help=lambda table, who: not has(table, who, "stunned", "bound"),
            resistance=lambda table, who: stacked(effects(sheet(table, who), "gang_up")),
        ),
        free_attack=withdrawal,
        awaiting=foes_awaiting,
        weapon_reach=lambda table, who: reach_of(table, who, weapon_of(table, who, melee_weapon(table, who))),
    ),
    CoverSystem(
        to_attack={
            level: Modifier(f"{level.replace('_', '-').title()} Cover", value, ("cover", "obstacle"), "cover")
            for level, value in COVER.items()
        },
        own_cover=own_cover,
        night_sight=night_sight,
    ),
    TemplateSystem(thrown_dice=1, fired_dice=2),
)
