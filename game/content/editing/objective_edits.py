"""Edits to a draft's objectives."""

import math
from collections.abc import Sequence
from itertools import product

from game.content.editing.drafts import Draft, EditError, Written, updated
from game.content.editing.scene_edits import add, alter
from game.content.library.character_lookup import is_hero
from game.content.scenario.objectives import KEYS, MOST_OBJECTIVES
from game.core.grid.geometry import Base
from game.engine.contracts.recruits import Recruit
from game.model.missions import Kind

_USUAL_ROUNDS = {"hold": 3, "survive": 5}


def candidates(draft: Draft, kind: Kind, side: str) -> list[Recruit]:
    """The figures that an objective may name, Wild Cards first."""
    fitting = (one for one in draft.scenario.recruits if (one.side == side) != (kind == "defeat"))
    return sorted(fitting, key=lambda one: not is_hero(one.character))


def why_not(draft: Draft, kind: Kind, side: str) -> str:
    if len(draft.tables("objective")) >= MOST_OBJECTIVES:
        return f"A scenario has at most {MOST_OBJECTIVES} objectives."
    if "figures" in KEYS[kind][0] and not candidates(draft, kind, side):
        return f"First put down a figure of {'another' if kind == 'defeat' else 'this'} side."
    return ""


def add_objective(draft: Draft, kind: Kind, side: str) -> Draft:
    """Adds an objective, with a first guess at each key that it needs."""
    if why := why_not(draft, kind, side):
        raise EditError(why)
    needed, table = KEYS[kind][0], dict[str, object](kind=kind, side=side)
    if "rounds" in needed:
        table["rounds"] = _USUAL_ROUNDS[kind]
    if "figures" in needed:
        table["figures"] = [candidates(draft, kind, side)[0].id]
    if "area" in needed:
        board = draft.scenario.board
        width, height = board.size
        aim = (width / 2 if kind == "hold" else width, height / 2)
        cells = sorted(product(range(width), range(height)), key=lambda cell: math.dist(cell, aim))
        x, y = next((cell for cell in cells if board.fits(Base(cell))), cells[0])
        table["area"] = [[x - 1, y - 1], [x + 2, y - 1], [x + 2, y + 2], [x - 1, y + 2]]
    return add(draft, "objective", table)


def toggle_figure(draft: Draft, number: int, who: str) -> Draft:
    objective = draft.scenario.setup.objectives[number]
    if all(one.id != who for one in candidates(draft, objective.kind, objective.side)):
        raise EditError(f"Click a figure of {'another' if objective.kind == 'defeat' else 'this'} side.")
    named = [one for one in objective.figures if one != who] + [who] * (who not in objective.figures)
    if not named and "figures" in KEYS[objective.kind][0]:
        raise EditError("It needs one figure at least. Click another first.")
    return alter(draft, "objective", number, figures=named, count=None)


def refitted(draft: Draft, figures: Sequence[Written]) -> list[Written]:
    """The objectives, less the figures that have gone or changed sides. One left with none goes too."""
    sides, kept = {table["id"]: table["side"] for table in figures}, []
    mounts = {table.get("rides") for table in figures}
    for table in draft.tables("objective"):
        side, foes = table["side"], table["kind"] == "defeat"
        named = [who for who in table.get("figures", ()) if who in sides and (sides[who] == side) != foes]
        band = len(named) or sum(sides[who] == side and who not in mounts for who in sides)
        if named or "figures" not in table:
            kept.append(updated(table, figures=named, count=min(table.get("count", 0), band) or None))
    return kept
