from pygame import FRect

from game.ui.kit.layout import Columns, Rows, columns, grid

BOX = FRect(10, 20, 100, 60)


def test_rows_are_cut_from_either_end_and_leave_the_rest():
    rows = Rows(BOX, gap=2)
    assert (rows.take(10), rows.take(5, gap=0)) == (FRect(10, 20, 100, 10), FRect(10, 32, 100, 5))
    assert rows.take_last(8) == FRect(10, 72, 100, 8)
    assert rows.rest == FRect(10, 37, 100, 33)


def test_columns_are_cut_from_either_end_and_leave_the_rest():
    row = Columns(BOX, gap=2)
    assert (row.take(10), row.take_last(30)) == (FRect(10, 20, 10, 60), FRect(80, 20, 30, 60))
    assert row.rest == FRect(22, 20, 56, 60)


def test_columns_without_a_width_share_what_the_others_leave():
    assert [(it.left, it.width) for it in columns(BOX, [None, 20, None], 10)] == [
        (10, 30),
        (50, 20),
        (80, 30),
    ]


def test_a_grid_is_filled_in_reading_order():
    cells = grid(BOX, 2, 10, gap=4)
    assert [next(cells).topleft for _ in range(3)] == [(10, 20), (62, 20), (10, 34)]
