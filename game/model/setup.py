"""What does not change during a battle: the mat, the table options, the sides and their objectives."""

from typing import Annotated, Literal

from msgspec import Meta

from game.core import limits
from game.core.board import Board
from game.core.grid.measure import Diagonals
from game.core.schema import NOT_IN_FILES, one_of
from game.core.terrain import Light, Piece
from game.model.missions import Objective
from game.model.record import Component, Value

PERSON = "person"
LEVEL_HINTS = {
    "rush": "Goes straight for the nearest foe.",
    "normal": "Weighs the odds, takes cover and plays to the objective.",
    "hard": "Tries more plans, and looks harder at your reply.",
}
USUAL_LEVEL = "normal"
CONTROLLERS = (PERSON, *LEVEL_HINTS)
RealDice = Literal["nobody", "people", "all"]  # whose dice and cards are typed in
Melee = Literal["standard", "duel", "bouts"]  # "bouts" is bout after bout, with no turns
Role = Literal["players", "gm"]
_Extent = Annotated[int, Meta(ge=1, le=limits.MAP_CELLS)]
_Square = Annotated[float, Meta(ge=limits.SQUARE_PIXELS, le=limits.IMAGE_PIXELS)]


class Options(Value, frozen=True):
    """The table options. The defaults only fill in a save; a new battle starts from `RuleSet.options`."""

    diagonals: Diagonals = "tape"
    deviation_cap: bool = False
    cone_miss: Literal["deviate", "fizzle"] = "deviate"
    max_rounds: Annotated[int, Meta(ge=1, le=10_000)] = 50
    creative_combat: bool = False
    suppression_ammo: Literal["rate", "table"] = "rate"
    pinned_rider: bool = False
    encumbrance: bool = False
    armor_weighs: bool = False
    real_dice: Annotated[RealDice, NOT_IN_FILES] = "nobody"  # at the start; chosen in the window
    fog: bool = False
    threshold: Literal["exceeds", "meets"] = "exceeds"
    healing_tank: bool = False
    melee: Melee = "standard"


class OptionsInUse(Component, frozen=True):
    """The options that replace the set-up's, once the GM has changed one during a battle."""

    options: Options


class Side(Value, frozen=True):
    id: str
    name: str
    role: Role
    controller: Annotated[str, one_of(CONTROLLERS)]  # PERSON, or a level of the computer
    role_chosen: Annotated[bool, NOT_IN_FILES] = False  # so it stands even when two people play


class Grid(Value, frozen=True):
    """Where the squares lie on a plain picture, in its pixels."""

    square: tuple[_Square, _Square]
    offset: tuple[float, float] = (0.0, 0.0)  # of any corner of a square


class Setup(Value, frozen=True):
    name: str
    rules: str
    size: tuple[_Extent, _Extent]
    sides: tuple[Side, ...]
    terrain: tuple[Piece, ...] = ()
    light: Light = "day"
    options: Options = Options()
    map: str | None = None  # where the art is; the rules never need it
    painted: int = 0  # how many of the first terrain pieces came with the map's art
    objectives: tuple[Objective, ...] = ()
    briefing: str = ""
    grid: Grid | None = None  # if the map is a plain picture
    map_checksum: int | None = None  # of the map's file, to recognise the file after a move
    map_was: tuple[str, ...] = ()  # earlier paths of the map, latest first

    def side(self, side_id: str) -> Side:
        return next(side for side in self.sides if side.id == side_id)

    def aims(self, side_id: str) -> list[str]:
        """A line for each way that the side can win."""
        return [each.text for each in self.objectives if each.side == side_id] or ["Defeat every foe"]

    def lay_board(self) -> Board:
        return Board(self.size, self.terrain, self.light)
