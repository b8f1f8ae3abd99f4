"""The overlays say what the rules would."""

import itertools

import numpy as np
import pytest

from game.core.dice.rng import Rng
from game.core.grid.measure import legs, span, spans
from game.engine.decisions import Refusal
from game.model.components import Position
from game.rules.savage.attacks.targeting import line_up
from game.rules.tactics.gm.danger import Danger, Gait
from game.rules.tactics.gm.survey import Patch
from tests.support.cast import FLAMER, PISTOL, RIFLE, SPEAR, blue, extra, fence, line, patch, red
from tests.support.scene import lay

MODES = ("tape", "squares", "alternating", "double")


def danger_from(table, who="foe"):
    danger = Danger(table, who, Patch(0, 0, *table.board.size))
    list(danger.work())
    return danger


def corridor(character, *conditions, **setup):
    """How the foe at its left end can strike and shoot each cell: standing, walking or running."""
    table = lay([red("foe", (0, 0), character, *conditions)], Rng(1), size=(36, 1), **setup)
    danger = danger_from(table)
    return [
        "".join("swr."[gait] for gait in gaits[1:]).rstrip(".") for gaits in (danger.strikes, danger.shoots)
    ]


def test_a_foe_strikes_a_cell_past_its_pace_and_past_its_best_run():
    assert corridor(extra()) == ["s" + "w" * 6 + "r" * 6, ""]
    assert corridor(extra(SPEAR))[0] == "ss" + "w" * 6 + "r" * 6


def test_it_shoots_to_long_range_from_wherever_it_can_stand():
    assert corridor(extra(PISTOL))[1] == "s" * 20 + "w" * 6 + "r" * 6
    assert corridor(extra(FLAMER))[1] == "s" * 9 + "w" * 6 + "r" * 6


def test_darkness_and_walls_cut_the_danger_short():
    assert corridor(extra(RIFLE), light="dark")[1] == "s" * 10 + "w" * 6 + "r" * 6
    assert corridor(extra(RIFLE), terrain=[fence("wall", 4, -1)]) == ["sww", "sss"]


def test_the_prone_pay_to_stand_and_the_entangled_stay():
    assert corridor(extra(), "prone")[0] == "s" + "w" * 4 + "r" * 6
    assert corridor(extra(), "entangled")[0] == "s"


@pytest.mark.parametrize(("mode", "size"), [("tape", 0), ("alternating", 4)])
def test_a_cell_is_shot_without_moving_exactly_when_a_figure_there_could_be(mode, size):
    terrain = [
        line("wall", (5, 0), (5, 4), (9, 4)),
        line("window", (3, 7), (8, 9)),
        patch("wall", 1, 8, 2, 9),
    ]
    figures = [red("foe", (2, 4), extra(PISTOL, size=size)), blue("mark", (13, 11))]
    table = lay(figures, Rng(1), terrain, (14, 12), "dark", diagonals=mode)
    shoots, own = danger_from(table).shoots, table.world.get("foe", Position).base.cells
    for at, cell in enumerate(itertools.product(range(14), range(12))):
        if cell not in own:
            table.world.put("mark", Position(cell))
            assert (shoots[at] == Gait.STANDING) != isinstance(line_up(table, "foe", "mark", 0), Refusal), (
                cell
            )


@pytest.mark.parametrize("mode", MODES)
def test_many_spans_at_once_are_each_span(mode):
    dx, dy = np.indices((30, 30))
    assert spans(dx, dy, mode).tolist() == [[span(x, y, mode) for y in range(30)] for x in range(30)]


def test_a_tapes_legs_follow_the_way_of_measuring():
    route = [(0, 0), (4, 3), (5, 4)]
    assert [legs(route, mode) for mode in MODES] == [pytest.approx([5, 2**0.5]), [4, 1], [5, 2], [7, 2]]
