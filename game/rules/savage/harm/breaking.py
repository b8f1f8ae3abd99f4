"""Damage to a door, other terrain with a Hardness, or bonds: from one hit, or from a template over it."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cache

from game.core.areas.breakables import pieces_under
from game.core.areas.scatter import Scatter
from game.core.areas.templates import Template
from game.core.dice import odds
from game.core.dice.rolls import DamageRoll
from game.engine.events import Said
from game.engine.previews import Breakage
from game.engine.steps import Step
from game.engine.table import Table
from game.model.components import TABLE, Scenery
from game.rules.savage.abilities.conditions import lift
from game.rules.savage.character.sheet import Weapon
from game.rules.savage.harm.damage import Blow, force_roll
from game.rules.savage.powers.spells import end_spell
from game.rules.savage.turn.rolling import RollDamage, last_roll
from game.rules.tactics.systems.cover import PieceBroken


def can_break(table: Table, weapon: Weapon, piece: int) -> bool:
    return not weapon.stun and weapon.damage_type not in table.board.terrain[piece].immune


def _forces(
    table: Table, who: str, weapon: Weapon, template: Template, stray: float
) -> dict[int, DamageRoll]:
    """The damage roll against each piece that the template might reach, if it strays no further."""
    board, blow = table.board, Blow(who, who, weapon, accident=who == TABLE)
    near = board.breakables_near(template.origin, (template.length or template.spread) + stray)
    return {
        piece: force_roll(table, blow, board.traits[piece].hardness or 0)
        for piece in near
        if can_break(table, weapon, piece)
    }


def breakages(table: Table, who: str, weapon: Weapon, scatter: Scatter) -> Callable[[], list[Breakage]]:
    """Worked out when first asked for, since a search for the best aim never asks."""
    forces, board = _forces(table, who, weapon, scatter.aimed, scatter.furthest), table.board

    @cache
    def work_out() -> list[Breakage]:
        caught = defaultdict[int, float](float)
        for landing, chance in zip(scatter.landings, scatter.chances.tolist(), strict=True):
            for piece in pieces_under(board, landing, forces):
                caught[piece] += chance
        return [
            Breakage(piece, chance, chance * odds.damage_at_least(forces[piece], forces[piece].target))
            for piece, chance in caught.items()
        ]

    return work_out


def batter_under(table: Table, who: str, weapon: Weapon, template: Template, incidental: bool) -> list[Step]:
    """The last piece comes first, since a conjured one that breaks renumbers those after it."""
    forces, steps = _forces(table, who, weapon, template, 0), list[Step]()
    for piece in sorted(pieces_under(table.board, template, forces), reverse=True):
        purpose = f"damage to the {table.board.traits[piece].label}"
        steps += RollDamage(who, purpose, forces[piece], who == TABLE, incidental), Batter(who, None, piece)
    return steps


class Batter(Step, frozen=True):
    """Follows the attack roll, and then the damage roll."""

    who: str
    force: DamageRoll | None  # None once it is rolled
    piece: int | None = None
    frees: str | None = None

    def run(self, table: Table) -> Sequence[Step]:
        if not last_roll(table).success:
            table.emit(Said("A miss." if self.force else "It holds.", "quiet"))
        elif self.force:
            return RollDamage(self.who, "damage", self.force), Batter(self.who, None, self.piece, self.frees)
        elif self.frees:
            lift(table, self.frees, "entangled", "bound")
        elif self.piece is not None and self.piece < len(table.setup.terrain):
            table.emit(PieceBroken(self.piece, table.board.traits[self.piece].label))
        elif self.piece is not None:
            end_spell(table, table.world.of(TABLE, Scenery).added[self.piece - len(table.setup.terrain)][0])
        return ()
