"""The panel for the figures that are selected on the GM's table."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.content.editing import figure_edits as edits
from game.content.editing.drafts import Draft
from game.content.library.file_format import StartingValue
from game.ui.editor.editing import EditHost, side_rows
from game.ui.kit import art, palette
from game.ui.kit.canvas import Canvas, Field, say
from game.ui.kit.layout import Rows, columns
from game.ui.kit.widgets import button, heading, stepper


class Selection(NamedTuple):
    """The selected figures, and the Figures tool's commands for them."""

    scene: EditHost
    figures: list[str]
    clear: Callable[[], None]
    duplicate: Callable[[], None]
    delete: Callable[[], None]
    choose_token: Callable[[], None]

    @property
    def draft(self) -> Draft:
        return self.scene.sandbox.draft


def _shared(values: Iterable[str]) -> str:
    first, *others = set(values)
    return "" if others else first


def draw_selection(canvas: Canvas, rows: Rows, selection: Selection) -> None:
    scene, chosen = selection.scene, selection.figures
    recruits = [selection.draft.recruit(who) for who in chosen]
    _draw_title(canvas, rows.take(52), selection)
    if len(chosen) == 1:
        typed = next(table for table in selection.draft.tables("figure") if table["id"] == chosen[0]).get(
            "name", ""
        )

        def rename(name: str) -> None:
            scene.revise(("name", chosen), lambda draft: edits.set_keys(draft, chosen, name=name))

        canvas.field(rows.take(30), Field("Give it a name", typed, rename), 13)
    heading(canvas, rows.take(16, 2), "Side")
    side = _shared(one.side for one in recruits)
    side_rows(
        canvas,
        rows,
        selection.draft.scenario.setup,
        side,
        lambda side: scene.edit(edits.set_side, chosen, side),
    )
    due, row = min(one.arrives for one in recruits), rows.take(26, 3)
    stepper(
        canvas,
        row,
        "Arrives in round",
        due,
        range(1, 100),
        lambda n: scene.edit(edits.set_arrival, chosen, n),
    )
    heading(canvas, rows.take(16, 2), "Starts the fight with")
    book = selection.draft.file_format
    for alike in zip(*(book.starts(one.character) for one in recruits), strict=True):
        if alike[0].label:
            _draw_start(canvas, rows.take(26, 3), selection, alike)
    names = (*book.conditions, *book.flags)
    spots = [spot for _ in names[::3] for spot in columns(rows.take(26, 3), 3, 3)]
    for spot, name in zip(spots, names, strict=False):
        on = all(name in one.conditions for one in recruits)
        click = partial(scene.edit, edits.set_condition, chosen, name, not on)
        canvas.button(spot, name.title(), click, chosen=on, size=11)
    rows.take(4)
    _draw_commands(canvas, rows, selection)


def _draw_start(canvas: Canvas, row: FRect, selection: Selection, alike: Sequence[StartingValue]) -> None:
    """`alike` is the same number, as each selected figure may have it."""
    key, recruits = alike[0].key, map(selection.draft.recruit, selection.figures)
    values = [one.state.get(key, start.usual) for one, start in zip(recruits, alike, strict=True)]
    allowed = range(max(start.least for start in alike), min(start.most for start in alike) + 1)

    def put(value: int) -> None:
        usual = all(start.usual == value for start in alike)
        selection.scene.edit(edits.set_keys, selection.figures, **{key: None if usual else value})

    shown = f"{min(values)}–{max(values)}" if min(values) < max(values) else ""
    stepper(canvas, row, alike[0].label, min(values), allowed, put, shown)


def _draw_title(canvas: Canvas, row: FRect, selection: Selection) -> None:
    recruits = [selection.draft.recruit(who) for who in selection.figures]
    first, count = recruits[0], len(recruits)
    canvas.image(
        art.base(palette.livery(selection.draft.scenario.setup, first.side), canvas.px(40)),
        (row.left + 22, row.top + 30),
    )
    canvas.image(art.miniature(first.character.miniature, canvas.px(53)), (row.left + 22, row.top + 24))
    left, room = row.left + 54, row.width - 128
    canvas.text(
        first.name if count == 1 else f"{count} figures", (left, row.top + 16), 16, bold=True, room=room
    )
    kind = _shared(one.character.name for one in recruits)
    rank = _shared(selection.draft.file_format.rank(one.character) for one in recruits)
    note = " · ".join(
        filter(
            None,
            (kind * (count > 1 or kind != first.name), rank, _shared(one.group or "" for one in recruits)),
        )
    )
    canvas.text(note, (left, row.top + 37), 12, palette.MUTED, room=row.width - 54)
    tip = say("Library", "Lets go of the selection, to add more figures.")
    canvas.button(FRect(row.right - 70, row.top + 2, 70, 26), "‹ Library", selection.clear, tip, size=12)


def _draw_commands(canvas: Canvas, rows: Rows, selection: Selection) -> None:
    scene, chosen = selection.scene, selection.figures
    tables = [table for table in selection.draft.tables("figure") if table["id"] in chosen]
    commands: tuple[tuple[str, Callable[[], object], str, str], ...] = (
        ("Duplicate", selection.duplicate, "Ctrl+D", ""),
        ("Delete", selection.delete, "The Delete key", ""),
        (
            "Group",
            partial(scene.edit, edits.group, chosen),
            "A group acts together. Double-click one of it to select them all.",
            "Select two or more: drag a box, or hold Shift." * (len(chosen) < 2),
        ),
        (
            "Ungroup",
            partial(scene.edit, edits.set_keys, chosen, group=None, leader=None),
            "",
            "" if any("group" in table or "leader" in table for table in tables) else "None is in a group.",
        ),
        (
            "Own picture…",
            selection.choose_token,
            "Shows your picture in place of the miniature. Dropping one on the window works too.",
            "",
        ),
        (
            "Miniature",
            partial(scene.edit, edits.set_keys, chosen, token=None),
            "Goes back to the character's miniature.",
            "" if any("token" in table for table in tables) else "It is shown already.",
        ),
    )
    spots = [spot for _ in range(3) for spot in columns(rows.take(30, 4), 2)]
    for spot, command in zip(spots, commands, strict=True):
        button(canvas, spot, *command)
