"""Falls, and hazardous climbing and swimming."""

from collections.abc import Sequence

from game.core.dice.notation import Damage
from game.core.dice.rolls import TraitRoll
from game.core.grid.geometry import Base
from game.core.terrain import Piece
from game.engine.events import Said
from game.engine.steps import Step
from game.engine.table import Table
from game.rules.savage.abilities.conditions import impose, impose_briefly
from game.rules.savage.character.sheet import Weapon
from game.rules.savage.character.stats import flies
from game.rules.savage.character.traits import trait_roll
from game.rules.savage.harm.damage import Blow
from game.rules.savage.harm.fatigue import tire
from game.rules.savage.harm.wounds import land
from game.rules.savage.movement.pace import STUCK
from game.rules.savage.turn.actions import Did, did
from game.rules.savage.turn.rolling import RollTrait, last_roll
from game.rules.tactics.systems.movement import Walk
from game.rules.tactics.systems.position import mount_of

_USUAL_DEPTH = {"pit": 4.0}  # inches; anything else is 2
_MOST_DICE = 10
_BRAVED = "braved a hazard"


def fall_damage(piece: Piece) -> Damage:
    depth = _USUAL_DEPTH.get(piece.kind, 2.0) if piece.depth is None else piece.depth
    dice = min(_MOST_DICE, int(depth // 2))
    return Damage((6,) * dice, dice)


def fall(table: Table, who: str, damage: Damage) -> Sequence[Step]:
    table.emit(Said(f"{table.name(who)} falls.", "bad", who, "Falls"))
    impose(table, who, "prone")
    return land(table, Blow(who, who, Weapon("Fall", "", damage), accident=True)) if damage.dice else ()


def fall_into_pit(table: Table, who: str, pit: Piece) -> Sequence[Step]:
    """The figure stays at the brink on the map, and spends its next turn climbing back to it."""
    impose_briefly(table, who, "reeling")
    return fall(table, who, fall_damage(pit))


def pit_between(table: Table, here: Base, there: Base) -> Piece | None:
    return next((piece for piece in table.board.hazards_on(here, there) if piece.kind == "pit"), None)


def hazard_between(table: Table, who: str, here: Base, there: Base) -> Piece | None:
    """One roll serves for the whole turn."""
    if flies(table, who) or did(table, who, _BRAVED):
        return None
    return next((piece for piece in table.board.hazards_on(here, there) if piece.hazardous), None)


def hazard_roll(table: Table, who: str) -> TraitRoll:
    return trait_roll(table, mount_of(table, who) or who, "athletics", "hazard")


class ResolveHazard(Step, frozen=True):
    who: str
    piece: Piece

    def run(self, table: Table) -> Sequence[Step]:
        result = last_roll(table)
        table.emit(Did(self.who, _BRAVED if result.success else STUCK))
        if not result.success:
            table.emit(Said(f"{table.name(self.who)} makes no progress.", "bad", self.who, "Stuck"))
        if not result.critical:
            return ()
        mover = mount_of(table, self.who) or self.who
        return (
            tire(table, mover) if self.piece.kind == "water" else fall(table, mover, fall_damage(self.piece))
        )


def face_hazard(table: Table, here: Base, there: Base, rest: Walk) -> Sequence[Step]:
    """Returns the Athletics roll and then the rest of the walk, if the step is hazardous."""
    who = rest.who
    if not (hazard := hazard_between(table, who, here, there)):
        return ()
    roller, purpose = mount_of(table, who) or who, f"Athletics in the {hazard.traits.label}"
    return RollTrait(roller, purpose, hazard_roll(table, who)), ResolveHazard(who, hazard), rest
