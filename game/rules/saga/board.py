"""The board's systems, with the numbers that Saga gives them."""

from game.core.dice.modifiers import Modifier
from game.rules.saga.movement.opportunity import OfferOpportunity, guard_reach, watchers
from game.rules.saga.movement.walking import face_hazard
from game.rules.saga.state import stance
from game.rules.saga.turn.initiative import is_alert
from game.rules.tactics.systems.cover import CoverSystem, Level
from game.rules.tactics.systems.movement import MovementSystem
from game.rules.tactics.systems.position import PositionSystem
from game.rules.tactics.systems.ranges import RangeSystem
from game.rules.tactics.systems.reach import Flanking, ReachSystem
from game.rules.tactics.systems.templates import TemplateSystem

BANDS = (
    Modifier("Point-blank", 0),
    Modifier("Short range", -2),
    Modifier("Medium range", -5),
    Modifier("Long range", -10),
)
COVER: dict[Level, Modifier] = {
    "none": Modifier("Cover", 0),
    "light": Modifier("Cover", 5),
    "medium": Modifier("Cover", 5),
    "heavy": Modifier("Cover", 5),
    "near_total": Modifier("Improved cover", 10),
}
FLANKING = Flanking(2, can_help=is_alert)

BOARD = (
    PositionSystem(),
    MovementSystem(is_crawling=lambda table, who: stance(table, who).prone, hazard=face_hazard),
    RangeSystem(BANDS),
    ReachSystem(
        outnumbering=FLANKING,
        free_attack=lambda foe, mover: [OfferOpportunity(foe, mover)],
        guards=watchers,
        guard_reach=guard_reach,
        every_step=True,
    ),
    CoverSystem(to_defence=COVER),
    TemplateSystem(square_penalty=Modifier("Autofire", -5)),
)
