"""The Injury table. An Injury is a granted Edge that lasts until it is mended."""

from typing import Literal

from msgspec.structs import replace

from game.core.dice.rolls import plain
from game.engine.events import Event, Line, Rolled, name
from game.engine.table import Table
from game.model.world import World
from game.rules.savage.abilities.granted import Granted
from game.rules.savage.character.sheet import Character, Edge, Effect
from game.rules.tactics.active_effects import add, held, remove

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


class Injury(Granted, frozen=True):
    lasts: Lasts = "permanent"


class Injured(Event, frozen=True):
    who: str
    injury: Injury

    def apply(self, world: World) -> None:
        add(world, self.who, self.injury)

    def tell(self, world: World) -> Line:
        text = f"{name(world, self.who)} is Injured: {describe_injury(self.injury.edge)}."
        return Line(text, "harm", about=self.who)


class InjuryHealed(Event, frozen=True):
    who: str
    injury: Injury

    def apply(self, world: World) -> None:
        remove(world, self.who, self.injury)

    def tell(self, world: World) -> Line:
        text = f"{name(world, self.who)} is over an Injury: {self.injury.edge.name}."
        return Line(text, "good", about=self.who)


def describe_injury(injury: Edge) -> str:
    return f"{injury.name} ({injury.summary})"


def injuries_of(character: Character) -> list[str]:
    """Describes each Injury on a figure's `sheet`."""
    return [describe_injury(edge) for edge in character.edges if edge.kind == "injury"]


def roll_injury(table: Table, who: str) -> Edge:
    dice = [plain(table.rng, 6), plain(table.rng, 6)]
    choices = next(injuries for most, injuries in _TABLE if dice[0].value + dice[1].value <= most)
    if choices[1:]:
        dice.append(plain(table.rng, 6, "Then"))
    injury = choices[dice[-1].value - 1] if choices[1:] else choices[0]
    table.emit(Rolled(who, "Injury", tuple(dice), injury.name, "harm"))
    return injury


def injure(table: Table, who: str, injury: Edge, lasts: Lasts) -> None:
    edge = replace(injury, summary=_LASTS[lasts], kind="injury")
    table.emit(Injured(who, Injury(edge, lasts=lasts)))


def mend_injuries(table: Table, who: str, *kinds: Lasts) -> None:
    for injury in held(table.world, who, Injury):
        if injury.lasts in kinds:
            table.emit(InjuryHealed(who, injury))
