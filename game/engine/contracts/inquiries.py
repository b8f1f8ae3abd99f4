"""What the commands may ask of a rule set about one figure, outside any battle."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from game.core.dice.modifiers import Modifier, total
from game.core.dice.notation import signed
from game.core.grid.geometry import Cell, Point
from game.engine.previews import Preview, TargetOdds
from game.engine.table import Table

Situation = Mapping[str, Any]  # the flags that were given, by name


class Carried(NamedTuple):
    number: int  # as its rule set's actions name it; below 0 is something that everyone has
    name: str
    single: bool  # it can attack one figure
    area: bool


class Report(NamedTuple):
    facts: dict[str, Any]  # the JSON
    lines: Sequence[str]  # the same, to read
    preview: Preview | None = None  # to draw


class Inquiry(NamedTuple):
    """The functions behind `odds`, `area` and `moves`. A refused attack raises RefusedError."""

    weapons: Callable[[Table, str], Sequence[Carried]]
    flags: tuple[str, ...]  # those of `odds` that it takes
    attack: Callable[[Table, str, int, str, Situation], Report]  # attacker, weapon, target
    area: Callable[[Table, str, int, Point], Report]
    walk: Callable[[Table, str], Sequence[Cell]]


def modifier_facts(modifiers: Sequence[Modifier]) -> dict[str, Any]:
    listed = [{"source": modifier.source, "value": modifier.value} for modifier in modifiers]
    return {"modifier": total(modifiers), "modifiers": listed}


def roll_lines(facts: Mapping[str, Any], unit: str = "″") -> Iterable[str]:
    yield f"  {facts['distance']}{unit}, {facts['band']}; needs {facts['target_number']}"
    yield from (f"  {signed(modifier['value']):>4}  {modifier['source']}" for modifier in facts["modifiers"])


def area_report(preview: Preview, on_target: float, figures: Iterable[str], grades: Sequence[str]) -> Report:
    """Returns the report of an area attack. `grades` name a target's three grades of harm."""
    assert preview.area_odds
    columns, targets = ("caught", *grades), preview.area_odds.targets
    rows = {who: targets.get(who, TargetOdds(0.0))[: len(columns)] for who in figures}
    terrain, objects = preview.area_odds.scatter.board.terrain, preview.area_odds.objects()
    facts = {
        "on_target": on_target,
        "caught": list(preview.caught),
        "figures": {who: dict(zip(map(str.lower, columns), row, strict=True)) for who, row in rows.items()},
        "friendly_fire": preview.area_odds.friendly_fire,
        "objects": [
            {"kind": terrain[piece].kind, "caught": caught, "broken": broken}
            for piece, caught, broken in objects
        ],
    }
    lines = [
        f"On target {on_target:.1%}, catching {', '.join(preview.caught) or 'nobody'}",
        "".join(f"{column:>9}" for column in columns),
        *("".join(f"{chance:>9.1%}" for chance in row) + f"  {who}" for who, row in rows.items()),
        *(
            f"{caught:>9.1%}  a {terrain[piece].traits.label}, broken {broken:.1%}"
            for piece, caught, broken in objects
        ),
    ]
    return Report(facts, lines, preview)
