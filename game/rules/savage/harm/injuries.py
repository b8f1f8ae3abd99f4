"""The Injury table. An Injury is carried like an Edge, so every rule already feels it."""

from typing import Literal

from msgspec.structs import replace

from game.core.dice.rolls import plain
from game.engine.events import Event, Line, Rolled, name
from game.engine.table import Table
from game.model.world import World
from game.rules.savage.character.sheet import Character, Edge, Effect

Lasts = Literal["day", "wounds", "permanent"]
_LASTS = {"day": "for a day at most", "wounds": "until all Wounds heal", "permanent": "permanent"}


def _drops(place: str, trait: str) -> Edge:
    return Edge(f"{place}: {trait.title()} drops a die", effects=(Effect("die", -1, (trait,)),))


_ONE_EYE = Edge("head: One Eye", effects=(Effect("roll", -2, ("far",), "one_eye"),))
# The highest 2d6 total for each place, and its Injury, or the six that a further d6 chooses among.
_TABLE = (
    (2, [Edge("groin")]),
    (4, [Edge("a useless arm", effects=(Effect("one_armed"),))]),
    (9, [_drops("guts", trait) for trait in ("agility", "vigor", "strength") for _ in range(2)]),
    (11, [Edge("leg: Slow", effects=(Effect("pace", -1), Effect("running", -1)))]),
    (12, [*[Edge("head: a scar")] * 3, _ONE_EYE, _ONE_EYE, _drops("head", "smarts")]),
)


class Injured(Event, frozen=True):
    who: str
    injury: Edge

    def apply(self, world: World) -> None:
        world.change(self.who, Character, edges=(*world.get(self.who, Character).edges, self.injury))

    def tell(self, world: World) -> Line:
        return Line(
            f"{name(world, self.who)} is Injured: {describe_injury(self.injury)}.", "harm", about=self.who
        )


class InjuryHealed(Event, frozen=True):
    who: str
    injury: Edge

    def apply(self, world: World) -> None:
        edges = list(world.get(self.who, Character).edges)
        edges.remove(self.injury)
        world.change(self.who, Character, edges=tuple(edges))

    def tell(self, world: World) -> Line:
        return Line(f"{name(world, self.who)} is over an Injury: {self.injury.name}.", "good", about=self.who)


def describe_injury(injury: Edge) -> str:
    return f"{injury.name} ({_LASTS[injury.injury or 'permanent']})"


def roll_injury(table: Table, who: str) -> Edge:
    dice = [plain(table.fortune, 6), plain(table.fortune, 6)]
    choices = next(injuries for most, injuries in _TABLE if dice[0].value + dice[1].value <= most)
    if choices[1:]:
        dice.append(plain(table.fortune, 6, "Then"))
    injury = choices[dice[-1].value - 1] if choices[1:] else choices[0]
    table.emit(Rolled(who, "Injury", tuple(dice), injury.name, "harm"))
    return injury


def injure(table: Table, who: str, injury: Edge, lasts: Lasts) -> None:
    table.emit(Injured(who, replace(injury, injury=lasts)))


def mend_injuries(table: Table, who: str, *kinds: Lasts) -> None:
    for edge in table.world.get(who, Character).edges:
        if edge.injury in kinds:
            table.emit(InjuryHealed(who, edge))
